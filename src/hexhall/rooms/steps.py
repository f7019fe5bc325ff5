"""The state machine. A step gives the next version of a room, or the same one, or refuses."""

from dataclasses import replace
from random import Random

from hexhall.rooms import commands as c
from hexhall.rooms import play, seating, settings, undo
from hexhall.rooms.duties import Duty, next_duty
from hexhall.rooms.presence import Moment, acting_host
from hexhall.rooms.refusals import forbidden
from hexhall.rooms.room import Guest, Phase, Room, Seat

_FOR_THE_HOST = (c.Configure, c.SetSeat, c.Remove, c.Start, c.Rematch, c.Pause, c.Resume)


def obey(room: Room, guest: Guest, command: c.Command, moment: Moment, rng: Random) -> Room:
    """The room after a guest's command. Raises RefusalError."""
    room.admit(guest.id, command.key if isinstance(command, c.Claim) else None)
    if isinstance(command, _FOR_THE_HOST) and guest.id != acting_host(room, moment):
        raise forbidden("not_host", "Only the host can do that.")
    listed = room
    if guest.id in room.dismissed:
        listed = replace(room, dismissed=room.dismissed - {guest.id})
    return _next_version(room, _dispatch(listed, guest, command, moment, rng), moment.now)


def fulfil(room: Room, duty: Duty, move: str, moment: Moment) -> Room:
    """The room after a duty's move. Nothing changes if the duty is no longer due."""
    if duty != next_duty(room, moment) or moment.now < duty.at:
        return room
    after = play.played(room, move, "bot" if duty.level else "timer", moment.now)
    return _next_version(room, after, moment.now)


def offer_seats(room: Room, guest: Guest, key: str, moment: Moment) -> Room:
    """The room once `key` can be used to claim the guest's seats. Raises RefusalError."""
    room.admit(guest.id)
    return _next_version(room, seating.offer(room, guest.id, key), moment.now)


def take_hint(room: Room, guest: Guest, moment: Moment) -> Room:
    """The room once the guest may be shown a hint. Raises RefusalError."""
    room.admit(guest.id)
    return _next_version(room, play.hinted(room, guest.id), moment.now)


def _dispatch(room: Room, guest: Guest, command: c.Command, moment: Moment, rng: Random) -> Room:
    now = moment.now
    match command:
        case c.Move():
            return play.move(room, guest.id, command, now)
        case c.Sit():
            return seating.sit(room, guest, command.seat, now)
        case c.Leave():
            return seating.leave(room, guest.id, now)
        case c.Rename():
            return seating.rename(room, guest.id, command.seat, command.name)
        case c.Claim():
            return seating.claim(room, guest.id, command.key)
        case c.Dismiss():
            return replace(room, dismissed=room.dismissed | {guest.id})
        case c.Configure():
            return settings.configure(room, command, moment)
        case c.SetSeat():
            return seating.set_seat(room, guest, command.seat, command.to, now)
        case c.Remove():
            return seating.remove(room, guest.id, command.person, moment)
        case c.Start():
            return play.start(room, now, rng)
        case c.Rematch():
            return play.rematch(room, now, rng)
        case c.Pause():
            return play.pause(room, moment)
        case c.Resume():
            return play.resume(room, moment)
        case c.Undo():
            return undo.ask(room, guest.id, command.turn_id)
        case c.AnswerUndo():
            return undo.answer(room, guest.id, command.agree)
        case c.Resign():
            return play.resign(room, guest.id, command.seat, now)
        case c.Skip():
            if guest.id != acting_host(room, moment):
                room.require_seat(guest.id)
            return play.skip(room)
        case c.Back():
            return play.back(room, guest.id, now)


def _next_version(before: Room, room: Room, now: float) -> Room:
    """Updates what depends on the seats, and raises the version if anything has changed."""
    room = undo.settled(room, now)
    if room.dismissed or room.access.seat_keys:
        access = room.access.keeping_keys_of(room.members)
        room = replace(room, access=access, dismissed=room.dismissed & room.members)
    if room.phase is Phase.PLAYING:
        names = tuple(_recorded_name(seat, place) for place, seat in enumerate(room.seats, 1))
        if names != room.record.names:
            room = replace(room, record=replace(room.record, names=names))
    return before if room == before else replace(room, version=before.version + 1)


def _recorded_name(seat: Seat, place: int) -> str:
    """A seat with no name gets its number, but only if that is no longer its place."""
    number = "" if seat.number == place else f" {seat.number}"
    if seat.level:
        return f"{seat.level} bot{number}"
    return seat.name or (f"Player{number}" if number else "")
