"""A room as text: in the server's database, on a device, and on its way from one to the other.

A field that the text lacks gets its default, so adding one needs no new format.
"""

import json
from typing import Any, NamedTuple

from hexhall import codec
from hexhall.records import Record, from_dict
from hexhall.rooms.game.players import assumed
from hexhall.rooms.room import Room
from hexhall.rooms.snapshot import format_1

FORMAT = 2


class NewerFormatError(ValueError):
    """A newer hexhall wrote it."""


class Outline(NamedTuple):
    """A room that was read for a list. To save replaying them, its record has no moves."""

    room: Room
    ply: int
    #: The seat to move.
    turn: int | None


def write(room: Room, with_record: bool = True) -> str:
    data = codec.plain(room)
    if not with_record:
        del data["game"]["record"]
    return codec.text({"format": FORMAT, "room": data, "turn": room.turn})


def read(text: str, record: str | None = None, earlier: Room | None = None) -> Room:
    """`record` is its game's, if that was kept apart. Raises ValueError, LookupError or TypeError.

    The moves that an `earlier` version of the room has seen are not replayed again.
    """
    data = _parsed(text, record)["room"]
    begun = earlier.record if record and earlier and earlier.game.id == data["game"]["id"] else None
    room = _with_record(data, from_dict(data["game"]["record"], begun))
    if room.game.id and not room.game.players:
        # Database 1 did not note who moved.
        return room.with_game(players=assumed(room.game.final_seats or room.seats, room.record))
    return room


def read_outline(text: str, record: str | None) -> Outline:
    saved = _parsed(text, record)
    game, turn = saved["room"]["game"]["record"], saved["turn"]
    room = _with_record(saved["room"], Record.new(game["game"], game["options"]))
    if turn not in (None, *range(1, len(room.seats) + 1)):
        raise ValueError("the seat to move is not in the room")
    return Outline(room, len(game["moves"]), turn)


def _parsed(text: str, record: str | None) -> dict[str, Any]:
    saved: dict[str, Any] = json.loads(text)
    if saved["format"] > FORMAT:
        raise NewerFormatError(f"this hexhall reads snapshots up to format {FORMAT}")
    if saved["format"] == 1:
        saved["room"] = format_1.upgraded(saved["room"])
    if record:
        saved["room"]["game"]["record"] = json.loads(record)
    return saved


def _with_record(data: dict[str, Any], record: Record) -> Room:
    data["game"]["record"] = record
    return codec.read(Room, data)
