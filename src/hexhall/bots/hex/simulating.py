"""Estimating Hex moves by the network's search. `kernels/puct.py` gives the formula."""

import math
import threading
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from hexhall.bots.effort import Effort
from hexhall.bots.hex.network import encoded, shipped
from hexhall.bots.hex.routes import last_stone, shortest_routes
from hexhall.bots.hex.solving import Solver
from hexhall.bots.hex.tree import CAPACITY, PuctTree, Searcher
from hexhall.bots.hex.views import empty, move_at, views_of
from hexhall.games.hex import BLACK, Hex

#: The leaves that a thread has evaluated at once. A young tree takes fewer, to choose them better.
_BATCH, _VISITS_PER_LEAF = 8, 12
#: A leaf's connections are examined where either side needs no more stones than this.
_EXAMINED_WITHIN = 7
_WAIT_SECONDS = 0.0002
#: What the solver may spend on each move of an expected line.
_LINE_NODES = 100

_kept = threading.local()


class HexCandidate(NamedTuple):
    move: str
    visits: int
    #: The mover's chance to win after it.
    share: float


def candidates(
    position: Hex, rng: Random, effort: Effort, stops_early: bool = True
) -> list[HexCandidate]:
    """The moves that the search considered, the best first.

    If it `stops_early`, that is once no other move could overtake the best.
    """
    needed, route = shortest_routes(position, position.colour or BLACK)
    if needed == 1:
        return [HexCandidate(move, 1, 1.0) for move in position.board.names(route)]
    tree, root = _tree_for(effort), views_of(position)
    tree.reopen(root)
    searchers = [
        Searcher(tree, position.size, _BATCH, rng, _EXAMINED_WITHIN) for _ in range(effort.threads)
    ]
    searchers[0].grow(root, 1)
    (node,) = tree.nodes(root)

    def worker(searcher: Searcher) -> Callable[[int], None]:
        def run(count: int) -> None:
            while count > 0:
                taken = searcher.step(root, min(count, 1 + tree.visits(node) // _VISITS_PER_LEAF))
                count -= taken
                if not taken:
                    if tree.lead(node) == math.inf:
                        return
                    # Another thread is evaluating the leaf that this one came to.
                    time.sleep(_WAIT_SECONDS)

        return run

    def lead() -> float:
        visits = tree.lead(node)
        return visits if stops_early or visits == math.inf else 0

    effort.spend([worker(searcher) for searcher in searchers], lead)
    return [
        HexCandidate(move_at(position, edge.cell), edge.visits, (1 + edge.value) / 2)
        for edge in tree.edges(node)
    ]


def network_ranking(position: Hex) -> tuple[list[str], float]:
    """From the network alone: every move, the likeliest first, and the mover's chance to win."""
    view = views_of(position)
    (logits,), (value,) = shipped().run(encoded(view)[0])
    cells = np.flatnonzero(empty(view))
    moves = [move_at(position, cell) for cell in cells[np.argsort(-logits[cells], kind="stable")]]
    return moves, (1 + float(value)) / 2


def expected_line(position: Hex, first: str, length: int, is_proved: bool) -> list[str]:
    """The best line in this thread's tree, continued by the network. The solver plays wins."""
    line, position = [first], position.play(first)
    tree: PuctTree | None = getattr(_kept, "tree", None)
    while len(line) < length and not position.is_over:
        move = last_stone(position, Random(0))
        if is_proved and not move:
            answer = Solver.kept(position.size, forgetting=False).solve(position, _LINE_NODES)
            move = answer.move if answer.winner == position.colour else None
        edges = tree.edges(tree.nodes(views_of(position))[0]) if tree and not move else []
        if edges and edges[0].visits:
            move = move_at(position, edges[0].cell)
        line.append(move or network_ranking(position)[0][0])
        position = position.play(line[-1])
    return line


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
