"""When a room's clock runs, and what each turn takes from it."""

from dataclasses import replace

from hexhall.records import Record
from hexhall.records.move_times import MoveTime
from hexhall.rooms.game.clock import Clock
from hexhall.rooms.moment import Moment
from hexhall.rooms.room import Room
from hexhall.rooms.seats.seat import NOBODY


def needs_people(room: Room) -> bool:
    """On one screen a bank runs only while someone is there, unless it is an event's."""
    return room.game.clock.rule.is_over_the_board and not room.access.online and room.has_host


def is_deserted(room: Room, moment: Moment) -> bool:
    return needs_people(room) and room.members.isdisjoint(moment.present)


def awaits_device(room: Room) -> bool:
    """Whether it is the clocked turn of a group's member whose name has been freed."""
    if not (room.is_clocked and room.turn):
        return False
    return room.seat(room.turn).guest == NOBODY and not room.seat(room.turn).resigned


def attended(room: Room, moment: Moment) -> Room:
    """The room with its clock running only while someone can move, or else the same room."""
    clock = room.game.clock
    woke_at = moment.awake_since - clock.offset(moment)
    if clock.since is not None and clock.since < woke_at:
        if not clock.rule.is_strict:
            clock = replace(clock, since=woke_at, spent=0.0)
        elif needs_people(room):
            # It fell asleep with no chance to stop, as when a device's page is closed.
            slept_at = moment.slept_at
            clock = (
                clock.stopped(replace(moment, now=slept_at))
                if slept_at
                else replace(clock, since=None, spent=0.0)
            )
    stands = room.turn is None or clock.paused or is_deserted(room, moment) or awaits_device(room)
    clock = clock.stopped(moment) if stands else clock.running(moment)
    return room if clock is room.game.clock else room.with_game(clock=clock)


def with_fresh_timer(room: Room, moment: Moment) -> Room:
    """The turn timer starts again. A strict clock gives no time back."""
    clock = room.game.clock
    return room if clock.rule.is_strict else room.with_game(clock=clock.with_new_turn(moment))


def with_pause(room: Room, paused: bool) -> Room:
    clock = room.game.clock
    if clock.paused == paused:
        return room
    # Correspondence may be resumed while the one to move is away, so their turn begins again.
    spent = 0.0 if clock.rule.is_correspondence and not paused else clock.spent
    return room.with_game(clock=replace(clock, paused=paused, spent=spent))


def flag_due(room: Room) -> float | None:
    """In uptime, when the person to move runs out of time under a strict clock."""
    if room.is_clocked and room.turn and room.seat(room.turn).is_playing_person:
        return room.game.clock.runs_out_at(room.turn)
    return None


def has_run_out(room: Room, moment: Moment) -> bool:
    # The same sum as in `schedule.py`, so that rounding cannot part the two.
    return (due := flag_due(room)) is not None and moment.now >= due + moment.downtime


def turn_ended(room: Room, record: Record, moment: Moment) -> tuple[Clock, Record]:
    """After the move, undo or ending that led to `record`. A strict clock notes a move's time."""
    clock, before, seat = room.game.clock, room.record, room.turn or 1
    if not clock.rule.is_strict:
        return clock.with_new_turn(moment), record
    has_moved, spent = len(record.moves) > len(before.moves), clock.elapsed(moment)
    # A bot that overran has waited for the server, or for a device that was off.
    most = spent if room.seat(seat).guest else (clock.allowance(seat) or 0) / 2
    timed_from = room.game.opening + len(room.seats)
    clock = clock.charged(seat, min(spent, most), has_moved and len(record.moves) > timed_from)
    if record.turn and len(record.moves) < len(before.moves):
        times = zip(record.movers, record.times, strict=False)
        earlier = {mover: time.left for mover, time in times if time.left is not None}
        taken_back = before.movers[max(timed_from, len(record.moves)) :]
        clock = clock.rewound(earlier, record.turn, taken_back.count(record.turn))
    if has_moved:
        if len(record.moves) >= timed_from:
            clock = clock.after_first_moves(len(room.seats))
        untimed = (MoveTime(),) * (len(before.moves) - len(record.times))
        time = MoveTime(round(spent, 2), clock.banks[seat - 1] if clock.banks else None)
        record = replace(record, times=(*record.times, *untimed, time))
    return clock.with_new_turn(moment), record
