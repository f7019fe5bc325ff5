"""Each kind of Hex mistake is named where it is true, and what it draws is proved."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from hexhall import Hex
from hexhall.analysis.report import Report
from hexhall.analysis.searches import reviewed
from hexhall.bots import Budget, Level, Solution, choose_move
from hexhall.bots.hex.solving import Solver
from hexhall.games.hex import BLACK, SWAP_PIECES, WHITE, opponent
from hexhall.learn.hex import COACH
from hexhall.learn.hex.first_moves import first_moves
from hexhall.learn.hex.judging import NOISE, judge
from hexhall.learn.hex.kinds import KINDS
from hexhall.learn.hex.lapses import lapses
from hexhall.learn.hex.scene import Scene
from hexhall.learn.mistakes import Choice
from tests.learn.links import assert_links_hold
from tests.tiers import by_tier

WORDS = Path(__file__).parents[2] / "web/src/games/hex/coach/words/en-why.ts"

report_of = cache(reviewed)


def board(size, black="", white="", colour=BLACK):
    return Hex(size).set_up({BLACK: black.split(), WHITE: white.split()}).with_turn(colour)


def history_of(start, moves):
    history = [start]
    for move in moves:
        history.append(history[-1].play(move))
    return tuple(history[-12:])


def searched(start, moves):
    """The choice of the last move."""
    *earlier, played = moves
    history = history_of(start, earlier)
    before = report_of(history[-1])
    return Choice(history, played, before.best, before, report_of(history[-1].play(played)))


def given(start, moves, best, reply, chances=(0.7, 0.2), proved=(False, False)):
    """The choice of the last move, with what a search is taken to have found."""
    *earlier, played = moves.split()
    history = history_of(start, earlier)

    def report(position, chance, is_proved, move):
        first = chance if history[-1].turn == 1 else 1 - chance
        solution = Solution((), unknown_moves=tuple(position.legal_moves()))
        return Report([first, 1 - first], is_proved, solution, line=(move,))

    positions = history[-1], history[-1].play(played)
    return Choice(history, played, best, *map(report, positions, chances, proved, (best, reply)))


LADDER = board(11, "c7 c8 c9 c10", "b10 b11 c11 d9 e9 f9 g9 h9 i9 j9 k9")
BRIDGES = board(11, "g2 f4 e6 c10", "a5 k6", WHITE)
NARROW_GAP = board(11, "f1 f2 f3 f4 f5 d9 d10 d11", "a5 k6", WHITE)
#: A start, the moves up to the mistake, the best move and the reply.
EXAMPLES = {
    "missed_block": (board(5, "c1 e2 a5", "a3 b3 d3 e3"), "a1", "c3", "c3"),
    "cut_bridge": (board(13, "g6 f8", "b2", WHITE), "g7 k3", "f7", "f7"),
    "cut_link": (board(19, "j17", "b2", WHITE), "i18 c9", "k17", "j18"),
    "lost_ladder": (LADDER, "d10", "c4", "d11"),
    "dead_cell": (board(9, "d5 e4 f4 f5", "b2"), "e5", "d7", "d7"),
    "needless_bridge": (board(13, "g6 f8", "b2"), "g7", "e10", "e10"),
    "needless": (board(11, "c9", "f6"), "a11", "g3", "g3"),
    "outside": (NARROW_GAP, "j9", "e7", "e7"),
    "only_move": (board(7, "d2 e3 e5 c6", "e7 f7 g7", WHITE), "d7", "d5", "e4"),
    "no_block": (Hex().play("d4"), "d6", "d3", "e4"),
    "missed_finish": (board(5, "c1 c2 c4 c5", "b3 d3"), "a1", "c3", "c3"),
    "missed_win": (BRIDGES.with_turn(BLACK), "j9", "d8", "d8"),
    "lets_win": (board(7, "b6 g3", "c7", WHITE), "b4", "c5", "f2"),
    "futile_bridge": (board(13, "b2", "g6 f8"), "g7", "i6", "f7"),
    "futile": (board(13, "b2", "k7"), "l7", "g7", "l6"),
    "too_close": (board(13, "", "f7"), "g7", "i6", "g6"),
    "lets_join": (board(11, "", "g6"), "e3", "i5", "i5"),
    "missed_link": (board(11, "f7", "c3"), "h4", "e9", "g6"),
    "on_the_rim": (Hex(13), "a1", "g7", "g7"),
    "creeping": (board(13, "g6", "c3"), "g7", "f8", "j4"),
    "far_away": (board(19, "", "j10"), "d16", "o7", "p5"),
    "open_route": (board(19, "", "j10"), "f4", "m10", "e14"),
    "off_route": (board(11, "h2 g4 d9", "a11 k11"), "c3", "f5", "h9"),
    "answered": (board(9, "c5 d2 e5 f4", "b8 b9 g3 i2"), "e4", "f7", "e7"),
    "strong_opening": (Hex(11, swap=True), "f6", "a3", SWAP_PIECES),
    "weak_opening": (Hex(11, swap=True), "a1", "a3", "f6"),
    "missed_swap": (Hex(11, swap=True), "f6 c3", SWAP_PIECES, "d7"),
    "bad_swap": (Hex(11, swap=True), f"a1 {SWAP_PIECES}", "f6", "f6"),
}


def assert_true_to_its_drawing(choice, mistake):
    position, drawing = choice.position, mistake.drawing
    assert mistake.better in set(position.legal_moves()) - {choice.played}
    assert mistake.terms.get("cell") in (None, *drawing.labels)
    assert all(link.line for link in drawing.links)
    if drawing.sequel:
        coming = [stone.cell for stone in drawing.sequel]
        shown = history_of(position, dict.fromkeys([choice.played, *coming]))[-1]
    else:
        is_missed = mistake.kind in ("missed_win", "missed_link", "creeping")
        shown = position.play(mistake.better) if is_missed else position
    if len(drawing.sequel) < 2:
        assert_links_hold(shown, drawing.links)
    if drawing.mustplay:
        assert mistake.better in drawing.mustplay
        assert choice.played not in drawing.mustplay
    if position.size <= 7 and mistake.kind in (
        "outside",
        "only_move",
        "no_block",
        "lets_win",
        "missed_win",
    ):
        assert Solver.kept(position.size).solve(shown).winner == drawing.links[0].colour


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_named_and_has_a_lesson_and_a_sentence(kind):
    choice = given(*EXAMPLES[kind])
    judgement = COACH.judge(choice)
    assert (judgement.mistake.kind, judgement.is_sound) == (kind, False)
    assert judgement.mistake.better == choice.best
    assert judgement.mistake.lesson in COACH.lessons
    assert re.search(rf"^  {kind}: ", WORDS.read_text(), re.MULTILINE)
    assert_true_to_its_drawing(choice, judgement.mistake)


def test_a_first_stone_beside_the_centre_is_shown_the_centre():
    mistake = judge(given(Hex(9), "e4", "e5", "e5")).mistake
    assert (mistake.kind, mistake.drawing.areas) == ("on_the_rim", [["e5"]])


def test_a_first_stone_that_the_map_calls_even_is_no_mistake():
    even, weak = (getattr(first_moves(9), kind)[0] for kind in ("even", "weak"))
    assert judge(given(Hex(9, swap=True), even, "i7", "e5")).mistake is None
    assert even in judge(given(Hex(9, swap=True), weak, "i7", "e5")).mistake.drawing.areas[0]


def kinds_of(start, moves):
    *earlier, played = moves.split()
    return [found.kind for found in lapses(Scene(history_of(start, earlier), played))]


def test_a_ladder_is_lost_only_without_an_escape():
    (found,) = (one for one in lapses(Scene((LADDER,), "d10")) if one.kind == "lost_ladder")
    assert [stone.cell for stone in found.drawing.sequel][:4] == ["d10", "d11", "e10", "e11"]
    assert found.drawing.sequel[-1].cell == "k11"
    assert "lost_ladder" not in kinds_of(LADDER.set_up({BLACK: ["i10"]}).with_turn(BLACK), "d10")


def test_saving_a_bridge_is_neither_needless_nor_leaving_it_cut():
    assert kinds_of(board(13, "g6 f8", "b2", WHITE), "g7 f7") == []


@pytest.mark.parametrize(
    ("chances", "proved", "is_mistake", "is_sound"),
    [
        ((0.7, 0.6), (False, False), False, True),
        ((0.7, 0.5), (False, False), True, False),
        ((1, 0.9), (True, False), False, True),
        ((1, 0.5), (True, False), False, False),
        ((1, 0.2), (True, False), True, False),
        ((1, 0), (True, True), True, False),
        ((0.4, 1), (False, True), False, True),
    ],
)
def test_only_a_fall_past_the_noise_is_a_swing(chances, proved, is_mistake, is_sound):
    judgement = judge(given(*EXAMPLES["needless"], chances, proved))
    assert (bool(judgement.mistake), judgement.is_sound) == (is_mistake, is_sound)
    assert (judgement.had, judgement.kept, judgement.proved) == (*chances, all(proved))


def test_a_small_fall_that_leaves_the_mover_behind_is_a_slip():
    slip, level = (judge(given(*EXAMPLES["needless"], (0.5, kept))) for kept in (0.38, 0.46))
    assert 0 < slip.mistake.weight < NOISE
    assert level.mistake is None


def test_the_best_move_is_never_a_mistake():
    choice = given(*EXAMPLES["needless"])
    judgement = judge(replace(choice, best=choice.played))
    assert (judgement.mistake, judgement.is_sound) == (None, True)


@pytest.mark.parametrize("kind", ["cut_bridge", "lost_ladder", "needless", "outside"])
@pytest.mark.parametrize("is_proved", [False, True])
def test_a_lapse_in_a_lost_game_is_named_but_weighs_less_than_any_swing(kind, is_proved):
    chance = 0 if is_proved else 0.01
    mistake = judge(given(*EXAMPLES[kind], (chance, chance), (is_proved, is_proved))).mistake
    assert mistake.kind == kind
    assert 0 < mistake.weight < NOISE


def test_in_a_lost_game_the_better_move_mends_the_lapse():
    start, moves, _, reply = EXAMPLES["cut_bridge"]
    assert judge(given(start, moves, "c9", reply, (0.01, 0.01))).mistake.better == "f7"


def test_a_repeated_lapse_weighs_most_the_first_time():
    turns = ("j9", "j9 k1 j10", "j9 k1 j10 a11 j11")
    first, second, third = (
        judge(given(NARROW_GAP, moves, "e7", "e7", (0.01, 0.01))).mistake for moves in turns
    )
    assert first.kind == second.kind == third.kind == "outside"
    assert first.weight > 2 * second.weight > 4 * third.weight


@pytest.mark.parametrize(
    ("start", "loser"),
    [(Hex(5), WHITE), (Hex(6, swap=True), BLACK), (Hex(7), WHITE), (Hex(9), BLACK)]
    + [pytest.param(Hex(size), WHITE, marks=pytest.mark.slow) for size in (11, 13)],
)
def test_a_lost_game_has_mistakes_and_each_is_true_to_its_drawing(start, loser):
    for seed in range(by_tier(1, 2)):
        rng, position, moves, found = Random(seed), start, [], []
        while not position.is_over:
            level = Level.BEGINNER if position.colour == loser else Level.HARD
            moves.append(choose_move(position, level, rng, Budget(playouts=24)))
            choice = searched(start, moves)
            if mistake := judge(choice).mistake:
                assert_true_to_its_drawing(choice, mistake)
                assert judge(choice).mistake == mistake
                found.append(position.colour)
            position = position.play(moves[-1])
        assert position.winners == (opponent(loser),)
        assert loser in found
