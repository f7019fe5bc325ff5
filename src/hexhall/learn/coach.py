"""A game's `Coach`, which teaches and analyses it, and the answers that a coach returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import Chapter, Lesson
from hexhall.learn.puzzles import Puzzle

#: How long one call of a coach may take. A bot's move may have to wait for it.
SECONDS = 0.3
#: An evaluation's rounds, its best moves, and the moves of its line.
ROUNDS, MOST_CANDIDATES, LONGEST_LINE = 150, 4, 8


@dataclass(frozen=True, slots=True)
class Effect:
    kind: str
    count: int = 1
    colour: int | None = None
    """Whose anchors or bridges."""


@dataclass(frozen=True, slots=True)
class Analysis:
    standings: list[float]
    """By seat, the chance of winning, or with scores the expected lead over the best rival."""
    proved: bool
    """Whether the standings are the outcome of perfect play, and not an estimate."""
    best: str | None = None
    reasons: tuple[Effect, ...] = ()
    """What the best move does."""
    cost: float | None = None
    """With scores, the cells that the move played gave up against the best; 0 if within noise."""
    hint: str | None = None
    """The move that a hint suggested here. It is then the best too."""
    winning: tuple[str, ...] = ()
    losing: tuple[str, ...] = ()
    """Where the solver can finish, the moves proved so far to win and to lose."""
    rounds_left: int = 0
    """Unless this is 0, asking for the cells again proves more of them."""


@dataclass(frozen=True, slots=True)
class Candidate:
    move: str
    value: float | None
    """To its mover: the chance of winning, or with scores the cells that it gains on the first."""
    proved: bool


@dataclass(frozen=True, slots=True)
class LineMove:
    move: str
    colour: int


@dataclass(frozen=True, slots=True)
class Evaluation:
    """What an engine has found so far in one position."""

    standings: list[float]
    """As in an `Analysis`. An outside engine gives none."""
    proved: bool
    candidates: tuple[Candidate, ...] = ()
    """The best first."""
    line: tuple[LineMove, ...] = ()
    """How the engine expects play to go on. This is never a proof."""
    winning: tuple[str, ...] = ()
    losing: tuple[str, ...] = ()
    playouts: int = 0
    rounds_left: int = 0
    """Unless this is 0, asking again goes deeper."""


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
    #: Takes the move that was played next and the one that a hint gave, where there was one.
    analyse: Callable[[Any, str | None, str | None], Analysis]
    #: One round of an evaluation, after what the earlier rounds have found.
    evaluate: Callable[[Any, Evaluation | None], Evaluation]
    #: Goes on with an analysis that has `rounds_left`.
    prove_more: Callable[[Any, Analysis], Analysis] = lambda position, known: known
    #: Whether a short search proves that a move wins. It may use the game's kernels.
    is_proved_win: Callable[[Any, str], bool] = lambda position, move: False
    #: Draws the given effects of a move.
    draw_effects: Callable[[Any, str, list[Effect]], Drawing] = lambda *_: Drawing()

    @property
    def lessons(self) -> dict[str, Lesson[Any]]:
        return {name: one for part in self.chapters.values() for name, one in part.lessons.items()}


def amount(effects: list[Effect], kind: str, colour: int | None = None) -> int:
    return sum(e.count for e in effects if e.kind == kind and colour in (None, e.colour))
