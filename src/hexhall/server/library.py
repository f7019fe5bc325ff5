"""Finished and imported games, and what has been worked out about them."""

import asyncio
import secrets
import time
from dataclasses import dataclass, field

from hexhall.games import Game
from hexhall.learn import analysis
from hexhall.learn.analysis import Analysis
from hexhall.learn.replay import Replay, positions_of, replay_of
from hexhall.records import Record, read_record, to_json
from hexhall.records.json_format import check_size
from hexhall.server.bot_pool import BotPool
from hexhall.server.errors import ApiError
from hexhall.server.recent import Recent
from hexhall.storage import Store

_OPEN_GAMES = 50


@dataclass
class Study:
    record: Record
    positions: list[Game]
    replay: Replay
    analyses: dict[int, Analysis] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record) -> "Study":
        positions = positions_of(record)
        return cls(record, positions, replay_of(record, positions))

    def position(self, ply: int) -> Game:
        if not 0 <= ply < len(self.positions):
            raise ApiError(
                404, "no_such_ply", f"The game has plies 0 to {len(self.positions) - 1}."
            )
        return self.positions[ply]


class Library:
    def __init__(self, store: Store, bots: BotPool) -> None:
        self._store = store
        self._bots = bots
        self._open: Recent[Study] = Recent(_OPEN_GAMES)

    async def add(self, data: bytes, size: int | None, guest: str) -> str:
        """Imports a record, and returns its id. Raises RecordError."""
        record, game = await asyncio.to_thread(read_record, data, size), secrets.token_hex(16)
        # As JSON a name can grow, and what is stored must open again.
        check_size(to_json(record))
        await self._store.add_game(game, record, guest, time.time())
        return game

    async def study(self, game: str) -> Study:
        if study := self._open.get(game):
            return study
        record = await self._store.find_game(game) if game.isalnum() else None
        if record is None:
            raise ApiError(404, "no_such_game", "There is no finished game with this link.")
        return self._open.put(game, await asyncio.to_thread(Study.of, record))

    async def analyse(self, game: str, ply: int, cells: bool) -> Analysis:
        """At most one piece of work, so that the answer comes soon."""
        study = await self.study(game)
        position, known = study.position(ply), study.analyses.get(ply)
        played = next(iter(study.record.moves[ply:]), None)
        if known is None:
            known = await self._bots.study(position.name, analysis.analyse, position, played)
        elif cells and known.rounds_left:
            known = await self._bots.study(position.name, analysis.prove_more, position, known)
        study.analyses[ply] = known
        return known
