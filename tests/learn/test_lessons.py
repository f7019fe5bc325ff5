from itertools import chain
from random import Random
from statistics import median

import pytest

from hexhall import Hex, IllegalMoveError
from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex.solving import known_winner
from hexhall.bots.prism.search import candidates
from hexhall.games.hex import BLACK, SWAP_PIECES, WHITE
from hexhall.games.prism.kit import CENTRE
from hexhall.geometry import Cell, cell_name, distance, neighbours, parse_cell
from hexhall.learn.hex.lessons import filled_at_random
from hexhall.learn.hex.lines import Lines
from hexhall.learn.lessons import drawing_after, follow, judged
from tests.learn.solutions import LESSONS, piece_of, way_to

#: In these the rules leave no wrong move.
UNFAILING = {
    "hex/no-draws",
    *(f"prism/{name}" for name in ("place", "fit", "start", "link", "blocking", "corners")),
}
SCRIPTED = [name for name, lesson in LESSONS.items() if isinstance(lesson.judge, Lines)]
MIDDLE_GAME = [f"prism/{name}" for name in ("reserve", "keep", "block-next", "split")]


def winning_moves(position):
    return {m for m in position.legal_moves() if known_winner(position.play(m)) == position.colour}


def start_of(name, **without):
    """A Hex lesson's start, less some stones, and with White to move if one of its own is gone."""
    view = LESSONS[name].start.view()
    black, white = (set(getattr(view, side)) - {without.get(side)} for side in ("black", "white"))
    return Hex(view.size).set_up({BLACK: black, WHITE: white}, WHITE if "white" in without else 1)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_completed_and_a_failure_shows_a_move_that_works(name):
    lesson = LESSONS[name]
    assert follow(lesson, way_to("done", lesson)).state == "done"
    wrong = way_to("failed", lesson)
    assert (wrong is None) == (name in UNFAILING)
    if wrong:
        missed = follow(lesson, wrong).missed
        assert way_to("done", lesson, (*wrong[:-1], missed))
        assert not lesson.piece or piece_of(missed) == lesson.piece


@pytest.mark.parametrize("name", [*SCRIPTED, "hex/first-player"])
def test_a_lesson_accepts_just_the_moves_that_the_solver_proves_to_win(name):
    lesson, unseen = LESSONS[name], [()]
    while unseen:
        moves = unseen.pop()
        _, position, verdict = judged(lesson, moves)
        if verdict is None:
            tried = {move: judged(lesson, (*moves, move))[2] for move in position.legal_moves()}
            accepted = [move for move in tried if tried[move] is not False]
            assert set(accepted) == winning_moves(position)
            unseen += [(*moves, move) for move in accepted]


@pytest.mark.parametrize(
    ("name", "intruder", "cells"),
    [("second-row", "c5", 2), ("third-row", "c6", 8), ("fourth-row", "d5", 19)],
)
def test_a_template_holds_against_every_intrusion_and_needs_all_its_cells(name, intruder, cells):
    bare = start_of(f"hex/{name}", white=intruder)
    area = [cell for way in drawing_after(LESSONS[f"hex/{name}"], []).areas for cell in way]
    assert len(area) == cells
    assert is_joined_through(bare, area)
    assert not any(is_joined_through(bare, set(area) - {cell}) for cell in area)


def is_joined_through(position, area):
    """Whether Black wins with White to move, and all other cells White's."""
    for cell in set(position.legal_moves()) - set(area):
        position = position.with_added(WHITE, cell)
    return known_winner(position.with_turn(WHITE)) == BLACK


def test_the_ways_that_the_template_lessons_outline_are_each_enough():
    bare = start_of("hex/third-row", white="c6")
    left, right = drawing_after(LESSONS["hex/third-row"], []).areas
    assert is_joined_through(bare.with_added(BLACK, "c6"), left)
    assert is_joined_through(bare.with_added(BLACK, "e6"), right)
    fourth = LESSONS["hex/fourth-row"]
    for answer, link in (("e5", []), ("f5", ["e5", "f4"])):
        (ziggurat,) = drawing_after(fourth, [answer]).areas
        assert len(ziggurat) == 8
        assert is_joined_through(fourth.start.play(answer), ziggurat + link)


