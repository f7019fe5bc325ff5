"""The statements that write rooms and games."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, Table, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from hexhall import codec
from hexhall.groups import result_of
from hexhall.rooms import Phase, Room, snapshot, wake_at
from hexhall.rooms.finished.games import ClosedGame
from hexhall.storage.deleting import drop_games, drop_rooms, drop_unheld_games
from hexhall.storage.errors import DamagedError, TooManyKeptError, VersionConflictError, undamaged
from hexhall.storage.rooms.results import write_group_result, write_results
from hexhall.storage.tables import (
    EXPIRED,
    games,
    groups,
    listings,
    mentions,
    players,
    reports,
    results,
    rooms,
)

#: How long an expired room's code stays out of use, so that an old link finds no strangers.
_CODE_REST_SECONDS = 180 * 86_400

_UPDATE_GAME = games.update().where(games.c.id == bindparam("game"))
_UPDATE_ROOM = rooms.update().where(
    rooms.c.code == bindparam("room"),
    rooms.c.version == bindparam("built_on"),
    rooms.c.phase != EXPIRED,
)
_PLAYERS = select(players.c.guest_id).where(
    players.c.guest_id.in_(bindparam("guests")), players.c.game_id == bindparam("game")
)


class Update(NamedTuple):
    before: Room
    room: Room
    now: float


def add_room(connection: Connection, room: Room, now: float) -> None:
    """A group's room comes with its game begun."""
    if room.game.id:
        _add_game(connection, room, now)
        _add_players(connection, room)
    row = {"code": room.code, "wake_at": wake_at(room)}
    take_key(connection, rooms, row | _state(room, now) | _stage(room))
    add_guests(connection, listings, room.code, _listed_for(room))
    add_guests(connection, mentions, room.code, room.mentioned)


def take_key(connection: Connection, table: Table, row: dict[str, object]) -> None:
    """Raises VersionConflictError if another row has its code or id."""
    try:
        connection.execute(table.insert(), row)
    except IntegrityError:
        raise VersionConflictError from None


def add_guests(connection: Connection, table: Table, code: str, guests: Collection[str]) -> None:
    """For the tables that tie guests to a room or a group."""
    if guests:
        connection.execute(table.insert(), [{"code": code, "guest_id": guest} for guest in guests])


def update_rooms(connection: Connection, updates: list[Update]) -> None:
    """Most updates are plain moves, and any number of those takes just two statements."""
    public, private = list[dict[str, object]](), list[dict[str, object]]()
    for before, room, now in updates:
        state = {"room": room.code, "built_on": before.version, **_state(room, now)}
        if is_private := room.public_version == before.public_version:
            # Everyone's list shows when the room last changed.
            del state["updated_at"]
        (private if is_private else public).append(state)
    for states in filter(None, (public, private)):
        if connection.execute(_UPDATE_ROOM, states).rowcount != len(states):
            raise VersionConflictError
    if records := [
        {"game": room.game.id, **_game(room, now)}
        for before, room, now in updates
        if room.game.id and room.game.id == before.game.id and room.record != before.record
    ]:
        connection.execute(_UPDATE_GAME, records)
    for update in updates:
        _update_links(connection, *update)


def _update_links(connection: Connection, before: Room, room: Room, now: float) -> None:
    same_game = room.game.id == before.game.id
    if room.game.id and not same_game:
        _add_game(connection, room, now)
    # Setting a column rewrites its index, even if the value stays the same.
    if room.phase is not before.phase or not same_game:
        connection.execute(rooms.update().where(rooms.c.code == room.code), _stage(room))
    due = wake_at(room)
    if due != wake_at(before) or (
        due is None and room.is_clocked and room.game.clock != before.game.clock
    ):
        connection.execute(rooms.update().where(rooms.c.code == room.code), {"wake_at": due})
    if _listed_for(room) != _listed_for(before):
        connection.execute(listings.delete().where(listings.c.code == room.code))
        add_guests(connection, listings, room.code, _listed_for(room))
    if room.mentioned != before.mentioned:
        connection.execute(mentions.delete().where(mentions.c.code == room.code))
        add_guests(connection, mentions, room.code, room.mentioned)
    if room.phase is Phase.PLAYING and not (same_game and room.people == before.people):
        _add_players(connection, room)
        if room.reservation:
            # A group's game is its members', and goes with a name to its next device.
            gone = players.c.game_id == room.game.id, players.c.guest_id.not_in(room.people)
            connection.execute(players.delete().where(*gone))
    if before.phase is Phase.PLAYING and room.phase is Phase.OVER:
        write_results(connection, str(room.game.id), room.game.players)
        connection.execute(
            _UPDATE_GAME, {"game": room.game.id, "hints": json.dumps(room.game.hints_given)}
        )
    if room.reservation and before.phase is Phase.PLAYING and room.phase is not Phase.PLAYING:
        write_group_result(connection, str(before.game.id), result_of(room, now))
    is_called_off = before.phase is Phase.PLAYING and room.phase is Phase.LOBBY
    if is_called_off or room.games_played < before.games_played:
        drop_games(connection, [str(before.game.id)])
    if not room.mentioned and room.game.id is None:
        drop_unheld_games(connection, room.code)


