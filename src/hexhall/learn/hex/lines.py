"""Hex lessons that follow lines of play. A test has the solver prove each: see `Lines`."""

from collections.abc import Sequence
from dataclasses import dataclass

from hexhall.games.hex import Hex
from hexhall.learn.drawing import Drawing
from hexhall.learn.lessons import Attempt, Lesson


@dataclass(frozen=True)
class Lines:
    """A judge. Each line is the learner's moves and the replies, in turn.

    Wherever the learner is to move, the lines hold all the moves that win, and no other.
    """

    lines: tuple[list[str], ...]

    def __call__(self, attempt: Attempt[Hex]) -> bool | None:
        rest = self._rest(attempt.moves)
        return False if rest is None else None if rest else True

    def reply(self, attempt: Attempt[Hex]) -> str:
        return (self._rest(attempt.moves) or [])[0]

    def _rest(self, moves: Sequence[str]) -> list[str] | None:
        played = 2 * len(moves) - 1
        return next((line[played:] for line in self.lines if line[:played:2] == list(moves)), None)


def following(start: Hex, *lines: str, drawing: Drawing | None = None) -> Lesson[Hex]:
    judge = Lines(tuple(line.split() for line in lines))
    return Lesson(start, judge, judge.reply, lambda attempt: drawing or Drawing())
