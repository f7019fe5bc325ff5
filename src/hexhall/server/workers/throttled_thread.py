"""The one thread for work that anyone may ask for, such as replaying a record."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, sleep, thread_time
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from hexhall.server.ops.quotas import ConcurrencyLimit

_Answer = TypeVar("_Answer")

#: The CPU time that may be spent before the thread has to rest.
_BURST_SECONDS = 0.05
_MOST_SHARE = 0.5


class ThrottledThread:
    """Runs CPU-heavy requests one at a time, using at most half of a core.

    A busy thread holds the GIL against the event loop, and so slows every move. The server
    therefore has only this one, which sleeps as long as it works. Client addresses take turns.
    """

    def __init__(self, most_by_address: int) -> None:
        self._thread = ThreadPoolExecutor(1, "throttled")
        self._waiting = ConcurrencyLimit(most_by_address, "too_fast", "records and lessons")
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        #: When the work so far would have been done at the permitted share, as in a leaky bucket.
        self._drained_at = 0.0

    async def run(self, address: str, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        """Raises ApiError if the address has too much waiting."""
        with self._waiting.held(address):
            turn = self._turns.setdefault(address, asyncio.Lock())
            async with turn:
                job = self._thread.submit(self._paced, function, *arguments)
                return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _paced(self, function: Callable[..., _Answer], *arguments: Any) -> _Answer:
        sleep(max(0, self._drained_at - _BURST_SECONDS / _MOST_SHARE - monotonic()))
        began, used = max(self._drained_at, monotonic()), thread_time()
        try:
            return function(*arguments)
        finally:
            self._drained_at = began + (thread_time() - used) / _MOST_SHARE