def test_the_solver_proves_what_the_ladder_and_threat_lessons_say():
    assert known_winner(start_of("hex/escape", black="f6")) == WHITE
    for name, key, pair in (
        ("escape-fork", "e6", ("d6", "e5")),
        ("double-threat", "d2", ("c3", "e2")),
    ):
        after = LESSONS[f"hex/{name}"].start.play(key)
        for taken, left in (pair, pair[::-1]):
            assert winning_moves(after.play(taken)) == {left}
    far = LESSONS["hex/far-block"].start
    (block,) = winning_moves(far)
    assert min(distance(parse_cell(block), parse_cell(c)) for c in far.view().white) == 2
    forks = LESSONS["hex/two-routes"]
    assert known_winner(forks.start.play(way_to("done", forks)[0])) == BLACK


def test_the_stone_that_the_swap_lesson_takes_wins_and_the_other_loses():
    assert winning_moves(LESSONS["hex/swap"].start) == {SWAP_PIECES}
    assert known_winner(Hex().play("d4")) == BLACK
    assert known_winner(Hex(5).play("a1")) == WHITE


def test_the_neighbours_by_row_and_column_are_those_of_the_rules():
    steps = [(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)]
    labels = drawing_after(LESSONS["hex/rows-columns"], []).labels
    assert labels["e2"] == "2,5"
    touched = {labels[cell_name(cell)] for cell in neighbours(Cell(2, 2))}
    assert touched == {f"{3 + r},{3 + c}" for r, c in steps}
    assert {labels[move] for move in way_to("done", LESSONS["hex/rows-columns"])} == {"2,4", "4,2"}


def test_lessons_hold_what_they_say():
    assert len(way_to("done", LESSONS["hex/crossing"])) == 7
    assert len(way_to("done", LESSONS["hex/neighbours"])) == 6
    shown = drawing_after(LESSONS["hex/bridge"], [])
    assert (sorted(*shown.areas), shown.signs) == (["d5", "e4"], {"target": ["e5"]})
    last_cell = LESSONS["hex/no-draws"].start
    assert [last_cell.with_turn(c).play("c3").winners for c in (1, 2)] == [(1,), (2,)]
    assert len(drawing_after(LESSONS["hex/openings"], []).signs["winning"]) == 27
    assert all(filled_at_random(Random(seed)).winners for seed in range(50))
    assert [piece_of(m) for m in LESSONS["prism/fit"].start.legal_moves()].count("branch") == 1
    assert follow(LESSONS["prism/corners"], ["i11,i12"]).state == "failed"
    (drawn,) = drawing_after(cover := LESSONS["prism/cover"], []).anchors
    assert drawn.cells == cover.start.anchors(2)
    ending = LESSONS["prism/ending"]
    most = max(len(move.split(",")) for move in ending.start.legal_moves())
    assert drawing_after(ending, []).tally.goal == most


def test_rule_four_opens_with_its_bridges_drawn():
    wall = LESSONS["prism/blocking"]
    bridges = drawing_after(wall, []).bridges
    assert [one.end for one in bridges if not one.cut] == wall.start.anchors(1) == ["i13"]
    cut = [one.end for one in bridges if one.cut]
    assert cut
    for cell in cut:
        with pytest.raises(IllegalMoveError, match="cut by another piece"):
            follow(wall, [cell])


@pytest.mark.parametrize("name", ["anchors", "cover", "cut", "middle"])
def test_a_prism_lesson_draws_and_counts_what_the_rules_give(name):
    lesson = LESSONS[f"prism/{name}"]
    before = lesson.start
    for move in [*way_to("done", lesson), *Random(1).sample(before.legal_moves(), 40)]:
        after, cells, drawing = (
            before.play(move),
            set(move.split(",")),
            drawing_after(lesson, [move]),
        )
        lost = set(before.anchors(2)) - set(after.anchors(2))
        counted = {
            "anchors": set(after.anchors(1)) - set(before.anchors(1)),
            "cover": lost & cells,
            "cut": lost - cells,
        }.get(name)
        if counted is None:
            steps = min(distance(parse_cell(cell), CENTRE) for cell in {*cells, "h12"})
            assert drawing.tally.count == distance(parse_cell("h12"), CENTRE) - steps
            assert drawing.signs == {"centre": ["o15"]}
        else:
            assert (set(drawing.counted), drawing.tally.count) == (counted, len(counted))
        if name in ("cover", "cut"):
            assert [(one.colour, one.cells) for one in drawing.anchors] == [(2, after.anchors(2))]
        assert judged(lesson, [move])[2] == (drawing.tally.count >= drawing.tally.goal)


