"""The quick tier proves a seeded sample of each set, and `--all` every puzzle."""

import json
from collections import Counter
from dataclasses import replace
from hashlib import sha1
from random import Random
from typing import get_args

import pytest

from hexhall.bots import Budget, Level
from hexhall.bots.effort import Effort
from hexhall.bots.hex.solving import Solver
from hexhall.bots.prism.search import solve_endgame
from hexhall.calls.learning import Moves
from hexhall.geometry import Cell, orientations, parse_cell
from hexhall.learn.hex.themes import THEMES as HEX_THEMES
from hexhall.learn.hex.themes import theme_of
from hexhall.learn.prism.puzzles import THEMES as PRISM_THEMES
from hexhall.learn.puzzles import TRIES, answer, positions_after
from hexhall.learn.registry import COACHES, is_exercise
from hexhall.learn.syllabus import syllabus
from tests.learn.solutions import HEX, PRISM, solution_of, wrong_move_in
from tests.released.stored import RELEASED
from tests.tiers import by_tier


def of_each_theme(puzzles, count):
    themes = sorted({one.theme for one in puzzles})
    rng = Random(1)
    return [p for t in themes for p in rng.sample([p for p in puzzles if p.theme == t], count)]


def name_of(puzzle):
    return f"{puzzle.theme}-{(HEX if puzzle in HEX else PRISM).index(puzzle) + 1}"


@pytest.mark.parametrize(
    ("puzzles", "themes", "least", "most_solutions"),
    [(HEX, HEX_THEMES, 500, 1), (PRISM, PRISM_THEMES, 200, 3)],
    ids=["hex", "prism"],
)
def test_a_set_is_large_and_varied_and_has_few_solutions(puzzles, themes, least, most_solutions):
    assert len(puzzles) >= least
    by_theme = Counter(one.theme for one in puzzles)
    assert set(by_theme) == set(themes)
    assert min(by_theme.values()) >= 10
    by_difficulty = Counter(one.difficulty for one in puzzles)
    assert sum(count >= 10 for count in by_difficulty.values()) >= 5
    for one in puzzles:
        assert 1 <= len(one.solutions) <= most_solutions
        assert len(one.solved) == len(Level)
        assert 2 * one.solved[-1] >= TRIES


def test_no_puzzle_repeats_another_under_symmetry():
    def hex_key(one):
        stones = {(parse_cell(c), c in one.black) for c in one.black + one.white}
        turned = {(Cell(one.size - 1 - q, one.size - 1 - r), side) for (q, r), side in stones}
        return one.size, frozenset(map(frozenset, (stones, turned)))

    def prism_key(one):
        return orientations(map(parse_cell, " ".join(one.pieces).replace(",", " ").split()))[0]

    assert len(set(map(hex_key, HEX))) == len(HEX)
    assert len(set(map(prism_key, PRISM))) == len(PRISM)


def test_the_first_release_s_puzzles_keep_their_numbers():
    text = str([(one.size, one.black, one.white) for one in HEX[:36]])
    assert sha1(text.encode()).hexdigest()[:12] == "331272362280"


def test_the_large_boards_have_puzzles_of_several_kinds_after_the_small_ones():
    assert syllabus().courses["hex"].sizes == [one.size for one in HEX]
    assert syllabus().courses["prism"].sizes == []
    assert {one.size for one in HEX[:512]} == {5, 6, 7}
    for size in (9, 11):
        large = [one for one in HEX if one.size == size]
        assert len(large) >= 36
        assert len({one.theme for one in large}) >= 6
        assert len({one.difficulty for one in large}) >= 4


def test_a_request_holds_the_moves_of_any_attempt():
    assert max(len(one.start.legal_moves()) for one in HEX) <= get_args(Moves)[1].max_length


def test_each_hex_puzzle_has_the_theme_of_its_winning_move():
    assert [theme_of(one.start, *one.solutions) for one in HEX] == [one.theme for one in HEX]


@pytest.mark.parametrize("puzzle", by_tier(of_each_theme(HEX, 4), HEX), ids=name_of)
def test_just_one_move_wins_a_hex_puzzle(puzzle):
    solver, start = Solver.kept(puzzle.size), puzzle.start
    winners = {move: solver.solve(start.play(move)).winner for move in start.legal_moves()}
    assert [move for move in winners if winners[move] != 2] == puzzle.solutions


