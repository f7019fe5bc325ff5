"""What there is to learn."""

from dataclasses import dataclass
from functools import cache
from zlib import crc32

from hexhall.games import BoardView
from hexhall.learn.coach import Coach
from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import Chapter, drawing_after
from hexhall.learn.registry import COACHES

#: A daily puzzle is neither a giveaway nor only for the strongest.
_DAILY_DIFFICULTIES = range(3, 7)


@dataclass(frozen=True)
class ChapterView:
    name: str
    lessons: list[str]
    board: BoardView
    drawing: Drawing
    """With the board, the chapter's picture."""


@dataclass(frozen=True)
class Course:
    """One game's chapters and puzzles. The puzzles count from 1."""

    chapters: list[ChapterView]
    themes: list[str]
    difficulties: list[int]
    """Each puzzle's theme, and its difficulty from 1 to 8."""
    sizes: list[int]
    """Each puzzle's size of board. It is empty for a game that has no sizes."""
    dailies: list[int]
    """The daily puzzles. They go round in this order, and the first was that of 1 January 1970."""


@dataclass(frozen=True)
class Syllabus:
    """The lessons and puzzles that there are."""

    courses: dict[str, Course]
    """By game."""


@cache
def syllabus() -> Syllabus:
    return Syllabus({game: _course(coach) for game, coach in COACHES.items()})


def _course(coach: Coach) -> Course:
    puzzles = coach.puzzles()
    pool = enumerate(puzzles[: coach.daily_pool], 1)
    dailies = [n for n, one in pool if one.difficulty in _DAILY_DIFFICULTIES]
    return Course(
        [_chapter_view(name, chapter) for name, chapter in coach.chapters.items()],
        [puzzle.theme for puzzle in puzzles],
        [puzzle.difficulty for puzzle in puzzles],
        [size for puzzle in puzzles if (size := puzzle.line["options"].get("size"))],
        sorted(dailies, key=lambda number: crc32(b"%d" % number)),
    )


def _chapter_view(name: str, chapter: Chapter) -> ChapterView:
    cover = chapter.lessons[chapter.cover]
    return ChapterView(name, list(chapter.lessons), cover.start.view(), drawing_after(cover, []))
