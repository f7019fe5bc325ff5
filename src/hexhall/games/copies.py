"""Changed copies of positions."""

from typing import TypeVar

_Position = TypeVar("_Position")


def evolved(original: _Position, /, **changes: object) -> _Position:
    """A copy with some fields changed.

    A position's constructor takes only the game's options and gives the empty board, so
    `dataclasses.replace` cannot make one.
    """
    copy = object.__new__(type(original))
    vars(copy).update(vars(original), **changes)
    return copy