@pytest.mark.parametrize("number", [1, 16, 31, 513, 546])
def test_a_wrong_hex_move_gets_a_refutation_that_is_proved(number):
    puzzle = HEX[number - 1]
    assert positions_after(puzzle, solution_of(puzzle))[-1].winners == (1,)
    told = answer(puzzle, [wrong_move_in(puzzle)])
    assert (told.state, [told.missed]) == ("failed", puzzle.solutions)
    positions = positions_after(puzzle, told.moves + [frame.move for frame in told.frames])[2:]
    assert [frame.board for frame in told.frames] == [position.view() for position in positions]
    assert {Solver.kept(puzzle.size).solve(position).winner for position in positions} == {2}
    assert positions[-1].is_over


def is_reached(puzzle, end):
    """The goal as the page words it."""
    start, colour, seat = puzzle.start, puzzle.colour, puzzle.start.turn
    if puzzle.theme == "win":
        return end.winners == (seat,)
    if puzzle.theme == "shut_out":
        placed = len(start.hand(puzzle.rival)) - len(end.hand(puzzle.rival))
        return placed <= puzzle.amount and not end.legal_moves(puzzle.rival)
    if puzzle.theme == "fit_all":
        return not end.hand(colour)
    return end.view().hands[colour - 1].cells_left <= puzzle.amount


@pytest.mark.parametrize("puzzle", by_tier(of_each_theme(PRISM, 3), PRISM), ids=name_of)
def test_a_prism_puzzle_is_solved_and_failed_as_its_goal_says(puzzle):
    assert puzzle.referee().solutions(puzzle.start) == puzzle.solutions
    assert is_reached(puzzle, positions_after(puzzle, solution_of(puzzle))[-1])
    told = answer(puzzle, [wrong_move_in(puzzle)])
    assert told.state == "failed"
    assert told.missed in puzzle.solutions
    assert not is_reached(
        puzzle, positions_after(puzzle, told.moves + [frame.move for frame in told.frames])[-1]
    )


def test_the_bots_endgame_solver_agrees_on_who_wins_an_ending_of_two():
    duels = [one for one in PRISM if one.theme == "win" and one.players == 2][:4]
    assert duels
    for puzzle in duels:
        start, seat, wins = puzzle.start, puzzle.start.turn - 1, []
        for move in start.legal_moves():
            after = start.play(move)
            left = (
                after.cells_left if after.is_over else solve_endgame(after, Effort(Budget(99)))[1]
            )
            wins += [move] if left[seat] < left[1 - seat] else []
        assert wins == puzzle.solutions


def test_the_daily_puzzles_go_round_without_a_repeat_for_months():
    for course in syllabus().courses.values():
        assert len(set(course.dailies)) == len(course.dailies) >= 120
        assert course.dailies != sorted(course.dailies)


@pytest.mark.parametrize("line", (RELEASED / "dailies.jsonl").read_text().splitlines(), ids=len)
@pytest.mark.parametrize("added", [0, 1, 100])
def test_every_date_keeps_its_puzzle_when_more_are_added(monkeypatch, line, added):
    game, positions, dailies = json.loads(line).values()
    puzzles = [*COACHES[game].puzzles(), *COACHES[game].puzzles()[:added]]
    monkeypatch.setitem(COACHES, game, replace(COACHES[game], puzzles=lambda: puzzles))
    course = syllabus.__wrapped__().courses[game]
    assert (course.dailies, len(course.themes)) == (dailies, len(puzzles))
    starts = json.dumps([puzzles[number - 1].line for number in dailies], sort_keys=True)
    assert sha1(starts.encode()).hexdigest().startswith(positions)


def test_a_group_can_be_sent_only_to_what_there_is():
    last = f"/puzzle/prism/{len(PRISM)}"
    assert all(map(is_exercise, ["/lab", "/learn/hex/ladder", "/puzzle/500", last]))
    others = ["/puzzle/0", "/puzzle/01", "/puzzle/hex/1", f"{last}0", "/learn/hex/x", "/lab\n"]
    assert not any(map(is_exercise, others))
