"""What a coach is asked about a move, and what it answers."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from hexhall.analysis.report import Report
from hexhall.games import Game
from hexhall.learn.drawing import Drawing

_Position = TypeVar("_Position", bound=Game)

#: The most positions in a choice's `history`.
HISTORY = 12


@dataclass(frozen=True)
class Choice(Generic[_Position]):
    """A move that was played or tried. Both reports are of review's depth."""

    #: The game's last few positions, up to the one in which the move was chosen.
    history: tuple[_Position, ...]
    played: str
    #: What a hint suggested here, or else the best move of `before`.
    best: str
    before: Report
    after: Report

    @property
    def position(self) -> _Position:
        return self.history[-1]


@dataclass(frozen=True, slots=True)
class Side:
    """One of two moves that are shown side by side."""

    drawing: Drawing
    """Of the board after the move."""
    counts: dict[str, int]


@dataclass(frozen=True, slots=True)
class Mistake:
    kind: str
    lesson: str
    """The name of the lesson that teaches this kind."""
    better: str
    weight: float
    """How much it mattered, compared only with the same game's other mistakes."""
    terms: dict[str, str] = field(default_factory=dict)
    """What the kind's sentence names, such as cells and counts."""
    drawing: Drawing = field(default_factory=Drawing)
    """Of the board before the move."""
    sides: tuple[Side, ...] = ()
    """The move played and the better one, in a game that shows them side by side."""


@dataclass(frozen=True, slots=True)
class Judgement:
    had: float
    kept: float
    """The mover's standing with the best move, and with this one."""
    proved: bool
    """Whether both are the outcome of perfect play."""
    is_sound: bool
    """Whether it is surely as good as the best. In doubt it is neither this nor a mistake."""
    mistake: Mistake | None = None
