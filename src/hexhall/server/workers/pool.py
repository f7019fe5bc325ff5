"""The low-priority processes in which bots think, so that no person's move waits for one."""

import asyncio
import heapq
import itertools
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.native.cache import folder_for, is_compiled
from hexhall.bots.registry import lineup_of
from hexhall.games import GAMES, Game, GameError
from hexhall.learn.hints import Hint, hint_for
from hexhall.server.errors import ApiError
from hexhall.server.ops.logs import log
from hexhall.server.workers.process import Worker, WorkerError

_Answer = TypeVar("_Answer")

MOVE_SECONDS = 1.0
_LEAST_SECONDS = 0.02
_STUDY_WAIT_SECONDS = 3.0
#: Who gets a free worker first.
_LIVE, _LATER = range(2)


class BotPool:
    """Shares the workers out: live games first, in the order they ask, and then studies."""

    def __init__(self, size: int) -> None:
        self._workers = [Worker() for _ in range(size)]
        self._free = list(self._workers)
        self._queue: list[tuple[int, int, asyncio.Future[Worker]]] = []
        self._tickets = itertools.count()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._compiling: dict[str, asyncio.Task[None]] = {}
        #: The moves that have been asked for and not yet given.
        self.demand = 0

    def start(self) -> None:
        for game in GAMES:
            if _kernels_of(game) and folder_for(game) and not is_compiled(game):
                self._compiling[game] = self._launch(_compile(game))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for worker in self._workers:
            worker.stop()

    def is_ready(self, game: str) -> bool:
        return game not in self._compiling or self._compiling[game].done()

    async def choose(self, position: Game, level: Level, hurry: bool = False) -> str:
        """A legal move, whatever happens to the workers."""
        try:
            move = await self._think(choose_move, position, level, hurry)
            position.play(move)
        except (WorkerError, GameError):
            return await asyncio.to_thread(choose_move, position, Level.NORMAL)
        return move

    async def hint(self, position: Game) -> Hint:
        try:
            return await self._think(hint_for, position, Level.MASTER, hurry=False)
        except WorkerError:
            return await asyncio.to_thread(hint_for, position, Level.NORMAL)

    async def study(self, game: str, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        """A short piece of work with a game's kernels, done when no live game wants a worker."""
        soon = {"Retry-After": "2"}
        if not self.is_ready(game):
            message = "The bots are being prepared. Try again soon."
            raise ApiError(429, "bots_busy", message, soon, cause="preparing")
        try:
            async with asyncio.timeout(_STUDY_WAIT_SECONDS):
                worker = await self._borrow(_LATER)
            limits = {"seconds": MOVE_SECONDS, "needs": _kernels_of(game)}
            return await self._use(worker, function, *arguments, **limits)
        except (WorkerError, TimeoutError):
            raise ApiError(429, "bots_busy", "The bots are busy. Try again soon.", soon) from None

    async def _think(
        self,
        function: Callable[[Game, Level, None, Budget], _Answer],
        position: Game,
        level: Level,
        hurry: bool,
    ) -> _Answer:
        if level.is_compiled and not self.is_ready(position.name):
            level = Level.NORMAL
        self.demand += 1
        try:
            worker = await self._borrow(_LIVE)
            # The more moves wait, the shorter each search, so that all come in about a second.
            share = 0 if hurry else min(1, len(self._workers) / self.demand)
            budget = Budget(max(_LEAST_SECONDS, share * MOVE_SECONDS))
            needs = _kernels_of(position.name) if level.is_compiled else None
            limits = {"seconds": budget.seconds, "needs": needs}
            return await self._use(worker, function, position, level, None, budget, **limits)
        finally:
            self.demand -= 1

    async def _borrow(self, rank: int) -> Worker:
        if self._free:
            return self._free.pop()
        turn: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (rank, next(self._tickets), turn))
        try:
            return await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                self._give_back(turn.result())
            raise

    def _give_back(self, worker: Worker) -> None:
        while self._queue:
            *_, turn = heapq.heappop(self._queue)
            if not turn.done():
                turn.set_result(worker)
                return
        self._free.append(worker)

    async def _use(
        self, worker: Worker, function: Callable[..., _Answer], *arguments: Any, **limits: Any
    ) -> _Answer:
        async def job() -> _Answer:
            try:
                return await worker.run(function, *arguments, **limits)
            except WorkerError as error:
                log.warning("A bot's process failed and is replaced.", extra={"cause": str(error)})
                raise
            finally:
                self._give_back(worker)

        # The worker is busy until it answers, even if the caller has stopped waiting.
        return await asyncio.shield(self._launch(job()))

    def _launch(self, work: Coroutine[Any, Any, _Answer]) -> asyncio.Task[_Answer]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _kernels_of(game: str) -> str | None:
    return game if lineup_of(game).search_module else None


async def _compile(game: str) -> None:
    try:
        await Worker().compile_kernels(game)
    except WorkerError as error:
        log.warning("A game's kernels could not be compiled.", extra={"cause": str(error)})
