"""Someone who comes to an online result asks for a seat."""

from playwright.sync_api import expect

from tests.live import two_friends
from tests.plays import position_of


def at_result(device, site, game, **plan):
    """The phones of the host, a friend, and someone who has just come."""
    host, friend, code = two_friends(site, game, turn_seconds=None, **plan)
    while (view := host.view(code))["turn"]:
        (host, friend)[view["turn"] - 1].move(code, position_of(view).legal_moves()[0])
    return [device(f"{site.home}/r/{code}", token=one) for one in (host.token, friend.token, None)]


def ask_as(phone, name):
    phone.press("Ask for a seat")
    phone.page.get_by_label("Your name").fill(name)
    phone.page.get_by_label("Your name").press("Enter")


def test_a_table_that_can_grow_seats_them_in_the_next_game(device, site):
    host, friend, late = at_result(device, site, "prism", options={"quick": True})
    ask_as(late, "<i>Sam")
    late.sees("You have a seat in the next game.")
    for phone in (host, friend):
        phone.sees("<i>Sam would like a seat, and gets one in the next game.")
    late.press("Just watch")
    expect(host.page.get_by_text("would like a seat")).to_have_count(0)
    late.press("Ask for a seat")
    host.sees("would like a seat")
    host.press("Play again")
    expect(late.find(".Tags_tag")).to_have_count(3)
    expect(late.find(".Tags_mine bdi")).to_have_text("<i>Sam")


def test_at_a_full_table_the_host_gives_them_someones_seat(device, site):
    host, friend, late = at_result(device, site, "hex", options={"size": 3})
    ask_as(late, "Sam")
    late.sees("The table is full, so the host decides.")
    friend.sees("Sam would like a seat.")
    expect(friend.button("Give a seat")).to_have_count(0)
    host.press("Give a seat")
    host.press("Instead of Joon")
    expect(friend.button("Ask for a seat")).to_be_visible()
    late.sees("You have a seat in the next game.")
    friend.sees("Sam has a seat in the next game.")
    host.press("Play again")
    expect(late.find(".Tags_mine bdi")).to_have_text("Sam")
