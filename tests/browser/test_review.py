"""Review tells the truth."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from hexhall import Prism, Record
from hexhall.records import to_json
from tests.browser.test_online import NO_NETWORK
from tests.live import HEXHALL, accepted
from tests.plays import random_record

#: The seed of a random game for four.
LAST_MOVE_IS_FORCED = 2


def imported(guest, text):
    headers = {"Authorization": f"Bearer {guest.token}"}
    return accepted(guest.server.http.post("/api/games", content=text, headers=headers))["id"]


def with_analyses(device, site, text, analysis_at):
    """A review whose analyses are given, so that what the page makes of them can be told."""
    guest = site.guest()
    phone = device("about:blank", token=guest.token)

    def answer(route):
        ply = int(re.search(r"analysis/(\d+)", route.request.url)[1])
        route.fulfill(json={"proved": False, "best": "k11", "rounds_left": 0} | analysis_at(ply))

    phone.page.route("**/analysis/*", answer)
    phone.page.goto(f"{site.home}/g/{imported(guest, text)}")
    return phone


def test_the_lead_is_over_the_nearest_rival(device, site):
    guest, record = site.guest(), random_record(Prism(4), LAST_MOVE_IS_FORCED)
    best, second, *_ = sorted(record.position.cells_left)
    game = imported(guest, to_json(record))
    phone = device(f"{site.home}/g/{game}?move={len(record.moves) - 1}", token=guest.token)
    phone.sees(f"about {second - best} cells ahead")


def test_a_better_move_is_named_only_beyond_the_noise(device, site):
    # Black's chance after each move. Only the first and the ninth lose more than noise could.
    chances = [0.8] + [0.5] * 6 + [0.6, 0.7, 0.3, 0.35, 0.25, 0.25]
    moves = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 a2"
    phone = with_analyses(
        device, site, moves, lambda ply: {"standings": [chances[ply], 1 - chances[ply]]}
    )
    phone.sees("Turning points")
    expect(phone.find(".Findings_point strong")).to_have_text(["1", "9"])
    phone.press("To the start")
    named = []
    for ply in range(12):
        phone.sees(f"Move {ply} of 12")
        named += [ply] * phone.find(".Review_better").count()
        phone.press("Next move")
    assert named == [0, 1, 8, 9]
    phone.find(".Findings_point").last.tap()
    phone.sees("Move 9 of 12")
    expect(phone.find(".Review_key:not(.Review_better)")).to_contain_text("lost about 40% with i1")


def test_the_marks_say_whose_choices_they_are(device, site):
    text = '{"game": "hex", "names": ["Mina", "Joon"], "moves": ["a1", "b2"]}'
    phone = with_analyses(
        device, site, text, lambda _: {"standings": [0.5, 0.5], "winning": ["d4"]}
    )
    phone.sees("Mina's choices now: ✓ wins")
    phone.press("Previous move")
    phone.sees("Joon's choices now: ✓ wins")


def test_a_reason_calls_a_person_by_name_whichever_of_their_colours_it_is_about(device, site):
    record = replace(Record.new("prism", {"players": 2}), names=("Mina", "Joon"))
    reasons = [{"kind": "covers_anchors", "count": n, "colour": n} for n in (2, 4)]
    analysis = {"standings": [0, 0], "best": "f12", "reasons": reasons}
    phone = with_analyses(device, site, to_json(record), lambda _: analysis)
    expect(phone.find(".Review_better")).to_have_text("Best: covers 6 of Joon's glowing cells")


def test_the_list_says_so_while_it_may_change(device, site):
    rounds = {"left": 5}
    phone = with_analyses(
        device, site, "k1", lambda ply: {"standings": [0.5, 0.5], "rounds_left": rounds["left"]}
    )
    phone.sees("Still analysing 2 positions")
    expect(phone.page.get_by_text("No clear mistake")).to_have_count(0)
    rounds["left"] = 0
    phone.sees("No clear mistake")
    expect(phone.find("progress")).to_have_count(0)


def test_peoples_turning_points_come_first_and_a_resignation_is_one(device, site):
    guest = site.guest()
    code = guest.game("prism", ["bot:easy", "me", "bot:easy"], names=["", ""], turn_seconds=None)
    for ply in (1, 4):
        view = guest.wait_for(code, lambda view, ply=ply: len(view["moves"]) == ply)
        if ply == 1:
            guest.move(code, view["board"]["hands"][1]["start"])
    guest.do(code, "resign")
    game = guest.wait_for(code, lambda view: view["game_id"])["game_id"]
    phone = device(f"{site.home}/g/{game}", token=guest.token)
    expect(phone.page.get_by_role("heading", name="Turning points")).to_be_visible(timeout=120_000)
    first, second, *rest = phone.find(".Findings_point").all_inner_texts()
    assert re.match(r"2\s+You lost about", first)
    assert re.match(r"4\s+You resigned", second)
    assert all(re.search("Bot|Your stand-in", text) for text in rest)
    phone.find(".Findings_point").nth(1).tap()
    phone.sees("against the Easy bot")
    expect(
        phone.find(".Review_findings [role=status]").get_by_text("You resigned")
    ).to_be_in_viewport()
    expect(device(phone.page.url).find(".Review_legend bdi").nth(1)).to_have_text("Player 2")


def test_the_move_is_in_the_link_and_playing_on_from_the_first_offers_the_swap(device, site):
    guest = site.guest()
    game = imported(
        guest, '{"game": "hex", "options": {"swap": true}, "moves": ["b3", "d4", "c5"]}'
    )
    phone = device(f"{site.home}/g/{game}", token=guest.token)
    phone.press("Share and export")
    phone.press("Close")
    for _ in range(2):
        phone.press("Previous move")
    phone.page.reload()
    phone.sees("Move 1 of 3")
    phone.press("Share and export")
    expect(phone.page.get_by_label("Link to this review")).to_have_value(phone.page.url)
    phone.page.go_back()
    phone.sees("you make Player 2's moves, against the Hard bot")
    x, y = phone.middle(".Graph_graph")
    phone.drag(((x + 120, y), (x + 120, y - 100)))
    phone.sees("Move 1 of 3")
    phone.press("Play on from here")
    phone.press("Swap")
    expect(phone.find("[data-stone=c2]")).to_be_visible()
    phone.page.go_back()
    phone.sees("Move 1 of 3")


def test_waiting_says_that_the_bots_are_being_prepared_or_the_server_is_gone(
    device, serve, tmp_path
):
    server = serve(cache=tmp_path / "empty", command=HEXHALL)
    guest = server.guest()
    code = guest.game(seats=["me", "bot:master"])
    phone = device(f"{server.url}/r/{code}", token=guest.token, expected=f"{NO_NETWORK}|429")
    phone.sees("The strong bots are being prepared.")
    guest.do(code, "resign")
    phone.follow("Review")
    phone.sees("The bots are being prepared")
    server.kill()
    phone.sees("There is no connection")
