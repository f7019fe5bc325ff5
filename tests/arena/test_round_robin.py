"""The arena from Python, and with Python functions for bots."""

import random
import runpy
import shlex
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import numpy as np
import pytest

from hexhall import GameError, Hex, Prism, SetupError, read_record
from hexhall.arena import Results, round_robin
from hexhall.arena.intervals import share_interval
from hexhall.arena.loading import names_a_function
from hexhall.arena.match import Fixture, Match
from hexhall.arena.schedule import Schedule
from hexhall.bots import Budget
from tests.live import HEXHALL, mistake, run

EXAMPLE = Path(__file__).parents[2] / "examples/shortest_path.py"

# Pytest's own threads do nothing in a worker.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


def any_move(position):
    return random.choice(np.random.permutation(position.legal_moves()).tolist())


def first_move(position):
    return position.legal_moves()[0]


def test_every_pair_plays_each_opening_from_both_seats_and_a_seed_repeats():
    bots = {"random": any_move, "first": first_move, "level": "casual"}
    results, again = (round_robin(Hex(5), bots, 6, opening=1, seed=3, jobs=n) for n in (1, 2))
    assert results.records == again.records
    assert list(Counter(record.names for record in results.records).values()) == [3] * 6
    openings = Counter((frozenset(one.names), one.moves[0]) for one in results.records)
    assert all(count % 2 == 0 for count in openings.values())
    assert [(one.name, one.games) for one in results.standings] == [(name, 12) for name in bots]
    for one in results.standings:
        wins = sum(game.names[game.winners[0] - 1] == one.name for game in results.records)
        assert one.firsts == wins / 12
        assert one.elo_interval[0] < one.elo < one.elo_interval[1]
    title, best, *_ = str(results).splitlines()
    assert title.split()[:3] == ["#", "Elo", "Interval"]
    assert best.split()[1] == f"{round(results.standings[2].elo):+}"
    assert best.endswith("level")


def test_more_prism_bots_than_seats_fill_every_table():
    results = round_robin(Prism(3), dict.fromkeys("abcd", first_move), 1)
    assert sorted("".join(record.names) for record in results.records) == [
        "abc",
        "abd",
        "acd",
        "bcd",
    ]
    assert sum(one.lead[0] for one in results.standings) == pytest.approx(0)


def last_cell(position):
    return position.legal_moves()[-1]


def row_by_row(position):
    return min(position.legal_moves(), key=lambda move: move[::-1])


def test_bots_that_make_no_random_choice_play_different_games_by_default():
    bots = [first_move, row_by_row, any_move]
    results, again = (round_robin("hex", bots, 10, seed=1, jobs=n) for n in (1, 5))
    assert results.records == again.records
    assert len({(one.names, one.moves) for one in results.records}) == 30
    assert str(results).endswith("so 8 of 30 began with 2 random moves.")
    # The first round is from the empty board, and then each opening is played from both seats.
    openings = [one.moves[:2] for one in results.records[::3]]
    assert openings[:2] == [("a1", "b1"), ("a1", "a2")]
    assert openings[2::2] == openings[3::2]
    assert len(set(openings[2:])) == 4
    assert all(one.moves[0] == "a1" for one in results.records[1::3] if one.names[0] != "any_move")


def test_a_prism_table_that_repeats_gets_a_random_move_for_each_seat():
    results = round_robin(Prism(3), dict.fromkeys("abc", first_move), 6, seed=1)
    assert len({(one.names, one.moves) for one in results.records}) == 6
    assert str(results).endswith("so 3 of 6 began with 3 random moves.")


def test_games_that_repeat_are_pointed_out_and_narrow_no_interval():
    """Nine openings from two seats are all the games that there are."""
    results = round_robin(Hex(3), [first_move, last_cell], 400, opening=1, seed=1)
    assert str(results).endswith("Only 18 of 400 games differ, and the intervals allow for that.")
    for one in results.standings:
        low, high = share_interval(one.firsts, 18)
        assert (one.games, one.firsts_interval) == (400, pytest.approx((low, high), abs=0.01))
        assert one.firsts_interval[0] <= low
        # An even score over 18 games gives 80.
        assert one.elo_interval[1] - one.elo >= 80


@pytest.mark.parametrize("game", [Hex(), Prism(2)])
def test_copies_of_games_change_no_figure(game):
    match = Match.new(game, ["easy", "casual"], 4, 0, Budget(), 1, None)
    played = [match.play_one(Fixture(number, 0)) for number in range(4)]
    once, often = (Results.of(match, played * times).standings for times in (1, 5))
    for one, other in zip(once, often, strict=True):
        for figure in ("elo_interval", "firsts_interval", "lead"):
            assert getattr(other, figure) == pytest.approx(getattr(one, figure))


