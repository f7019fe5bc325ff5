"""The arena when an engine fails, a worker dies or a signal comes."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from hexhall import read_record
from hexhall.arena.match import reply_limit
from hexhall.bots.outside import split_command
from tests.live import HEXHALL, eventually, mistake, run

SCRIPT = str(Path(__file__).with_name("scripted_engine.py"))


class Arena:
    """`easy` against the scripted engine, one game at a time."""

    def __init__(self, folder):
        self.starts, self.saved = folder / "starts", folder / "saved"
        self.starts.mkdir()
        self.process = None

    def start(self, faults, *options, game="hex", command=HEXHALL):
        self.engine = shlex.join([sys.executable, "-IS", SCRIPT, str(self.starts), *faults])
        arguments = [game, "easy", self.engine, "--jobs", "1", "--records", self.saved]
        arguments += ["--games", str(len(faults)), *["--size", "3"] * (game == "hex"), *options]
        self.process = subprocess.Popen(
            [*command, "arena", *arguments], stdout=PIPE, stderr=PIPE, text=True, process_group=0
        )
        return self

    def end(self):
        """Its status, lines of output and errors, once all that it started has gone."""
        said, errors = self.process.communicate(timeout=60)
        eventually(lambda: not self.running())
        return self.process.returncode, said.replace(self.engine, "ENGINE").splitlines(), errors

    def ids(self):
        return [pid for path in self.starts.iterdir() for pid in path.read_text().split()]

    def running(self):
        listed = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(self.ids())], stdout=PIPE)
        return [state for state in listed.stdout.split() if not state.startswith(b"Z")]

    def wait_for_engines(self, count):
        eventually(lambda: len(self.ids()) == 3 * count)

    def records(self):
        return [read_record(path.read_bytes()) for path in sorted(self.saved.iterdir())]


@pytest.fixture
def arena(tmp_path):
    yield (arena := Arena(tmp_path))
    arena.process.kill()
    arena.process.wait()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("send", "number", "status"),
    [
        (os.killpg, signal.SIGINT, 130),
        (os.kill, signal.SIGINT, 130),
        (os.kill, signal.SIGTERM, 143),
        (os.killpg, signal.SIGTERM, 143),
    ],
)
def test_a_signal_ends_the_match_with_the_standings_so_far(arena, send, number, status):
    arena.start(["resign", "hang", "none", "none"]).wait_for_engines(2)
    send(arena.process.pid, number)
    found, (title, easy, engine), errors = arena.end()
    assert (found, errors) == (status, "")
    assert title.startswith("1 of 4 games")
    assert easy.startswith("easy: first in 100%")
    assert engine.startswith("ENGINE: first in 0%")
    assert [record.ending for record in arena.records()] == ["resign"]
    assert len(list(arena.starts.iterdir())) == 2


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_and_engines_end_with_a_killed_arena(arena, method):
    main = (
        f"import multiprocessing as m, hexhall.cli as c; m.set_start_method('{method}'); c.main()"
    )
    arena.start(["hang"] * 2, "--jobs", "2", command=[sys.executable, "-c", main])
    arena.wait_for_engines(2)
    assert len(arena.running()) == 6
    arena.process.kill()
    assert arena.end() == (-signal.SIGKILL, [], "")


def test_a_killed_workers_game_is_played_again(arena):
    status, lines, errors = arena.start(["none", "kill-worker", "none"], "--seed", "1").end()
    assert (status, len(lines), errors) == (0, 3, "")
    assert [record.position.is_over for record in arena.records()] == [True] * 3


def test_a_game_that_kills_two_workers_ends_the_match_and_keeps_the_rest(arena):
    status, lines, errors = arena.start(["resign", "kill-worker"]).end()
    assert (status, errors) == (2, "hexhall: the process that played game 2 died twice\n")
    assert lines[0].startswith("1 of 2 games")
    assert lines[1].startswith("easy: first in 100%")


def test_each_fault_forfeits_one_game_which_is_reported_apart(arena):
    faults = ["crash", "hang", "rubbish", "refuse", "illegal", "flood", "resign"]
    status, lines, errors = arena.start(faults, "--reply-seconds", "2").end()
    assert (status, errors) == (0, "")
    # The interval is that of one game.
    assert lines[1].startswith("easy: first in 100% (21% to 100%)")
    assert lines[3:-1] == [
        "ENGINE forfeited 6 of 7 games, which are not counted:",
        "  game 1: ended without answering 'genmove white'",
        "  game 2: took over 2 s to answer 'genmove black'",
        "  game 3: answered 'hello' to 'genmove white'",
        "  game 4: answered '? no' to 'genmove black'",
        "  game 5: made a bad move: 'z99' is illegal: a cell lies outside the board",
    ]
    assert lines[-1].startswith("  game 6: answered '= more= more")
    records = arena.records()
    assert [record.ending for record in records] == ["forfeit"] * 6 + ["resign"]
    assert all(record.winners == (record.names.index("easy") + 1,) for record in records)


def test_a_forfeited_prism_game_reads_back_and_gives_no_lead(arena):
    status, lines, errors = arena.start(["crash", "resign"], game="prism").end()
    assert (status, lines[1]) == (2, "ENGINE forfeited 2 of 2 games, which are not counted:")
    assert errors == f"hexhall: forfeits leave no game to rate for: easy, {arena.engine}\n"
    ends = [(record.ending, record.winners) for record in arena.records()]
    assert ends == [("forfeit", (1,)), ("forfeit", (2,))]


def test_a_bot_that_forfeits_every_game_fails_the_match_though_others_are_rated(tmp_path):
    bots = ["math:sqrt", "easy", "casual"]
    ended = run("arena", "hex", *bots, "--games", "1", "--size", "3", "--records", tmp_path)
    assert (ended.returncode, len(list(tmp_path.iterdir()))) == (2, 3)
    assert ended.stderr == "hexhall: forfeits leave no game to rate for: math:sqrt\n"
    assert "casual" in ended.stdout


def test_the_first_reply_may_take_longer(arena):
    status, lines, _ = arena.start(["slow-start"], "--reply-seconds", "0.5").end()
    # On a busy machine a later reply may be late.
    assert status == 2 * ("forfeited" in lines[1])
    assert "boardsize" not in lines[-1]


def test_the_first_reply_has_a_limit_too(arena):
    limits = ["--reply-seconds", "0.1", "--start-seconds", "1"]
    _, lines, _ = arena.start(["never-starts"], *limits).end()
    assert lines[-1] == "  game 1: took over 1 s to answer 'boardsize 3 3'"


def test_short_moves_shorten_the_wait_for_a_hung_engine():
    assert (reply_limit(1), reply_limit(None)) == (15, 300)


def test_a_folder_that_cannot_be_made_is_a_mistake():
    assert "cannot save" in mistake(run("arena", "hex", "easy", "easy", "--records", SCRIPT))


@pytest.mark.parametrize(
    ("platform", "command", "words"),
    [
        ("win32", r"C:\hex\mohex.exe --quiet", [r"C:\hex\mohex.exe", "--quiet"]),
        ("win32", r'"C:\My Hex\a.exe" --in="D:\a b\"', [r"C:\My Hex\a.exe", "--in=D:\\a b\\"]),
        ("win32", r""""\\pc\O'Neil\a.exe" "" #1""", [r"\\pc\O'Neil\a.exe", "", "#1"]),
        ("win32", r"'C:\My Hex\a.exe' -q", [r"C:\My Hex\a.exe", "-q"]),
        ("linux", r"my\ hex 'a b' #1", ["my hex", "a b", "#1"]),
    ],
)
def test_a_command_is_split_for_its_platform(monkeypatch, platform, command, words):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = split_command(command)
    assert found == words
