"""The low-priority processes in which bots think, so that no person's move waits for one."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.processes import JobError, WorkerError
from hexhall.games import Game, GameError
from hexhall.server.errors import ApiError
from hexhall.server.ops.logs import log
from hexhall.server.workers.compiler import Compiler, has_kernels
from hexhall.server.workers.engines import EnginePool
from hexhall.server.workers.process import BotWorker
from hexhall.server.workers.scheduler import Scheduler

_Answer = TypeVar("_Answer")

MOVE_SECONDS = 1.0
_LEAST_SECONDS = 0.02
#: What each of a guest's moves that is already waiting adds to the slack of their next.
_SLACK_PER_MOVE = 0.5
#: The same for each waiting `study`, over all workers. It is more than a study takes, so that
#: a class in review leaves the games their turns.
_SLACK_PER_STUDY = 0.5
_STUDY_WAIT_SECONDS = 3.0
#: A study's work is counted. It takes a fraction of a second, but far longer on a busy machine.
_STUDY_SECONDS = 20.0


class BotPool:
    """Shares the workers' time equally between guests, and lets studies in between their moves."""

    def __init__(self, size: int, engines: EnginePool) -> None:
        self.engines = engines
        self.compiler = Compiler()
        self._workers = [BotWorker() for _ in range(size)]
        self._scheduler = Scheduler(self._workers)
        self._jobs: set[asyncio.Task[Any]] = set()
        #: By guest, the moves that have been asked for and not yet given.
        self._moves: Counter[str] = Counter()
        self._studies = 0

    @property
    def demand(self) -> int:
        return self._moves.total()

    async def stop(self) -> None:
        await self.compiler.stop()
        self.engines.stop()
        for job in self._jobs:
            job.cancel()
        await asyncio.gather(*self._jobs, return_exceptions=True)
        for worker in self._workers:
            worker.stop()

    async def choose(
        self, guest: str, position: Game, level: Level, most_seconds: float | None = None
    ) -> tuple[str, Level]:
        """A legal move, whatever happens to the workers, and the level that made it.

        It counts as the guest's work.
        """
        try:
            async with self._turn(guest, most_seconds) as (worker, seconds):
                if level.is_compiled and not self._can_search(worker, position.name):
                    level = Level.NORMAL
                arguments = (position, level, None, Budget(seconds))
                needs = position.name if level.is_compiled else None
                move = await self._use(worker, choose_move, arguments, seconds, needs)
            position.play(move)
        except (WorkerError, GameError):
            return await asyncio.to_thread(choose_move, position, Level.NORMAL), Level.NORMAL
        return move, level

    async def search(
        self, guest: str, game: str, function: Callable[[Budget], _Answer]
    ) -> _Answer | None:
        """Runs a search with a game's kernels, as one of the guest's moves. None if that fails."""
        with suppress(WorkerError):
            async with self._turn(guest) as (worker, seconds):
                if self._can_search(worker, game):
                    return await self._use(worker, function, (Budget(seconds),), seconds, game)
                self._scheduler.give_back(worker)
        return None

    async def study(self, game: str, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        """Runs a short analysis or puzzle check with a game's kernels. Raises ApiError."""
        if not self.compiler.is_possible(game):
            raise ApiError(404, "no_strong_bots", "This server cannot run the strong bots.")
        self._studies += 1
        try:
            async with asyncio.timeout(_STUDY_WAIT_SECONDS):
                slack = self._studies * _SLACK_PER_STUDY / len(self._workers)
                worker = await self._scheduler.borrow(slack)
            if not self._can_search(worker, game):
                self._scheduler.give_back(worker)
                raise busy("The bots are being prepared.", cause="preparing")
            return await self._use(worker, function, arguments, _STUDY_SECONDS, game)
        except TimeoutError:
            raise busy("The bots are busy.") from None
        except WorkerError:
            raise ApiError(500, "bot_failed", "The bots failed on this position.") from None
        finally:
            self._studies -= 1

    @asynccontextmanager
    async def _turn(
        self, guest: str, most_seconds: float | None = None
    ) -> AsyncIterator[tuple[BotWorker, float]]:
        """A worker for one of the guest's moves, which must be given back, and the move's time."""
        slack = self._moves[guest] * _SLACK_PER_MOVE
        self._moves[guest] += 1
        try:
            worker = await self._scheduler.borrow(slack)
            usual = self._share_of(guest) * MOVE_SECONDS
            seconds = usual if most_seconds is None else min(usual, most_seconds)
            yield worker, max(_LEAST_SECONDS, seconds)
        finally:
            self._moves[guest] -= 1
            if not self._moves[guest]:
                del self._moves[guest]

    def _share_of(self, guest: str) -> float:
        """The share of a worker that each of the guest's moves gets, so all take about a second."""
        return min(1, len(self._workers) / len(self._moves) / self._moves[guest])

    def _can_search(self, worker: BotWorker, game: str) -> bool:
        return worker.has_loaded(game) or self.compiler.check(game)

    async def _use(
        self,
        worker: BotWorker,
        function: Callable[..., _Answer],
        arguments: tuple[Any, ...],
        seconds: float,
        game: str | None,
    ) -> _Answer:
        async def job() -> _Answer:
            needs = game if game and has_kernels(game) else None
            try:
                return await worker.run(function, *arguments, seconds=seconds, needs=needs)
            except JobError:
                log.exception("A bot's job failed.")
                raise
            except WorkerError as error:
                log.warning("A bot's process failed and is replaced.", extra={"cause": str(error)})
                raise
            finally:
                self._scheduler.give_back(worker)

        task = asyncio.create_task(job())
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        # The worker is busy until it answers, even if the caller has stopped waiting.
        return await asyncio.shield(task)


def busy(message: str, **details: str) -> ApiError:
    return ApiError(429, "bots_busy", f"{message} Try again soon.", {"Retry-After": "2"}, **details)
