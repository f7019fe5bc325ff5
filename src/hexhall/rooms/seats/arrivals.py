"""Watchers who ask for a seat, and how the next game finds them one."""

from dataclasses import replace

from hexhall.games import SetupError
from hexhall.records import Record
from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.refusals import conflict
from hexhall.rooms.room import Room
from hexhall.rooms.seats import handicaps, seating
from hexhall.rooms.seats.seat import Guest

#: Past this many, the room forgets whoever asked first.
_MOST_ASKING = 50


def ask(room: Room, guest: str, is_wanted: bool) -> Room:
    if not room.access.online:
        raise conflict("not_online", "Asking for a seat is for online rooms.")
    if is_wanted == (guest in room.asking):
        return room
    asking = (*room.asking, guest) if is_wanted else tuple(g for g in room.asking if g != guest)
    return replace(room, asking=asking[-_MOST_ASKING:])


def give_seat(room: Room, host: str, person: str, number: int, moment: Moment) -> Room:
    room.require_phase(Phase.LOBBY, Phase.OVER)
    if person not in room.asking or person not in moment.present:
        raise conflict("no_such_person", "That person is not asking for a seat.")
    return seating.given(room, host, Guest(person, moment.present[person]), number, moment)


def places(room: Room, moment: Moment) -> dict[str, int]:
    """By guest, the seat in the next game of each who asks and is there, while any is left.

    Open seats go first, then bots', and then those by which the table can grow.
    """
    waiting = [guest for guest in room.asking if guest in moment.present]
    if not waiting:
        return {}
    free = [number for number, seat in enumerate(room.seats, 1) if seat.kind != "person"]
    free.sort(key=lambda number: room.seat(number).kind != "open")
    count = len(room.seats)
    while len(free) < len(waiting) and _record_for(room, count := count + 1):
        free.append(count)
    return dict(zip(waiting, free, strict=False))


def seated(room: Room, moment: Moment) -> Room:
    """With those people in their `places`. Its next game must begin in the same step."""
    found = places(room, moment)
    count = max(found.values(), default=0)
    if count > len(room.seats) and (record := _record_for(room, count)):
        room = handicaps.capped(room.with_game(record=record), record.start.max_handicap)
        room = seating.resized(room, count)
    for guest, number in found.items():
        room = seating.sit(room, Guest(guest, moment.present[guest]), number, moment)
    return room


def settled(room: Room) -> Room:
    """Whoever has got a seat, or was removed, asks no more."""
    asking = tuple(g for g in room.asking if g not in room.people and g not in room.access.removed)
    return room if asking == room.asking else replace(room, asking=asking)


def _record_for(room: Room, seats: int) -> Record | None:
    """The room's game for so many, if it can be played so."""
    record, option = room.record, room.record.start.seats_option
    if option is None or record.setup or room.game.opening:
        return None
    try:
        return Record.new(record.game, record.options | {option: seats}, first=record.first)
    except SetupError:
        return None
