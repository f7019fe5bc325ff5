"""What a device tells the server once it is back: its finished games, and those it carried on."""

import json
from random import Random

import pytest

from hexhall import codec
from hexhall.calls.device_games import import_game
from hexhall.local.rooms import DeviceRooms
from tests.live import accepted, eventually, refusal, sql, two_friends

WIN = ["a1", "c1", "a2", "c2", "a3"]
SMALL = {"options": {"size": 3, "undo": True}, "turn_seconds": None}


def played_on_a_device(moves=WIN):
    table = DeviceRooms(Random())
    plan = {"game": "hex", "seats": ["me", "me"], "names": ["민아", "<Joon>"], **SMALL}
    outcome = table.obey(table.create(plan, "", 0).state, {"type": "start"}, 0, 0)
    outcome = table.take_hint(outcome.state, 0, 0)
    outcome = table.note_hint(
        outcome.state, outcome.view.turn_id, table.hint(outcome.state).move, 0, 0
    )
    for ply, move in enumerate(moves):
        outcome = table.obey(outcome.state, {"type": "move", "ply": ply, "move": move}, 0, 0)
    return json.loads(codec.dumps(outcome.finished))


def send(guest, game, **changes):
    return guest.request("POST", "/api/games/from-device", game | changes)


def test_a_game_arrives_once_marked_and_dated(server):
    guest, game = server.guest(), played_on_a_device()
    guest.upload("d4 c3")
    (here,) = {accepted(send(guest, game, age_seconds=7200))["id"] for _ in range(2)}
    imported, listed = guest.games()
    assert (imported["offline"], listed["offline"], listed["id"]) == (False, True, here)
    assert 7200 <= listed["age_seconds"] < 7300
    replay = accepted(guest.request("GET", f"/api/games/{here}"))
    assert (replay["players"], replay["offline"], replay["room"]) == (game["players"], True, None)
    other = played_on_a_device(["b1", "c1", "b2", "c2", "b3"])
    assert refusal(send(server.guest(), other, id=here)) == (409, "id_taken")
    assert refusal(send(guest, other, id=game["id"])) == (409, "id_taken")
    accepted(guest.request("DELETE", "/api/guests/me"))
    assert server.http.get(f"/api/games/{here}").status_code == 404


def test_no_upload_takes_the_link_of_a_deleted_game(server):
    host, friend, code = two_friends(server)
    host.move(code, "d4")
    deleted = friend.do(code, "resign")["game_id"]
    for guest in (host, friend):
        accepted(guest.request("DELETE", f"/api/games/{deleted}"))
    assert accepted(send(host, played_on_a_device(), id=deleted))["id"] != deleted
    assert server.http.get(f"/api/games/{deleted}").status_code == 404


def test_each_guest_who_sends_a_game_has_it_listed(server):
    game = played_on_a_device()
    here = accepted(send(server.guest(), game))["id"]
    for naming in ({}, {"id": here}, {"continues": here}):
        other = server.guest()
        theirs = accepted(send(other, game | naming))["id"]
        assert [listed["id"] for listed in other.games()] == [theirs] != [here]


def test_a_game_that_is_stored_under_the_devices_id_is_not_added_again(serve, database):
    guest, game = serve(database=database).guest(), played_on_a_device()
    owner = accepted(guest.request("POST", "/api/guests/me/cookie"))["id"]
    sql(
        database,
        "insert into games (id, record, closed, created_at, updated_at, offline) "
        f"values ('{game['id']}', '{game['record']}', true, 0, 0, true)",
    )
    sql(database, f"insert into players (guest_id, game_id) values ('{owner}', '{game['id']}')")
    assert accepted(send(guest, game))["id"] == game["id"]
    assert [listed["id"] for listed in guest.games()] == [game["id"]]


