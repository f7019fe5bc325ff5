"""Whether the server takes on a new room, a new guest in a room, or a new game with bots."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from hexhall import rooms
from hexhall.groups import rights
from hexhall.rooms import Guest, Phase, RefusalError, Room
from hexhall.server.errors import ApiError
from hexhall.server.live.groups.group import LiveGroup
from hexhall.server.live.groups.registry import GroupRegistry
from hexhall.server.live.outbox import Outbox
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.live.room import LiveRoom
from hexhall.server.ops.capacity import Capacity
from hexhall.server.ops.quotas import Quotas
from hexhall.server.settings import Settings


@dataclass
class Admission:
    """Applies the host's limits to rooms. Each method raises ApiError or RefusalError to refuse."""

    _settings: Settings
    _registry: RoomRegistry
    _groups: GroupRegistry
    _quotas: Quotas
    _capacity: Capacity

    def check_new_room(self) -> None:
        self._capacity.check(len(self._registry), self._quotas.sockets_by_address.total)

    def count_new_rooms(self, guest: str, address: str, count: int = 1) -> None:
        """The guest's limit counts the request, and the address's limit counts each room."""
        self._quotas.rooms_by_guest.spend(guest)
        for _ in range(count):
            self._quotas.rooms_by_address.spend(address)

    async def enter(self, code: str, guest: Guest, address: str) -> LiveRoom:
        """The room, if the guest may come in."""
        live, quotas = await self._registry.find(code), self._quotas
        is_known = live and (guest.id in live.room.members or live.presence.knows(guest.id))
        if not is_known:
            quotas.check_wrong_codes(guest.id, address)
        if live is None and await self._groups.exists(code):
            raise ApiError(404, "is_group", "This is a group's code. Ask under /api/groups.")
        try:
            if live is None:
                raise rooms.no_such_room()
            live.room.admit(guest.id)
        except RefusalError as refusal:
            if refusal.ground is rooms.Ground.UNKNOWN:
                quotas.spend_wrong_code(guest.id, address)
            raise
        # A seat in a running game changes with its group, so a move need not wake the group.
        if not (live.room.phase is Phase.PLAYING and guest.id in live.room.people):
            await self._admitting_group(live, guest)
        if not is_known:
            self._capacity.check_room(len(live.moment().present))
        return live

    async def watch(self, code: str, guest: Guest, address: str) -> AbstractContextManager[Outbox]:
        """The room's outbox, for as long as the guest may see it."""
        live = await self.enter(code, guest, address)
        group = await self._admitting_group(live, guest)
        return group.table_watched_by(guest, live) if group else live.watched_by(guest)

    async def _admitting_group(self, live: LiveRoom, guest: Guest) -> LiveGroup | None:
        """The group whose table this is, if it is one. Raises unless the guest may see it."""
        if live.room.reservation is None:
            return None
        with live.kept_awake():
            group = await self._groups.find(live.room.reservation.group)
            if group is None:
                raise rooms.no_such_room()
            await group.catch_up()
        rights.require_at_table(group.group, guest.id, live.room)
        return group

    def check_bots(self, before: Room, after: Room) -> None:
        """Refuses a change that starts bots playing in a room, if the limits on those are met."""
        if _uses_bots(before) or not _uses_bots(after):
            return
        hosts = [live.room.host for live in self._registry if _uses_bots(live.room)]
        if hosts.count(after.host) >= (most := self._settings.bot_games_per_guest):
            message = f"One guest can have at most {most} games with bots open at once."
            raise ApiError(429, "bots_busy", message)
        if len(hosts) >= self._settings.bot_games:
            message = "The bots have all the games they can play. Try later."
            raise ApiError(429, "bots_busy", message)


def _uses_bots(room: Room) -> bool:
    return room.phase is Phase.PLAYING and any(seat.level for seat in room.seats)
