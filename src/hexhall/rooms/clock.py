"""The turn timer."""

from hexhall.games.copies import replace
from hexhall.rooms.presence import Moment
from hexhall.rooms.room import Clock, Room


def restarted(room: Room, now: float) -> Room:
    """The room with the turn's whole time ahead. A paused room stays paused."""
    if room.turn is None:
        return replace(room, clock=Clock())
    due = None if room.turn_seconds is None else now + room.turn_seconds
    return replace(room, clock=Clock(now, due, now if room.paused else None))


def deadline(room: Room, moment: Moment) -> float | None:
    """When the turn's time runs out. A turn that the room slept through starts afresh."""
    if room.turn_seconds is None or room.clock.deadline is None:
        return None
    if not room.paused and moment.awake_since > room.clock.started:
        return moment.awake_since + room.turn_seconds
    return room.clock.deadline


def seconds_left(room: Room, moment: Moment) -> float | None:
    due, stopped = deadline(room, moment), room.clock.stopped
    return None if due is None else max(0.0, due - (moment.now if stopped is None else stopped))


def paused(room: Room, moment: Moment) -> Room:
    if room.paused:
        return room
    return replace(room, clock=Clock(room.clock.started, deadline(room, moment), moment.now))


def resumed(room: Room, moment: Moment) -> Room:
    if not room.paused:
        return room
    left = seconds_left(room, moment)
    return replace(room, clock=Clock(moment.now, None if left is None else moment.now + left))
