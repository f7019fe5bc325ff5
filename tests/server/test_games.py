from concurrent.futures import ThreadPoolExecutor

import pytest

from hexhall import read_record
from tests.live import accepted, children, eventually, pushed, refusal, two_friends


def upload(guest, data, query=""):
    headers = {"Authorization": f"Bearer {guest.token}"}
    return guest.server.http.post(f"/api/games{query}", content=data, headers=headers)


def test_a_finished_game_gets_a_link_that_outlasts_the_rematch(server):
    host, friend, code = two_friends(server)
    assert host.move(code, "d4")["game_id"] is None
    assert accepted(host.request("GET", "/api/games")) == []
    game = friend.do(code, "resign")["game_id"]
    host.do(code, "rematch")
    assert len(game) == 32
    assert accepted(server.http.get(f"/api/games/{game}"))["ranks"] == [1, 2]
    for guest in (host, friend):
        (listed,) = accepted(guest.request("GET", "/api/games"))
        assert (listed["id"], listed["names"], listed["winners"]) == (game, ["Mina", "Joon"], [1])
    assert refusal(server.http.get(f"/api/games/{'0' * 32}")) == (404, "no_such_game")


@pytest.mark.parametrize("form", ["json", "sgf", "hexworld"])
def test_a_record_goes_in_and_comes_out(server, form):
    padded = "(;GM[11]SZ[9]PB[민준]C[" + "x" * 50_000 + "];B[d4];W[c3])"
    game = accepted(upload(server.guest(), padded.encode("cp949")))["id"]
    answer = server.http.get(f"/api/games/{game}/record?format={form}")
    assert "attachment" in answer.headers["content-disposition"]
    assert read_record(answer.content).moves == ("d4", "c3")
    start = server.http.get(f"/api/games/{game}/record?format={form}&ply=1")
    assert read_record(start.content).moves == ("d4",)


def test_a_bad_import_is_explained(server):
    guest = server.guest()
    assert "move 2" in upload(guest, b"a1 a1").json()["message"]
    assert refusal(upload(guest, b"a1", "?size=99")) == (422, "bad_record")
    assert refusal(upload(guest, b"a" * 100_001)) == (413, "too_large")
    assert accepted(guest.request("GET", "/api/games")) == []


def test_online_hints_are_an_option_and_everyone_sees_one(server):
    host, friend, code = two_friends(server, options={"size": 4})

    def hint(guest):
        return guest.request("POST", f"/api/rooms/{code}/hint")

    assert refusal(hint(host)) == (409, "hints_off")
    host.do(code, "configure", hints=True)
    assert refusal(hint(friend)) == (409, "not_your_turn")
    with friend.socket(code) as socket:
        taken = [accepted(hint(host)) for _ in range(2)]
        assert pushed(socket, lambda view: view["hinted"])
    assert taken[0]["proved_win"]
    assert [seat["hints"] for seat in friend.view(code)["seats"]] == [1, 0]


def test_a_hint_that_is_asked_for_twice_at_once_is_searched_once(serve):
    server = serve(bot_workers=2)
    guest = server.guest()
    path = f"/api/rooms/{guest.game(options={'size': 3})}/hint"
    with ThreadPoolExecutor(2) as threads:
        first, second = threads.map(lambda _: accepted(guest.request("POST", path)), range(2))
    assert (first, len(children(server))) == (second, 1)


def test_any_record_gets_a_view(server):
    record = {"game": "prism", "options": {"players": 3}, "moves": []}
    assert accepted(server.http.post("/api/positions", json=record))["guides"][0]["anchors"] == [
        "j10"
    ]
    assert refusal(server.http.post("/api/positions", json={"game": "go"})) == (422, "bad_record")


def test_a_review_link_has_the_public_address(serve):
    server = serve(public_url="https://games.example.org")
    game = accepted(server.guest().upload("d4"))["id"]
    link = server.http.get(f"/api/games/{game}/link").json()["link"]
    assert link == f"https://games.example.org/g/{game}"


def test_an_import_says_what_was_left_out_and_keeps_short_names(server):
    guest = server.guest()
    assert accepted(guest.upload("d4"))["notices"] == []
    game = accepted(guest.upload(f"(;GM[11]PB[\0{'민' * 45_000}];B[a1]TE[1])".encode("cp949")))
    kinds = [notice["kind"] for notice in game["notices"]]
    assert kinds == ["charset_guessed", "annotations", "names_changed"]
    for form in ("json", "sgf"):
        exported = server.http.get(f"/api/games/{game['id']}/record?format={form}").content
        assert accepted(guest.upload(exported))["notices"] == []
    assert [row["names"] for row in guest.games()[:3]] == [["민" * 100, ""]] * 3
    (last, *_) = accepted(guest.request("GET", "/api/games"))
    assert (last["options"]["size"], last["board"]["black"]) == (11, ["a1"])


