"""What an engine makes of any position. Each request adds one short round to what is known."""

import asyncio
from dataclasses import dataclass, replace
from typing import Annotated, Any

from annotated_types import MaxLen
from cachetools import LRUCache

from hexhall.games import Game
from hexhall.learn import analysis
from hexhall.learn.coach import LONGEST_LINE, Candidate, Evaluation, LineMove
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import positions_of
from hexhall.records import Record, from_dict, from_json
from hexhall.server.errors import ApiError
from hexhall.server.workers.pool import BotPool, busy
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import Store

_KEPT_POSITIONS = 2000
#: A running game's position bars the lines that pass through it only from this ply on.
_TELLING_PLY = 3
#: A request is answered within this time, so that it is never taken for a lost connection.
_PATIENCE_SECONDS = 4

_Key = tuple[Game, str | None]


@dataclass(frozen=True)
class Question:
    """A position to evaluate."""

    record: dict[str, Any]
    """A JSON record that ends in it."""
    engine: Annotated[str, MaxLen(40)] | None = None
    """An outside engine, in place of ours."""


class Evaluator:
    def __init__(self, store: Store, bots: BotPool, throttled: ThrottledThread) -> None:
        self._store = store
        self._bots = bots
        self._throttled = throttled
        self._known: LRUCache[_Key, Evaluation] = LRUCache(_KEPT_POSITIONS)
        #: The rounds that have begun, until a request takes their answers.
        self._rounds: LRUCache[_Key, asyncio.Task[Evaluation]] = LRUCache(_KEPT_POSITIONS)

    async def evaluate(self, question: Question, guest: str, address: str) -> Evaluation:
        """Raises ApiError or RecordError."""
        playing, engine = await self._store.games_against_people(guest), question.engine
        record = await self._throttled.run(address, _allowed, question.record, playing)
        position = record.position
        if record.game not in (COACHES if engine is None else self._games_of(engine)):
            raise ApiError(404, "no_analysis", "That engine cannot analyse this game.")
        known = self._known.get(key := (position, engine))
        if known and not known.rounds_left:
            return known
        if (search := self._rounds.get(key)) is None:
            search = self._rounds[key] = asyncio.create_task(
                self._bots.study(position.name, analysis.evaluate, position, known)
                if engine is None
                else self._one_more_move(engine, record, known)
            )
            # Read the exception, or asyncio would log it if no request asks again.
            search.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.wait([search], timeout=_PATIENCE_SECONDS)
        if not search.done():
            raise busy("The engine is still thinking.", cause="thinking")
        if self._rounds.get(key) is search:
            del self._rounds[key]
        self._known[key] = search.result()
        return search.result()

    def _games_of(self, engine: str) -> list[str]:
        return self._bots.engines.games.get(engine, [])

    async def _one_more_move(
        self, engine: str, record: Record, known: Evaluation | None
    ) -> Evaluation:
        """The protocol has no values, so an outside engine gives the line that it would play."""
        known = known or Evaluation([], proved=False, rounds_left=LONGEST_LINE)
        record = record.replay(step.move for step in known.line)
        if record.is_over:
            return replace(known, rounds_left=0)
        if self._bots.engines.is_busy(engine):
            raise busy("The engine is busy.")
        move = await self._bots.engines.choose(engine, record, None)
        if move is None:
            raise ApiError(404, "engine_failed", "The engine gave no move for this position.")
        if move == "resign":
            return replace(known, rounds_left=0)
        line = (*known.line, LineMove(record.position.spell(move), record.position.colour or 1))
        best = (Candidate(line[0].move, None, proved=False),)
        return replace(known, candidates=best, line=line, rounds_left=known.rounds_left - 1)


def _allowed(data: dict[str, Any], playing: list[str]) -> Record:
    """Reads a record. Raises ApiError if it reaches the position of a game in `playing`."""
    record = replace(from_dict(data), ending=None, awarded=())
    line = [position.board_key for position in positions_of(record)] if playing else []
    for game in map(from_json, playing):
        if game.position.board_key in (line if len(game.moves) >= _TELLING_PLY else line[-1:]):
            message = "This is the position of a game that you are still playing against people."
            raise ApiError(403, "still_playing_it", message)
    return record
