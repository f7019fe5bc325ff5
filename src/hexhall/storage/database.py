"""An open, migrated database, read and written without holding up the event loop."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine, func, select

from hexhall.storage.dialects import for_writing, is_postgres, new_engine, read_url
from hexhall.storage.errors import StoreError, explained
from hexhall.storage.writer import Batched, Writer

_Answer = TypeVar("_Answer")

#: The key of a change that concerns no one room. It sorts after every code.
LAST = "~"

#: A database that has not answered by then is taken to be down.
_PATIENCE_SECONDS = 8
_READERS = 6
#: Any number will do, so long as every server asks for the same.
_MIGRATION_LOCK = int.from_bytes(b"hexhall")


def open_database(address: str) -> Engine:
    """An engine on a migrated database. An SQLite file is made if missing. Raises StoreError."""
    with explained():
        engine = new_engine(read_url(address))
        try:
            with for_writing(engine).begin() as connection:
                _migrate(connection)
        except CommandError as error:
            engine.dispose()
            raise StoreError("it was written by a newer hexhall, or by another program") from error
    return engine


def _migrate(connection: Connection) -> None:
    if is_postgres(connection):
        # Of servers that start together one migrates, and the others then find nothing to do.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '2min'")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")


class Database:
    def __init__(self, address: str) -> None:
        self.engine = open_database(address)
        self._writer = Writer(self.engine)
        self._readers = ThreadPoolExecutor(_READERS, "reader")

    def close(self) -> None:
        self._writer.close(_PATIENCE_SECONDS)
        self._readers.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    async def write(self, change: Callable[[Connection], _Answer] | Batched, key: str) -> _Answer:
        """Returns once the change is on disk. Waiting changes are made in their keys' order."""
        answer: _Answer = await _patiently(self._writer.submit(change, key))
        return answer

    async def read(self, query: Callable[[Connection], _Answer]) -> _Answer:
        def run() -> _Answer:
            with explained(), self.engine.connect() as connection:
                return query(connection)

        return await _patiently(asyncio.wrap_future(self._readers.submit(run)))


async def _patiently(work: Awaitable[_Answer]) -> _Answer:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await work
    except TimeoutError:
        raise StoreError(f"no answer in {_PATIENCE_SECONDS} seconds") from None
