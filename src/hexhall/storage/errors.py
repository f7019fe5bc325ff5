"""What the store raises."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError


class StoreError(Exception):
    """The database cannot be opened, read or written."""


class DamagedError(Exception):
    """The database answers, but one room or game in it cannot be read."""


class TooManyKeptError(Exception):
    """The guest keeps as many imported games, or analyses, as they may."""


class VersionConflictError(Exception):
    """Another writer changed the room first, or took its code."""


@contextmanager
def undamaged(what: str) -> Iterator[None]:
    """Held while a row's text is parsed. Logs the cause, and raises DamagedError."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        details = {"what": what, "cause": type(error).__name__}
        logging.getLogger("hexhall").error("Something stored is damaged.", extra=details)
        raise DamagedError(what) from error


@contextmanager
def explained(driver: type[Exception] = sqlite3.Error) -> Iterator[None]:
    """Raises StoreError in the driver's own words, without the statement and its values."""
    try:
        yield
    except (OSError, SQLAlchemyError, driver) as error:
        words = str(getattr(error, "orig", None) or error)
        raise StoreError(words.strip().partition("\n")[0]) from error
