import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live import Guest, accepted, close_code, pushed, refusal, two_friends


def test_a_one_screen_game_from_lobby_to_result(server):
    guest = server.guest()
    code = guest.room(options={"size": 3})
    assert guest.view(code)["phase"] == "lobby"
    versions = [guest.do(code, "start")["version"]]
    versions += [guest.move(code, move)["version"] for move in ("b1", "a1", "b2", "a2", "B3")]
    view = guest.view(code)
    assert versions == sorted(set(versions))
    assert (view["phase"], view["turn"], view["winners"]) == ("over", None, [1])
    assert view["moves"] == ["b1", "a1", "b2", "a2", "b3"]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"ply": 1, "move": "d4"}, (422, "occupied")),
        ({"ply": 1, "move": "z9"}, (422, "off_board")),
        ({"ply": 1, "move": "pass"}, (422, "malformed_move")),
        ({"ply": 0, "move": "d4"}, (409, "stale")),
        ({"ply": 2, "move": "a1"}, (409, "stale")),
        ({"ply": 1, "move": "a1", "turn_id": 1}, (409, "stale")),
        ({"ply": True, "move": "a1"}, (422, "malformed")),
        ({"ply": 1, "move": ["a1"]}, (422, "malformed")),
        ({"move": "a1"}, (422, "malformed")),
        ({"ply": 1, "move": "a" * 20_000}, (413, "too_large")),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(server, fields, expected):
    guest = server.guest()
    code = guest.game()
    before = guest.move(code, "d4")
    assert refusal(guest.send(code, "move", **fields)) == expected
    assert guest.view(code) == before


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"\xff",
        b"[" * 9000,
        b'{"name": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"name": "a\\u0000"}',
    ],
    ids=lambda body: repr(body[:16]),
)
def test_a_broken_body_gets_a_refusal(server, body):
    headers = {"Content-Type": "application/json"}
    assert refusal(server.http.post("/api/guests", content=body, headers=headers))[0] in (400, 422)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("dance", {}),
        ("pause", {"really": True}),
        ("configure", {"turn_seconds": 0}),
        ("configure", {"turn_seconds": 3601}),
        ("configure", {"locked": 1}),
        ("configure", {"options": {"size": 7.0}}),
        ("set_seat", {"seat": 1, "to": "bot:genius"}),
        ("rename", {"name": "a\u202eb"}),
        ("remove", {"person": "k" * 101}),
    ],
)
def test_a_command_is_held_to_its_types_and_limits(sqlite_server, kind, fields):
    guest = sqlite_server.guest()
    assert refusal(guest.send(guest.room(), kind, **fields)) == (422, "malformed")


def test_a_timer_that_is_left_out_stays_and_null_turns_it_off(server):
    guest = server.guest()
    code = guest.room("prism", names=["  Mi \n na "])
    kept = guest.do(code, "configure", shuffle=True)
    assert (kept["turn_seconds"], kept["seats"][0]["name"]) == (45, "Mi na")
    assert guest.do(code, "configure", turn_seconds=None)["turn_seconds"] is None


def test_a_name_is_kept_as_text(server):
    guest = server.guest("  <b>'\u1106\u1175\u11ab'; --\n")
    assert guest.view(guest.room())["seats"][0]["name"] == "<b>'민'; --"
    accepted(guest.request("PUT", "/api/guests/me", {"name": "Joon"}))
    assert guest.view(guest.room())["seats"][0]["name"] == "Joon"


def test_a_watchers_new_name_is_pushed_with_their_next_request(server):
    host, watcher = server.guest(), server.guest("Mina")
    code = host.room(seats=["me", "open"], online=True)
    with host.socket(code) as socket, watcher.socket(code) as watching:
        pushed(watching)
        (before,) = pushed(socket, lambda view: view["watchers"])["watchers"]
        accepted(watcher.request("PUT", "/api/guests/me", {"name": "Joon"}))
        watcher.view(code)
        (after,) = pushed(socket, lambda view: view["watchers"] != [before])["watchers"]
    assert (before["name"], after["name"]) == ("Mina", "Joon")


