"""Online, Place out of turn queues my move."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.device import DESKTOP
from tests.browser.relay import Relay
from tests.browser.seated import online_game, open_table, says
from tests.live import eventually

QUEUED = "[data-queued]"


def held(guest, code):
    return (guest.view(code)["premove"] or {}).get("move")


def queue_stone(phone, cell):
    phone.tap(cell)
    phone.press("Place")
    expect(phone.find(QUEUED)).to_have_attribute("data-queued", cell)


def test_a_piece_is_queued_kept_replaced_withdrawn_and_played(device, site):
    (mina, joon), code = online_game(site, options={"quick": True})
    phone, other = (open_table(device, site, guest, code) for guest in (joon, mina))
    phone.press("Find the next fit")
    first = phone.preview
    expect(says(phone)).to_contain_text("Place queues it")
    phone.press("Place")
    expect(says(phone)).to_contain_text("Queued. It is played when your turn comes.")
    assert (held(joon, code), phone.preview) == (first, None)
    phone.page.reload()
    tablet = open_table(device, site, joon, code)
    for mine in (phone, tablet):
        expect(mine.find(QUEUED)).to_have_attribute("data-queued", first)
    expect(other.find(QUEUED)).to_have_count(0)

    tablet.press("Withdraw")
    expect(phone.find(QUEUED)).to_have_count(0)
    assert held(joon, code) is None
    for index in (0, 1):
        phone.find("[data-name]").nth(index).tap()
        phone.press("Find the next fit")
        move = phone.preview
        expect(says(phone)).to_contain_text("still queued" if index else "Place queues it")
        phone.tap(move.split(",")[0])
        expect(tablet.find(QUEUED)).to_have_attribute("data-queued", move)
    played = other.place_piece()
    phone.find(f"[data-piece='{move}']").wait_for()
    expect(phone.find(QUEUED)).to_have_count(0)
    assert joon.view(code)["moves"] == [played, move]


def test_a_piece_that_is_blocked_says_so_at_once_and_again_at_my_turn(device, site):
    setup = {1: ["m14"], 3: ["q12"]}
    (mina, joon, sam), code = online_game(site, people=3, setup=setup)
    start = Prism(3).set_up(setup)
    cell = min(set(start.anchors(1)) & set(start.anchors(3)))
    wanted, taking = (
        next(
            move for move in Prism(3).set_up(setup, first).legal_moves() if cell in move.split(",")
        )
        for first in (3, 1)
    )
    sam.do(code, "premove", ply=0, move=wanted)
    phone = open_table(device, site, sam, code)
    mina.move(code, taking)
    expect(says(phone)).to_contain_text("Your queued move is blocked. Its place was taken.")
    joon.move(code, start.play(taking).legal_moves()[0])
    expect(says(phone)).to_contain_text("Your queued move was not played. Its place was taken.")
    expect(phone.find(".Marks_doomed")).to_have_count(1)


def test_a_stone_whose_cell_is_taken_is_dropped_and_i_am_told_why(device, site):
    (mina, joon), code = online_game(site, "hex")
    phone = open_table(device, site, joon, code)
    queue_stone(phone, "d4")
    expect(phone.find(f"{QUEUED} .hexSkin_side2")).to_have_count(1)
    mina.move(code, "d4")
    told = "Your queued move was not played. Its place was taken. Your turn."
    expect(says(phone)).to_have_text(told)
    expect(phone.find(QUEUED)).to_have_count(0)
    phone.page.reload()
    expect(says(phone)).to_have_text(told)
    phone.place_stone("c3")
    expect(says(phone)).to_have_text("Mina to move.")


def test_an_undo_drops_it_and_a_key_withdraws_it(device, site):
    (mina, joon), code = online_game(site, "hex", options={"undo": True})
    mina.move(code, "a1"), joon.move(code, "b2"), mina.move(code, "c3")
    phone = open_table(device, site, mina, code)
    queue_stone(phone, "d4")
    phone.page.keyboard.press("Delete")
    expect(phone.find(QUEUED)).to_have_count(0)
    queue_stone(phone, "e5")
    joon.do(code, "undo")
    phone.press("Agree")
    expect(phone.find("[data-stone]")).to_have_count(1)
    expect(says(phone)).to_contain_text("No move is queued now.")
    expect(phone.find(QUEUED)).to_have_count(0)
    assert held(mina, code) is None


@pytest.mark.parametrize("gap", [120, 500])
def test_a_double_tap_on_place_queues_and_does_not_withdraw(device, site, gap):
    (_, joon), code = online_game(site, "hex")
    phone = open_table(device, site, joon, code, clock=True)
    phone.tap("d4")
    phone.double_tap(phone.button("Place"), gap)
    expect(phone.button("Withdraw")).to_be_enabled()
    assert held(joon, code) == "d4"


def test_a_stone_tried_out_of_turn_is_still_there_to_confirm_on_my_turn(device, site):
    (mina, joon), code = online_game(site, "hex")
    phone = open_table(device, site, joon, code)
    phone.tap("d4")
    mina.move(code, "a1")
    expect(says(phone)).to_contain_text("d4: tap again")
    phone.tap("d4")
    joon.wait_for(code, lambda view: view["moves"] == ["a1", "d4"])


def test_a_stray_click_commits_nothing_out_of_turn_or_as_my_turn_arrives(device, site):
    (mina, joon), code = online_game(site, "hex")
    desk = open_table(device, site, joon, code, DESKTOP)
    d4, e5 = desk.spot("d4"), desk.spot("e5")
    # The page's time moves only when the test says so.
    desk.page.evaluate("{ window.now = performance.now(); performance.now = () => now; }")
    desk.page.mouse.dblclick(*d4)
    desk.sees("d4: press Place to queue it")
    assert held(joon, code) is None
    mina.move(code, "a1")
    assert desk.awaits_turn()
    desk.page.mouse.click(*e5)
    desk.sees("e5: tap again")
    assert joon.view(code)["moves"] == ["a1"]
    desk.page.evaluate("now += 1000")
    desk.page.mouse.click(*d4)
    expect(desk.find("[data-stone]")).to_have_count(2)
    desk.page.mouse.click(*e5)
    desk.page.evaluate("now += 1000")
    desk.page.mouse.click(*e5)
    expect(desk.find(QUEUED)).to_have_attribute("data-queued", "e5")


def test_on_a_silent_network_only_what_the_server_has_shows_as_queued(device, serve):
    server = serve()
    (_, joon), code = online_game(server, "hex")
    with closing(Relay(server.port)) as link:
        address = f"http://127.0.0.1:{link.port}/r/{code}"
        phone = device(address, token=joon.token, expected="ERR_|WebSocket|Failed to load")
        phone.find("[data-cell]").first.wait_for()
        phone.tap("d4")
        link.go_silent()
        phone.press("Place")
        expect(says(phone)).to_have_text("One moment…")
        expect(phone.find(QUEUED)).to_have_count(0)
        phone.sees("The server cannot be reached")
        expect(phone.find(QUEUED)).to_have_count(0)
        assert held(joon, code) is None

        # This time it arrives, and only the answer is lost.
        link.come_back()
        expect(phone.find(".notices_trouble")).to_have_count(0)
        link.go_silent(requests_arrive=True)
        phone.press("Place")
        eventually(lambda: held(joon, code) == "d4")
        link.come_back()
        expect(phone.find(QUEUED)).to_have_attribute("data-queued", "d4")


def test_against_bots_on_one_screen_nothing_is_queued(device, serve):
    server = serve(bot_pause_seconds=60)
    guest = server.guest()
    code = guest.game("prism", ["bot:easy", "me"], turn_seconds=None)
    phone = open_table(device, server, guest, code)
    phone.press("Find the next fit")
    expect(says(phone)).to_contain_text("Place it when your turn comes.")
    expect(phone.button("Place")).to_be_disabled()


def test_a_late_answer_does_not_bring_back_what_another_device_has_withdrawn(device, site):
    (_, joon), code = online_game(site, "hex")
    phone, late = device(f"{site.url}/r/{code}", token=joon.token), []
    phone.page.route("**/commands", lambda route: late.append((route, route.fetch())), times=1)
    queue_stone(phone, "d4")
    joon.do(code, "premove", ply=0, move=None)
    expect(phone.find(QUEUED)).to_have_count(0)
    ((route, answer),) = eventually(lambda: phone.page.title() and late)
    route.fulfill(response=answer)
    expect(says(phone)).to_have_text("Mina to move.")
    phone.settle()
    expect(phone.find(QUEUED)).to_have_count(0)
