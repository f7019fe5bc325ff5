import pytest

from hexhall import read_record
from tests.live import accepted, pushed, refusal, two_friends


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


def test_any_record_gets_a_view(server):
    record = {"game": "prism", "options": {"players": 3}, "moves": []}
    assert accepted(server.http.post("/api/positions", json=record))["guides"][0]["anchors"] == [
        "j10"
    ]
    assert refusal(server.http.post("/api/positions", json={"game": "go"})) == (422, "bad_record")


def test_a_review_link_has_the_public_address_and_an_import_always_opens(serve):
    server = serve(public_url="https://games.example.org")
    headers = {"Authorization": f"Bearer {server.guest().token}"}
    game = server.http.post("/api/games", content="d4", headers=headers).json()["id"]
    link = server.http.get(f"/api/games/{game}/link").json()["link"]
    assert link == f"https://games.example.org/g/{game}"
    swelling = "(;GM[11]PB[" + '"' * 60_000 + "])"
    response = server.http.post("/api/games", content=swelling, headers=headers)
    assert response.json()["cause"] == "too_large"
