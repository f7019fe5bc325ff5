"""Finished games as they are read back: the record, and who played it."""

import json
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import Connection, Select, select

from hexhall import codec
from hexhall.groups import Result
from hexhall.rooms import Player, Players
from hexhall.rooms.finished.games import ClosedGame
from hexhall.rooms.seats.seat import NOBODY
from hexhall.storage.errors import DamagedError, undamaged
from hexhall.storage.tables import games, group_results, listings, players, results

_COLUMNS = [
    results.c["guest_id" if f.name == "guest" else f.name].label(f.name) for f in fields(Player)
]


def write_results(connection: Connection, game: str, ranked: Players) -> None:
    rows = [asdict(player) | {"game_id": game, "place": n} for n, player in enumerate(ranked)]
    for row in rows:
        guest = row.pop("guest")
        row |= {"guest_id": None if guest == NOBODY else guest, "plies": json.dumps(row["plies"])}
    connection.execute(results.insert(), rows)


def write_group_result(connection: Connection, game: str, result: Result) -> None:
    connection.execute(group_results.insert(), {"game_id": game, "result": codec.dumps(result)})


def room_of(connection: Connection, game: str, guest: str) -> str | None:
    played = select(players).where(players.c.game_id == game, players.c.guest_id == guest)
    listed = select(listings).where(
        listings.c.code == games.c.room_code, listings.c.guest_id == guest
    )
    query = select(games.c.room_code).where(games.c.id == game, played.exists() | listed.exists())
    code: str | None = connection.scalar(query)
    return code


def players_of(connection: Connection, ids: Collection[str]) -> dict[str, Players]:
    """A damaged row is left out."""
    query = select(results.c.game_id, *_COLUMNS).where(results.c.game_id.in_(ids))
    found: dict[str, Players] = defaultdict(tuple)
    for row in connection.execute(query.order_by(results.c.place)).mappings():
        with suppress(DamagedError), undamaged(f"game {row['game_id']}"):
            player = codec.read(Player, {**row, "plies": json.loads(row["plies"])})
            found[row["game_id"]] += (player,)
    return found


def closed_games(connection: Connection, query: Select[Any]) -> list[ClosedGame]:
    """The finished and imported ones among the rows of `games` that the query gives."""
    rows = connection.execute(query.where(games.c.closed)).all()
    found = players_of(connection, [row.id for row in rows])
    return [
        ClosedGame(r.id, r.record, found[r.id], r.hints or "{}", r.updated_at, bool(r.offline))
        for r in rows
    ]
