"""The rooms of one group's tables."""

import asyncio
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import ExitStack, suppress

from hexhall import rooms
from hexhall.groups import Group, Table, orders_for
from hexhall.rooms import Phase, RefusalError, Room
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.live.room import LiveRoom
from hexhall.server.ops.system_clock import SystemClock
from hexhall.storage import DamagedError, GroupStore


class TableRooms:
    """Keeps awake the rooms of this round and of unfinished games, and makes them follow the group.

    A room is stored after its group, so after a crash it may be behind. It is therefore compared
    with the group whenever either has changed, and not only after a command.
    """

    def __init__(self, registry: RoomRegistry, store: GroupStore, clock: SystemClock) -> None:
        self._registry = registry
        self._store = store
        self._clock = clock
        #: Each table's room, by the table's id. None if the room is missing or damaged.
        self._rooms: dict[int, LiveRoom | None] = {}
        self._holds: dict[int, ExitStack] = {}
        #: By table, the versions of the group and of the room when they last agreed.
        self._agreed: dict[int, tuple[int, int]] = {}

    def __iter__(self) -> Iterator[tuple[int, Room]]:
        return ((table, live.room) for table, live in self._rooms.items() if live)

    def have_new_results(self, group: Group) -> bool:
        """Whether a table's game has ended, and the group has yet to read its result."""
        return any(
            (live := self._rooms[table.id]) is None or live.room.phase is not Phase.PLAYING
            for table in group.unsettled
            if table.id in self._rooms
        )

    def are_behind(self, group: Group) -> bool:
        is_held = all(table.id in self._rooms for table in group.round_tables)
        return not is_held or bool(self._behind(group))

    async def follow(self, group: Group) -> None:
        """Wakes the rooms that the group needs, and gives them its orders. Raises StoreError."""
        wanted = {table.id: table for table in (*group.round_tables, *group.unsettled)}
        for number in self._rooms.keys() - wanted.keys():
            self._let_go(number)
        new = (table for number, table in wanted.items() if number not in self._rooms)
        await _together(self._hold(group, table) for table in new)
        await _together(self._give_orders(group, table) for table in self._behind(group))

    def let_go(self) -> None:
        for number in list(self._rooms):
            self._let_go(number)

    def _behind(self, group: Group) -> list[Table]:
        def is_behind(table: Table) -> bool:
            if live := self._rooms.get(table.id):
                return live.is_gone or self._agreed.get(table.id) != (
                    group.version,
                    live.room.version,
                )
            return table.id not in self._rooms

        return list(filter(is_behind, group.unsettled))

    async def _hold(self, group: Group, table: Table) -> None:
        live = None
        with suppress(DamagedError):
            live = await self._registry.find(table.room)
        if live is None or not live.room.reservation or live.room.reservation.group != group.code:
            if table.played is None:
                await self._store.give_up(group.code, table.game_id, self._clock.now())
            self._rooms[table.id] = None
        elif table.id not in self._holds:
            self._rooms[table.id], self._holds[table.id] = live, ExitStack()
            self._holds[table.id].enter_context(live.kept_awake())

    async def _give_orders(self, group: Group, table: Table) -> None:
        """A room that is gone is released, so that the next `follow` looks it up again."""
        live, orders = self._rooms.get(table.id), orders_for(group, table)
        if live and not live.is_gone:
            with suppress(RefusalError, DamagedError):
                if rooms.follow(live.room, orders, live.moment()) is not live.room:
                    await live.change(lambda room, moment: rooms.follow(room, orders, moment))
                else:
                    self._agreed[table.id] = group.version, live.room.version
                return
        self._let_go(table.id)

    def _let_go(self, table: int) -> None:
        self._rooms.pop(table, None)
        self._agreed.pop(table, None)
        self._holds.pop(table, ExitStack()).close()


async def _together(jobs: Iterable[Awaitable[None]]) -> None:
    """Runs the jobs at once, so that their writes share a commit. It raises only after all end."""
    for outcome in await asyncio.gather(*jobs, return_exceptions=True):
        if outcome:
            raise outcome
