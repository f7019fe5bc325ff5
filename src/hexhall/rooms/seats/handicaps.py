"""Head starts. Each occupant gives one, and a game's record takes them as the game begins."""

from collections.abc import Sequence
from dataclasses import replace

from hexhall.games import SetupError
from hexhall.records import Record
from hexhall.rooms.game.state import Phase
from hexhall.rooms.refusals import invalid
from hexhall.rooms.room import Room


def set_handicap(room: Room, number: int, handicap: int) -> Room:
    room.require_phase(Phase.LOBBY)
    seat = room.seat(number)
    try:
        room.record.start.check_handicap(handicap)
    except SetupError as error:
        raise invalid("bad_handicap", f"In this game, {error}.") from error
    if handicap and (room.game.opening or room.record.setup):
        message = "A game that begins from a setup or from given moves cannot have a handicap."
        raise invalid("bad_handicap", message)
    return room.with_seat(number, replace(seat, handicap=handicap))


def with_handicaps(room: Room, handicaps: Sequence[int]) -> Room:
    """By seat. The seats past the end of the list give none."""
    if len(handicaps) > len(room.seats):
        message = f"There are {len(handicaps)} handicaps for {len(room.seats)} seats."
        raise invalid("bad_handicap", message)
    for number, handicap in enumerate(handicaps, 1):
        room = set_handicap(room, number, handicap)
    return settled(room)


def capped(room: Room, most: int) -> Room:
    seats, bench = (
        tuple(replace(seat, handicap=min(seat.handicap, most)) for seat in part)
        for part in (room.seats, room.bench)
    )
    return replace(room, seats=seats, bench=bench)


def settled(room: Room) -> Room:
    """In the lobby, the record follows what the seats give."""
    if room.phase is not Phase.LOBBY:
        return room
    record, given = room.record, tuple(seat.handicap for seat in room.seats)
    if record.handicap == (given if any(given) else ()):
        return room
    return room.with_game(
        record=Record.new(record.game, record.options, first=record.first, handicap=given)
    )
