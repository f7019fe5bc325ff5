"""`hexhall backup` and `hexhall copy`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from hexhall.cli.mistakes import report
from hexhall.cli.serve import read_settings

Source = Annotated[
    str | None, typer.Option(help="The SQLite store to read; by default, the server's own.")
]


def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")], database: Source = None
) -> None:
    """Back up an SQLite store, also while a server is using it."""
    from hexhall.storage import StoreError
    from hexhall.storage.database.copying import back_up

    try:
        unreadable = back_up(read_settings(database=database).database, file)
    except StoreError as error:
        report(f"cannot back up: {error}")
    print(f"Saved in {file}.")
    _tell_of(unreadable)


def copy(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database.")],
    database: Source = None,
) -> None:
    """Copy an SQLite store into PostgreSQL."""
    from hexhall.storage import StoreError
    from hexhall.storage.database.copying import copy_into

    try:
        rows, unreadable = copy_into(read_settings(database=database).database, url)
    except StoreError as error:
        report(f"cannot copy: {error}")
    print("Copied. Guests: {guests:,}. Rooms: {rooms:,}. Games: {games:,}.".format(**rows))
    _tell_of(unreadable)


def _tell_of(unreadable: int) -> None:
    if unreadable:
        message = f"hexhall: damaged rooms and games, copied as they are: {unreadable}"
        print(message, file=sys.stderr)
