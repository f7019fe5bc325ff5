import io
import re
from random import Random
from subprocess import PIPE, Popen
from types import SimpleNamespace

import pytest

from hexhall import Prism
from hexhall.bots import Budget, Level
from hexhall.cli.protocol.gtp import BotSettings
from hexhall.cli.registry import ENGINES
from tests.live import HEXHALL


def talk(game, script):
    replies = io.BytesIO()
    script = script if isinstance(script, bytes) else script.encode()
    ENGINES[game](BotSettings(Level.NORMAL, Random(1), Budget(playouts=500))).converse(
        io.BytesIO(script), replies
    )
    *answers, rest = replies.getvalue().decode().split("\n\n")
    assert rest == ""
    return [answer.strip() for answer in answers]


@pytest.mark.parametrize("game", ENGINES)
def test_ids_comments_and_line_ends(game):
    script = "# hello\r\n\r\n7\tname # who\r\n8 dance\nknown_command genmove\nquit\nname\n"
    assert talk(game, script) == ["=7 hexhall", "?8 unknown command", "= true", "="]


@pytest.mark.parametrize("game", ENGINES)
@pytest.mark.parametrize(
    "line",
    [b"play", b"play 1 2 3", b"play 9 a1", b"genmove x", b"undo", b"\xff\xfe", b"x" * 50_000],
    ids=lambda line: repr(line[:12]),
)
def test_a_bad_line_is_refused_and_the_engine_carries_on(game, line):
    refused, version = talk(game, line + b"\nprotocol_version")
    assert refused.startswith("? ")
    assert version == "= 2"


@pytest.mark.parametrize("game", ENGINES)
def test_the_required_commands_are_known_and_listed(game):
    required = (
        "protocol_version name version known_command list_commands quit "
        "boardsize clear_board komi play genmove"
    )
    asked = "".join(f"known_command {command}\n" for command in required.split())
    *known, listed = talk(game, f"{asked}list_commands")
    assert known == ["= true"] * 11
    assert set(required.split()) <= set(listed.split())


@pytest.mark.parametrize(("game", "colour"), [("hex", "b"), ("prism", "1")])
def test_komi_is_accepted_and_changes_nothing(game, colour):
    script = f"genmove {colour}\nshowboard\nkomi 6.5\nkomi 0\nkomi -.5\nshowboard"
    _, before, *replies, after = talk(game, script)
    assert (replies, after) == (["="] * 3, before)


@pytest.mark.parametrize(
    ("game", "lines", "text"),
    [
        ("hex", "komi;komi much;komi nan;boardsize;boardsize x;name 1", "syntax error"),
        ("hex", "play b;play red a1;play b 11;genmove;genmove red", "syntax error"),
        ("prism", "komi x;boardsize x;set_players x;play 9 f12;play 1 12;genmove", "syntax error"),
        ("hex", "boardsize 2;boardsize 20;boardsize 5 7;boardsize 2147483647", "unacceptable size"),
        ("prism", "boardsize 19", "unacceptable size"),
        ("hex", "play b h8;play w swap", "illegal move"),
        ("hex", "undo", "cannot undo"),
        ("prism", "undo", "cannot undo"),
    ],
)
def test_a_failure_has_exactly_the_specifications_text(game, lines, text):
    assert set(talk(game, lines.replace(";", "\n"))) == {f"? {text}"}


def test_a_prism_refusal_names_its_reason_and_changes_nothing():
    script = "set_players 2\nplay 2 x3\nplay 1 o15\nplay 1 f12,f14\nplay 1 F13,f12\nfinal_score"
    assert talk("prism", script) == [
        "=",
        "? illegal move: not_your_turn",
        "? illegal move: misses_start",
        "? illegal move: no_such_piece",
        "=",
        "= 142 144",
    ]


def test_set_quick_starts_a_quick_game_which_clear_board_keeps():
    start = Prism(2, quick=True)
    script = (
        "set_quick 2\ngenmove 1\nclear_board\nanchors 1\nfinal_score\nset_players 2\nfinal_score"
    )
    anchors, left, _, full = talk("prism", script)[3:]
    assert (anchors, left) == (f"= {start.anchors(1)[0]}", "= {} {}".format(*start.cells_left))
    assert full == "= 144 144"


def test_prism_lists_and_plays_until_every_colour_passes():
    anchors, legal = talk("prism", "anchors 1\nall_legal 1")
    assert (anchors, len(legal.splitlines())) == ("= f12", 44)
    answers = talk("prism", "set_players 3\n" + "genmove 1\ngenmove 2\ngenmove 3\n" * 19)
    assert all(answer.startswith("=") for answer in answers)
    assert answers[-3:] == ["= pass"] * 3


