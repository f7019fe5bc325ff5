"""The low-priority processes in which bots think, so that no person's move waits for one."""

import asyncio
import pickle
import sys
from contextlib import suppress

from hexhall.bots import Budget, Level, choose_move
from hexhall.games import Game, GameError
from hexhall.server.errors import log

_START_SECONDS = 30.0
#: A worker that is this late with a move has hung.
_GRACE_SECONDS = 5.0
_MOVE_SECONDS = 1.0


class Worker:
    """One process, started when it is first needed and again after it has failed."""

    def __init__(self) -> None:
        self.process: asyncio.subprocess.Process | None = None

    async def ask(self, position: Game, level: Level, seconds: float) -> str:
        if self.process is None or self.process.returncode is not None:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "hexhall.server.bot_worker"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
            )
            await self._read_line(_START_SECONDS)
        assert self.process.stdin is not None
        self.process.stdin.write(pickle.dumps((position, level, Budget(seconds))))
        move = await self._read_line(seconds + _GRACE_SECONDS)
        position.play(move)
        return move

    async def stop(self) -> None:
        process, self.process = self.process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _read_line(self, seconds: float) -> str:
        assert self.process is not None
        assert self.process.stdout is not None
        async with asyncio.timeout(seconds):
            return (await self.process.stdout.readuntil()).decode().strip()


class BotPool:
    def __init__(self, size: int) -> None:
        self.workers = [Worker() for _ in range(size)]
        self._free: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._searches: set[asyncio.Task[str]] = set()

    def start(self) -> None:
        for worker in self.workers:
            self._free.put_nowait(worker)

    async def stop(self) -> None:
        for search in self._searches:
            search.cancel()
        await asyncio.gather(*(worker.stop() for worker in self.workers))

    async def choose(self, position: Game, level: Level, hurry: bool = False) -> str:
        """A legal move, whatever happens to the workers. Rooms are served in the order they ask."""
        worker = await self._free.get()
        search = asyncio.create_task(self._search(worker, position, level, _MOVE_SECONDS))
        self._searches.add(search)
        search.add_done_callback(self._searches.discard)
        # A caller that stops waiting must not leave the worker's answer for the next one.
        return await asyncio.shield(search)

    async def _search(self, worker: Worker, position: Game, level: Level, seconds: float) -> str:
        try:
            return await worker.ask(position, level, seconds)
        except (OSError, EOFError, RuntimeError, GameError) as error:
            log.warning("A bot's process failed and is replaced: %r", error)
            await worker.stop()
            return await asyncio.to_thread(choose_move, position, Level.NORMAL)
        finally:
            self._free.put_nowait(worker)
