"""A room as the text of its row. Its game is kept apart, as a record."""

import json
from typing import Any, get_type_hints

from msgspec.json import encode
from pydantic import TypeAdapter
from sqlalchemy import select
from typing_extensions import TypedDict

from hexhall.records import Record, from_dict, to_dict
from hexhall.rooms import Room
from hexhall.rooms.access import Access
from hexhall.rooms.listing import Outline
from hexhall.rooms.players import assumed
from hexhall.rooms.time_control import TimeControl
from hexhall.storage.tables import EXPIRED, games, rooms

#: The rows from which rooms are read.
ROOMS = (
    select(rooms.c.code, rooms.c.state, games.c.record, rooms.c.updated_at)
    .select_from(rooms.outerjoin(games))
    .where(rooms.c.phase != EXPIRED)
)


class _Clock(TypedDict):
    started: float
    deadline: float | None
    stopped: float | None


# In the text, the fields of a room's access and time control stand beside the room's own.
_NESTED = ("record", "access", "time_control")
_OWN = {name: kind for name, kind in get_type_hints(Room).items() if name not in _NESTED}
_ACCESS = get_type_hints(Access)
_OTHERS = {
    "turn_seconds": int | None,
    "clock": _Clock,
    "planned": dict[str, Any],
    "turn": int | None,
}
_Fields: Any = TypedDict("_Fields", _OWN | _ACCESS | _OTHERS, total=False)  # type: ignore[misc]
_STATE: TypeAdapter[Any] = TypeAdapter(_Fields)


def write_state(room: Room) -> str:
    control = room.time_control
    state = {name: getattr(room, name) for name in (*_OWN, "turn")}
    state |= {name: getattr(room.access, name) for name in _ACCESS}
    state["turn_seconds"] = control.turn_seconds
    state["clock"] = {name: getattr(control, name) for name in _Clock.__annotations__}
    if room.game_id is None:
        state["planned"] = to_dict(room.record)
    return encode(state).decode()


def write_record(record: Record) -> str:
    return encode(to_dict(record)).decode()


def read_state(text: str, record: str | None, earlier: Room | None = None) -> Room:
    """A field that the text lacks gets its default, so adding one needs no migration.

    The moves that an `earlier` version of the room has seen are not replayed again.
    """
    state = _STATE.validate_json(text)
    planned, _ = state.pop("planned", None), state.pop("turn")
    state["access"] = Access(**{name: state.pop(name) for name in _ACCESS if name in state})
    state["time_control"] = TimeControl(state.pop("turn_seconds"), **state.pop("clock"))
    if record is None:
        return Room(record=from_dict(planned), **state)
    begun = earlier.record if earlier and earlier.game_id == state["game_id"] else None
    game = from_dict(json.loads(record), begun)
    if "players" not in state:
        state["players"] = assumed(state["final_seats"] or state["seats"], game)
    return Room(record=game, **state)


def read_outline(text: str, record: str | None, changed_at: float) -> Outline:
    state = _STATE.validate_json(text)
    game = json.loads(record) if record else state["planned"]
    kept = {name: state[name] for name in Outline._fields if name in state}
    room = Outline(game=game["game"], ply=len(game["moves"]), changed_at=changed_at, **kept)
    if room.turn not in (None, *range(1, len(room.seats) + 1)) or not isinstance(room.game, str):
        raise ValueError("no room is like this")
    return room
