"""The clocks that a game can be played under, and what they showed at each move."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

MOST_SECONDS, MOST_INCREMENT, MOST_DAYS = 3 * 3600, 600, 30

#: A bot plans as if it had this many moves to make, however far the game has come.
_MOVES_AHEAD = 25
_LEAST_MOVE_SECONDS = 0.02


@dataclass(frozen=True)
class Bank:
    """Fischer time: each side has `seconds` for the game, and gains `increment` with each move."""

    seconds: Annotated[int, Interval(ge=1, le=MOST_SECONDS)]
    increment: Annotated[int, Interval(ge=0, le=MOST_INCREMENT)] = 0


@dataclass(frozen=True)
class Days:
    """Correspondence time: a fixed number of days for each move."""

    days: Annotated[int, Interval(ge=1, le=MOST_DAYS)]


ClockRule = Bank | Days


@dataclass(frozen=True, slots=True)
class MoveTime:
    """In seconds. Another program's record may give only one of the two."""

    spent: float | None = None
    left: float | None = None
    """In the mover's bank afterwards."""


def is_within_limits(rule: ClockRule) -> bool:
    if isinstance(rule, Days):
        return 1 <= rule.days <= MOST_DAYS
    return 1 <= rule.seconds <= MOST_SECONDS and 0 <= rule.increment <= MOST_INCREMENT


def trimmed(times: list[MoveTime]) -> tuple[MoveTime, ...]:
    """The times, without the unknown ones at the end."""
    known = [ply for ply, time in enumerate(times, 1) if time != MoveTime()]
    return tuple(times[: max(known, default=0)])


def seconds_for_move(left: float, increment: float = 0) -> float:
    """What a bot spends of its bank. It is never over a third, so the bank cannot run out."""
    return max(_LEAST_MOVE_SECONDS, min(left / _MOVES_AHEAD + 0.8 * increment, left / 3))
