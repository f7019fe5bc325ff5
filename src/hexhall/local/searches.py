"""A device's searches. They run one at a time, in the worker that has the engines."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from hexhall.analysis.registry import search_of
from hexhall.analysis.report import Report
from hexhall.analysis.search import Search
from hexhall.analysis.searches import one_round, reviewed
from hexhall.bots import Budget
from hexhall.calls.evaluating import ROUND_SECONDS, ROUNDS, evaluated, ply_asked, replayed
from hexhall.games import Game
from hexhall.learn.evaluations import Evaluation, Question, ReviewedMove, reviewed_move
from hexhall.learn.mistakes import HISTORY
from hexhall.learn.registry import COACHES

_Answer = TypeVar("_Answer")

_KEPT_ANSWERS = 200


class DeviceSearches:
    """The `Bots` that a call is lent, and their `Searches`. Nothing here ever waits."""

    def __init__(self) -> None:
        self._replayed = lru_cache(2)(replayed)
        self._known = lru_cache(_KEPT_ANSWERS)(self.afresh)
        #: The one search that can go on, and its rounds left.
        self._last: tuple[Search[Any], int] | None = None

    def afresh(self, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        """Other work ends the search that could go on, and takes over its memory and its solver."""
        self._last = None
        return function(*arguments)

    async def search(self, game: str, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        return self.afresh(function, *arguments)

    async def evaluate(self, record: dict[str, Any], question: Question) -> Evaluation:
        read, line = self._replayed(json.dumps(record))
        ply = ply_asked(read, question, read.game in COACHES and not question.engine)
        return await evaluated(self, read, line, ply, question)

    async def studied(self, function: Callable[[Game], _Answer], position: Game) -> _Answer:
        found: _Answer = self._known(function, position)
        return found

    async def move(
        self, moves: tuple[str, ...], line: list[Game], hint: str | None
    ) -> ReviewedMove:
        before, after = (self._known(reviewed, position) for position in line[-2:])
        return reviewed_move(line[-1 - HISTORY : -1], moves[-1], hint, before, after)

    async def deepened(self, position: Game) -> tuple[Report, int]:
        if position.is_over:
            return reviewed(position), 0
        # Let go first: another's memory is then free, and a round that is stopped leaves nothing.
        kept = self._last if self._last and self._last[0].position == position else None
        self._last = None
        search, rounds_left = kept or (search_of(position), ROUNDS)
        report = one_round(search, Budget(ROUND_SECONDS))
        rounds_left = 0 if search.is_done else max(0, rounds_left - 1)
        self._last = search, rounds_left
        return report, rounds_left

    def hinted(self, position: Game) -> Report | None:
        """Asking again gives the same."""
        return self._known(_hinted, position) if position.name in COACHES else None


def _hinted(position: Game) -> Report:
    return one_round(search_of(position), Budget(), stops_at_proof=True)
