"""The engine's one route, its cache and its guard."""

import json
import os
import signal
from itertools import islice

import pytest

from hexhall import Hex, Prism, write_record
from tests.live import HEXHALL, accepted, children, eventually, is_gone, refusal, two_friends
from tests.plays import label, random_record


def evaluations(guest, record, **fields):
    """Each round's answer, for as long as the caller wants more."""
    while True:
        answer = guest.request("POST", "/api/evaluations", {"record": record, **fields})
        if answer.status_code != 429:
            yield (found := accepted(answer))
            if not found["rounds_left"]:
                return


def patiently(guest, method, path, body=None):
    while (answer := guest.request(method, path, body)).status_code == 429:
        pass
    return answer


def review_of(guest, game, plies):
    paths = (f"/api/games/{game}/analysis/{ply}" for ply in plies)
    return [accepted(patiently(guest, "GET", path)) for path in paths]


def test_proofs_are_the_solvers_and_estimates_deepen(sqlite_server):
    guest = sqlite_server.guest()
    *_, last = evaluations(guest, {"game": "hex", "options": {"size": 4}, "moves": []})
    assert (last["proved"], sorted(last["winning"])) == (True, ["a4", "b3", "c2", "d1"])
    assert [(one["value"], one["proved"]) for one in last["candidates"]] == [(1, True)] * 4
    position = Hex(4)
    for step in last["line"]:
        assert step["colour"] == position.colour
        position = position.play(step["move"])
    assert position.winners in [(), (1,)]

    swappable = {"game": "hex", "options": {"size": 4, "swap": True}, "moves": ["b3"]}
    *_, last = evaluations(guest, swappable)
    assert last["candidates"][0] == {"move": "swap-pieces", "value": 1, "proved": True}

    for record in ({"game": "hex", "options": {"size": 13}}, {"game": "prism"}):
        rounds = evaluations(guest, record | {"moves": []})
        first, _, third = next(rounds), next(rounds), next(rounds)
        assert third["playouts"] > first["playouts"]
        assert not any(one["proved"] for one in (third, *third["candidates"]))
        assert third["line"][0]["move"] == third["candidates"][0]["move"]


def test_a_prism_hex_ending_for_two_is_proved(sqlite_server):
    record = random_record(Prism(2), 1)
    ending = record.rewind(len(record.moves) - 2)
    (found,) = evaluations(sqlite_server.guest(), json.loads(write_record(ending)))
    left = ending.replay(step["move"] for step in found["line"]).position.cells_left
    assert (found["proved"], found["standings"][0]) == (True, left[1] - left[0])


def test_the_engine_is_silent_on_my_game_against_a_person_until_it_ends(server):
    host, friend, code = two_friends(server, options={"size": 3}, clock={"days": 1})
    for mover, move in ((host, "a1"), (friend, "a2"), (host, "c3")):
        mover.move(code, move)
    game = {"game": "hex", "options": {"size": 3, "swap": True}}
    for moves in (["a1", "a2", "c3"], ["c3", "a2", "a1", "b2"]):
        answer = friend.request("POST", "/api/evaluations", {"record": game | {"moves": moves}})
        assert refusal(answer) == (403, "still_playing_it")
    assert next(evaluations(friend, game | {"moves": ["b2", "a1"]}))["proved"]
    host.do(code, "resign")
    assert next(evaluations(friend, game | {"moves": ["a1", "a2", "c3"]}))["proved"]


@pytest.mark.parametrize("record", [{"game": "hex", "options": {"size": 13}}, {"game": "prism"}])
def test_deepening_goes_on_in_a_worker_that_has_not_seen_the_position(serve, record):
    server = serve(bot_workers=1, command=HEXHALL)
    guest = server.guest()
    rounds = evaluations(guest, record | {"moves": []})
    *_, deep = islice(rounds, 12)
    workers = children(server)
    assert workers
    for worker in workers:
        os.kill(worker, signal.SIGKILL)
    eventually(lambda: all(map(is_gone, workers)))
    # A round that is handed to the dying worker fails, and loses nothing.
    question = {"record": record | {"moves": []}}
    eventually(lambda: guest.request("POST", "/api/evaluations", question).is_success)
    (found,) = islice(rounds, 1)
    assert found["playouts"] > deep["playouts"]


