"""The server's one source of time."""

import asyncio
import time


class SystemClock:
    """The machine's clock. A test can hand the server one that skips ahead."""

    def now(self) -> float:
        """Seconds since 1970, for whatever is stored or compared between servers."""
        return time.time()

    def monotonic(self) -> float:
        """For durations. It never goes back, and may stand still while the machine sleeps."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def sleep_until(self, when: float) -> None:
        await self.sleep(when - self.now())
