"""A search that goes on where it stopped, for the analysis board."""

import threading
from random import Random
from typing import Any

import numpy as np

from hexhall.bots.effort import Effort
from hexhall.bots.native.prng import new_prng
from hexhall.bots.prism.kernels import board, mcts
from hexhall.bots.prism.kernels.encoding import unpack_ply
from hexhall.bots.prism.kernels.workspace import new_workspace
from hexhall.bots.prism.search import PrismCandidate, fitted_params, written
from hexhall.games.prism import Prism

#: A line ends where its next move has fewer visits than this.
_LEAST_VISITS = 3

_kept = threading.local()


def deepen(position: Prism, rng: Random, effort: Effort) -> tuple[list[PrismCandidate], list[str]]:
    """The moves, the most visited first, and the line that follows the first.

    This thread keeps the tree of the last position that it was asked about.
    """
    if getattr(_kept, "position", None) != position:
        _kept.position, _kept.tree = position, mcts.new_tree()
    tree, root, path = _kept.tree, board.state_of(position), np.zeros(board.MAX_PLIES, np.int64)
    work, prng = new_workspace(), new_prng(rng)

    def run(count: int) -> None:
        mcts.search(root, tree, work, fitted_params(), prng, path, count)

    run(1)
    effort.spend([run], lead=lambda: 0)
    children = _children(tree, mcts.ROOT)
    line = children[:1]
    while (next_ := _children(tree, line[-1])) and tree.visits[next_[0]] >= _LEAST_VISITS:
        line.append(next_[0])
    found = [
        PrismCandidate(_move(tree, n), int(tree.visits[n]), float(tree.mean[n])) for n in children
    ]
    return found, [_move(tree, node) for node in line]


def _children(tree: Any, node: int) -> list[int]:
    nodes = range(*mcts.child_range(max(0, int(tree.children[node]))))
    return sorted(nodes, key=lambda child: -tree.visits[child])


def _move(tree: Any, node: int) -> str:
    return written(unpack_ply(int(tree.ply[node]))[0])
