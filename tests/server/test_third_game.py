"""A game plugs in at one place in each layer."""

import re
import sys
from pathlib import Path

from tests.live import accepted, pushed, refusal

ROOT = Path(__file__).parents[2]
WITH_NIM = [
    sys.executable,
    "-c",
    f"import sys; sys.path.append({str(ROOT)!r}); import tests.nim; tests.nim.main()",
]


def test_a_registered_game_gets_a_room_a_bot_a_record_and_a_restart(serve, database):
    server = serve(command=WITH_NIM, database=database, bot_pause_seconds=0)
    guest = server.guest()
    code = guest.game("nim", ["me", "bot:master"], options={"heap": 9})
    assert refusal(guest.send(code, "move", ply=0, move="3")) == (422, "malformed_move")
    with guest.socket(code) as socket:
        assert pushed(socket)["board"] == {"game": "nim", "left": 9}
        guest.move(code, "2")
        before = pushed(socket, lambda view: len(view["moves"]) == 2)
    assert before["board"]["left"] == 7 - int(before["moves"][1])
    assert accepted(guest.request("POST", f"/api/rooms/{code}/hint"))["move"] in ("1", "2")
    assert "failed" not in server.log

    server.kill()
    view = server.start() and guest.view(code)
    assert (view["moves"], view["board"], view["turn"]) == (before["moves"], before["board"], 1)
    while view["turn"]:
        guest.move(code, "1")
        view = guest.wait_for(code, lambda view: view["turn"] != 2)
    assert view["winners"] == [2 - len(view["moves"]) % 2]

    game = f"/api/games/{view['game_id']}"
    record = accepted(server.http.get(f"{game}/record"))
    assert (record["game"], record["moves"]) == ("nim", view["moves"])
    assert accepted(server.http.get(game))["end"] == {"game": "nim", "left": 0}
    assert accepted(guest.request("POST", "/api/games", record))["id"]
    assert [row["game"] for row in accepted(guest.request("GET", "/api/games"))] == ["nim"] * 2
    assert refusal(server.http.get(f"{game}/record?format=svg")) == (422, "bad_record")
    assert refusal(guest.request("GET", f"{game}/analysis/0")) == (404, "no_analysis")
    schemas = accepted(server.http.get("/api/openapi.json"))["components"]["schemas"]
    assert "nim" in schemas["NewRoom"]["properties"]["game"]["enum"]
    assert "left" in schemas["NimView"]["properties"]


def test_a_game_that_is_not_registered_is_refused(server):
    guest = server.guest()
    assert refusal(guest.request("POST", "/api/rooms", {"game": "nim"})) == (422, "malformed")
    assert refusal(guest.send(guest.room(), "configure", game="nim")) == (422, "malformed")


def test_only_the_registries_name_a_game_outside_its_own_folders():
    # Not hexhall, hexagon, polyhex, HexWorld, HexGui, hexadecimal digests or token_hex.
    name = re.compile(r"(?i:\bhex\b|\bhex_|prism)|Hex(?!World|Gui)[A-Z]|헥스|프리즘")
    sources = [*ROOT.glob("src/hexhall/**/*.py"), *ROOT.glob("web/src/**/*.*")]
    naming = {
        path.relative_to(ROOT).as_posix()
        for path in sources
        if not {"hex", "prism", "hex.py", "prism.py", "schema.ts"}
        & set(path.relative_to(ROOT).parts)
        and not path.name.endswith(".test.ts")
        and name.search(path.read_text())
    }
    assert naming == {
        "src/hexhall/__init__.py",
        *(f"src/hexhall/{layer}/__init__.py" for layer in ("games", "envs")),
        *(
            f"src/hexhall/{layer}/registry.py"
            for layer in ("records", "bots", "analysis", "learn", "cli")
        ),
        "web/src/games/index.ts",
        "web/src/games/coaches.ts",
        "web/src/games/lessons.ts",
    }
