"""Time that tests skip, in place of sleeping. Between skips it runs as usual."""

import asyncio
import multiprocessing
import time
from contextlib import suppress

from hexhall.server.ops.system_clock import SystemClock

#: How long a skip waits for a task that it woke to finish its work.
_SETTLE_SECONDS = 1


class SharedTime:
    """The test's end. Every server that is started with it has the same time."""

    def __init__(self):
        self._ahead, self._pipes = 0.0, []

    def new_clock(self):
        ours, theirs = multiprocessing.Pipe()
        self._pipes.append(ours)
        return SkippingClock(theirs, self._ahead)

    def skip(self, seconds):
        """Whatever falls due meanwhile is done, in order. Servers keep in step to the second."""
        while seconds > 0:
            self._tell("skip", min(seconds, 1))
            seconds -= 1

    def stall(self, seconds):
        """The time passes with the servers standing still, as on a laptop that sleeps."""
        self._tell("stall", seconds)

    def _tell(self, *order):
        self._ahead += order[1]
        # The pipe of a server that has ended is broken.
        for pipe in self._pipes:
            with suppress(OSError):
                pipe.send(order)
        for pipe in self._pipes:
            with suppress(OSError, EOFError):
                pipe.recv()


class SkippingClock(SystemClock):
    """The server's end."""

    def __init__(self, pipe, ahead):
        self._pipe, self._ahead = pipe, ahead
        #: By task, when it is due and the event that wakes it early.
        self._sleepers = {}
        self._listening = None

    def now(self):
        return time.time() + self._ahead

    def monotonic(self):
        return time.monotonic() + self._ahead

    async def sleep(self, seconds):
        self._listening = self._listening or asyncio.create_task(self._listen())
        task, due, skipped = asyncio.current_task(), self.monotonic() + seconds, asyncio.Event()
        self._sleepers[task] = due, skipped
        try:
            await asyncio.sleep(0)
            while (left := due - self.monotonic()) > 0:
                skipped.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(left):
                        await skipped.wait()
        finally:
            del self._sleepers[task]

    async def _listen(self):
        readable = asyncio.Event()
        asyncio.get_running_loop().add_reader(self._pipe.fileno(), readable.set)
        while await readable.wait():
            readable.clear()
            if self._pipe.poll():
                kind, seconds = self._pipe.recv()
                await (self._skip if kind == "skip" else self._jump)(seconds)
                self._pipe.send("done")

    async def _skip(self, seconds):
        while seconds > 0:
            soonest = min((due for due, _ in self._sleepers.values()), default=float("inf"))
            step = min(seconds, max(0, soonest - self.monotonic()))
            await self._jump(step)
            seconds -= step

    async def _jump(self, seconds):
        self._ahead += seconds
        now, limit = self.monotonic(), time.monotonic() + _SETTLE_SECONDS
        woken = [task for task, (due, _) in self._sleepers.items() if due <= now]
        for _, skipped in self._sleepers.values():
            skipped.set()
        while woken and time.monotonic() < limit:
            await asyncio.sleep(0.001)
            woken = [t for t in woken if not t.done() and self._sleepers.get(t, (now,))[0] <= now]
