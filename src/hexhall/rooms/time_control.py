"""A room's time control, as an immutable value. The time is always handed in."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class TimeControl:
    """The turn timer: so many seconds for each turn, after which a random move is played.

    `awake_since` is when the room last woke. A turn that it slept through starts afresh from then.
    """

    #: None turns the timer off. A turn still has a start, and can be paused.
    turn_seconds: int | None = None
    #: When the turn began or was resumed, and when its time is up.
    started: float = 0.0
    deadline: float | None = None
    #: When the game was paused, if it is.
    stopped: float | None = None

    @property
    def is_paused(self) -> bool:
        return self.stopped is not None

    def idle(self) -> Self:
        """With no turn running, as between games."""
        return type(self)(self.turn_seconds)

    def restarted(self, now: float) -> Self:
        """With the turn's whole time ahead. If it was paused, it still is."""
        deadline = None if self.turn_seconds is None else now + self.turn_seconds
        return type(self)(self.turn_seconds, now, deadline, now if self.is_paused else None)

    def carried_on(self, now: float, awake_since: float) -> Self:
        """With the time left as it is, but with bots and stand-ins waiting from now."""
        return type(self)(self.turn_seconds, now, self.runs_out_at(awake_since), self.stopped)

    def paused(self, now: float, awake_since: float) -> Self:
        if self.is_paused:
            return self
        return type(self)(self.turn_seconds, self.started, self.runs_out_at(awake_since), now)

    def resumed(self, now: float, awake_since: float) -> Self:
        if not self.is_paused:
            return self
        left = self.seconds_left(now, awake_since)
        return type(self)(self.turn_seconds, now, None if left is None else now + left)

    def runs_out_at(self, awake_since: float) -> float | None:
        if self.turn_seconds is None or self.deadline is None:
            return None
        if not self.is_paused and awake_since > self.started:
            return awake_since + self.turn_seconds
        return self.deadline

    def seconds_left(self, now: float, awake_since: float) -> float | None:
        due = self.runs_out_at(awake_since)
        if due is None:
            return None
        return max(0.0, due - (now if self.stopped is None else self.stopped))