def test_without_a_known_token_nothing_opens(server):
    code = server.guest().room(seats=["me", "open"])
    assert refusal(server.http.get(f"/api/rooms/{code}")) == (401, "unknown_guest")
    assert refusal(Guest(server, "guess").send(code, "start")) == (401, "unknown_guest")


def test_a_one_screen_game_is_closed_to_others(server):
    code, stranger = server.guest().game(), server.guest()
    for path in ("", "/invitation"):
        assert refusal(stranger.request("GET", f"/api/rooms/{code}{path}")) == (404, "no_such_room")
    with stranger.socket(code) as socket:
        assert close_code(socket) == (4404, "no_such_room")


def test_every_tab_gets_every_change_and_no_token(server):
    host, friend, code = two_friends(server)
    with friend.socket(code) as one, friend.socket(code) as other:
        first = [pushed(tab)["version"] for tab in (one, other)]
        host.move(code, "d4")
        friend.move(code, "c3")
        for tab, version in zip((one, other), first, strict=True):
            views = [pushed(tab), pushed(tab)]
            assert [view["version"] for view in views] == [version + 1, version + 2]
            assert views[1]["moves"] == ["d4", "c3"]
            for token in (host.token, friend.token):
                assert token not in json.dumps(views) + server.log


def test_a_socket_answers_pings_and_takes_no_commands(server):
    guest = server.guest()
    with guest.socket(guest.room()) as socket:
        pushed(socket)
        socket.send('{"type": "ping"}')
        assert pushed(socket) == {"type": "pong"}
        socket.send('{"type": "start"}')
        assert close_code(socket) == (4422, "malformed")


def test_someone_removed_loses_their_socket(server):
    host, friend, code = two_friends(server)
    with friend.socket(code) as socket:
        host.do(code, "remove", person=pushed(socket)["seats"][1]["person"])
        assert close_code(socket) == (4403, "removed")


def test_of_a_repeated_move_exactly_one_lands(server):
    guest = server.guest()
    code = guest.game()
    with ThreadPoolExecutor(7) as pool:
        sent = pool.map(lambda cell: guest.send(code, "move", ply=0, move=f"{cell}1"), "abcdefg")
        assert sorted(response.status_code for response in sent) == [200, *[409] * 6]
    assert len(guest.view(code)["moves"]) == 1


def test_bots_play_a_game_to_its_end(server):
    guest = server.guest()
    code = guest.game("prism", ["bot:easy", "bot:normal", "bot:easy"])
    assert guest.wait_for(code, lambda view: view["phase"] == "over")["winners"]


def test_a_code_may_be_typed_loosely(server):
    guest = server.guest()
    code = guest.room()
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    for typed in (f"{code[:4]} {code[4:]}", f"{code[:4]}-{code[4:]}", wide):
        assert guest.view(typed)["code"] == code


def test_my_rooms_are_listed_the_latest_first(server):
    guest = server.guest()
    older, ended, newer = guest.game(), guest.game(), guest.game("prism")
    guest.do(ended, "resign")
    listed = accepted(guest.request("GET", "/api/rooms"))
    rows = [(room["code"], room["game"], room["phase"]) for room in listed]
    assert rows == [(ended, "hex", "over"), (newer, "prism", "playing"), (older, "hex", "playing")]


def test_the_page_comes_with_a_strict_policy(server):
    response = server.http.get("/r/12345678")
    policy = response.headers["content-security-policy"]
    assert response.headers["content-type"].startswith("text/html")
    assert "default-src 'none'" in policy
    assert "script-src 'self' 'wasm-unsafe-eval';" in policy
    assert policy.count("unsafe") == 1
    assert refusal(server.http.get("/api/nothing")) == (404, "not_found")
