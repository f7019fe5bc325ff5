"""Lessons, puzzles and shapes."""

from collections.abc import Awaitable, Sequence
from functools import cache
from random import SystemRandom
from typing import Annotated, TypeVar

from annotated_types import Interval, MaxLen

from hexhall import geometry
from hexhall.calls.declaring import Bots, call
from hexhall.games import BoardView
from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import Progress, drawing_after, follow
from hexhall.learn.puzzles import Answer, answer, positions_after
from hexhall.learn.registry import FirstMoves, filled_at_random, lesson_at, puzzle_at
from hexhall.learn.registry import first_moves as first_moves_on
from hexhall.learn.syllabus import Syllabus
from hexhall.learn.syllabus import syllabus as whole_syllabus
from hexhall.rooms.refusals import Ground, RefusalError

_Found = TypeVar("_Found")

#: An attempt can fill the board of the largest puzzle.
Moves = Annotated[Sequence[str], MaxLen(11 * 11)]


@call("GET /api/learn")
def syllabus() -> Syllabus:
    return whole_syllabus()


@call("GET /api/learn/full-board")
def full_board() -> BoardView:
    """A board filled at random, for the lesson that there are no draws."""
    return filled_at_random(SystemRandom()).view()


@call("GET /api/learn/first-moves/{size}")
def first_moves(size: Annotated[int, Interval(ge=3, le=19)]) -> FirstMoves:
    """How each first stone stands under the swap rule."""
    return first_moves_on(size)


@call("POST /api/learn/lessons/{game}/{name}")
def lesson(game: str, name: str, moves: Moves = ()) -> Progress:
    """Judges the learner's own moves, from the lesson's start."""
    return follow(_found(lesson_at(game, name), "lesson"), moves)


@call("POST /api/learn/lessons/{game}/{name}/drawing")
def lesson_drawing(game: str, name: str, moves: Moves = ()) -> Drawing:
    """What the lesson would count after these moves, of which the last is only being tried."""
    return drawing_after(_found(lesson_at(game, name), "lesson"), moves)


@call("POST /api/learn/puzzles/{game}/{number}")
def puzzle(bots: Bots, game: str, number: int, moves: Moves = ()) -> Answer | Awaitable[Answer]:
    """Answers the last of all sides' moves."""
    found = _found(puzzle_at(game, number), "puzzle")
    if found.is_compiled and moves:
        # A move that the rules refuse is the caller's fault, and must not fail a bot's process.
        positions_after(found, moves)
        return bots.search(game, answer, found, moves)
    return answer(found, moves)


@call("GET /api/learn/polyhexes/{cells}")
@cache
def polyhexes(cells: Annotated[int, Interval(ge=1, le=7)]) -> list[list[list[int]]]:
    """Every shape of so many cells, each as its columns and rows."""
    return [[list(cell) for cell in shape] for shape in geometry.polyhexes(cells)]


def _found(found: _Found | None, kind: str) -> _Found:
    if found is None:
        raise RefusalError(Ground.UNKNOWN, "no_such_page", f"There is no such {kind}.")
    return found