def test_a_device_that_never_heard_the_answer_deletes_by_its_own_id(server):
    guest, game = server.guest(), played_on_a_device()
    accepted(send(guest, game))
    path = f"/api/games/{game['id']}"
    assert refusal(server.guest().request("DELETE", path)) == (404, "no_such_game")
    accepted(guest.request("DELETE", path))
    assert guest.games() == []


def test_the_largest_record_that_a_device_imports_can_be_sent(sqlite_server):
    quotes = '"' * 49_000
    imported = import_game(list(f"(;GM[11]SZ[5];B[c3]C[{quotes}])".encode()), None)
    game = json.loads(codec.dumps(imported.game))
    assert len(json.dumps(game)) > 190_000
    accepted(send(sqlite_server.guest(), game))


def test_a_game_that_does_not_hold_together_is_refused(server):
    guest, game = server.guest(), played_on_a_device()
    first, second = game["players"]
    record = json.loads(game["record"])
    faults = [
        {"id": "../" + "a" * 29},
        {"record": json.dumps(record | {"moves": ["a1", "a1"]})},
        {"record": json.dumps(record | {"moves": WIN[:-1], "winners": []})},
        {"players": [first]},
        {"players": [first, second | {"rank": 1}]},
        {"players": [first, second | {"won": True}]},
        {"players": [first, second | {"plies": [0]}]},
        {"players": [first, second | {"number": 2**40}]},
    ]
    for fault in faults:
        assert refusal(send(guest, game, **fault)) == (422, "bad_record"), fault
    assert guest.games() == []
    accepted(send(guest, game, players=[first | {"name": "a\0" + "b" * 500}, second]))
    assert guest.games()[0]["players"][0]["name"] == "a" + "b" * 99


def test_a_game_that_the_server_finished_too_is_not_added(server):
    guest = server.guest()
    code = guest.game(**SMALL)
    known = guest.view(code)["so_far"]["game_id"]
    for move in WIN:
        guest.move(code, move)
    assert accepted(send(guest, played_on_a_device(), continues=known))["id"] == known
    assert len(guest.games()) == 1
    accepted(send(guest, played_on_a_device(["a1", "c1", "a2", "c3", "a3"]), continues=known))
    assert len(guest.games()) == 2


def test_what_a_device_imported_counts_as_an_import(serve):
    guest = serve(imports_per_guest=1).guest()
    accepted(send(guest, played_on_a_device(), players=[]))
    assert refusal(send(guest, played_on_a_device(), players=[])) == (429, "too_many_kept")
    accepted(send(guest, played_on_a_device()))
    assert sorted(game["offline"] for game in guest.games()) == [False, True]


@pytest.mark.parametrize(
    ("there", "on_the_device", "moves_left", "is_listed"),
    [
        ([], ["b2", "c3"], [], False),
        (["b2"], ["b2", "c3"], [], False),
        (["c1"], ["b2", "c3"], ["a1", "c1"], True),
        (["b2", "c3"], ["b2"], ["a1", "b2", "c3"], True),
        (["undo", "b1"], [], ["b1"], True),
    ],
)
def test_a_hand_over_overwrites_no_move(server, there, on_the_device, moves_left, is_listed):
    guest = server.guest()
    code = guest.game(**SMALL)
    last = guest.move(code, "a1")
    for move in there:
        guest.do(code, "undo") if move == "undo" else guest.move(code, move)
    taken = {"game_id": last["so_far"]["game_id"], "turn_id": last["turn_id"], "ply": 1}
    for _ in range(2):
        assert guest.do(code, "hand_over", **taken, later=on_the_device)["moves"] == moves_left
        assert bool(accepted(guest.request("GET", "/api/rooms"))) == is_listed
    assert guest.games() == []


