"""The engines in Chromium, held to the native ones on seeded positions."""

from random import Random

import pytest

from hexhall import Record
from hexhall.bots import Level, choose_move, prepare
from hexhall.learn.registry import COACHES
from hexhall.server.site.built_page import FOLDER
from tests.browser import engine_cases as cases
from tests.browser.engines import Engines

OPTIONS = {"hex": "size", "prism": "players"}


@pytest.fixture(scope="module")
def engines(browser, static_site):
    for game in OPTIONS:
        prepare(game)
    with browser.new_context() as context:
        yield Engines(context.new_page(), static_site.home)


def played(game, option, seed=0):
    start = cases.start_of(game, option)
    rng, record = Random(seed), Record.new(start.name, start.options)
    while record.turn:
        record = record.play(choose_move(record.position, "casual", rng))
    return list(record.moves)


def both(engines, function, *arguments):
    return engines.call(function, *arguments), function(*arguments)


def test_the_engines_are_a_download_of_at_most_3_mb(static_site):
    (kernels,) = static_site.folder.rglob("kernels-*.bin")
    sizes = [file.stat().st_size for file in (kernels, *FOLDER.glob("engines-*.bin"))]
    assert min(sizes) > 100
    assert sum(sizes) <= 3_000_000


@pytest.mark.parametrize("size", [7, 8, 9, 11])
def test_the_hex_solver_takes_the_same_nodes_to_the_same_answer(engines, size):
    answers = []
    for seed in range(3):
        moves = played("hex", size, seed)
        for length in (len(moves) // 4, len(moves) // 2):
            device, native = both(engines, cases.solver_answer, size, moves[:length])
            assert device == native
            answers.append(native)
    assert any(winner for winner, _, _ in answers)
    assert any(nodes > 10 for _, _, nodes in answers)


@pytest.mark.parametrize("size", [3, 7, 12, 13, 19])
def test_connections_and_the_network_are_the_same(engines, size):
    moves = played("hex", size)
    for length in (0, len(moves) // 2, len(moves) - 2):
        device, native = both(engines, cases.connections, size, moves[:length])
        assert device == native
        device, native = both(engines, cases.evaluation, size, moves[:length])
        assert device == pytest.approx(native, abs=1e-3)


@pytest.mark.parametrize(
    ("game", "option", "left"),
    [("hex", 6, 7), ("prism", 2, 4), ("prism", 3, 3), ("prism", 6, 3), ("quick", 2, 3)],
)
def test_every_move_is_proved_alike(engines, game, option, left):
    device, native = both(engines, cases.solution, game, option, played(game, option)[:-left])
    assert device == native
    assert native[0]


@pytest.mark.parametrize(("game", "option"), [("hex", 7), ("hex", 13), ("prism", 4), ("quick", 2)])
def test_each_strong_level_makes_the_same_move(engines, game, option):
    moves = played(game, option)[:7]
    for level in filter(lambda level: level.is_compiled, Level):
        device, native = both(engines, cases.move_of, game, option, moves, str(level))
        assert device == native, level


@pytest.mark.parametrize(
    ("game", "option"), [("hex", 7), ("hex", 11), ("hex", 14), ("prism", 2), ("prism", 5)]
)
def test_a_review_says_the_same(engines, game, option):
    """Proofs are exact. Floats round differently, which can tip a choice between close moves."""
    moves = played(game, option)
    record = {"game": game, "options": {OPTIONS[game]: option}, "moves": moves}
    same_best = []
    for ply in range(0, len(moves) + 1, len(moves) // 8):
        question = {"record": record, "ply": ply, "deepen": False, "drawn": True}
        answers = both(engines, cases.thought, "evaluation", question)
        device, native = (one["answer"] for one in answers)
        for exact in ("proved", "winning", "losing", "drawing"):
            assert device[exact] == native[exact], (ply, exact)
        slack = 0.03 if game == "hex" else 1
        assert device["standings"] == pytest.approx(native["standings"], abs=slack)
        same_best.append(device["best"] == native["best"])
    assert same_best.count(False) <= 1


def test_a_hex_puzzle_is_refereed_alike(engines):
    puzzles = list(enumerate(COACHES["hex"].puzzles(), 1))
    for number, puzzle in puzzles[:: len(puzzles) // 4] + puzzles[-2:]:
        wrong = next(move for move in puzzle.start.legal_moves() if move not in puzzle.solutions)
        for move, states in ((puzzle.solutions[0], ("going", "done")), (wrong, ("failed",))):
            attempt = {"game": "hex", "number": number, "moves": [move]}
            assert engines.call(cases.thought, "puzzle", attempt)["answer"]["state"] in states


def test_all_kinds_of_thinking_in_turn_stay_within_their_memory(browser, static_site):
    """Past that the page would replace the worker, and the next answer would wait for it."""
    with browser.new_context() as context:
        engines = Engines(context.new_page(), static_site.home)
        for game, option in [("hex", 7), ("prism", 6), ("hex", 11), ("prism", 2), ("hex", 19)] * 2:
            moves = played(game, option)
            record = {"game": game, "options": {OPTIONS[game]: option}, "moves": moves}
            for ply in (4, len(moves) - 6):
                for deepen in (True, False, True):
                    question = {"record": record, "ply": ply, "deepen": deepen}
                    assert engines.call(cases.thought, "evaluation", question)["answer"]["best"]
                assert engines.call(cases.timed_move, game, option, moves[:ply])
        print(engines.megabytes)
        assert engines.megabytes < 170
