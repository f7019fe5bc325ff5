"""The registry of coaches. A game that is not listed has hints without reasons, and no analysis."""

import re
from typing import Any

from hexhall.learn import hex as hex_learning
from hexhall.learn import prism as prism_learning
from hexhall.learn.coach import Coach
from hexhall.learn.hex.first_moves import FirstMoves, first_moves
from hexhall.learn.hex.lessons import filled_at_random
from hexhall.learn.lessons import Lesson
from hexhall.learn.puzzles import Puzzle

# Only one game has a full board or a map of first moves, so the calls for those name no game.
__all__ = [
    "COACHES",
    "FirstMoves",
    "filled_at_random",
    "first_moves",
    "is_exercise",
    "lesson_at",
    "puzzle_at",
]

COACHES: dict[str, Coach] = {"hex": hex_learning.COACH, "prism": prism_learning.COACH}
#: The game that a puzzle's address means when it names none.
_FIRST_PUZZLES = "hex"

_EXERCISE = re.compile(r"/learn/(\w+)/([\w-]+)|/puzzle/(?:(\w+)/)?([1-9][0-9]{0,3})|/lab")


def lesson_at(game: str, name: str) -> Lesson[Any] | None:
    return COACHES[game].lessons.get(name) if game in COACHES else None


def puzzle_at(game: str, number: int) -> Puzzle[Any] | None:
    puzzles = COACHES[game].puzzles() if game in COACHES else ()
    return puzzles[number - 1] if 1 <= number <= len(puzzles) else None


def is_exercise(address: str) -> bool:
    """Whether the page has a lesson, a puzzle or the lab at this path."""
    if (found := _EXERCISE.fullmatch(address)) is None:
        return False
    course, name, game, number = found.groups()
    if number:
        return game != _FIRST_PUZZLES and bool(puzzle_at(game or _FIRST_PUZZLES, int(number)))
    return not name or bool(lesson_at(course, name))
