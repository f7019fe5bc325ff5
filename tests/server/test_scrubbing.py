"""What was erased is in none of SQLite's files, and in no backup."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from hexhall.rooms import Guest
from hexhall.storage import Store
from hexhall.storage.database import scrubbing
from tests.live import accepted, awaited, eventually, run_forked
from tests.released.stored import RELEASED


def on_disk(path):
    return b"".join(one.read_bytes() for one in path.parent.glob(f"{path.name}*"))


def leave_traces(path):
    """Deletes a name as a page does when its rows move: the bytes stay in its unused space."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript(
            "PRAGMA secure_delete=OFF;"
            "INSERT INTO guests (id, token_hash, name, created_at) VALUES ('x', 'x', 'Trace', 0);"
            "DELETE FROM guests WHERE id = 'x';"
        )
    assert b"Trace" in on_disk(path)


@pytest.mark.slow
def test_a_removed_member_and_a_deleted_class_of_300_leave_no_name(serve):
    server, rng = serve(commands_per_guest_per_second=10_000), Random(1)
    teacher, pupils = server.guest(""), [server.guest("") for _ in range(300)]
    code = teacher.found()
    for number, pupil in enumerate(pupils):
        pupil.tell_group(code, "join", name=f"Secret{number:03}" + "x" * rng.randrange(30))
    for table in teacher.tell_group(code, "start_event", game="hex")["event"]["tables"]:
        pupils[table["members"][0] - 1].do(table["room"], "resign")
    assert b"Secret007" in on_disk(server.database)
    teacher.tell_group(code, "remove", member=8)
    assert b"Secret007" not in on_disk(server.database)
    accepted(teacher.request("DELETE", f"/api/groups/{code}"))
    assert b"Secret" not in on_disk(server.database)


def test_traces_go_at_an_erasure_at_an_upgrade_and_from_a_backup(serve, tmp_path):
    server = serve()
    leave_traces(server.database)
    backup = tmp_path / "backup.sqlite3"
    assert run_forked("backup", backup, "--database", server.settings["database"]).returncode == 0
    assert b"Trace" not in on_disk(backup)
    accepted(server.guest().request("DELETE", "/api/guests/me"))
    assert b"Trace" not in on_disk(server.database)

    old = tmp_path / "old.sqlite3"
    shutil.copy(RELEASED / "database-6/games.sqlite3", old)
    leave_traces(old)
    serve(database=f"sqlite:///{old}")
    assert b"Trace" not in on_disk(old)


def test_a_deleted_game_or_analysis_goes_with_the_upkeep(serve, time):
    server = serve(time=time, lobby_idle_seconds=1)
    guest = server.guest()
    game = accepted(guest.upload("(;GM[11]SZ[3]PB[Imported];B[a1])"))["id"]
    accepted(guest.request("DELETE", f"/api/games/{game}"))
    eventually(lambda: time.skip(1) or b"Imported" not in on_disk(server.database))
    tree = accepted(guest.request("POST", "/api/analyses/tree", {"game": "hex", "moves": []}))
    tree["nodes"][0]["comment"], route = "Remark", f"/api/analyses/{'a' * 32}"
    accepted(guest.request("PUT", route, {"version": 0, "tree": tree}))
    assert b"Remark" in on_disk(server.database)
    accepted(guest.request("DELETE", route))
    eventually(lambda: time.skip(1) or b"Remark" not in on_disk(server.database))


@pytest.mark.parametrize("restarts", [False, True])
def test_a_large_file_waits_for_a_quiet_moment_or_the_next_start(tmp_path, monkeypatch, restarts):
    monkeypatch.setattr(scrubbing, "_SMALL_BYTES", 0)
    path = tmp_path / "large.sqlite3"

    async def erase(store):
        await store.guests.add(Guest("ann", "Ann"), "token", 0)
        await store.guests.erase("ann", 0)
        leave_traces(path)
        await store.scrub()
        assert b"Trace" in on_disk(path)
        if not restarts:
            await store.scrub(any_size=True)

    with closing(Store(f"sqlite:///{path}")) as store:
        awaited(erase(store))
    if restarts:
        Store(f"sqlite:///{path}").close()
    assert b"Trace" not in on_disk(path)
