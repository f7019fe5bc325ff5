"""Taking a guest, or a finished game, out of a room for good."""

from dataclasses import replace

from hexhall.rooms.access.access import Access
from hexhall.rooms.game import play, players
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals import next_game
from hexhall.rooms.room import Room
from hexhall.rooms.seats import seating
from hexhall.rooms.seats.seat import NOBODY, Seat


def without_guest(room: Room, guest: str, moment: Moment) -> Room:
    """As if they had left, but with no name or score kept. A room that was theirs alone closes."""
    room = replace(room, asking=tuple(other for other in room.asking if other != guest))
    if guest not in room.mentioned:
        return room
    if room.mentioned == {guest}:
        return _closed(room)
    if room.seats_of(guest):
        room = seating.leave(room, guest, moment)
    if not room.record.is_over:
        # A game that began in database format 1 has names already. Its end writes them again.
        room = room.with_game(record=replace(room.record, names=()))
    finals = (
        replace(Seat(seat.number, NOBODY), resigned=seat.resigned) if seat.guest == guest else seat
        for seat in room.game.final_seats
    )
    room = replace(
        next_game.withdrawn(room, {guest}).without_notice(guest),
        bench=tuple(seat for seat in room.bench if seat.guest != guest),
        reacted=tuple((other, at) for other, at in room.reacted if other != guest),
    ).with_game(final_seats=tuple(finals), players=players.without_guest(room.game.players, guest))
    return room.with_access(host=NOBODY) if guest == room.host else room


def settled(room: Room) -> Room:
    """A room whose host was erased goes to the first who has a seat in it, now or later."""
    if room.host != NOBODY or not room.people or not room.has_host:
        return room
    return room.with_access(host=room.people[0])


def without_game(room: Room, game: str) -> Room:
    """The room back in its lobby, if it shows this game.

    If that was its only game, it leaves the lists of those who played it.
    """
    if room.game.id != game or not room.record.is_over:
        return room
    deleters = {one.guest for one in room.game.players if one.guest and room.games_played == 1}
    return play.cleared(room).with_game(dismissed=room.game.dismissed | deleters)


def _closed(room: Room) -> Room:
    """An empty lobby that lets nobody in, until it expires."""
    return replace(
        play.cleared(room).with_game(notices={}),
        access=Access(NOBODY, online=False, reservation=room.reservation),
        seats=tuple(Seat(seat.number) for seat in room.seats),
        bench=(),
        asking=(),
        reacted=(),
    )
