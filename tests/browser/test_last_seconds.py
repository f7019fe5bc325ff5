"""What the turn timer does with a preview, and what the page says of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.seated import online_game, open_table, says

QUICK = {"options": {"quick": True}, "turn_seconds": 90}


def near_the_end(time, phone):
    """Leaves about eight of the ninety seconds. Coming back into sight brings a new view."""
    time.skip(phone.guest(phone.server).view(phone.code)["seconds_left"] - 8)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.fixture
def table(device, serve, time):
    server = serve(time=time)

    def sit_down(guest, code):
        phone = open_table(device, server, guest, code)
        phone.server = server
        return phone

    sit_down.server = server
    return sit_down


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_in_hex_and_the_full_game_a_preview_must_be_confirmed(table, time, game):
    guest = table.server.guest()
    code = guest.game(game, turn_seconds=90)
    phone = table(guest, code)
    phone.tap("d4") if game == "hex" else phone.press("Find the next fit")
    expect(says(phone)).to_contain_text("again")
    near_the_end(time, phone)
    expect(says(phone)).to_contain_text("Press Place now, or the timer makes a random move!")
    time.skip(9)
    expect(says(phone)).to_contain_text("a random move was made")


def test_in_quick_the_timer_places_a_preview_made_before_my_turn_and_kept_over_a_reload(
    table, time
):
    (mina, joon), code = online_game(table.server, **QUICK)
    phone = table(joon, code)
    phone.press("Find the next fit")
    move = phone.preview
    mina.move(code, phone.position(table.server).legal_moves()[0])
    joon.wait_for(code, lambda view: view["preview"] == move)
    phone.page.reload()
    expect(phone.find("[data-preview]")).to_have_attribute("data-preview", move)
    near_the_end(time, phone)
    expect(says(phone)).to_contain_text("When time runs out, this piece is placed.")
    time.skip(9)
    phone.find(f"[data-piece='{move}']").wait_for()
    expect(says(phone)).to_contain_text("time ran out and your preview was placed.")


def test_on_one_screen_the_room_hears_where_a_preview_rests_and_when_it_is_lifted(table, time):
    guest = table.server.guest()
    code = guest.game("prism", **QUICK)
    phone, told = table(guest, code), []
    phone.page.on("request", lambda sent: '"preview"' in (sent.post_data or "") and told.append(1))
    phone.press("Find the next fit")
    first = phone.preview
    guest.wait_for(code, lambda view: view["preview"] == first)
    (*_, last) = phone.page.evaluate(
        """async () => {
            const seen = [];
            for (let presses = 0; presses < 5; presses++) {
                dispatchEvent(new KeyboardEvent("keydown", { code: "KeyN" }));
                await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
                seen.push(document.querySelector("[data-preview]").dataset.preview);
            }
            return seen;
        }"""
    )
    guest.wait_for(code, lambda view: view["preview"] == last)
    phone.page.keyboard.press("Escape")
    guest.wait_for(code, lambda view: view["preview"] is None)
    assert len(told) <= 4
    time.skip(91)
    expect(says(phone)).to_contain_text("a random move was made")


def test_a_preview_whose_command_is_lost_is_told_again(device, site):
    guest = site.guest()
    code = guest.game("prism", **QUICK)
    phone = open_table(device, site, guest, code, expected="ERR_")
    phone.page.route("**/commands", lambda route: route.abort(), times=1)
    phone.press("Find the next fit")
    move = phone.preview
    with phone.page.expect_response("**/commands"):
        pass
    assert guest.view(code)["preview"] == move


@pytest.mark.timeout(240)
def test_with_no_server_the_timer_places_the_preview_too(device, static_site):
    phone = device(f"{static_site.home}#/new/prism")
    phone.page.get_by_role("radio", name="Quick").tap()
    phone.choose("People here")
    phone.press("Start")
    phone.find("[role=timer]").wait_for(timeout=120_000)
    phone.press("Find the next fit")
    move = phone.preview
    expect(says(phone)).to_contain_text("When time runs out, this piece is placed.")
    phone.find(f"[data-piece='{move}']").wait_for()
    expect(says(phone)).to_contain_text("preview was placed.")


def test_no_preview_follows_a_move_that_is_on_its_way(device, site):
    guest = site.guest()
    phone, held = open_table(device, site, guest, guest.game("prism", **QUICK), clock=True), []
    phone.page.route("**/commands", lambda route: held.append(route))
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    phone.page.keyboard.press("n")
    phone.page.clock.run_for(150)
    phone.page.keyboard.press("p")
    phone.page.clock.run_for(900)
    phone.sees("One moment…")
    assert [route.request.post_data_json["type"] for route in held] == ["move"]
