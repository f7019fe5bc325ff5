"""A guest stays the same person across erased storage, devices and tabs."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_online import make_room, scan
from tests.learn.solutions import LESSONS, way_to
from tests.live import accepted, eventually, two_friends
from tests.server.test_devices import DEVICES, second_device

REFUSED = "status of 40[13]"
BAR, TRIANGLE = [(0, 0), (0, 1), (0, 2)], [(0, 0), (0, 1), (1, 0)]


def ticks(phone, site, lessons=0, puzzles=0):
    phone.page.goto(f"{site.home}/learn/hex")
    phone.sees(re.compile(rf"\b{puzzles} of \d+ solved"))
    expect(phone.find(".Entry_done")).to_have_count(lessons)


def marks_of(guest):
    return accepted(guest.request("PATCH", "/api/guests/me/progress", {}))


def keep_as_the_first_release_did(phone):
    kept = {"completed": {"/puzzle/1": True}, "shapes": {"3": [BAR]}}
    for key, value in kept.items():
        phone.page.evaluate(
            "([k, v]) => localStorage.setItem(k, v)", [f"hexhall.{key}", json.dumps(value)]
        )


def find_in_the_lab(phone, *shapes):
    phone.choose("Find all")
    phone.choose("3")
    for shape in shapes:
        for q, r in shape:
            phone.find(f"[data-pad='{q},{r}']").tap()
        phone.press("Add it")


def test_erased_storage_is_recovered_from_the_cookie(device, site):
    phone = make_room(device, site, "hex")
    code, guest = phone.code, phone.guest(site)
    keep_as_the_first_release_did(phone)
    ticks(phone, site, puzzles=1)
    eventually(lambda: marks_of(guest))
    assert phone.page.evaluate("document.cookie") == ""
    phone.page.goto(f"{site.home}/healthz")
    phone.page.evaluate("localStorage.clear()")
    phone.page.goto(site.home)
    phone.follow("Not started")
    expect(phone.button("Start")).to_be_visible()
    assert (phone.code, phone.guest(site).token) == (code, guest.token)
    ticks(phone, site, puzzles=1)
    phone.page.goto(f"{site.home}/new/hex")
    phone.choose("Friends on their own devices")
    expect(phone.page.get_by_label("Your name")).to_have_value("Mina")


def test_a_link_adds_a_device_after_asking_and_can_be_revoked(device, site):
    old = make_room(device, site, "hex")
    keep_as_the_first_release_did(old)
    for button in ("Start", "Menu", "My devices", "Make a private link"):
        old.press(button)
    link = scan(old)
    new = device(link, expected=REFUSED)
    new.sees("Play as Mina on this device?")
    assert accepted(old.guest(site).request("GET", "/api/guests/me/devices"))["linked"] == 0
    new.press("Add this device")
    new.sees("Done.")
    old.sees("The device has been added.")
    assert "#" not in new.page.url
    device(link, expected=REFUSED).sees("This link has been used")
    ticks(new, site, puzzles=1)
    new.follow("Home")
    new.follow("Just begun")
    new.place_stone("d4")
    expect(old.find("[data-stone=d4]")).to_be_attached()
    old.press("Remove added devices")
    old.press("Remove")
    new.sees("This device has been removed.")
    new.sees("You are watching.")
    assert [one["name"] for one in old.guest(site).view(old.code)["watchers"]] == [""]
    ticks(new, site)


def test_a_cancelled_link_does_nothing_and_my_own_is_not_spent(device, site):
    phone = device(f"{site.home}/device", expected=REFUSED)
    phone.press("Make a private link")
    link = phone.page.get_by_label("Private link").input_value()
    phone.page.goto(link)
    phone.sees("This device has those games already.")
    phone.page.go_back()
    phone.press("Cancel the link")
    expect(phone.button("Cancel the link")).to_have_count(0)
    device(link, expected=REFUSED).sees("was cancelled")


def test_someone_in_another_browser_is_told_how_to_get_their_seat(device, site):
    _, _, online = two_friends(site)
    for code in (online, site.guest().game()):
        device(f"{site.home}/r/{code}").sees("Your seat stays with that browser.")


def test_two_tabs_keep_each_others_ticks_and_finds(device, site):
    phone = device(f"{site.home}/lab")
    first, second = phone.page, phone.context.new_page()
    second.goto(f"{site.home}/lab")
    for phone.page, shape in ((first, BAR), (second, TRIANGLE)):
        phone.page.bring_to_front()
        find_in_the_lab(phone, shape)
    for page, lesson in ((first, "squares"), (second, "centre")):
        page.goto(f"{site.home}/learn/hex/{lesson}")
    for phone.page, lesson in ((first, "squares"), (second, "centre")):
        phone.page.bring_to_front()
        for move in way_to("done", LESSONS[f"hex/{lesson}"]):
            phone.place_stone(move)
        phone.find("[data-outcome=done]").wait_for()
    ticks(phone, site, lessons=2)
    phone.page.goto(f"{site.home}/lab")
    find_in_the_lab(phone)
    phone.sees("2 of 3 found")


def test_starting_the_lab_again_reaches_my_other_device(device, site):
    guest = site.guest()
    one, other = (device(f"{site.home}/lab", token=guest.token) for _ in range(2))
    find_in_the_lab(one, BAR)
    eventually(lambda: marks_of(guest))
    other.page.reload()
    find_in_the_lab(other)
    other.sees("1 of 3 found")
    other.press("Start over")
    other.find("dialog [data-primary]").tap()
    eventually(lambda: not marks_of(guest))
    one.page.reload()
    find_in_the_lab(one)
    one.sees("0 of 3 found")


def test_a_removed_device_makes_no_room_under_its_owners_name(device, site):
    owner = site.guest("Dora")
    phone = device(site.home, expected=REFUSED)
    token = second_device(owner).token
    phone.page.evaluate("(kept) => { localStorage['hexhall.tokens'] = kept }", json.dumps([token]))
    phone.page.reload(wait_until="networkidle")
    phone.follow("Play: Hex")
    phone.choose("Friends on their own devices")
    expect(phone.page.get_by_label("Your name")).to_have_value("Dora")
    accepted(owner.request("DELETE", DEVICES))
    phone.press("Make a room")
    phone.sees("This device has been removed.")
    phone.choose("Friends on their own devices")
    expect(phone.page.get_by_label("Your name")).to_have_value("")
