"""Who sits where."""

from dataclasses import replace

from hexhall.levels import Level
from hexhall.rooms.presence import Moment
from hexhall.rooms.refusals import conflict, forbidden
from hexhall.rooms.room import Guest, Phase, Room, Seat


def seat_for(number: int, occupant: str, guest: Guest) -> Seat:
    """A fresh seat for `me`, `open` or `bot:LEVEL`."""
    if occupant == "me":
        return Seat(number, guest.id, guest.name)
    return Seat(number, level=None if occupant == "open" else Level(occupant.removeprefix("bot:")))


def sit(room: Room, guest: Guest, number: int, now: float) -> Room:
    wanted, own = room.seat(number), room.seats_of(guest.id)
    if number in own:
        return room
    if wanted.guest is not None:
        raise conflict("seat_taken", "Someone has that seat.")
    if not own:
        return _handed_over(room, number, seat_for(wanted.number, "me", guest), now)
    # The result of a game goes by seat, so people can trade seats only in the lobby.
    room.require_phase(Phase.LOBBY)
    return room.with_seat(number, room.seat(own[0])).with_seat(own[0], wanted)


def leave(room: Room, guest: str, now: float) -> Room:
    room.require_seat(guest)
    return _unseated(room, guest, now)


def rename(room: Room, guest: str, number: int | None, name: str) -> Room:
    room.require_seat(guest, number)
    number = number or room.seats_of(guest)[0]
    return room.with_seat(number, replace(room.seat(number), name=name))


def set_seat(room: Room, host: Guest, number: int, occupant: str, now: float) -> Room:
    before = room.seat(number)
    after = seat_for(before.number, occupant, host)
    if (before.guest, before.level) == (after.guest, after.level):
        return room
    if before.level and after.level:
        return room.with_seat(number, replace(before, level=after.level))
    if after.guest and room.seats_of(host.id):
        after = replace(after, name="")
    return _handed_over(room, number, after, now)


def remove(room: Room, host: str, person: str, moment: Moment) -> Room:
    if person in (host, room.host):
        raise forbidden("is_host", "The host cannot be removed.")
    if person not in room.people and person not in moment.present:
        raise conflict("no_such_person", "That person is not in the room.")
    return replace(_unseated(room, person, moment.now), access=room.access.barring(person))


def offer(room: Room, guest: str, key: str) -> Room:
    """Whoever shows `key` first takes the guest's place. It replaces any earlier key of theirs."""
    if guest != room.host:
        room.require_seat(guest)
    return replace(room, access=room.access.with_seat_key(guest, key))


def claim(room: Room, guest: str, key: str) -> Room:
    giver = room.access.giver_of(key)
    if giver is None:
        raise forbidden("wrong_key", "This seat link has been used, or replaced by a newer one.")
    if giver == guest:
        return room
    seats = tuple(replace(s, guest=guest) if s.guest == giver else s for s in room.seats)
    return replace(room, seats=seats, access=room.access.handed_over(giver, guest))


def _unseated(room: Room, guest: str, now: float) -> Room:
    for number in room.seats_of(guest):
        room = _handed_over(room, number, Seat(room.seat(number).number), now)
    return room


def _handed_over(room: Room, number: int, seat: Seat, now: float) -> Room:
    if room.phase is Phase.PLAYING and seat.guest is None:
        seat = replace(seat, level=seat.level or Level.NORMAL)
    room = replace(room.with_seat(number, seat), hurry=room.hurry and seat.guest is None)
    return room.with_turn_restarted(now) if number == room.turn else room
