"""`analyse` and `solve` for Prism Hex. A move's value is its utility (`kernels/outcome.py`)."""

from collections.abc import Sequence
from random import Random
from typing import Any

from hexhall.bots.answers import RankedMove, Solution, ranked
from hexhall.bots.effort import Effort
from hexhall.bots.prism.kernels import board, endgame
from hexhall.bots.prism.kernels.outcome import standing
from hexhall.bots.prism.search import NODES_PER_PLAYOUT, candidates
from hexhall.games.prism import Prism

#: Once the colours have placed this many pieces each, an analysis leaves time to the solver.
_LATE_PIECES, _SEARCHES_SHARE = 8, 0.6
_SLICE_NODES = 500
#: The best and the worst `standing`.
_ALONE, _BEATEN = 1, -1


class _Prover:
    """Asks what first place a seat can make sure of. All its questions share one effort."""

    def __init__(self, effort: Effort) -> None:
        self._effort = effort
        self._nodes_left = NODES_PER_PLAYOUT * effort.playouts
        self._searches: dict[int, Any] = {}

    def standing(self, position: Prism, seat: int) -> int | None:
        """The seat's `outcome.standing`. None if the effort runs out or the ending is too large."""
        if not self._may_go_on():
            return None
        root = board.state_of(position)
        if seat not in self._searches:
            self._searches[seat] = endgame.new_endgame(root, seat - 1)
        endgame.move_root(search := self._searches[seat], root)
        while (result := endgame.advance(search, _SLICE_NODES)) == endgame.UNFINISHED:
            self._nodes_left -= _SLICE_NODES
            if not self._may_go_on():
                return None
        if result != endgame.SOLVED:
            return None
        return standing(int(search.frames[endgame.OUTCOME]), seat - 1, position.players)

    def _may_go_on(self) -> bool:
        return self._nodes_left > 0 and self._effort.within(1)


def solve(position: Prism, effort: Effort, likeliest: Sequence[str] = ()) -> Solution:
    """The `likeliest` moves are proved first, and then the largest pieces."""
    prover, mover, moves = _Prover(effort), position.turn or 1, position.legal_moves()
    standings: dict[int, int] = {}
    # The leaders come first, since once a seat wins alone no other need be asked about.
    for seat in sorted(range(1, position.players + 1), key=lambda s: -position.scores[s - 1]):
        found = prover.standing(position, seat)
        if found is None:
            return Solution((), (), tuple(moves))
        standings[seat] = found
        if found == _ALONE:
            break
    winners = [seat for seat in standings if standings[seat] != _BEATEN]

    def wins(move: str) -> bool | None:
        after = prover.standing(position.play(move), mover)
        return None if after is None else after == standings[mover]

    order = dict.fromkeys([*likeliest, *reversed(moves)])
    verdicts = {move: mover in winners and wins(move) for move in order}
    return Solution.of(winners, {move: verdicts[move] for move in moves})


def analyse(position: Prism, rng: Random, effort: Effort) -> list[RankedMove]:
    is_late = len(position.placed) >= _LATE_PIECES * len(position.colours)
    part = effort.part(_SEARCHES_SHARE if is_late else 1)
    searched = candidates(position, rng, part, stops_early=False)
    found = {one.move: (one.utility, one.visits) for one in searched if one.visits}
    effort.playouts = (1 - _SEARCHES_SHARE) * effort.playouts if is_late else 0
    solution = solve(position, effort, list(found))
    # A proved win that the search has not tried is worth at least what its choice is.
    for move in solution.winning_moves:
        found.setdefault(move, (searched[0].utility, 0))
    return ranked(RankedMove(move, *found[move], solution.verdict(move)) for move in found)
