"""What the page's worker runs, here under the tests' own Python."""

import json
from dataclasses import replace
from random import Random

import pytest

from hexhall import codec, rooms
from hexhall.local import calls
from hexhall.local.rooms import DeviceRooms
from hexhall.rooms import Guest, Moment, NewRoom, RefusalError, RoomViews, snapshot
from tests.released.stored import RELEASED

ME = Guest("a server's guest")
PLANS = {
    "swap": {"game": "hex", "options": {"size": 5, "swap": True, "undo": True}, "shuffle": True},
    "handicap": {"game": "hex", "seats": ["me", "bot:easy"], "handicaps": [0, 2], "stake": "lunch"},
    "setup": {"game": "hex", "setup": {"black": ["a1"]}, "first": "white", "moves": ["c3"]},
    "bank": {"game": "hex", "clock": {"seconds": 9, "increment": 1}, "turn_seconds": None},
    "prism": {
        "game": "prism",
        "seats": ["me", "bot:casual", "me"],
        "names": ["민아", "", "Joon"],
        "options": {"undo": True},
    },
}


def ask(name, /, **arguments):
    return json.loads(calls.answer(name, json.dumps(arguments)))


def started(table, **plan):
    return table.obey(table.create(plan, "", 0.0).state, {"type": "start"}, 0.0, 0.0)


def attended(table, state, now, awake_since):
    """As the page does it, with the move of a bot whose turn it is."""
    seen = table.look(state, now, awake_since)
    move = table.bots_move(seen.state, now) if seen.awaits_move else ""
    return table.attend(state, now, awake_since, move, seen.view.turn_id)


def wander(plan, rng):
    """Each outcome of a room in which anything may happen, over more than one game."""
    table, now = DeviceRooms(rng), 0
    outcome = started(table, **{"turn_seconds": 30} | plan)
    for _ in range(90):
        yield table, outcome, now
        now += 1
        view, at = outcome.view, {"now": now, "awake_since": 0}
        kind = rng.choice(["move"] * 6 + ["wait", "undo", "hint", "pause", "resume", "resume"])
        try:
            if view.phase == "over":
                outcome = table.obey(outcome.state, {"type": "rematch"}, **at)
            elif outcome.due and (kind == "wait" or view.seconds_left is None):
                now = max(now, outcome.due)
                outcome = attended(table, outcome.state, now, 0)
            elif kind == "hint":
                outcome = table.take_hint(outcome.state, **at)
            elif kind == "move" and rng.random() < 0.03:
                outcome = table.obey(outcome.state, {"type": "resign"}, **at)
            elif kind == "move":
                move = table._open(outcome.state, now, 0)[0].record.position.random_move(rng)
                command = {"type": "move", "ply": len(view.moves), "move": move}
                outcome = table.obey(outcome.state, command, **at)
            elif kind != "wait":
                outcome = table.obey(outcome.state, {"type": kind}, **at)
        except RefusalError:
            pass


@pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
def test_a_room_is_the_same_after_saving_and_after_being_carried_on_from_its_view(plan):
    carried = 0
    for table, outcome, now in wander(plan, Random(1)):
        assert snapshot.read(outcome.state) == table._open(outcome.state, now, 0)[0]
        view = json.loads(codec.dumps(outcome.view))
        if view["so_far"]:
            taken = json.loads(codec.dumps(DeviceRooms(Random(2)).take_over(view, now).view))
            assert taken["so_far"].pop("game_id") != view["so_far"].pop("game_id")
            assert taken["so_far"].pop("snapshot") != view["so_far"].pop("snapshot")
            own = dict.fromkeys(["code", "version", "seconds_left"])
            assert taken | own == view | own
            carried += 1
    assert carried > 60


def test_a_saved_room_and_game_of_format_1_still_open():
    saved = json.loads((RELEASED / "device-1" / "room-and-game.json").read_text())
    view = ask("look", state=saved["state"], now=2e9, awake_since=2e9)["answer"]["view"]
    assert (view["moves"], view["games_played"], view["seconds_left"]) == (["b2", "c1"], 1, 30)
    assert [(seat["name"], seat["score"]) for seat in view["seats"]] == [("Joon", 0), ("민아", 1)]
    row = ask("list_game", game=saved["game"])["answer"]
    assert (row["ply"], row["winners"], row["offline"]) == (5, [1], True)


