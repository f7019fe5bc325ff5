"""Choosing Quick or Full, how long each is said to take, and the boards that children get."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import join, make_room
from tests.browser.test_setup import started
from tests.browser.words import words


def radio(phone, name):
    return phone.page.get_by_role("radio", name=name, exact=True)


def minutes(phone, kind):
    """The numbers in what set-up says of that kind's length."""
    said = radio(phone, kind).locator("+ span small").inner_text()
    return [int(number) for number in re.findall(r"\d+", said)]


def test_a_quick_game_starts_in_three_taps_with_no_scrolling(device, site):
    phone = device(site.home)
    phone.follow("Play: Prism Hex")
    expect(radio(phone, "Full")).to_be_checked()
    box = radio(phone, "Quick").bounding_box()
    assert box["y"] + box["height"] <= phone.find(".Page_foot").bounding_box()["y"] + 12
    phone.choose("Quick")
    view = started(phone, site)
    assert (view["options"]["quick"], view["turn_seconds"], len(view["seats"])) == (True, 15, 4)


def test_the_time_follows_the_people_the_bots_and_the_timer(device, site):
    phone = device(f"{site.home}/new/prism")
    against_bots = minutes(phone, "Full")
    phone.choose("People here")
    brisk, slow = minutes(phone, "Full")
    assert 13 <= brisk <= 15
    assert 39 <= slow <= 43
    assert against_bots[-1] < brisk
    assert minutes(phone, "Quick")[-1] <= 9
    phone.choose("6")
    assert minutes(phone, "Full")[0] > brisk
    phone.choose("4")
    phone.choose("90 s")
    assert minutes(phone, "Full") == [brisk, pytest.approx(2 * slow, abs=1)]
    phone.choose("No limit")
    expect(radio(phone, "Full")).to_have_accessible_description(f"{brisk} min or more")
    phone.choose("Days a move")
    assert minutes(phone, "Full") == []


def test_quick_has_its_own_board_colours_timer_and_handicaps(device, site):
    phone = device(f"{site.home}/new/prism")
    cells = phone.find(".BoardCard_picture [data-cell]")
    phone.choose("People here")
    phone.choose("2")
    expect(phone.find("[data-start]")).to_have_count(4)
    full = cells.count()
    phone.unfold()
    handicap = phone.page.get_by_label("Handicap carried by Player 1")
    handicap.select_option("30")
    phone.choose("Quick")
    expect(phone.find("[data-start]")).to_have_count(2)
    assert cells.count() < full
    expect(phone.find(".HueChoice_opener svg")).to_have_count(2)
    expect(radio(phone, "15 s")).to_be_checked()
    expect(handicap).to_have_value("12")
    phone.sees("Running out places your preview")
    phone.choose("Full")
    phone.sees("Running out plays a random move.")
    expect(radio(phone, "45 s")).to_be_checked()
    phone.choose("60 s")
    phone.choose("Quick")
    expect(radio(phone, "60 s")).to_be_checked()
    phone.choose("No limit")
    phone.choose("Seconds a turn")
    phone.page.reload()
    view = started(phone, site)
    assert (view["board"]["quick"], view["turn_seconds"]) == (True, 15)
    assert [seat["handicap"] for seat in view["seats"]] == [12, 0]


def test_young_children_get_small_games_unless_a_parent_chooses_otherwise(device, site):
    phone = device(f"{site.home}/new/prism")
    children = phone.page.get_by_label("Young children")
    children.check()
    expect(radio(phone, "Quick")).to_be_checked()
    children.uncheck()
    expect(radio(phone, "Full")).to_be_checked()
    expect(radio(phone, "45 s")).to_be_checked()
    children.check()
    phone.choose("Full")
    assert not started(phone, site)["board"]["quick"]

    phone.page.goto(f"{site.home}/new/hex")
    size = phone.page.get_by_label("Board size")
    size.select_option("11")
    children.check()
    expect(size).to_have_value("5")
    assert started(phone, site)["options"] == {"size": 5, "swap": False, "undo": True}
    phone.guest(site).do(phone.code, "resign")
    phone.press("Change game")
    phone.guest(site).wait_for(phone.code, lambda view: view["guided"])
    phone.choose("Prism Hex")
    expect(radio(phone, "Quick")).to_be_checked()
    expect(radio(phone, "No limit")).to_be_checked()
    phone.choose("Hex")
    expect(size).to_have_value("5")
    phone.page.goto(f"{site.home}/new/hex")
    children.uncheck()
    expect(size).to_have_value("11")


def test_a_host_chooses_quick_in_the_lobby_and_a_friend_sees_it(device, site):
    host = make_room(device, site, "prism")
    friend = join(device(f"{site.home}/r/{host.code}"), "Joon")
    host.choose("Seconds a turn")
    expect(radio(friend, "45 s")).to_be_checked()
    host.choose("Quick")
    for name in ("Quick", "15 s"):
        expect(radio(friend, name)).to_be_checked()
    assert 3 <= minutes(friend, "Quick")[-1] <= 9
    assert started(host, site)["board"]["quick"]


@pytest.mark.parametrize("kind", ["event", "game"])
def test_a_group_plays_quick(device, site, kind):
    teacher = site.guest()
    code = teacher.found()
    for name in ("Joon", "Sam"):
        site.guest(name).tell_group(code, "join", name=name)
    phone = device(f"{site.home}/group/{code}", token=teacher.token)
    phone.press(words("en")["groups.event.start" if kind == "event" else "groups.game.title"])
    phone.choose("Quick")
    if kind == "game":
        for name in ("Joon", "Sam"):
            phone.find("dialog").get_by_role("button", name=name).tap()
    phone.press("Start")
    phone.sees("Quick Prism Hex")
    group = teacher.group(code)
    (table,) = group["event"]["tables"] if kind == "event" else group["games"]
    view = teacher.view(table["room"])
    assert (view["board"]["quick"], view["turn_seconds"]) == (True, 15)


def test_a_quick_game_is_listed_as_one_and_is_not_rated(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "bot:beginner"], options={"quick": True})
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    guest.do(code, "resign")
    phone.sees("Not rated")
    phone.sees("Quick games are never rated.")
    phone.find(".NextStep_nextStep button").tap()
    phone.find("[data-phase=playing]").wait_for()
    assert not guest.view(phone.code)["board"]["quick"]
    phone.page.goto(f"{site.home}/games")
    phone.sees("for 2 · Quick")
