"""What the store raises."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError


class StoreError(Exception):
    """The database cannot be opened, read or written."""


class VersionConflictError(Exception):
    """Another writer changed the room first, or took its code."""


@contextmanager
def explained(driver: type[Exception] = sqlite3.Error) -> Iterator[None]:
    """Raises StoreError in the driver's own words, without the statement and its values."""
    try:
        yield
    except (OSError, SQLAlchemyError, driver) as error:
        words = str(getattr(error, "orig", None) or error)
        raise StoreError(words.strip().partition("\n")[0]) from error
