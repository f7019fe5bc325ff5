"""Rooms. Nothing here does I/O; time and chance are handed in.

A room (`room.py`) is its `access`, `seats` and `settings`, one `game`, and its `proposals`. A step
(`steps.py`) turns it into the next. Guests see its `views`, and its `snapshot` is what is stored.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from hexhall.rooms.commands import Command, NewRoom
from hexhall.rooms.game.players import Player, Players
from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment, Pace
from hexhall.rooms.refusals import Ground, RefusalError, no_such_room
from hexhall.rooms.room import Room
from hexhall.rooms.schedule import ScheduledStep, is_clock_behind, scheduled_step, wake_at
from hexhall.rooms.seats.seat import Guest, Seat
from hexhall.rooms.seats.stand_ins import is_bots_turn
from hexhall.rooms.settings.configuring import new_room
from hexhall.rooms.steps import (
    check_flag,
    erase_game,
    erase_guest,
    follow,
    note_hint,
    obey,
    take_hint,
    take_scheduled,
)
from hexhall.rooms.views.room_view import RoomView
from hexhall.rooms.views.viewing import RoomViews

__all__ = [
    "Command",
    "Ground",
    "Guest",
    "Moment",
    "NewRoom",
    "Pace",
    "Phase",
    "Player",
    "Players",
    "RefusalError",
    "Room",
    "RoomView",
    "RoomViews",
    "ScheduledStep",
    "Seat",
    "check_flag",
    "erase_game",
    "erase_guest",
    "follow",
    "is_bots_turn",
    "is_clock_behind",
    "new_room",
    "no_such_room",
    "note_hint",
    "obey",
    "scheduled_step",
    "take_hint",
    "take_scheduled",
    "wake_at",
]
