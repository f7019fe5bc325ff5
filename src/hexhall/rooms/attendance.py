"""When a clock stands still, though nobody has paused it, because nobody could move."""

from dataclasses import replace

from hexhall.rooms.presence import Moment
from hexhall.rooms.room import Room
from hexhall.rooms.seat import NOBODY
from hexhall.time_rules import Bank


def needs_people(room: Room) -> bool:
    """On one screen a bank runs only while someone is there, unless it is an event's."""
    return isinstance(room.clock_rule, Bank) and not room.access.online and room.has_host


def awaits_device(room: Room) -> bool:
    """Whether it is the clocked turn of a group's member whose name has been freed."""
    return room.is_clocked and room.turn is not None and room.seat(room.turn).guest == NOBODY


def is_deserted(room: Room, moment: Moment) -> bool:
    """Whether its bank stands still for want of people."""
    return needs_people(room) and room.members.isdisjoint(moment.present)


def followed(room: Room, moment: Moment) -> Room:
    """The room with its bank stopped or started, or the same room if it is as it should be."""
    clock, control = room.game_clock, room.time_control
    if clock is None or clock.began is None or room.paused or not needs_people(room):
        return room
    if control.started < moment.awake_since and clock.stopped is None:
        # It fell asleep with no chance to stop, as when a device's page is closed.
        until = clock.began if moment.slept_at is None else moment.slept_at - moment.downtime
        clock = replace(clock, stopped=max(clock.began, until))
    clock = clock.with_pause(is_deserted(room, moment) or awaits_device(room), moment.uptime)
    if clock is room.game_clock:
        return room
    return replace(room, game_clock=clock, time_control=control.restarted(moment.now))
