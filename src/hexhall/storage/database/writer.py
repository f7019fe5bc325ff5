"""One thread that commits all waiting changes together, so that they share a flush to disk."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError

from hexhall.storage.database.dialects import for_writing
from hexhall.storage.errors import explained

#: In a crowd, commits are this far apart, since a commit costs more than the changes in it.
_CROWDED_SECONDS = 0.02
_DEADLOCK_SQLSTATE = "40P01"


class Batched(NamedTuple):
    """A change that can be batched: all those with the same `make` are made in one call."""

    make: Callable[[Connection, list[Any]], object]
    item: object


Change = Callable[[Connection], object] | Batched


class _Job(NamedTuple):
    change: Change
    key: str
    done: asyncio.Future[Any]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = for_writing(engine)
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        #: Whoever holds this keeps the next commit waiting.
        self.paused = Lock()
        self._thread = Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def submit(self, change: Change, key: str) -> asyncio.Future[Any]:
        """The future has what the change returned once it is on disk, or fails with the whole."""
        job = _Job(change, key, asyncio.get_running_loop().create_future())
        self._jobs.put(job)
        return job.done

    def close(self, seconds: float) -> None:
        self._jobs.put(None)
        self._thread.join(seconds)

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            began = time.monotonic()
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if jobs := [job for job in waiting if job and not job.done.cancelled()]:
                # Servers that lock rows in the same order seldom deadlock.
                self._commit(sorted(jobs, key=attrgetter("key")))
            if None in waiting:
                return
            if len(jobs) > 1:
                time.sleep(max(0, began + _CROWDED_SECONDS - time.monotonic()))

    def _commit(self, jobs: list[_Job], is_retry: bool = False) -> None:
        failure, answers = None, [None] * len(jobs)
        try:
            with self.paused, explained(), self._engine.begin() as connection:
                answers = _make(connection, [job.change for job in jobs])
        except Exception as error:
            cause = error.__cause__
            is_deadlock = (
                getattr(getattr(cause, "orig", None), "sqlstate", "") == _DEADLOCK_SQLSTATE
            )
            is_ones_fault = len(jobs) > 1 and not isinstance(cause, OperationalError)
            if is_ones_fault or (is_deadlock and not is_retry):
                # Commit each alone, so that as many as can still land.
                for job in jobs:
                    self._commit([job], is_deadlock)
                return
            failure = error
        # The event loop may have closed meanwhile.
        with suppress(RuntimeError):
            jobs[0].done.get_loop().call_soon_threadsafe(_finish, jobs, answers, failure)


def _make(connection: Connection, changes: list[Change]) -> list[Any]:
    batched = [change for change in changes if isinstance(change, Batched)]
    for make in dict.fromkeys(change.make for change in batched):
        make(connection, [change.item for change in batched if change.make == make])
    return [None if isinstance(change, Batched) else change(connection) for change in changes]


def _finish(jobs: list[_Job], answers: list[Any], failure: Exception | None) -> None:
    for job, answer in zip(jobs, answers, strict=True):
        if job.done.cancelled():
            continue
        if failure is None:
            job.done.set_result(answer)
        else:
            job.done.set_exception(failure)
