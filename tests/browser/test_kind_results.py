"""Nobody is called last, confetti is for people, and a bet needs two of them."""

import pytest
from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.test_online import join, make_room
from tests.browser.test_setup import started
from tests.browser.words import words
from tests.plays import random_record


@pytest.mark.parametrize("has_won", [True, False])
def test_confetti_falls_for_a_person_and_not_for_a_bot(device, site, has_won):
    guest = site.guest()
    plan = {"options": {"size": 3}, "moves": ["b1", "a1", "b2", "a2"]}
    code = guest.game("hex", ["me", "bot:normal"], **plan)
    phone = device(f"{site.home}/r/{code}", token=guest.token, reduced_motion="no-preference")
    assert phone.awaits_turn()
    guest.move(code, "b3") if has_won else guest.do(code, "resign")
    phone.sees("You win!" if has_won else "Normal bot wins!")
    expect(phone.find(".Confetti_confetti")).to_have_count(int(has_won))


def test_a_bet_is_offered_only_where_two_people_play(device, site):
    phone = device(f"{site.home}/new/hex")
    bet = phone.page.get_by_text("Play for something")
    phone.choose("People here")
    phone.unfold()
    phone.choose("Coffee")
    phone.choose("Bots")
    expect(bet).to_have_count(0)
    expect(phone.page.get_by_text("For coffee")).to_have_count(0)
    assert started(phone, site)["stake"] == "none"
    phone.guest(site).do(phone.code, "resign")
    phone.press("Change game")
    phone.sees("Who is playing?")
    expect(bet).to_have_count(0)
    phone.page.get_by_label("Seat 2", exact=True).select_option("me")
    expect(bet).to_have_count(1)

    host = make_room(device, site, "hex")
    bet = host.page.get_by_text("Play for something")
    host.unfold()
    host.choose("Lunch")
    host.choose("Chess clock")
    expect(host.page.get_by_text("For lunch")).to_have_count(2)
    host.page.get_by_label("Seat 2", exact=True).select_option("bot:easy")
    expect(bet).to_have_count(0)
    expect(host.page.get_by_text("For lunch")).to_have_count(0)


@pytest.mark.parametrize("stake", ["none", "coffee"])
def test_a_stopped_game_says_so_and_only_a_bet_singles_anyone_out(device, site, stake):
    guest, names = site.guest(), ["Mina", "Joon", "Sam"]
    code = guest.game("prism", ["me"] * 3, names=names, stake=stake, turn_seconds=None)
    for move in random_record(Prism(3), 1).moves[:9]:
        guest.move(code, move)
    ranks = guest.do(code, "stop")["ranks"]
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.sees("Stopped early, and counted as it stood.")
    last = [name for name, rank in zip(names, ranks, strict=True) if rank == max(ranks) > 1]
    assert last
    said = phone.find("[data-outcome] > p").all_inner_texts()
    named = [name for name in names if name in " ".join(said)]
    assert named == (last if stake == "coffee" else [])
    expect(phone.page.get_by_text("the coffee.").first).to_have_count(int(stake == "coffee"))


def test_a_handicap_is_worded_as_a_burden_and_the_lobby_offers_no_other_device(device, site):
    host = make_room(device, site, "prism")
    friend = join(device(f"{site.home}/r/{host.code}"), "Joon")
    host.unfold()
    host.sees("Pick the stronger player: it makes their game harder.")
    host.page.get_by_label("Handicap carried by Mina").select_option("4-cell penalty")
    friend.sees("Handicap")
    for phone in (host, friend):
        expect(phone.page.get_by_text(words("en")["devices.title"])).to_have_count(0)
    host.follow("Home")
    host.sees(words("en")["devices.title"])