@pytest.mark.parametrize(
    ("state", "code"),
    [
        ("{", "damaged_here"),
        ('{"format": 1, "room": {}}', "damaged_here"),
        ('{"format": 3}', "saved_by_newer"),
    ],
)
def test_a_room_that_cannot_be_read_says_why(state, code):
    assert ask("look", state=state, now=0, awake_since=0)["refusal"]["error"] == code


@pytest.mark.parametrize("bot", ["bot:master", "bot:mohex"])
def test_a_bot_that_is_carried_on_goes_by_the_level_that_plays(bot):
    room = rooms.new_room(
        "12345678", ME, codec.read(NewRoom, {"game": "hex", "seats": ["me", bot]})
    )
    moment = Moment(0, 0, {ME.id: ""})
    room = rooms.obey(room, ME, rooms.commands.Start("start"), moment)
    table = DeviceRooms(Random(1))
    taken = table.take_over(json.loads(codec.dumps(RoomViews(room, moment).of(ME.id, 0))), 0)
    ended = table.obey(taken.state, {"type": "resign"}, 0, 0)
    assert json.loads(ended.finished.record)["names"] == ["", "master bot"]


def test_a_game_that_is_carried_on_keeps_what_its_view_does_not_show():
    moment = Moment(0, 0, {ME.id: ""})
    room = rooms.new_room("12345678", ME, NewRoom("hex", seats=["bot:easy", "me"], guided=True))
    room = rooms.obey(room, ME, rooms.commands.Start("start"), moment).with_settings(guided=False)
    room = rooms.take_scheduled(
        room, rooms.scheduled_step(room, moment), "d4", replace(moment, now=1), failed=True
    )
    device = DeviceRooms(Random(1))
    taken = device.take_over(codec.plain(RoomViews(room, moment).of(ME.id, 1)), 9)
    assert snapshot.read(taken.state).settings.for_children
    assert device.obey(taken.state, {"type": "resign"}, 9, 9).view.ladder.void == "weakened"


def test_a_bot_moves_although_the_clock_was_put_back():
    table = DeviceRooms(Random(1))
    room = snapshot.read(started(table, game="hex", seats=["bot:easy", "me"]).state)
    state = snapshot.write(room.with_game(clock=replace(room.game.clock, since=3600)))
    waiting = attended(table, state, 10, 10)
    assert len(attended(table, waiting.state, 11, 10).view.moves) == 1


def test_the_timer_waits_for_its_time_and_starts_afresh_after_a_sleep():
    table = DeviceRooms(Random(1))
    state = started(table, game="hex", seats=["me", "me"], turn_seconds=30).state
    assert table.attend(state, 29.9, 0).state == state
    assert table.attend(state, 500, 499).due == 529
    assert table.attend(state, 30, 0).view.last_mover == "timer"


def test_a_hint_asked_for_twice_is_the_same_and_counts_once():
    table = DeviceRooms(Random(1))
    first = table.take_hint(started(table, game="prism").state, 0.0, 0.0)
    assert table.take_hint(first.state, 0, 0).state == first.state
    assert DeviceRooms(Random(2)).hint(first.state) == table.hint(first.state)


def test_two_starts_from_one_snapshot_make_different_rooms():
    calls._RNG.seed(1)
    one = ask("create", plan={"game": "hex"}, name="", now=0)["answer"]["view"]["code"]
    calls._RNG.seed(1)
    other = ask("create", plan={"game": "hex"}, name="", now=0)["answer"]["view"]["code"]
    assert one != other
    assert one[0] == other[0] == "0"


@pytest.mark.parametrize(("slept_at", "left"), [(14, 5), (None, 9), (3, 9)])
def test_a_bank_does_not_run_while_the_page_is_closed(slept_at, left):
    table = DeviceRooms(Random(1))
    state = started(table, **PLANS["bank"], seats=["me", "me"]).state
    for ply, move in enumerate(["a1", "b1"]):
        state = table.obey(state, {"type": "move", "ply": ply, "move": move}, 10, 0).state
    woken = table.look(state, 5000, 5000, slept_at)
    assert (woken.view.banks, woken.due) == ([left, 9], 5000 + left + 0.5)
    assert table.look(woken.state, 5001, 5000).view.banks == [left - 1, 9]
