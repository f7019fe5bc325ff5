import json
import socket
import subprocess

import pytest

from tests.live import HEXHALL, mistake, run, run_forked

RECORD = {"format": 1, "game": "hex", "options": {"size": 3}, "moves": ["b2"], "winners": []}


def test_show_prints_and_converts(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(RECORD))
    assert ". X ." in run("show", str(path)).stdout
    converted = json.loads(run("show", "-", "--format", "json", text=path.read_text()).stdout)
    assert converted == RECORD | {"options": {"size": 3, "swap": False, "undo": False}}


def test_the_engine_repeats_itself_from_a_seed():
    script = "set_players 2\n" + "".join(f"genmove {colour}\n" for colour in (1, 2, 3, 4))
    games = [run("engine", "prism", "--level", "easy", "--seed", s, text=script) for s in "112"]
    assert games[0].stdout == games[1].stdout != games[2].stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["engine", "go"], "prism"),
        (["engine", "hex", "--seconds", "0"], "above zero"),
        (["show", "missing.json"], "missing.json"),
        (["show", "-"], "empty"),
        (["--port", "70000"], "--port"),
        (["--public-url", "games.example.org"], "--public-url"),
        (["--port", "0", "--database", "games.db"], "sqlite:///"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause):
    assert cause in mistake(run_forked(*arguments))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "status", "errors"),
    [
        ("engine prism <&-", 0, 0),
        ("engine prism </dev/null >&-", 0, 0),
        ("show - <&-", 2, 1),
        ("show d4 >&-", 0, 0),
        ("show missing.json 2>&-", 2, 0),
    ],
)
def test_a_closed_stream_counts_as_an_empty_one(command, status, errors):
    result = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *HEXHALL], capture_output=True)
    assert (result.returncode, result.stdout) == (status, b"")
    assert len(result.stderr.splitlines()) == errors


def test_a_bad_variable_is_named():
    assert "HEXHALL_PORT" in mistake(run_forked(HEXHALL_PORT="eighty"))


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in mistake(run_forked("--port", str(taken.getsockname()[1])))


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "letter.txt"
    path.write_text("Dear reader,\n" * 20)
    assert "not a database" in mistake(run_forked("--port", "0", "--database", f"sqlite:///{path}"))
    assert path.read_text() == "Dear reader,\n" * 20


def test_by_default_it_serves_this_machine_alone_and_says_so(serve):
    server = serve(command=HEXHALL)
    assert f"http://127.0.0.1:{server.port}" in server.log
    assert "--lan" in server.log


def test_a_public_address_is_printed_with_a_qr_code(serve):
    log = serve("--public-url", "https://games.example.org/").log
    assert "open https://games.example.org or" in log
    assert "█" in log
