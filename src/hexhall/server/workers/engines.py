"""The outside engines that the host's settings name. Each is one process, which rooms share."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from math import ceil
from typing import Any, TypeVar

from hexhall.bots.outside import DeclinedError, EngineError, EngineProcess
from hexhall.bots.registry import lineup_of
from hexhall.games import GAMES, GameError
from hexhall.records import Record
from hexhall.server.ops.logs import log
from hexhall.server.settings import Settings

_Answer = TypeVar("_Answer")

#: An engine may have a network to load, or code to compile.
_START_SECONDS = 300.0


class _Engine:
    """Its methods block, and run one at a time under `lock`. Each may raise EngineError."""

    def __init__(self, name: str, command: str, hang_seconds: float) -> None:
        self.name = name
        #: The games that it plays: all, until it has started and declined some.
        self.games = list(GAMES)
        self.lock = asyncio.Lock()
        self.process: EngineProcess | None = None
        self.is_stopped = False
        self._command = command
        self._hang_seconds = hang_seconds

    def start(self) -> EngineProcess:
        """Its process, which is started unless it is running already."""
        if self.process:
            return self.process
        try:
            process = self.process = EngineProcess(self._command, own_group=True)
        except (OSError, ValueError) as error:
            raise EngineError(f"could not be started: {error}") from error
        if self.is_stopped:
            process.kill()
        games = []
        for name, game in GAMES.items():
            with suppress(DeclinedError):
                process.ask(lineup_of(name).engine_setup(game()), _START_SECONDS)
                games.append(name)
        self.games = games
        return process

    def move(self, record: Record, seconds: float) -> str:
        """A legal move, or `resign` where that ends the game."""
        process, lineup, position = self.start(), lineup_of(record.game), record.position
        for command in (lineup.engine_setup(record.start), "clear_board"):
            process.ask(command, self._hang_seconds)
        for command in (f"time_settings 0 {ceil(seconds)} 1", *lineup.engine_options(position)):
            with suppress(DeclinedError):
                process.ask(command, self._hang_seconds)
        for command in lineup.engine_plays(record):
            process.ask(command, self._hang_seconds)
        colour = position.colour_labels[(position.colour or 1) - 1]
        try:
            move = lineup.engine_move(process.ask(f"genmove {colour}", self._hang_seconds).lower())
            if move != "resign" or not position.ends_on_resignation:
                position.play(move)
        except GameError as error:
            raise EngineError(f"gave no legal move: {error}") from error
        return move

    def kill(self) -> None:
        process, self.process = self.process, None
        if process:
            process.kill()


class EnginePool:
    def __init__(self, settings: Settings) -> None:
        self._move_seconds = settings.engine_move_seconds
        self._hang_seconds = hang = settings.engine_hang_seconds
        self._engines = {name: _Engine(name, line, hang) for name, line in settings.engines.items()}
        self._jobs: set[asyncio.Task[Any]] = set()

    @property
    def games(self) -> dict[str, list[str]]:
        """By engine, the games that it plays."""
        return {name: engine.games for name, engine in self._engines.items()}

    def is_busy(self, name: str) -> bool:
        return self._engines[name].lock.locked()

    def start(self) -> None:
        for engine in self._engines.values():
            self._spawn(self._start(engine))

    def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        for engine in self._engines.values():
            engine.is_stopped = True
            engine.kill()

    async def choose(self, name: str, record: Record, most_seconds: float | None) -> str | None:
        """None if the engine fails, is not offered any more, or keeps the move waiting too long."""
        engine = self._engines.get(name)
        if engine is None:
            return None
        seconds = self._move_seconds if most_seconds is None else max(1, most_seconds)
        try:
            async with asyncio.timeout(self._hang_seconds):
                await engine.lock.acquire()
        except TimeoutError:
            return None
        job = self._run(engine, lambda: engine.move(record, min(seconds, self._move_seconds)), True)
        # The engine is busy until it answers, even if the caller has stopped waiting.
        return await asyncio.shield(self._spawn(job))

    async def _start(self, engine: _Engine) -> None:
        await engine.lock.acquire()
        await self._run(engine, engine.start, restarts=False)

    async def _run(
        self, engine: _Engine, work: Callable[[], _Answer], restarts: bool
    ) -> _Answer | None:
        """The caller has taken the lock, and this gives it back."""
        try:
            return await asyncio.to_thread(work)
        except EngineError as error:
            log.warning("An outside engine failed.", extra={"cause": f"{engine.name} {error}"})
            # An engine that only declined a command still works, and is not restarted.
            if not isinstance(error, DeclinedError):
                await asyncio.to_thread(engine.kill)
                if restarts:
                    self._spawn(self._start(engine))
            return None
        finally:
            engine.lock.release()

    def _spawn(self, work: Coroutine[Any, Any, _Answer]) -> asyncio.Task[_Answer]:
        task = asyncio.create_task(work)
        self._jobs.add(task)
        task.add_done_callback(self._jobs.discard)
        return task
