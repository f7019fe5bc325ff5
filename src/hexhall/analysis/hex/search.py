"""The search of a Hex position."""

from random import Random

from hexhall.analysis.hex.proofs import HexProver
from hexhall.analysis.hex.trees import MoveEstimates, OpeningEstimates
from hexhall.analysis.report import LONGEST_LINE, Report, ranked, shortlist_of
from hexhall.analysis.search import Search
from hexhall.bots.answers import RankedMove, Solution
from hexhall.bots.hex.kernels.board import LARGEST_NARROW, LARGEST_WIDE
from hexhall.bots.hex.network import shipped
from hexhall.bots.hex.routes import last_stone, shortest_routes
from hexhall.bots.hex.simulating import HexCandidate, network_ranking
from hexhall.bots.hex.solving import NODES_PER_PLAYOUT, Solver
from hexhall.bots.hex.tree import CAPACITY, PuctTree
from hexhall.bots.hex.views import move_at, views_of
from hexhall.games.hex import BLACK, SWAP_PIECES, Hex

#: A portable search's tree and solver. Packed when full, they take about 17 MB each.
_PORTABLE_TREE, _PORTABLE_SOLVER = 1 << 15, 1 << 17
#: Only a proof gives a chance of 0 or 1.
_LEAST_CHANCE = 0.001
#: What the solver may spend on each move of a line.
_LINE_NODES = 20


class HexSearch(Search[Hex]):
    slice_playouts, review_playouts, review_line = 64, 256, 1

    def __init__(self, position: Hex, is_portable: bool) -> None:
        super().__init__(position, is_portable)
        size, self._colour = position.size, position.colour or BLACK
        self._tree = PuctTree(shipped(), capacity=_PORTABLE_TREE if is_portable else CAPACITY)
        self._solver = Solver(size, _PORTABLE_SOLVER) if is_portable else Solver.kept(size)
        self._cells = network_ranking(position)[0]
        self._prover = HexProver(position, self._solver, self._cells)
        estimates = OpeningEstimates if position.is_swap_opening else MoveEstimates
        self._estimates = estimates(position, self._tree)

    @property
    def solvers_share(self) -> float:
        """It is larger where the solver is likelier to finish."""
        size = self.position.size
        return 0.6 if size <= LARGEST_NARROW else 0.3 if size == 9 else 0.08

    @property
    def review_proving(self) -> int:
        size = self.position.size
        if size <= LARGEST_NARROW:
            return 3000 if size < LARGEST_NARROW else 300
        is_late = self.position.empty.bit_count() < 0.8 * size**2
        return 25 if is_late or size > LARGEST_WIDE else 0

    @property
    def can_prove(self) -> bool:
        return self._prover.has_work

    @property
    def can_grow(self) -> bool:
        return self._estimates.can_grow

    @property
    def is_proved(self) -> bool:
        return self._prover.winner is not None

    def solution(self) -> Solution:
        return self._prover.solution()

    def report(self, longest_line: int = LONGEST_LINE) -> Report:
        solution, tried = self.solution(), self._estimates.moves()
        listed = {one.move for one in tried}
        wins = [move for move in (SWAP_PIECES, *self._cells) if move in solution.winning_moves]
        tried += [HexCandidate(move, 0, 1) for move in wins if move not in listed]
        if all(solution.verdict(one.move) is False for one in tried):
            # The solver has refuted all that the tree has tried.
            open_cells = [cell for cell in self._cells if cell in solution.unknown_moves]
            tried += [self._glanced_at(cell) for cell in open_cells[:1]]
        if self.is_proved and not self.can_grow:
            tried = self._forcing_first(tried)
        moves = ranked(_judged(one, solution.verdict(one.move)) for one in tried)
        shortlist = shortlist_of(moves)
        first = shortlist[0].value if self.position.turn == 1 else round(1 - shortlist[0].value, 3)
        standings, line = [first, round(1 - first, 3)], self._line(shortlist[0].move, longest_line)
        playouts = sum(one.visits for one in moves if one.move != SWAP_PIECES)
        return Report(standings, self.is_proved, solution, moves, shortlist, line, playouts)

    def _prove(self, playouts: float) -> float:
        return self._prover.work(playouts * NODES_PER_PLAYOUT) / NODES_PER_PLAYOUT

    def _grow(self, playouts: int, threads: int) -> None:
        self._estimates.grow(playouts, threads)

    def _glanced_at(self, cell: str) -> HexCandidate:
        chance = 1 - network_ranking(self.position.play(cell))[1]
        return HexCandidate(
            cell, 0, min(chance, 1 - chance) if self.position.is_swap_opening else chance
        )

    def _forcing_first(self, tried: list[HexCandidate]) -> list[HexCandidate]:
        """A settled tree has no preference, and a game is won soonest along a shortest route."""
        route = self.position.board.names(shortest_routes(self.position, self._colour)[1])
        last = last_stone(self.position, Random(0))
        return sorted(tried, key=lambda one: (one.move != last, one.move not in route))

    def _line(self, first: str, length: int) -> tuple[str, ...]:
        """The tree's best line, continued by the network. The solver plays proved wins."""
        line, position = [first], self.position.play(first)
        solver = self._solver.aside() if self.is_proved else None
        while len(line) < length and not position.is_over:
            move = last_stone(position, Random(0))
            if solver and not move:
                answer = solver.solve(position, _LINE_NODES)
                move = answer.move if answer.winner == position.colour else None
            edges = [] if move else self._tree.edges(self._tree.nodes(views_of(position))[0])
            if edges:
                move = move_at(position, edges[0].cell)
            line.append(move or network_ranking(position)[0][0])
            position = position.play(line[-1])
        return tuple(line)


def _judged(one: HexCandidate, wins: bool | None) -> RankedMove:
    chance = min(max(one.share, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
    return RankedMove(one.move, round(chance, 3) if wins is None else float(wins), one.visits, wins)
