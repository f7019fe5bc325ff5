"""One of the server's bot processes: its time limits, its loaded kernels and its replacement."""

import asyncio
import operator
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from hexhall.bots.processes import JobError, WorkerError, WorkerProcess
from hexhall.server.workers import child

_Answer = TypeVar("_Answer")

_START_SECONDS = 30.0
_LOAD_SECONDS = 120.0
_COMPILE_SECONDS = 3600.0
#: A worker that is this late with an answer has hung.
_GRACE_SECONDS = 5.0
#: Workers inherit these: NumPy starts no threads, and nothing is imported from the current folder.
_VARIABLES = {"OPENBLAS_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"}


class BotWorker:
    """Its process starts when it is first needed, and again after it has failed."""

    def __init__(self) -> None:
        self._process: WorkerProcess | None = None
        self._loaded: set[str] = set()
        #: It waits on the process, so that the event loop need not.
        self._thread = ThreadPoolExecutor(1, "bot")

    def has_loaded(self, game: str) -> bool:
        return game in self._loaded and self._is_alive

    async def run(
        self, function: Callable[..., _Answer], *arguments: Any, seconds: float, needs: str | None
    ) -> _Answer:
        """Calls a function in the process, after loading the kernels of the game it `needs`."""
        await self._start()
        if needs and needs not in self._loaded:
            await self._call(_LOAD_SECONDS, child.load_kernels, needs)
            self._loaded.add(needs)
        return await self._call(seconds + _GRACE_SECONDS, function, *arguments)

    async def compile_kernels(self, job: Callable[[], object]) -> None:
        """Ends the process afterwards, since it would never give back the compiler's memory."""
        try:
            await self._start()
            await self._call(_COMPILE_SECONDS, job)
        finally:
            self.stop()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._thread.submit(self._process.join)
        self._process, self._loaded = None, set()

    @property
    def _is_alive(self) -> bool:
        return self._process is not None and self._process.is_alive()

    async def _start(self) -> None:
        if not self._is_alive:
            self.stop()
            # It stays in the server's session: Linux weighs priorities only within a session.
            with _environment(_VARIABLES):
                self._process = WorkerProcess(operator.call, "spawn")
            await self._call(_START_SECONDS, child.begin)

    async def _call(
        self, seconds: float, function: Callable[..., _Answer], *arguments: Any
    ) -> _Answer:
        assert self._process is not None
        job = self._thread.submit(self._process.call, function, *arguments)
        try:
            answer: _Answer = await asyncio.wait_for(asyncio.wrap_future(job), seconds)
        except JobError:
            raise
        except (WorkerError, TimeoutError) as error:
            self.stop()
            raise WorkerError(repr(error)) from error
        return answer


@contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    """multiprocessing has no other way to give a new process variables of its own."""
    added = variables.keys() - os.environ.keys()
    os.environ.update({name: variables[name] for name in added})
    try:
        yield
    finally:
        for name in added:
            del os.environ[name]
