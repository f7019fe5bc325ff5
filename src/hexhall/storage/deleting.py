"""The statements that delete games and guests."""

import json
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Table, func, select

from hexhall.rooms.game.players import recorded_names
from hexhall.storage.analyses import disown_analyses
from hexhall.storage.errors import DamagedError, undamaged
from hexhall.storage.rooms.results import players_of
from hexhall.storage.tables import (
    EXPIRED,
    analyses,
    device_links,
    devices,
    games,
    group_guests,
    guests,
    listings,
    mentions,
    players,
    results,
    rooms,
)

_AT_ONCE = 500


class Obstacle(NamedTuple):
    """A room or a group that has to change before something can be deleted."""

    code: str
    #: The finished game that it shows, or None if it mentions the guest.
    game: str | None = None
    is_group: bool = False


def take_off_list(connection: Connection, game: str, guest: str) -> list[Obstacle] | None:
    """None if the game is not on the guest's list. With an obstacle, nothing has changed."""
    mine = _held_by(guest).where(games.c.id == game, games.c.closed)
    if not connection.scalars(mine.with_for_update(of=games)).all():
        return None
    alone = mine.where(~_others_hold(guest))
    if obstacles := _showing(connection, alone):
        return obstacles
    drop_games(connection, connection.scalars(alone).all())
    connection.execute(players.delete().where(players.c.game_id == game, _is(players, guest)))
    return []


def erase_guest(connection: Connection, guest: str) -> list[Obstacle]:
    """With an obstacle, nothing has changed."""
    connection.execute(select(guests.c.id).where(guests.c.id == guest).with_for_update())
    connection.execute(_held_by(guest).order_by(games.c.id).with_for_update(of=games))
    alone = _held_by(guest).where(~_others_hold(guest))
    joined = connection.scalars(select(group_guests.c.code).where(_is(group_guests, guest)))
    if obstacles := [Obstacle(code, is_group=True) for code in joined]:
        return obstacles
    codes = connection.scalars(select(mentions.c.code).where(_is(mentions, guest)))
    if obstacles := [Obstacle(code) for code in codes]:
        return obstacles
    if obstacles := _showing(connection, alone.where(games.c.closed)):
        return obstacles
    shown = select(rooms.c.code).where(rooms.c.game_id == games.c.id).exists()
    drop_games(connection, connection.scalars(alone.where(~shown)).all())
    played = select(results.c.game_id).where(_is(results, guest))
    for game in connection.scalars(played.union(_held_by(guest).where(games.c.closed))).all():
        _erase_name(connection, game, guest)
    disown_analyses(connection, guest)
    for table in (players, listings, devices, device_links):
        connection.execute(table.delete().where(_is(table, guest)))
    connection.execute(guests.delete().where(guests.c.id == guest))
    return []


def idle_guests(idle_since: float) -> Select[str]:
    """Those who have stored nothing but a name, and have not been seen since then."""
    tables = (mentions, players, results, listings, devices, group_guests, analyses)
    return select(guests.c.id).where(
        func.coalesce(guests.c.seen_at, guests.c.created_at) < idle_since,
        func.coalesce(guests.c.progress, "[]") == "[]",
        *(~select(table).where(table.c.guest_id == guests.c.id).exists() for table in tables),
    )


def expire_guests(connection: Connection, ids: Collection[str], idle_since: float) -> list[str]:
    """Returns the hashes of their tokens."""
    still_idle = idle_guests(idle_since).where(guests.c.id.in_(ids))
    found = connection.scalars(still_idle.with_for_update(skip_locked=True)).all()
    connection.execute(device_links.delete().where(device_links.c.guest_id.in_(found)))
    gone = guests.delete().where(guests.c.id.in_(found)).returning(guests.c.token_hash)
    return list(connection.scalars(gone))


def drop_rooms(connection: Connection, codes: Collection[str], now: float) -> None:
    """Leaves rows that only keep their codes from being reused. Their finished games stay."""
    for table in (listings, mentions):
        connection.execute(table.delete().where(table.c.code.in_(codes)))
    ended = {"phase": EXPIRED, "state": "{}", "game_id": None, "wake_at": None, "updated_at": now}
    connection.execute(rooms.update().where(rooms.c.code.in_(codes)), ended)


def drop_unheld_games(connection: Connection, code: str) -> None:
    """The games of a room that are on nobody's list, since only bots played them."""
    held = select(players).where(players.c.game_id == games.c.id).exists()
    unheld = select(games.c.id).where(games.c.room_code == code, ~held)
    drop_games(connection, connection.scalars(unheld).all())


def drop_games(connection: Connection, ids: Collection[str]) -> None:
    waiting = list(ids)
    for start in range(0, len(waiting), _AT_ONCE):
        some = waiting[start : start + _AT_ONCE]
        for column in (results.c.game_id, players.c.game_id, games.c.id):
            connection.execute(column.table.delete().where(column.in_(some)))


def _erase_name(connection: Connection, game: str, guest: str) -> None:
    """Format 1 did not always say whose a seat was. Then every seat that may be theirs counts."""
    people = results.c.game_id == game, results.c.kind != "bot"
    known = connection.scalar(select(func.count()).where(*people, _is(results, guest)))
    theirs = (*people, results.c.guest_id == (guest if known else None))
    names = dict(connection.execute(select(results.c.seat, results.c.name).where(*theirs)).all())
    connection.execute(results.update().where(*theirs).values(guest_id=None, name=""))
    text = connection.execute(select(games.c.record).where(games.c.id == game)).scalar_one()
    try:
        with undamaged(f"game {game}"):
            record = json.loads(text)
            for one in players_of(connection, [game])[game]:
                if one.main and one.seat in names and one.guest is None and "names" in record:
                    record["names"][one.seat - 1] = recorded_names((one,))[0]
            text = json.dumps(record, ensure_ascii=False)
    except DamagedError:
        for name in names.values():
            text = text.replace(json.dumps(name, ensure_ascii=False), '""')
    connection.execute(games.update().where(games.c.id == game).values(record=text))


def _is(table: Table, guest: str) -> ColumnElement[bool]:
    return table.c.guest_id == guest


def _held_by(guest: str) -> Select[str]:
    return select(games.c.id).join(players).where(_is(players, guest))


def _others_hold(guest: str) -> ColumnElement[bool]:
    others = players.alias()
    return select(others).where(others.c.game_id == games.c.id, others.c.guest_id != guest).exists()


def _showing(connection: Connection, ids: Select[str]) -> list[Obstacle]:
    query = select(rooms.c.code, rooms.c.game_id).where(rooms.c.game_id.in_(ids))
    return [Obstacle(*row) for row in connection.execute(query)]
