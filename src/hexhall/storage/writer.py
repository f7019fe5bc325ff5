"""One thread that commits all waiting changes together, so that they share a flush to disk."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from hexhall.storage.database import for_writing
from hexhall.storage.errors import store_error

Change = Callable[[Connection], object]
_Job = tuple[Change, Future[None]]


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = for_writing(engine)
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def submit(self, change: Change) -> Future[None]:
        """The future is done once the change is on disk, or has failed as a whole."""
        future: Future[None] = Future()
        future.set_running_or_notify_cancel()
        self._jobs.put((change, future))
        return future

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if jobs := [job for job in waiting if job]:
                self._commit(jobs)
            if None in waiting:
                return

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for change, _ in jobs:
                    change(connection)
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, OperationalError):
                # The database works and one change is at fault. Alone, it harms no other.
                for job in jobs:
                    self._commit([job])
                return
            failure = store_error(error) if isinstance(error, SQLAlchemyError) else error
            for _, future in jobs:
                future.set_exception(failure)
        else:
            for _, future in jobs:
                future.set_result(None)
