"""Copying a whole SQLite store, while it is in use, to a file or into PostgreSQL."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, func, select, text
from sqlalchemy.exc import DatabaseError

from hexhall.storage.database.database import is_ours, open_database
from hexhall.storage.database.dialects import file_of, is_postgres, new_engine, read_url
from hexhall.storage.errors import StoreError, explained
from hexhall.storage.tables import games, metadata, reports, rooms, servers, uptime

#: A table comes after those it refers to.
_KEPT = [table for table in metadata.sorted_tables if table not in (reports, servers, uptime)]
_ROWS_AT_ONCE = 2000


def back_up(source: str, target: Path) -> int:
    """Writes the store as it is at one moment to a new file, and checks that. Raises StoreError.

    Returns how many rooms and games are unreadable. Those few do not cost the rest their backup.
    """
    url = read_url(source)
    if is_postgres(url):
        raise StoreError("this reads SQLite only; for PostgreSQL use pg_dump")
    with explained(), explained(ValueError):
        path = file_of(url).resolve()
        if not path.is_file():
            raise StoreError(f"there is no database at {path}")
        if os.path.lexists(target):
            raise StoreError(f"{target} exists already; choose a new name")
        if not target.parent.is_dir():
            raise StoreError(f"there is no folder {target.parent}")
        # Written under another name first, so that an unfinished copy never passes for a backup.
        with TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "copy")
            with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA fullfsync=ON")
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
            unreadable = _check(draft, path)
            # The pages were copied as they are, with what erased rows had left in them.
            with closing(sqlite3.connect(draft)) as copy:
                copy.executescript("PRAGMA fullfsync=ON; VACUUM")
            draft.replace(target)
            return unreadable


def _check(copy: Path, original: Path) -> int:
    engine = new_engine(URL.create("sqlite", database=str(copy)))
    try:
        with engine.connect() as connection:
            if not is_ours(connection):
                raise StoreError(f"{original} is not a hexhall database")
            if (fault := connection.scalar(text("PRAGMA integrity_check(1)"))) != "ok":
                raise StoreError(f"{original} is damaged: {str(fault).splitlines()[-1]}")
            return sum(
                connection.execute(select(func.count()).where(func.json_valid(c) == 0)).scalar_one()
                for c in (rooms.c.state, games.c.record)
            )
    except DatabaseError as error:
        raise StoreError(f"{original} is damaged: {error.orig}") from error
    finally:
        engine.dispose()


def copy_into(source: str, target: str) -> tuple[dict[str, int], int]:
    """Fills an empty PostgreSQL database, wholly or not at all.

    Returns the rows by table, and how many rooms and games are unreadable.
    """
    if not is_postgres(read_url(target)):
        raise StoreError("the target must be a URL such as postgresql://hexhall@localhost/hexhall")
    with TemporaryDirectory() as folder, explained():
        # The copy is migrated in place of the source, which a server may still be using.
        unreadable = back_up(source, still := Path(folder, "still.sqlite3"))
        old = open_database(URL.create("sqlite", database=str(still)).render_as_string())
        new = open_database(target)
        try:
            with old.connect() as reading, new.begin() as writing:
                return _copy_rows(reading, writing), unreadable
        finally:
            old.dispose()
            new.dispose()


def _copy_rows(reading: Connection, writing: Connection) -> dict[str, int]:
    if any(writing.execute(select(table).limit(1)).first() for table in _KEPT):
        raise StoreError("the target holds guests or games already; copy into an empty database")
    counts = dict.fromkeys((table.name for table in _KEPT), 0)
    for table in _KEPT:
        for rows in reading.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            writing.execute(table.insert(), [dict(row) for row in rows])
            counts[table.name] += len(rows)
    # Clocks count in uptime, so it goes with them.
    writing.execute(uptime.update(), dict(reading.execute(select(uptime)).mappings().one()))
    return counts
