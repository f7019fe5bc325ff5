"""What erasing and expiry need: the rooms that name a guest, erased tokens, and last visits."""

import json
import time
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

_AT_ONCE = 500
_ROOMS = sa.text("SELECT code, state FROM rooms WHERE code > :after ORDER BY code LIMIT :most")
_MENTION = sa.text(
    "INSERT INTO mentions (guest_id, code) SELECT guests.id, rooms.code FROM guests, rooms"
    " WHERE guests.id = :guest AND rooms.code = :code"
)


def upgrade() -> None:
    op.add_column("guests", sa.Column("seen_at", sa.Double))
    op.create_index("results_by_guest", "results", ["guest_id"])
    op.create_table(
        "mentions",
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), primary_key=True),
        sa.Column("code", sa.String(8), sa.ForeignKey("rooms.code"), primary_key=True),
    )
    op.create_index("mentions_by_room", "mentions", ["code"])
    op.create_index("rooms_by_game", "rooms", ["game_id"])
    op.create_table(
        "erased_tokens",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("erased_at", sa.Double, nullable=False),
    )
    op.create_index("erased_tokens_by_age", "erased_tokens", ["erased_at"])
    connection = op.get_bind()
    connection.execute(sa.text("UPDATE guests SET seen_at = :now"), {"now": time.time()})
    after = ""
    while rooms := connection.execute(_ROOMS, {"after": after, "most": _AT_ONCE}).all():
        after = rooms[-1].code
        if rows := [{"guest": g, "code": code} for code, state in rooms for g in _named(state)]:
            connection.execute(_MENTION, rows)


def _named(text: str) -> set[str]:
    """Nobody, if the room has expired or is damaged."""
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        state = json.loads(text)
        parts = (state.get(part, ()) for part in ("seats", "final_seats", "bench", "players"))
        return {state["host"], *(one["guest"] for part in parts for one in part if one["guest"])}
    return set()