@pytest.mark.parametrize("start", [Hex(9, swap=True), Prism(3)], ids=label)
def test_a_review_says_the_same_on_another_server_and_after_deepening(serve, start):
    record = random_record(start, 3).rewind(12)
    text, reviews = write_record(record), []
    for plies in (range(13), range(12, -1, -1)):
        guest = serve(bot_workers=2).guest()
        if reviews:
            list(islice(evaluations(guest, json.loads(text), ply=5), 3))
        reviews.append(review_of(guest, accepted(guest.upload(text))["id"], plies))
    assert reviews[0] == reviews[1][::-1]
    assert any(one["cost"] for one in reviews[0])
    (by_record,) = islice(evaluations(guest, json.loads(text), ply=5, deepen=False), 1)
    assert by_record == reviews[0][5]
    assert [one["after"]["standings"] for one in reviews[0][:-1]] == [
        one["standings"] for one in reviews[0][1:]
    ]


def test_a_review_has_rounds_left_only_where_each_cell_can_be_proved(sqlite_server):
    guest = sqlite_server.guest()
    small, large = (accepted(guest.upload(f"{size} b1 a1"))["id"] for size in ("4x4", "11x11"))
    (found,) = review_of(guest, large, ["1?cells=true"])
    assert (found["rounds_left"], [found]) == (0, review_of(guest, large, [1]))
    (found,) = review_of(guest, small, [0])
    assert found["rounds_left"]
    while found["rounds_left"]:
        (found,) = review_of(guest, small, ["0?cells=true"])
    assert (len(found["winning"]), len(found["losing"]), found["cost"]) == (4, 12, 1)


def test_a_question_about_a_ply_or_a_hint_that_cannot_be_is_refused(sqlite_server):
    guest, record = sqlite_server.guest(), {"game": "hex", "moves": ["d4", "pass", "c3"]}

    def asked(**fields):
        return patiently(guest, "POST", "/api/evaluations", {"record": record, **fields})

    assert refusal(asked(ply=4)) == refusal(asked(ply=-1)) == (404, "no_such_ply")
    assert refusal(asked(ply=1, hint="d4"))[1] == "occupied"
    assert accepted(asked(ply=1, deepen=False))["judgement"] is None


def test_a_copy_of_my_running_game_gets_no_review_no_retry_and_no_hint(server):
    host, friend, code = two_friends(server, options={"size": 5}, clock={"days": 1})
    moves = ["a1", "a2", "c3", "b2"]
    for mover, move in zip((host, friend) * 2, moves, strict=True):
        mover.move(code, move)

    def imported(played, guest=host):
        record = {"game": "hex", "options": {"size": 5}, "moves": played}
        return f"/api/games/{accepted(guest.upload(json.dumps(record)))['id']}"

    copy, barred = imported(moves), (403, "still_playing_it")
    # One copy is a move behind, and one is a move ahead.
    for game in (copy, imported(moves[:3]), imported([*moves, "d2"])):
        for ply in (0, 3):
            assert refusal(host.request("GET", f"{game}/analysis/{ply}")) == barred
    assert refusal(host.request("POST", f"{copy}/retry/4", {"move": "d2"})) == barred
    against_bot = host.game(options={"size": 5}, seats=["me", "bot:easy"], moves=moves)
    assert refusal(host.request("POST", f"/api/rooms/{against_bot}/hint")) == barred
    assert not host.view(against_bot)["hinted"]

    accepted(patiently(server.guest(), "GET", f"{copy}/analysis/4"))
    accepted(patiently(host, "GET", f"{imported(['a1', 'a2', 'b3', 'c3'])}/analysis/3"))
    host.do(code, "resign")
    accepted(patiently(host, "GET", f"{copy}/analysis/4"))
    accepted(host.request("POST", f"/api/rooms/{against_bot}/hint"))


def test_a_game_that_has_no_move_yet_bars_no_review(server):
    host, _, _ = two_friends(server, clock={"days": 1})
    assert review_of(host, accepted(host.upload('{"game": "hex", "moves": ["d4"]}'))["id"], [0, 1])
