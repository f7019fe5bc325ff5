import os
import subprocess
import sys

from tests.plays import position_of


def test_master_plays_at_the_table(server):
    guest = server.guest()
    code = guest.game(seats=["bot:master", "me"], options={"size": 4})
    assert guest.wait_for(code, lambda view: view["moves"])["moves"][0] in ("a4", "b3", "c2", "d1")


def test_workers_import_nothing_from_the_folder_that_the_server_started_in(serve, tmp_path):
    (tmp_path / "server-0").mkdir()
    (tmp_path / "server-0/pickle.py").write_text("raise SystemExit('shadowed')")
    server = serve(command=[sys.executable, "-P", "-m", "hexhall"], bot_pause_seconds=0)
    guest = server.guest()
    guest.wait_for(guest.game(seats=["bot:easy", "me"]), lambda view: view["moves"])
    server.stop()
    assert server.log.endswith("Press Ctrl+C to stop.\n")


def test_a_later_start_compiles_nothing():
    program = "from hexhall.bots import prepare; prepare('hex'); prepare('prism')"
    variables = os.environ | {"NUMBA_DEBUG_CACHE": "1"}
    said = subprocess.check_output([sys.executable, "-c", program], env=variables, text=True)
    assert "data loaded" in said
    assert "data saved" not in said
    assert "__pycache__" not in said


def test_a_search_for_a_position_that_was_undone_is_dropped(serve):
    guest = serve(bot_pause_seconds=0, bot_workers=1).guest()
    code = guest.game(seats=["me", "bot:master"], options={"size": 13, "undo": True})
    guest.move(code, "g7")
    assert guest.do(code, "undo")["moves"] == []
    guest.move(code, "a1")
    view = guest.wait_for(code, lambda view: view["turn"] == 1)
    assert (view["moves"][0], position_of(view).empty.bit_count()) == ("a1", 167)
