"""Who is in a room, and what follows from it. None of this is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hexhall.rooms.room import Phase, Room
from hexhall.time_rules import Days


@dataclass(frozen=True, slots=True)
class Pace:
    """How long a room waits, in seconds."""

    bot_pause: float = 0.9
    stand_in: float = 20.0
    #: Before the first game the host is often away, sending the link.
    host_away_in_lobby: float = 600.0


@dataclass(frozen=True, slots=True)
class Moment:
    """The time, and who is there."""

    now: float
    #: When the room last woke: someone opened it, or the server came back from a stop.
    awake_since: float
    #: The names of the guests present, by id.
    present: Mapping[str, str]
    last_signs: Mapping[str, float] = field(default_factory=dict)
    pace: Pace = Pace()
    #: All the seconds for which no server has been running clocks.
    downtime: float = 0.0
    #: When the room was last attended before it woke, if that is known.
    slept_at: float | None = None

    @property
    def uptime(self) -> float:
        return self.now - self.downtime

    def last_sign(self, guest: str) -> float:
        """When the guest was last seen. For one not seen since the room woke, when it woke."""
        return self.last_signs.get(guest, self.awake_since)


def acting_host(room: Room, moment: Moment) -> str:
    """Who has the host's powers: the host, or while the host is away, a player who is present."""
    # People who play over days are nearly always away.
    if not room.has_host or room.is_clocked or isinstance(room.clock_rule, Days):
        return room.host
    pace = moment.pace
    is_inviting = room.phase is Phase.LOBBY and not room.games_played
    patience = pace.host_away_in_lobby if is_inviting else pace.stand_in
    if room.host in moment.present or moment.now < moment.last_sign(room.host) + patience:
        return room.host
    return next((guest for guest in room.people if guest in moment.present), room.host)
