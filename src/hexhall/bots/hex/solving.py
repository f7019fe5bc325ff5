"""Exact answers about Hex positions."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hexhall.bots.hex import book
from hexhall.bots.hex.kernels import solver
from hexhall.bots.hex.kernels.board import LARGEST_NARROW, LARGEST_WIDE, packed, unpacked
from hexhall.bots.hex.kernels.insight import OPEN, WON, new_lens
from hexhall.bots.hex.kernels.proofs import new_proofs
from hexhall.bots.hex.stones import name_of, sets_of
from hexhall.games.hex import BLACK, WHITE, Hex, opponent

#: With its table of proofs, a solver of this many nodes takes about 90 MB, or 140 MB past 8×8.
_NODES = 1 << 19

_kept = threading.local()


class Answer(NamedTuple):
    #: The colour that wins with perfect play, or None if that is unknown.
    winner: int | None
    #: A winning move, or in an unknown position the most promising one. None if there is no
    #: choice to make: every move wins, or none does.
    move: str | None
    #: The positions examined.
    nodes: int


class Solver:
    """What it has proved carries over from one position to the next, until it forgets."""

    def __init__(self, size: int, nodes: int = _NODES) -> None:
        self.size = size
        self._wide = size > LARGEST_NARROW
        self._unfinished: Hex | None = None
        self._graph = solver.new_graph(nodes, self._wide)
        self._proofs = new_proofs(2 * nodes, self._wide)
        self._lens = new_lens(min(size, LARGEST_WIDE), self._wide)

    @classmethod
    def kept(cls, size: int, forgetting: bool = True) -> "Solver":
        """This thread's solver, which is much quicker to come by than a new one."""
        kept: Solver | None = getattr(_kept, "solver", None)
        if kept is None or kept.size != size:
            kept = _kept.solver = cls(size)
        if forgetting:
            kept.forget()
        return kept

    def forget(self) -> None:
        self._proofs.era[0] += 1
        self._unfinished = None

    def solve(
        self, position: Hex, nodes: float = math.inf, go_on: Callable[[], bool] = lambda: True
    ) -> Answer:
        """Gives up after `nodes` positions, once `go_on` says no, or when memory is used up.

        Asked again, it goes on where it stopped. The swap rule plays no part.
        Boards past 11×11 are unknown until the game is over.
        """
        colour = position.colour
        if colour is None:
            return Answer(
                BLACK if position.board.joins(BLACK, position.stones(BLACK)) else WHITE, None, 0
            )
        if self.size > LARGEST_WIDE:
            return Answer(None, None, 0)
        graph, stones = self._graph, packed([*sets_of(position), 0], self._wide)
        if position != self._unfinished:
            graph.used[solver.NODES] = 0
        self._unfinished, dropped = position, -int(graph.used[solver.NODES])
        attention: dict[int, float] = {}
        while True:
            left = nodes - dropped - graph.used[solver.NODES]
            steps = math.ceil(min(left, 8 if self._wide else 64))
            verdict, cell = solver.advance(
                graph, self._proofs, self._lens, stones, colour - 1, steps
            )
            done = dropped + int(graph.used[solver.NODES])
            if verdict not in (OPEN, solver.FULL):
                return Answer(
                    colour if verdict == WON else opponent(colour), self._name(cell), done
                )
            # The move that the search has lately stayed with is far likelier to win than its last.
            attention[cell] = attention.get(cell, 0) + done**2
            # A full graph is begun again from the proofs, for as long as their table can help.
            if done >= min(nodes, 8 * graph.room) or not go_on():
                unrefuted = (cell for cell in attention if unpacked(stones, 2) >> cell & 1)
                return Answer(
                    None, self._name(max(unrefuted, key=attention.__getitem__, default=cell)), done
                )
            if verdict == solver.FULL:
                graph.used[solver.NODES], dropped = 0, done

    def _name(self, cell: int) -> str | None:
        return None if cell == solver.NO_MOVE else name_of(self.size, cell)


def known_winner(
    position: Hex, nodes: float = math.inf, go_on: Callable[[], bool] = lambda: True
) -> int | None:
    """From the book, or else from this thread's solver with all that it has proved before."""
    solver = Solver.kept(position.size, forgetting=False)
    return book.winner_of(position) or solver.solve(position, nodes, go_on).winner


def winners_by_move(
    position: Hex, moves: Iterable[str], go_on: Callable[[], bool], quick_first: bool = True
) -> Iterator[tuple[str, int | None]]:
    """Each move as it is settled, with the colour that wins after it, or None if that is unknown.

    With the quick ones first, a limit on time costs as few answers as it can.
    """
    left = list(moves)
    for nodes in (1, 300, 3000, math.inf) if quick_first else (math.inf,):
        for move in list(left):
            if nodes > 1 and not go_on():
                break
            winner = known_winner(position.play(move), nodes, go_on)
            if winner or nodes == math.inf:
                left.remove(move)
                yield move, winner
    yield from ((move, None) for move in left)
