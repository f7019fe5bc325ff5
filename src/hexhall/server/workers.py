"""The server's end of a bot's process."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from hexhall.bots import prepare

_Answer = TypeVar("_Answer")

#: What a worker that has died or hung raises. A timeout is an OSError.
FAILURES = (OSError, EOFError, RuntimeError)

_START_SECONDS = 30.0
#: Where kernels cannot be kept on disk, each worker compiles its own.
_LOAD_SECONDS = 300.0
#: A worker that is this late with an answer has hung.
_GRACE_SECONDS = 5.0


async def _spawn(*games: str) -> Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "hexhall.server.bot_worker", *games),
        stdin=DEVNULL if games else PIPE,
        stdout=PIPE,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )


async def _end(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()


async def compile_kernels(game: str) -> None:
    process = await _spawn(game)
    try:
        await process.wait()
    finally:
        await _end(process)


class Worker:
    """One process, started when it is first needed and again after it has failed."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._loaded: set[str] = set()

    async def run(
        self, function: Callable[..., _Answer], *arguments: Any, seconds: float, needs: str | None
    ) -> _Answer:
        """Calls a function in the process, which first loads the kernels of the game it `needs`."""
        if self._process is None or self._process.returncode is not None:
            self._process, self._loaded = await _spawn(), set()
            await self._call(os.getpid, (), _START_SECONDS)
        if needs and needs not in self._loaded:
            await self._call(prepare, (needs,), _LOAD_SECONDS)
            self._loaded.add(needs)
        return await self._call(function, arguments, seconds + _GRACE_SECONDS)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            await _end(process)

    async def _call(self, function: Callable[..., _Answer], given: Any, seconds: float) -> _Answer:
        process = self._process
        assert process is not None
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.write(pickle.dumps((function, given)))
        async with asyncio.timeout(seconds):
            length = int.from_bytes(await process.stdout.readexactly(4))
            answer: _Answer = pickle.loads(await process.stdout.readexactly(length))
        return answer
