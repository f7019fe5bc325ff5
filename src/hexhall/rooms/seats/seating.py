"""Who sits where. A person who loses a seat goes to the bench, and comes back as they were."""

from collections.abc import Iterable
from dataclasses import replace

from hexhall.levels import Level
from hexhall.rooms.game import timing
from hexhall.rooms.game.players import Player
from hexhall.rooms.game.state import Notice, Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.refusals import conflict, forbidden
from hexhall.rooms.room import Room
from hexhall.rooms.seats.seat import Guest, Occupant, Seat

#: Past this many, the bench forgets whoever has been on it longest.
_MOST_BENCHED = 50


def engine_in(occupant: str) -> str | None:
    """The name of the outside engine that it asks for, if it is no other occupant."""
    return None if occupant in list(Occupant) else occupant.removeprefix("bot:")


def seat_for(number: int, occupant: str, guest: Guest, name: str) -> Seat:
    """A fresh seat for `me`, `open`, `bot:LEVEL` or `bot:ENGINE`."""
    if occupant == "me":
        return Seat(number, guest.id, name, guest_name=guest.name)
    if engine := engine_in(occupant):
        return Seat(number, name=engine, level=Level.MASTER)
    return Seat(number, level=None if occupant == "open" else Level(occupant.removeprefix("bot:")))


def sit(room: Room, guest: Guest, number: int, moment: Moment) -> Room:
    wanted, own = room.seat(number), room.seats_of(guest.id)
    if number in own:
        return room
    if wanted.guest is not None:
        raise conflict("seat_taken", "Someone has that seat.")
    if not own:
        return _seated(room, guest, number, moment)
    # The result of a game goes by seat, so people can trade seats only in the lobby.
    room.require_phase(Phase.LOBBY)
    return room.with_seat(number, room.seat(own[0])).with_seat(own[0], wanted)


def leave(room: Room, guest: str, moment: Moment) -> Room:
    room.require_seat(guest)
    return _unseated(room, guest, moment)


def vacated(room: Room, number: int, moment: Moment) -> Room:
    """During a game the seat goes to a bot."""
    return _handed_over(room, number, Seat(room.seat(number).number), moment)


def rename(room: Room, guest: Guest, number: int | None, name: str) -> Room:
    room.require_seat(guest.id, number)
    number = number or room.seats_of(guest.id)[0]
    room = room.with_seat(number, replace(room.seat(number), name=name, guest_name=guest.name))
    # A result on the table follows. The stored game keeps the names that it ended with.
    finals = tuple(
        replace(seat, name=name) if (place, seat.guest) == (number, guest.id) else seat
        for place, seat in enumerate(room.game.final_seats, 1)
    )
    players = tuple(
        replace(p, name=name) if (p.seat, p.guest) == (number, guest.id) else p
        for p in room.game.players
    )
    return room.with_game(final_seats=finals, players=players)


def set_seat(room: Room, host: Guest, number: int, occupant: str, moment: Moment) -> Room:
    before = room.seat(number)
    after = seat_for(before.number, occupant, host, "")
    if (before.guest, before.level, before.engine) == (after.guest, after.level, after.engine):
        return room
    if before.level and after.level:
        return room.with_seat(
            number, replace(before, level=after.level, name=after.name, failed=False)
        )
    if after.guest:
        return given(room, host.id, host, number, moment)
    room = _handed_over(room, number, after, moment)
    return _told(room, [before] if before.guest != host.id else [])


def given(room: Room, host: str, guest: Guest, number: int, moment: Moment) -> Room:
    """The host gives the seat to the guest, whoever has it."""
    before = room.seat(number)
    return _told(_seated(room, guest, number, moment), [before] if before.guest != host else [])


def swap_in(room: Room, person: int, number: int) -> Room:
    """The one who sits out under that `Seat.number` takes the seat. A person there sits out."""
    room.require_phase(Phase.LOBBY, Phase.OVER)
    before = room.seat(number)
    coming = next((seat for seat in room.sitting_out if seat.number == person), None)
    if coming is None:
        raise conflict("no_such_person", "That person is not sitting out.")
    room = replace(room, bench=tuple(seat for seat in room.bench if seat is not coming))
    room = room.with_seat(number, replace(coming, sits_out=False))
    return _benched(room, [replace(before, sits_out=True)])


