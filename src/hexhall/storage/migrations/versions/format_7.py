"""A room's state becomes a snapshot, as a device stores it.

The fields are only regrouped, into snapshot format 1. `rooms/snapshot` takes it from there.
"""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"

_ROOMS = sa.table("rooms", sa.column("code"), sa.column("phase"), sa.column("state"))
_ACCESS = ("host", "online", "admitted", "removed")
_AT_ONCE = 500


def upgrade() -> None:
    connection, last = op.get_bind(), ""
    kept = sa.select(_ROOMS.c.code, _ROOMS.c.state).where(_ROOMS.c.phase != "expired")
    page = kept.order_by(_ROOMS.c.code).limit(_AT_ONCE)
    while rows := connection.execute(page.where(_ROOMS.c.code > last)).all():
        for last, state in rows:
            # A damaged row stays as it is.
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                text = json.dumps(
                    _regrouped(json.loads(state)), ensure_ascii=False, separators=(",", ":")
                )
                connection.execute(_ROOMS.update().where(_ROOMS.c.code == last), {"state": text})


def _regrouped(room: dict[str, Any]) -> dict[str, Any]:
    room.pop("seat_keys", None)
    room["access"] = {name: room.pop(name) for name in _ACCESS if name in room}
    room["time_control"] = {"turn_seconds": room.pop("turn_seconds"), **room.pop("clock")}
    room["record"] = room.pop("planned", None)
    return {"format": 1, "turn": room.pop("turn"), "room": room}
