"""What there is to learn, and the positions that the page draws beside it."""

from dataclasses import dataclass

from hexhall.games import BoardView
from hexhall.learn.registry import COACHES
from hexhall.records import from_dict


@dataclass(frozen=True)
class Syllabus:
    """The lessons and puzzles that there are."""

    lessons: dict[str, list[str]]
    """By game, in order."""
    puzzles: list[str]
    """Each puzzle's grade. They count from 1."""


def lesson_names() -> dict[str, list[str]]:
    return {game: list(coach.lessons) for game, coach in COACHES.items()}


def last_view(record: object) -> BoardView:
    """The board at the end of a parsed record, with its mover's guide. Raises RecordError."""
    position = from_dict(record).position
    return position.view_for([position.turn] if position.turn else [])
