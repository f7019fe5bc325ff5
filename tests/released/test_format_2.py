"""A database that commit 0b99fe5 made gains its players and its rooms between games."""

import json
import shutil

import pytest

from tests.live import Guest, accepted, sql
from tests.released.stored import FORMAT_1, opened_as

STORED = json.loads((FORMAT_1 / "players.json").read_text())


@pytest.fixture
def copy(tmp_path):
    return f"sqlite:///{shutil.copy(FORMAT_1 / 'players.sqlite3', tmp_path)}"


def players(guest, game):
    found = accepted(guest.request("GET", f"/api/games/{STORED['games'].get(game, game)}"))
    keys = ("kind", "number", "name", "level", "rank", "won", "mine")
    return [tuple(player[key] for key in keys) for player in found["players"]]


def test_old_games_get_their_players_and_old_rooms_go_on(serve, database, tmp_path):
    server = serve(database=opened_as(database, FORMAT_1 / "players.sqlite3", tmp_path))
    mina, joon, odd = (Guest(server, token) for token in STORED["tokens"].values())
    assert players(mina, "friends") == [
        ("person", 1, "Mina", None, 1, True, True),
        ("person", 2, "Joon", None, 2, False, False),
    ]
    assert players(joon, "friends_last")[0] == ("person", 2, "Joon", None, 1, True, True)
    assert players(odd, "odd_name")[1] == ("person", 2, "master bot", None, 1, True, True)
    assert players(mina, "rotated_bot") == [
        ("bot", 2, "", "easy", 1, True, False),
        ("person", 1, "", None, 2, False, True),
    ]
    assert players(mina, "imported") == []
    prism = accepted(joon.request("GET", f"/api/games/{STORED['games']['resigned_prism']}"))
    assert [player["resigned"] for player in prism["players"]] == [True, False, False]
    for player in prism["players"]:
        assert {prism["steps"][ply]["seat"] for ply in player["plies"]} == {player["seat"]}

    listed = [room["code"] for room in accepted(mina.request("GET", "/api/rooms"))]
    assert listed == [STORED["running"], STORED["between_games"]]
    assert [p["name"] for p in mina.view(STORED["between_games"])["players"]] == ["Joon", "Mina"]
    odd.move(STORED["running"], "e5")
    view = mina.do(STORED["running"], "resign")
    assert [(p["plies"], p["won"]) for p in view["players"]] == [([0, 2], True), ([1], False)]
    assert (view["seats"][0]["score"], len(players(mina, view["game_id"]))) == (2, 2)


def test_a_damaged_game_does_not_stop_the_migration(serve, copy):
    sql(copy, f"UPDATE games SET record = '{{' WHERE id = '{STORED['games']['friends']}'")
    assert len(players(Guest(serve(database=copy), STORED["tokens"]["Mina"]), "odd_name")) == 2


def test_a_guest_of_the_first_release_can_be_erased_even_under_another_name(serve, copy):
    sql(copy, "UPDATE guests SET name = 'Renamed' WHERE name = 'Mina'")
    server = serve(database=copy)
    mina, joon, _ = (Guest(server, token) for token in STORED["tokens"].values())
    accepted(mina.request("DELETE", f"/api/games/{STORED['games']['friends']}"))
    accepted(mina.request("DELETE", "/api/guests/me"))
    tables = ("rooms", "games", "results")
    assert "Mina" not in str([sql(copy, f"SELECT * FROM {table}") for table in tables])
    assert [player[2] for player in players(joon, "friends")] == ["", "Joon"]
