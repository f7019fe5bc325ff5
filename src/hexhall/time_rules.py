"""The rules by which a game can be timed. A new kind is a class here, named in `ClockRule`.

A rule's fields are its JSON, in requests, views and records, where only their names tell it from
another rule. `rooms/game/clock.py` runs whichever rule it is given.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, get_args, get_type_hints

from annotated_types import Interval

_DAY_SECONDS = 86_400
#: A bot plans as if it had this many moves to make, however far the game has come.
_MOVES_AHEAD = 25
_LEAST_MOVE_SECONDS = 0.02

TurnSeconds = Annotated[int, Interval(ge=1, le=3600)]


class TimeRule:
    #: What happens when the time is up. A flag loses the game, or the seat if the game must go on.
    at_zero: ClassVar[Literal["random_move", "flag"]] = "flag"
    #: Whether the players come and go between moves, rather than sit at the game.
    is_correspondence: ClassVar[bool] = False

    @property
    def is_strict(self) -> bool:
        """Such a clock runs while people are away, needs their consent, and cannot be changed."""
        return self.at_zero == "flag"

    @property
    def is_over_the_board(self) -> bool:
        """Whether it is strict and the players sit at it, so that it is no use without them."""
        return self.is_strict and not self.is_correspondence

    @property
    def first_bank(self) -> float | None:
        """The time that each seat has for the whole game, if the rule keeps banks."""
        return None

    @property
    def gain(self) -> float:
        """What each move adds to the mover's bank."""
        return 0

    @property
    def overtime(self) -> str:
        """All but the first bank, as the free text of SGF's `OT`."""
        return ", ".join(
            f"{value} {name}" for name, value in vars(self).items() if name != "seconds"
        )

    def allowance(self, bank: float) -> float | None:
        """The seconds for a turn that begins with this bank. None is no limit."""
        return bank

    def charge(self, seconds: float) -> float:
        """What a turn of this length takes from the bank."""
        return seconds


@dataclass(frozen=True)
class TurnTimer(TimeRule):
    """So many seconds for each turn, or no limit."""

    turn_seconds: TurnSeconds | None

    at_zero = "random_move"

    def allowance(self, bank: float) -> float | None:
        return self.turn_seconds


@dataclass(frozen=True)
class Bank(TimeRule):
    """Fischer time: each side has `seconds` for the game, and gains `increment` with each move."""

    seconds: Annotated[int, Interval(ge=1, le=3 * 3600)]
    increment: Annotated[int, Interval(ge=0, le=600)] = 0

    @property
    def first_bank(self) -> float:
        return float(self.seconds)

    @property
    def gain(self) -> float:
        return self.increment

    @property
    def overtime(self) -> str:
        return f"{self.increment} fischer" if self.increment else ""


@dataclass(frozen=True)
class Days(TimeRule):
    """So many days for each move."""

    days: Annotated[int, Interval(ge=1, le=30)]

    is_correspondence = True

    @property
    def overtime(self) -> str:
        return f"{self.days} day{'s' * (self.days > 1)} a move"

    def allowance(self, bank: float) -> float:
        return self.days * _DAY_SECONDS


#: The strict rules. Requests, views and records call these `clock`, and the timer `turn_seconds`.
ClockRule = Bank | Days


def clock_rule_from(data: dict[str, Any]) -> ClockRule:
    """The rule that has these fields. Raises ValueError."""
    for kind in get_args(ClockRule):
        try:
            rule: ClockRule = kind(**data)
        except TypeError:
            continue
        if is_within_limits(rule):
            return rule
    raise ValueError("no clock has these fields and values")


def is_within_limits(rule: ClockRule) -> bool:
    hints = get_type_hints(type(rule), include_extras=True)
    limits = ((value, hints[name].__metadata__[0]) for name, value in vars(rule).items())
    return all(type(value) is int and limit.ge <= value <= limit.le for value, limit in limits)


def seconds_for_move(left: float, increment: float = 0) -> float:
    """What a bot spends of its bank. It is never over a third, so the bank cannot run out."""
    return max(_LEAST_MOVE_SECONDS, min(left / _MOVES_AHEAD + 0.8 * increment, left / 3))
