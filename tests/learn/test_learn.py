from random import Random

import pytest

from hexhall import Hex, Prism, read_record
from hexhall.analysis.searches import deepened, reviewed
from hexhall.bots import Budget, choose_move
from hexhall.learn.coach import Effect, amount
from hexhall.learn.evaluations import evaluation_of, reviewed_move
from hexhall.learn.hints import hint_for
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import positions_of, timeline_of
from tests.plays import random_game


def effects_of(position, move):
    return COACHES[position.name].effects(position, move)


@pytest.mark.parametrize(
    ("black", "white", "move", "true", "false"),
    [
        ("c3 d4", "d3", "c4", "saves_bridge", "makes_bridge"),
        ("c2", "c1", "d1", "saves_bridge", "bridges_to_edge"),
        ("c3 d4", "", "c4", "shortens_route", "saves_bridge"),
        ("d4", "", "e2", "makes_bridge", "takes_centre"),
        ("d4", "d3", "e2", "bridges_to_edge", "makes_bridge"),
        ("g3", "a4 b4 c4 d4 e4 f4", "g4", "stops_win", "wins"),
        ("", "a4 b4 c4 d4 e4 f4", "g4", "shortens_route", "stops_win"),
    ],
)
def test_a_hex_moves_effects_are_true(black, white, move, true, false):
    effects = effects_of(Hex().set_up({1: black.split(), 2: white.split()}), move)
    assert Effect(true) in effects
    assert Effect(false) not in effects


@pytest.mark.parametrize("players", [2, 5])
def test_a_prism_moves_effects_are_true(players):
    cuts = 0
    for position, move in list(random_game(Prism(players), 2))[:-1]:
        effects, after, mover = effects_of(position, move), position.play(move), position.colour
        assert amount(effects, "cells") == len(move.split(","))
        gained = set(after.anchors(mover)) - set(position.anchors(mover))
        assert amount(effects, "opens_anchors") == len(gained)
        for other in {effect.colour for effect in effects} - {None}:
            lost = set(position.anchors(other)) - set(after.anchors(other))
            covered = lost & set(move.split(","))
            assert amount(effects, "covers_anchors", other) == len(covered)
            (guide,) = [
                g for g in after.view_for(range(1, players + 1)).guides if g.colour == other
            ] or [None]
            blocked = (
                [b for b in guide.bridges if b["blocker"] == len(after.placed) - 1]
                if guide
                else None
            )
            assert blocked is None or amount(effects, "cuts_bridges", other) == len(blocked)
        cuts += amount(effects, "cuts_bridges")
    assert cuts


def test_a_replay_follows_both_kinds_of_swap():
    for swap, cells, seats in (("swap-pieces", "a2", [1, 2, 1]), ("swap-sides", None, [1, 2, 1])):
        record = read_record(f"b1 {swap} c3")
        steps = timeline_of(record, positions_of(record)).steps
        assert [step.cells for step in steps] == ["b1", cells, "c3"]
        assert [step.seat for step in steps] == seats


def test_a_hint_claims_a_win_only_on_a_proof():
    def hint(position):
        return hint_for(position, deepened(position, None, Budget(playouts=2000), True).report)

    assert (hint(Hex()).move, hint(Hex()).proved_win) == ("d4", True)
    assert not any(hint(one).proved_win for one in (Hex(swap=True), Hex(11), Hex().play("d4")))
    swap = hint(Hex(swap=True).play("d4"))
    assert (swap.move, swap.proved_win) == ("swap-pieces", True)
    assert not hint_for(Hex(), None, Random(0)).proved_win


def test_a_hint_that_is_followed_wins_a_won_game_without_dawdling():
    position, rng = Hex(), Random(1)
    for _ in range(12):
        report = deepened(position, None, Budget(playouts=20_000), True).report
        position = position.play(hint_for(position, report).move)
        if position.is_over:
            break
        position = position.play(choose_move(position, "easy", rng))
    assert position.winners == (1,)


def test_a_hint_stays_the_best_move():
    found = evaluation_of(Hex(4), reviewed(Hex(4)), 0, hint="a4")
    assert (found.best, found.hint) == ("a4", "a4")


def test_a_poor_prism_move_is_a_mistake():
    position = Prism(2)
    found = reviewed_move([position], "f12").judgement
    assert (found.proved, found.is_sound) == (False, False)
    assert found.had - found.kept > 2
    assert found.mistake.better in position.legal_moves()
