"""What a step is told of the world outside the room. None of this is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom


@dataclass(frozen=True, slots=True)
class Pace:
    """How long a room waits, in seconds."""

    bot_pause: float = 0.9
    stand_in: float = 20.0
    #: Before the first game the host is often away, sending the link.
    host_away_in_lobby: float = 600.0


@dataclass(frozen=True, slots=True)
class Moment:
    """The time, who is there, and the source of chance."""

    now: float
    #: When the room last woke: someone opened it, or the server came back from a stop.
    awake_since: float
    #: The names of the guests present, by id.
    present: Mapping[str, str]
    last_signs: Mapping[str, float] = field(default_factory=dict)
    pace: Pace = Pace()
    #: All the seconds for which no server has been running strict clocks.
    downtime: float = 0.0
    #: When the room was last attended before it woke, if that is known.
    slept_at: float | None = None
    rng: Random = field(default=SystemRandom())

    def last_sign(self, guest: str) -> float:
        """When the guest was last seen. For one not seen since the room woke, when it woke."""
        return self.last_signs.get(guest, self.awake_since)
