"""What a lesson is, and how an attempt at one is judged."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from hexhall.games import BoardView, Game

State = Literal["going", "done", "failed"]

_Game = TypeVar("_Game", bound=Game)


@dataclass(frozen=True)
class Attempt(Generic[_Game]):
    """The learner's moves so far, and the positions before and after the last."""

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
    #: Cells to point out, by kind.
    marks: Callable[[], Mapping[str, list[str]]] = field(default=dict)


@dataclass(frozen=True, slots=True)
class Progress:
    state: State
    board: BoardView
    marks: dict[str, list[str]]


def follow(lesson: Lesson[_Game], moves: Sequence[str]) -> Progress:
    """Where the learner's moves lead. Raises GameError for one that the rules refuse."""
    position, seat, verdict = lesson.start, lesson.start.turn, None
    spelt = [position.spell(move) for move in moves]
    for count, move in enumerate(spelt, 1):
        attempt = Attempt(spelt[:count], position, position.play(move))
        position, verdict = attempt.after, lesson.judge(attempt)
        if verdict is not None:
            break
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
            verdict = False
            break
    state: State = "going" if verdict is None else "done" if verdict else "failed"
    guided = [seat] if seat and verdict is None else []
    return Progress(state, position.view_for(guided), dict(lesson.marks()))
