"""Deleting games, erasing guests, and what expires."""

import json

import pytest

from tests.live import Guest, accepted, close_code, eventually, pushed, refusal, sql, two_friends

TABLES = "guests devices device_links games results players rooms listings mentions"
TABLES += " groups group_guests group_tables group_results"


def everything(server):
    url = server.settings["database"]
    return str([sql(url, f"SELECT * FROM {table}") for table in TABLES.split()])


def finish(code, loser):
    return loser.do(code, "resign")["game_id"]


def status(server, game):
    return server.http.get(f"/api/games/{game}").status_code


def test_a_game_is_gone_once_nobody_has_it(server):
    host, friend, code = two_friends(server)
    first = finish(code, host)
    host.do(code, "rematch")
    game, stranger = finish(code, host), server.guest()
    assert refusal(stranger.request("DELETE", f"/api/games/{game}")) == (404, "no_such_game")
    accepted(host.request("DELETE", f"/api/games/{game}"))
    assert [[row["id"] for row in one.games()] for one in (host, friend)] == [
        [first],
        [game, first],
    ]
    assert (status(server, game), host.view(code)["game_id"]) == (200, game)
    assert refusal(host.request("DELETE", f"/api/games/{game}")) == (404, "no_such_game")

    accepted(friend.request("DELETE", f"/api/games/{game}"))
    assert (status(server, game), game in everything(server)) == (404, False)
    view = host.view(code)
    assert (view["phase"], [seat["score"] for seat in view["seats"]]) == ("lobby", [2, 0])
    assert host.do(code, "start")["phase"] == "playing"


def test_a_rooms_only_game_takes_the_room_off_the_list_with_it(server):
    guest = server.guest()
    accepted(guest.request("DELETE", f"/api/games/{finish(guest.game(), guest)}"))
    assert accepted(guest.request("GET", "/api/rooms")) == []


def test_deleting_takes_no_room_from_someone_who_did_not_play(server):
    host, friend, code = two_friends(server)
    game, newcomer = finish(code, host), server.guest()
    friend.do(code, "leave")
    newcomer.do(code, "sit", seat=2)
    for player in (friend, host):
        accepted(player.request("DELETE", f"/api/games/{game}"))
    assert [room["code"] for room in accepted(newcomer.request("GET", "/api/rooms"))] == [code]


def test_damaged_progress_starts_again_and_a_damaged_game_loses_an_erased_name(server):
    host, _, code = two_friends(server)
    game, url = finish(code, host), server.settings["database"]
    my_id = host.view(code)["seats"][0]["person"]
    sql(url, f"UPDATE games SET record = record || '!' WHERE id = '{game}'")
    sql(url, f"UPDATE guests SET progress = '{{' WHERE id = '{my_id}'")
    assert accepted(host.request("PATCH", "/api/guests/me/progress", {"add": ["a"]})) == ["a"]
    accepted(host.request("DELETE", "/api/guests/me"))
    assert '["","Joon"]' in sql(url, f"SELECT record FROM games WHERE id = '{game}'")[0][0]


def test_erasing_leaves_no_trace_of_a_guest_and_others_their_games(server):
    me, friend = server.guest("Zebedee"), server.guest("Joon")
    my_id = accepted(me.request("POST", "/api/guests/me/cookie"))["id"]

    def together(host, other):
        code = host.room("hex", ["me", "open"])
        other.do(code, "sit", seat=2)
        host.do(code, "start")
        return code

    running, over, left = together(me, friend), together(me, friend), together(friend, me)
    me.move(running, "d4")
    me.do(running, "dismiss")
    shared, deleted = finish(over, friend), finish(left, me)
    accepted(me.request("DELETE", f"/api/games/{deleted}"))
    me.do(left, "leave")
    alone, unfinished = me.game(names=["Zebedee's aunt", "x"]), me.game()
    bots = me.game(seats=["bot:easy"] * 2, options={"size": 3})
    mine = [finish(alone, me), accepted(me.upload("(;GM[11]PB[Zebedee])"))["id"]]
    mine.append(me.wait_for(bots, lambda view: view["game_id"])["game_id"])
    accepted(me.request("PATCH", "/api/guests/me/progress", {"add": ["Zebedee"]}))
    key = accepted(me.request("POST", "/api/guests/me/device-link"))["key"]
    tablet = Guest(server, accepted(server.http.post("/api/devices", json={"key": key}))["token"])
    assert {status(server, game) for game in (*mine, shared, deleted)} == {200}

    with friend.socket(over) as theirs, tablet.socket(running) as own:
        pushed(own)
        accepted(me.request("DELETE", "/api/guests/me"))
        assert close_code(own) == (4401, "unknown_guest")
        view = pushed(theirs, lambda view: "Zebedee" not in json.dumps(view))
    assert (view["is_host"], view["final_seats"][0]["kind"]) == (True, "person")
    for trace in ("Zebedee", my_id, *mine):
        assert trace not in everything(server)
    assert {one.request("GET", "/api/games").json()["cause"] for one in (me, tablet)} == {"erased"}
    assert not any(b"Zebedee" in file.read_bytes() for file in server.folder.glob("games.*"))
    assert {status(server, game) for game in mine} == {404}
    assert refusal(friend.request("GET", f"/api/rooms/{unfinished}")) == (404, "no_such_room")
    assert [row["names"] for row in friend.games()] == [["Joon", ""], ["", "Joon"]]
    for route in (shared, f"{deleted}/record?format=sgf"):
        assert "Zebedee" not in server.http.get(f"/api/games/{route}").text

    assert friend.view(running)["seats"][0]["level"] == "normal"
    players = friend.do(running, "resign")["players"]
    assert [players[0][key] for key in ("kind", "name", "plies")] == ["person", "", [0]]
    assert friend.do(over, "rematch")["phase"] == "playing"
    accepted(friend.request("DELETE", "/api/guests/me"))
    assert {status(server, game) for game in (shared, deleted)} == {404}


