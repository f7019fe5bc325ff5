"""Taking what was erased out of SQLite's files.

`secure_delete` zeroes a deleted row, but not the copies that it left behind as it moved between
pages, nor those in the write-ahead log. Only writing the file anew does that.
"""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing

from sqlalchemy import Connection, Engine

from hexhall.storage.database.dialects import is_postgres
from hexhall.storage.database.writer import Writer
from hexhall.storage.errors import StoreError, explained

#: The file's `user_version`. It is set with the erasure, so that a crash cannot lose the debt.
_OWED, _CLEAN = 0, 1
#: Writes wait meanwhile, so a larger file is written anew only while nobody plays.
_SMALL_BYTES = 16_000_000
#: After each scrub, writes have the file to themselves for this many times as long.
_REST = 10
#: How long a caller waits for its scrub, which may have to sit out that rest.
_PATIENCE_SECONDS = 3


def note_erasure(connection: Connection) -> None:
    if not is_postgres(connection):
        connection.exec_driver_sql(f"PRAGMA user_version = {_OWED}")


class Scrubber:
    def __init__(self, engine: Engine, writer: Writer) -> None:
        self._engine = engine
        self._writer = writer
        self._turn = asyncio.Lock()
        self._rests_until = 0.0
        self._tasks: set[asyncio.Task[None]] = set()

    async def scrub(self, any_size: bool = False) -> None:
        """Does nothing unless it is owed. One that fails stays owed."""
        self._tasks.add(task := asyncio.create_task(self._scrub_in_turn(any_size)))
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task], timeout=_PATIENCE_SECONDS)

    async def _scrub_in_turn(self, any_size: bool) -> None:
        async with self._turn:
            await asyncio.sleep(self._rests_until - time.monotonic())
            await asyncio.to_thread(self.scrub_now, any_size)

    def scrub_now(self, any_size: bool) -> None:
        if is_postgres(self._engine):
            return
        try:
            with self._writer.paused, explained(), closing(self._engine.raw_connection()) as raw:
                began = time.monotonic()
                _scrub(raw.cursor(), any_size)  # type: ignore[arg-type]
                self._rests_until = began + (1 + _REST) * (time.monotonic() - began)
        except StoreError as error:
            message = "What was erased may still be in the database's file."
            logging.getLogger("hexhall").warning(message, extra={"cause": str(error)})


def _scrub(cursor: sqlite3.Cursor, any_size: bool) -> None:
    def pragma(text: str) -> int:
        answer: int = cursor.execute(f"PRAGMA {text}").fetchone()[0]
        return answer

    if pragma("user_version") == _CLEAN:
        return
    if is_rewritten := any_size or pragma("page_count") * pragma("page_size") <= _SMALL_BYTES:
        cursor.execute("VACUUM")
    is_log_in_use = pragma("wal_checkpoint(TRUNCATE)")
    if is_rewritten and not is_log_in_use:
        cursor.execute(f"PRAGMA user_version = {_CLEAN}")
