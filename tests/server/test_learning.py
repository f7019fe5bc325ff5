from tests.learn.solutions import HEX, PRISM, wrong_move_in
from tests.live import accepted, refusal


def test_puzzles_of_both_games_are_answered_and_bad_moves_refused(server):
    guest = server.guest()

    def ask(path, *moves):
        return guest.request("POST", f"/api/learn/puzzles/{path}", {"moves": moves})

    listed = accepted(server.http.get("/api/learn"))
    assert len(listed["courses"]["hex"]["themes"]) == len(HEX)
    for path, puzzle in (("hex/1", HEX[0]), ("prism/1", PRISM[0])):
        assert accepted(ask(path, puzzle.solutions[0]))["state"] != "failed"
        told = accepted(ask(path, wrong_move_in(puzzle).upper()))
        assert (told["state"], told["moves"]) == ("failed", [wrong_move_in(puzzle)])
        assert accepted(server.http.post("/api/positions", json=told["start"]))
        assert refusal(ask(path, "?")) == (422, "malformed_move")
    for path in ("hex/0", "prism/0", f"prism/{len(PRISM) + 1}", "chess/1"):
        assert refusal(ask(path)) == (404, "no_such_page")


def test_another_move_is_judged_in_a_finished_game(server):
    guest = server.guest()

    def retry(game, ply, move=None):
        return guest.request("POST", f"/api/games/{game}/retry/{ply}", {"move": move})

    game = accepted(guest.upload('{"game": "hex", "options": {"size": 4}, "moves": ["a1"]}'))["id"]
    assert accepted(retry(game, 0))["board"]["black"] == []
    for move, standings in (("b3", [1, 0]), ("b1", [0, 1])):
        told = accepted(retry(game, 0, move))
        assert (told["before"]["standings"], told["after"]["standings"]) == ([1, 0], standings)
    assert refusal(retry(game, 1, "a1")) == (422, "occupied")
    assert refusal(retry(game, 2)) == (404, "no_such_ply")

    record = '{"game": "prism", "options": {"players": 2}, "moves": ["f12"]}'
    game = accepted(guest.upload(record))["id"]
    assert accepted(retry(game, 0))["board"]["guides"][0]["anchors"] == ["f12"]
    before = accepted(retry(game, 0, "f12,f13"))["before"]
    assert before["cost"] > 0
    assert accepted(retry(game, 0, before["best"]))["before"]["cost"] == 0


def test_only_a_guided_room_advises_a_move(server):
    guest = server.guest()
    plain, guided = (guest.view(guest.game(guided=wanted))["board"] for wanted in (False, True))
    assert (plain["advice"], guided["advice"]["cell"]) == (None, "d4")
