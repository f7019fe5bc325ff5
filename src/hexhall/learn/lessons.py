"""What a lesson is, and how an attempt at one is judged."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from hexhall.games import BoardView, Game
from hexhall.geometry import Cell, distance, parse_cell
from hexhall.learn.drawing import Drawing

State = Literal["going", "done", "failed"]
Control = Literal["place", "turn", "flip", "fit"]

_Game = TypeVar("_Game", bound=Game)


@dataclass(frozen=True)
class Attempt(Generic[_Game]):
    """The learner's moves so far, and the positions before and after the last.

    Before the first move, both positions are the start.
    """

    moves: Sequence[str]
    before: _Game
    after: _Game

    @property
    def move(self) -> str:
        return self.moves[-1]


@dataclass(frozen=True)
class Lesson(Generic[_Game]):
    start: _Game
    #: True once the goal is reached, False once it is missed, and otherwise None.
    judge: Callable[[Attempt[_Game]], bool | None]
    #: The other side's answer. Without one, the turn goes straight to my next colour.
    reply: Callable[[Attempt[_Game]], str] | None = None
    #: What the judge looks at.
    draw: Callable[[Attempt[_Game]], Drawing] = lambda attempt: Drawing()
    #: The control that it teaches, and the one piece that it offers for that.
    control: Control | None = None
    piece: str | None = None


@dataclass(frozen=True)
class Chapter:
    #: By name, in the order in which they are taught.
    lessons: Mapping[str, Lesson[Any]]
    #: The lesson whose start is the chapter's picture.
    cover: str


@dataclass(frozen=True, slots=True)
class Progress:
    state: State
    board: BoardView
    drawing: Drawing
    missed: str | None
    """After a wrong move, the right one that is nearest to it."""
    control: Control | None
    piece: str | None
    """If given, the only piece that is offered."""


def follow(lesson: Lesson[_Game], moves: Sequence[str]) -> Progress:
    """Where the learner's moves lead. Raises GameError for one that the rules refuse."""
    attempt, position, verdict = judged(lesson, moves)
    state: State = "going" if verdict is None else "done" if verdict else "failed"
    board = position.view_for([position.turn] if position.turn and verdict is None else [])
    drawing = lesson.draw(attempt)
    missed = _nearest_right_move(lesson, attempt) if state == "failed" else None
    return Progress(state, board, drawing, missed, lesson.control, lesson.piece)


def drawing_after(lesson: Lesson[_Game], moves: Sequence[str]) -> Drawing:
    """For a last move that is only being tried. Raises GameError."""
    return lesson.draw(judged(lesson, moves)[0])


def judged(
    lesson: Lesson[_Game], moves: Sequence[str]
) -> tuple[Attempt[_Game], _Game, bool | None]:
    position, seat = lesson.start, lesson.start.turn
    attempt, spelt = Attempt([], position, position), [position.spell(move) for move in moves]
    for count, move in enumerate(spelt, 1):
        attempt = Attempt(spelt[:count], position, position.play(move))
        position, verdict = attempt.after, lesson.judge(attempt)
        if verdict is not None:
            return attempt, position, verdict
        if lesson.reply:
            position = position.play(lesson.reply(attempt))
        elif position.colour and position.turn != seat:
            colours = [
                *range(position.colour, len(position.owners) + 1),
                *range(1, position.colour),
            ]
            position = position.with_turn(
                next(c for c in colours if position.owners[c - 1] == seat)
            )
        if position.turn != seat:
            return attempt, position, False
    return attempt, position, None


def _nearest_right_move(lesson: Lesson[_Game], wrong: Attempt[_Game]) -> str | None:
    played, before = _cells_of(wrong.move), wrong.before

    def remoteness(move: str) -> int:
        return sum(min((distance(a, b) for b in played), default=0) for a in _cells_of(move))

    for move in sorted(before.legal_moves(), key=remoteness):
        instead = Attempt([*wrong.moves[:-1], move], before, before.play(move))
        if move != wrong.move and lesson.judge(instead) is not False:
            return move
    return None


def _cells_of(move: str) -> list[Cell]:
    return [cell for name in move.split(",") if (cell := parse_cell(name))]
