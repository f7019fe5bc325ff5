"""Estimating Hex moves by the network's search. `kernels/puct.py` gives the formula."""

import math
import threading
import time
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from hexhall.bots.effort import Effort
from hexhall.bots.hex.network import encoded, shipped
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.tree import CAPACITY, PuctTree, Searcher
from hexhall.bots.hex.views import empty, move_at, views_of
from hexhall.games.hex import BLACK, Hex

#: The leaves that a thread has evaluated at once. A young tree takes fewer, to choose them better.
_BATCH, _VISITS_PER_LEAF = 8, 12
#: A leaf's connections are examined where either side needs no more stones than this.
_EXAMINED_WITHIN = 7
_WAIT_SECONDS = 0.0002

_kept = threading.local()


class HexCandidate(NamedTuple):
    move: str
    visits: int
    #: The mover's chance to win after it.
    share: float


class Simulator:
    """Grows a tree from one position. A new one has evaluated that position."""

    def __init__(self, position: Hex, tree: PuctTree, rng: Random) -> None:
        self._position, self._tree, self._rng = position, tree, rng
        self._root = views_of(position)
        self._searchers: list[Searcher] = []
        needed, route = shortest_routes(position, position.colour or BLACK)
        self._wins = position.board.names(route) if needed == 1 else []
        tree.reopen(self._root)
        self._threads(1)[0].grow(self._root, 1)
        (self._node,) = tree.nodes(self._root)

    @property
    def is_spent(self) -> bool:
        return self._tree.is_spent(self._node)

    def spend(self, effort: Effort, stops_early: bool = True) -> None:
        """If it `stops_early`, that is once no other move could overtake the best."""

        def lead() -> float:
            return math.inf if self.is_spent else self._tree.lead(self._node) if stops_early else 0

        effort.spend([partial(self._run, one) for one in self._threads(effort.threads)], lead)

    def candidates(self) -> list[HexCandidate]:
        """The moves that the search considered, the best first."""
        return [HexCandidate(move, 1, 1.0) for move in self._wins] or [
            HexCandidate(move_at(self._position, edge.cell), edge.visits, (1 + edge.value) / 2)
            for edge in self._tree.edges(self._node)
        ]

    def _threads(self, count: int) -> list[Searcher]:
        while len(self._searchers) < count:
            size = self._position.size
            self._searchers.append(Searcher(self._tree, size, _BATCH, self._rng, _EXAMINED_WITHIN))
        return self._searchers[:count]

    def _run(self, searcher: Searcher, count: int) -> None:
        while count > 0 and not self.is_spent:
            each = min(count, 1 + self._tree.visits(self._node) // _VISITS_PER_LEAF)
            taken = searcher.step(self._root, each)
            count -= taken
            if not taken:
                # Another thread is evaluating the leaf that this one came to.
                time.sleep(_WAIT_SECONDS)


def candidates(position: Hex, rng: Random, effort: Effort) -> list[HexCandidate]:
    """The moves that a search considered, the best first."""
    simulator = Simulator(position, _tree_for(effort), rng)
    simulator.spend(effort)
    return simulator.candidates()


def network_ranking(position: Hex) -> tuple[list[str], float]:
    """From the network alone: every move, the likeliest first, and the mover's chance to win."""
    view = views_of(position)
    (logits,), (value,) = shipped().run(encoded(view)[0])
    cells = np.flatnonzero(empty(view))
    moves = [move_at(position, cell) for cell in cells[np.argsort(-logits[cells], kind="stable")]]
    return moves, (1 + float(value)) / 2


def _tree_for(effort: Effort) -> PuctTree:
    """This thread's tree, with what it holds from earlier moves; a new one if it must repeat."""
    if effort.counted:
        nodes = min(effort.playouts + 2, CAPACITY)
        return PuctTree(shipped(), capacity=2 << math.floor(math.log2(nodes - 1)))
    if not hasattr(_kept, "tree"):
        _kept.tree = PuctTree(shipped())
    tree: PuctTree = _kept.tree
    tree.make_room()
    return tree
