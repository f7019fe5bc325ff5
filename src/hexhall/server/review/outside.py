"""What an outside engine makes of a position."""

from dataclasses import replace

from hexhall.analysis.report import LONGEST_LINE
from hexhall.learn.evaluations import (
    Candidate,
    Evaluation,
    LineMove,
)
from hexhall.records import Record
from hexhall.server.errors import ApiError
from hexhall.server.workers.engines import EnginePool
from hexhall.server.workers.pool import busy


async def one_more_move(
    engines: EnginePool, engine: str, record: Record, known: Evaluation | None
) -> Evaluation:
    """The protocol has no values, so an outside engine gives the line that it would play."""
    known = known or Evaluation([], proved=False, rounds_left=LONGEST_LINE)
    record = record.replay(step.move for step in known.line)
    if record.is_over:
        return replace(known, rounds_left=0)
    if engines.is_busy(engine):
        raise busy("The engine is busy.")
    move = await engines.choose(engine, record, None)
    if move is None:
        raise ApiError(404, "engine_failed", "The engine gave no move for this position.")
    if move == "resign":
        return replace(known, rounds_left=0)
    line = (*known.line, LineMove(record.position.spell(move), record.position.colour or 1))
    best = Candidate(line[0].move, None, proved=False)
    left = known.rounds_left - 1
    return replace(known, best=best.move, candidates=(best,), line=line, rounds_left=left)
