"""Estimating Hex moves by tree search."""

import math
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.effort import Effort
from hexhall.bots.hex.kernels import tree
from hexhall.bots.hex.kernels.board import LARGEST_WIDE
from hexhall.bots.hex.kernels.insight import new_lens
from hexhall.bots.hex.kernels.playout import new_field, stones_of
from hexhall.bots.hex.replies import fitted_replies
from hexhall.bots.hex.stones import sets_of
from hexhall.bots.native.luck import new_dice
from hexhall.games.hex import Hex
from hexhall.geometry import Cell, cell_name

STYLE = tree.Style(
    patience=15,
    curiosity=250,
    rave=3000.0,
    prior=0.3,
    exploration=0.002,
    inherited=8.0,
    sharpness=2.0,
)


class Candidate(NamedTuple):
    move: str
    visits: int
    #: The share of its simulations that the mover won.
    share: float


def candidates(
    position: Hex, rng: Random, effort: Effort, style: tree.Style = STYLE
) -> list[Candidate]:
    """The moves that the search tried, the best first."""
    size, colour = position.size, (position.colour or 1) - 1
    root, nodes = stones_of(size, *sets_of(position)), tree.new_tree(size)
    figures: Any = nodes.figures
    rows = figures.reshape(-1, tree.ROWS, nodes.width)[1]
    visits, wins = rows[tree.VISITS], rows[tree.WINS]

    def worker() -> "partial[None]":
        lens = new_lens(min(size, LARGEST_WIDE), wide=True)
        path, places = np.zeros(size * size, np.int64), np.zeros(size * size, np.int64)
        scores = np.zeros(nodes.width, np.float32)
        field = new_field(size, fitted_replies())
        walker = tree.Walker(field, lens, new_dice(rng), path, places, scores)
        return partial(tree.search, root, colour, nodes, walker, style)

    def lead() -> float:
        if np.count_nonzero(rows[tree.PRIOR] > tree.STRUCK / 2) == 1:
            return math.inf
        second, first = np.partition(visits, -2)[-2:]
        return float(first - second)

    workers = [worker() for _ in range(effort.threads)]
    workers[0](1)
    effort.spend(workers, lead)
    return [
        Candidate(
            cell_name(Cell(place % (size + 2) - 1, place // (size + 2) - 1)),
            int(visits[place]),
            float(wins[place] / visits[place]),
        )
        for place in sorted(np.flatnonzero(visits).tolist(), key=lambda place: -visits[place])
    ]
