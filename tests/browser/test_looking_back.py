"""What was played since my last move is marked, and a running game can be stepped through."""

from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.device import DESKTOP, NARROW
from tests.browser.seated import online_game, open_table, play_randomly, says
from tests.live import eventually

MARKED = ".Marks_recent"


def pieces(phone):
    phone.settle()
    return phone.find("[data-piece]").evaluate_all("all => all.map(one => one.dataset.piece)")


def test_each_player_and_a_watcher_see_the_moves_that_are_new_to_them(device, site):
    guests, code = online_game(site, people=4)
    moves = play_randomly(guests, code, Prism(4), 8)
    mover = open_table(device, site, guests[0], code)
    expect(mover.find(MARKED)).to_have_count(3)
    expect(mover.find("[data-recent]")).to_have_text(
        f"Since your last move: Joon played {moves[5]}. Sam played {moves[6]}. "
        f"Ana played {moves[7]}."
    )
    second = open_table(device, site, guests[1], code)
    expect(second.find(MARKED)).to_have_count(2)
    watcher = open_table(device, site, site.guest("Late"), code)
    expect(watcher.find(MARKED)).to_have_count(3)
    expect(watcher.find("[data-recent]")).to_contain_text("The latest moves: Joon played")
    watcher.press("Look back through the moves")
    assert pieces(watcher) == list(moves[:7])
    guests[0].move(code, moves[8])
    expect(mover.find(MARKED)).to_have_count(0)
    expect(second.find(MARKED)).to_have_count(3)


def test_a_shared_screen_marks_what_is_new_to_whoever_moves(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 3, turn_seconds=None)
    play_randomly([guest], code, Prism(3), 7)
    expect(open_table(device, site, guest, code).find(MARKED)).to_have_count(2)


def test_in_hex_the_marks_reach_back_over_what_the_timer_played_for_me(device, serve, time):
    server = serve(time=time)
    (mina, joon), code = online_game(server, "hex", turn_seconds=60)
    mina.move(code, "a1")
    joon.move(code, "b2")
    phone = open_table(device, server, mina, code)
    expect(phone.find(MARKED)).to_have_count(0)
    time.skip(61)
    eventually(lambda: len(mina.view(code)["moves"]) == 3)
    joon.move(code, phone.position(server).legal_moves()[0])
    expect(phone.find(MARKED)).to_have_count(3)


def test_prism_hex_is_stepped_through_by_touch_and_nothing_is_placed_meanwhile(device, site):
    guests, code = online_game(site, people=3)
    moves = play_randomly(guests, code, Prism(3), 3)
    phone = open_table(device, site, guests[0], code, NARROW)
    assert phone.find("[data-viewport]").bounding_box()["height"] >= 285
    phone.press("Find the next fit")
    tried = phone.preview
    phone.press("Look back through the moves")
    phone.sees("Looking back: move 2 of 3.")
    assert (pieces(phone), phone.preview) == (list(moves[:2]), None)
    assert phone.find("[data-viewport]").bounding_box()["height"] >= 285
    expect(phone.button("Place")).to_have_count(0)
    phone.press("Previous move")
    assert pieces(phone) == [moves[0]]
    phone.page.keyboard.press("p")
    phone.tap(tried.split(",")[0])
    assert (pieces(phone), phone.preview) == (list(moves[:3]), tried)
    assert len(guests[0].view(code)["moves"]) == 3


def test_keys_step_too_and_only_my_turn_ends_the_looking_back(device, site):
    guests, code = online_game(site, people=3)
    moves = play_randomly(guests, code, Prism(3), 4)
    desk = open_table(device, site, guests[0], code, DESKTOP)
    for key, shown in ((",", 3), ("[", 2), (".", 3), ("End", 4), ("Home", 0), ("]", 1)):
        desk.page.keyboard.press(key)
        assert pieces(desk) == list(moves[:shown])
    expect(says(desk)).to_contain_text(moves[0])
    guests[1].move(code, moves[4])
    desk.sees("Looking back: move 1 of 5.")
    guests[2].move(code, moves[5])
    expect(says(desk)).to_contain_text("Your turn.")
    assert pieces(desk) == list(moves[:6])


def test_a_double_tap_back_into_the_game_does_not_place_the_preview(device, site):
    guest = site.guest()
    code = guest.game("prism", options={"quick": True}, turn_seconds=None)
    play_randomly([guest], code, Prism(2, quick=True), 2)
    phone = open_table(device, site, guest, code)
    phone.press("Find the next fit")
    tried = phone.preview
    cell = tried.split(",")[0]
    phone.press("Look back through the moves")
    phone.page.evaluate("{ window.now = performance.now(); performance.now = () => now; }")
    for _ in range(2):
        phone.tap(cell)
        assert phone.preview == tried
    assert len(guest.view(code)["moves"]) == 2
    phone.page.evaluate("now += 1000")
    phone.tap(cell)
    phone.find(f"[data-piece='{tried}']").wait_for()
