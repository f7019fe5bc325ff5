"""Making a room, and changing what it plays."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hexhall.games import Colour, GameError, game_type
from hexhall.records import Record
from hexhall.rooms.access.access import Access
from hexhall.rooms.commands import CLOCK_LEFT_OUT, LEFT_OUT, Configure, NewRoom, Options
from hexhall.rooms.game import play
from hexhall.rooms.game.clock import Clock
from hexhall.rooms.game.state import GameState, Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.refusals import conflict, invalid
from hexhall.rooms.room import Room
from hexhall.rooms.seats import handicaps, hues, seating
from hexhall.rooms.seats.seat import Guest, Seat
from hexhall.rooms.settings import stakes
from hexhall.rooms.settings.settings import RoomSettings
from hexhall.time_rules import ClockRule, TimeRule, TurnTimer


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
        settings=RoomSettings(
            plan.shuffle, stake=plan.stake, guided=plan.guided, for_children=plan.guided
        ),
        game=GameState(record, Clock(TurnTimer(turn_seconds)), opening=len(record.moves)),
    )
    room = hues.with_hues(_with_time(room, plan.clock, plan.turn_seconds), plan.hues)
    return handicaps.with_handicaps(room, plan.handicaps)


def configure(room: Room, command: Configure, moment: Moment) -> Room:
    if command.game is not None or command.options is not None:
        game, options = command.game or room.record.game, command.options or {}
        is_childs = room.settings.for_children if command.guided is None else command.guided
        if is_childs and game != room.record.game:
            options = {**game_type(game).childrens_options, **options}
        room = _with_game(room, game, options)
    room = _with_time(room, command.clock, command.turn_seconds)
    if command.shuffle is not None:
        room = room.with_settings(shuffle=command.shuffle)
    if command.hints is not None:
        room = room.with_settings(hints=command.hints)
    if command.stake is not None:
        room = stakes.set_stake(room, command.stake)
    if command.guided is not None:
        # Putting the hand away in mid-game does not make a child older.
        for_children = room.settings.for_children if room.phase is Phase.PLAYING else command.guided
        room = room.with_settings(guided=command.guided, for_children=for_children)
    if command.stand_ins is not None and command.stand_ins != room.settings.stand_ins:
        room = room.with_settings(stand_ins=command.stand_ins)
        room = room.with_game(clock=room.game.clock.carried_on(moment))
    if command.locked:
        room = replace(room, access=room.access.locked(room.members.union(moment.present)))
    elif command.locked is not None:
        room = room.with_access(admitted=None)
    return room


def _with_time(room: Room, clock: ClockRule | None, turn_seconds: int | None) -> Room:
    """A request may give the turn timer, or a strict clock, or leave both out."""
    before = room.game.clock.rule
    rule: TimeRule = before
    if clock and clock != CLOCK_LEFT_OUT:
        if turn_seconds:
            raise invalid("bad_clock", "A game has a clock or a turn timer, and not both.")
        rule = clock
    elif turn_seconds:
        rule = TurnTimer(turn_seconds)
    elif (clock if before.is_strict else turn_seconds) is None:
        rule = TurnTimer(None)
    if rule == before:
        return room
    if room.phase is Phase.PLAYING and (rule.is_strict or before.is_strict):
        raise conflict("on_the_clock", "A clock cannot be set or changed during a game.")
    if rule.is_over_the_board and not room.record.start.ends_on_resignation:
        raise invalid("bad_clock", "This game cannot be lost on time, so it has no bank.")
    return room.with_game(clock=Clock(rule, paused=room.paused))


def _with_game(room: Room, game: str, options: Options) -> Room:
    room.require_phase(Phase.LOBBY, Phase.OVER)
    room, settings = play.cleared(room), room.settings
    before, rule = room.record, room.game.clock.rule
    kept = before.options if game == before.game else {"undo": before.undo}
    record = _new_record(game, kept | options, len(room.seats) + len(room.sitting_out), {}, 1, ())
    usual = TurnTimer(record.start.default_turn_seconds)
    if game != before.game:
        room = room.with_settings(guided=settings.guided or settings.for_children)
        if not rule.is_correspondence:
            room = room.with_game(clock=Clock(TurnTimer(None) if settings.for_children else usual))
    elif record.options == before.options:
        return room
    elif rule == TurnTimer(before.start.default_turn_seconds):
        room = room.with_game(clock=Clock(usual))
    room = handicaps.capped(room, record.start.max_handicap if game == before.game else 0)
    return seating.resized(room.with_game(record=record, opening=0), record.start.seats)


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
