"""The groups that are awake on this server."""

from hexhall.groups import Group
from hexhall.rooms.codes import is_code
from hexhall.server.live.cycle import Registry
from hexhall.server.live.groups.group import LiveGroup
from hexhall.server.live.groups.tables import TableRooms
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.storage import GroupStore


class GroupRegistry(Registry[Group, LiveGroup]):
    def __init__(
        self, settings: Settings, store: GroupStore, rooms: RoomRegistry, clock: SystemClock
    ) -> None:
        super().__init__()
        self._settings = settings
        self._store = store
        self._rooms = rooms
        self._clock = clock
        if rooms.cluster:
            rooms.cluster.groups = self._awake

    async def exists(self, code: str) -> bool:
        return is_code(code) and await self._store.exists(code)

    async def _insert(self, group: Group) -> None:
        await self._store.add(group, self._clock.now())

    async def _read(self, code: str) -> Group | None:
        return await self._store.find(code)

    def _new_live(self, group: Group) -> LiveGroup:
        tables, cluster = TableRooms(self._rooms, self._store, self._clock), self._rooms.cluster
        return LiveGroup(group, self._settings, tables, self._store, cluster, self._clock)
