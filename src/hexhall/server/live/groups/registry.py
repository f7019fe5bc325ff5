"""The groups that are awake on this server."""

from hexhall.groups import Group
from hexhall.rooms.access.codes import is_code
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
        def new_live(group: Group) -> LiveGroup:
            tables = TableRooms(rooms, store, clock)
            return LiveGroup(group, settings, tables, store, rooms.cluster, clock)

        super().__init__(store.find, store.add, new_live, clock)
        self._store = store
        if rooms.cluster:
            rooms.cluster.groups = self._awake

    async def exists(self, code: str) -> bool:
        return is_code(code) and await self._store.exists(code)
