"""What a puzzle is in any game, and how an attempt at one is answered."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pkgutil import get_data
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from hexhall.games import BoardView, Game
from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import State
from hexhall.levels import Level

FILE = "puzzles.jsonl"
#: How often each level of bot tries a puzzle, when its difficulty is measured.
TRIES = 8

_Game = TypeVar("_Game", bound=Game)
_Judged = TypeVar("_Judged", bound=Game, contravariant=True)


class Referee(Protocol[_Judged]):
    """Perfect play in one puzzle. The solver is the seat that moves first."""

    def is_settled(self, position: _Judged) -> bool:
        """Whether the goal has been reached or missed, so that nothing is left to play."""

    def holds(self, position: _Judged) -> bool:
        """Whether the solver can reach the goal from here, whatever the others do."""

    def best_move(self, position: _Judged) -> str:
        """A move that keeps its seat's win if it has one, and otherwise a stubborn one."""


@dataclass(frozen=True, slots=True)
class Goal:
    """What a puzzle asks."""

    theme: str
    difficulty: int
    colour: int
    rival: int | None = None
    """The other colour that still moves."""
    amount: int = 0
    """The number that the theme needs: the cells that may stay in hand, or the rival's pieces."""


@dataclass(frozen=True)
class Puzzle(ABC, Generic[_Game]):
    #: Whether its referee runs the game's kernels.
    is_compiled: ClassVar[bool]

    theme: str
    #: The first moves that reach the goal.
    solutions: list[str]
    #: By level, the tries that solved it.
    solved: list[int]

    @property
    @abstractmethod
    def line(self) -> dict[str, Any]:
        """The start, as a JSON record with no moves."""

    @property
    @abstractmethod
    def start(self) -> _Game: ...

    @abstractmethod
    def referee(self) -> Referee[_Game]: ...

    @property
    def goal(self) -> Goal:
        return Goal(self.theme, self.difficulty, self.start.colour or 1)

    def drawing(self, position: _Game) -> Drawing:
        return Drawing()

    @property
    def difficulty(self) -> int:
        """From 1 to 8: one more than the levels that fail it in an average round of tries."""
        return min(len(Level), 1 + sum(TRIES - times for times in self.solved) // TRIES)


@dataclass(frozen=True, slots=True)
class Frame:
    """A move of a refutation, and the board after it."""

    move: str
    colour: int
    board: BoardView
    drawing: Drawing


@dataclass(frozen=True, slots=True)
class Answer:
    state: State
    board: BoardView
    moves: list[str]
    """The moves of all sides, with the replies to the last if it was right."""
    goal: Goal
    start: dict[str, Any]
    """A JSON record of the position that the moves begin from."""
    drawing: Drawing
    frames: list[Frame] = field(default_factory=list)
    """After a wrong move: best play by all, until the goal is missed."""
    missed: str | None = None
    """A move that was right, in place of the wrong one."""


def read_rows(package: str) -> list[dict[str, Any]]:
    # In a browser, the package is a zip file.
    return [json.loads(row) for row in (get_data(package, FILE) or b"").splitlines()]


def positions_after(puzzle: Puzzle[_Game], moves: Sequence[str]) -> list[_Game]:
    """The start, and the position after each move. Raises GameError."""
    positions = [puzzle.start]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions


def answer(puzzle: Puzzle[_Game], moves: Sequence[str]) -> Answer:
    """Judges the last of the moves, and replies to it. Raises GameError."""
    *earlier, position = positions_after(puzzle, moves)
    seat, played = puzzle.start.turn, [position.spell(move) for move in moves]

    def told(state: State, frames: Sequence[Frame] = (), missed: str | None = None) -> Answer:
        board = position.view_for([seat] if seat and state == "going" else [])
        shown = (puzzle.goal, puzzle.line, puzzle.drawing(position))
        return Answer(state, board, played, *shown, list(frames), missed)

    if not earlier:
        return told("going")
    referee, before = puzzle.referee(), earlier[-1]
    if not referee.holds(position):
        was_open = before.turn == seat and not referee.is_settled(before) and referee.holds(before)
        missed = referee.best_move(before) if was_open else None
        return told("failed", _played_out(puzzle, referee, position), missed)
    while position.turn != seat and not referee.is_settled(position):
        played.append(referee.best_move(position))
        position = position.play(played[-1])
    return told("done" if referee.is_settled(position) else "going")


def _played_out(puzzle: Puzzle[_Game], referee: Referee[_Game], position: _Game) -> list[Frame]:
    frames = []
    while position.colour and not referee.is_settled(position):
        move, colour = referee.best_move(position), position.colour
        position = position.play(move)
        frames.append(Frame(move, colour, position.view(), puzzle.drawing(position)))
    return frames
