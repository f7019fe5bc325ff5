"""Bots have the faces and levels of the ladder, and those of one level have nicknames."""

import pytest
from playwright.sync_api import expect

from tests.browser import eye
from tests.browser.device import NARROW
from tests.browser.test_online import make_room
from tests.browser.words import words

FACE = ".Face_face"


def test_set_up_and_the_lobby_show_each_bots_face_and_nickname(device, site):
    phone = device(f"{site.home}/new/prism")
    expect(phone.find(f".Scale_scale {FACE}")).to_have_count(1)
    phone.unfold()
    phone.page.get_by_label("Seat 4", exact=True).select_option("bot:easy")
    expect(phone.find(f".Sitter_bot:has({FACE})")).to_have_text(["Bo", "Pip", ""])
    for name in ("Normal bot Bo", "Normal bot Pip", "Easy bot"):
        expect(phone.page.get_by_label(f"Handicap carried by {name}")).to_have_count(1)

    host = make_room(device, site, "prism")
    for seat in (2, 3):
        host.page.get_by_label(f"Seat {seat}", exact=True).select_option("bot:easy")
    expect(host.find(f".Sitter_bot:has({FACE})")).to_have_text(["Bo", "Pip"])
    friend = device(f"{site.home}/r/{host.code}")
    expect(friend.find(f"li:has({FACE}) bdi")).to_have_text(["Easy bot Bo", "Easy bot Pip"])


@pytest.mark.parametrize("tag", ["en", "ko"])
def test_five_bots_are_told_apart_on_the_narrowest_phone(device, site, tag):
    guest, t = site.guest(), words(tag)
    code = guest.game("prism", ["me", *["bot:casual"] * 4, "bot:beginner"], turn_seconds=None)
    phone = device(f"{site.home}/r/{code}", NARROW, token=guest.token, locale=tag)
    bots = phone.find(f".Tags_tag:has({FACE})")
    names = [*(t[f"names.nicknames.{n}"] for n in range(1, 5)), t["names.bot"]]
    expect(bots.locator("bdi")).to_have_text(names, use_inner_text=True)
    steps = [t["names.step"].replace("2", step) for step in "33331"]
    expect(bots.locator("em")).to_have_text(steps, use_inner_text=True)
    assert eye.faults(phone.page) == []
    phone.resize((360, 640))
    assert eye.faults(phone.page) == []


def test_a_bot_keeps_its_nickname_in_the_result_the_lists_and_the_next_game(device, site):
    guest = site.guest()
    plan = {"options": {"quick": True}, "turn_seconds": None}
    code = guest.game("prism", ["me", "bot:easy", "bot:easy"], **plan)
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    assert phone.awaits_turn()
    phone.place_piece()
    expect(phone.find("main > p[aria-live]")).to_contain_text("Easy bot Pip")
    guest.do(code, "resign")
    for name in ("Easy bot Bo", "Easy bot Pip"):
        expect(phone.find(f"[data-outcome] li:has-text('{name}') {FACE}")).to_have_count(1)
    phone.press("Play again")
    expect(phone.find(".Tags_tag bdi")).to_have_text(["Bo", "Pip", "Mina"], use_inner_text=True)
    phone.follow("Home")
    phone.sees("Easy bot Bo, Easy bot Pip, Mina")
    phone.page.goto(f"{site.home}/games")
    phone.sees("Easy bot Pip")


def test_the_bot_that_plays_a_groups_odd_one_out_has_its_level_and_face(device, site):
    teacher = site.guest()
    code = teacher.found()
    for name in ("Joon", "Sam", "Ada"):
        site.guest(name).tell_group(code, "join", name=name)
    tables = teacher.tell_group(code, "start_event", game="hex", rounds=1)["event"]["tables"]
    levels = [seat["level"] for table in tables for seat in teacher.view(table["room"])["seats"]]
    assert [level for level in levels if level] == ["normal"]
    wall = device(f"{site.home}/group/{code}/wall", token=teacher.token)
    expect(wall.find(f".Wall_boards bdi:has({FACE})")).to_have_text("Normal bot")
