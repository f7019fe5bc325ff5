"""Solving a Prism Hex ending: best play by all, and which seats and moves make sure of a win."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from hexhall.bots.answers import Solution
from hexhall.bots.prism.kernels import board, endgame
from hexhall.bots.prism.kernels.outcome import standing, utility
from hexhall.bots.prism.search import SolvedEnding, is_small_ending, solved_ending
from hexhall.games.prism import Prism

#: The best and the worst `standing`.
_ALONE, _BEATEN = 1, -1


class _Task(NamedTuple):
    #: The seat whose place is to be proved, or None for best play by all.
    seat: int | None
    move: str | None = None


class PrismProver:
    def __init__(self, position: Prism) -> None:
        self._position, self._mover = position, position.turn or 1
        self.is_small = is_small_ending(position)
        #: The leaders come first, since once a seat wins alone no other need be asked about.
        self._seats = sorted(range(1, position.players + 1), key=lambda s: -position.scores[s - 1])
        self._tasks = deque([_Task(None)] * self.is_small + [_Task(seat) for seat in self._seats])
        self._searches: dict[int | None, Any] = {}
        self._begun: _Task | None = None
        #: By task, the `outcome` that its search came to.
        self._outcomes: dict[_Task, int] = {}
        self.ending: SolvedEnding | None = None

    @property
    def has_work(self) -> bool:
        return bool(self._tasks)

    def work(self, nodes: int, likeliest: Callable[[], Iterable[str]]) -> bool:
        """Goes on with the next task, and says whether that has ended.

        `likeliest` gives the moves to prove first. The others follow, the largest pieces first.
        """
        task = self._tasks[0]
        search = self._search_for(task)
        result = endgame.advance(search, nodes)
        if result == endgame.UNFINISHED:
            return False
        self._tasks.popleft()
        if result != endgame.SOLVED:
            if task.seat and not task.move:
                self._tasks.clear()
        elif task.seat is None:
            self.ending = solved_ending(search, self._position.players)
            del self._searches[None]
        else:
            self._outcomes[task] = int(search.frames[endgame.OUTCOME])
            if not task.move and (winners := self._winners()) is not None:
                moves = [*likeliest(), *reversed(self._position.legal_moves())]
                asked = dict.fromkeys(moves) if self._mover in winners else ()
                self._tasks = deque(_Task(self._mover, move) for move in asked)
        return True

    def solution(self) -> Solution:
        winners, moves = self._winners(), self._position.legal_moves()
        if winners is None:
            return Solution((), (), tuple(moves))

        def wins(move: str) -> bool | None:
            after = self._standing(self._mover, move)
            return None if after is None else after == self._standing(self._mover)

        return Solution.of(winners, {move: self._mover in winners and wins(move) for move in moves})

    def utility_of(self, move: str) -> float:
        """To the mover, at the end of the proof that this move wins."""
        outcome = self._outcomes[_Task(self._mover, move)]
        return utility(outcome, self._mover - 1, self._position.players)

    def _winners(self) -> list[int] | None:
        """The seats that can make sure of first place, once that is known of all."""
        standings = {seat: self._standing(seat) for seat in self._seats}
        if None in standings.values() and _ALONE not in standings.values():
            return None
        return [seat for seat, found in standings.items() if found not in (None, _BEATEN)]

    def _standing(self, seat: int, move: str | None = None) -> int | None:
        outcome = self._outcomes.get(_Task(seat, move))
        return None if outcome is None else standing(outcome, seat - 1, self._position.players)

    def _search_for(self, task: _Task) -> Any:
        """A seat's tasks share one search, for its table."""
        if task != self._begun:
            root = board.state_of(self._position.play(task.move) if task.move else self._position)
            if task.seat not in self._searches:
                prover = task.seat - 1 if task.seat else endgame.NO_PROVER
                self._searches[task.seat] = endgame.new_endgame(root, prover)
            endgame.move_root(self._searches[task.seat], root)
            self._begun = task
        return self._searches[task.seat]
