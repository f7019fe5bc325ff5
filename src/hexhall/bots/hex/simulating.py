"""Estimating Hex moves by tree search. `kernels/mcts.py` gives the formula."""

import math
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.effort import Effort
from hexhall.bots.hex.kernels import mcts
from hexhall.bots.hex.kernels.mailbox import point_coordinates, stones_of
from hexhall.bots.hex.replies import fitted_replies
from hexhall.bots.hex.stones import bitboards_of
from hexhall.bots.native.prng import new_prng
from hexhall.games.hex import Hex
from hexhall.geometry import cell_name

PARAMS = mcts.SearchParams(
    expand_threshold=15,
    knowledge_threshold=250,
    rave_weight_final=3000.0,
    cpuct=0.3,
    prior_floor=0.002,
    rave_initial_visits=8.0,
    prior_power=2.0,
)


class Candidate(NamedTuple):
    move: str
    visits: int
    #: The share of its simulations that the mover won.
    share: float


def candidates(
    position: Hex, rng: Random, effort: Effort, params: mcts.SearchParams = PARAMS
) -> list[Candidate]:
    """The moves that the search tried, the most visited first."""
    size, colour = position.size, (position.colour or 1) - 1
    root, tree = stones_of(size, *bitboards_of(position)), mcts.new_tree(size)
    statistics: Any = tree.statistics
    rows = statistics.reshape(-1, mcts.ROWS, tree.width)[mcts.ROOT]
    visits, wins = rows[mcts.VISITS], rows[mcts.WINS]

    def worker() -> "partial[None]":
        thread = mcts.new_thread_state(size, tree, fitted_replies(), new_prng(rng))
        return partial(mcts.search, root, colour, tree, thread, params)

    def lead() -> float:
        if np.count_nonzero(rows[mcts.PRIOR] > mcts.PRUNED / 2) == 1:
            return math.inf
        second, first = np.partition(visits, -2)[-2:]
        return float(first - second)

    workers = [worker() for _ in range(effort.threads)]
    workers[0](1)
    effort.spend(workers, lead)
    return [
        Candidate(
            cell_name(point_coordinates(size, point)),
            int(visits[point]),
            float(wins[point] / visits[point]),
        )
        for point in sorted(np.flatnonzero(visits).tolist(), key=lambda point: -visits[point])
    ]
