"""The cycle that rooms and groups share: waking, changing one step at a time, and sleeping."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from random import SystemRandom
from typing import Any, Generic, TypeVar

from hexhall.groups import Group
from hexhall.rooms import Guest, RefusalError, Room
from hexhall.rooms.access.codes import is_code, new_code
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.outbox import Outbox
from hexhall.server.live.presence import PresenceTracker
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.storage import VersionConflictError

_State = TypeVar("_State", bound=Room | Group)
_Step = TypeVar("_Step")


class Live(ABC, Generic[_State, _Step]):
    """A room or a group while this server holds its latest state in memory."""

    _not_found: Callable[[], RefusalError]

    def __init__(
        self, state: _State, settings: Settings, cluster: Cluster | None, clock: SystemClock
    ) -> None:
        self.state = state
        self.presence = PresenceTracker(clock.now(), settings.presence_seconds, settings.pace)
        #: Whether its row has been deleted.
        self.is_gone = False
        #: Whether sweeps can skip it, because time alone changes nothing that it shows.
        self.is_steady = False
        self._cluster = cluster
        self._clock = clock
        self._outboxes: set[Outbox] = set()
        self._lock = asyncio.Lock()
        self._holds = 0

    @property
    def is_idle(self) -> bool:
        return self.is_gone or (not self._holds and self.presence.is_deserted(self._clock.now()))

    @contextmanager
    def kept_awake(self) -> Iterator[None]:
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1

    def visit(self, guest: Guest) -> None:
        """Notes a request, which makes the guest present for a while."""
        is_news = not (self.is_steady and self.presence.is_connected(guest))
        self.presence.requested(guest, self._clock.now())
        if is_news:
            self._presence_changed()

    async def change(self, step: _Step) -> None:
        """Takes one step, stores it, then publishes it. Raises RefusalError or StoreError."""
        with self.kept_awake():
            async with self._lock:
                await self._commit(step)
            self.publish()

    @abstractmethod
    def publish(self) -> None:
        """Pushes what has changed to the sockets."""

    def tend(self) -> None:
        """Called by each sweep, twice a second, unless it is steady."""
        self.publish()

    def fall_asleep(self) -> None:
        if self._cluster:
            self._cluster.report(self.state.code, None)

    def vanish(self) -> None:
        """Notes that its row has been deleted, and closes its sockets."""
        self.is_gone, self.is_steady = True, False
        self.fall_asleep()
        for outbox in self._outboxes:
            outbox.end(self._not_found())

    @contextmanager
    def _connected(self, guest: Guest) -> Iterator[Outbox]:
        """A socket's outbox. The guest is present for as long as it is open."""
        outbox = Outbox(guest.id)
        self.presence.connected(guest, self._clock.now())
        try:
            self._presence_changed()
            self._outboxes.add(outbox)
            yield outbox
        finally:
            self._outboxes.discard(outbox)
            self.presence.disconnected(guest.id, self._clock.now())
            self._presence_changed()

    def _presence_changed(self) -> None:
        self.publish()

    def _report_presence(self, now: float) -> None:
        if self._cluster:
            self._cluster.report(self.state.code, self.presence.report(now))

    async def _commit(self, step: _Step) -> None:
        """Runs under the lock. If another writer was first, it reloads and takes the step again."""
        while not self.is_gone:
            try:
                after = await self._write(step)
            except VersionConflictError:
                await self._reload()
                continue
            if after is None:
                self.vanish()
            # Another server's later version can arrive before this write returns.
            elif after.version > self.state.version:
                self.state = after
            return
        raise self._not_found()

    async def _reload(self) -> None:
        stored = await self._read()
        if stored is None:
            self.vanish()
            raise self._not_found()
        self.state = stored

    @abstractmethod
    async def _write(self, step: _Step) -> _State | None:
        """Applies the step to the state, and stores and returns the result. None if it deletes."""

    @abstractmethod
    async def _read(self) -> _State | None:
        """The stored state, or None if its row has been deleted."""


_Live = TypeVar("_Live", bound=Live[Any, Any])


class Registry(Generic[_State, _Live]):
    """The rooms, or the groups, that are awake on this server. Any other is only a stored row."""

    def __init__(
        self,
        read: Callable[[str], Awaitable[_State | None]],
        insert: Callable[[_State, float], Awaitable[None]],
        new_live: Callable[[_State], _Live],
        clock: SystemClock,
    ) -> None:
        self._read, self._insert, self._new_live, self._clock = read, insert, new_live, clock
        self._awake: dict[str, _Live] = {}

    def __len__(self) -> int:
        return len(self._awake)

    def __iter__(self) -> Iterator[_Live]:
        return iter(self._awake.values())

    async def create(self, maker: Guest, with_code: Callable[[str], _State]) -> _Live:
        """Stores and wakes a new one. If its random code is taken, it tries another."""
        while True:
            state = with_code(new_code(SystemRandom()))
            with suppress(VersionConflictError):
                await self._insert(state, self._clock.now())
                live = self._wake(state)
                live.visit(maker)
                return live

    async def find(self, code: str) -> _Live | None:
        """Wakes it if it sleeps. The next sweep puts it back to sleep unless someone visits it."""
        live = self._awake.get(code)
        if live is None and is_code(code) and (state := await self._read(code)):
            live = self._wake(state)
        return None if live is None or live.is_gone else live

    def sweep(self) -> None:
        for live in [live for live in self if not live.is_steady]:
            if live.is_idle:
                live.fall_asleep()
                del self._awake[live.state.code]
            else:
                live.tend()

    def _wake(self, state: _State) -> _Live:
        # Another request may have woken it while this one waited for the store.
        if state.code not in self._awake:
            self._awake[state.code] = self._new_live(state)
        return self._awake[state.code]
