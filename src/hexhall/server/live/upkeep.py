"""The server's background loops."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from hexhall.server.live.groups.registry import GroupRegistry
from hexhall.server.live.guests import GuestDirectory
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.ops.capacity import Capacity
from hexhall.server.ops.logs import log
from hexhall.server.ops.memory import GarbageCollector
from hexhall.server.ops.quotas import Quotas
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.storage import Store, StoreError

_SWEEP_SECONDS = 0.5
#: After the server has stood still for this long, turns get their whole time again.
_STALL_SECONDS = 3
_EXPIRY_SECONDS = 600
_BEAT_SECONDS = 1.0
#: While no clock is running, the database is asked whether one has begun once in this many beats.
_IDLE_BEATS = 10


@dataclass
class Upkeep:
    """Runs the background loops: sweeping rooms, clocks, expiry and following the cluster."""

    _settings: Settings
    _registry: RoomRegistry
    _groups: GroupRegistry
    _capacity: Capacity
    _clock: SystemClock
    _guests: GuestDirectory
    _quotas: Quotas
    _store: Store
    _tasks: list[asyncio.Task[None]] = field(default_factory=list)
    _memory: GarbageCollector = field(default_factory=GarbageCollector)

    def start(self) -> None:
        cluster = self._registry.cluster
        loops = [self._sweep, self._expire, self._run_clocks, *(cluster.loops() if cluster else ())]
        self._tasks = [asyncio.create_task(self._keep_running(loop)) for loop in loops]

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _sweep(self) -> None:
        while True:
            # The monotonic clock would not show that the machine has slept.
            due = self._clock.now() + _SWEEP_SECONDS
            await self._clock.sleep(_SWEEP_SECONDS)
            late = max(0, self._clock.now() - due)
            self._capacity.note_delay(late)
            if late > _STALL_SECONDS:
                for live in self._registry:
                    live.interrupted()
            if self._memory.crowd_has_left(len(self._registry)):
                self._guests.forget_all()
                self._memory.give_back()
            self._memory.tend(self._quotas.sockets_by_address.total)
            self._groups.sweep()
            self._registry.sweep()

    async def _run_clocks(self) -> None:
        """Records uptime and wakes the rooms that are due. It writes only while a clock runs."""
        registry, are_running = self._registry, False
        for beat in count():
            with suppress(StoreError):
                is_shown = any(live.room.is_clocked for live in registry)
                if are_running or is_shown or not beat % _IDLE_BEATS:
                    are_running = await self._store.uptime.are_running()
                if are_running or is_shown:
                    await registry.uptime.beat()
                    await registry.wake_due()
            await self._clock.sleep(_BEAT_SECONDS)

    async def _expire(self) -> None:
        lobbies, guests = self._settings.lobby_idle_seconds, self._settings.guest_idle_seconds
        while True:
            await self._clock.sleep(min(lobbies, guests, _EXPIRY_SECONDS))
            with suppress(StoreError):
                await self._registry.expire_lobbies(lobbies)
                await self._guests.expire(guests)
            await self._store.scrub(any_size=not len(self._registry))

    async def _keep_running(self, loop: Callable[[], Awaitable[None]]) -> None:
        """A fault in one room must not end a loop that all of them need."""
        while True:
            try:
                await loop()
            except Exception:
                log.exception("A background task failed, and starts again.")
                await self._clock.sleep(_SWEEP_SECONDS)
