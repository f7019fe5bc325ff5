"""A game's `Coach`, which teaches it and explains its moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import Chapter, Lesson
from hexhall.learn.mistakes import Choice, Judgement
from hexhall.learn.puzzles import Puzzle


@dataclass(frozen=True, slots=True)
class Effect:
    kind: str
    count: int = 1
    colour: int | None = None
    """Whose anchors or bridges."""


@dataclass(frozen=True)
class Coach:
    """How one game is taught and explained. Each function takes a position of that game first."""

    #: By name, in the order in which they are taught.
    chapters: Mapping[str, Chapter]
    puzzles: Callable[[], Sequence[Puzzle[Any]]]
    #: Daily puzzles are drawn from the first this many. A change would alter every date's puzzle.
    daily_pool: int
    effect_kinds: tuple[str, ...]
    #: What a legal move does, the weightiest effect first.
    effects: Callable[[Any, str], list[Effect]]
    #: What a move lost, and why. It may use the game's kernels, and must say the same each time.
    judge: Callable[[Choice[Any]], Judgement]
    #: What a position turns on, for its board. It may use the kernels too.
    draw: Callable[[Any], Drawing]
    #: Whether the solver can be expected to prove every move, so that a review marks them all.
    proves_moves: Callable[[Any], bool] = lambda position: False
    #: Draws the given effects of a move. A device runs it too.
    draw_effects: Callable[[Any, str, list[Effect]], Drawing] = lambda *_: Drawing()

    @property
    def lessons(self) -> dict[str, Lesson[Any]]:
        return {name: one for part in self.chapters.values() for name, one in part.lessons.items()}


def amount(effects: list[Effect], kind: str, colour: int | None = None) -> int:
    return sum(e.count for e in effects if e.kind == kind and colour in (None, e.colour))
