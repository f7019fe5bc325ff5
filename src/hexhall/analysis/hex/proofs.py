"""Proving who wins a Hex position, and then each of its moves. The solver itself knows no swap."""

import math
from collections import deque

from hexhall.bots.answers import Solution
from hexhall.bots.hex import book
from hexhall.bots.hex.kernels.board import LARGEST_WIDE
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.safety import connections, mustplay
from hexhall.bots.hex.solving import Solver, SolverResult
from hexhall.games.hex import BLACK, SWAP_PIECES, Hex, opponent

#: In turn, whether the position or each move is tried, and with how many nodes. All are tried
#: briefly before any at length, so that a limit leaves as few unknown as it can.
_STAGES = (
    ("position", 20_000),
    ("moves", 1),
    ("moves", 300),
    ("position", math.inf),
    ("moves", 3000),
    ("moves", math.inf),
)


class HexProver:
    def __init__(self, position: Hex, solver: Solver, cells: list[str]) -> None:
        """`cells` are the empty ones, in the order in which they are to be proved."""
        self._position, self._solver, self._cells = position, solver, cells
        self._colour = position.colour or BLACK
        #: Ignoring the swap: the colour that wins after each cell, and under None here.
        self._winners: dict[str | None, int] = {}
        needed, route = shortest_routes(position, self._colour)
        for cell in position.board.names(route) if needed == 1 else ():
            self._note(cell, self._colour)
        #: A cell or None, with the nodes that it may still have.
        self._tasks = deque(
            (cell, min(nodes, solver.patience))
            for subject, nodes in (_STAGES if position.size <= LARGEST_WIDE else _STAGES[:1])
            for cell in (cells if subject == "moves" else [None] * (not position.is_swap_opening))
        )

    @property
    def has_work(self) -> bool:
        while self._tasks and self._tasks[0][0] in self._winners:
            self._tasks.popleft()
        return bool(self._tasks)

    def work(self, nodes: float) -> int:
        """Goes on with the next task, and returns the nodes that it took."""
        cell, allowed = self._tasks.popleft()
        position = self._position.play(cell) if cell else self._position
        if position.size > LARGEST_WIDE:
            self._read_connections()
            return 1
        found = _from_book(position) or self._solver.solve(position, min(nodes, allowed))
        if found.winner:
            self._note(cell, found.winner)
            if not cell:
                # The solver names no move only if every move wins, or none does.
                for one in [found.move] if found.move else self._cells:
                    self._note(one, found.winner)
        elif found.nodes < allowed:
            self._tasks.appendleft((cell, allowed - found.nodes))
        return max(1, found.nodes)

    @property
    def winner(self) -> int | None:
        """The colour that wins, counting the swap."""
        if self._position.is_swap_opening:
            is_known = all(cell in self._winners for cell in self._cells)
            return opponent(self._colour) if is_known else None
        winner = self._winners.get(None)
        return self._colour if winner and self._position.can_swap else winner

    def solution(self) -> Solution:
        position, wins = self._position, dict.fromkeys(self._position.legal_moves())
        for cell, winner in self._winners.items():
            if cell:
                # Whoever wins after a first stone, the other side can choose to be that colour.
                wins[cell] = winner == self._colour and not position.is_swap_opening
            elif position.can_swap:
                wins[SWAP_PIECES] = winner != self._colour
        return Solution.of([position.owners[self.winner - 1]] if self.winner else [], wins)

    def _read_connections(self) -> None:
        """The solver takes no board this large, but H-search alone settles its late positions."""
        position, colour = self._position, self._colour
        own = connections(position, colour)
        if own.has_won or own.key:
            for cell in self._cells if own.has_won else [own.key]:
                self._note(cell, colour)
        elif (region := mustplay(position)) is not None:
            for cell in position.board.names(position.empty & ~region):
                self._note(cell, opponent(colour))

    def _note(self, cell: str | None, winner: int) -> None:
        self._winners[cell] = winner
        if winner == self._colour or len(self._winners) == len(self._cells):
            self._winners.setdefault(None, winner)


def _from_book(position: Hex) -> SolverResult | None:
    known = None if position.is_over else book.look_up(position)
    if known is None:
        return None
    return SolverResult(book.winner_of(position), None if known == book.LOST else known, 0)
