"""The moves that a room makes by itself: a bot's, a stand-in's and the timer's."""

from dataclasses import dataclass

from hexhall.levels import Level
from hexhall.rooms.presence import Moment
from hexhall.rooms.room import Room, Seat

_TIMEOUTS_FOR_A_STAND_IN = 2


@dataclass(frozen=True, slots=True)
class Duty:
    """A move to make at a time, unless the room or who is present changes first."""

    turn_id: int
    at: float
    #: The bot to ask, or None for the timer's random move.
    level: Level | None


def is_idle(room: Room, seat: Seat) -> bool:
    """Whether a stand-in plays because the timer kept running out."""
    return _has_stand_ins(room) and seat.timeouts >= _TIMEOUTS_FOR_A_STAND_IN


def is_covered(room: Room, seat: Seat, moment: Moment) -> bool:
    """Whether a stand-in has stepped in for a guest who has not been seen since."""
    if seat.guest is None or seat.covered_at is None or seat.guest in moment.present:
        return False
    return _has_stand_ins(room) and moment.last_sign(seat.guest) <= seat.covered_at


def bot_at(room: Room, seat: Seat, moment: Moment) -> Level | None:
    """The bot that plays the seat at present, if any."""
    if seat.resigned or is_idle(room, seat) or is_covered(room, seat, moment):
        return Level.NORMAL
    return seat.level


def is_bots_turn(room: Room, moment: Moment) -> bool:
    return room.turn is not None and bot_at(room, room.seat(room.turn), moment) is not None


def next_duty(room: Room, moment: Moment) -> Duty | None:
    """What the room will do if left alone. With nobody present it sleeps."""
    if room.turn is None or room.paused or not moment.present:
        return None
    seat, pace = room.seat(room.turn), moment.pace
    started = max(room.time_control.started, moment.awake_since)
    if level := bot_at(room, seat, moment):
        return Duty(room.turn_id, started + (0 if room.hurry else pace.bot_pause), level)
    duties = []
    if _has_stand_ins(room) and seat.guest and seat.guest not in moment.present:
        waiting_since = max(started, moment.last_sign(seat.guest))
        duties.append(Duty(room.turn_id, waiting_since + pace.stand_in, Level.NORMAL))
    if (deadline := room.time_control.runs_out_at(moment.awake_since)) is not None:
        duties.append(Duty(room.turn_id, deadline, None))
    return min(duties, key=lambda duty: duty.at, default=None)


def _has_stand_ins(room: Room) -> bool:
    return room.access.online and room.stand_ins