def test_a_game_says_who_played_and_shows_its_room_only_to_them(server):
    host, friend, code = two_friends(server, options={"size": 3})
    friend.do(code, "rename", name="master bot")
    host.move(code, "a1")
    game = friend.do(code, "resign")["game_id"]
    host.do(code, "rematch")
    mine = accepted(friend.request("GET", f"/api/games/{game}"))
    keys = ("kind", "name", "level", "plies", "rank", "won", "mine")
    assert [[player[key] for key in keys] for player in mine["players"]] == [
        ["person", "Mina", None, [0], 1, True, False],
        ["person", "master bot", None, [], 2, False, True],
    ]
    assert (mine["room"], mine["resignations"]) == (code, [{"seat": 2, "ply": 1}])
    assert accepted(friend.request("GET", "/api/games"))[0]["players"] == mine["players"]
    for ask in (server.http.request, server.guest().request):
        theirs = accepted(ask("GET", f"/api/games/{game}"))
        assert (theirs["room"], [p["mine"] for p in theirs["players"]]) == (None, [False, False])


def test_rooms_between_games_are_listed_with_their_score(server):
    host, friend, code = two_friends(server)
    friend.do(code, "resign")
    friend.do(code, "ask_rematch")
    (room,) = accepted(host.request("GET", "/api/rooms"))
    assert (room["code"], room["phase"], room["games_played"]) == (code, "over", 1)
    seats = [(seat["score"], seat["wants_rematch"]) for seat in room["seats"]]
    assert seats == [(1, False), (0, True)]


@pytest.mark.parametrize("value", ["true", "false"])
def test_the_lists_ignore_the_switches_that_they_once_had(server, value):
    host, friend, code = two_friends(server)
    host.move(code, "a1")
    friend.do(code, "resign")
    (room,) = accepted(host.request("GET", f"/api/rooms?finished={value}"))
    (game,) = accepted(host.request("GET", f"/api/games?boards={value}"))
    assert (room["phase"], game["board"]["black"]) == ("over", ["a1"])


def test_review_never_argues_with_a_hint(server):
    guest = server.guest()
    code = guest.game("prism", ["me", "bot:easy", "bot:easy"], turn_seconds=None)
    hint = accepted(guest.request("POST", f"/api/rooms/{code}/hint"))["move"]
    guest.move(code, hint)
    guest.do(code, "resign")
    game = guest.wait_for(code, lambda view: view["game_id"])["game_id"]
    found = eventually(
        lambda: guest.request("GET", f"/api/games/{game}/analysis/0").json().get("hint")
    )
    analysis = accepted(guest.request("GET", f"/api/games/{game}/analysis/0"))
    assert (found, analysis["best"], analysis["cost"]) == (hint, hint, 0)


def test_a_room_sleeps_once_its_socket_has_closed_whatever_was_last_asked(serve, time):
    guest = serve(time=time).guest()
    code = guest.game(turn_seconds=10)
    with guest.socket(code) as socket:
        pushed(socket)
        guest.do(code, "pause")
        guest.do(code, "resume")
    time.skip(30)
    guest.do(code, "dismiss")
    time.skip(30)
    assert guest.view(code)["moves"] == []


def test_an_undo_goes_ahead_once_the_one_it_waits_for_has_gone(serve, time):
    host, friend, code = two_friends(serve(time=time), options={"undo": True})
    host.do(code, "configure", stand_ins=False)
    host.move(code, "d4")
    with host.socket(code) as socket:
        with friend.socket(code) as theirs:
            pushed(theirs)
            assert host.do(code, "undo")["undo_request"]
        pushed(socket, lambda view: view["seats"][1]["away"])
        time.skip(21)
        assert pushed(socket, lambda view: not view["undo_request"])["moves"] == []


def test_a_head_start_a_stake_and_a_reaction_go_through_the_server(server):
    preview = {"game": "hex", "options": {"size": 7}, "handicap": [2, 0], "moves": []}
    board = accepted(server.http.post("/api/positions", json=preview))
    assert (board["black"], board["white"]) == ([], ["b6", "d4"])
    host, friend, code = two_friends(server, handicaps=[2, 0], stake="coffee")
    assert friend.do(code, "react", reaction="wow")["seats"][1]["reaction"]["kind"] == "wow"
    answers = [friend.send(code, "react", reaction="wow") for _ in range(6)]
    assert refusal(answers[-1]) == (429, "too_many_reactions")
    view = host.do(code, "resign")
    assert view["payers"] == [1]
    replay = accepted(server.http.get(f"/api/games/{view['game_id']}"))
    assert (replay["handicap"], replay["start"]) == ([2, 0], board)


def test_an_import_that_is_sent_again_under_its_key_is_added_once(server):
    guest = server.guest()
    headers = {"Authorization": f"Bearer {guest.token}"}
    for key, moves in (("a", "d4"), ("a", "d4"), ("b", "d4")):
        accepted(server.http.post(f"/api/games?key={key}", content=moves, headers=headers))
    other = server.http.post("/api/games?key=a", content="c3", headers=headers)
    assert (refusal(other), len(guest.games())) == ((409, "id_taken"), 2)
