"""A room as a row of a guest's list."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from hexhall.levels import Level
from hexhall.rooms.game_clock import GameClock
from hexhall.rooms.room import Notice, Phase, Request, Room
from hexhall.rooms.seat import Seat
from hexhall.time_rules import ClockRule


class Outline(NamedTuple):
    """What a list shows of a room. To read the whole room, its game would have to be replayed."""

    code: str
    game: str
    online: bool
    phase: Phase
    seats: tuple[Seat, ...]
    ply: int
    #: The seat to move.
    turn: int | None
    changed_at: float
    games_played: int
    wants_rematch: frozenset[str] = frozenset()
    game_clock: GameClock | None = None
    notices: dict[str, Notice] | None = None
    undo_request: Request | None = None
    call_off_request: Request | None = None
    wants_pause: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ListedSeat:
    """A seat of a listed room."""

    number: int
    kind: Literal["person", "bot", "open"]
    name: str
    level: Level | None
    mine: bool
    score: int
    wants_rematch: bool


@dataclass(frozen=True)
class ListedRoom:
    """One of my rooms."""

    code: str
    game: str
    online: bool
    phase: Phase
    seats: list[ListedSeat]
    ply: int
    my_turn: bool
    idle_seconds: int
    games_played: int
    clock: ClockRule | None
    seconds_left: float | None
    """Under a clock, for the seat to move."""
    paused: bool
    """Whether a clock is stopped."""
    out_of_time: bool = False
    """Whether my seat has gone to a bot for that reason."""
    asks_me: bool = False
    """Whether another player waits for my answer to an undo, a pause or calling the game off."""


def listed(room: Outline, guest: str, now: float, downtime: float = 0.0) -> ListedRoom:
    mover, clock = room.seats[room.turn - 1] if room.turn else None, room.game_clock
    left = clock.seconds_left(room.turn, now - downtime) if clock and room.turn else None
    notice = (room.notices or {}).get(guest)
    return ListedRoom(
        code=room.code,
        game=room.game,
        online=room.online,
        phase=room.phase,
        seats=[
            ListedSeat(
                s.number,
                s.kind,
                s.name,
                s.level,
                s.guest == guest,
                s.score,
                s.guest in room.wants_rematch,
            )
            for s in room.seats
        ],
        ply=room.ply,
        my_turn=mover is not None and mover.guest == guest and not mover.resigned,
        idle_seconds=max(0, round(now - room.changed_at)),
        games_played=room.games_played,
        clock=clock.rule if clock else None,
        seconds_left=None if left is None else round(left, 2),
        paused=clock is not None and clock.stopped is not None,
        out_of_time=notice is not None and notice.kind == "out_of_time",
        asks_me=_asks(room, guest),
    )


def _asks(room: Outline, guest: str) -> bool:
    requests = filter(None, (room.undo_request, room.call_off_request))
    agreed = [room.wants_pause, *(request.agreed for request in requests)]
    is_playing = any(seat.guest == guest and not seat.resigned for seat in room.seats)
    return is_playing and any(guests and guest not in guests for guests in agreed)


def outline_of(room: Room, changed_at: float) -> Outline:
    return Outline(
        code=room.code,
        game=room.record.game,
        online=room.access.online,
        phase=room.phase,
        seats=room.seats,
        ply=len(room.record.moves),
        turn=room.turn,
        changed_at=changed_at,
        games_played=room.games_played,
        wants_rematch=room.wants_rematch,
        game_clock=room.game_clock,
        notices=room.notices,
        undo_request=room.undo_request,
        call_off_request=room.call_off_request,
        wants_pause=room.wants_pause,
    )
