"""Kernels index bare pointers, so a wrong index would otherwise pass unseen.

Compiling whole searches with checks takes a minute, so here they are interpreted.
`./check --all` also runs every test of the bots on compiled, checked kernels.
"""

from random import Random
from unittest.mock import patch

import numpy as np
import pytest

from hexhall import Hex, Prism
from hexhall.analysis.prism.proofs import PrismProver
from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex import network, safety, simulating
from hexhall.bots.hex.solving import Solver
from hexhall.bots.hex.views import views_of
from hexhall.bots.native.cache import folder_for
from hexhall.bots.native.jit import entry, kernel
from hexhall.bots.native.pointers import (
    and_512,
    at,
    atomic_add,
    atomic_exchange,
    atomic_load,
    raw,
    row_at,
)
from hexhall.bots.prism import search
from hexhall.bots.prism.kernels import board as prism_board
from hexhall.bots.prism.tree import PrismTree
from tests.bots.bounds_modes import checking_process
from tests.bots.out_of_bounds import play_on_a_state_cut_short
from tests.plays import random_game
from tests.tiers import by_tier

#: For each case of `access`, the indices that it may take in an array of 12 words.
IN_BOUNDS = {
    "read": range(12),
    "write": range(12),
    "at": range(13),
    "read through at": range(-4, 8),
    "row_at": range(3),
    "read through row_at": range(4),
    "and_512, target": range(5),
    "and_512, first source": range(5),
    "and_512, second source": range(5),
    "atomic_add": range(12),
    "atomic_exchange": range(12),
    "atomic_load": range(12),
}


@kernel
def access(words, case, index):
    if case == 0:
        words[0] = words[index]
    elif case == 1:
        words[index] = 1
    elif case == 2:
        at(words, index)
    elif case == 3:
        words[0] = at(words, 4)[index]
    elif case == 4:
        row_at(words, index, 4)
    elif case == 5:
        words[0] = row_at(words, 1, 4)[index]
    elif case == 6:
        and_512(at(words, index), words, words)
    elif case == 7:
        and_512(words, at(words, index), words)
    elif case == 8:
        and_512(words, words, at(words, index))
    elif case == 9:
        atomic_add(at(words, index), 1)
    elif case == 10:
        atomic_exchange(at(words, index), 1)
    else:
        atomic_load(at(words, index))


def indices_allowed():
    @entry
    def attempt(words, case, index):
        access(raw(words), case, index)

    def is_allowed(case, index):
        try:
            # The margin keeps an access that the checks miss from doing harm.
            attempt(np.zeros(500, np.int64)[200:212], case, index)
        except IndexError:
            return False
        return True

    return {
        name: [index for index in range(-20, 20) if is_allowed(case, index)]
        for case, name in enumerate(IN_BOUNDS)
    }


@pytest.fixture(scope="module")
def interpreted(tmp_path_factory):
    """Calls a function of this module on interpreted kernels."""
    with checking_process("interpreted", tmp_path_factory.mktemp("cache")) as process:
        yield lambda *call: process.submit(*call).result()


@pytest.mark.parametrize("mode", [pytest.param("compiled", marks=pytest.mark.slow), "interpreted"])
def test_an_index_out_of_bounds_is_caught(mode, tmp_path):
    with checking_process(mode, tmp_path) as process:
        allowed = process.submit(indices_allowed).result()
        assert allowed == {name: list(indices) for name, indices in IN_BOUNDS.items()}
        with pytest.raises(IndexError, match="out of bounds"):
            process.submit(play_on_a_state_cut_short).result()


def test_checked_kernels_have_a_cache_folder_of_their_own(tmp_path):
    with checking_process("compiled", tmp_path) as process:
        assert process.submit(folder_for, "hex").result().name.endswith("-checked")


def after_random_moves(start, count):
    """A negative count is from the end of the game."""
    return [position for position, _ in random_game(start, 1)][count]


