"""Spending a budget. A kernel cannot be interrupted, so it is run in short slices."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock
from typing import Protocol

from hexhall.bots.budget import Budget

_SLICE_SECONDS = 0.004
#: What is kept back from a move's time, to read the result and answer.
_RESERVE_SECONDS = 0.008


class Interrupt(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


_interrupt: ContextVar[Interrupt | None] = ContextVar("interrupt", default=None)


@contextmanager
def interrupted_by(event: Interrupt) -> Iterator[None]:
    """Once the event is set, a search that began in here answers with what it has."""
    token = _interrupt.set(event)
    try:
        yield
    finally:
        _interrupt.reset(token)


class Effort:
    """What is left of one move's time and playouts."""

    def __init__(self, budget: Budget, most_playouts: float = math.inf) -> None:
        self.threads = budget.threads
        self.seconds = budget.time_limit
        self.playouts = min(budget.playouts or math.inf, most_playouts)
        #: Whether the playouts are limited. Such a search repeats from a seed, on one thread.
        self.counted = self.playouts < math.inf
        self.done = 0
        self._began = time.monotonic()
        self._lock = Lock()
        self._interrupt = _interrupt.get()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def within(self, share: float) -> bool:
        """Whether less than this share of the time has gone."""
        if self._interrupt and self._interrupt.is_set():
            return False
        return self.elapsed < share * self.seconds - _RESERVE_SECONDS

    def part(self, share: float) -> "Effort":
        """A share of the time left and of all the playouts, as an effort of its own."""
        part = Effort(Budget(threads=self.threads))
        part.seconds, part.playouts = share * (self.seconds - self.elapsed), share * self.playouts
        part.counted = self.counted
        return part

    def spend(self, workers: Sequence[Callable[[int], object]], lead: Callable[[], float]) -> None:
        """Runs playouts on one thread for each worker, until the budget is spent.

        `lead` gives the visits by which the best move is ahead. Once fewer playouts than that are
        left, no other move can overtake it, and the search stops early.
        """
        began = self.elapsed

        def work(run: Callable[[int], object]) -> None:
            count = 2
            while count := self._take(count, began, lead()):
                before = time.monotonic()
                run(count)
                quick = time.monotonic() - before < _SLICE_SECONDS / 2
                # Slices of a counted search must not depend on the clock, or it would not repeat.
                count = 16 if self.counted else count * 2 if quick else max(1, count * 3 // 4)

        if len(workers) == 1:
            work(workers[0])
            return
        # A browser has no threads.
        from concurrent.futures import ThreadPoolExecutor

        with ThreadPoolExecutor(len(workers) - 1) as pool:
            others = [pool.submit(work, worker) for worker in workers[1:]]
            work(workers[0])
            for other in others:
                other.result()

    def _take(self, count: int, began: float, lead: float) -> int:
        """Claims up to `count` playouts for a slice, or 0 if the search should stop."""
        with self._lock:
            left = self.playouts - self.done
            if not self.counted and self.done > 100:
                pace = self.done / max(self.elapsed - began, 1e-3)
                left = min(left, pace * (self.seconds - self.elapsed))
            if lead > left or not self.within(1):
                return 0
            count = int(min(count, self.playouts - self.done))
            self.done += count
            return count
