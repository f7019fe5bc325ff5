"""Outside engines, as bots and for analysis."""

import shlex
import sys
from pathlib import Path

import pytest

from tests.live import HEXHALL, accepted, eventually, is_gone, mistake, refusal, run_forked
from tests.server.test_evaluations import evaluations

SCRIPTED = Path(__file__).parents[1] / "cli/scripted_engine.py"
SMALL = {"options": {"size": 3}}


def test_an_engine_plays_and_analyses_the_game_that_it_knows(serve):
    command = shlex.join([*HEXHALL, "engine", "prism", "--level", "easy"])
    server = serve("--engine", f"Gem={command}", bot_pause_seconds=0, bot_workers=1)
    eventually(lambda: server.http.get("/healthz").json()["engines"] == {"Gem": ["prism"]})
    guest = server.guest()
    code = guest.game("prism", ["bot:Gem", "bot:Gem", "me"], turn_seconds=None)
    view = guest.wait_for(code, lambda view: view["turn"] == 3)
    assert [(seat["name"], seat["stand_in"]) for seat in view["seats"][:2]] == [("Gem", None)] * 2
    *_, found = evaluations(guest, {"game": "prism", "moves": []}, engine="Gem")
    assert [step["colour"] for step in found["line"]] == [1, 2, 3, 4] * 2
    assert not found["proved"]
    for seat in ("bot:Other", "Gem", f"bot:{sys.executable}"):
        plan = {"game": "hex", "seats": ["me", seat]}
        assert refusal(guest.request("POST", "/api/rooms", plan)) == (422, "malformed")
        assert refusal(guest.send(code, "set_seat", seat=1, to=seat)) == (422, "malformed")
    question = {"record": {"game": "hex", "moves": []}, "engine": "Gem"}
    assert refusal(guest.request("POST", "/api/evaluations", question)) == (404, "no_analysis")


def test_one_that_crashes_hangs_or_cheats_is_restarted_and_the_room_is_told(serve, tmp_path):
    (folder := tmp_path / "starts").mkdir()
    faults = ["crash", "hang", "illegal", "none"]
    command = shlex.join([sys.executable, str(SCRIPTED), str(folder), *faults])
    settings = {"engine_hang_seconds": 3, "bot_pause_seconds": 0, "bot_workers": 1}
    server = serve(engine=f"Odd={command}", **settings)
    guest = server.guest()
    for starts, fault in enumerate(faults, 1):
        eventually(lambda starts=starts: len(list(folder.iterdir())) == starts)
        code = guest.game("hex", ["bot:Odd", "me"], **SMALL)
        view = guest.wait_for(code, lambda view: view["moves"])
        assert view["seats"][0]["stand_in"] == (None if fault == "none" else "failed")
        view = guest.do(code, "resign")
        (mover,) = (player for player in view["players"] if player["plies"])
        assert (mover["name"], mover["level"]) == ("Odd" if fault == "none" else "", "master")
    assert view["moves"] == ["a1"]
    assert accepted(guest.request("GET", f"/api/games/{view['game_id']}"))["names"][0] == "Odd"
    server.stop()
    ids = [int(pid) for start in folder.iterdir() for pid in start.read_text().split()[1:]]
    eventually(lambda: all(map(is_gone, ids)))


def test_a_slow_engine_is_said_to_be_thinking_and_its_answer_is_kept(serve, tmp_path):
    (folder := tmp_path / "starts").mkdir()
    command = shlex.join([sys.executable, str(SCRIPTED), str(folder), "slow"])
    guest = serve(engine=f"Slow={command}", bot_workers=1).guest()
    eventually(lambda: guest.server.http.get("/healthz").json()["engines"].get("Slow"))
    question = {"record": {"game": "hex", "moves": [], **SMALL}, "engine": "Slow"}

    def ask():
        return guest.request("POST", "/api/evaluations", question).json()

    eventually(lambda: ask().get("cause") == "thinking")
    assert [step["move"] for step in eventually(lambda: ask().get("line"))] == ["a1"]


def test_an_engine_may_resign(serve, tmp_path):
    (folder := tmp_path / "starts").mkdir()
    command = shlex.join([sys.executable, str(SCRIPTED), str(folder), "resign"])
    guest = serve(engine=f"Shy={command}", bot_pause_seconds=0).guest()
    view = guest.wait_for(guest.game("hex", ["bot:Shy", "me"], **SMALL), lambda v: v["ending"])
    assert (view["ending"], view["winners"]) == ("resign", [2])


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("mohex", "give NAME=COMMAND"),
        ("master=sh", "the name master is taken"),
        ("MoHex=/no/such/mohex --quiet", "there is no program '/no/such/mohex' for MoHex"),
        ("MoHex=sh 'open", "No closing quotation"),
    ],
)
def test_a_wrong_setting_is_named(given, said):
    assert f"--engine: {said}" in mistake(run_forked("serve", "--engine", given))
