"""What keeps clocks running in rooms that sleep."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, select

from hexhall.storage.database.database import LAST, Database
from hexhall.storage.tables import rooms, uptime

#: When no server has beaten for this long, all of that time is downtime.
OUTAGE_SECONDS = 2.5

_MOST_WOKEN = 200


class Beat(NamedTuple):
    at: float
    downtime: float


class UptimeStore:
    """Every method may raise StoreError."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, clock: Callable[[], float]) -> Beat:
        """The time is read under the row's lock, so no two servers count the same outage."""

        def change(connection: Connection) -> Beat:
            last = connection.execute(select(uptime).with_for_update()).one()
            now = clock()
            silence = now - last.seen_at
            downtime = last.downtime + silence * (silence > OUTAGE_SECONDS)
            seen = {"seen_at": max(now, last.seen_at), "downtime": downtime}
            connection.execute(uptime.update().values(seen))
            return Beat(now, downtime)

        return await self._database.write(change, LAST)

    async def are_running(self) -> bool:
        running = select(rooms.c.code).where(rooms.c.wake_at >= 0).limit(1)
        return await self._database.read(lambda c: c.scalar(running)) is not None

    async def due(self, by: float) -> list[str]:
        """The codes of the rooms that must be awake by this uptime, the most urgent first."""
        query = select(rooms.c.code).where(rooms.c.wake_at <= by).order_by(rooms.c.wake_at)
        return await self._database.read(lambda c: list(c.scalars(query.limit(_MOST_WOKEN))))

    async def give_up(self, code: str) -> None:
        """For a damaged room, which would be due for ever."""
        never = rooms.update().where(rooms.c.code == code).values(wake_at=None)
        await self._database.write(lambda connection: connection.execute(never).rowcount, code)
