"""What a release gave its users stays. Add to the files beside this one, and never change them."""

import json
import shutil
from pathlib import Path

import pytest

from hexhall import read_record, write_record
from tests.live import Guest, accepted
from tests.plays import position_of
from tests.released.surface import PINNED, surface

FORMAT_1 = Path(__file__).with_name("format-1")


def test_no_name_flag_or_route_has_gone():
    assert set(PINNED.read_text().splitlines()) - surface() == set()


def test_every_new_one_is_pinned():
    assert surface() - set(PINNED.read_text().splitlines()) == set()


@pytest.mark.parametrize("line", (FORMAT_1 / "records.jsonl").read_text().splitlines(), ids=len)
def test_a_stored_record_opens_whole(line):
    stored = json.loads(line)
    del stored["format"]
    assert holds(json.loads(write_record(read_record(line))), stored)


def holds(found, stored):
    """Whether all that was stored is there. A later version may say more."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], part) for key, part in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


def test_a_stored_database_opens_whole_and_its_games_go_on(serve, tmp_path):
    path = shutil.copy(FORMAT_1 / "games.sqlite3", tmp_path)
    server = serve(database=f"sqlite:///{path}")
    stored = json.loads((FORMAT_1 / "answers.json").read_text())
    guest = Guest(server, stored["token"])
    for route, answer in stored["answers"].items():
        assert holds(accepted(guest.request("GET", route)), answer), route
    for code in stored["my_turn_in"]:
        if guest.view(code)["paused"]:
            guest.do(code, "resume")
        move = position_of(guest.view(code)).legal_moves()[0]
        assert guest.move(code, move)["moves"][-1] == move
