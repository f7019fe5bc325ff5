"""Banks and games over days."""

import re

from playwright.sync_api import expect

from tests.live import two_friends
from tests.server.test_clocks import let_pass

BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"


def test_a_game_on_one_screen_is_lost_on_time(device, serve):
    server = serve(bot_workers=1)
    phone = device(f"{server.url}/new/hex")
    phone.choose("People here")
    phone.unfold()
    phone.page.get_by_label("Clock", exact=True).select_option("Custom…")
    phone.page.get_by_label("Time for each side").select_option("10 min")
    phone.page.get_by_label("Added with each move").select_option("3 s")
    expect(phone.find(".Page_foot")).to_contain_text("10 min + 3 s")
    phone.press("Start")
    expect(phone.find(".Clock_bank")).to_have_text(["10:00", "10:00"])
    phone.sees("The clocks start once everyone has moved.")
    phone.place_stone("d4"), phone.place_stone("c5")
    expect(phone.find(".Clock_bank")).to_have_text([re.compile(r"9:\d\d"), "10:00"])
    let_pass(server, 600)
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
    phone.choose("Friends on their own devices")
    phone.unfold()
    phone.page.get_by_label("Clock", exact=True).select_option("3 days a move")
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
