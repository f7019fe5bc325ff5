"""A bank or days a move, as an immutable value.

Its times are in `Moment.uptime`, which stands still while no server runs. So the time that a server
was down is given back with no room being rewritten.
"""

from dataclasses import dataclass, replace
from typing import Self

from hexhall.records.clocks import Bank, ClockRule, Days, seconds_for_move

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
    #: When the game was paused, if it is.
    stopped: float | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether its banks have yet to start."""
        return isinstance(self.rule, Bank) and not self.banks

    def allowance(self, seat: int) -> float | None:
        """The seconds that the seat has as its turn begins, or None if that turn is not timed."""
        if isinstance(self.rule, Days):
            return self.rule.days * _DAY_SECONDS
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

    def charged(self, seat: int, seconds: float, has_moved: bool) -> Self:
        if not (isinstance(self.rule, Bank) and self.banks):
            return self
        left = max(0.0, self.banks[seat - 1] - max(0.0, seconds - LAG_SECONDS))
        left = round(left + self.rule.increment * has_moved, 2)
        return replace(self, banks=(*self.banks[: seat - 1], left, *self.banks[seat:]))

    def started(self, seats: int) -> Self:
        if isinstance(self.rule, Bank) and not self.banks:
            return replace(self, banks=(float(self.rule.seconds),) * seats)
        return self

    def restarted(self, uptime: float) -> Self:
        """For a new turn. If it was paused, it still is."""
        return replace(self, began=uptime, stopped=None if self.stopped is None else uptime)

    def with_pause(self, is_paused: bool, uptime: float) -> Self:
        if is_paused == (self.stopped is not None):
            return self
        if is_paused:
            return replace(self, stopped=uptime)
        return replace(self, began=uptime - self.spent(uptime), stopped=None)
