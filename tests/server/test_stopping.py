"""A game that is stopped and counted has one result, wherever it is shown or sent."""

from uuid import uuid4

from tests.live import accepted, eventually, two_friends
from tests.plays import position_of
from tests.server.test_groups import Class


def place(guest, code, size):
    moves = position_of(guest.view(code)).legal_moves()
    return guest.move(code, (min if size == "small" else max)(moves, key=lambda m: m.count(",")))


def test_the_room_the_lists_review_and_an_import_agree_after_a_restart(serve, database):
    server = serve(database=database)
    plan = {"options": {"quick": True}, "stake": "coffee", "hues": [[6]], "turn_seconds": None}
    host, friend, code = two_friends(server, "prism", **plan)
    place(host, code, "small")
    assert friend.do(code, "stop")["stop_request"]["mine"]
    assert accepted(host.request("GET", "/api/rooms"))[0]["asks_me"]
    host.do(code, "answer_stop", agree=True)
    server.kill()
    server.start()
    assert friend.view(code)["last_round"]
    view = place(friend, code, "large")
    server.kill()
    server.start()

    result = {"ending": "stopped", "hues": [6, 2]}
    assert (host.view(code)["payers"], host.view(code)["ranks"]) == ([1], [2, 1])
    path = f"/api/games/{view['game_id']}"
    record = accepted(server.http.get(f"{path}/record"))
    assert (record["format"], record["options"]["quick"], record["winners"]) == (4, True, [2])
    sora = server.guest("Sora")
    imported = accepted(sora.request("POST", "/api/games", record))
    assert imported["notices"] == []
    sent = {"id": uuid4().hex, "record": server.http.get(f"{path}/record").text}
    accepted(sora.request("POST", "/api/games/from-device", sent | {"players": view["players"]}))
    rows = [*host.games(), *sora.games()]
    assert [row["winners"] for row in rows] == [[2]] * 3
    replays = [accepted(server.http.get(f"/api/games/{row['id']}")) for row in rows]
    assert [replay["ranks"] for replay in replays] == [[2, 1]] * 3
    assert all(one.items() >= result.items() for one in (view, record, *rows, *replays))
    assert [player["won"] for player in replays[0]["players"]] == [False, True]
    assert "ending" not in accepted(server.http.get(f"{path}/record?ply=1"))


def test_an_event_of_quick_games_counts_a_table_that_stopped(server):
    options = {"players": 4, "quick": True}
    class_ = Class(server, ["민수", "지아", "Zoë"], game="prism", options=options, rounds=1)
    (table,) = class_.tables
    pupils, code = class_.seated(table), table["room"]
    assert table["options"] == {"players": 3, "quick": True, "undo": False}
    assert pupils[0].view(code)["turn_seconds"] == 15
    for pupil, size in zip(pupils, ["small", "large", "small"], strict=True):
        place(pupil, code, size)
    for pupil in pupils:
        view = pupil.do(code, "stop")
    assert eventually(lambda: class_.tables[0]["ranks"]) == view["ranks"] == [2, 1, 2]
    assert [class_.scores[member] for member in table["members"]] == [(1, 0), (1, 1), (1, 0)]
