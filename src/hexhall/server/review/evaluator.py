"""Every question to an engine about a position comes here: one guard, and one cache."""

import asyncio
import json
from functools import lru_cache, partial
from typing import Any, NamedTuple

from hexhall.calls.evaluating import evaluated, ply_asked, replayed
from hexhall.games import Game
from hexhall.learn.evaluations import Evaluation, Question
from hexhall.learn.hints import Hint, hint_for
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import positions_of
from hexhall.records import Record
from hexhall.server.review.cache import SearchCache
from hexhall.server.review.guard import check_not_playing
from hexhall.server.review.outside import one_more_move
from hexhall.server.workers.pool import BotPool, busy
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import Store

_KEPT_RECORDS = 50
#: A request is answered within this time, so that it is never taken for a lost connection.
_PATIENCE_SECONDS = 4


class Asker(NamedTuple):
    guest: str
    address: str


class Evaluator:
    def __init__(self, store: Store, bots: BotPool, throttled: ThrottledThread) -> None:
        self._store = store
        self._bots = bots
        self._throttled = throttled
        self._cache = SearchCache(bots)
        #: A review asks about one record many times, so it is replayed once.
        self._read = lru_cache(_KEPT_RECORDS)(replayed)

    async def evaluate(self, data: dict[str, Any], question: Question, asker: Asker) -> Evaluation:
        """`data` is a JSON record. Raises ApiError, GameError or RecordError."""
        record, line = await self._throttled.run(asker.address, self._replayed, data)
        engine = question.engine
        games = self._bots.engines.games.get(engine, []) if engine else COACHES
        ply = ply_asked(record, question, record.game in games)
        # Every review begins at the empty board, as every running game did.
        is_telling = ply > 0 or question.ply is None
        await self._guard(asker, line, line[ply] if is_telling else None)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if engine:
                    return await self._outside(engine, record, ply)
                return await evaluated(self._cache, record, line, ply, question)
        except TimeoutError:
            raise busy("The engine is still thinking.", cause="thinking") from None

    async def check_hint(self, record: Record, asker: Asker) -> None:
        """Raises ApiError if a game against bots is a copy of one against people."""
        line = await self._throttled.run(asker.address, positions_of, record)
        await self._guard(asker, line, None)

    async def hint(self, position: Game, guest: str) -> Hint:
        report = await self._cache.hinted(position, guest) if position.name in COACHES else None
        return await asyncio.to_thread(hint_for, position, report)

    def _replayed(self, data: dict[str, Any]) -> tuple[Record, list[Game]]:
        return self._read(json.dumps(data))

    async def _guard(self, asker: Asker, line: list[Game], asked: Game | None) -> None:
        if playing := await self._store.games_against_people(asker.guest):
            await self._throttled.run(asker.address, check_not_playing, playing, line, asked)

    async def _outside(self, engine: str, record: Record, ply: int) -> Evaluation:
        record = record.rewind(ply) if ply < len(record.moves) else record
        job = partial(one_more_move, self._bots.engines, engine, record)
        key = (engine, record.position)
        return await self._cache.answer(key, job, lambda known: not known.rounds_left)
