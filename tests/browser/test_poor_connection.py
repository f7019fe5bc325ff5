"""Requests that are lost, late or answered into the void."""

import itertools
import json

import pytest
from playwright.sync_api import expect

from tests.live import eventually, two_friends

LOST = "Failed to load resource|WebSocket"


def lose_every_other(phone, pattern):
    """Of those lost, half reach the server first."""
    turns = itertools.cycle(["lost", "passes", "unanswered", "passes"])

    def handle(route):
        turn = next(turns)
        if turn == "passes":
            return route.continue_()
        if turn == "unanswered":
            route.fetch()
        return route.abort()

    phone.page.route(pattern, handle)


def test_a_game_and_its_review_get_through(device, site):
    host, friend, code = two_friends(site, options={"size": 4})
    phone = device(f"{site.url}/r/{code}", token=host.token, expected=LOST)
    lose_every_other(phone, "**/api/**")
    for row in "1234":
        phone.place_stone(f"b{row}")
        if row != "4":
            friend.move(code, f"d{row}")
    phone.sees("You win!")
    assert len(friend.view(code)["moves"]) == 7
    phone.follow("Review")
    phone.sees("Move 7 of 7")
    phone.sees("You win!")


def test_a_hint_is_asked_for_again_on_its_own_turn_and_on_no_other(device, site):
    guest = site.guest()
    code = guest.game(options={"size": 3}, turn_seconds=None)
    phone, held = device(f"{site.url}/r/{code}", token=guest.token, expected=LOST), []
    phone.page.route("**/hint", lambda route: held.append(route), times=2)
    phone.press("Hint")
    eventually(lambda: phone.page.title() and held)
    guest.move(code, "a1")
    phone.find("[data-stone]").wait_for()
    expect(phone.button("Hint")).to_be_enabled()
    held.pop().abort()
    phone.sees("cannot be reached")
    phone.press("Hint")
    eventually(lambda: phone.page.title() and held)
    held[0].fetch()
    # As a proxy answers when it has waited long enough.
    held[0].fulfill(status=504, body="Gateway Time-out")
    phone.find(".HexBoard_preview").wait_for()
    assert [seat["hints"] for seat in guest.view(code)["seats"]] == [0, 1]


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_a_late_hint_leaves_what_was_chosen_meanwhile(device, site, game):
    guest = site.guest()
    code = guest.game(game, turn_seconds=None)
    phone, held = device(f"{site.url}/r/{code}", token=guest.token), []
    phone.page.route("**/hint", lambda route: held.append(route))
    phone.press("Hint")
    phone.sees("Looking for a hint")
    phone.tap("a1") if game == "hex" else phone.find("[data-name=dot]").tap()
    expect(phone.button("Hint")).to_be_enabled()
    chosen = phone.page.get_by_role("status").inner_text()
    eventually(lambda: phone.page.title() and held)
    move = guest.view(code)["board"]["hands"][0]["start"] if game == "prism" else "d4"
    with phone.page.expect_event("requestfinished", lambda request: "hint" in request.url):
        held[0].fulfill(json={"move": move, "reasons": [], "proved_win": False})
    phone.settle()
    assert phone.page.get_by_role("status").inner_text() == chosen


def test_after_a_drop_a_move_gets_past_connections_that_have_died(device, site):
    host, _, code = two_friends(site)
    phone, swallowed = device(f"{site.url}/r/{code}", token=host.token, expected=LOST), []
    phone.awaits_turn()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.route(
        "**/commands",
        lambda route: swallowed.append(route) if len(swallowed) < 5 else route.continue_(),
    )
    phone.place_stone("d4")
    assert (len(swallowed), host.view(code)["moves"]) == (5, ["d4"])


def test_a_button_shows_that_it_waits_for_an_answer_until_there_is_one(device, site):
    guest = site.guest()
    game = guest.do(guest.game(), "resign")["game_id"]
    phone, held = device(f"{site.url}/g/{game}", token=guest.token, expected=LOST), []
    phone.page.route("**/api/rooms", lambda route: held.append(route))
    button = phone.button("Play on from here")

    def has_bar():
        return button.evaluate("button => getComputedStyle(button, '::after').content") != "none"

    assert not has_bar()
    button.tap()
    eventually(lambda: has_bar() and held)
    held.pop().abort()
    phone.sees("cannot be reached")
    assert not has_bar()


def test_a_switch_whose_command_is_lost_goes_back(device, site):
    host = site.guest()
    code = host.room(seats=["me", "open"])
    phone = device(f"{site.url}/r/{code}", token=host.token, expected=LOST)
    phone.page.route("**/commands", lambda route: route.abort())
    phone.unfold()
    phone.page.get_by_label("Lock the room").tap()
    phone.sees("cannot be reached")
    expect(phone.page.get_by_label("Lock the room")).not_to_be_checked()


def test_a_token_that_comes_too_late_is_kept(device, site):
    guest = site.guest()
    phone = device("about:blank", token=guest.token, expected=LOST)
    phone.context.add_init_script(
        "WebSocket.prototype.send = ((send) => function (frame) {"
        "if (window.lostOne) send.call(this, frame); window.lostOne = true;"
        "})(WebSocket.prototype.send);"
        # A ping in its place would be refused as a wrong token.
        "performance.now = () => 0;"
    )
    phone.page.goto(f"{site.url}/r/{guest.game()}")
    assert phone.awaits_turn()
    assert json.loads(phone.page.evaluate("localStorage['hexhall.tokens']")) == [guest.token]


def test_a_hidden_one_screen_game_goes_back_to_sleep_after_reconnecting(device, site):
    guest = site.guest()
    phone, sockets = device("about:blank", token=guest.token), []
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    phone.context.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    phone.page.goto(f"{site.url}/r/{guest.game()}")
    phone.find(".frame_table").wait_for()
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: phone.page.title() and len(sockets) > 1 and sockets[-1].is_closed())


def test_a_review_asks_again_when_the_engine_is_busy(device, site):
    guest = site.guest()
    game = guest.upload("3x3 a1 b2").json()["id"]
    phone, busy = device(site.home, token=guest.token), {"error": "bots_busy", "message": ""}
    phone.page.route("**/evaluations", lambda route: route.fulfill(status=429, json=busy), times=2)
    phone.page.goto(f"{site.home}/g/{game}")
    phone.sees("The bots are busy")
    phone.press("Move 1")
    phone.find("[data-mistake]").wait_for()
