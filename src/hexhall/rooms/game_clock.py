"""A bank or days a move, as an immutable value.

Its times are in `Moment.uptime`, which stands still while no server runs. So the time that a server
was down is given back with no room being rewritten.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from hexhall.time_rules import Bank, ClockRule, Days, seconds_for_move

#: Of each move's time, this much is put down to the network.
LAG_SECONDS = 0.5
_DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class GameClock:
    rule: ClockRule
    #: By seat, as the turn began. Empty until the banks have started, and with days.
    banks: tuple[float, ...] = ()
    #: When the turn began, moved on by its pauses. None between games.
    began: float | None = None
    #: When it was stopped, if it is.
    stopped: float | None = None
    #: Whether days too wait for everyone's first move, since they were not asked beforehand.
    awaits_everyone: bool = False

    @property
    def is_waiting(self) -> bool:
        """Whether it has yet to start."""
        return not self.banks if isinstance(self.rule, Bank) else self.awaits_everyone

    def allowance(self, seat: int) -> float | None:
        """The seconds that the seat has as its turn begins, or None if that turn is not timed."""
        if isinstance(self.rule, Days):
            return None if self.awaits_everyone else self.rule.days * _DAY_SECONDS
        return self.banks[seat - 1] if self.banks else None

    def spent(self, uptime: float) -> float:
        until = uptime if self.stopped is None else self.stopped
        return 0.0 if self.began is None else max(0.0, until - self.began)

    def seconds_left(self, turn: int, uptime: float) -> float | None:
        allowed = self.allowance(turn)
        return None if allowed is None else max(0.0, allowed - self.spent(uptime))

    def flag_falls_at(self, turn: int) -> float | None:
        allowed = self.allowance(turn)
        if allowed is None or self.began is None or self.stopped is not None:
            return None
        return self.began + allowed + LAG_SECONDS

    def seconds_to_think(self, seat: int) -> float | None:
        """For a bot. None if it need not hurry."""
        if isinstance(self.rule, Bank) and self.banks:
            return seconds_for_move(self.banks[seat - 1], self.rule.increment)
        return None

    def charged(self, seat: int, seconds: float, gains: bool) -> Self:
        if not (isinstance(self.rule, Bank) and self.banks):
            return self
        left = max(0.0, self.banks[seat - 1] - max(0.0, seconds - LAG_SECONDS))
        left = round(left + self.rule.increment * gains, 2)
        return replace(self, banks=(*self.banks[: seat - 1], left, *self.banks[seat:]))

    def rewound(self, earlier: Mapping[int, float], asker: int, increments: int) -> Self:
        """After an undo. By seat, `earlier` has the banks at that position, unless they were whole.

        The others get those back. The asker loses what the moves gained and gets no time back, but
        is not left to lose on the spot.
        """
        if not (isinstance(self.rule, Bank) and self.banks):
            return self
        banks = [earlier.get(n, float(self.rule.seconds)) for n in range(1, len(self.banks) + 1)]
        own, increment = self.banks[asker - 1], self.rule.increment
        left = max(own - increments * increment, min(own, increment))
        banks[asker - 1] = round(min(banks[asker - 1], left), 2)
        return replace(self, banks=tuple(banks))

    def started(self, seats: int) -> Self:
        if isinstance(self.rule, Bank) and not self.banks:
            return replace(self, banks=(float(self.rule.seconds),) * seats)
        return replace(self, awaits_everyone=False) if self.awaits_everyone else self

    def restarted(self, uptime: float) -> Self:
        """For a new turn. If it was paused, it still is."""
        return replace(self, began=uptime, stopped=None if self.stopped is None else uptime)

    def with_pause(self, is_paused: bool, uptime: float) -> Self:
        if is_paused == (self.stopped is not None):
            return self
        if is_paused:
            return replace(self, stopped=uptime)
        return replace(self, began=uptime - self.spent(uptime), stopped=None)