def test_a_bots_unseen_move_stays_but_leaves_the_list(server):
    guest = server.guest()
    code = guest.game(seats=["me", "bot:beginner"], **SMALL)
    # The answer to this move is lost, so the device makes it again, and its own bot replies.
    last = guest.view(code)
    guest.move(code, "a1")
    moves = guest.wait_for(code, lambda view: len(view["moves"]) == 2)["moves"]
    taken = {"game_id": last["so_far"]["game_id"], "turn_id": last["turn_id"], "ply": 0}
    later = ["a1", "c3" if moves[1] == "b2" else "b2"]
    settled = guest.do(code, "hand_over", **taken, later=later)
    assert (settled["moves"], settled["paused"]) == (moves, True)
    assert accepted(guest.request("GET", "/api/rooms")) == []


def hand_over(guest, last, later=()):
    taken = {"game_id": last["so_far"]["game_id"], "turn_id": last["turn_id"]}
    return guest.do(last["code"], "hand_over", **taken, ply=len(last["moves"]), later=later)


def listed_rooms(guest):
    return accepted(guest.request("GET", "/api/rooms"))


def test_an_ending_that_the_servers_bots_reached_is_struck_out(serve, database):
    guest = serve(database=database, bot_pause_seconds=0).guest()
    code = guest.room(seats=["bot:beginner", "bot:beginner"], **SMALL)
    last = guest.do(code, "start")
    known = last["so_far"]["game_id"]
    guest.wait_for(code, lambda view: view["phase"] == "over")
    for _ in range(2):
        settled = hand_over(guest, last)
        assert (settled["phase"], settled["games_played"]) == ("lobby", 0)
        assert [seat["score"] for seat in settled["seats"]] == [0, 0]
    assert guest.request("GET", f"/api/games/{known}").status_code == 404
    assert listed_rooms(guest) == []


def test_a_copy_that_ran_out_of_time_is_not_listed_as_lost(serve, time):
    guest = serve(time=time).guest()
    code = guest.game(clock={"seconds": 60, "increment": 0}, **SMALL)
    guest.move(code, "a1")
    last = guest.move(code, "c1")
    with guest.socket(code):
        eventually(lambda: time.skip(2) or guest.games())
    assert [game["ending"] for game in guest.games()] == ["time"]
    hand_over(guest, last, ["a2"])
    here = accepted(send(guest, played_on_a_device(), continues=last["so_far"]["game_id"]))["id"]
    assert [(game["id"], game["ending"]) for game in guest.games()] == [(here, None)]
    assert listed_rooms(guest) == []


def test_a_copy_that_is_kept_cannot_run_out_of_time(serve, time):
    guest = serve(time=time, bot_pause_seconds=0).guest()
    code = guest.game(seats=["me", "bot:beginner"], clock={"seconds": 60, "increment": 0}, **SMALL)
    last = guest.view(code)
    guest.move(code, "a1")
    guest.wait_for(code, lambda view: view["banks"])
    assert hand_over(guest, last, ["a1"])["paused"]
    time.skip(70)
    assert (guest.view(code)["phase"], guest.games()) == ("playing", [])


@pytest.mark.parametrize(
    ("there", "on_the_device", "is_listed"),
    [("a3", ["a3"], False), ("a3", ["b2"], True), ("resign", [], True)],
)
def test_an_ending_that_a_person_made_stays(server, there, on_the_device, is_listed):
    guest = server.guest()
    code = guest.game(**SMALL)
    for move in WIN[:-1]:
        last = guest.move(code, move)
    guest.do(code, "resign") if there == "resign" else guest.move(code, there)
    assert hand_over(guest, last, on_the_device)["phase"] == "over"
    assert (len(guest.games()), bool(listed_rooms(guest))) == (1, is_listed)


def test_a_late_hand_over_leaves_the_rooms_next_game_alone(server):
    guest = server.guest()
    code = guest.game(**SMALL)
    last = guest.view(code)
    guest.do(code, "call_off")
    now = guest.do(code, "start")
    taken = {"game_id": last["so_far"]["game_id"], "turn_id": now["turn_id"], "ply": 0}
    assert guest.do(code, "hand_over", **taken, later=[]) == now
