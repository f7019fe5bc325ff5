"""A question about a record, answered from searches that a server or a device runs and keeps."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol, TypeVar

from hexhall.analysis.report import Report
from hexhall.analysis.searches import reviewed
from hexhall.games import Game
from hexhall.learn.evaluations import Evaluation, Question, ReviewedMove, drawn, evaluation_of
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import positions_of
from hexhall.records import Record, from_dict
from hexhall.rooms.refusals import Ground, RefusalError

_Answer = TypeVar("_Answer")

#: A position's rounds, and the time of each. A bot's move may have to wait for one.
ROUNDS, ROUND_SECONDS = 150, 0.3


class Searches(Protocol):
    async def studied(self, function: Callable[[Game], _Answer], position: Game) -> _Answer:
        """What a function gives. It must give the same each time."""

    async def move(
        self, moves: tuple[str, ...], line: list[Game], hint: str | None
    ) -> ReviewedMove:
        """The last of the moves that made a line."""

    async def deepened(self, position: Game) -> tuple[Report, int]:
        """The report after one more round, and the rounds that are left."""


def replayed(text: str) -> tuple[Record, list[Game]]:
    """A JSON record, as if only its moves could have ended it, and its positions."""
    record = replace(from_dict(json.loads(text)), ending=None, awarded=())
    return record, positions_of(record)


def ply_asked(record: Record, question: Question, can_analyse: bool) -> int:
    """Raises RefusalError."""
    ply = len(record.moves) if question.ply is None else question.ply
    if not 0 <= ply <= len(record.moves):
        message = f"The game has plies 0 to {len(record.moves)}."
        raise RefusalError(Ground.UNKNOWN, "no_such_ply", message)
    if not can_analyse:
        raise RefusalError(Ground.UNKNOWN, "no_analysis", "That engine cannot analyse this game.")
    return ply


async def evaluated(
    searches: Searches, record: Record, line: list[Game], ply: int, question: Question
) -> Evaluation:
    position, hint, move = line[ply], question.hint, None
    if hint:
        position.play(hint)
        hint = position.spell(hint)
    if ply < len(record.moves):
        move = await searches.move(record.moves[: ply + 1], line[: ply + 2], hint)
    if question.deepen:
        found = evaluation_of(position, *await searches.deepened(position), hint, move)
    else:
        report = move.before if move else await searches.studied(reviewed, position)
        found = evaluation_of(position, report, 0, hint, move)
        if not COACHES[record.game].proves_moves(position):
            found = replace(found, winning=(), losing=())
        elif report.solution.unknown_moves:
            found = replace(found, rounds_left=ROUNDS)
    if question.drawn:
        return replace(found, drawing=await searches.studied(drawn, position))
    return found
