from random import Random

import pytest

from hexhall import Hex, Prism, read_record
from hexhall.bots import Level
from hexhall.bots.prism import search
from hexhall.learn import analysis
from hexhall.learn.coach import Effect, amount
from hexhall.learn.hints import hint_for
from hexhall.learn.prism.analysis import leads
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import positions_of, timeline_of
from tests.plays import random_game, random_record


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


def test_analysis_proves_each_cell_of_a_small_board():
    position = Hex(4)
    found = analysis.analyse(position, "a1")
    while found.rounds_left:
        found = analysis.prove_more(position, found)
    assert (found.proved, found.standings) == (True, [1, 0])
    assert sorted(found.winning) == ["a4", "b3", "c2", "d1"]
    assert len(found.losing) == 12
    assert not analysis.analyse(Hex(13), None).proved


def test_analysis_prices_a_poor_prism_move():
    found = analysis.analyse(Prism(2), "f12")
    assert not found.proved
    assert found.cost > 2
    assert found.best in Prism(2).legal_moves()


def test_a_replay_follows_both_kinds_of_swap():
    for swap, cells, seats in (("swap-pieces", "a2", [1, 2, 1]), ("swap-sides", None, [1, 2, 1])):
        record = read_record(f"b1 {swap} c3")
        steps = timeline_of(record, positions_of(record)).steps
        assert [step.cells for step in steps] == ["b1", cells, "c3"]
        assert [step.seat for step in steps] == seats


def test_hints_and_analysis_reckon_with_the_swap():
    empty = Hex(swap=True)
    assert not any(hint_for(empty, Level.MASTER, Random(seed)).proved_win for seed in range(10))
    opening, strong, weak = (
        analysis.analyse(p, None) for p in (empty, *map(empty.play, ("d4", "a1")))
    )
    assert all(found.proved and found.standings == [0, 1] for found in (opening, strong, weak))
    assert strong.best == "swap-pieces" != weak.best


def test_a_large_board_is_even_under_the_swap_rule_until_a_stone_spoils_that():
    empty = Hex(11, swap=True)
    opening, strong, weak = (
        analysis.analyse(p, None) for p in (empty, *map(empty.play, ("f6", "a1")))
    )
    assert (opening.proved, opening.standings) == (False, [0.5, 0.5])
    assert max(strong.standings[0], weak.standings[0]) < 0.45


def test_the_first_move_that_a_review_suggests_is_the_centre():
    assert analysis.analyse(Hex(), "a1").best == "d4"


@pytest.mark.parametrize(("size", "centre"), [(11, "f6"), (13, "g7")])
def test_on_a_large_board_the_graph_tells_a_strong_first_stone_from_a_wasted_one(size, centre):
    strong, wasted = (analysis.analyse(Hex(size).play(move), None) for move in (centre, "b1"))
    assert strong.standings[0] > 0.5 > wasted.standings[0]
    assert strong.standings[0] - wasted.standings[0] > 0.15


def test_a_lead_is_over_the_nearest_rival():
    assert leads([10, 15, 20, 21]) == [5, -5, -10, -11]
    end = random_record(Prism(4), 1).position
    best, second, *_ = sorted(end.cells_left)
    assert max(analysis.analyse(end, None).standings) == second - best


def test_a_gain_that_chance_could_explain_costs_nothing(monkeypatch):
    def cost(spread):
        """Every other playout is `spread` cells off, and the hint gains 3 cells on average."""
        means = iter([0, 0, 3])

        def endings(position, rng, playouts):
            mean = next(means)
            return [[mean + spread * (-1) ** n, 0] for n in range(playouts)]

        monkeypatch.setattr(search, "played_out", endings)
        return analysis.analyse(Prism(2), "f12", hint="f12,f13").cost

    assert (cost(spread=5), cost(spread=20)) == (3, 0)


def test_a_hint_stays_the_best_move_while_proofs_come_in():
    found = analysis.analyse(Hex(4), "a4", hint="a4")
    assert (found.best, analysis.prove_more(Hex(4), found).best) == ("a4", "a4")
