"""Taking moves back, with the other people's consent."""

from dataclasses import replace

from hexhall.rooms.play import next_turn, require_current
from hexhall.rooms.refusals import conflict, forbidden
from hexhall.rooms.room import Phase, Room, UndoRequest


def last_decision(room: Room, guest: str) -> int | None:
    """The ply to which the guest could go back, if any."""
    if room.phase is not Phase.PLAYING or not room.record.undo:
        return None
    own = room.played_by(guest)
    return max((ply for ply, seat in enumerate(room.record.movers) if seat in own), default=None)


def awaited(room: Room) -> list[str]:
    """Who has yet to agree to the undo that is asked for."""
    asked = room.undo_request
    if asked is None:
        return []
    return [guest for guest in room.people if room.played_by(guest) and guest not in asked.agreed]


def ask(room: Room, guest: str, turn_id: int | None) -> Room:
    room.require_seat(guest)
    require_current(room, turn_id)
    room.require_phase(Phase.PLAYING)
    if not room.record.undo:
        raise conflict("undo_off", "This game is played without undo.")
    ply = last_decision(room, guest)
    if ply is None:
        raise conflict("nothing_to_undo", "You have no move to take back.")
    if room.undo_request is not None:
        raise conflict("undo_pending", "An undo is already waiting for an answer.")
    return replace(room, undo_request=UndoRequest(guest, ply, frozenset([guest])))


def answer(room: Room, guest: str, agree: bool) -> Room:
    if not room.played_by(guest):
        raise forbidden("not_seated", "Only those playing have a say in an undo.")
    asked = room.undo_request
    if asked is None:
        raise conflict("no_undo_asked", "Nobody is asking for an undo.")
    answered = replace(asked, agreed=asked.agreed | {guest}) if agree else None
    return replace(room, undo_request=answered)


def settled(room: Room, now: float) -> Room:
    """Carry out an undo that all have agreed to, or drop one whose asker no longer plays."""
    asked = room.undo_request
    if asked is None:
        return room
    if not room.played_by(asked.guest):
        return replace(room, undo_request=None)
    if awaited(room):
        return room
    room = replace(room, undo_request=None, hurry=False)
    return next_turn(room, room.record.rewind(asked.ply), None, now)
