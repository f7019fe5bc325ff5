"""Playing a match's games side by side, in processes that can be killed at any moment."""

import os
from collections.abc import Callable, Generator
from multiprocessing.connection import wait
from typing import cast

from hexhall.arena.match import Fixture, Match, PlayedGame
from hexhall.arena.schedule import Schedule
from hexhall.bots.processes import JobError, WorkerError, WorkerProcess
from hexhall.games import GameError
from hexhall.games.game import check_range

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
    busy: dict[WorkerProcess, Fixture] = {}
    idle: list[WorkerProcess] = []
    try:
        while (schedule.waiting or busy) and not is_stopped():
            while schedule.waiting and len(busy) < jobs and not is_stopped():
                worker = idle.pop() if idle else WorkerProcess(match.play_one, own_group=True)
                busy[worker] = schedule.take()
                worker.submit(busy[worker])
            ready = wait([worker.pipe for worker in busy], _STOP_CHECK_SECONDS)
            # On Windows, Ctrl-C also reaches the engines, and must not count as their forfeit.
            if is_stopped():
                break
            for worker in [worker for worker in busy if worker.pipe in ready]:
                played, fixture = _result(worker), busy.pop(worker)
                # Killing the worker's group also ends whatever its engines left running,
                # and a function that has hung.
                if played is None or played.forfeit or has_engines:
                    worker.kill()
                    worker.join()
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
            worker.join()


def _result(worker: WorkerProcess) -> PlayedGame | None:
    """None if the worker has died."""
    try:
        return cast(PlayedGame, worker.result())
    except JobError:
        raise
    except WorkerError:
        return None
