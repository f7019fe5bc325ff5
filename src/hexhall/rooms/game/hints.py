"""The hints that a game has had."""

from dataclasses import replace

from hexhall.rooms.game.state import Phase
from hexhall.rooms.refusals import conflict
from hexhall.rooms.room import Room


def taken(room: Room, guest: str) -> Room:
    """The room once everyone can see that the guest has had a hint on this turn."""
    room.require_seat(guest)
    number = room.require_turn(guest)
    if not room.allows_hints:
        raise conflict("hints_off", "This room plays without hints.")
    if room.game.hinted_turn == room.turn_id:
        return room
    seat = replace(room.seat(number), hints=room.seat(number).hints + 1)
    return room.with_seat(number, seat).with_game(hinted_turn=room.turn_id)


def noted(room: Room, turn_id: int, hint: str) -> Room:
    if turn_id != room.turn_id or room.phase is not Phase.PLAYING:
        return room
    return room.with_game(hints_given=room.game.hints_given | {len(room.record.moves): hint})
