"""How to connect to each of the two databases."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from hexhall.storage.errors import StoreError

#: How long a write waits for another program's lock before it is refused.
_LOCK_WAIT_SECONDS = 3
#: What libpq is told unless the URL says otherwise, so that a dead line is soon noticed.
_LIBPQ = {
    "application_name": "hexhall",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
}
#: A server that freezes in the middle of a write must not hold its rooms for the others.
_TIMEOUTS = (
    f"SET LOCAL lock_timeout = '{_LOCK_WAIT_SECONDS}s'; "
    "SET LOCAL idle_in_transaction_session_timeout = '10s'"
)
_POSTGRES_CONNECTIONS = 8
_PRAGMAS = (
    "synchronous=FULL",
    # On macOS, a plain fsync leaves the data in the drive's cache.
    "fullfsync=ON",
    "foreign_keys=ON",
    # What is deleted does not linger in free pages.
    "secure_delete=ON",
)


def default_url() -> str:
    path = user_data_path("hexhall", appauthor=False) / "hexhall.sqlite3"
    return URL.create("sqlite", database=str(path)).render_as_string()


def read_url(address: str) -> URL:
    """The address, with the driver that hexhall uses. Raises StoreError."""
    try:
        url = make_url(address)
    except (ArgumentError, ValueError) as error:
        raise StoreError("write its address as a URL, such as sqlite:///games.sqlite3") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg", query={**_LIBPQ, **url.query})
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("it must be an SQLite file, as in sqlite:///games.sqlite3, or PostgreSQL")
    try:
        return url.set(drivername="sqlite", database=str(Path(str(url.database)).expanduser()))
    except RuntimeError as error:
        raise StoreError("there is no such home folder") from error


def is_postgres(place: URL | Engine | Connection) -> bool:
    url = place if isinstance(place, URL) else place.engine.url
    return url.get_backend_name() == "postgresql"


def file_of(url: URL) -> Path:
    """An SQLite database's file, also if the address is in SQLite's own URI form."""
    name = str(url.database)
    return Path(url2pathname(urlsplit(name).path) if "uri" in url.query else name)


def new_engine(url: URL) -> Engine:
    return _postgres(url) if is_postgres(url) else _sqlite(url)


def for_writing(engine: Engine) -> Engine:
    return engine.execution_options(writes=True)


def run_pragma(engine: Engine, pragma: str) -> None:
    """On SQLite only, and outside any transaction."""
    if not is_postgres(engine):
        with closing(engine.raw_connection()) as connection:
            connection.cursor().execute(f"PRAGMA {pragma}")


def _postgres(url: URL) -> Engine:
    """A pooler may give each transaction another session, so nothing is kept in one."""
    try:
        engine = create_engine(
            url,
            connect_args={"prepare_threshold": None},
            hide_parameters=True,
            pool_size=_POSTGRES_CONNECTIONS,
            max_overflow=0,
        )
    except ImportError as error:
        raise StoreError("PostgreSQL needs hexhall's `postgres` extra to be installed") from error

    @event.listens_for(engine, "connect")
    def prepare(connection: DBAPIConnection, record: object) -> None:
        # The session may have run another's LISTEN, and notices with no handler would pile up.
        connection.add_notify_handler(lambda _: None)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        if connection.get_execution_options().get("writes"):
            connection.exec_driver_sql(_TIMEOUTS)

    return engine


def _sqlite(url: URL) -> Engine:
    file_of(url).parent.mkdir(parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": _LOCK_WAIT_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, record: object) -> None:
        # The driver's own transactions leave out table changes, so `begin` begins them.
        connection.isolation_level = None
        # One damaged row must not fail a query for many.
        connection.text_factory = lambda data: data.decode(errors="replace")
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
