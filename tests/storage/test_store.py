import asyncio
import json
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Barrier

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hexhall import Record
from hexhall.records import from_json
from hexhall.rooms import Guest, Moment, snapshot
from hexhall.storage import Store, StoreError, VersionConflictError
from hexhall.storage.database.database import Database, open_database
from hexhall.storage.tables import metadata
from tests.live import awaited, sql
from tests.released.stored import holds
from tests.rooms.table import Table

FORMAT_1 = Path(__file__).parents[1] / "released/format-1"
DAY = 86_400


@pytest.fixture
def store(database):
    with closing(Store(database)) as store:
        awaited(store.guests.add(Guest("ann", "Ann"), "ann's token", 0))
        yield store


def stored(store, code="12345678", **plan):
    table = Table(**plan)
    table.room = replace(table.room, code=code)
    table.rng.seed(code)
    awaited(store.add_room(table.room, 0))
    return table


def step(store, table, kind, **fields):
    before = table.room
    awaited(store.update_room(before, table.do("ann", kind, **fields).room, 0))


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        flushing = "PRAGMA synchronous" if "sqlite" in database else "SHOW synchronous_commit"
        assert connection.exec_driver_sql(flushing).scalar() in (2, "on")
        if "sqlite" in database:
            for pragma, value in {"fullfsync": 1, "journal_mode": "wal"}.items():
                assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused(store, database):
    store.close()
    sql(database, "UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StoreError, match="newer"):
        Store(database)


@pytest.mark.parametrize("table", ["recipes", "alembic_version"])
def test_another_programs_database_is_refused_and_left_as_it_was(database, tmp_path, table):
    (tmp_path / "new folder").mkdir()
    sql(database, f"CREATE TABLE {table} (version_num TEXT)")
    files = {path: path.read_bytes() for path in tmp_path.glob("*/games.*")}
    with pytest.raises(StoreError, match=f"another program's tables, such as '{table}'"):
        Store(database)
    assert {path: path.read_bytes() for path in tmp_path.glob("*/games.*")} == files


@pytest.mark.parametrize(
    "option",
    ["timeout=soon", "timeout=1&timeout=2", "cached_statements=99999999999999999999", "plugin=x"],
)
def test_a_bad_option_is_explained(database, option):
    with pytest.raises(StoreError):
        Store(f"{database}?{option}")


@pytest.mark.parametrize(
    "url", ["sqlite:///~nobody-at-all/x", "sqlite:///a%00b", "postgresql://127.0.0.1/x?port=x"]
)
def test_a_bad_address_is_explained(url):
    with pytest.raises(StoreError):
        Store(url)


def test_a_token_finds_its_guest_and_is_not_kept(store, database):
    assert awaited(store.guests.find("ann's token")) == Guest("ann", "Ann")
    assert awaited(store.guests.find("ann")) is None
    assert "token" not in str(sql(database, "SELECT * FROM guests"))


def test_a_room_reads_back_and_each_of_its_games_is_kept(store, database):
    table = stored(store, setup={"white": ["a1"]})
    assert awaited(store.find_room("12345678")) == table.room
    for kind, fields in [("start", {}), ("move", {"ply": 0, "move": "d4"}), ("resign", {})]:
        step(store, table, kind, **fields)
        assert awaited(store.find_room("12345678")) == table.room
    step(store, table, "rematch")
    records = [from_json(text) for (text,) in sql(database, "SELECT record FROM games")]
    assert sorted(record.moves for record in records) == [(), ("d4",)]
    assert len(sql(database, "SELECT * FROM players")) == 2


def test_a_room_of_the_first_release_is_read_whole(tmp_path):
    url = f"sqlite:///{shutil.copy(FORMAT_1 / 'games.sqlite3', tmp_path)}"
    rows = [json.loads(state) for (state,) in sql(url, "SELECT state FROM rooms")]
    assert len(rows) >= 3
    timers = []
    with closing(Store(url)) as store:
        for stored in rows:
            room = awaited(store.find_room(stored["code"]))
            parts = json.loads(snapshot.write(room))["room"]
            flat = parts | parts["access"] | parts["settings"] | parts["game"]
            flat |= {"game_id": room.game.id, "turn": room.turn, "turn_seconds": room.turn_seconds}
            flat |= {"planned": flat["record"], "undo_request": room.proposals.get("undo")}
            assert set(flat["admitted"] or ()) == set(stored.pop("admitted") or ())
            timer = stored.pop("clock")
            assert room.paused == (timer["stopped"] is not None)
            read_at = timer["stopped"] or timer["started"]
            if timer["deadline"]:
                left = room.game.clock.seconds_left(room.turn, Moment(read_at, 0, {}))
                timers.append(left - (timer["deadline"] - read_at))
            del stored["seat_keys"]
            assert holds(flat, stored)
    assert timers
    assert timers == pytest.approx([0] * len(timers), abs=0.01)


def test_of_racing_writers_one_wins_and_other_rooms_are_unharmed(store):
    table, other = stored(store), stored(store, "87654321")
    step(store, table, "start")
    before = table.room
    rivals = []
    for cell in ("a1", "b2", "c3", "d4"):
        table.room = before
        rivals.append(table.move("ann", cell).room)

    async def race():
        writes = [store.update_room(before, room, 0) for room in rivals]
        writes.append(store.update_room(other.room, other.do("ann", "start").room, 0))
        return await asyncio.gather(*writes, return_exceptions=True)

    outcomes = [type(outcome) for outcome in awaited(race())]
    assert outcomes == [type(None), *[VersionConflictError] * 3, type(None)]
    assert awaited(store.find_room("12345678")) == rivals[0]
    assert awaited(store.find_room("87654321")) == other.room


def test_a_room_between_games_stays_listed_unless_it_is_dismissed(store):
    table = stored(store)
    phases = []
    for kind in ("start", "dismiss", "pause", "resign", "rematch"):
        step(store, table, kind)
        phases.append([one.room.phase for one, _ in awaited(store.listed_rooms("ann", 10))])
    assert phases == [["playing"], [], ["playing"], ["over"], ["playing"]]


def test_finished_rooms_never_crowd_out_a_running_game(store):
    running, *finished = (stored(store, digit * 8) for digit in "123")
    step(store, running, "start")
    for table in finished:
        step(store, table, "start")
        step(store, table, "resign")
    phases = [one.room.phase for one, _ in awaited(store.listed_rooms("ann", 1))]
    assert sorted(phases) == ["over", "playing"]


def test_a_game_that_is_called_off_leaves_nothing_behind(store, database):
    table = stored(store)
    for kind, fields in [("start", {}), ("move", {"ply": 0, "move": "d4"}), ("call_off", {})]:
        step(store, table, kind, **fields)
    assert awaited(store.find_room("12345678")) == table.room
    assert [sql(database, f"SELECT * FROM {t}") for t in ("games", "players", "results")] == [
        []
    ] * 3


def test_a_lobby_with_a_running_score_does_not_expire(store):
    table = stored(store)
    step(store, table, "start")
    step(store, table, "resign")
    game = table.room.game.id
    step(store, table, "configure", options={})
    assert [awaited(store.room_of(game, guest)) for guest in ("ann", "eve")] == ["12345678", None]
    awaited(store.expire_lobbies(DAY, set(), 2 * DAY))
    assert awaited(store.room_of(game, "ann")) == "12345678"
    assert [seat.score for seat in awaited(store.find_room("12345678")).seats] == [0, 1]


def test_a_list_of_rooms_replays_no_game(store, monkeypatch):
    table = stored(store)
    step(store, table, "start")
    step(store, table, "move", ply=0, move="d4")
    monkeypatch.delattr(Record, "replay")
    ((outline, _),) = awaited(store.listed_rooms("ann", 10))
    assert (outline.room.record.game, outline.ply, outline.turn) == ("hex", 1, 2)


def test_idle_lobbies_expire_and_their_codes_rest(store):
    idle, _, playing = (stored(store, code * 8) for code in "123")
    step(store, playing, "start")
    awaited(store.expire_lobbies(DAY, {"22222222"}, 2 * DAY))
    assert [bool(awaited(store.find_room(code * 8))) for code in "123"] == [False, True, True]
    with pytest.raises(VersionConflictError):
        awaited(store.add_room(idle.room, 0))
    awaited(store.expire_lobbies(0, set(), 365 * DAY))
    awaited(store.add_room(idle.room, 0))
    assert awaited(store.find_room("33333333")) == playing.room


def test_a_write_that_loses_a_deadlock_is_made_again(postgres):
    url = postgres.new_database()
    one, other = Database(url), Database(url)
    both_hold, tries = Barrier(2), []

    def lock(first, second):
        def change(connection):
            tries.append(first)
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({first})")
            if tries.count(first) == 1:
                both_hold.wait(30)
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({second})")
            return first

        return change

    async def cross():
        return await asyncio.gather(one.write(lock(1, 2), ""), other.write(lock(2, 1), ""))

    with closing(one), closing(other):
        assert (awaited(cross()), len(tries)) == ([1, 2], 3)
