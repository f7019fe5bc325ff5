"""A game in a room: starting it, moving, resigning, running out of time and ending."""

from dataclasses import replace

from hexhall.games import IllegalMoveError, MalformedMoveError
from hexhall.levels import Level
from hexhall.records import Record
from hexhall.records.record import Resignation
from hexhall.rooms.game import players, timing
from hexhall.rooms.game.clock import Clock
from hexhall.rooms.game.state import GameState, Mover, Notice, Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.refusals import conflict, refused_move
from hexhall.rooms.room import Room
from hexhall.rooms.seats import handicaps, hues, seating
from hexhall.rooms.seats.stand_ins import is_idle


def start(room: Room, moment: Moment) -> Room:
    """A new game. After one that is over, the first move passes on to the next seat."""
    seats, settings = list(room.seats), room.settings
    if room.phase is Phase.OVER:
        seats = [*seats[1:], seats[0]]
    elif settings.shuffle:
        seats = moment.rng.sample(seats, len(seats))
    level = Level.BEGINNER if settings.guided or settings.for_children else Level.NORMAL
    filled = (seat if seat.guest or seat.level else replace(seat, level=level) for seat in seats)
    room = handicaps.settled(cleared(replace(room, seats=tuple(filled))))
    lobby = room.game
    drawn = hues.by_colour(lobby.record.start.owners, hues.for_next_game(room))
    game = GameState(
        replace(lobby.record.with_hues(drawn), clock=room.clock_rule),
        lobby.clock.with_new_turn(moment),
        lobby.opening,
        Phase.PLAYING,
        f"{moment.rng.getrandbits(128):032x}",
        players.with_occupants((), room.seats),
        stake_needs_people=True,
        # Whoever has lost a seat is still to be told, unless they have dismissed the room.
        notices={
            guest: one for guest, one in lobby.notices.items() if guest not in lobby.dismissed
        },
    )
    return replace(room, game=game, turn_id=room.turn_id + 1)


def cleared(room: Room) -> Room:
    """The room back in its lobby. The people and their scores stay."""
    last = room.game
    game = GameState(
        replace(last.record.rewind(last.opening), names=(), hues=(), resignations=(), clock=None),
        Clock(last.clock.rule),
        last.opening,
        notices={guest: one for guest, one in last.notices.items() if one.kind == "seat_lost"},
        dismissed=last.dismissed,
        ready=last.ready,
    )
    seats, bench = (tuple(s.between_games() for s in part) for part in (room.seats, room.bench))
    return replace(room, seats=seats, bench=bench, game=game, proposals={})


def move(room: Room, guest: str, ply: int, text: str, turn_id: int | None, moment: Moment) -> Room:
    room.require_seat(guest)
    if ply != len(room.record.moves):
        raise conflict("stale", f"The game is at ply {len(room.record.moves)}, not {ply}.")
    room.require_current(turn_id)
    room.require_turn(guest)
    try:
        return played(room, text, "person", moment)
    except (MalformedMoveError, IllegalMoveError) as error:
        raise refused_move(error) from error


def played(room: Room, text: str, mover: Mover, moment: Moment, failed: bool = False) -> Room:
    """The room after a move for the seat whose turn it is. If its engine `failed`, ours made it."""
    record = room.record.play(text)
    number = record.movers[-1]
    seat = room.seat(number)
    if seat.preview_placed:
        room = room.with_seat(number, seat := replace(seat, preview_placed=False))
    kind: players.PlayerKind = "stand_in" if mover == "bot" and seat.guest else mover
    maker, ply = replace(seat, name="") if failed else seat, len(room.record.moves)
    room = room.with_game(players=players.with_move(room.game.players, number, maker, kind, ply))
    if mover == "person":
        room = room.without_dropped_move(seat.guest)
    if failed != seat.failed:
        room = room.with_seat(number, replace(seat, failed=failed))
    elif mover == "timer":
        room = room.with_seat(number, replace(seat, timeouts=seat.timeouts + 1))
    elif mover == "bot" and seat.is_playing_person:
        room = room.with_seat(number, replace(seat, covered_at=moment.now))
    elif mover == "person" and (seat.timeouts or seat.covered_at is not None):
        room = room.with_seat(number, replace(seat, timeouts=0, covered_at=None))
    return next_turn(room, record, mover, moment)