def masters_choice(position, playouts=1000):
    return candidates(position, Random(0), Effort(Budget(playouts=playouts)))[0]


def worth_of(position):
    """In cells, to the first seat, once `master` has replied for the others."""
    while position.turn != 1:
        position = position.play(masters_choice(position).move)
    return masters_choice(position).utility


@pytest.mark.parametrize("name", MIDDLE_GAME)
def test_master_agrees_with_what_a_lesson_on_the_middle_game_rewards(name):
    lesson = LESSONS[name]
    start, best = lesson.start, masters_choice(lesson.start, 10_000).move
    assert 15 <= len(start.placed) < 25
    rewarded = [move for move in start.legal_moves() if judged(lesson, [move])[2]]
    assert best in rewarded
    as_big = [m for m in start.legal_moves() if m.count(",") == 4 and m not in rewarded]
    others = [worth_of(start.play(move)) for move in Random(1).sample(as_big, 7)]
    worth = {move: worth_of(start.play(move)) for move in rewarded}
    assert min(worth.values()) > max(worth[best] - 3, median(others) + 1)


@pytest.mark.parametrize("name", MIDDLE_GAME)
def test_a_lesson_on_the_middle_game_counts_each_cell_that_it_draws_once(name):
    lesson = LESSONS[name]
    for move in lesson.start.legal_moves():
        drawing = drawing_after(lesson, [move])
        shown = chain(*drawing.areas) if name == "prism/reserve" else drawing.counted
        assert len(set(shown)) == drawing.tally.count


@pytest.mark.parametrize("name", ["prism/reserve", "prism/block-next"])
def test_every_right_move_takes_the_anchor_at_which_a_lessons_arrow_starts(name):
    lesson = LESSONS[name]
    (arrow,) = drawing_after(lesson, []).routes
    right = [move for move in lesson.start.legal_moves() if judged(lesson, [move])[2]]
    assert right
    for move in right:
        after = lesson.start.play(move)
        assert arrow.cells[0] in lesson.start.anchors(arrow.colour)
        assert arrow.cells[0] not in after.anchors(arrow.colour)
        assert drawing_after(lesson, [move]).routes == []


def test_each_cell_that_a_block_takes_without_covering_it_shows_its_cut_bridge():
    lesson, move = LESSONS["prism/block-next"], "h20,i18,i19,j16,j17"
    drawing = drawing_after(lesson, [move])
    assert {one.end for one in drawing.bridges} == {*drawing.counted} - {*move.split(",")} != set()
    assert all(one.cut for one in drawing.bridges)


def test_the_lesson_on_splitting_outlines_a_gap_that_holds_every_right_move():
    lesson = LESSONS["prism/split"]
    (gap,) = drawing_after(lesson, []).areas
    right = [move for move in lesson.start.legal_moves() if judged(lesson, [move])[2]]
    assert {"u8", "u9"} <= set(",".join(right).split(",")) <= set(gap)


def test_the_lesson_on_keeping_outlines_the_branch_and_accepts_only_the_vee():
    lesson = LESSONS["prism/keep"]
    start = lesson.start

    def pieces_of(*moves):
        return {name for move in moves for name in {*start.hand(1)} - {*start.play(move).hand(1)}}

    (outlined,) = drawing_after(lesson, []).areas
    assert pieces_of(",".join(outlined)) == {"branch"}
    assert pieces_of(*(m for m in start.legal_moves() if judged(lesson, [m])[2])) == {"vee"}


@pytest.mark.parametrize("name", ["prism/reserve", "prism/keep"])
def test_no_rival_gets_into_the_space_that_a_lesson_outlines(name):
    lesson, rng = LESSONS[name], Random(1)
    moves = way_to("done", lesson)
    (outlined,) = drawing_after(lesson, moves).areas
    for _ in range(20):
        position = lesson.start.play(*moves)
        while not position.is_over:
            if position.turn != 1:
                assert set(outlined).isdisjoint(",".join(position.legal_moves()).split(","))
            position = position.play(position.random_move(rng))
