"""The search of a Prism Hex position."""

import math
from random import Random

from hexhall.analysis.prism.proofs import PrismProver
from hexhall.analysis.report import LONGEST_LINE, Report, leads, ranked, shortlist_of
from hexhall.analysis.search import Search
from hexhall.bots.answers import RankedMove, Solution
from hexhall.bots.budget import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.prism.kernels import board
from hexhall.bots.prism.search import NODES_PER_PLAYOUT, fitted_params, solve_endgame
from hexhall.bots.prism.tree import CAPACITY, PrismTree
from hexhall.games.prism import Prism

#: A portable search's tree. Packed when full, it takes 19 MB.
_PORTABLE_NODES = 600_000
#: Once this share of all the pieces is placed, the solver has this share of the work.
_LATE_PIECES, _LATE_SHARE = 0.44, 0.4
#: What the solver may spend on each move of a line.
_LINE_PLAYOUTS = 2000


class PrismSearch(Search[Prism]):
    slice_playouts, review_playouts, review_line = 500, 2000, LONGEST_LINE

    def __init__(self, position: Prism, is_portable: bool) -> None:
        super().__init__(position, is_portable)
        nodes = _PORTABLE_NODES if is_portable else CAPACITY
        self._tree = PrismTree(board.state_of(position), Random(0), fitted_params(), nodes)
        self._prover = PrismProver(position)

    @property
    def solvers_share(self) -> float:
        pieces = len(self.position.layout.pieces) * len(self.position.colours)
        is_late = len(self.position.placed) >= _LATE_PIECES * pieces
        return _LATE_SHARE if is_late or self._prover.is_small else 0

    @property
    def review_proving(self) -> int:
        return 1500 if self._prover.is_small else 0

    @property
    def can_prove(self) -> bool:
        return self._prover.has_work

    @property
    def can_grow(self) -> bool:
        return True

    @property
    def is_proved(self) -> bool:
        return self._prover.ending is not None

    def solution(self) -> Solution:
        return self._prover.solution()

    def report(self, longest_line: int = LONGEST_LINE) -> Report:
        position, solution, ending = self.position, self.solution(), self._prover.ending
        found = {
            one.move: (one.utility, one.visits) for one in self._tree.candidates() if one.visits
        }
        for move in solution.winning_moves:
            found.setdefault(move, (self._prover.utility_of(move), 0))
        moves = ranked(
            RankedMove(move, round(value, 3), visits, solution.verdict(move))
            for move, (value, visits) in found.items()
        )
        if ending is None:
            shortlist = shortlist_of(moves)
            left, line = self._tree.prospect(shortlist[0].move, longest_line)
            return Report(leads(left), False, solution, moves, shortlist, line, self.playouts)
        # Among three or more seats, one may choose which other wins, so best play proves nothing.
        moving = sum(not position.is_finished(seat + 1) for seat in range(position.players))
        is_proved = position.players == 2 or moving == 1
        value, visits = found.get(ending.move, (0.0, 0))
        best = RankedMove(ending.move, value, visits, solution.verdict(ending.move))
        line = _best_play(position, ending.move, longest_line)
        return Report(leads(ending.left), is_proved, solution, moves, (best,), line, self.playouts)

    def _prove(self, playouts: float) -> float:
        def likeliest() -> list[str]:
            return [one.move for one in self._tree.candidates()]

        has_ended = self._prover.work(math.ceil(playouts * NODES_PER_PLAYOUT), likeliest)
        return min(playouts, 1) if has_ended else playouts

    def _grow(self, playouts: int, threads: int) -> None:
        self._tree.spend(Effort(Budget(playouts=playouts, threads=threads)), stops_early=False)


def _best_play(position: Prism, first: str, length: int) -> tuple[str, ...]:
    line, position = [first], position.play(first)
    while len(line) < length and not position.is_over:
        solved = solve_endgame(position, Effort(Budget(playouts=_LINE_PLAYOUTS)))
        if solved is None:
            break
        line.append(solved.move)
        position = position.play(solved.move)
    return tuple(line)
