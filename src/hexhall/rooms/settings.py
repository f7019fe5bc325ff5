"""Making a room, and changing what it plays."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hexhall.games import Colour, GameError, game_type
from hexhall.records import Record
from hexhall.rooms import handicaps, play, seating, stakes
from hexhall.rooms.access import Access
from hexhall.rooms.commands import CLOCK_LEFT_OUT, LEFT_OUT, Configure, NewRoom, Options
from hexhall.rooms.game_clock import GameClock
from hexhall.rooms.presence import Moment
from hexhall.rooms.refusals import conflict, invalid
from hexhall.rooms.room import Phase, Room
from hexhall.rooms.seat import Guest, Seat
from hexhall.rooms.time_control import TimeControl
from hexhall.time_rules import Bank, ClockRule, Days


def new_room(code: str, host: Guest, plan: NewRoom) -> Room:
    """A room in its lobby. Raises RefusalError."""
    count = len(plan.seats) if plan.seats else None
    record = _new_record(plan.game, plan.options, count, plan.setup, plan.first, plan.moves)
    occupants: Sequence[str] = plan.seats or ["me", *["open"] * (record.start.seats - 1)]
    if len(occupants) != record.start.seats:
        raise invalid("bad_setup", f"This game has {record.start.seats} seats, not {count}.")
    seats: list[Seat] = []
    for number, occupant in enumerate(occupants, 1):
        usual = "" if any(seat.guest for seat in seats) else host.name
        name = plan.names[number - 1] if number <= len(plan.names) else usual
        seats.append(seating.seat_for(number, occupant, host, name))
    is_default = plan.turn_seconds == LEFT_OUT
    turn_seconds = record.start.default_turn_seconds if is_default else plan.turn_seconds
    room = Room(
        code=code,
        access=Access(host.id, plan.online),
        seats=tuple(seats),
        record=record,
        opening=len(record.moves),
        time_control=TimeControl(turn_seconds),
        shuffle=plan.shuffle,
        stake=plan.stake,
        guided=plan.guided,
        for_children=plan.guided,
    )
    if plan.clock:
        room = _with_clock(room, plan.clock, plan.turn_seconds)
    return handicaps.with_handicaps(room, plan.handicaps)


def configure(room: Room, command: Configure, moment: Moment) -> Room:
    if command.game is not None or command.options is not None:
        room = _with_game(room, command.game or room.record.game, command.options or {})
    if command.clock != CLOCK_LEFT_OUT or command.turn_seconds:
        rule = None if command.clock == CLOCK_LEFT_OUT else command.clock
        room = _with_clock(room, rule, command.turn_seconds)
    if command.turn_seconds not in (LEFT_OUT, room.time_control.turn_seconds):
        control = replace(room.time_control, turn_seconds=command.turn_seconds)
        room = replace(room, time_control=control).with_turn_restarted(moment.now)
    if command.shuffle is not None:
        room = replace(room, shuffle=command.shuffle)
    if command.hints is not None:
        room = replace(room, hints=command.hints)
    if command.stake is not None:
        room = stakes.set_stake(room, command.stake)
    if command.guided is not None:
        # Putting the hand away in mid-game does not make a child older.
        for_children = room.for_children if room.phase is Phase.PLAYING else command.guided
        room = replace(room, guided=command.guided, for_children=for_children)
    if command.stand_ins is not None and command.stand_ins != room.stand_ins:
        control = room.time_control.carried_on(moment.now, moment.awake_since)
        room = replace(room, stand_ins=command.stand_ins, time_control=control)
    if command.locked is not None:
        access, inside = room.access, room.members.union(moment.present)
        room = replace(room, access=access.locked(inside) if command.locked else access.unlocked())
    return room


def _with_clock(room: Room, rule: ClockRule | None, turn_seconds: int | None) -> Room:
    if rule and turn_seconds:
        raise invalid("bad_clock", "A game has a clock or a turn timer, and not both.")
    if rule == room.clock_rule:
        return room
    if room.phase is Phase.PLAYING:
        raise conflict("on_the_clock", "A clock cannot be set or changed during a game.")
    if rule is None:
        return replace(room, game_clock=None)
    if isinstance(rule, Bank) and not room.record.start.ends_on_resignation:
        raise invalid("bad_clock", "This game cannot be lost on time, so it has no bank.")
    return replace(room, game_clock=GameClock(rule), time_control=TimeControl())


def _with_game(room: Room, game: str, options: Options) -> Room:
    room.require_phase(Phase.LOBBY, Phase.OVER)
    room = play.cleared(room)
    if game == room.record.game:
        options = room.record.options | options
        if options == room.record.options:
            return room
    elif not isinstance(room.clock_rule, Days):
        seconds = None if room.for_children else game_type(game).default_turn_seconds
        room = replace(room, time_control=TimeControl(seconds), game_clock=None)
    if game != room.record.game:
        room = replace(room, guided=room.guided or room.for_children)
    record = _new_record(game, {"undo": room.record.undo} | options, len(room.seats), {}, 1, ())
    room = handicaps.capped(room, record.start.max_handicap if game == room.record.game else 0)
    return seating.resized(replace(room, record=record, opening=0), record.start.seats)


def _new_record(
    game: str,
    options: Options,
    seats: int | None,
    setup: Mapping[str, Sequence[str]],
    first: Colour,
    moves: Sequence[str],
) -> Record:
    option = game_type(game).seats_option
    if option is not None and seats is not None:
        options = {option: seats} | options
    try:
        record = Record.new(game, options, setup, first).replay(moves)
    except GameError as error:
        raise invalid("bad_setup", f"The game cannot start: {error}.") from error
    if record.is_over:
        raise invalid("bad_setup", "The game cannot start: in the setup it is already over.")
    return record