def test_a_game_that_ends_before_its_counterpart_is_judged_as_if_it_had_not():
    match = Match.new(Hex(3), ["easy"] * 2, 6, 0, Budget(), 1, None)
    first, second = (match.play_one(Fixture(number, 0)) for number in range(2))
    repeat, other = replace(first, number=2), replace(second, number=3, record=first.record)
    assert other.course != second.course
    for ending in permutations([first, second, repeat, other]):
        schedule = Schedule(match)
        assert [schedule.take().number for _ in schedule.waiting[:]] == [0, 1, 2, 3]
        kept = [game.number for played in ending for game in schedule.finish(played)]
        assert (sorted(kept), sorted(schedule.waiting)) == ([0, 1, 3], [(2, 2), (4, 2), (5, 2)])


STOPPED = """
import multiprocessing, os, signal, sys, time
from hexhall.arena import MatchError, round_robin

def play(position):
    with open("games", "a") as file:
        file.write("+" * (len(position.legal_moves()) > 47))
    if os.path.getsize("games") > int(sys.argv[1]):
        if sys.argv[2] == "die":
            os._exit(1)
        os.kill(multiprocessing.parent_process().pid, signal.SIGINT)
        time.sleep(99)
    return position.legal_moves()[0]

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        results = round_robin("hex", [play, "easy"], jobs=1, seed=1)
    except MatchError as error:
        print(error, file=sys.stderr)
        results = error.results
    print(len(results.records), results.standings[0].games, results.is_complete)
"""


@pytest.mark.parametrize(
    ("finished", "how", "printed", "said"),
    [
        ("3", "interrupt", "3 3 False\n", "stopped after 3 of 20 games"),
        ("3", "die", "3 3 False\n", "the process that played game 4 died twice"),
        ("0", "interrupt", "", "KeyboardInterrupt"),
    ],
)
def test_a_match_that_is_cut_short_gives_its_finished_games(tmp_path, finished, how, printed, said):
    (tmp_path / "match.py").write_text(STOPPED)
    command = [sys.executable, "match.py", finished, how]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ended.stdout == printed
    assert said in ended.stderr


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda _: 1 / 0, "raised ZeroDivisionError: division by zero (test_round_robin.py, line "),
        (lambda position: position.play("z9"), "raised IllegalMoveError: 'z9' is illegal"),
        (lambda _: sys.exit(), "raised SystemExit (test_round_robin.py"),
        (
            lambda _: int("x" * 999),
            "raised ValueError: invalid literal for int() with base 10: 'xx",
        ),
        (lambda _: None, "returned None, and a move is text"),
        (lambda _: "z9", "made a bad move: 'z9' is illegal"),
        (lambda at: time.sleep(99) if at.stones(at.colour) else at.legal_moves()[0], "took over"),
    ],
)
def test_a_faulty_function_forfeits_its_games_and_the_others_are_rated(bot, cause):
    bots = {"faulty": bot, "easy": "easy", "casual": "casual"}
    results = round_robin(Hex(3), bots, 1, reply_seconds=0.5 if cause == "took over" else None)
    assert [forfeit[:2] for forfeit in results.forfeits] == [(1, "faulty"), (2, "faulty")]
    assert results.forfeits[0][2].startswith(cause)
    assert [one.name for one in results.standings] == ["easy", "casual"]
    assert "faulty forfeited 2 of 2" in str(results)


def test_an_outside_engine_follows_a_swap():
    def swapper(position):
        return position.legal_moves()[-1]

    engine = shlex.join([*HEXHALL, "engine", "hex", "--level", "casual"])
    results = round_robin(Hex(4, swap=True), [engine, swapper], 1)
    assert (results.forfeits, results.records[0].moves[1]) == ([], "swap-pieces")


@pytest.mark.slow
def test_our_own_engine_is_told_of_the_swap_rule():
    engine = shlex.join([*HEXHALL, "engine", "hex"])
    bots = [lambda at: "c3" if at.colour_at("c3") is None else first_move(at), engine]
    results = round_robin(Hex(5, swap=True), bots, 1)
    assert (results.forfeits, results.records[0].moves[:2]) == ([], ("c3", "swap-pieces"))


