"""When a bot plays for a person who keeps their seat."""

from hexhall.levels import Level
from hexhall.rooms.moment import Moment
from hexhall.rooms.room import Room
from hexhall.rooms.seats.seat import Seat

_TIMEOUTS_FOR_A_STAND_IN = 2


def has_stand_ins(room: Room) -> bool:
    return room.access.online and room.settings.stand_ins and room.clock_rule is None


def is_idle(room: Room, seat: Seat) -> bool:
    """Whether a stand-in plays because the timer kept running out."""
    return seat.timeouts >= _TIMEOUTS_FOR_A_STAND_IN and has_stand_ins(room)


def is_covered(room: Room, seat: Seat, moment: Moment) -> bool:
    """Whether a stand-in has stepped in for a guest who has not been seen since."""
    if seat.guest is None or seat.covered_at is None or seat.guest in moment.present:
        return False
    return has_stand_ins(room) and moment.last_sign(seat.guest) <= seat.covered_at


def bot_at(room: Room, seat: Seat, moment: Moment) -> Level | None:
    """The bot that plays the seat at present, if any."""
    if seat.resigned or is_idle(room, seat) or is_covered(room, seat, moment):
        return Level.NORMAL
    return seat.level


def is_bots_turn(room: Room, moment: Moment) -> bool:
    return room.turn is not None and bot_at(room, room.seat(room.turn), moment) is not None