def undone(room: Room, ply: int, moment: Moment) -> Room:
    """After an undo by the seat that moved at `ply`, which counts as help and gains it no time."""
    game, seats = room.game, []
    for number, seat in enumerate(room.seats, 1):
        # A seat forgets the moves that the timer, or a bot in its engine's place, made from there.
        timers = (one for one in game.players if one.seat == number and one.kind == "timer")
        taken_back = sum(late >= ply for one in timers for late in one.plies)
        if number in game.record.movers[ply:]:
            timeouts = max(0, seat.timeouts - taken_back)
            seats.append(replace(seat, timeouts=timeouts, failed=False, preview_placed=False))
        else:
            seats.append(seat)
    agreed_at = game.last_round_from
    room = replace(room, seats=tuple(seats)).with_game(
        players=players.rewound(game.players, ply),
        hints_given={given: hint for given, hint in game.hints_given.items() if given <= ply},
        hurry=False,
        last_round_from=agreed_at if agreed_at is not None and agreed_at <= ply else None,
        intents={},
        dropped={},
        undone=True,
    )
    # A resignation stands, so it moves back to where the game goes on.
    stand = tuple(replace(one, ply=min(one.ply, ply)) for one in game.record.resignations)
    return next_turn(room, replace(game.record.rewind(ply), resignations=stand), None, moment)


def resign(room: Room, guest: str, number: int | None, moment: Moment) -> Room:
    is_repeat = number is None and room.played_by(guest) != room.seats_of(guest)
    number = room.require_seat(guest, number)
    room.require_phase(Phase.PLAYING)
    if is_repeat:
        raise conflict("finished", "You have resigned. To resign another seat, name it.")
    if room.seat(number).resigned or room.record.position.is_finished(number):
        raise conflict("finished", "That seat has no more moves to make.")
    room = room.with_seat(number, replace(room.seat(number), resigned=True))
    if room.record.start.ends_on_resignation:
        return next_turn(room, room.record.resign(number), room.game.last_mover, moment)
    resignations = (*room.record.resignations, Resignation(number, len(room.record.moves)))
    return room.with_game(record=replace(room.record, resignations=resignations))


def with_fallen_flag(room: Room, moment: Moment) -> Room:
    if room.turn is None or not timing.has_run_out(room, moment):
        return room
    number, guest, mover = room.turn, str(room.seat(room.turn).guest), room.game.last_mover
    if room.record.start.ends_on_resignation:
        return next_turn(room, replace(room.record.resign(number), ending="time"), mover, moment)
    # A group's seat stays its member's, as a forfeit.
    room = (
        resign(room, guest, number, moment)
        if room.reservation
        else seating.vacated(room, number, moment)
    )
    room = next_turn(room, room.record, mover, moment)
    return room.with_notice([guest], Notice("out_of_time", number))


def stop(room: Room, moment: Moment) -> Room:
    """The game ends by the count once the round is complete, which it may be already."""
    room = room.with_game(last_round_from=len(room.record.moves))
    if room.record.is_between_rounds:
        return next_turn(room, room.record, room.game.last_mover, moment)
    return room


def skip(room: Room) -> Room:
    room.require_phase(Phase.PLAYING)
    if room.still_playing:
        raise conflict("people_playing", "Someone is still playing.")
    return room.with_game(hurry=True)


def back(room: Room, guest: str, moment: Moment) -> Room:
    room.require_seat(guest)
    for number in room.seats_of(guest):
        seat = room.seat(number)
        if number == room.turn and is_idle(room, seat):
            room = timing.with_fresh_timer(room, moment)
        if seat.timeouts:
            room = room.with_seat(number, replace(seat, timeouts=0, covered_at=None))
    return room


def next_turn(room: Room, record: Record, mover: Mover | None, moment: Moment) -> Room:
    """The room with its game at a new position, which may be the last."""
    if room.game.last_round_from is not None and record.is_between_rounds and not record.is_over:
        record = record.stop()
    clock, record = timing.turn_ended(room, record, moment)
    game = replace(room.game, record=record, clock=clock, last_mover=mover)
    room = replace(room, game=game, turn_id=room.turn_id + 1)
    return _ended(room) if record.is_over else room


def _ended(room: Room) -> Room:
    results = players.ranked(room.game.players, room.seats, room.record)
    for winner in (player for player in results if player.won):
        room = seating.with_win(room, winner)
    for_children = room.settings.for_children or room.settings.guided
    room = replace(room, games_played=room.games_played + 1, proposals={})
    return room.with_settings(guided=False, for_children=for_children).with_game(
        phase=Phase.OVER,
        record=replace(room.record, names=players.recorded_names(results)),
        clock=replace(room.game.clock, since=None, paused=False),
        players=results,
        final_seats=room.seats,
        last_round_from=None,
        intents={},
        dropped={},
        notices={},
    )
