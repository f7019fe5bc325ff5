"""What the page's second worker runs, here on the native kernels."""

import itertools
import json
import time

import pytest

from hexhall.bots import Level
from hexhall.learn.registry import puzzle_at
from hexhall.local import calls, thinking
from hexhall.local.searches import DeviceSearches
from tests.live import accepted
from tests.local.test_rooms import ask
from tests.server.test_evaluations import patiently

AT = {"now": 9, "awake_since": 0}
RECORD = {"game": "hex", "options": {"size": 9}, "moves": ["e5", "a1", "d7", "b1"]}


@pytest.fixture(autouse=True)
def nothing_known(monkeypatch):
    monkeypatch.setattr(thinking, "_SEARCHES", DeviceSearches())


def think(name, is_stopped=lambda: False, /, **arguments):
    return json.loads(thinking.think(name, json.dumps(arguments), is_stopped))


def started(**plan):
    state = ask("create", plan=plan, name="", now=0)["answer"]["state"]
    return ask("obey", state=state, command={"type": "start"}, now=0, awake_since=0)["answer"]


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_a_strong_bot_waits_for_its_own_move_and_no_other_turns(game):
    room = started(game=game, seats=["bot:hard", "me"])
    state, turn_id = room["state"], room["view"]["turn_id"]
    assert room["awaits_move"] is room["has_strong_bots"] is True
    assert ask("bots_move", state=state, now=0)["refusal"]["error"] == "needs_engines"
    move = think("bots_move", state=state, now=0)["answer"]
    for given in ({}, {"move": move, "turn_id": turn_id - 1}):
        assert ask("attend", state=state, **AT, **given)["answer"]["state"] == state
    moved = ask("attend", state=state, **AT, move=move, turn_id=turn_id)["answer"]
    assert (moved["view"]["moves"], moved["awaits_move"]) == ([move], False)
    assert think("bots_move", state=moved["state"], now=9)["refusal"]["error"] == "stale"


def test_the_levels_up_to_normal_need_no_engines():
    room = started(game="hex", seats=["bot:normal", "me"])
    assert not room["has_strong_bots"]
    assert ask("bots_move", state=room["state"], now=0)["answer"]


@pytest.mark.parametrize("game", ["hex", "prism"])
@pytest.mark.parametrize("level", [level for level in Level if level is not Level.MASTER])
def test_a_slow_device_makes_the_same_move_below_master(game, level, monkeypatch):
    plan = RECORD | {"clock": {"seconds": 5}, "turn_seconds": None} if game == "hex" else {}
    state = started(**plan | {"game": game, "seats": [f"bot:{level}", "me"]})["state"]

    def move():
        calls._RNG.seed(1)
        return calls.ROOMS.bots_move(state, 0, has_engines=True), calls._RNG.random()

    quick = move()
    monkeypatch.setattr(time, "monotonic", itertools.count(step=100).__next__)
    assert move() == quick


def test_a_hint_is_masters_and_the_same_when_asked_again():
    moves = ["d4", "a1"]
    room = started(game="hex", seats=["me", "me"], moves=moves, hints=True)
    hint = think("hint", state=room["state"])["answer"]
    assert hint["proved_win"]
    assert think("hint", state=room["state"])["answer"] == hint
    assert not ask("hint", state=room["state"])["answer"]["proved_win"]


def test_a_server_and_a_device_review_and_referee_alike(sqlite_server):
    guest, moves = sqlite_server.guest(), puzzle_at("hex", 1).solutions[:1]
    for question in ({"ply": 1}, {"ply": 3, "hint": "C3", "drawn": True}, {}):
        question |= {"record": RECORD, "deepen": False}
        assert think("evaluation", **question)["answer"] == accepted(
            patiently(guest, "POST", "/api/evaluations", question)
        )
    told = think("puzzle", game="hex", number=1, moves=moves)["answer"]
    assert told == accepted(patiently(guest, "POST", "/api/learn/puzzles/hex/1", {"moves": moves}))


@pytest.mark.parametrize(
    ("question", "code"), [({"ply": 5}, "no_such_ply"), ({"engine": "mohex"}, "no_analysis")]
)
def test_a_question_that_has_no_answer_is_refused(question, code):
    assert think("evaluation", record=RECORD, **question)["refusal"]["error"] == code


def test_asking_again_goes_deeper_and_a_finished_game_has_no_rounds():
    record = RECORD | {"options": {"size": 13}}
    first, second = (think("evaluation", record=record)["answer"] for _ in range(2))
    assert second["playouts"] > first["playouts"]
    assert second["rounds_left"] == first["rounds_left"] - 1
    ended = {"game": "hex", "options": {"size": 3}, "moves": ["a1", "b1", "a2", "b2", "a3"]}
    assert think("evaluation", record=ended)["answer"]["rounds_left"] == 0


@pytest.mark.parametrize("slices", [0, 3, 20])
def test_a_search_that_is_stopped_has_no_answer_and_spoils_no_later_one(slices, monkeypatch):
    question = {"record": RECORD, "ply": 2, "deepen": False}
    whole = think("evaluation", **question)
    monkeypatch.setattr(thinking, "_SEARCHES", DeviceSearches())
    looks = itertools.count()
    stopped = think("evaluation", lambda: next(looks) >= slices, **question)
    assert (stopped["refusal"]["error"], next(looks)) == ("stopped", slices + 1)
    assert think("evaluation", **question) == whole
