"""Opening a database and bringing its tables up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from hexhall.storage.errors import StoreError, store_error

#: How long a write waits for another program's lock before it is refused.
_LOCK_WAIT_SECONDS = 3


def default_url() -> str:
    path = user_data_path("hexhall", appauthor=False) / "hexhall.sqlite3"
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_database(address: str) -> Engine:
    """An engine on a migrated database, which is made if it is missing. Raises StoreError."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError) as error:
        raise StoreError("write its address as a URL, such as sqlite:///games.sqlite3") from error
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("it must be an SQLite file, such as sqlite:///games.sqlite3")
    try:
        path = Path(str(url.database)).expanduser()
        path.parent.mkdir(parents=True, exist_ok=True)
        engine = create_engine(
            url.set(drivername="sqlite", database=str(path)),
            connect_args={"timeout": _LOCK_WAIT_SECONDS},
            hide_parameters=True,
        )
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
        with for_writing(engine).begin() as connection:
            migrate(connection)
    except (OSError, SQLAlchemyError) as error:
        raise store_error(error) from error
    except CommandError as error:
        raise StoreError("it was written by a newer hexhall, or by another program") from error
    return engine


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")


def _prepare_sqlite(connection: sqlite3.Connection, record: object) -> None:
    # The driver's own transactions leave out table changes, so `_begin_sqlite` begins them.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