@pytest.mark.parametrize(
    ("game", "bots", "more", "cause"),
    [
        (Hex().play("a1"), ["easy"] * 2, {}, "an empty board"),
        (Hex, ["easy"] * 2, {}, "an empty board"),
        ("go", ["easy"] * 2, {}, "not a game"),
        (Prism(4), ["easy"] * 3, {}, "needs 4 bots"),
        ("hex", ["easy"] * 65, {}, "up to 64"),
        (Prism(6), ["easy"] * 30, {}, "at most 100,000"),
        ("hex", "easy", {}, "a list of bots"),
        ("hex", ["easy", 3], {}, "not 3"),
        ("hex", ["easy"] * 2, {"games": 0}, "games must be"),
        ("hex", ["easy"] * 2, {"jobs": 0}, "jobs must be"),
        ("hex", ["easy"] * 2, {"opening": -1}, "opening must be"),
        ("hex", ["easy"] * 2, {"budget": 0.1}, "give a budget"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused_at_once(game, bots, more, cause):
    with pytest.raises(SetupError, match=cause):
        round_robin(game, bots, **more)


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("no_such_bot:play", "No module named 'no_such_bot'"),
        ("random:play", "no attribute 'play'"),
        ("math:pi", "not a function"),
        ("missing.py:play", "FileNotFoundError"),
    ],
)
def test_a_function_that_cannot_be_loaded_is_a_mistake(reference, cause):
    with pytest.raises(GameError, match=cause):
        round_robin("hex", [reference, "easy"])


def test_a_command_with_a_colon_is_still_a_command(tmp_path, monkeypatch):
    (tmp_path / "mine:fast").touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for command in ("mine:fast", "python host.py --bot a.py:play", "nc host:9", r"C:\hex\a.exe"):
        assert not names_a_function(command)
    assert names_a_function("mine:slow")


VERSION = """
import multiprocessing, pickle
import early

class Node: ...

def play(position):
    import late
    pickle.dumps(Node())
    multiprocessing.Process().start()
    print(early.VERSION, late.VERSION, {version!r})
    return position.legal_moves()[0]
"""


def test_versions_of_a_bot_keep_their_own_modules(tmp_path):
    """They are ordinary modules, too: they can print, pickle and start processes."""
    for version in (".", "old", "new one"):
        (folder := tmp_path / version).mkdir(exist_ok=True)
        (folder / "bot.py").write_text(VERSION.format(version=version))
        for helper in ("early.py", "late.py"):
            (folder / helper).write_text(f"VERSION = {version!r}")
    bots = ["bot:play", "old/bot.py:play", "new one/bot.py:play"]
    match = ["arena", "hex", *bots, "--games", "1", "--size", "3", "--jobs", "1"]
    command = [Path(sys.executable).with_name("hexhall"), *match]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    *printed, title, _, one, two, three = said.stdout.splitlines()
    assert (set(printed), said.stderr) == ({". . .", "old old old", "new one new one new one"}, "")
    assert title.startswith("3 games")
    assert {line.rsplit("  ")[-1] for line in (one, two, three)} == set(bots)


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("slow.py", "import time; time.sleep(99)", "it took over 0.1 s"),
        ("random.py", "", "already called 'random'"),
        ("BROKEN.PY", "\nx = 1 / 0", "division by zero (BROKEN.PY, line 2)"),
    ],
)
def test_a_file_that_cannot_be_imported_is_a_mistake(tmp_path, name, source, cause):
    (tmp_path / name).write_text(source)
    limits = ["--reply-seconds", "0.1", "--start-seconds", "0.1"] * (name == "slow.py")
    match = ["hex", f"{tmp_path / name}:play", "easy", "--records", tmp_path, *limits]
    assert cause in mistake(run("arena", *match))


def test_the_command_sets_the_seats_and_the_swap_rule(tmp_path):
    run("arena", "hex", "easy", "easy", "--swap", "--games", "1", "--records", tmp_path)
    assert read_record(next(tmp_path.iterdir()).read_bytes()).options["swap"]
    assert "needs 4 bots" in mistake(run("arena", "prism", "easy", "easy", "--players", "4"))


def test_a_notebooks_function_plays_where_workers_are_not_forked():
    script = """
import multiprocessing, threading
from hexhall.arena import round_robin
multiprocessing.set_start_method("spawn")
print(round_robin("hex", [lambda at: at.legal_moves()[0], "easy"], 1).forfeits)
lock = threading.Lock()
round_robin("hex", [lambda at: lock, "easy"], 1)
"""
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert said.stdout == "[]\n"
    assert "GameError: a bot cannot be pickled" in said.stderr


@pytest.mark.slow
def test_the_example_writes_a_bot_that_beats_the_lowest_levels(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [str(EXAMPLE), "6"])
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    names = [line.split()[-1] for line in capsys.readouterr().out.splitlines()]
    assert len(names) == 6
    assert names.index("normal") < names.index("shortest_path") < names.index("beginner")
