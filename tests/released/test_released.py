"""What a release gave its users stays. Add to the files beside this one, and never change them."""

import json
from pathlib import Path

import pytest

from hexhall import read_record, write_record
from hexhall.records.json_format import STOPPED_FORMAT
from hexhall.storage import migrations
from tests.live import Guest, accepted
from tests.plays import position_of
from tests.released.stored import FORMAT_1, RECORDS, RELEASED, holds, opened_as


@pytest.mark.parametrize(
    "line", [line for path in RECORDS for line in path.read_text().splitlines()], ids=len
)
def test_a_stored_record_opens_whole(line):
    stored = json.loads(line)
    del stored["format"]
    assert holds(json.loads(write_record(read_record(line))), stored)


def test_the_newest_formats_are_stored_here():
    newest = len(list(Path(*migrations.__path__).glob("versions/format_*.py")))
    assert (RELEASED / f"database-{newest}").is_dir()
    assert RECORDS[-1].name == f"records-{STOPPED_FORMAT}.jsonl"


@pytest.mark.parametrize("folder", [FORMAT_1, *RELEASED.glob("database-*")], ids=lambda p: p.name)
def test_a_stored_database_opens_whole_and_its_games_go_on(serve, folder, database, tmp_path):
    server = serve(database=opened_as(database, folder / "games.sqlite3", tmp_path))
    stored = json.loads((folder / "answers.json").read_text())
    guest = Guest(server, stored["token"])
    marks = accepted(guest.request("PATCH", "/api/guests/me/progress", {}))
    assert marks == stored.get("progress", [])
    for route, answer in stored["answers"].items():
        found = accepted(guest.request("GET", route))
        if route == "/api/rooms":
            # The release that gave this answer left out the rooms that are between games.
            found = [room for room in found if room["phase"] != "over"]
        assert holds(found, answer), route
    for code in stored["my_turn_in"]:
        if guest.view(code)["paused"]:
            guest.do(code, "resume")
        move = position_of(guest.view(code)).legal_moves()[0]
        assert guest.move(code, move)["moves"][-1] == move
