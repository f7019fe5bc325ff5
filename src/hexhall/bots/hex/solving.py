"""Exact answers about Hex positions. `kernels/proof_number.py` gives the formula."""

import math
import threading
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from hexhall.bots.budget import IN_BROWSER
from hexhall.bots.hex import book
from hexhall.bots.hex.kernels.board import (
    LARGEST_NARROW,
    LARGEST_WIDE,
    NARROW,
    WIDE,
    bitboard_array,
    read_bitboard,
)
from hexhall.bots.hex.kernels.knowledge import UNKNOWN, WON, new_knowledge
from hexhall.bots.hex.kernels.proof_number import (
    NO_MOVE,
    NODES,
    OUT_OF_MEMORY,
    ROOT_MUSTPLAY,
    advance,
    new_graph,
)
from hexhall.bots.hex.kernels.transpositions import new_table
from hexhall.bots.hex.stones import bitboards_of, name_of
from hexhall.games.hex import BLACK, WHITE, Hex, opponent
from hexhall.geometry import bits

#: With its table, a solver of 2¹⁹ nodes takes about 90 MB, or 140 MB past 8×8.
_CAPACITY = 1 << (16 if IN_BROWSER else 19)
_ASIDE_CAPACITY = 1 << 10
#: A search gives up once it has made this many times the nodes that its graph holds.
_MAX_REFILLS = 8
#: In a budget of playouts, this many of the solver's nodes count as one.
NODES_PER_PLAYOUT = 2

_kept = threading.local()


class SolverResult(NamedTuple):
    #: The colour that wins with perfect play, or None if that is unknown.
    winner: int | None
    #: A winning move, or in an unknown position the most promising one. None if there is no
    #: choice to make: every move wins, or none does.
    move: str | None
    #: The positions examined.
    nodes: int


class Solver:
    """A solver for one board size. Its proofs carry over between positions, until `forget`."""

    def __init__(self, size: int, nodes: int = _CAPACITY) -> None:
        self.size = size
        #: The nodes after which a search gives up.
        self.patience = _MAX_REFILLS * nodes
        self._words = WIDE if size > LARGEST_NARROW else NARROW
        self._unfinished: Hex | None = None
        self._graph = new_graph(nodes, self._words)
        self._table = new_table(2 * nodes, self._words)
        self._knowledge = new_knowledge(min(size, LARGEST_WIDE), self._words)

    @classmethod
    def kept(cls, size: int, forgetting: bool = True) -> "Solver":
        """This thread's solver, which saves allocating a new one."""
        kept: Solver | None = getattr(_kept, "solver", None)
        if kept is None or kept.size != size:
            # The old one goes first, so that the new one can have its memory.
            kept = _kept.solver = None
            kept = _kept.solver = cls(size)
        if forgetting:
            kept.forget()
        return kept

    def aside(self) -> "Solver":
        """A small solver that shares this one's proofs, so that this one keeps its place."""
        aside = copy(self)
        aside._graph, aside._unfinished = new_graph(_ASIDE_CAPACITY, self._words), None
        return aside

    def forget(self) -> None:
        self._table.generation[0] += 1
        self._unfinished = None

    def solve(
        self, position: Hex, nodes: float = math.inf, go_on: Callable[[], bool] = lambda: True
    ) -> SolverResult:
        """Gives up after `nodes` positions, once `go_on` says no, or when memory is used up.

        Asked again, it goes on where it stopped. The swap rule plays no part.
        Boards past 11×11 are unknown until the game is over.
        """
        colour = position.colour
        if colour is None:
            return SolverResult(
                BLACK if position.board.joins(BLACK, position.bitboard(BLACK)) else WHITE, None, 0
            )
        if self.size > LARGEST_WIDE:
            return SolverResult(None, None, 0)
        graph, stones = self._graph, bitboard_array([*bitboards_of(position), 0], self._words)
        if position != self._unfinished:
            graph.used[NODES] = 0
        self._unfinished = position
        # Added to the graph's nodes, this gives those made in this call.
        offset = -int(graph.used[NODES])
        votes: dict[int, float] = {}
        while True:
            left = nodes - offset - graph.used[NODES]
            steps = math.ceil(min(left, 8 if self._words == WIDE else 64))
            verdict, cell = advance(graph, self._table, self._knowledge, stones, colour - 1, steps)
            done = offset + int(graph.used[NODES])
            if verdict not in (UNKNOWN, OUT_OF_MEMORY):
                return SolverResult(
                    colour if verdict == WON else opponent(colour), self._name(cell), done
                )
            # Each slice votes for its most-proving move, and later slices count for more. That
            # names a winning move far more often than the last slice alone does.
            votes[cell] = votes.get(cell, 0) + done**2
            if done >= min(nodes, self.patience) or not go_on():
                mustplay = set(bits(read_bitboard(stones, ROOT_MUSTPLAY)))
                unrefuted = (cell for cell in votes if cell in mustplay)
                return SolverResult(
                    None, self._name(max(unrefuted, key=votes.__getitem__, default=cell)), done
                )
            if verdict == OUT_OF_MEMORY:
                # The graph starts again from the root, and the table keeps what was proved.
                graph.used[NODES], offset = 0, done

    def _name(self, cell: int) -> str | None:
        return None if cell == NO_MOVE else name_of(self.size, cell)


def known_winner(
    position: Hex, nodes: float = math.inf, go_on: Callable[[], bool] = lambda: True
) -> int | None:
    """From the book, or else from this thread's solver with all that it has proved before."""
    solver = Solver.kept(position.size, forgetting=False)
    return book.winner_of(position) or solver.solve(position, nodes, go_on).winner
