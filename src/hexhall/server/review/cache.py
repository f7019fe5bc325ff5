"""What the workers have found, and the searches that they can go on with."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from hexhall.analysis.report import Report
from hexhall.analysis.searches import Round, deepened
from hexhall.bots import Budget
from hexhall.games import Game
from hexhall.server.workers.pool import BotPool

_Answer = TypeVar("_Answer")

#: A position's rounds, and the time of each. A bot's move may have to wait for one.
ROUNDS, ROUND_SECONDS = 150, 0.3
_KEPT_ANSWERS, _KEPT_BYTES = 2000, 128 << 20


class SearchCache:
    def __init__(self, bots: BotPool) -> None:
        self._bots = bots
        self._known: LRUCache[Hashable, Any] = LRUCache(_KEPT_ANSWERS)
        #: The searches that can go on, as their last workers packed them.
        self._packed: LRUCache[Game, bytes] = LRUCache(_KEPT_BYTES, getsizeof=len)
        #: The jobs that have begun, until a request takes their answers.
        self._jobs: LRUCache[Hashable, asyncio.Future[Any]] = LRUCache(_KEPT_ANSWERS)

    async def studied(
        self, game: str, function: Callable[[Any], _Answer], given: Any, key: Hashable = None
    ) -> _Answer:
        """What a function gives in a worker. It must give the same each time."""
        study = partial(self._bots.study, game, function, given)
        return await self.answer(
            (function, key or given), lambda known: study(), lambda known: True
        )

    async def deepened(self, position: Game) -> tuple[Report, int]:
        """The report after one more round, on whichever worker, and the rounds that are left."""

        async def one_round(known: object) -> tuple[Report, int]:
            arguments = (position, self._packed.get(position), Budget(ROUND_SECONDS))
            return self._keep(position, await self._bots.study(position.name, deepened, *arguments))

        return await self.answer(position, one_round, lambda known: not known[1])

    async def hinted(self, position: Game, guest: str) -> Report | None:
        """One round with a move's time, and a move's turn among the workers. None if it fails."""
        search = partial(deepened, position, self._packed.get(position), stops_at_proof=True)
        found = await self._bots.search(guest, position.name, search)
        return found and self._keep(position, found)[0]

    async def answer(
        self,
        key: Hashable,
        job: Callable[[_Answer | None], Awaitable[_Answer]],
        is_final: Callable[[_Answer], bool],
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
