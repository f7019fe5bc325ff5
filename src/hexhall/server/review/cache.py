"""What the workers have found, and the searches that they can go on with."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from hexhall.analysis.report import Report
from hexhall.analysis.searches import Round, deepened, reviewed
from hexhall.bots import Budget
from hexhall.calls.evaluating import ROUND_SECONDS, ROUNDS
from hexhall.games import Game
from hexhall.learn.evaluations import ReviewedMove, reviewed_move
from hexhall.learn.mistakes import HISTORY
from hexhall.server.workers.pool import BotPool

_Answer = TypeVar("_Answer")

_KEPT_ANSWERS, _KEPT_BYTES = 2000, 128 << 20


class SearchCache:
    """A server's `Searches`. Each runs on whichever worker is free."""

    def __init__(self, bots: BotPool) -> None:
        self._bots = bots
        self._known: LRUCache[Hashable, Any] = LRUCache(_KEPT_ANSWERS)
        #: The searches that can go on, as their last workers packed them.
        self._packed: LRUCache[Game, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        #: The jobs that have begun, until a request takes their answers.
        self._jobs: LRUCache[Hashable, asyncio.Future[Any]] = LRUCache(_KEPT_ANSWERS)

    async def studied(self, function: Callable[[Game], _Answer], position: Game) -> _Answer:
        study = partial(self._bots.study, position.name, function, position)
        return await self.answer((function, position), lambda known: study())

    async def move(
        self, moves: tuple[str, ...], line: list[Game], hint: str | None
    ) -> ReviewedMove:
        """Its two reports serve the moves beside it too."""
        keys = [(reviewed, position) for position in line[-2:]]

        async def job(known: object) -> ReviewedMove:
            arguments = (line[-1 - HISTORY : -1], moves[-1], hint, *map(self._known.get, keys))
            found = await self._bots.study(line[0].name, reviewed_move, *arguments)
            self._known.update(zip(keys, (found.before, found.after), strict=True))
            return found

        return await self.answer((line[0], moves, hint), job)

    async def deepened(self, position: Game) -> tuple[Report, int]:
        async def one_round(known: object) -> tuple[Report, int]:
            arguments = (position, self._packed.get(position), Budget(ROUND_SECONDS))
            return self._keep(position, await self._bots.study(position.name, deepened, *arguments))

        return await self.answer(position, one_round, lambda known: not known[1])

    async def hinted(self, position: Game, guest: str) -> Report | None:
        """One round with a move's time, and a move's turn among the workers. None if it fails."""
        known: tuple[Report, int] | None = self._known.get(position)
        if known and not known[1]:
            return known[0]
        search = partial(deepened, position, self._packed.get(position), stops_at_proof=True)
        found = await self._bots.search(guest, position.name, search)
        return found and self._keep(position, found)[0]

    async def answer(
        self,
        key: Hashable,
        job: Callable[[_Answer | None], Awaitable[_Answer]],
        is_final: Callable[[_Answer], bool] = lambda known: True,
    ) -> _Answer:
        """What is known if it is final, and otherwise what a job makes of that.

        Requests for the same thing share one job, which outlasts their patience.
        """
        known: _Answer | None = self._known.get(key)
        if known is not None and is_final(known):
            return known
        if (task := self._jobs.get(key)) is None:
            task = self._jobs[key] = asyncio.ensure_future(job(known))
            # Read the exception, or asyncio would log it if no request asks again.
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.wait([task])
        if self._jobs.get(key) is task:
            del self._jobs[key]
        found: _Answer = task.result()
        self._known[key] = found
        return found

    def _keep(self, position: Game, found: Round) -> tuple[Report, int]:
        _, rounds_left = self._known.get(position, (None, ROUNDS))
        self._packed.pop(position, None)
        rounds_left = rounds_left - 1 if found.packed and rounds_left else 0
        if found.packed and rounds_left:
            self._packed[position] = found.packed
        known = self._known[position] = found.report, rounds_left
        return known
