"""Deleting a game and erasing a guest, with the changes to rooms and groups that these need."""

from dataclasses import dataclass

from hexhall import rooms
from hexhall.rooms import Moment, Room
from hexhall.server.errors import ApiError
from hexhall.server.live.groups.service import GroupService
from hexhall.server.live.guests import GuestDirectory
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.ops.system_clock import SystemClock
from hexhall.storage import DamagedError, Obstacle, Store

#: Three attempts are enough, unless the guest goes on playing on another device meanwhile.
_MOST_ATTEMPTS = 6


@dataclass
class Eraser:
    """First changes the rooms and groups that refer to a game or guest, and then deletes that."""

    _store: Store
    _registry: RoomRegistry
    _groups: GroupService
    _guests: GuestDirectory
    _clock: SystemClock

    async def delete_game(self, game: str, guest: str) -> None:
        for _ in range(_MOST_ATTEMPTS):
            obstacles = await self._store.take_off_list(game, guest) if game.isalnum() else None
            if obstacles is None:
                raise ApiError(404, "no_such_game", "There is no such game on your list.")
            if not obstacles:
                return
            for obstacle in obstacles:
                await self._clear(obstacle, guest)
        raise _in_use()

    async def erase_guest(self, guest: str) -> None:
        for _ in range(_MOST_ATTEMPTS):
            obstacles, tokens = await self._store.guests.erase(guest, self._clock.now())
            if not obstacles:
                for live in self._registry:
                    live.forget(guest)
                self._guests.revoke(tokens)
                return await self._store.scrub()
            for obstacle in obstacles:
                await self._clear(obstacle, guest)
        raise _in_use()

    async def _clear(self, obstacle: Obstacle, guest: str) -> None:
        def step(room: Room, moment: Moment) -> Room:
            if obstacle.game:
                return rooms.erase_game(room, obstacle.game, moment)
            return rooms.erase_guest(room, guest, moment)

        if obstacle.is_group:
            return await self._groups.erase_guest(obstacle.code, guest)
        try:
            if live := await self._registry.find(obstacle.code):
                await live.change(step)
        except DamagedError:
            await self._store.drop_room(obstacle.code, self._clock.now())


def _in_use() -> ApiError:
    return ApiError(409, "in_use", "A room keeps changing. Stop playing, and try again.")
