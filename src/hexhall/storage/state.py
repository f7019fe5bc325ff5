"""A room as the text of its row. Its game is kept apart, as a record."""

import json
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from sqlalchemy import select
from typing_extensions import TypedDict

from hexhall.records import from_dict, to_dict
from hexhall.rooms import Room
from hexhall.storage.tables import EXPIRED, games, rooms

#: The rows from which rooms are read.
ROOMS = (
    select(rooms.c.code, rooms.c.state, games.c.record, rooms.c.updated_at)
    .select_from(rooms.outerjoin(games))
    .where(rooms.c.phase != EXPIRED)
)

_KINDS = {name: kind for name, kind in get_type_hints(Room).items() if name != "record"}
_Fields: Any = TypedDict("_Fields", {**_KINDS, "planned": dict[str, Any]}, total=False)  # type: ignore[misc]
_STATE: TypeAdapter[Any] = TypeAdapter(_Fields)


def write_state(room: Room) -> str:
    state = {name: getattr(room, name) for name in _KINDS}
    if room.game_id is None:
        state["planned"] = to_dict(room.record)
    return _STATE.dump_json(state).decode()


def read_state(text: str, record: str | None, earlier: Room | None = None) -> Room:
    """A field that the text lacks gets its default, so adding one needs no migration.

    The moves that an `earlier` version of the room has seen are not replayed again.
    """
    state = _STATE.validate_json(text)
    planned = state.pop("planned", None)
    if record is None:
        return Room(record=from_dict(planned), **state)
    begun = earlier.record if earlier and earlier.game_id == state["game_id"] else None
    return Room(record=from_dict(json.loads(record), begun), **state)
