"""Who played each game, its room, rooms between games, and a guest's devices and progress.

Format 1 kept only a name for each seat. A game that its room still shows gets its players from the
room's seats. For an earlier one they are read from the names, and matched with its guests.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import sqlalchemy as sa
from alembic import op

from hexhall.records import RecordError, from_json

revision = "2"
down_revision = "1"

_BOT = re.compile(r"(easy|normal|hard|master) bot(?: (\d))?")
_NAMELESS = re.compile(r"Player (\d)")
_AT_ONCE = 500

# An imported game was closed as it was made. Nobody here played it.
_PLAYED = sa.text(
    "SELECT games.id, record, state FROM games LEFT JOIN rooms ON rooms.code = room_code"
    " WHERE closed AND (games.created_at <> games.updated_at OR room_code IS NOT NULL)"
    " AND games.id > :after ORDER BY games.id LIMIT :most"
)
_GUESTS = sa.text("SELECT id, name FROM guests JOIN players ON guest_id = id WHERE game_id = :game")


def upgrade() -> None:
    results = _add_tables()
    connection = op.get_bind()
    _link_rooms(connection)
    rows = _results(connection)
    while batch := list(islice(rows, _AT_ONCE)):
        connection.execute(results.insert(), batch)


def _add_tables() -> sa.Table:
    op.add_column("guests", sa.Column("progress", sa.Text))
    op.add_column("games", sa.Column("room_code", sa.String(8)))
    op.add_column("games", sa.Column("hints", sa.Text))
    op.create_index("games_by_room", "games", ["room_code"])
    op.create_index("players_by_game", "players", ["game_id"])
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_index("devices_by_guest", "devices", ["guest_id"])
    op.create_table(
        "device_links",
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id"), primary_key=True),
        sa.Column("key_hash", sa.String(64), nullable=False, unique=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    return op.create_table(
        "results",
        sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("guest_id", sa.String(32), sa.ForeignKey("guests.id")),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("level", sa.String(32)),
        sa.Column("resigned", sa.Boolean, nullable=False),
        sa.Column("plies", sa.Text, nullable=False),
        sa.Column("rank", sa.Integer, nullable=False),
        sa.Column("main", sa.Boolean, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
    )


def _link_rooms(connection: sa.Connection) -> None:
    """Gives each room's game its code, and lists the rooms that are between games."""
    rooms = sa.text("SELECT code, phase, state, game_id FROM rooms WHERE game_id IS NOT NULL")
    naming = sa.text("UPDATE games SET room_code = :code WHERE id = :game")
    listing = sa.text("INSERT INTO listings (code, guest_id) VALUES (:code, :guest)")
    for code, phase, text, game in connection.execute(rooms).all():
        connection.execute(naming, {"code": code, "game": game})
        if phase == "over" and (state := _read(text)):
            members = {state["host"], *(seat["guest"] for seat in state["seats"])}
            for guest in members - {None, *state["dismissed"]}:
                connection.execute(listing, {"code": code, "guest": guest})


def _results(connection: sa.Connection) -> Iterator[dict[str, Any]]:
    after = ""
    while games := connection.execute(_PLAYED, {"after": after, "most": _AT_ONCE}).all():
        after = games[-1].id
        for game, text, state in games:
            try:
                record = from_json(text)
            except RecordError:
                # One damaged game must not keep the server from starting.
                continue
            guests = {row.id: row.name for row in connection.execute(_GUESTS, {"game": game})}
            names = record.names or [""] * record.start.seats
            seats = _read(state).get("final_seats") or _seats_by_name(names, guests)
            for place, (seat, rank) in enumerate(zip(seats, record.ranks, strict=True)):
                plies = [ply for ply, mover in enumerate(record.movers) if mover == place + 1]
                resigned = seat.get("resigned", record.ending == "resign" and rank > 1)
                yield {
                    "game_id": game,
                    "place": place,
                    "seat": place + 1,
                    "kind": "bot" if seat["level"] else "person",
                    "number": seat["number"],
                    "guest_id": seat["guest"],
                    "name": seat["name"],
                    "level": seat["level"],
                    "resigned": resigned,
                    "plies": json.dumps(plies),
                    "rank": rank,
                    "main": True,
                    "won": rank == 1 and not resigned,
                }


def _read(state: str | None) -> dict[str, Any]:
    """Nothing, if the room is damaged."""
    with suppress(ValueError):
        found = json.loads(state or "")
        if isinstance(found, dict) and found.keys() >= {"host", "seats", "dismissed"}:
            return found
    return {}


def _seats_by_name(names: Sequence[str], guests: dict[str, str]) -> list[dict[str, Any]]:
    seats: list[dict[str, Any]] = []
    for place, name in enumerate(names, 1):
        seat = {"number": place, "guest": None, "name": "", "level": None}
        if name not in guests.values() and (bot := _BOT.fullmatch(name)):
            seats.append(seat | {"level": bot[1], "number": int(bot[2] or place)})
            continue
        if name not in guests.values() and (nameless := _NAMELESS.fullmatch(name)):
            seat["number"], name = int(nameless[1]), ""
        # A lone guest played every person's seat. Of several, only a name of their own tells.
        owners = [guest for guest in guests if len(guests) == 1 or guests[guest] == name]
        seats.append(seat | {"name": name, "guest": owners[0] if len(owners) == 1 else None})
    # A last seat is the last guest's.
    unowned = [seat for seat in seats if not seat["guest"] and not seat["level"]]
    unseated = guests.keys() - {seat["guest"] for seat in seats}
    if len(unowned) == len(unseated) == 1:
        unowned[0]["guest"] = unseated.pop()
    return seats
