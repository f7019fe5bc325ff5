"""A room as one guest sees it."""

from dataclasses import dataclass
from typing import Literal

from hexhall.bots import Level
from hexhall.games import BoardView
from hexhall.rooms import clock, duties, play, undo
from hexhall.rooms.presence import Moment, acting_host
from hexhall.rooms.room import Mover, Phase, Room, Seat


@dataclass(slots=True)
class SeatView:
    kind: Literal["person", "bot", "open"]
    number: int
    """Tells nameless occupants apart, and stays theirs when the seats rotate."""
    name: str
    person: str | None
    level: Level | None
    mine: bool
    host: bool
    away: bool
    stand_in: Literal["away", "idle"] | None
    """Why a bot plays for this person. `idle` lasts until they send `back` or move."""
    resigned: bool
    finished: bool
    score: int
    hints: int


@dataclass(slots=True)
class WatcherView:
    person: str
    name: str
    host: bool
    me: bool


@dataclass(slots=True)
class UndoView:
    seat: int
    """Who asks."""
    ply: int
    mine: bool
    awaits_me: bool


@dataclass(slots=True)
class RoomView:
    code: str
    version: int
    phase: Phase
    online: bool
    game: str
    options: dict[str, int | bool]
    moves: tuple[str, ...]
    turn: int | None
    turn_id: int
    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    ending: str | None
    games_played: int
    seats: list[SeatView]
    final_seats: list[SeatView]
    """Once the game is over, who sat where at its end."""
    watchers: list[WatcherView]
    is_host: bool
    turn_seconds: int | None
    seconds_left: float | None
    """Counted from when the view is sent, so that the client's own clock does not matter."""
    paused: bool
    last_mover: Mover | None
    shuffle: bool
    stand_ins: bool
    locked: bool
    hints: bool
    hinted: bool
    """Whether a hint has been taken on this turn."""
    game_id: str | None
    """Once the game is over, its name under `/api/games`."""
    can_undo: bool
    can_skip: bool
    undo_request: UndoView | None
    board: BoardView


def view_for(room: Room, guest: str, moment: Moment) -> RoomView:
    record, host, people = room.record, acting_host(room, moment), room.people
    timed = room.turn is not None and not duties.is_bots_turn(room, moment)
    left = clock.seconds_left(room, moment) if timed else None
    playing = room.phase is Phase.PLAYING
    may_skip = playing and not room.hurry and (guest == host or guest in people)

    def seat_views(seats: tuple[Seat, ...]) -> list[SeatView]:
        return [_seat_view(room, n, seat, guest, host, moment) for n, seat in enumerate(seats, 1)]

    return RoomView(
        code=room.code,
        version=room.version,
        phase=room.phase,
        online=room.online,
        game=record.game,
        options=record.options,
        moves=record.moves,
        turn=room.turn,
        turn_id=room.turn_id,
        winners=record.winners,
        ranks=record.ranks,
        ending=record.ending,
        games_played=room.games_played,
        seats=seat_views(room.seats),
        final_seats=seat_views(room.final_seats),
        watchers=[
            WatcherView(person, name, person == host, person == guest)
            for person, name in moment.present.items()
            if person not in people and person not in room.removed
        ],
        is_host=guest == host,
        turn_seconds=room.turn_seconds,
        seconds_left=None if left is None else round(left, 2),
        paused=room.paused,
        last_mover=room.last_mover,
        shuffle=room.shuffle,
        stand_ins=room.stand_ins,
        locked=room.admitted is not None,
        hints=room.allows_hints,
        hinted=room.hinted_turn == room.turn_id,
        game_id=room.game_id if room.phase is Phase.OVER else None,
        can_undo=room.undo_request is None and undo.last_decision(room, guest) is not None,
        can_skip=may_skip and play.only_bots_remain(room),
        undo_request=_undo_view(room, guest),
        board=record.position.view(room.played_by(guest) if playing else ()),
    )


def _seat_view(
    room: Room, number: int, seat: Seat, guest: str, host: str, moment: Moment
) -> SeatView:
    return SeatView(
        kind=seat.kind,
        number=seat.number,
        name=seat.name,
        person=seat.guest,
        level=seat.level,
        mine=seat.guest == guest,
        host=seat.guest == host,
        away=seat.guest not in (None, guest) and seat.guest not in moment.present,
        stand_in=_stand_in(room, seat, moment),
        resigned=seat.resigned,
        finished=room.record.position.is_finished(number),
        score=seat.score,
        hints=seat.hints,
    )


def _stand_in(room: Room, seat: Seat, moment: Moment) -> Literal["away", "idle"] | None:
    if room.phase is not Phase.PLAYING or seat.resigned:
        return None
    if duties.is_idle(room, seat):
        return "idle"
    return "away" if duties.is_covered(room, seat, moment) else None


def _undo_view(room: Room, guest: str) -> UndoView | None:
    asked = room.undo_request
    if asked is None:
        return None
    seat = room.played_by(asked.guest)[0]
    return UndoView(seat, asked.ply, asked.guest == guest, guest in undo.awaited(room))
