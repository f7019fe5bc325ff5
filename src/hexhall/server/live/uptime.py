"""The time by which games' clocks run. It stands still while no server does."""

import asyncio
from collections.abc import Callable
from math import inf

from hexhall.server.ops.system_clock import SystemClock
from hexhall.storage.rooms.uptime import OUTAGE_SECONDS, UptimeStore


class Uptime:
    """While any clock runs, servers beat in the database. A silence between beats is downtime."""

    def __init__(
        self, store: UptimeStore, clock: SystemClock, on_change: Callable[[], None]
    ) -> None:
        #: As of the last beat.
        self.downtime = 0.0
        self._store = store
        self._clock = clock
        self._on_change = on_change
        self._beat_at = -inf
        self._lock = asyncio.Lock()

    async def beat(self) -> None:
        """Raises StoreError."""
        async with self._lock:
            await self._beat()

    async def catch_up(self) -> None:
        """Makes `downtime` true of now, as after a start or a stall. Raises StoreError."""
        if self._is_behind:
            async with self._lock:
                # The first beat may itself have been what stalled.
                for _ in range(2):
                    if self._is_behind:
                        await self._beat()

    @property
    def _is_behind(self) -> bool:
        return self._clock.now() - self._beat_at > OUTAGE_SECONDS

    async def _beat(self) -> None:
        before = self.downtime
        self._beat_at, self.downtime = await self._store.beat(self._clock.now)
        if self.downtime != before:
            self._on_change()
