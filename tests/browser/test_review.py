"""Review tells the truth."""

import json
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


def with_evaluations(device, site, text, evaluation_at, query=""):
    """A review whose evaluations are given, so that what the page makes of them can be told."""
    guest = site.guest()
    phone = device("about:blank", token=guest.token)

    def answer(route):
        given = evaluation_at(route.request.post_data_json["ply"])
        if given is not None:
            route.fulfill(json={"standings": [0.5, 0.5], "proved": False, "rounds_left": 0} | given)
        else:
            phone.held.append(route)

    phone.held = []
    phone.page.route("**/api/evaluations", answer)
    phone.page.goto(f"{site.home}/g/{imported(guest, text)}{query}")
    return phone


def slip(weight, kind="outside", had=0.37, kept=0.13, better="k11"):
    mistake = {"kind": kind, "lesson": "bridge", "better": better, "weight": weight}
    mistake |= {"terms": {}, "drawing": {}, "sides": []}
    judgement = {"had": had, "kept": kept, "proved": False, "is_sound": False, "mistake": mistake}
    return {"judgement": judgement}


def test_the_lead_is_over_the_nearest_rival(device, site):
    guest, record = site.guest(), random_record(Prism(4), LAST_MOVE_IS_FORCED)
    best, second, *_ = sorted(record.position.cells_left)
    game = imported(guest, to_json(record))
    phone = device(
        f"{site.home}/g/{game}?move={len(record.moves) - 1}", token=guest.token, expected="429"
    )
    phone.sees(f"a win by {second - best} cells")


def test_a_review_opens_at_the_weightiest_of_three_moments_and_shows_the_rest_in_passing(
    device, site
):
    slips = {0: slip(0.2), 2: slip(0.16), 5: slip(0.3), 8: slip(0.4)}
    phone = with_evaluations(
        device, site, "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 a2", lambda ply: slips.get(ply, {})
    )
    phone.sees("Move 9 of 12")
    expect(phone.find(".Findings_moments button")).to_have_text(
        ["! Move 1", "! Move 6", "! Move 9"]
    )
    phone.sees("Player 1's chance fell from 37% to 13% with i1. Better was k11.")
    expect(phone.find("[data-panel] [data-primary]")).to_have_text("Try again")
    expect(phone.find("[data-panel] [data-primary]")).to_be_in_viewport(ratio=1)
    expect(phone.find(".Badge_badge")).to_have_count(0)
    phone.page.keyboard.press("Home")
    named = []
    for ply in range(12):
        phone.sees(f"Move {ply} of 12")
        named += [ply] * phone.find("[data-better=k11]").count()
        phone.press("Next move")
    assert named == [1, 3, 6, 9]
    phone.press("Move 6")
    phone.page.get_by_role("link", name="Lesson:").tap()
    phone.page.wait_for_url("**/learn/hex/bridge?*")
    phone.page.reload()
    phone.follow("Review")
    phone.sees("Move 6 of 12")


def test_the_swap_is_put_into_words(device, site):
    guest = site.guest()
    for moves, said in (
        (["a1", "swap-pieces"], "threw it away by swapping"),
        (["c3", "a1"], "Swapping was better."),
    ):
        record = {"game": "hex", "options": {"size": 5, "swap": True}, "moves": moves}
        phone = device(
            f"{site.home}/g/{imported(guest, json.dumps(record))}?move=2", expected="429"
        )
        phone.sees(said)
        assert "swap-" not in phone.find("main").inner_text()
        if moves[1] == "swap-pieces":
            phone.sees("Player 2 swapped, and took over the first stone")
    phone.press("Previous move")
    phone.sees("Only this wins:")
    expect(phone.find("[data-sign]")).to_have_count(0)


def test_the_marks_say_whose_choices_they_are(device, site):
    text = '{"game": "hex", "names": ["Mina", "Joon"], "moves": ["a1", "b2"]}'
    phone = with_evaluations(
        device,
        site,
        text,
        lambda ply: {"winning": ["d4"], "line": [{"move": "d4", "colour": 1 + ply % 2}]},
    )
    phone.sees("Mina's choices now: ✓ wins")
    phone.press("Previous move")
    phone.sees("Joon's choices now: ✓ wins")


def test_a_reason_calls_a_person_by_name_whichever_of_their_colours_it_is_about(device, site):
    record = replace(Record.new("prism", {"players": 2}), names=("Mina", "Joon"))
    reasons = [{"kind": "covers_anchors", "count": n, "colour": n} for n in (2, 4)]
    analysis = {"standings": [0, 0], "best": "f12", "reasons": reasons}
    phone = with_evaluations(device, site, to_json(record), lambda _: analysis)
    expect(phone.find(".Findings_better")).to_have_text("Best: covers 6 of Joon's glowing cells")


def test_nothing_is_said_of_the_whole_game_until_each_move_is_judged(device, site):
    phone = with_evaluations(device, site, "k1 a1 b2", lambda ply: None if ply == 1 else {})
    phone.sees("Finding what mattered: 2 of 3 moves")
    expect(phone.page.get_by_text("No clear mistake")).to_have_count(0)
    phone.held[0].fulfill(json={"standings": [0.5, 0.5], "proved": False})
    phone.sees("No clear mistake")
    expect(phone.find("progress")).to_have_count(0)


def test_my_own_mistakes_are_the_moments_and_a_resignation_is_told(device, site):
    guest = site.guest()
    code = guest.game("prism", ["bot:easy", "me", "bot:easy"], names=["", ""], turn_seconds=None)
    for ply in (1, 4):
        view = guest.wait_for(code, lambda view, ply=ply: len(view["moves"]) == ply)
        if ply == 1:
            guest.move(code, view["board"]["hands"][1]["start"])
    guest.do(code, "resign")
    game = guest.wait_for(code, lambda view: view["game_id"])["game_id"]
    phone = device(f"{site.home}/g/{game}", token=guest.token, expected="429")
    expect(phone.find(".Findings_moments button")).to_have_text(["! Move 2"], timeout=60_000)
    phone.sees("You lost about")
    for _ in range(2):
        phone.press("Next move")
    phone.sees("You resigned")
    phone.sees("You keep your side, against the Easy bot")
    expect(device(phone.page.url).find(".Review_legend bdi").nth(1)).to_have_text("Player 2")


def test_the_move_is_in_the_link_and_playing_on_from_the_first_offers_the_swap(device, site):
    guest = site.guest()
    game = imported(
        guest, '{"game": "hex", "options": {"swap": true}, "moves": ["b3", "d4", "c5"]}'
    )
    phone = device(f"{site.home}/g/{game}?move=3", token=guest.token, expected="429")
    phone.press("Share and export")
    phone.press("Close")
    for _ in range(2):
        phone.press("Previous move")
    phone.page.reload()
    phone.sees("Move 1 of 3")
    phone.press("Share and export")
    expect(phone.page.get_by_label("Link to this review")).to_have_value(phone.page.url)
    phone.page.go_back()
    phone.sees("You take Player 2's side, against the Hard bot")
    x, y = phone.middle(".Graph_graph")
    phone.drag(((x + 120, y), (x + 120, y - 100)))
    phone.sees("Move 1 of 3")
    phone.press("Play on from here")
    phone.press("Swap")
    expect(phone.find("[data-stone=c2]")).to_be_visible()
    phone.page.go_back()
    phone.sees("Join a friend")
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