def test_another_server_forgets_an_erased_guest_too(serve, postgres):
    here = serve(database=(url := postgres.new_database()), presence_seconds=3600)
    host, friend, code = two_friends(here)
    game, there = finish(code, host), serve(database=url, presence_seconds=3600)
    assert "Mina" in Guest(there, host.token).request("GET", f"/api/games/{game}").text
    Guest(there, host.token).view(code)
    with Guest(there, friend.token).socket(code) as socket:
        pushed(socket)
        accepted(host.request("DELETE", "/api/guests/me"))
        pushed(socket, lambda view: "Mina" not in json.dumps(view))
    assert "Mina" not in there.http.get(f"/api/games/{game}").text
    eventually(lambda: Guest(there, host.token).request("GET", "/api/rooms").status_code == 401)


def test_only_idle_guests_who_have_stored_nothing_expire(serve, database, time):
    limits = {"guest_idle_seconds": 600, "lobby_idle_seconds": 100}
    server = serve(database=database, time=time, presence_seconds=1, **limits)
    names = ["idle", "lobby", "visitor", "player", "importer", "learner"]
    _, lobby, visitor, player, importer, learner = map(server.guest, names)
    lobby.room()
    player.do(code := player.game(), "dismiss")
    accepted(importer.upload("d4"))
    accepted(learner.request("PATCH", "/api/guests/me/progress", {"add": ["done"]}))

    def left():
        time.stall(101)
        accepted(visitor.request("GET", "/api/rooms"))
        return {name for (name,) in sql(database, "SELECT name FROM guests")}

    assert left() == left() == set(names)
    eventually(lambda: left() == set(names[2:]))
    assert refusal(lobby.request("GET", "/api/rooms")) == (401, "unknown_guest")
    assert player.view(code)["phase"] == "playing"


def test_a_guest_keeps_only_so_many_imports(serve, database):
    guest = serve(database=database, imports_per_guest=2).guest()
    finish(guest.game(), guest)
    first, _ = (accepted(guest.upload("d4"))["id"] for _ in range(2))
    assert refusal(guest.upload("d4")) == (429, "too_many_kept")
    accepted(guest.request("DELETE", f"/api/games/{first}"))
    accepted(guest.upload("d4"))


@pytest.mark.parametrize("text", ["{", "[]", '{"game": "hex"}'])
@pytest.mark.parametrize("column", ["state", "record"])
def test_one_damaged_room_or_game_spoils_no_list_and_can_be_erased(server, column, text):
    guest, url = server.guest(), server.settings["database"]
    game, sound = finish(over := guest.game(), guest), guest.room()
    # A room that is awake is not read, so a copy of its row is damaged.
    code = f"{int(over) // 2 + 5_000_000:08}"
    state = f"'{text}'" if column == "state" else "state"
    copy = f"SELECT '{code}', version, phase, {state}, game_id, 0 FROM rooms WHERE code = '{over}'"
    sql(url, f"INSERT INTO rooms (code, version, phase, state, game_id, updated_at) {copy}")
    for table in ("listings", "mentions"):
        copy = f"SELECT '{code}', guest_id FROM {table} WHERE code = '{over}'"
        sql(url, f"INSERT INTO {table} (code, guest_id) {copy}")
    if column == "record":
        sql(url, f"UPDATE games SET record = '{text}' WHERE id = '{game}'")
        assert refusal(guest.request("GET", f"/api/games/{game}")) == (410, "damaged")
    listed = [room["code"] for room in accepted(guest.request("GET", "/api/rooms"))]
    assert (sound in listed, code in listed) == (True, False)
    assert [row["damaged"] for row in guest.games()] == [column == "record"]
    assert refusal(guest.request("GET", f"/api/rooms/{code}")) == (410, "damaged")
    assert f'"what": "room {code}"' in server.log
    accepted(guest.request("DELETE", "/api/guests/me"))
    assert game not in everything(server)
