"""There is always a way back."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import NO_NETWORK, type_code
from tests.live import accepted, eventually, two_friends


def test_review_leads_back_to_the_room_and_tells_of_the_next_game(device, site):
    host, friend, code = two_friends(site)
    host.do(code, "configure", stand_ins=False)
    host.do(code, "resign")
    near, far = (device(f"{site.home}/r/{code}", token=guest.token) for guest in (host, friend))
    near.button("Play again").wait_for()
    far.follow("Review")
    far.follow("Back to the room")
    expect(far.find(".Result_first")).to_contain_text("1 win")
    far.press("Ask to play again")
    near.sees("Joon would like to play again.")
    far.follow("Review")
    near.press("Play again")
    far.sees("The next game has begun.")
    far.follow("Join")
    assert far.awaits_turn()


def test_the_home_page_keeps_its_rooms_current(device, site):
    host, friend, code = two_friends(site)
    host.do(code, "configure", stand_ins=False)
    phone = device(site.home, token=friend.token)
    phone.sees("Just begun")
    expect(phone.find(".Badge_badge")).to_have_count(0)
    host.move(code, "d4")
    phone.sees("Your turn")
    host.do(code, "resign")
    host.do(code, "ask_rematch")
    phone.sees("Mina: 0 wins, Joon: 1 win")
    phone.follow("Play again?")
    phone.sees("You win!")


def test_with_the_server_down_the_home_page_and_lists_say_so(device, serve):
    server = serve()
    guest = server.guest()
    guest.game()
    phone = device(f"{server.url}/games", token=guest.token, expected=NO_NETWORK)
    phone.sees("Games that you finish")
    server.kill()
    phone.follow("Home")
    phone.sees("The server cannot be reached. Check your connection. Your games are saved")
    phone.follow("My games")
    phone.sees("There is no connection")
    phone.follow("Home")
    server.start()
    phone.sees("Just begun")
    expect(phone.find(".prose_refused")).to_have_count(0)


def test_back_closes_a_dialog_first_and_a_closed_one_costs_no_step(device, site):
    phone = device(site.home)
    phone.follow("Play: Hex")
    phone.press("Start")
    for button in ("Menu", "My devices"):
        phone.press(button)
    phone.page.go_back()
    expect(phone.find("dialog")).to_have_count(0)
    phone.place_stone("d4")
    phone.press("Menu")
    phone.press("Close")
    phone.page.reload()
    phone.awaits_turn()
    phone.page.go_back()
    phone.page.wait_for_url(f"{site.home}/")


def test_back_closes_one_of_two_dialogs_at_a_time(device, site):
    host, _, code = two_friends(site)
    phone = device(f"{site.home}/r/{code}", token=host.token)
    for button in ("Menu", "People and seats", "Remove Joon"):
        phone.press(button)
    for left in (1, 0):
        expect(phone.find("dialog")).to_have_count(left + 1)
        phone.page.evaluate("history.back()")
        expect(phone.find("dialog")).to_have_count(left)
    assert phone.code == code


def test_a_wrong_code_is_corrected_in_place(device, site):
    code = site.guest().room(seats=["me", "open"])
    phone = type_code(device(site.home), "1234")
    phone.sees("A code has eight digits.")
    type_code(phone, "0000 0000").sees("There is no room or group with that code.")
    assert phone.page.url == f"{site.home}/"
    phone.page.goto(f"{site.home}/r/00000000")
    expect(phone.page.get_by_label("Code or link")).to_have_value("0000 0000")
    type_code(phone, code).button("Join the game").wait_for()
    assert phone.code == code


def test_a_refusal_at_the_screens_edge_comes_into_view(device, site):
    phone = device(site.home, expected="422")
    for address, field, button in (
        ("/", "Code or link", "Join"),
        ("/games", "Record", "Import"),
    ):
        phone.page.goto(site.home + address)
        phone.page.get_by_label(field).fill("1234")
        phone.page.set_viewport_size({"width": 360, "height": 240})
        phone.page.get_by_label(field).evaluate("field => field.scrollIntoView(false)")
        phone.button(button).dispatch_event("click")
        expect(phone.find(".prose_refused")).to_be_in_viewport(ratio=1)


def test_a_locked_out_guest_can_try_again(device, site):
    host = site.guest()
    code = host.room(seats=["me", "open"])
    host.do(code, "configure", locked=True)
    phone = device(f"{site.home}/r/{code}")
    phone.sees("The host has locked this room.")
    host.do(code, "configure", locked=False)
    phone.press("Try again")
    expect(phone.button("Join the game")).to_be_visible()


@pytest.mark.parametrize("late", ["**/api/rooms", "**/commands"])
def test_a_game_whose_start_is_answered_late_is_called_off_by_going_back(device, site, late):
    guest = site.guest()
    phone, held = device(site.home, token=guest.token), []
    phone.follow("Play: Hex")
    phone.page.route(late, lambda route: held.append(route), times=1)
    phone.press("Start")
    eventually(lambda: phone.page.title() and held)
    phone.page.go_back()
    phone.sees("Join a friend")
    with phone.page.expect_response(lambda got: "dismiss" in (got.request.post_data or "")):
        held[0].continue_()
    assert "/r/" not in phone.page.url
    assert accepted(guest.request("GET", "/api/rooms")) == []


def test_a_start_that_was_left_does_not_open_in_place_of_the_next_one(device, site):
    guest = site.guest()
    phone, held = device(site.home, token=guest.token), []
    phone.page.route(
        "**/api/rooms",
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )
    phone.follow("Play: Hex")
    phone.press("Start")
    eventually(lambda: phone.page.title() and held)
    phone.page.go_back()
    phone.follow("Play: Hex")
    phone.press("Start")
    eventually(lambda: phone.page.title() and len(held) == 2)
    with phone.page.expect_response("**/commands"):
        held[0].continue_()
    held[1].continue_()
    assert phone.awaits_turn()
    assert phone.code == held[1].request.response().json()["code"]


def test_a_late_import_leaves_me_where_i_have_gone(device, site):
    guest = site.guest()
    phone, held = device(f"{site.home}/games", token=guest.token), []
    phone.page.route(lambda url: "key=" in url, lambda route: held.append(route))
    phone.page.get_by_label("Record", exact=True).fill("(;FF[4]GM[11]SZ[7];B[d4])")
    phone.press("Import")
    eventually(lambda: phone.page.title() and held)
    phone.follow("Home")
    with phone.page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0].continue_()
    phone.settle()
    assert "/g/" not in phone.page.url
    assert len(guest.games()) == 1


@pytest.mark.parametrize("path", ["/g/{}/retry/0", "/learn/hex/bridge?review={}&move=1"])
def test_a_screen_that_is_still_loading_leads_back_to_its_review(device, site, path):
    guest = site.guest()
    game = accepted(guest.upload("a1"))["id"]
    phone = device("about:blank", token=guest.token, expected=NO_NETWORK)
    phone.page.route("**/api/**", lambda route: None)
    phone.page.goto(site.home + path.format(game))
    phone.sees("Connecting")
    phone.follow("Review")
    assert phone.page.url.endswith(f"/g/{game}?move=1")
