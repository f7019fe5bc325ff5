"""An open, migrated database, read and written without holding up the event loop."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from math import inf
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, func, inspect, select

from hexhall.storage.database.dialects import (
    for_writing,
    is_postgres,
    new_engine,
    read_url,
    run_pragma,
)
from hexhall.storage.database.scrubbing import Scrubber, note_erasure
from hexhall.storage.database.writer import Batched, Writer
from hexhall.storage.errors import StoreError, explained
from hexhall.storage.tables import reports

_Answer = TypeVar("_Answer")

#: The key of a change that concerns no one room. It sorts after every code.
LAST = "~"

#: A database that has not answered by then is taken to be down.
_PATIENCE_SECONDS = 8
#: Whoever waited for a write that is still going on by then has had their refusal.
_CLOSING_SECONDS = 2
_READERS = 6
#: A probe writes more than any move does, so that it fails whenever moves would.
_PROBE_BYTES = 65_536
_PROBE_SECONDS = 30
#: Every format has these.
_OUR_TABLES = {"alembic_version", "guests", "games", "players", "rooms", "listings"}
#: Any number will do, so long as every server asks for the same.
_MIGRATION_LOCK = int.from_bytes(b"hexhall")


def open_database(address: str) -> Engine:
    """An engine on a migrated database. An SQLite file is made if missing. Raises StoreError."""
    with explained(), ExitStack() as on_failure:
        try:
            engine = new_engine(read_url(address))
            on_failure.callback(engine.dispose)
            with engine.connect() as connection:
                is_ours(connection)
        except (ValueError, TypeError, OverflowError) as error:
            raise StoreError(f"its address or one of its options is wrong: {error}") from error
        # This is noted in the file, so it waits until the file is known to be ours.
        run_pragma(engine, "journal_mode=WAL")
        try:
            with for_writing(engine).begin() as connection:
                _migrate(connection)
        except CommandError as error:
            raise StoreError("it was written by a newer hexhall") from error
        on_failure.pop_all()
    return engine


def is_ours(connection: Connection) -> bool:
    """False if the database is empty. Raises StoreError if it is another program's."""
    tables = set(inspect(connection).get_table_names())
    if tables and not tables >= _OUR_TABLES:
        raise StoreError(
            f"it is not a hexhall database, but has another program's tables, such as "
            f"{min(tables - _OUR_TABLES or tables)!r}; give hexhall one of its own"
        )
    return bool(tables)


def _migrate(connection: Connection) -> None:
    if is_postgres(connection):
        # Of servers that start together one migrates, and the others then find nothing to do.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '2min'")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parents[1] / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")


class Database:
    def __init__(self, address: str) -> None:
        self.engine = open_database(address)
        self._writer = Writer(self.engine)
        self.scrubber = Scrubber(self.engine, self._writer)
        self.scrubber.scrub_now(any_size=True)
        self._readers = ThreadPoolExecutor(_READERS, "reader")
        self._probe: asyncio.Task[None] | None = None
        #: Until when, on the event loop's clock, the last probe is believed.
        self._writable_until = -inf

    def close(self) -> None:
        self._writer.close(_CLOSING_SECONDS)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    async def write(self, change: Callable[[Connection], _Answer] | Batched, key: str) -> _Answer:
        """Returns once the change is on disk. Waiting changes are made in their keys' order."""
        try:
            answer: _Answer = await _patiently(self._writer.submit(change, key))
        except StoreError:
            self._writable_until = -inf
            raise
        return answer

    async def erase(self, change: Callable[[Connection], _Answer], key: str) -> _Answer:
        """A write that deletes what someone wants gone. The next scrub removes its traces."""

        def noted(connection: Connection) -> _Answer:
            note_erasure(connection)
            return change(connection)

        return await self.write(noted, key)

    async def check_writable(self) -> None:
        """Tries a write, unless one has lately been tried and none has failed since."""
        if asyncio.get_running_loop().time() < self._writable_until:
            return
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self._try_writing())
        await asyncio.shield(self._probe)

    async def read(self, query: Callable[[Connection], _Answer]) -> _Answer:
        def run() -> _Answer:
            with explained(), self.engine.connect() as connection:
                return query(connection)

        return await _patiently(asyncio.wrap_future(self._readers.submit(run)))

    async def _try_writing(self) -> None:
        await self.write(_replace_probe, LAST)
        self._writable_until = asyncio.get_running_loop().time() + _PROBE_SECONDS


def _replace_probe(connection: Connection) -> None:
    """A probe is a report on no room. It does not wait for another server's."""
    probes = select(reports.c.server_id).where(reports.c.code == "")
    earlier = reports.c.server_id.in_(probes.with_for_update(skip_locked=True))
    connection.execute(reports.delete().where(reports.c.code == "", earlier))
    noise = secrets.token_hex(_PROBE_BYTES // 2)
    connection.execute(reports.insert().values(("", noise[:16], noise)))


async def _patiently(work: Awaitable[_Answer]) -> _Answer:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await work
    except TimeoutError:
        raise StoreError(f"no answer in {_PATIENCE_SECONDS} seconds") from None
