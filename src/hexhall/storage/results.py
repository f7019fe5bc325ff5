"""Finished games as they are read back: the record, and who played it."""

import json
from collections import defaultdict
from collections.abc import Collection
from dataclasses import asdict, fields
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from hexhall.records import Record, from_json
from hexhall.rooms import Player, Players
from hexhall.storage.tables import games, listings, players, results

_PLAYER = TypeAdapter(Player)
_COLUMNS = [
    results.c["guest_id" if f.name == "guest" else f.name].label(f.name) for f in fields(Player)
]


class ClosedGame(NamedTuple):
    record: Record
    #: None of them, for an imported game.
    players: Players
    #: By ply, the move that a hint suggested.
    hints: dict[int, str]


class GameOutline(NamedTuple):
    """What a list shows of a game. Its record is still text, since reading one replays it."""

    id: str
    record: str
    players: Players
    closed_at: float


def write_results(connection: Connection, game: str, ranked: Players) -> None:
    rows = [asdict(player) | {"game_id": game, "place": n} for n, player in enumerate(ranked)]
    for row in rows:
        row |= {"guest_id": row.pop("guest"), "plies": json.dumps(row["plies"])}
    connection.execute(results.insert(), rows)


def find_game(connection: Connection, game: str) -> ClosedGame | None:
    query = select(games.c.record, games.c.hints).where(games.c.id == game, games.c.closed)
    row = connection.execute(query).first()
    if row is None:
        return None
    hints = {int(ply): move for ply, move in json.loads(row.hints or "{}").items()}
    return ClosedGame(from_json(row.record), _players_of(connection, [game])[game], hints)


def list_games(connection: Connection, guest: str, skip: int, most: int) -> list[GameOutline]:
    query = (
        select(games.c.id, games.c.record, games.c.updated_at)
        .join(players)
        .where(players.c.guest_id == guest, games.c.closed)
        .order_by(games.c.updated_at.desc())
    )
    rows = connection.execute(query.offset(skip).limit(most)).all()
    found = _players_of(connection, [row.id for row in rows])
    return [GameOutline(row.id, row.record, found[row.id], row.updated_at) for row in rows]


def room_of(connection: Connection, game: str, guest: str) -> str | None:
    played = select(players).where(players.c.game_id == game, players.c.guest_id == guest)
    listed = select(listings).where(
        listings.c.code == games.c.room_code, listings.c.guest_id == guest
    )
    query = select(games.c.room_code).where(games.c.id == game, played.exists() | listed.exists())
    code: str | None = connection.scalar(query)
    return code


def _players_of(connection: Connection, ids: Collection[str]) -> dict[str, Players]:
    query = select(results.c.game_id, *_COLUMNS).where(results.c.game_id.in_(ids))
    found: dict[str, Players] = defaultdict(tuple)
    for row in connection.execute(query.order_by(results.c.place)).mappings():
        player = _PLAYER.validate_python({**row, "plies": json.loads(row["plies"])})
        found[row["game_id"]] += (player,)
    return found
