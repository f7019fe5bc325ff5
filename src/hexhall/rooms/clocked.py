"""A game under a bank or days a move: its clock follows each step, and a flag can fall."""

from dataclasses import replace

from hexhall.records.move_times import MoveTime
from hexhall.rooms import attendance, play, seating
from hexhall.rooms import commands as c
from hexhall.rooms.duties import flag_due
from hexhall.rooms.game_clock import GameClock
from hexhall.rooms.presence import Moment
from hexhall.rooms.refusals import conflict
from hexhall.rooms.room import Notice, Phase, Room
from hexhall.time_rules import Bank, Days


def check(room: Room, guest: str, command: c.Command, moment: Moment) -> None:
    """Raises RefusalError for what comes too late, or would part a person from their game."""
    if not room.is_clocked:
        return
    if _has_run_out(room, moment):
        raise conflict("out_of_time", "Time has run out.")
    is_restart = isinstance(command, c.Resume) and room.paused and isinstance(room.clock_rule, Bank)
    if is_restart and not room.still_playing <= {guest, *moment.present}:
        raise conflict("someone_away", "The banks start again only while every player is there.")
    match command:
        case c.SetSeat():
            is_refused = room.seat(command.seat).guest is not None
        case c.Leave():
            is_refused = bool(room.played_by(guest))
        case c.Dismiss():
            is_refused = guest in room.on_the_clock
        case c.Remove():
            is_refused = command.person in room.people
        case c.Configure():
            is_refused = command.hints not in (None, room.hints)
        case _:
            is_refused = False
    if is_refused:
        raise conflict("on_the_clock", "That cannot change during a game with a clock.")


def lets_any_player(room: Room, guest: str, command: c.Command) -> bool:
    """Whether the guest may send what is otherwise the host's to send."""
    is_calling_off = isinstance(command, c.CallOff) and room.awaits_first_moves
    return (is_calling_off or isinstance(command, c.Pause | c.Resume)) and is_player(room, guest)


def is_player(room: Room, guest: str) -> bool:
    """Whether the guest has a say in stopping the clock. In an event, only an organiser has."""
    return room.is_clocked and room.has_host and bool(room.played_by(guest))


def ask_pause(room: Room, guest: str) -> Room:
    """It pauses once everyone who is still playing has asked. Being away is no consent."""
    if room.paused:
        return room
    notices = {told: one for told, one in room.notices.items() if one.kind != "pause_declined"}
    return replace(room, wants_pause=room.wants_pause | {guest}, notices=notices)


def awaited_for_pause(room: Room) -> frozenset[str]:
    return room.still_playing - room.wants_pause


def with_fallen_flag(room: Room, moment: Moment) -> Room:
    if room.turn is None or not _has_run_out(room, moment):
        return room
    number, seat = room.turn, room.seat(room.turn)
    if room.record.start.ends_on_resignation:
        lost = replace(room.record.resign(number), ending="time")
        after = play.next_turn(room, lost, room.last_mover, moment.now)
    else:
        # A group's seat stays its member's, as a forfeit.
        after = (
            play.resign(room, str(seat.guest), number, moment.now)
            if room.reservation
            else seating.vacated(room, number, moment)
        )
        after = play.next_turn(after, after.record, room.last_mover, moment.now)
        after = after.with_notice([str(seat.guest)], Notice("out_of_time", number))
    return after


def followed(before: Room, room: Room, moment: Moment) -> Room:
    """The room with its clock as the step from `before` leaves it."""
    clock, uptime = room.game_clock, moment.uptime
    if clock is None or room.phase is Phase.LOBBY:
        return room
    if before.turn and room.game_id == before.game_id and room.turn_id != before.turn_id:
        room, clock = _turn_ended(before, room, clock, uptime)
    if room.turn is None:
        clock = replace(clock, began=None, stopped=None)
    elif clock.began is None or room.turn_id != before.turn_id:
        clock = clock.restarted(uptime)
    elif room.seat(room.turn).is_playing_person and not before.seat(room.turn).is_playing_person:
        # Whoever takes over from a bot does not pay for its thinking.
        clock = clock.restarted(uptime)
    elif before.paused and not room.paused and isinstance(clock.rule, Days):
        # It may be resumed while the one to move is away.
        clock = clock.restarted(uptime)
    if room.turn and room.wants_pause and not awaited_for_pause(room):
        room = play.pause(room, moment)
    # Only `attendance` starts a bank that it has stopped.
    is_left = attendance.needs_people(room) and clock.stopped is not None and not before.paused
    is_stopped = room.paused or is_left or attendance.awaits_device(room)
    # Over days the others may only see the request after the asker has moved.
    is_passed = room.turn_id != before.turn_id and not isinstance(clock.rule, Days)
    lapses = room.paused or room.turn is None or is_passed
    return replace(
        room,
        game_clock=clock.with_pause(is_stopped, uptime),
        wants_pause=frozenset() if lapses else room.wants_pause & room.members,
    )


def _has_run_out(room: Room, moment: Moment) -> bool:
    due = flag_due(room)
    # The same sum as in `next_duty`, so that rounding cannot part the two.
    return due is not None and moment.now >= due + moment.downtime


def _turn_ended(
    before: Room, room: Room, clock: GameClock, uptime: float
) -> tuple[Room, GameClock]:
    """By a move, an undo or the end of the game."""
    seat, record = before.turn or 1, room.record
    has_moved, spent = len(record.moves) > len(before.record.moves), clock.spent(uptime)
    # A bot that overran has waited for the server, or for a device that was off.
    most = spent if before.seat(seat).is_playing_person else (clock.allowance(seat) or 0) / 2
    timed_from = room.opening + len(room.seats)
    clock = clock.charged(seat, min(spent, most), has_moved and len(record.moves) > timed_from)
    if room.turn and len(record.moves) < len(before.record.moves):
        times = zip(record.movers, record.times, strict=False)
        earlier = {mover: time.left for mover, time in times if time.left is not None}
        taken_back = before.record.movers[max(timed_from, len(record.moves)) :]
        clock = clock.rewound(earlier, room.turn, taken_back.count(room.turn))
    if not has_moved:
        return room, clock
    if len(record.moves) >= timed_from:
        clock = clock.started(len(room.seats))
    untimed = (MoveTime(),) * (len(before.record.moves) - len(record.times))
    time = MoveTime(round(spent, 2), clock.banks[seat - 1] if clock.banks else None)
    return replace(room, record=replace(record, times=(*record.times, *untimed, time))), clock
