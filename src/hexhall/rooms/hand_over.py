"""Settling a one-screen game that a device has carried on with no server."""

from dataclasses import replace
from itertools import takewhile
from operator import eq

from hexhall.rooms.commands import HandOver
from hexhall.rooms.play import cleared
from hexhall.rooms.room import Phase, Room


def is_portable(room: Room) -> bool:
    return room.phase is Phase.PLAYING and not room.access.online and room.reservation is None


def hand_over(room: Room, guest: str, taken: HandOver) -> Room:
    if not is_portable(room) or room.game_id != taken.game_id:
        return room
    since = room.record.moves[taken.ply :]
    # A move raises the turn's id and the number of moves alike, and an undo only the id.
    if room.turn_id - taken.turn_id != len(room.record.moves) - taken.ply:
        return room
    shared = taken.ply + len(list(takewhile(bool, map(eq, since, taken.later))))
    if shared == len(room.record.moves):
        room = cleared(room)
    elif any(ply >= shared for p in room.players if p.kind == "person" for ply in p.plies):
        return room
    return replace(room, dismissed=room.dismissed | {guest})
