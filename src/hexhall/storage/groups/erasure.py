"""Taking names out of a group's rooms and games, in all its seasons."""

import json
from collections.abc import Collection, Set
from contextlib import suppress

from sqlalchemy import Connection, bindparam, select

from hexhall.groups import Group, Table
from hexhall.storage.deleting import drop_games, drop_rooms
from hexhall.storage.errors import DamagedError, undamaged
from hexhall.storage.groups.seats import make_follow, own_rooms
from hexhall.storage.groups.state import read_tables
from hexhall.storage.tables import games, results

_AT_ONCE = 500
_REWRITE = games.update().where(games.c.id == bindparam("game"))
_BLANK = results.update().where(
    results.c.game_id == bindparam("game"), results.c.seat == bindparam("own_seat")
)


def erase_members(connection: Connection, group: Group, removed: Set[int], now: float) -> None:
    """A running game changes in this transaction too, or it could end with the name still in it."""
    theirs = [t for t in read_tables(connection, group.code) if not removed.isdisjoint(t.members)]
    theirs.sort(key=lambda table: table.room)
    ended = [
        table for table in theirs if table.played or not make_follow(connection, group, table, now)
    ]
    _erase(connection, group.code, ended, removed, now)


def erase_everyone(connection: Connection, code: str, now: float) -> None:
    tables = sorted(read_tables(connection, code), key=lambda table: table.room)
    members = {member for table in tables for member in table.members if member}
    _erase(connection, code, tables, members, now)


def _erase(
    connection: Connection, code: str, tables: list[Table], members: Set[int], now: float
) -> None:
    """The rooms go, and so do games that are unfinished or cannot be read."""
    for start in range(0, len(tables), _AT_ONCE):
        some = tables[start : start + _AT_ONCE]
        drop_rooms(connection, own_rooms(connection, code, some), now)
        seats = {
            table.game_id: [seat for seat, one in enumerate(table.members, 1) if one in members]
            for table in some
        }
        finished = select(games.c.id, games.c.record).where(games.c.id.in_(seats), games.c.closed)
        kept = {}
        for game, text in connection.execute(finished):
            with suppress(DamagedError), undamaged(f"game {game}"):
                kept[game] = _without_names(text, seats[game])
        drop_games(connection, seats.keys() - kept.keys())
        if kept:
            rows = [
                {"game": game, "record": text, "room_code": None} for game, text in kept.items()
            ]
            connection.execute(_REWRITE, rows)
            blanks = [{"game": g, "own_seat": seat, "name": ""} for g in kept for seat in seats[g]]
            connection.execute(_BLANK, blanks)


def _without_names(text: str, seats: Collection[int]) -> str:
    record = json.loads(text)
    if names := record.get("names"):
        record["names"] = ["" if seat in seats else name for seat, name in enumerate(names, 1)]
    return json.dumps(record, ensure_ascii=False)
