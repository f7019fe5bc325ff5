"""What holds for every kind of proposal, and that a game inherits nothing from the last."""

from dataclasses import fields

import pytest

from hexhall import rooms
from hexhall.rooms import Guest
from hexhall.rooms.game.state import Notice
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.time_rules import Days
from tests.rooms.table import friends

every_kind = pytest.mark.parametrize("kind", KINDS)


def asked_by_ann(kind):
    """Under a clock, where every kind waits for bob."""
    game = "prism" if kind == "stop" else "hex"
    table = friends(game, clock=Days(1), options={"undo": True}).move("ann").move("bob")
    if not getattr(table.view(), f"can_{kind}"):
        table.do("bob", "resign")
    return table.do("ann", kind)


def request(table, kind, name):
    return getattr(table.view(name), f"{kind}_request")


@every_kind
def test_it_waits_for_the_other_and_nobody_else(kind):
    table = asked_by_ann(kind)
    seen = [request(table, kind, name) for name in ("ann", "bob", "eve")]
    assert [(one.seat, one.mine, one.awaits_me) for one in seen] == [
        (1, True, False),
        (1, False, True),
        (1, False, False),
    ]
    assert not getattr(table.view("eve"), f"can_{kind}")
    assert table.refused("eve", f"answer_{kind}", agree=True) == "no_say"
    assert table.refused("bob", f"answer_{kind}", agree=True, turn_id=0) == "stale"
    table.drop("bob")
    assert request(table.wait(3600), kind, "ann")


@every_kind
def test_agreeing_carries_it_out_once(kind):
    table = asked_by_ann(kind)
    before = table.room.game
    table.do("bob", f"answer_{kind}", agree=True)
    assert (table.room.proposals, table.room.game != before) == ({}, True)
    assert table.refused("bob", f"answer_{kind}", agree=True) == f"no_{kind}_asked"


@every_kind
@pytest.mark.parametrize("name", ["ann", "bob"])
def test_declining_changes_nothing_and_only_the_others_no_is_told(kind, name):
    table = asked_by_ann(kind)
    before = table.room.game
    table.do(name, f"answer_{kind}", agree=False)
    assert table.view().notice == (Notice(f"{kind}_declined", 2) if name == "bob" else None)
    assert (table.room.proposals, table.room.with_game(notices={}).game) == ({}, before)


def test_whoever_asked_to_call_off_is_told_once_another_has_agreed():
    table = asked_by_ann("call_off").do("bob", "answer_call_off", agree=True)
    assert table.view().notice == table.view("bob").notice == Notice("called_off")
    assert friends().do("ann", "call_off").view().notice is None


def test_a_rematch_does_not_begin_because_the_one_who_was_awaited_has_left():
    table = asked_by_ann("rematch").do("bob", "leave")
    assert table.wait(3600).room.phase == "over"


def test_a_rematch_inherits_nothing_but_its_terms():
    fresh, table = (friends(options={"undo": True}) for _ in range(2))
    table.do("ann", "configure", hints=True).move("ann").do("ann", "undo")
    table.do("bob", "answer_undo", agree=True).do("bob", "react", reaction="wow")
    table.room = rooms.take_hint(table.room, Guest("ann"), table.moment)
    table.room = rooms.note_hint(table.room, table.room.turn_id, "a1", table.moment)
    table.room = table.room.with_game(weakened=True, hurry=True)
    table.do("ann", "pause").do("ann", "resign").do("bob", "dismiss").do("ann", "rematch")
    game, first = table.room.game, fresh.room.game
    changed = [f.name for f in fields(game) if getattr(game, f.name) != getattr(first, f.name)]
    assert changed == ["id", "players"]
    assert [(seat.hints, seat.resigned) for seat in table.room.seats] == [(0, False)] * 2