def test_hex_takes_either_colour_in_any_order():
    script = "boardsize 3 3\nplay w a1\nplay WHITE b1\nplay b a1\ngenmove w\nfinal_score\ngenmove b"
    assert talk("hex", script + "\nundo\nfinal_score")[3:] == [
        "? illegal move",
        "= c1",
        "= W+",
        "= resign",
        "=",
        "= cannot score",
    ]


def test_every_analysis_that_hexgui_is_offered_answers():
    (offered,) = talk("hex", "hexgui-analyze_commands")
    commands = [line.split("/")[2].replace("%m", "black") for line in offered.splitlines()]
    _, winner, winning, estimates = talk("hex", "\n".join(["boardsize 4", *commands]))
    assert (winner, winning) == ("= black", "= a4 b3 c2 d1")
    assert re.fullmatch(r"=( [a-d][1-4] \d+%)+", estimates)


def test_an_interrupt_ends_the_solve_before_it_and_no_later_one():
    hopeless = "dfpn-solve-state b\n# interrupt\ndfpn-solver-find-winning b\n# interrupt\n"
    assert talk("hex", f"boardsize 11\n{hopeless}boardsize 6\ndfpn-solve-state w") == [
        "=",
        "= unknown",
        "? unfinished; proved to win so far: none",
        "=",
        "= white",
    ]


def test_quit_ends_the_process_while_its_input_is_still_open():
    with Popen([*HEXHALL, "engine", "prism"], stdin=PIPE, stdout=PIPE, stderr=PIPE) as engine:
        engine.stdin.write(b"quit\n")
        engine.stdin.flush()
        assert (engine.wait(60), engine.stderr.read()) == (0, b"")


@pytest.mark.parametrize(
    ("script", "seconds"),
    [
        ("time_settings 0 10 1", [9, 9]),
        ("time_settings 250 0 0", [10, 10]),
        ("time_settings 250 30 1\ntime_left b 20 10", [1.8, 2]),
        ("time_left b 25", [1, 1]),
        ("time_settings 100 0 0\ntime_left black -1 0", [0.02, 0.02]),
        ("time_settings 250 0 0\ntime_left b 25\nclear_board\ntime_left w 1", [10, 10]),
        ("time_settings 0 1 0", [None, None]),
    ],
)
def test_a_move_gets_its_share_of_the_time_left(monkeypatch, script, seconds):
    given = []

    def choose(position, level, rng, budget):
        given.append(budget.seconds and round(budget.seconds, 2))
        return position.random_move(rng)

    monkeypatch.setattr("hexhall.cli.protocol.gtp.choose_move", choose)
    monkeypatch.setattr("hexhall.cli.protocol.gtp.time", SimpleNamespace(monotonic=lambda: 0))
    assert not [one for one in talk("hex", f"{script}\ngenmove b\ngenmove b") if "?" in one]
    assert given == seconds


@pytest.mark.parametrize(
    ("game", "start"), [("hex", "boardsize 13\ngenmove b"), ("prism", "genmove 1")]
)
def test_a_search_that_is_interrupted_answers_with_a_move(game, start):
    endless = BotSettings(Level.MASTER, Random(1), Budget(seconds=1e6))
    engine, replies = ENGINES[game](endless), io.BytesIO()
    engine.converse(io.BytesIO(f"{start}\n# interrupt\n".encode()), replies)
    assert re.search(rb"= [a-z]+\d+\S*\n\n$", replies.getvalue())
    assert len(engine.history) == 2


def test_the_swap_rule_counts_once_it_is_allowed():
    asked = "dfpn-solve-state {0}\ndfpn-solver-find-winning {0}\n".format
    script = f"boardsize 3\n{asked('b')}play b b2\n{asked('w')}"
    plain = ["=", "= black", "= a2 a3 b2 c1 c2", "=", "= black", "="]
    assert talk("hex", script) == plain
    assert talk("hex", f"param_game allow_swap 1\nparam_game allow_swap 0\n{script}")[2:] == plain
    later = f"genmove w\n{asked('w')}param_game\nparam_game allow_swap yes\nparam_game komi 1"
    assert talk("hex", f"param_game allow_swap 1\n{script}{later}")[2:] == [
        *("= white", "=", "=", "= white", "= swap-pieces"),
        # The players have traded sides, and White is to move again.
        *("= swap-pieces", "= black", "="),
        *("= [bool] allow_swap 1", "? syntax error", "? syntax error"),
    ]


def test_the_solver_answers_after_the_end():
    script = "boardsize 3\nplay b b1\nplay b b2\nplay b b3\ndfpn-solve-state w\n"
    assert talk("hex", f"{script}dfpn-solver-find-winning w")[-2:] == ["= black", "="]
