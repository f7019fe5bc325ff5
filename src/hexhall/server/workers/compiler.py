"""Keeping every game's kernels compiled, so that no worker has to compile them itself."""

import asyncio

from hexhall.bots import has_numba
from hexhall.bots.native.cache import folder_for, is_compiled
from hexhall.bots.processes import WorkerError
from hexhall.bots.registry import lineup_of
from hexhall.games import GAMES
from hexhall.server.ops.logs import log
from hexhall.server.workers.process import BotWorker

_LONGEST_PAUSE_SECONDS = 3600


class Compiler:
    """Compiles what the cache lacks, in processes of its own, and tries until it has."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self) -> None:
        for game in GAMES:
            self.check(game)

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
        self._tasks[game] = asyncio.create_task(_compile(game))
        return False


def has_kernels(game: str) -> bool:
    return lineup_of(game).search_module is not None


async def _compile(game: str) -> None:
    pause = 1
    while True:
        try:
            await BotWorker().compile_kernels(game)
        except WorkerError as error:
            details = {"game": game, "cause": str(error), "retry_seconds": pause}
            log.warning("The bots could not be compiled, and that is tried again.", extra=details)
            await asyncio.sleep(pause)
            pause = min(4 * pause, _LONGEST_PAUSE_SECONDS)
        else:
            log.info("The bots are compiled.", extra={"game": game})
            return
