"""Playing a match's games side by side, in processes that can be killed at any moment."""

import os
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing import Pipe, Process, current_process
from multiprocessing.connection import wait
from typing import TYPE_CHECKING

from hexhall.arena.match import Fixture, Match, PlayedGame
from hexhall.arena.schedule import Schedule
from hexhall.bots.processes import ctrl_c_held, kill_group, lead_a_group
from hexhall.games import GameError
from hexhall.games.game import check_range

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

MOST_JOBS = 256
_STOP_CHECK_SECONDS = 0.1


def play_games(
    match: Match, jobs: int | None, is_stopped: Callable[[], bool] = lambda: False
) -> Generator[PlayedGame, None, None]:
    """Each game as it ends. One whose worker dies is played again, once. Raises GameError."""
    if jobs is None:
        jobs = min(MOST_JOBS, max(1, (os.cpu_count() or 1) // match.budget.threads))
    check_range("jobs", jobs, 1, MOST_JOBS)
    schedule = Schedule(match)
    try:
        yield from _play(match, schedule, jobs, is_stopped)
    except (GameError, KeyboardInterrupt):
        yield from schedule.held
        raise
    yield from schedule.held


def _play(
    match: Match, schedule: Schedule, jobs: int, is_stopped: Callable[[], bool]
) -> Generator[PlayedGame, None, None]:
    has_engines = any(entrant.is_engine for entrant in match.entrants)
    replayed = set()
    busy: dict[_Worker, Fixture] = {}
    idle: list[_Worker] = []
    try:
        while (schedule.waiting or busy) and not is_stopped():
            while schedule.waiting and len(busy) < jobs and not is_stopped():
                worker = idle.pop() if idle else _Worker(match)
                busy[worker] = schedule.take()
                worker.begin(busy[worker])
            ready = wait([worker.pipe for worker in busy], _STOP_CHECK_SECONDS)
            # On Windows, Ctrl-C also reaches the engines, and must not count as their forfeit.
            if is_stopped():
                break
            for worker in [worker for worker in busy if worker.pipe in ready]:
                played, fixture = worker.result(), busy.pop(worker)
                # Killing the worker's group also ends whatever its engines left running,
                # and a function that has hung.
                if played is None or played.forfeit or has_engines:
                    worker.kill()
                else:
                    idle.append(worker)
                if played is not None:
                    yield from schedule.finish(played)
                elif fixture in replayed:
                    raise GameError(f"the process that played game {fixture.number + 1} died twice")
                else:
                    replayed.add(fixture)
                    schedule.add(fixture)
    finally:
        for worker in (*busy, *idle):
            worker.kill()


class _Worker:
    def __init__(self, match: Match) -> None:
        try:
            self.pipe, theirs = Pipe()
            self._process = Process(target=_work, args=(match, theirs), daemon=True)
            with theirs, ctrl_c_held():
                self._process.start()
        except OSError as error:
            raise GameError(f"cannot start a process for a game: {error.strerror}") from error

    def begin(self, fixture: Fixture) -> None:
        # If the worker is dead, `result` will say so.
        with suppress(OSError):
            self.pipe.send(fixture)

    def result(self) -> PlayedGame | None:
        """None if the worker has died."""
        try:
            sent: PlayedGame | GameError = self.pipe.recv()
        except (EOFError, OSError):
            return None
        if isinstance(sent, GameError):
            raise sent
        return sent

    def kill(self) -> None:
        assert self._process.pid is not None
        kill_group(self._process.pid)
        # A worker that has only just started has no group yet.
        self._process.kill()
        self._process.join()
        self._process.close()
        self.pipe.close()


def _work(match: Match, pipe: "Connection") -> None:
    lead_a_group()
    # A daemon could start no process for a bot's function. Any that it starts end with the group.
    current_process().daemon = False
    # The pipe breaks when the parent is killed.
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(match.play_one(pipe.recv()))
            except GameError as error:
                pipe.send(error)
    kill_group(os.getpid())
