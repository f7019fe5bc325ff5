"""What the servers that share a PostgreSQL database know of one another."""

import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sqlalchemy import Connection, String, any_, bindparam, func, select
from sqlalchemy.dialects.postgresql import ARRAY

from hexhall import codec
from hexhall.rooms import Room, snapshot
from hexhall.storage.database.database import LAST, Database
from hexhall.storage.errors import DamagedError, explained, undamaged
from hexhall.storage.tables import EXPIRED, ROOMS, reports, rooms, servers

#: A server whose last heartbeat is this old has died, and its guests are away.
SILENT_SECONDS = 6.0

_CHANNEL = "hexhall"
_CODES = any_(bindparam("codes", type_=ARRAY(String)))
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("notice")))
_VERSIONS = select(rooms.c.code, rooms.c.version).where(
    rooms.c.code == _CODES, rooms.c.phase != EXPIRED
)
_CHANGED = ROOMS.where(rooms.c.code == _CODES)
_REPORTS = (
    select(reports)
    .join(servers, servers.c.id == reports.c.server_id)
    .where(reports.c.code == _CODES, servers.c.id != bindparam("me"))
    .where(servers.c.seen_at > bindparam("since"))
)

Topic = Literal["room", "guest", "device", "erased", "beat"]


class Notification(NamedTuple):
    """A room or who is in it has changed, or a guest has been renamed, signed out or erased.

    A group's news is told as a room's. Both go by their codes, a token by its hash, and an erased
    guest by their id. Each heartbeat is told too, so that a server notices if it hears nothing.
    """

    topic: str
    name: str


@dataclass(frozen=True, slots=True)
class Report:
    """Who is in a room, as one server sees it."""

    awake_since: float
    #: The names of its own guests, by id.
    present: dict[str, str]
    #: The last signs of life of those who have left.
    last_signs: dict[str, float]


@dataclass(slots=True)
class News:
    #: None once it has been dropped.
    room: Room | None
    #: From the other living servers, by their ids.
    reports: dict[str, Report] = field(default_factory=dict)


class Peers:
    """Every method may raise StoreError."""

    def __init__(self, database: Database) -> None:
        self.me = secrets.token_hex(8)
        self._database = database

    def notify(self, connection: Connection, topic: Topic, name: str) -> None:
        """The others hear of it if, and when, the transaction commits."""
        connection.execute(_NOTIFY, {"notice": f"{self.me} {topic} {name}"})

    async def notices(self) -> AsyncIterator[Notification | None]:
        """The others' notices and all beats, until the connection drops. The first is None."""
        import psycopg

        engine = self._database.engine
        _, settings = engine.dialect.create_connect_args(engine.url)
        with explained(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(autocommit=True, **settings) as line:
                await line.execute(f"LISTEN {_CHANNEL}")
                yield None
                async for heard in line.notifies():
                    words = heard.payload.split()
                    if len(words) == 3 and (words[0] != self.me or words[1] == "beat"):
                        yield Notification(*words[1:])

    async def news(self, known: Mapping[str, Room], now: float) -> dict[str, News]:
        """The latest of each of these rooms, by code."""

        def find(connection: Connection) -> dict[str, News]:
            codes = list(known)
            versions = dict(connection.execute(_VERSIONS, {"codes": codes}).all())
            found = {code: News(known[code] if code in versions else None) for code in codes}
            if changed := [code for code in versions if versions[code] > known[code].version]:
                for row in connection.execute(_CHANGED, {"codes": changed}).all():
                    with suppress(DamagedError), undamaged(f"room {row.code}"):
                        found[row.code].room = snapshot.read(row.state, row.record, known[row.code])
            for code, server, report in self._reports(connection, codes, now):
                found[code].reports[server] = report
            return found

        return await self._database.read(find)

    async def reports(self, code: str, now: float) -> dict[str, Report]:
        """From the other living servers, by their ids."""
        found = await self._database.read(lambda connection: self._reports(connection, [code], now))
        return {server: report for _, server, report in found}

    async def report(self, code: str, report: Report | None) -> None:
        """Replaces what this server last said of the room. None says that it has left it."""

        def change(connection: Connection) -> None:
            mine = (reports.c.code == code, reports.c.server_id == self.me)
            connection.execute(reports.delete().where(*mine))
            if report is not None:
                text = codec.dumps(report)
                connection.execute(reports.insert().values((code, self.me, text)))
            self.notify(connection, "room", code)

        await self._database.write(change, code)

    async def beat(self, now: float) -> bool:
        """Writes this server's heartbeat. False if it is new, or had been struck off as dead."""

        def change(connection: Connection) -> bool:
            mine = servers.update().where(servers.c.id == self.me).values(seen_at=now)
            known = connection.execute(mine).rowcount == 1
            if not known:
                connection.execute(servers.insert().values((self.me, now)))
            silent = select(servers.c.id).where(servers.c.seen_at < now - SILENT_SECONDS)
            for server in connection.scalars(silent.with_for_update(skip_locked=True)).all():
                self._strike_off(connection, server)
            self.notify(connection, "beat", self.me)
            return known

        return await self._database.write(change, LAST)

    async def leave(self) -> None:
        await self._database.write(lambda connection: self._strike_off(connection, self.me), LAST)

    def _reports(
        self, connection: Connection, codes: list[str], now: float
    ) -> list[tuple[str, str, Report]]:
        living = {"codes": codes, "me": self.me, "since": now - SILENT_SECONDS}
        rows = connection.execute(_REPORTS, living)
        return [(code, server, codec.loads(Report, report)) for code, server, report in rows]

    def _strike_off(self, connection: Connection, server: str) -> None:
        connection.execute(servers.delete().where(servers.c.id == server))
        theirs = reports.delete().where(reports.c.server_id == server).returning(reports.c.code)
        for code in connection.scalars(theirs).all():
            self.notify(connection, "room", code)
