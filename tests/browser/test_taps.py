"""A tap does only what was meant."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import DESKTOP
from tests.live import accepted, eventually, two_friends

GAPS = pytest.mark.parametrize("gap", [120, 300])


def my_rooms(guest):
    return accepted(guest.request("GET", "/api/rooms"))


def one_move_from_winning(device, site):
    guest = site.guest()
    code = guest.game(options={"size": 3}, setup={"black": ["b1", "b2"]})
    phone = device(f"{site.home}/r/{code}", token=guest.token, clock=True)
    phone.awaits_turn()
    phone.tap("b3")
    return guest, code, phone


@GAPS
def test_place_on_the_winning_move_shows_the_result(device, site, gap):
    guest, code, phone = one_move_from_winning(device, site)
    phone.double_tap(phone.button("Place"), gap)
    phone.sees("Mina wins!")
    assert (phone.code, guest.view(code)["phase"]) == (code, "over")


def test_a_result_that_comes_unasked_ignores_a_finger_on_its_way(device, site):
    guest, code, phone = one_move_from_winning(device, site)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    guest.move(code, "b3")
    box = phone.button("Play again").bounding_box()
    phone.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    phone.page.clock.resume()
    phone.follow("Review")
    phone.sees("Move 1 of 1")
    assert guest.view(code)["phase"] == "over"


@GAPS
def test_make_a_room_and_change_game_do_not_reach_start(device, site, gap):
    phone = device(f"{site.home}/new/hex", clock=True)
    phone.choose("Friends on their own devices")
    phone.double_tap(phone.button("Make a room"), gap)
    code, guest = phone.code, phone.guest(site)
    assert [(room["game"], room["phase"]) for room in my_rooms(guest)] == [("hex", "lobby")]
    guest.do(code, "start")
    guest.do(code, "resign")
    phone.double_tap(phone.button("Change game"), gap)
    phone.sees("Invite friends")
    assert guest.view(code)["phase"] == "lobby"


def test_play_on_from_here_makes_one_game_however_slow_the_server(device, site):
    guest = site.guest()
    code = guest.game()
    game = guest.do(code, "resign")["game_id"]
    phone, held = device(f"{site.home}/g/{game}", token=guest.token, clock=True), []
    phone.page.route(
        "**/api/rooms",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    # The button has its place only once the lines above it are complete.
    phone.sees(re.compile(r"both proved\.\s*$"))
    phone.double_tap(phone.button("Play on from here"), 900)
    eventually(lambda: phone.settle() or held)
    held[0].continue_()
    assert phone.awaits_turn()
    assert len(held) == 1


def test_a_double_tap_acts_once_in_dialogs_and_on_toggles(device, site):
    guest = site.guest()
    code = guest.game(options={"undo": True})
    for move in ("a1", "b2", "c3"):
        guest.move(code, move)
    phone = device(f"{site.home}/r/{code}", token=guest.token, clock=True)
    phone.double_tap(phone.button("Undo"), 200)
    assert guest.wait_for(code, lambda view: len(view["moves"]) < 3)["moves"] == ["a1", "b2"]
    phone.double_tap(phone.button("Menu"), 200)
    phone.double_tap(phone.button("한국어"), 200)
    expect(phone.find("dialog h2")).to_have_text("메뉴")


def test_a_double_click_on_a_button_places_no_stone(device, site):
    host, _, code = two_friends(site)
    host.do(code, "pause")
    desk = device(f"{site.home}/r/{code}", DESKTOP, token=host.token, clock=True)
    box = desk.button("Resume").bounding_box()
    desk.page.clock.pause_at(desk.page.evaluate("Date.now() / 1000 + 1"))
    desk.page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(desk.find("[data-curtain]")).to_have_count(0)
    desk.page.mouse.click(box["x"] + 20, box["y"] + 20)
    desk.page.clock.resume()
    desk.settle()
    desk.page.mouse.click(*desk.spot("a1"))
    assert host.wait_for(code, lambda view: view["moves"])["moves"] == ["a1"]


def test_stepping_buttons_take_every_tap(device, site):
    guest = site.guest()
    headers = {"Authorization": f"Bearer {guest.token}"}
    game = accepted(site.http.post("/api/games", content="a1 b2 c3", headers=headers))["id"]
    phone = device(f"{site.home}/g/{game}", token=guest.token, clock=True)
    phone.double_tap(phone.button("Previous move"), 120)
    phone.sees("Move 1 of 3")


def test_enter_goes_to_the_next_name_and_typed_names_stay(device, site):
    phone = device(f"{site.home}/new/prism")
    phone.choose("People here")
    phone.choose("3")
    phone.page.get_by_label("Name for seat 1").tap()
    for name in ("Mina", "Joon", "Sam"):
        phone.page.keyboard.type(name)
        phone.page.keyboard.press("Enter")
    expect(phone.button("Start")).to_be_focused()
    phone.choose("Friends on their own devices")
    phone.page.get_by_label("Your name").fill("Host")
    for choice in ("People here", "2", "Friends on their own devices"):
        phone.choose(choice)
    expect(phone.page.get_by_label("Your name")).to_have_value("Host")
    phone.choose("People here")
    phone.choose("3")
    phone.page.reload()
    phone.press("Start")
    seats = phone.guest(site).view(phone.code)["seats"] if phone.code else []
    assert [seat["name"] for seat in seats] == ["Mina", "Joon", "Sam"]


def test_a_tap_does_not_confirm_a_preview_that_has_moved_away(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "me", "me"], turn_seconds=None)
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.awaits_turn()
    phone.find("[data-name=bar5]").tap()
    phone.tap("k10")
    phone.press("Find the next fit")
    while "k10" in phone.preview.split(","):
        phone.press("Find the next fit")
    phone.tap("k10")
    landed, before = phone.preview, phone.turn_id
    assert guest.view(code)["moves"] == []
    phone.tap("k10")
    phone.moved_on_from(before)
    assert guest.view(code)["moves"] == [landed]
