"""A search's tree, and the threads that grow it. `kernels/mcts.py` gives the formula."""

import math
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.budget import IN_BROWSER
from hexhall.bots.effort import Effort
from hexhall.bots.native.pointers import Ints
from hexhall.bots.native.prng import new_prng
from hexhall.bots.prism.kernels import board, mcts, tables
from hexhall.bots.prism.kernels.encoding import unpack_ply
from hexhall.bots.prism.kernels.workspace import Workspace, new_workspace
from hexhall.games.prism import write_move

#: 64 MB or 19, touched only as it fills. A full tree stops growing, and the search goes on.
CAPACITY = 600_000 if IN_BROWSER else 2_000_000
#: A line ends where its next move has fewer visits than this.
_LEAST_VISITS = 3


class PrismCandidate(NamedTuple):
    move: str
    visits: int
    #: The mean utility to the mover's seat, in cells.
    utility: float


class PrismTree:
    """A new one has had its first simulation."""

    def __init__(
        self, root: Ints, rng: Random, params: mcts.MctsParams, capacity: int = CAPACITY
    ) -> None:
        self._root, self._rng, self._params = root, rng, params
        self._nodes: Any = mcts.new_tree(capacity)
        #: For each thread: its workspace, its generator and its path.
        self._threads: list[tuple[Workspace, Ints, Any]] = []
        self._workers(1)[0](1)

    def spend(self, effort: Effort, stops_early: bool = True) -> None:
        """If it `stops_early`, that is once no other move could overtake the best."""
        children = self._children(mcts.ROOT)

        def lead() -> float:
            visits = np.sort(self._nodes.visits[children.start : children.stop])
            return float(visits[-1] - visits[-2]) if len(visits) > 1 else math.inf

        effort.spend(self._workers(effort.threads), lead if stops_early else lambda: 0)

    def candidates(self) -> list[PrismCandidate]:
        """The moves that the search looked at, the most visited first."""
        visits, means = self._nodes.visits, self._nodes.mean
        return [
            PrismCandidate(self._move(node), int(visits[node]), float(means[node]))
            for node in sorted(self._children(mcts.ROOT), key=lambda node: -visits[node])
        ]

    def best_ply(self) -> int:
        """The most visited move, as a kernel takes it."""
        return int(
            self._nodes.ply[max(self._children(mcts.ROOT), key=self._nodes.visits.__getitem__)]
        )

    def prospect(self, move: str, length: int) -> tuple[list[float], tuple[str, ...]]:
        """After a move: the mean cells that each seat has left, and the most visited line.

        For a move that has had no visit, the cells are those after the most visited.
        """
        visits, children = self._nodes.visits, self._children(mcts.ROOT)
        line = [node for node in children if visits[node] and self._move(node) == move]
        first = line[0] if line else max(children, key=visits.__getitem__)
        while 0 < len(line) < length:
            node = max(self._children(line[-1]), key=visits.__getitem__, default=None)
            if node is None or visits[node] < _LEAST_VISITS:
                break
            line.append(node)
        left = self._nodes.left[first, : self._root[board.SEATS]].tolist()
        return left, (move, *map(self._move, line[1:]))

    def _workers(self, count: int) -> list["partial[None]"]:
        while len(self._threads) < count:
            path = np.zeros(board.MAX_PLIES, np.int64)
            self._threads.append((new_workspace(), new_prng(self._rng), path))
        return [
            partial(mcts.search, self._root, self._nodes, work, self._params, prng, path)
            for work, prng, path in self._threads[:count]
        ]

    def _children(self, node: int) -> range:
        return range(*mcts.child_range(max(0, int(self._nodes.children[node]))))

    def _move(self, node: int) -> str:
        return written(unpack_ply(int(self._nodes.ply[node]))[0])


def written(move: int) -> str:
    return write_move(tables.cells_of(int(move)))
