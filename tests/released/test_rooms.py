"""Rooms as commit 1e8017b stored them, each with the views that it showed of them then."""

import json
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from hexhall import codec
from hexhall.local.rooms import DeviceRooms
from hexhall.rooms import Moment, RoomViews, snapshot
from hexhall.storage import DamagedError, Store
from tests.live import awaited, sql
from tests.released.stored import RELEASED, holds, lines_of, opened_as


def differences(view, stored):
    """The stored fields that the view does not hold."""
    shown = json.loads(codec.dumps(view))
    return {key: (shown[key], part) for key, part in stored.items() if not holds(shown[key], part)}


def database_6_with(rows, folder):
    path = shutil.copy(RELEASED / "database-6" / "games.sqlite3", folder / "filled.sqlite3")
    with closing(sqlite3.connect(path)) as connection, connection:
        for code, (state, record) in rows.items():
            game = code if record else None
            if game:
                add = "games (id, record, closed, created_at, updated_at) VALUES (?, ?, 0, 0, 0)"
                connection.execute(f"INSERT INTO {add}", (game, record))
            add = "rooms VALUES (?, 1, 'playing', ?, ?, 0, NULL)"
            connection.execute(f"INSERT INTO {add}", (code, state, game))
    return path


def test_a_databases_rooms_show_what_they_showed(database, tmp_path):
    """Between them they have every clock, running and paused, and every proposal and notice."""
    stored = {f"{number:08}": row for number, row in enumerate(lines_of("database-6/rooms.jsonl"))}
    rows = {code: (row["state"], row["record"]) for code, row in stored.items()}
    (made := tmp_path / "made").mkdir()
    url = opened_as(database, database_6_with(rows | {"99999999": ("{", None)}, made), tmp_path)
    with closing(Store(url)) as store:
        for code, row in stored.items():
            room, moment = awaited(store.find_room(code)), Moment(**row["moment"])
            assert snapshot.read(snapshot.write(room)) == room
            for guest, view in row["views"].items():
                assert differences(RoomViews(room, moment).of(guest, moment.now), view) == {}, code
        with pytest.raises(DamagedError):
            awaited(store.find_room("99999999"))
    assert "seat_keys" not in str(sql(url, "SELECT state FROM rooms"))


@pytest.mark.parametrize(
    "saved", lines_of("device-1/rooms.jsonl"), ids=lambda one: one["view"]["phase"]
)
def test_a_devices_room_shows_what_it_showed(saved):
    opened = DeviceRooms(Random(1)).look(saved["state"], saved["now"], saved["awake_since"])
    assert differences(opened.view, saved["view"]) == {}
    assert json.loads(opened.state)["format"] == snapshot.FORMAT


@pytest.mark.parametrize(
    "kept", lines_of("device-1/kept-views.jsonl"), ids=lambda view: view["game"]
)
def test_a_view_that_a_device_kept_is_carried_on(kept):
    taken = DeviceRooms(Random(1)).take_over(kept, 5000.0)
    game, so_far = snapshot.read(taken.state).game, kept["so_far"]
    own = ("code", "version", "seconds_left", "so_far", "seats", "notice", "watchers")
    assert differences(taken.view, {key: kept[key] for key in kept if key not in own}) == {}
    seats = [{key: part for key, part in seat.items() if key != "person"} for seat in kept["seats"]]
    assert differences(taken.view, {"seats": seats}) == {}
    assert [list(one.plies) for one in game.players] == [one["plies"] for one in so_far["players"]]
    assert codec.plain(list(game.record.times)) == so_far["times"]
    assert codec.plain(list(game.record.resignations)) == so_far["resignations"]
    assert ({str(ply): move for ply, move in game.hints_given.items()}, game.undone) == (
        so_far["hints"],
        so_far["undone"],
    )
