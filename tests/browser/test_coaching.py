import pytest
from playwright.sync_api import expect

from hexhall import read_record
from tests.browser.device import TABLET
from tests.live import accepted


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_a_hint_becomes_the_preview_and_says_why(device, site, game):
    phone = device(f"{site.home}/new/{game}")
    phone.press("Start")
    before = phone.turn_id
    phone.press("Hint")
    phone.sees("a proved win" if game == "hex" else "opens")
    phone.press("Place")
    phone.moved_on_from(before)


def test_a_played_game_is_reviewed_and_played_on(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "bot:easy", "bot:normal"])
    guest.move(code, "j10")
    guest.do(code, "resign")
    phone = device(f"{site.home}/r/{code}", TABLET, token=guest.token)
    phone.follow("Review")
    phone.press("To the start")
    expect(phone.find("[data-piece]")).to_have_count(0)
    phone.sees("Mina plays here next. j10")
    expect(phone.find(".course_course")).to_have_count(3)
    expect(phone.find("[data-viewport] [data-territory]")).to_have_count(3)
    phone.press("Move 1")
    played, better = phone.find("figure svg[viewBox]").all()
    assert played.get_attribute("viewBox") == better.get_attribute("viewBox")
    placed = phone.page.get_by_role("row", name="Ruby: Cells placed")
    expect(placed.get_by_role("cell")).to_have_text(["1", "5"])
    expect(phone.find("[data-mistake]")).to_contain_text("Ruby")
    expect(phone.find(".Findings_tallies li")).to_contain_text(["Result", "Mina", "bot"])
    expect(phone.find(".Findings_tallies li")).to_have_count(3)
    width = better.bounding_box()["width"]
    phone.press("Better: show this picture alone")
    expect(played).to_be_hidden()
    assert better.bounding_box()["width"] > 1.5 * width
    phone.press("Better: show this picture alone")
    expect(played).to_be_visible()
    phone.press("Play on")
    assert phone.awaits_turn()
    view = guest.view(phone.page.url.rpartition("/")[2])
    assert [seat["kind"] for seat in view["seats"]] == ["person", "bot", "bot"]
    assert (len(view["moves"]), view["moves"][0].count(",")) == (3, 4)
    phone.place_piece()
    phone.follow("Home")
    phone.follow("My games")
    expect(phone.find(".lists_links li")).to_have_count(1)


def test_an_imported_game_names_the_move_that_threw_it_away(device, site, tmp_path):
    phone = device(f"{site.home}/games", expected="status of 422")
    phone.page.get_by_label("Record", exact=True).fill("d4 c3 d4")
    phone.press("Import")
    phone.sees("Move 3: That place is taken.")
    phone.sees("Move 3: That place is taken.")
    path = tmp_path / "game.hsgf"
    path.write_text("(;FF[4]SZ[7]PB[<b>Ann]PW[Bo];W[dd];B[dc];W[aa];B[de];W[ag];B[ce])", "utf-16")
    phone.find("input[type=file]").set_input_files(path)
    phone.press("Move 3")
    phone.sees("<b>Ann could have forced a win, but threw it away with a1")
    phone.press("Previous move")
    ply = 2
    expect(phone.find("[data-sign]")).to_have_count(49 - ply, timeout=90_000)
    assert phone.find("[data-sign=winning]").count() >= 1
    phone.press("Share and export")
    with phone.page.expect_download() as saved:
        phone.follow("Download")
    assert read_record(saved.value.path().read_bytes()).moves[:3] == ("d4", "d3", "a1")
    expect(phone.page.get_by_label("Record", exact=True)).to_have_value(
        saved.value.path().read_text()
    )
    device(phone.page.url).sees(f"Move {ply} of 6")


def test_my_own_mistakes_are_tried_again_one_after_another(device, site):
    guest = site.guest()
    code = guest.game("hex", options={"size": 4})
    # Each of these throws the win away.
    for move in ("a1", "a2"):
        guest.move(code, move)
    guest.do(code, "resign")
    phone = device(
        f"{site.home}/g/{guest.view(code)['game_id']}", token=guest.token, expected="429"
    )
    phone.press("Move 1")
    phone.follow("Try again")
    for move, verdict in (("a1", "the move that you played"), ("b1", "That loses too")):
        phone.place_stone(move)
        phone.sees(verdict)
        phone.press("Try again")
        phone.find(".frame_table[data-my-turn=true]").wait_for()
    phone.place_stone("b3")
    phone.sees("That wins")
    phone.follow("Next mistake")
    phone.page.reload()
    phone.sees("You are Orange")
    phone.place_stone("a2")
    phone.press("Show me")
    phone.press("Place")
    phone.sees("That wins")
    phone.find(".Button_actions [data-primary]").tap()
    phone.sees("Move 2 of 2")
    stranger = device(phone.page.url, expected="429")
    expect(stranger.find(".Findings_moments button")).to_have_count(2)
    expect(stranger.page.get_by_text("Try again")).to_have_count(0)


@pytest.mark.parametrize("me", [1, 2])
def test_playing_on_keeps_my_side_and_the_move_that_i_found(device, site, me):
    guest = site.guest()
    seats = ["me", "bot:beginner"] if me == 1 else ["bot:beginner", "me"]
    opening = [] if me == 1 else ["a1"]
    code = guest.game("hex", seats, options={"size": 4}, moves=opening)
    guest.move(code, "b1")
    guest.wait_for(code, lambda view: len(view["moves"]) == me + 1)
    game = guest.do(code, "resign")["game_id"]

    def played_on(label):
        phone.press(label)
        phone.page.wait_for_url("**/r/*")
        assert phone.awaits_turn()
        view = guest.view(phone.page.url.rpartition("/")[2])
        assert [seat["kind"] == "person" for seat in view["seats"]] == [me == 1, me == 2]
        return view["moves"]

    phone = device(f"{site.home}/g/{game}/retry/{me - 1}", token=guest.token, expected="429")
    phone.place_stone("b3")
    phone.sees("That wins")
    assert played_on("Play on from here")[:me] == [*opening, "b3"]
    phone.page.goto(f"{site.home}/g/{game}?move={me}")
    better = phone.find("[data-better]").get_attribute("data-better")
    assert played_on("Play on")[:me] == [*opening, better]
    # Here the bot is to move, or was the last to.
    phone.page.goto(f"{site.home}/g/{game}?move=0")
    played_on("Play on from here")


def test_a_move_that_is_tried_again_is_praised_only_if_it_is_sound(device, site):
    guest, judgement = site.guest(), {"had": 1, "kept": 0.9, "proved": False}
    game = accepted(guest.upload("a1"))["id"]
    phone = device(f"{site.home}/g/{game}/retry/0", token=guest.token)
    answer = {"standings": [1, 0], "proved": True, "best": "c3", "judgement": judgement}
    phone.page.route("**/api/evaluations", lambda route: route.fulfill(json=answer))
    for judgement["is_sound"], state in ((False, "failed"), (True, "done")):
        phone.place_stone("b2")
        expect(phone.find("[data-outcome]")).to_have_attribute("data-outcome", state)
        if state == "failed":
            phone.press("Try again")
            phone.find(".frame_table[data-my-turn=true]").wait_for()
