import json
import shlex
from collections import Counter
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from hexhall import Prism, read_record
from hexhall.bots import solve
from hexhall.cli import app
from tests.live import HEXHALL, mistake, run


@pytest.mark.slow
def test_the_arena_rotates_seats_saves_records_and_repeats_from_a_seed(tmp_path):
    outside = shlex.join([*HEXHALL, "engine", "prism", "--level", "easy", "--seed", "1"])
    match = ["arena", "prism", "hard", outside, "normal", "--games", "3", "--playouts", "30"]
    kept = []
    for folder in (tmp_path / "one", tmp_path / "two"):
        result = run(*match, "--seed", "5", "--records", str(folder))
        assert "forfeited" not in result.stdout
        assert "hard: first in" in result.stdout, result.stderr
        kept.append([read_record(path.read_bytes()) for path in sorted(folder.iterdir())])
    assert kept[0] == kept[1]
    assert [record.names.index("hard") for record in kept[0]] == [0, 1, 2]
    assert all(record.is_over for record in kept[0])


def test_by_default_every_bot_has_every_seat_equally_often(tmp_path):
    run("arena", "prism", "beginner", "easy", "casual", "--records", tmp_path)
    starters = Counter(json.loads(path.read_text())["names"][0] for path in tmp_path.iterdir())
    assert list(starters.values()) == [7, 7, 7]


def test_quick_is_played_by_levels_and_outside_engines_and_only_in_prism_hex(tmp_path):
    outside = shlex.join([*HEXHALL, "engine", "prism", "--level", "easy"])
    result = run(
        "arena", "prism", "easy", outside, "--quick", "--games", "2", "--records", tmp_path
    )
    assert "forfeited" not in result.stdout
    records = [read_record(path.read_bytes()) for path in tmp_path.iterdir()]
    assert [(one.start, one.position.is_over) for one in records] == [(Prism(2, True), True)] * 2
    assert "quick" in mistake(run("arena", "hex", "easy", "normal", "--quick"))


def test_both_sides_play_each_opening(tmp_path):
    run("arena", "hex", "easy", "normal", "--games", "4", "--opening", "2", "--records", tmp_path)
    openings = [json.loads(path.read_text())["moves"][:2] for path in sorted(tmp_path.iterdir())]
    assert openings[0] == openings[1] != openings[2] == openings[3]


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        (["easy"], "needs 2 bots"),
        (["easy", "mastre"], "neither a level"),
        (["easy", "'unclosed"], "neither a level"),
    ],
)
def test_the_arena_explains_a_bad_entrant(tmp_path, bots, cause):
    assert cause in mistake(run("arena", "hex", *bots, "--games", "1", "--records", tmp_path))


def solved(*arguments):
    """In this process, which loads the kernels only once."""
    return CliRunner().invoke(app, ["solve", *arguments], catch_exceptions=False).stdout


def test_solve_marks_the_winning_moves():
    said = run("solve", "a1", "--size", "3").stdout
    assert "White wins, with White to move." in said
    assert "Winning moves (*): b2" in said
    assert ". * ." in said
    assert "Black wins, with White to move." in solved("b2", "--size", "3")
    assert "Black has won." in solved("b1 a1 b2 a2 b3", "--size", "3")
    assert "unknown" in solved("k11", "--seconds", "0.2")
    assert "only Hex" in mistake(run("solve", "-", text='{"game": "prism", "moves": []}'))


@pytest.mark.parametrize(
    ("moves", "verdict", "winning"),
    [
        ([], "White wins, with Black to move.", ""),
        (["b2"], "White wins, with White to move.", "swap-pieces"),
        (["a1"], "White wins, with White to move.", "b2"),
        (["b2", "swap-pieces"], "White wins, with Black to move.", ""),
        (["a1", "swap-sides"], "White wins, with White to move.", "b2"),
    ],
)
def test_solve_counts_the_swap_as_the_library_does(moves, verdict, winning):
    record = json.dumps({"game": "hex", "options": {"size": 3, "swap": True}, "moves": moves})
    said = solved(record)
    assert verdict in said
    assert said.partition("Winning moves (*):")[2].split() == winning.split()
    assert solve(read_record(record).position).winning_moves == tuple(winning.split())


@pytest.mark.slow
def test_the_engine_solves_for_either_colour():
    script = "boardsize 4\ndfpn-solve-state w\nplay b a1\ndfpn-solve-state black\nboardsize 11\n"
    said = run("engine", "hex", "--seconds", "0.5", text=script + "dfpn-solve-state b\n").stdout
    assert said.replace("=", "").split() == ["white", "black", "unknown"]


def test_polyhex_counts_draws_and_has_a_limit(tmp_path):
    picture = tmp_path / "shapes.svg"
    assert run("polyhex", "5", "--svg", picture).stdout == "22 polyhexes of 5 cells\n"
    assert len(ElementTree.parse(picture).findall(".//{*}path")) == 2 * 22
    assert "10" in mistake(run("polyhex", "11"))


@pytest.mark.slow
def test_polyhex_counts_up_to_its_limit():
    assert run("polyhex", "10").stdout.startswith("30490 ")
