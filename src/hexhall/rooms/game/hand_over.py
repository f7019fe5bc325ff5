"""Settling a one-screen game that a device has carried on with no server.

The device's game is the one that counts. The copy here gives way, unless a person has done
something in it that the device knows nothing of.
"""

from dataclasses import replace
from itertools import takewhile
from operator import eq

from hexhall.rooms.commands import HandOver
from hexhall.rooms.game import play, timing
from hexhall.rooms.game.state import Phase
from hexhall.rooms.room import Room
from hexhall.rooms.seats import seating


def is_portable(room: Room) -> bool:
    return room.phase is Phase.PLAYING and _is_on_one_screen(room)


def hand_over(room: Room, guest: str, taken: HandOver) -> Room:
    if not _is_on_one_screen(room) or room.game.id != taken.game_id:
        return room
    moves, is_cut_short = room.record.moves, _has_ended_by_itself(room)
    # A move raises the turn's id and the number of moves alike. An undo raises only the id, and so
    # does an ending that is not on the board.
    if room.turn_id - is_cut_short - taken.turn_id != len(moves) - taken.ply:
        return room
    shared = taken.ply + len(list(takewhile(bool, map(eq, moves[taken.ply :], taken.later))))
    if any(ply >= shared for p in room.game.players if p.kind == "person" for ply in p.plies):
        return room
    has_more = shared < len(moves)
    if room.phase is Phase.PLAYING:
        # Paused, it cannot reach a second ending by its bots, its timer or its clock.
        room = timing.with_pause(room, True) if has_more else play.cleared(room)
    elif has_more or is_cut_short:
        room = _unplayed(room)
    return room.with_game(dismissed=room.game.dismissed | {guest})


def _is_on_one_screen(room: Room) -> bool:
    return not room.access.online and room.reservation is None


def _has_ended_by_itself(room: Room) -> bool:
    """On time, or by an outside engine's resignation."""
    has_resigned = any(player.resigned for player in room.game.players if player.guest)
    return bool(room.record.ending) and not (has_resigned or room.record.counted)


def _unplayed(room: Room) -> Room:
    """The room as if its finished game had been called off."""
    for winner in (player for player in room.game.players if player.won):
        room = seating.with_win(room, winner, -1)
    return replace(play.cleared(room), games_played=room.games_played - 1)