def _add_game(connection: Connection, room: Room, now: float) -> None:
    game = {"id": room.game.id, "room_code": room.code, "created_at": now}
    connection.execute(games.insert(), game | _game(room, now))


def add_game(connection: Connection, game: ClosedGame, guest: str, most_imports: int) -> None:
    """Raises TooManyKeptError, or VersionConflictError if the id is taken."""
    row = {"id": game.id, "record": game.record, "hints": game.hints, "offline": game.offline}
    times = {"created_at": game.closed_at, "updated_at": game.closed_at}
    take_key(connection, games, {**row, **times, "closed": True})
    if game.players:
        write_results(connection, game.id, game.players)
    elif _imports_of(connection, guest) >= most_imports:
        raise TooManyKeptError
    connection.execute(players.insert(), {"guest_id": guest, "game_id": game.id})


def _imports_of(connection: Connection, guest: str) -> int:
    was_played = select(results).where(results.c.game_id == games.c.id).exists()
    kept = select(func.count()).select_from(games.join(players))
    kept = kept.where(players.c.guest_id == guest, games.c.closed, ~was_played)
    return connection.execute(kept).scalar_one()


def expire_lobbies(
    connection: Connection, idle_since: float, in_use: Collection[str], now: float
) -> None:
    """A lobby in which a game has been finished stays, since it holds the running score.

    So does one for a game over days, whose people come days apart, while anyone has it listed.
    """

    def untouched(phase: str, since: float) -> list[str]:
        has_games = select(games.c.id).where(games.c.room_code == rooms.c.code).exists()
        is_group = select(groups.c.code).where(groups.c.code == rooms.c.code).exists()
        is_listed = select(listings.c.code).where(listings.c.code == rooms.c.code).exists()
        found = select(rooms.c.code, rooms.c.state, is_listed).where(
            rooms.c.phase == phase, rooms.c.updated_at < since, ~has_games, ~is_group
        )
        unattended = found.where(rooms.c.code.not_in(select(reports.c.code)))
        rows = connection.execute(unattended.with_for_update(skip_locked=True, of=rooms))
        unused = (row for row in rows if row.code not in in_use)
        return [
            code
            for code, state, listed in unused
            if not (listed and _is_correspondence(code, state))
        ]

    for code in untouched(Phase.LOBBY.value, idle_since):
        drop_rooms(connection, [code], now)
    for code in untouched(EXPIRED, now - _CODE_REST_SECONDS):
        connection.execute(rooms.delete().where(rooms.c.code == code))


def _is_correspondence(code: str, lobby: str) -> bool:
    with suppress(DamagedError), undamaged(f"room {code}"):
        return snapshot.read_outline(lobby, None).room.game.clock.rule.is_correspondence
    return False


def _state(room: Room, now: float) -> dict[str, object]:
    state = snapshot.write(room, with_record=room.game.id is None)
    return {"version": room.version, "state": state, "updated_at": now}


def _game(room: Room, now: float) -> dict[str, object]:
    return {"record": codec.dumps(room.record), "closed": room.record.is_over, "updated_at": now}


def _stage(room: Room) -> dict[str, object]:
    return {"phase": room.phase.value, "game_id": room.game.id}


def _listed_for(room: Room) -> frozenset[str]:
    """A group's room plays one game, so afterwards there is nothing in it to carry on."""
    is_spent = room.reservation and room.phase is not Phase.PLAYING
    return frozenset() if is_spent else room.followers - room.game.dismissed


def _add_players(connection: Connection, room: Room) -> None:
    known = set(connection.scalars(_PLAYERS, {"game": room.game.id, "guests": room.people}))
    if rows := [{"guest_id": g, "game_id": room.game.id} for g in room.people if g not in known]:
        connection.execute(players.insert(), rows)
