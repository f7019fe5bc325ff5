"""The server's end of one worker process."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from hexhall.bots import prepare
from hexhall.server.workers import child

_Answer = TypeVar("_Answer")

_START_SECONDS = 30.0
_LOAD_SECONDS = 120.0
_COMPILE_SECONDS = 3600.0
#: A worker that is this late with an answer has hung.
_GRACE_SECONDS = 5.0
#: Workers inherit these: NumPy starts no threads, and nothing is imported from the current folder.
_VARIABLES = {"OPENBLAS_NUM_THREADS": "1", "PYTHONSAFEPATH": "1"}


class WorkerError(Exception):
    """A job gave no answer: its process could not be started, died or hung."""


class JobError(WorkerError):
    """A job raised an error, which is this one's cause. Its process is well, and is kept."""


class Worker:
    """One process, started when it is first needed and again after it has failed.

    Each has an executor of its own, since an executor that loses a process fails all its jobs.
    """

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._loaded: set[str] = set()

    def has_loaded(self, game: str) -> bool:
        return game in self._loaded and self._is_alive

    async def run(
        self, function: Callable[..., _Answer], *arguments: Any, seconds: float, needs: str | None
    ) -> _Answer:
        """Calls a function there, after loading the kernels of the game that it `needs`."""
        if not self._is_alive:
            self.stop()
            await self._call(_START_SECONDS, os.getpid)
        if needs and needs not in self._loaded:
            await self._call(_LOAD_SECONDS, child.load_kernels, needs)
            self._loaded.add(needs)
        return await self._call(seconds + _GRACE_SECONDS, function, *arguments)

    async def compile_kernels(self, game: str) -> None:
        """Ends the process afterwards, since it would never give back the compiler's memory."""
        try:
            await self._call(_COMPILE_SECONDS, prepare, game)
        finally:
            self.stop()

    def stop(self) -> None:
        for process in self._processes:
            process.kill()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor, self._processes, self._loaded = None, set(), set()

    @property
    def _is_alive(self) -> bool:
        return any(process.is_alive() for process in self._processes)

    async def _call(
        self, seconds: float, function: Callable[..., _Answer], *arguments: Any
    ) -> _Answer:
        try:
            async with asyncio.timeout(seconds):
                executor = self._executor or self._start()
                job = asyncio.wrap_future(executor.submit(function, *arguments))
                try:
                    return await job
                except BrokenExecutor:
                    raise
                except Exception as error:
                    raise JobError(repr(error)) from error
        except (BrokenExecutor, OSError) as error:
            self.stop()
            raise WorkerError(repr(error)) from error

    def _start(self) -> ProcessPoolExecutor:
        others = set(multiprocessing.active_children())
        with _environment(_VARIABLES):
            self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            self._executor.submit(child.begin)
        # Before Python 3.14 an executor cannot kill its process, nor does it say which that is.
        self._processes = set(multiprocessing.active_children()) - others
        return self._executor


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
