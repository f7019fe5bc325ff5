"""Keeping every game's kernels compiled, for the workers and for browsers."""

import asyncio
from collections.abc import Callable
from functools import partial

from hexhall.bots import has_numba, prepare
from hexhall.bots.native.cache import folder_for, is_compiled
from hexhall.bots.processes import WorkerError
from hexhall.bots.registry import lineup_of
from hexhall.bots.wasm import building
from hexhall.games import GAMES, SetupError
from hexhall.server.ops.logs import log
from hexhall.server.workers.process import BotWorker

_LONGEST_PAUSE_SECONDS = 3600
#: In place of a game, for the one module that has all games' kernels.
_BROWSERS = "browsers"


class Compiler:
    """Compiles what the cache lacks, in processes of its own, and tries until it has."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self) -> None:
        for game in GAMES:
            self.check(game)
        self.for_browsers()

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def is_possible(self, game: str) -> bool:
        """False without Numba, or with nowhere to keep the kernels."""
        return not has_kernels(game) or (has_numba() and folder_for(game) is not None)

    def is_preparing(self, game: str) -> bool:
        return game in self._tasks and not self._tasks[game].done()

    def check(self, game: str) -> bool:
        """Whether a worker can load the game's kernels now. If not, it starts compiling them."""
        if not self.is_possible(game) or self.is_preparing(game):
            return False
        if not has_kernels(game) or is_compiled(game):
            return True
        self._tasks[game] = asyncio.create_task(_compile(game, partial(prepare, game)))
        return False

    def for_browsers(self) -> bytes | None:
        """The file that a page asks for. If that is None, it starts compiling it."""
        try:
            file = building.kept()
        except SetupError:
            return building.NO_MODULE
        if file is None and not self.is_preparing(_BROWSERS):
            self._tasks[_BROWSERS] = asyncio.create_task(self._compile_for_browsers())
        return file

    async def _compile_for_browsers(self) -> None:
        """Last, since people may be waiting for the server's own bots."""
        if own := [self._tasks[game] for game in GAMES if game in self._tasks]:
            await asyncio.wait(own)
        await _compile(_BROWSERS, building.built)


def has_kernels(game: str) -> bool:
    return lineup_of(game).search_module is not None


async def _compile(game: str, job: Callable[[], object]) -> None:
    pause = 1
    while True:
        try:
            await BotWorker().compile_kernels(job)
        except WorkerError as error:
            details = {"game": game, "cause": str(error), "retry_seconds": pause}
            log.warning("The bots could not be compiled, and that is tried again.", extra=details)
            await asyncio.sleep(pause)
            pause = min(4 * pause, _LONGEST_PAUSE_SECONDS)
        else:
            log.info("The bots are compiled.", extra={"game": game})
            return
