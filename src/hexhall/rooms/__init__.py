"""Rooms: seats, time control and access. Nothing here does I/O; time and chance are handed in.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from hexhall.rooms.commands import Command, NewRoom
from hexhall.rooms.duties import Duty, is_bots_turn, next_duty, wake_at
from hexhall.rooms.players import Player, PlayerKind, Players
from hexhall.rooms.presence import Moment, Pace, acting_host
from hexhall.rooms.refusals import Ground, RefusalError, no_such_room
from hexhall.rooms.room import Phase, Room
from hexhall.rooms.seat import Guest, Seat
from hexhall.rooms.settings import new_room
from hexhall.rooms.steps import (
    check_flag,
    erase_game,
    erase_guest,
    follow,
    fulfil,
    note_hint,
    obey,
    offer_seats,
    take_hint,
)
from hexhall.rooms.views import PlayerView, RoomView, RoomViews, player_views

__all__ = [
    "Command",
    "Duty",
    "Ground",
    "Guest",
    "Moment",
    "NewRoom",
    "Pace",
    "Phase",
    "Player",
    "PlayerKind",
    "PlayerView",
    "Players",
    "RefusalError",
    "Room",
    "RoomView",
    "RoomViews",
    "Seat",
    "acting_host",
    "check_flag",
    "erase_game",
    "erase_guest",
    "follow",
    "fulfil",
    "is_bots_turn",
    "new_room",
    "next_duty",
    "no_such_room",
    "note_hint",
    "obey",
    "offer_seats",
    "player_views",
    "take_hint",
    "wake_at",
]
