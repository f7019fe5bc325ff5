"""A room as the text of its row. Its game is kept apart, as a record."""

import json
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import to_json

from hexhall.records import from_dict, from_json, to_dict
from hexhall.rooms import Room

_FIELDS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(kind) for name, kind in get_type_hints(Room).items() if name != "record"
}


def write_state(room: Room) -> str:
    state = {name: getattr(room, name) for name in _FIELDS}
    if room.game_id is None:
        state["planned"] = to_dict(room.record)
    return to_json(state).decode()


def read_state(text: str, record: str | None) -> Room:
    """A field that the text lacks gets its default, so adding one needs no migration."""
    state = json.loads(text)
    known = {
        name: kind.validate_python(state[name]) for name, kind in _FIELDS.items() if name in state
    }
    return Room(record=from_json(record) if record else from_dict(state["planned"]), **known)
