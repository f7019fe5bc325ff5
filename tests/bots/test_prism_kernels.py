from functools import cache
from random import Random
from statistics import mean

import numpy as np
import pytest

from hexhall import Prism
from hexhall.analysis.report import leads
from hexhall.analysis.searches import reviewed
from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.native.prng import new_prng
from hexhall.bots.prism import search
from hexhall.bots.prism.kernels import board, playout, priors, survey, tables, workspace
from hexhall.bots.prism.kernels.encoding import CELLS, byte_of, pack_ply
from hexhall.games.prism import PIECES, write_move
from hexhall.geometry import bits
from tests.plays import STARTS, label, random_game

every_setup = pytest.mark.parametrize(
    "empty", [start for start in STARTS if start.name == "prism"], ids=label
)


def positions(empty, seed=0):
    return [position for position, _ in random_game(empty, seed)]


@every_setup
def test_the_kernels_list_the_moves_that_the_rules_do(empty):
    """One state is kept up through the whole game, as it is in a playout."""
    state = board.state_of(empty)
    for position, move in random_game(empty, empty.players):
        for colour in position.colours:
            found = [write_move(tables.cells_of(m)) for m in board.legal_moves(state, colour - 1)]
            assert sorted(found) == sorted(position.legal_moves(colour))
        if move:
            _, cells = position.play(move).placed[-1]
            board.play_on(state, position.colour - 1, tables.move_of(cells))


@every_setup
def test_a_playout_ends_as_some_game_by_the_rules_does(empty):
    @cache
    def endings(position):
        if position.is_over:
            return {position.cells_left}
        return set().union(*(endings(position.play(move)) for move in position.legal_moves()))

    work, policy = workspace.new_workspace(), search.fitted_params().policy
    for position in positions(empty)[-5:]:
        start, prng = board.state_of(position), new_prng(Random(1))
        playout.play_outs(start, work.state, policy, prng, work.scratch, 1)
        by_colour = work.state[board.CELLS_LEFT :][: len(position.owners)]
        assert tuple(np.bincount(position.owners, by_colour)[1:]) in endings(position)


@every_setup
def test_a_whole_playout_leaves_nobody_a_move(empty):
    work, policy = workspace.new_workspace(), search.fitted_params().policy
    for seed in range(20):
        start, prng = board.state_of(empty), new_prng(Random(seed))
        playout.play_outs(start, work.state, policy, prng, work.scratch, 1)
        colours = len(empty.owners)
        for colour in range(colours):
            anchors = [c for c in range(CELLS) if is_anchor(work.state, colour, c)]
            holds_the_dot = 0 in bits(int(work.state[board.HAND + colour]))
            assert not (anchors and holds_the_dot)
            assert not board.legal_moves(work.state, colour)
        assert work.state[board.PLY] > 0.44 * len(empty.layout.pieces) * colours


def is_anchor(state, colour, cell):
    return byte_of(board.anchor_bytes(state, cell), colour)


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_a_two_person_endgame_is_solved_exactly(seed, quick):
    @cache
    def lead(position):
        if position.is_over:
            return position.cells_left[1] - position.cells_left[0]
        best = max if position.turn == 1 else min
        return best(lead(position.play(move)) for move in position.legal_moves())

    for position in positions(Prism(2, quick), seed)[-4 if quick else -6 : -1]:
        move, (first, second) = search.solve_endgame(position, Effort(Budget(playouts=10**6)))
        assert second - first == lead(position) == lead(position.play(move))


def test_a_big_position_is_left_to_the_search():
    assert search.solve_endgame(Prism(4), Effort(Budget(playouts=10**6))) is None


def test_threads_share_one_tree():
    effort = Effort(Budget(playouts=300, threads=3))
    found = search.candidates(positions(Prism(4))[10], Random(0), effort)
    assert 150 <= effort.done <= 300
    assert sum(candidate.visits for candidate in found) == pytest.approx(effort.done, rel=0.1)


@pytest.mark.parametrize("players", [2, 3])
def test_the_search_and_the_review_count_a_handicap(players):
    handicap = (30, *[0] * (players - 2), 7)
    *_, late, end = (p for p, _ in random_game(Prism(players).with_handicap(handicap), 0))
    move, counted = search.solve_endgame(late, Effort(Budget(playouts=1000)))
    assert counted == tuple(-score for score in late.play(move).scores)
    assert reviewed(end).standings == leads([-score for score in end.scores])


@pytest.mark.slow
@every_setup
def test_the_survey_counts_what_the_rules_do(empty):
    game, work = positions(empty), workspace.new_workspace()
    placed = game[-1].placed
    plies = np.array([pack_ply(tables.move_of(cells), colour - 1) for colour, cells in placed])
    rows = np.zeros((len(plies), len(game[0].owners), survey.FEATURES), np.float32)
    survey.survey_along(board.state_of(game[0]), plies, len(plies), work.survey, work.scratch, rows)
    for position, row in list(zip(game[1:], rows, strict=True))[::-7]:
        for colour, features in zip(position.colours, row, strict=True):
            fitting = {piece for piece, _ in position.placements(colour)}
            assert features[survey.FITTING] == sum(piece.size for piece in fitting)
            assert features[survey.IN_HAND] == sum(PIECES[n].size for n in position.hand(colour))


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_last_move_has_its_exact_utility(players):
    last = positions(Prism(players))[-2]
    best = search.candidates(last, Random(0), Effort(Budget(playouts=50)))[0]
    left, seat = list(last.play(best.move).cells_left), last.turn - 1
    own = left.pop(seat)
    beaten = mean((other > own) + (other == own) / 2 for other in left)
    first = (own <= min(left)) / (1 + left.count(own))
    assert last.play(best.move).is_over
    assert best.utility == pytest.approx(mean(left) - own + 4 * beaten + 4 * first, abs=0.01)


@pytest.mark.parametrize("quick", [False, True])
def test_two_people_have_partners_only_in_the_full_game(quick):
    """In Quick the second colour is the first one's rival, and nobody has a third."""
    position, work = positions(Prism(2, quick))[4], workspace.new_workspace()
    rows = np.zeros((board.MAX_MOVES, priors.FEATURES), np.float32)
    assert priors.feature_rows(board.state_of(position), work, rows)
    assert rows[0, priors._HAS_PARTNER] == (not quick)
