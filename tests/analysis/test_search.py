"""One search, which can stop and go on, and its report."""

from random import Random

import pytest

from hexhall import Hex, Prism
from hexhall.analysis.hex import proofs
from hexhall.analysis.registry import search_of
from hexhall.analysis.report import leads, shortlist_of
from hexhall.analysis.searches import analysed, deepened, reviewed, solved
from hexhall.bots import Budget, RankedMove
from hexhall.bots.effort import Effort
from hexhall.bots.prism.kernels.board import state_of
from hexhall.bots.prism.search import fitted_params
from hexhall.bots.prism.tree import PrismTree
from tests.plays import label, random_game, random_record


def late(start, seed, plies_left):
    return [position for position, _ in random_game(start, seed)][-1 - plies_left]


POSITIONS = [
    Hex().play("a4"),
    Hex(9, swap=True),
    Hex(9, swap=True).play("b2"),
    late(Hex(11), 1, 70),
    Hex(13),
    Prism(2),
    late(Prism(4), 1, 9),
]


@pytest.mark.parametrize("position", POSITIONS, ids=label)
def test_a_search_that_is_packed_after_each_round_finds_what_one_that_never_stops_does(position):
    budget, packed, whole = Budget(playouts=400), None, search_of(position, is_portable=True)
    for _ in range(4):
        whole.advance(Effort(budget))
        report, packed = deepened(position, packed, budget)
        assert report == whole.report()
        if not packed:
            break
    assert whole.playouts + whole.proving > 1200 or whole.is_done


def test_a_proof_goes_on_where_it_stopped():
    position, budget = Hex().play("d4").play("c3").play("a1"), Budget(playouts=20)
    rounds = [deepened(position, None, budget)]
    while not rounds[-1].report.proved:
        rounds.append(deepened(position, rounds[-1].packed, budget))
        assert len(rounds) < 200
    assert len(rounds) > 3


@pytest.mark.parametrize("position", POSITIONS, ids=label)
def test_a_review_repeats_whatever_was_searched_before(position):
    first = reviewed(position)
    analysed(position, Budget(0.05))
    reviewed(position.play(first.best))
    assert reviewed(position) == first
    for move in first.line:
        position = position.play(move)


def test_values_are_the_searchs_own_and_so_may_be_out_of_order():
    report = analysed(Prism(2), Budget(playouts=500))
    tree = PrismTree(state_of(Prism(2)), Random(0), fitted_params())
    tree.spend(Effort(Budget(playouts=500)), stops_early=False)
    measured = [(one.move, round(one.utility, 3)) for one in tree.candidates() if one.visits]
    assert [(one.move, one.value) for one in report.moves] == measured
    values = [value for _, value in measured]
    assert values != sorted(values, reverse=True)


@pytest.mark.parametrize("start", [Hex(5, swap=True), Hex(9), Prism(3)], ids=label)
def test_a_shortlist_is_in_order_and_begins_with_the_best_move(start):
    for position, move in list(random_game(start, 2))[::3]:
        if move:
            report = reviewed(position)
            values = [one.value for one in report.shortlist]
            assert values == sorted(values, reverse=True)
            assert report.shortlist[0].move == report.best


def test_a_high_mean_comes_first_only_with_enough_visits():
    moves = [RankedMove(*one) for one in (("a", 5, 100), ("b", 6, 60), ("c", 3, 20), ("d", 9, 9))]
    shortlist = shortlist_of([*moves, RankedMove("e", 4, 5)])
    assert [one.move for one in shortlist] == ["b", "a", "e", "c"]


def test_deepening_proves_each_cell_of_a_small_board():
    report, packed = deepened(Hex(4), None, Budget(playouts=10**6))
    assert (report.proved, report.standings, packed) == (True, [1, 0], None)
    assert sorted(report.solution.winning_moves) == ["a4", "b3", "c2", "d1"]
    assert not report.solution.unknown_moves
    assert not reviewed(Hex(13)).proved


def test_what_connections_alone_prove_is_what_the_solver_proves(monkeypatch):
    """Connections serve the boards that are too large for the solver. Here that is all of them."""
    games = (random_game(Hex(size), seed) for size in (5, 6) for seed in range(4))
    positions = [position for game in games for position, move in list(game)[6:] if move]
    truths = [solved(position, Budget(playouts=10**6)) for position in positions]
    monkeypatch.setattr(proofs, "LARGEST_WIDE", 0)
    proved = 0
    for position, truth in zip(positions, truths, strict=True):
        found = solved(position, Budget(playouts=10))
        assert found.winners in ((), truth.winners)
        assert all(found.verdict(m) in (None, truth.verdict(m)) for m in position.legal_moves())
        proved += bool(found.winners)
    assert proved > len(positions) / 2


def test_a_safely_joined_game_is_proved_on_the_largest_board():
    stones = [f"{'nmlkjihgf'[n]}{2 + 2 * n}" for n in range(9)]
    report = reviewed(Hex(19).set_up({1: stones}, first=2))
    assert (report.proved, report.standings) == (True, [1, 0])


def test_a_review_reckons_with_the_swap():
    empty = Hex(swap=True)
    opening, strong, weak = map(reviewed, (empty, *map(empty.play, ("d4", "a1"))))
    assert all(found.proved and found.standings == [0, 1] for found in (opening, strong, weak))
    assert strong.best == "swap-pieces" != weak.best


def test_a_large_board_is_even_under_the_swap_rule_until_a_stone_spoils_that():
    empty = Hex(11, swap=True)
    opening, strong, weak = map(reviewed, (empty, *map(empty.play, ("f6", "a1"))))
    assert not opening.proved
    assert opening.standings == pytest.approx([0.5, 0.5], abs=0.02)
    assert max(strong.standings[0], weak.standings[0]) < 0.45


def test_the_first_move_that_a_review_suggests_is_the_centre():
    assert reviewed(Hex()).best == "d4"


@pytest.mark.parametrize(("size", "centre"), [(11, "f6"), (13, "g7")])
def test_on_a_large_board_the_graph_tells_a_strong_first_stone_from_a_wasted_one(size, centre):
    strong, wasted = (reviewed(Hex(size).play(move)) for move in (centre, "b1"))
    assert strong.standings[0] > 0.5 > wasted.standings[0]
    assert strong.standings[0] - wasted.standings[0] > 0.15


def test_a_lost_game_is_still_defended_against_the_last_stone():
    position = Hex(5).set_up({1: ["c1", "c2", "c3", "c4"], 2: ["b5"]}, first=2)
    assert reviewed(position).best == "c5"


def test_a_lead_is_over_the_nearest_rival():
    assert leads([10, 15, 20, 21]) == [5, -5, -10, -11]
    end = random_record(Prism(4), 1).position
    best, second, *_ = sorted(end.cells_left)
    assert max(reviewed(end).standings) == second - best


@pytest.mark.parametrize("players", [2, 5])
def test_the_searchs_standings_near_the_end_are_the_games(players):
    checked = 0
    for seed in range(4):
        position = late(Prism(players), seed, 1)
        search = search_of(position)
        search.grow(200)
        report = search.report()
        if (end := position.play(report.best)).is_over:
            assert report.standings == leads(end.cells_left)
            checked += 1
    assert checked
