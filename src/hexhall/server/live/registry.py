"""Finding, waking and putting to sleep the rooms of one server."""

from collections.abc import Iterator

from hexhall.rooms import Room
from hexhall.rooms.codes import is_code
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.guests import GuestDirectory
from hexhall.server.live.presence import PresenceTracker
from hexhall.server.live.room import WAKE_AHEAD_SECONDS, LiveRoom
from hexhall.server.live.uptime import Uptime
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.server.workers.pool import BotPool
from hexhall.storage import DamagedError, Store


class RoomRegistry:
    """The rooms that are awake, by code. Any other is only a row in the store."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        bots: BotPool,
        guests: GuestDirectory,
        clock: SystemClock,
    ) -> None:
        self._settings = settings
        self._store = store
        self._bots = bots
        self._clock = clock
        self._awake: dict[str, LiveRoom] = {}
        self.uptime = Uptime(store.clocks, clock, self._show_clocks)
        #: None on SQLite, which one server has to itself.
        self.cluster = Cluster(store.peers, self._awake, guests, clock) if store.peers else None

    def __len__(self) -> int:
        return len(self._awake)

    def __iter__(self) -> Iterator[LiveRoom]:
        return iter(self._awake.values())

    async def add(self, room: Room) -> LiveRoom:
        """Raises VersionConflictError if the code is taken."""
        await self._store.add_room(room, self._clock.now())
        return self._wake(room)

    async def find(self, code: str) -> LiveRoom | None:
        """Wakes the room if it sleeps."""
        live = self._awake.get(code)
        if live is None:
            room = await self._store.find_room(code) if is_code(code) else None
            if room is None:
                return None
            live = self._wake(room)
        # A guest may know more than this server does, having just had an answer from another.
        await live.catch_up()
        return None if live.is_gone else live

    async def forget_dropped(self, group: str) -> None:
        """Ends those of a group's rooms whose rows have been dropped."""
        own = [live for live in self if (kept := live.room.reservation) and kept.group == group]
        left = await self._store.room_codes([live.room.code for live in own])
        for live in own:
            if live.room.code not in left:
                live.vanish()

    def sweep(self) -> None:
        """Notices who has been silent for too long, and lets the empty rooms sleep."""
        for live in [live for live in self if not live.is_steady]:
            is_idle = live.is_idle
            live.refresh()
            if is_idle:
                live.fall_asleep()
                del self._awake[live.room.code]

    async def wake_due(self) -> None:
        """Wakes the rooms whose clocks need them. Every server may, and one's write wins."""
        by = self._clock.now() - self.uptime.downtime + WAKE_AHEAD_SECONDS
        for code in await self._store.clocks.due(by):
            try:
                if live := await self.find(code):
                    live.refresh()
            except DamagedError:
                await self._store.clocks.give_up(code)

    async def expire_lobbies(self) -> None:
        now = self._clock.now()
        idle_since = now - self._settings.lobby_idle_seconds
        await self._store.expire_lobbies(idle_since, set(self._awake), now)

    def _show_clocks(self) -> None:
        for live in self:
            if live.room.is_clocked:
                live.refresh()

    def _wake(self, room: Room) -> LiveRoom:
        if room.code not in self._awake:
            settings, clock = self._settings, self._clock
            presence = PresenceTracker(clock.now(), settings.presence_seconds, settings.pace)
            live = LiveRoom(
                room, presence, self._store, self._bots, self.cluster, clock, self.uptime
            )
            self._awake[room.code] = live
        return self._awake[room.code]