def solve(position, capacity):
    return Solver(position.size, capacity).solve(position)


@pytest.mark.parametrize(("size", "stones", "capacity"), [(5, 1, 4), (7, 9, 8), (9, 25, 8)])
def test_the_hex_solver_stays_in_bounds(interpreted, size, stones, capacity):
    """The first graph is so small that it fills up again and again."""
    position = after_random_moves(Hex(size), stones)
    answer = interpreted(solve, position, capacity)
    assert answer.nodes > 3
    assert answer.winner == solve(position, capacity).winner


def evaluate(position):
    return network.shipped().run(network.encoded(views_of(position))[0])


@pytest.mark.parametrize("size", [3, 4, by_tier(5, 19)])
def test_the_hex_network_stays_in_bounds(interpreted, size):
    position = after_random_moves(Hex(size), 3)
    for found, compiled in zip(interpreted(evaluate, position), evaluate(position), strict=True):
        np.testing.assert_allclose(found, compiled, atol=1e-3)


class Guessing:
    """Interpreted, the network would take a second for each position."""

    def run(self, planes):
        rng, count = np.random.default_rng(planes.sum()), len(planes)
        logits = rng.normal(0, 2, (count, (planes.shape[1] - 2) ** 2))
        return logits.astype(np.float32), rng.uniform(-1, 1, count).astype(np.float32)


def search_hex(position, playouts):
    """With so small a tree that a short search fills it."""
    with patch.multiple(simulating, CAPACITY=16, shipped=Guessing):
        return simulating.candidates(position, Random(1), Effort(Budget(playouts=playouts)))


@pytest.mark.parametrize(
    ("size", "stones", "playouts"),
    [(3, 0, 60), (6, 2, by_tier(30, 150)), (11, 30, by_tier(6, 40)), (19, 300, by_tier(4, 40))],
)
def test_the_hex_tree_search_stays_in_bounds(interpreted, size, stones, playouts):
    position = after_random_moves(Hex(size), stones)
    found = interpreted(search_hex, position, playouts)
    assert {candidate.move for candidate in found} <= set(position.legal_moves())
    assert found[0].visits > 0


@pytest.mark.parametrize(("size", "stones"), [(3, 2), (12, 50), (19, by_tier(280, 120))])
def test_the_hex_survey_stays_in_bounds(interpreted, size, stones):
    position = after_random_moves(Hex(size), stones)
    found = interpreted(safety.connections, position, position.colour)
    assert found == safety.connections(position, position.colour)
    assert found.links or found.threats


def search_prism(position, playouts):
    """With limits so low that a short search expands a leaf and fills its tree."""
    params = search.fitted_params()._replace(expand_threshold=1, max_children=1)
    tree = PrismTree(prism_board.state_of(position), Random(1), params, capacity=5)
    tree.spend(Effort(Budget(playouts=playouts)))
    return tree.candidates()


@pytest.mark.parametrize(("players", "pieces"), [(2, 0), (3, 30), (6, -20)])
def test_the_prism_tree_search_stays_in_bounds(interpreted, players, pieces):
    position = after_random_moves(Prism(players), pieces)
    found = interpreted(search_prism, position, 6)
    assert {candidate.move for candidate in found} <= set(position.legal_moves())
    assert found[0].visits > 1


def prove_endgame(position):
    prover = PrismProver(position)
    while prover.has_work:
        prover.work(5000, list)
    return prover.solution()


def solve_endgame(position):
    return search.solve_endgame(position, Effort(Budget(playouts=10**6)))


@pytest.mark.parametrize("players", [2, 6])
def test_the_prism_endgame_solver_stays_in_bounds(interpreted, players):
    position = after_random_moves(Prism(players), -4)
    solved = interpreted(solve_endgame, position)
    assert solved is not None
    assert solved == solve_endgame(position)
    assert interpreted(prove_endgame, position) == prove_endgame(position)
