"""Who gets the next free worker."""

import asyncio
import heapq
import itertools
from collections.abc import Iterable

from hexhall.server.workers.process import BotWorker


class Scheduler:
    """Earliest deadline first. Work that arrives later has later deadlines, so none starves."""

    def __init__(self, workers: Iterable[BotWorker]) -> None:
        self._free = list(workers)
        self._queue: list[tuple[float, int, asyncio.Future[BotWorker]]] = []
        self._tickets = itertools.count()

    async def borrow(self, slack: float) -> BotWorker:
        """Work that comes within `slack` seconds, and has less slack, may go ahead."""
        if self._free:
            return self._free.pop()
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[BotWorker] = loop.create_future()
        heapq.heappush(self._queue, (loop.time() + slack, next(self._tickets), turn))
        try:
            return await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                self.give_back(turn.result())
            raise

    def give_back(self, worker: BotWorker) -> None:
        while self._queue:
            *_, turn = heapq.heappop(self._queue)
            if not turn.done():
                turn.set_result(worker)
                return
        self._free.append(worker)
