"""GTP's clocks: main time, and then Canadian byo-yomi of so many stones in a period."""

from dataclasses import dataclass, replace
from typing import Self

from hexhall.time_rules import seconds_for_move

#: Of a period's share for one move, the rest is for reading the command and answering.
_USED_SHARE = 0.9
_LEAST_SECONDS = 0.02


@dataclass(frozen=True)
class TimeLeft:
    """One colour's clock. While `stones` is 0, it is in its main time."""

    seconds: float
    stones: int = 0


@dataclass(frozen=True)
class TimeSettings:
    main: float = 0
    period: float = 0
    stones: int = 0

    def seconds_for(self, left: TimeLeft) -> float:
        if left.stones:
            return max(_LEAST_SECONDS, _USED_SHARE * left.seconds / left.stones)
        in_overtime = _USED_SHARE * self.period / self.stones if self.stones else 0
        return max(seconds_for_move(left.seconds), in_overtime)

    def after(self, left: TimeLeft, spent: float) -> TimeLeft:
        """The clock after a move, for a controller that does not send `time_left` each turn."""
        left = replace(left, seconds=left.seconds - spent)
        if left.stones > 1:
            return TimeLeft(max(0, left.seconds), left.stones - 1)
        if self.stones and (left.stones or left.seconds <= 0):
            return TimeLeft(self.period, self.stones)
        return TimeLeft(max(0, left.seconds))

    @property
    def at_start(self) -> TimeLeft:
        return TimeLeft(self.main) if self.main else TimeLeft(self.period, self.stones)

    def unless_unlimited(self) -> Self | None:
        """None for unlimited time: GTP's period with no stones, or some controllers' zero time."""
        is_unlimited = not self.stones and (self.period > 0 or not self.main)
        return None if is_unlimited else self
