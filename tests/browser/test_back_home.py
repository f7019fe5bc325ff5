"""Back from a running game leads home, and to nothing that starts a second one."""

import pytest

from tests.live import accepted


def from_home(phone, site):
    phone.follow("Play: Hex")
    phone.press("Start")


def after_a_dialog(phone, site):
    phone.follow("Play: Hex")
    for button in ("How to play", "Close", "Start"):
        phone.press(button)


def after_a_reload(phone, site):
    phone.follow("Play: Prism Hex")
    phone.page.reload()
    phone.press("Start")


def from_a_link(phone, site):
    phone.page.goto(f"{site.home}/new/hex")
    phone.press("Start")


def with_friends(phone, site):
    phone.follow("Play: Hex")
    phone.choose("Friends on their own devices")
    phone.press("Make a room")
    phone.press("Start")


def from_the_ladder(phone, site):
    phone.page.goto(f"{site.home}/rating/hex")
    phone.find("button[data-primary]").first.tap()


WAYS = [from_home, after_a_dialog, after_a_reload, from_a_link, with_friends, from_the_ladder]


@pytest.mark.parametrize("start", WAYS)
def test_back_and_the_arrow_lead_home(device, site, start):
    guest = site.guest()
    phone = device(site.home, token=guest.token)
    start(phone, site)
    phone.find(".frame_table").wait_for()
    code = phone.code
    phone.page.go_back()
    phone.sees("Join a friend")
    phone.page.go_forward()
    assert phone.code == code
    phone.follow("Home")
    phone.sees("Join a friend")
    assert len(accepted(guest.request("GET", "/api/rooms"))) == 1


def test_a_game_takes_the_place_of_its_set_up(device, site):
    phone = device(site.home)
    entries = phone.page.evaluate("history.length")
    from_home(phone, site)
    phone.awaits_turn()
    assert phone.page.evaluate("history.length") == entries + 1
