"""The rooms that are awake on this server."""

from hexhall.rooms import Room
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.cycle import Registry
from hexhall.server.live.guests import GuestDirectory
from hexhall.server.live.room import WAKE_AHEAD_SECONDS, LiveRoom
from hexhall.server.live.uptime import Uptime
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.server.workers.pool import BotPool
from hexhall.storage import DamagedError, Store


class RoomRegistry(Registry[Room, LiveRoom]):
    """Also wakes the rooms whose clocks are due, and expires idle lobbies."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        bots: BotPool,
        guests: GuestDirectory,
        clock: SystemClock,
    ) -> None:
        def new_live(room: Room) -> LiveRoom:
            return LiveRoom(room, settings, store, bots, self.cluster, clock, self.uptime)

        super().__init__(store.find_room, store.add_room, new_live, clock)
        self._store = store
        self.uptime = Uptime(store.uptime, clock, self._show_clocks)
        #: None on SQLite, which one server has to itself.
        self.cluster = Cluster(store.peers, self._awake, guests, clock) if store.peers else None

    async def find(self, code: str) -> LiveRoom | None:
        # A guest may know more than this server does, having just had an answer from another.
        if live := await super().find(code):
            await live.catch_up()
        return None if live is None or live.is_gone else live

    async def forget_dropped(self, group: str) -> None:
        """Closes the group's awake rooms whose rows have been deleted."""
        own = [live for live in self if (kept := live.room.reservation) and kept.group == group]
        left = await self._store.room_codes([live.room.code for live in own])
        for live in own:
            if live.room.code not in left:
                live.vanish()

    async def wake_due(self) -> None:
        """Wakes the rooms whose clocks need them. If two servers do, one's write wins."""
        by = self._clock.now() - self.uptime.downtime + WAKE_AHEAD_SECONDS
        for code in await self._store.uptime.due(by):
            try:
                if live := await self.find(code):
                    live.publish()
            except DamagedError:
                await self._store.uptime.give_up(code)

    async def expire_lobbies(self, idle_seconds: float) -> None:
        now = self._clock.now()
        await self._store.expire_lobbies(now - idle_seconds, set(self._awake), now)

    def _show_clocks(self) -> None:
        for live in self:
            if live.room.is_clocked:
                live.publish()
