"""A game's one clock, under any `TimeRule`: a stopwatch for the turn, and a bank for each seat.

A strict clock keeps uptime, which stands still while no server runs. So the time that a server was
down is given back with no room being rewritten.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from hexhall.rooms.moment import Moment
from hexhall.time_rules import TimeRule, seconds_for_move

#: Under a strict rule, this much of each move's time is put down to the network.
LAG_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Clock:
    rule: TimeRule
    #: When the stopwatch was last started, or None while it is stopped.
    since: float | None = None
    #: The seconds of this turn that were spent before that.
    spent: float = 0.0
    #: Whether people have paused the game. `timing.attended` stops the stopwatch for it.
    paused: bool = False
    #: By seat, as the turn began. Empty until they have started, and under a rule that has none.
    banks: tuple[float, ...] = ()
    #: Whether turns are untimed until everyone has moved, although the rule has no banks.
    awaits_everyone: bool = False

    @property
    def awaits_first_moves(self) -> bool:
        return self.awaits_everyone or (self.rule.first_bank is not None and not self.banks)

    def offset(self, moment: Moment) -> float:
        """How far this clock's time is behind `moment.now`."""
        return moment.downtime if self.rule.is_strict else 0.0

    def time(self, moment: Moment) -> float:
        return moment.now - self.offset(moment)

    def allowance(self, seat: int) -> float | None:
        """The seconds that the seat has as its turn begins, or None if that turn is not timed."""
        if self.awaits_first_moves:
            return None
        return self.rule.allowance(self.banks[seat - 1] if self.banks else 0.0)

    def elapsed(self, moment: Moment) -> float:
        return self.spent + (
            0.0 if self.since is None else max(0.0, self.time(moment) - self.since)
        )

    def seconds_left(self, seat: int, moment: Moment) -> float | None:
        allowed = self.allowance(seat)
        return None if allowed is None else round(max(0.0, allowed - self.elapsed(moment)), 2)

    def runs_out_at(self, seat: int) -> float | None:
        """In this clock's time."""
        allowed = self.allowance(seat)
        if allowed is None or self.since is None:
            return None
        return self.since + allowed - self.spent + LAG_SECONDS * self.rule.is_strict

    def seconds_to_think(self, seat: int) -> float | None:
        """For a bot. None if it need not hurry."""
        return seconds_for_move(self.banks[seat - 1], self.rule.gain) if self.banks else None

    def stopped(self, moment: Moment) -> Self:
        return self if self.since is None else replace(self, since=None, spent=self.elapsed(moment))

    def running(self, moment: Moment) -> Self:
        return replace(self, since=self.time(moment)) if self.since is None else self

    def with_new_turn(self, moment: Moment) -> Self:
        """With the turn's whole time ahead."""
        return replace(self, since=None if self.paused else self.time(moment), spent=0.0)

    def carried_on(self, moment: Moment) -> Self:
        """With the time left as it is, but with bots and stand-ins waiting from now."""
        return self if self.since is None else self.stopped(moment).running(moment)

    def after_first_moves(self, seats: int) -> Self:
        if not self.awaits_first_moves:
            return self
        bank = self.rule.first_bank
        return replace(self, awaits_everyone=False, banks=() if bank is None else (bank,) * seats)

    def charged(self, seat: int, seconds: float, gains: bool) -> Self:
        if not self.banks:
            return self
        left = max(0.0, self.banks[seat - 1] - self.rule.charge(max(0.0, seconds - LAG_SECONDS)))
        left = round(left + self.rule.gain * gains, 2)
        return replace(self, banks=(*self.banks[: seat - 1], left, *self.banks[seat:]))

    def rewound(self, earlier: Mapping[int, float], asker: int, moves: int) -> Self:
        """After an undo. By seat, `earlier` has the banks at that position, unless they were whole.

        The others get those back. The asker loses what their `moves` gained and gets no time back,
        but is not left to lose on the spot.
        """
        if not self.banks:
            return self
        banks = [earlier.get(n, self.rule.first_bank or 0.0) for n in range(1, len(self.banks) + 1)]
        own, gain = self.banks[asker - 1], self.rule.gain
        left = max(own - moves * gain, min(own, gain))
        banks[asker - 1] = round(min(banks[asker - 1], left), 2)
        return replace(self, banks=tuple(banks))