def resized(room: Room, count: int) -> Room:
    """Drops open seats first, then bots', and people's last of all. New seats are open.

    On one screen those people only sit out, and have the first new seats.
    """
    ranked = sorted(room.seats, key=lambda seat: (seat.guest is None, seat.level is None))
    kept, dropped = [seat for seat in room.seats if seat in ranked[:count]], ranked[count:]
    back = room.sitting_out[: count - len(kept)]
    kept += [replace(seat, sits_out=False) for seat in back]
    room = replace(room, bench=tuple(seat for seat in room.bench if seat not in back))
    spare = [n for n in range(1, count + 1) if all(seat.number != n for seat in kept)]
    room = replace(room, seats=(*kept, *map(Seat, spare[: count - len(kept)])))
    if room.access.online:
        return _told(_benched(room, dropped), dropped)
    return _benched(room, (replace(seat, sits_out=True) for seat in dropped))


def remove(room: Room, host: str, person: str, moment: Moment) -> Room:
    if person in (host, room.host):
        raise forbidden("is_host", "The host cannot be removed.")
    if person not in room.people and person not in moment.present:
        raise conflict("no_such_person", "That person is not in the room.")
    return _unseated(room, person, moment).with_access(removed=room.access.removed | {person})


def with_win(room: Room, winner: Player, wins: int = 1) -> Room:
    """So many more wins for the player, in their seat, in another or on the bench."""
    own, everyone = room.seat(winner.seat), [*room.seats, *room.bench]
    is_erased = winner.kind == "person" and winner.guest is None
    found = [own] if own.guest == winner.guest and not is_erased else []
    if winner.guest:
        theirs = [seat for seat in everyone if seat.guest == winner.guest]
        found += sorted(theirs, key=lambda seat: seat.number != winner.number)
    after = [replace(s, score=s.score + wins) if found and s is found[0] else s for s in everyone]
    count = len(room.seats)
    return replace(room, seats=tuple(after[:count]), bench=tuple(after[count:]))


def _seated(room: Room, guest: Guest, number: int, moment: Moment) -> Room:
    """Seats one more person of the guest's: whoever had this seat before, if they are benched.

    A guest with no seat comes back from the bench to any seat.
    """
    wanted, is_first = room.seat(number), not room.seats_of(guest.id)
    benched = [seat for seat in room.bench if seat.guest == guest.id]
    found = [seat for seat in benched if seat.number == wanted.number] or benched * is_first
    if not found:
        person = seat_for(wanted.number, "me", guest, guest.name if is_first else "")
        room = _handed_over(room, number, person, moment)
        return timing.with_fresh_timer(room, moment) if number == room.turn else room
    person = found[0]
    if person.resigned and person.number != wanted.number and room.phase is Phase.PLAYING:
        raise conflict("finished", "You have resigned this game.")
    room = replace(room, bench=tuple(seat for seat in room.bench if seat is not person))
    if is_first and guest.name and person.guest_name not in (None, guest.name):
        person = replace(person, name=guest.name, guest_name=guest.name)
    return _handed_over(room, number, replace(person, number=wanted.number, sits_out=False), moment)


def _unseated(room: Room, guest: str, moment: Moment) -> Room:
    for number in room.seats_of(guest):
        room = vacated(room, number, moment)
    return room


def _handed_over(room: Room, number: int, seat: Seat, moment: Moment) -> Room:
    if room.phase is Phase.PLAYING and seat.guest is None:
        seat = replace(seat, level=seat.level or Level.NORMAL)
    if (place := room.seat(number)).kind == "open" and place.handicap:
        seat = replace(seat, handicap=place.handicap)
    clock = room.game.clock
    if number == room.turn:
        # Under a strict clock, whoever takes over from a bot does not pay for its thinking.
        is_fresh = room.is_clocked and seat.is_playing_person
        clock = clock.with_new_turn(moment) if is_fresh else clock.carried_on(moment)
    room = _benched(room, [room.seat(number)]).with_seat(number, seat)
    return room.with_game(clock=clock, hurry=room.game.hurry and seat.guest is None)


def _benched(room: Room, seats: Iterable[Seat]) -> Room:
    people = [seat for seat in seats if seat.guest]
    bench = (*room.bench, *people)[-_MOST_BENCHED:]
    known = {seat.guest for seat in (*room.seats, *bench)}
    notices = {guest: notice for guest, notice in room.game.notices.items() if guest in known}
    gone = {seat.guest for seat in people}
    reactions = {guest: said for guest, said in room.game.reactions.items() if guest not in gone}
    return replace(room, bench=bench).with_game(notices=notices, reactions=reactions)


def _told(room: Room, lost: Iterable[Seat]) -> Room:
    return room.with_notice((seat.guest for seat in lost if seat.guest), Notice("seat_lost"))
