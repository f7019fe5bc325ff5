"""Games go on whatever has happened to the kernels, and the log says what did."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from hexhall.bots.native.cache import folder_for, folder_named
from hexhall.bots.wasm import building, file_name
from hexhall.games import GAMES
from tests.live import (
    HEXHALL,
    WITHOUT_NUMBA,
    accepted,
    children,
    eventually,
    is_gone,
    mistake,
    refusal,
)


def copy_of_the_cache(home):
    for folder in (*map(folder_for, GAMES), folder_named(Path(file_name()).stem)):
        shutil.copytree(folder, home / folder.name)
    return home


def master_moves(guest, game="hex"):
    code = guest.game(game, ["bot:master", "me"])
    return guest.wait_for(code, lambda view: view["moves"])["last_mover"] == "bot"


def preparing(server):
    return accepted(server.http.get("/healthz"))["preparing"]


def truncate(home):
    for file in home.glob("hex-*/*/*.nbc"):
        os.truncate(file, 100)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_compilers_end_with_a_server_that_is_stopped_on_its_first_start(serve, tmp_path, stop):
    server = serve(cache=tmp_path / "cold")
    assert preparing(server) == list(GAMES)
    eventually(lambda: len(list((tmp_path / "cold").glob("*/lock"))) == 2)
    compilers = children(server)
    server.process.send_signal(stop)
    assert len(compilers) == 2
    eventually(lambda: all(map(is_gone, compilers)), 15)


def test_a_damaged_cache_is_compiled_again_even_if_the_compiler_is_killed(serve, tmp_path):
    truncate(home := copy_of_the_cache(tmp_path / "cache"))
    server = serve(cache=home, bot_pause_seconds=0)
    assert ("were damaged" in server.log, preparing(server)) == (True, ["hex"])
    (compiler,) = eventually(lambda: children(server))
    os.kill(compiler, signal.SIGKILL)
    eventually(lambda: "could not be compiled" in server.log)
    eventually(lambda: set(children(server)) - {compiler})
    assert master_moves(server.guest())
    assert preparing(server) == ["hex"]


def test_damage_under_a_running_server_reaches_no_worker(serve, tmp_path):
    server = serve(cache=(home := copy_of_the_cache(tmp_path / "cache")), bot_pause_seconds=0)
    assert preparing(server) == []
    truncate(home)
    assert master_moves(server.guest())
    assert (preparing(server), "failed" in server.log) == (["hex"], False)


@pytest.mark.slow
def test_a_damaged_module_for_browsers_is_compiled_again_and_comes_out_the_same(serve, tmp_path):
    (module,) = copy_of_the_cache(tmp_path / "cache").glob("kernels-*/module.gz")
    os.truncate(module, 5000)
    server, address = serve(cache=tmp_path / "cache"), f"/assets/{file_name()}"
    assert refusal(server.http.get(address)) == (503, "bots_busy")
    assert (preparing(server), master_moves(server.guest())) == ([], True)
    eventually(lambda: server.http.get(address).status_code == 200, 280)
    assert server.http.get(address).content == building.kept()


@pytest.mark.slow
def test_an_unwritable_cache_falls_back_to_a_temporary_folder(serve, tmp_path):
    spare = copy_of_the_cache(tmp_path / f"hexhall-{os.getuid()}")
    server = serve(cache="/dev/null/cache", command=["env", f"TMPDIR={tmp_path}", *HEXHALL])
    assert (f"so they go in {spare}" in server.log, preparing(server)) == (True, [])


@pytest.mark.slow
def test_without_numba_the_other_levels_play_and_it_is_said(serve, tmp_path):
    server = serve(command=WITHOUT_NUMBA, bot_pause_seconds=0)
    assert "Only the bots up to normal play here" in server.log
    health, guest = accepted(server.http.get("/healthz")), server.guest()
    assert (health["strong_bots"], health["preparing"]) == (False, [])
    assert all(master_moves(guest, game) for game in GAMES)
    code = guest.game("hex", ["bot:master", "me"])
    guest.wait_for(code, lambda view: view["moves"])
    guest.do(code, "resign")
    assert guest.view(code)["ladder"]["void"] == "weakened"
    assert accepted(guest.request("POST", "/api/learn/puzzles/prism/1", {"moves": []}))
    assert accepted(guest.request("POST", f"/api/rooms/{guest.game()}/hint"))["move"]
    game = accepted(guest.upload("d4"))["id"]
    assert refusal(guest.request("GET", f"/api/games/{game}/analysis/0")) == (404, "no_strong_bots")
    kernels = server.http.get(f"/assets/{file_name()}")
    assert (kernels.content, kernels.headers["Cache-Control"]) == (building.NO_MODULE, "no-store")
    assert "Traceback" not in server.log

    def run(*arguments, text=""):
        command = [*WITHOUT_NUMBA, *arguments]
        return subprocess.run(command, input=text, capture_output=True, text=True)

    assert "need Numba" in mistake(run("solve", "d4"))
    assert run("engine", "hex", text="genmove b\n").stdout.startswith("= ")
    assert "only the bots up to normal" in run("site", tmp_path / "site").stderr
    assert (tmp_path / "site/assets" / file_name()).read_bytes() == building.NO_MODULE
    match = run("arena", "hex", "easy", "casual", "--games", "2", "--records", tmp_path / "games")
    assert (match.stdout.count("Elo"), match.stderr) == (2, "")
