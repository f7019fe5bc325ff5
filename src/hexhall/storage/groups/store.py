"""What the server asks of the database about groups. Every method may raise StoreError."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection, select

from hexhall.groups import Group, Result
from hexhall.rooms import Room
from hexhall.storage.database.database import LAST, Database
from hexhall.storage.errors import DamagedError
from hexhall.storage.groups import changes
from hexhall.storage.groups.state import read_group, read_outline, read_tables
from hexhall.storage.peers import Peers
from hexhall.storage.rooms.results import write_group_result
from hexhall.storage.tables import group_guests, group_results, group_tables, groups


class GroupStore:
    def __init__(self, database: Database, peers: Peers | None) -> None:
        self._database = database
        self._read = database.read
        self._peers = peers
        self.scrub = database.scrubber.scrub

    async def add(self, group: Group, now: float) -> None:
        """Raises VersionConflictError if the code is taken."""
        await self._write(group.code, lambda c: changes.add_group(c, group, now))

    async def update(self, before: Group, group: Group, opened: Sequence[Room], now: float) -> None:
        """Raises VersionConflictError unless `before` is current and the rooms' codes are free."""
        await self._write(
            group.code,
            lambda c: changes.update_group(c, before, group, opened, now),
            erases=not before.by_id.keys() <= group.by_id.keys(),
        )

    async def drop(self, code: str, version: int | None, now: float) -> None:
        """Raises VersionConflictError if a version is given, and is not the one stored."""
        await self._write(code, lambda c: changes.drop_group(c, code, version, now), erases=True)

    async def find(self, code: str, known: Group | None = None) -> Group | None:
        """`known` itself, if nothing has changed since. Raises DamagedError."""
        return await self._read(lambda connection: read_group(connection, code, known))

    async def exists(self, code: str) -> bool:
        query = select(groups.c.code).where(groups.c.code == code)
        return await self._read(lambda connection: connection.scalar(query)) is not None

    async def earlier_season(self, group: Group, season: int) -> Group:
        """Today's members, with that season's tables."""
        tables = await self._read(
            lambda c: read_tables(c, group.code, group_tables.c.season == season)
        )
        return replace(group, season=season, tables=tuple(tables), event=None, past_events=())

    async def listed(self, guest: str) -> list[Group]:
        """The guest's groups without their tables, the last changed first."""
        mine = select(groups).join(group_guests).where(group_guests.c.guest_id == guest)
        query, found = mine.order_by(groups.c.updated_at.desc()), []
        for row in await self._read(lambda connection: connection.execute(query).all()):
            with suppress(DamagedError):
                found.append(read_outline(row.code, row.state))
        return [group for group in found if guest in group.insiders]

    async def give_up(self, code: str, game: str, now: float) -> None:
        """For a table whose room is lost: it has no result, unless one was stored."""

        def change(connection: Connection) -> None:
            own = select(group_tables.c.game_id).where(group_tables.c.game_id == game)
            stored = select(group_results.c.game_id).where(group_results.c.game_id == game)
            if connection.scalar(own.with_for_update()) and not connection.scalar(stored):
                write_group_result(connection, game, Result((), now))

        await self._write(code, change)

    async def _write(
        self, code: str, change: Callable[[Connection], None], erases: bool = False
    ) -> None:
        def told(connection: Connection) -> None:
            change(connection)
            if self._peers:
                self._peers.notify(connection, "room", code)

        await (self._database.erase if erases else self._database.write)(told, LAST + code)
