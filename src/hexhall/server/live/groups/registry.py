"""Finding, waking and putting to sleep the groups of one server."""

from collections.abc import Iterator

from hexhall.groups import Group
from hexhall.rooms.codes import is_code
from hexhall.server.live.groups.group import LiveGroup
from hexhall.server.live.groups.tables import TableRooms
from hexhall.server.live.presence import PresenceTracker
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.storage import GroupStore


class GroupRegistry:
    """The groups that are awake, by code."""

    def __init__(
        self, settings: Settings, store: GroupStore, rooms: RoomRegistry, clock: SystemClock
    ) -> None:
        self._settings = settings
        self._store = store
        self._rooms = rooms
        self._clock = clock
        self._awake: dict[str, LiveGroup] = {}
        if rooms.cluster:
            rooms.cluster.groups = self._awake

    def __iter__(self) -> Iterator[LiveGroup]:
        return iter(self._awake.values())

    async def add(self, group: Group) -> LiveGroup:
        """Raises VersionConflictError if the code is taken."""
        await self._store.add(group, self._clock.now())
        return self._wake(group)

    async def find(self, code: str) -> LiveGroup | None:
        """Wakes the group if it sleeps. It sleeps again at once unless someone visits it."""
        if live := self._awake.get(code):
            return None if live.is_gone else live
        group = await self._store.find(code) if is_code(code) else None
        return self._wake(group) if group else None

    async def exists(self, code: str) -> bool:
        return is_code(code) and await self._store.exists(code)

    def sweep(self) -> None:
        for live in list(self):
            if live.is_idle:
                live.fall_asleep()
                del self._awake[live.group.code]
            else:
                live.tend()

    def _wake(self, group: Group) -> LiveGroup:
        if group.code not in self._awake:
            settings, clock = self._settings, self._clock
            presence = PresenceTracker(clock.now(), settings.presence_seconds, settings.pace)
            tables = TableRooms(self._rooms, self._store, clock)
            live = LiveGroup(group, presence, tables, self._store, self._rooms.cluster, clock)
            self._awake[group.code] = live
        return self._awake[group.code]
