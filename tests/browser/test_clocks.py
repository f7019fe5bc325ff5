"""Banks and games over days."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import eye
from tests.live import two_friends
from tests.server.test_clocks import let_pass

BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"


def chosen(phone):
    return phone.find(".TimeField_time :checked + span")


def time_of(view):
    return view["turn_seconds"], view["clock"]


def test_the_keyboard_walks_through_every_kind_of_time(device, site):
    phone = device(f"{site.home}/new/hex")
    kinds = phone.page.get_by_role("group", name="Time", exact=True)
    kinds.get_by_role("radio", name="No limit").focus()
    for shown in (
        ["Seconds a turn", "45 s"],
        ["Chess clock", "10 min + 10 s"],
        ["Days a move", "3 days"],
    ):
        phone.page.keyboard.press("ArrowRight")
        expect(chosen(phone)).to_have_text(shown)
    phone.page.keyboard.press("Tab"), phone.page.keyboard.press("ArrowRight")
    presets = phone.page.get_by_role("group", name="Days a move")
    expect(presets.get_by_role("radio", name="7 days")).to_be_focused()
    phone.press("Make a room")
    code = phone.code
    view = phone.guest(site).view(code)
    assert (view["online"], *time_of(view)) == (True, None, {"days": 7})


@pytest.mark.parametrize(
    ("company", "seconds", "clock", "shown"),
    [
        ("bots", 60, None, ["Seconds a turn", "60 s"]),
        ("bots", 20, None, ["Seconds a turn", "20 s"]),
        ("here", None, {"seconds": 300, "increment": 5}, ["Chess clock", "5 min + 5 s"]),
        ("here", None, {"seconds": 900, "increment": 10}, ["Chess clock", "Custom"]),
        ("friends", None, {"days": 2}, ["Days a move", "2 days"]),
        ("bots", None, {"days": 2}, ["No limit"]),
    ],
)
def test_a_remembered_time_is_shown_as_chosen(device, site, company, seconds, clock, shown):
    kept = json.dumps({"company": company, "turn_seconds": seconds, "clock": clock})
    phone = device(site.home)
    phone.page.evaluate("(plan) => { localStorage['hexhall.plan.hex'] = plan }", kept)
    phone.follow("Play: Hex")
    expect(chosen(phone)).to_have_text(shown)


def test_the_lobby_sets_any_kind_of_time_and_the_game_only_the_turn_timer(device, site):
    host = site.guest()
    code = host.room("hex", ["me", "open"], turn_seconds=None)
    phone = device(f"{site.home}/r/{code}", token=host.token)
    for choice, expected in (
        ("Seconds a turn", (45, None)),
        ("Chess clock", (None, {"seconds": 600, "increment": 10})),
        ("Days a move", (None, {"days": 3})),
        ("Seconds a turn", (45, None)),
        ("No limit", (None, None)),
    ):
        with phone.page.expect_response("**/commands"):
            phone.choose(choice)
        assert time_of(host.view(code)) == expected
    phone.press("Start"), phone.press("Menu")
    expect(phone.find(".TimeField_time label")).to_have_text(["No limit", "Seconds a turn"])
    phone.choose("Seconds a turn")
    with phone.page.expect_response(lambda answer: ":90" in (answer.request.post_data or "")):
        phone.choose("90 s")
    assert time_of(host.view(code)) == (90, None)


def test_days_in_a_one_screen_lobby_lead_to_a_room_for_separate_devices(device, site):
    host = site.guest()
    code = host.room("prism", ["me", "me", "bot:easy"], online=False, stake="lunch")
    phone = device(f"{site.home}/r/{code}", token=host.token)
    expect(phone.find(".TimeField_kinds label")).to_have_text(
        ["No limit", "Seconds a turn", "Days a move"]
    )
    phone.choose("Days a move"), phone.choose("1 day")
    phone.press("Make a room")
    phone.sees("Invite friends")
    view = host.view(phone.code)
    assert [seat["kind"] for seat in view["seats"]] == ["person", "open", "open"]
    assert (view["stake"], *time_of(view)) == ("lunch", None, {"days": 1})
    assert host.view(code)["clock"] is None


def test_a_game_on_one_screen_is_lost_on_time(device, serve, time):
    server = serve(time=time, bot_workers=1)
    phone = device(f"{server.url}/new/hex")
    phone.choose("People here")
    phone.choose("Chess clock"), phone.choose("Custom")
    phone.page.get_by_label("Time for each side").select_option("2 min")
    phone.page.get_by_label("Added with each move").select_option("3 s")
    expect(phone.find(".Page_foot")).to_contain_text("2 min + 3 s")
    phone.press("Start")
    expect(phone.find(".Clock_bank")).to_have_text(["2:00", "2:00"])
    phone.sees("The clocks start once everyone has moved.")
    phone.place_stone("d4"), phone.place_stone("c5")
    expect(phone.find(".Clock_bank")).to_have_text([re.compile(r"1:\d\d"), "2:00"])
    time.skip(125)
    phone.sees("Player 2 wins!")
    phone.sees("Out of time")
    phone.follow("Review")
    phone.sees("Player 1 ran out of time")


def test_a_running_bank_is_not_left_for_the_analysis_board(device, site):
    guest = site.guest()
    code = guest.game("hex", ["me", "bot:easy"], clock={"seconds": 600, "increment": 0})
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.press("Menu")
    phone.button("Resign").wait_for()
    analysis = phone.page.get_by_role("dialog").get_by_text("Analysis")
    expect(analysis).to_have_count(0)
    guest.do(code, "pause")
    expect(analysis).to_be_visible()


def test_a_game_of_days_waits_on_the_home_page_and_goes_on_after_a_restart(device, serve, time):
    server = serve(time=time, bot_workers=1)
    phone = device(f"{server.url}/new/hex", expected="ERR_CONNECTION|WebSocket")
    phone.context.add_init_script(BADGE)
    phone.choose("Days a move")
    expect(phone.page.get_by_role("radio", name="Friends on their own devices")).to_be_checked()
    phone.press("Make a room")
    code, friend = phone.code, server.guest("Joon")
    friend.do(code, "sit", seat=2)
    phone.sees("Joon")
    phone.press("Start")
    phone.place_stone("d4")
    phone.press("Pause")
    phone.sees("until everyone agrees")
    friend.move(code, "c5")
    me = phone.guest(server)
    for _ in range(3):
        me.game("prism")
    phone.page.goto("about:blank")

    let_pass(server, 86_400 - 1800)
    server.kill()
    time.stall(10 * 86_400)
    server.start()
    phone.page.goto(server.url)
    expect(phone.find(".lists_links li").first).to_contain_text(
        re.compile("Hex.*Your turn.*2 d left")
    )
    expect(phone.page).to_have_title("(1) hexhall")
    assert phone.page.evaluate("badge") == 1
    expect(phone.find(".lists_links li").first.get_by_role("button")).to_have_count(0)
    phone.find(".lists_links li a").first.tap()
    phone.place_stone("e3")
    expect(phone.page).to_have_title("Hex · hexhall")
    assert phone.page.evaluate("badge") == 0
    assert friend.view(code)["moves"] == ["d4", "c5", "e3"]


def test_a_rematch_over_days_finds_someone_who_cleared_the_game_and_waits_for_them(device, site):
    host, friend, code = two_friends(site, clock={"days": 1})
    friend.do(code, "resign"), friend.do(code, "dismiss")
    hers = device(f"{site.home}/r/{code}", token=host.token)
    hers.press("Play again")
    hers.sees("Waiting for Joon")
    his = device(site.home, token=friend.token)
    his.follow("Play again?")
    his.press("Agree to play")
    expect(hers.find("[data-phase=playing]")).to_be_visible()

    friend.do(code, "resign")
    hers.press("Change game")
    hers.unfold()
    hers.choose("Dishes")
    hers.press("Start")
    hers.sees("Waiting for Joon")
    expect(his.find(".Page_foot")).to_contain_text("1 day a move · For the dishes")
    his.press("Agree to play")
    expect(hers.find("[data-phase=playing]")).to_be_visible()


def test_friends_are_offered_days_without_scrolling_and_the_lobby_waits_for_them(device, site):
    phone = device(f"{site.home}/new/hex")
    offer = phone.button("Far apart? Play over days")
    phone.button("Start").wait_for()
    expect(offer).to_have_count(0)
    phone.choose("Friends on their own devices")
    expect(offer).to_be_in_viewport(ratio=1)
    offer.tap()
    expect(phone.page.get_by_role("radio", name="Days a move")).to_be_focused()
    expect(phone.page.get_by_role("group", name="Days a move")).to_be_in_viewport(ratio=1)
    phone.press("Make a room")
    phone.sees("3 days a move")
    phone.press("Start without waiting")
    phone.sees("A bot will play each open seat.")
    assert eye.barriers(phone.page) + eye.faults(phone.page) == []
    phone.press("Cancel")
    assert phone.guest(site).view(phone.code)["phase"] == "lobby"
    phone.press("Start without waiting")
    phone.press("Start")
    assert phone.awaits_turn()
