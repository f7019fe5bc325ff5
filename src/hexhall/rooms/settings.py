"""Making a room, and changing what it plays."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hexhall.games import Colour, SetupError, game_type
from hexhall.records import Record
from hexhall.rooms import play
from hexhall.rooms.access import Access
from hexhall.rooms.commands import LEFT_OUT, Configure, NewRoom, Options
from hexhall.rooms.presence import Moment
from hexhall.rooms.refusals import invalid
from hexhall.rooms.room import Guest, Phase, Room, Seat
from hexhall.rooms.seating import seat_for
from hexhall.rooms.time_control import TimeControl


def new_room(code: str, host: Guest, plan: NewRoom) -> Room:
    """A room in its lobby. Raises RefusalError."""
    count = len(plan.seats) if plan.seats else None
    record = _new_record(plan.game, plan.options, count, plan.setup, plan.first)
    occupants: Sequence[str] = plan.seats or ["me", *["open"] * (record.start.seats - 1)]
    if len(occupants) != record.start.seats:
        raise invalid("bad_setup", f"This game has {record.start.seats} seats, not {count}.")
    seats: list[Seat] = []
    for number, occupant in enumerate(occupants, 1):
        usual = "" if any(seat.guest for seat in seats) else host.name
        name = plan.names[number - 1] if number <= len(plan.names) else usual
        seats.append(seat_for(number, occupant, Guest(host.id, name)))
    is_default = plan.turn_seconds == LEFT_OUT
    turn_seconds = record.start.default_turn_seconds if is_default else plan.turn_seconds
    return Room(
        code=code,
        access=Access(host.id, plan.online),
        seats=tuple(seats),
        record=record,
        time_control=TimeControl(turn_seconds),
        shuffle=plan.shuffle,
    )


def configure(room: Room, command: Configure, moment: Moment) -> Room:
    if command.game is not None or command.options is not None:
        room = _with_game(room, command.game or room.record.game, command.options or {})
    if command.turn_seconds not in (LEFT_OUT, room.time_control.turn_seconds):
        control = replace(room.time_control, turn_seconds=command.turn_seconds)
        room = replace(room, time_control=control).with_turn_restarted(moment.now)
    if command.shuffle is not None:
        room = replace(room, shuffle=command.shuffle)
    if command.hints is not None:
        room = replace(room, hints=command.hints)
    if command.stand_ins is not None and command.stand_ins != room.stand_ins:
        room = replace(room, stand_ins=command.stand_ins).with_turn_restarted(moment.now)
    if command.locked is not None:
        access, inside = room.access, room.members.union(moment.present)
        room = replace(room, access=access.locked(inside) if command.locked else access.unlocked())
    return room


def _with_game(room: Room, game: str, options: Options) -> Room:
    room.require_phase(Phase.LOBBY, Phase.OVER)
    room = play.cleared(room)
    if game == room.record.game:
        options = room.record.options | options
        if options == room.record.options:
            return room
    else:
        room = replace(room, time_control=TimeControl(game_type(game).default_turn_seconds))
    record = _new_record(game, {"undo": room.record.undo} | options, len(room.seats), {}, 1)
    return replace(room, record=record, seats=_resized(room.seats, record.start.seats))


def _new_record(
    game: str,
    options: Options,
    seats: int | None,
    setup: Mapping[str, Sequence[str]],
    first: Colour,
) -> Record:
    option = game_type(game).seats_option
    if option is not None and seats is not None:
        options = {option: seats} | options
    try:
        record = Record.new(game, options, setup, first)
    except SetupError as error:
        raise invalid("bad_setup", f"The game cannot start: {error}.") from error
    if record.is_over:
        raise invalid("bad_setup", "The game cannot start: in the setup it is already over.")
    return record


def _resized(seats: tuple[Seat, ...], count: int) -> tuple[Seat, ...]:
    """Drops open seats first, then bots', and people's last of all. New seats are open."""
    kept = sorted(seats, key=lambda seat: (seat.guest is None, seat.level is None))[:count]
    spare = [n for n in range(1, count + 1) if all(seat.number != n for seat in kept)]
    return (*(seat for seat in seats if seat in kept), *map(Seat, spare[: count - len(kept)]))
