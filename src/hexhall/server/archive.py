"""Finished and imported games, and what has been worked out about them."""

import asyncio
import secrets
from dataclasses import dataclass, field

from cachetools import LRUCache

from hexhall.games import Game
from hexhall.learn import analysis
from hexhall.learn.coach import Analysis
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import Replay, positions_of, replay_of
from hexhall.records import Record, read_record, to_json
from hexhall.records.json_format import check_size
from hexhall.rooms import Players
from hexhall.server.clock import Clock
from hexhall.server.errors import ApiError
from hexhall.server.workers.pool import BotPool
from hexhall.storage import ClosedGame, Store

_OPEN_GAMES = 50


@dataclass
class ReviewedGame:
    """A record with each of its positions, and the analyses made so far, by ply."""

    record: Record
    players: Players
    hints: dict[int, str]
    positions: list[Game]
    replay: Replay
    analyses: dict[int, Analysis] = field(default_factory=dict)

    @classmethod
    def of(cls, game: ClosedGame) -> "ReviewedGame":
        positions = positions_of(game.record)
        return cls(*game, positions, replay_of(game.record, positions))

    def position(self, ply: int) -> Game:
        if not 0 <= ply < len(self.positions):
            raise ApiError(
                404, "no_such_ply", f"The game has plies 0 to {len(self.positions) - 1}."
            )
        return self.positions[ply]


class GameArchive:
    """Imports games and opens finished ones for review, keeping the recent ones open."""

    def __init__(self, store: Store, bots: BotPool, clock: Clock) -> None:
        self._clock = clock
        self._store = store
        self._bots = bots
        self._open: LRUCache[str, ReviewedGame] = LRUCache(_OPEN_GAMES)

    async def add(self, data: bytes, size: int | None, guest: str) -> str:
        """Imports a record, and returns its id. Raises RecordError."""
        record, game = await asyncio.to_thread(read_record, data, size), secrets.token_hex(16)
        # As JSON a name can grow, and what is stored must open again.
        check_size(to_json(record))
        await self._store.add_game(game, record, guest, self._clock.now())
        return game

    async def find(self, game: str) -> ReviewedGame:
        if found := self._open.get(game):
            return found
        stored = await self._store.find_game(game) if game.isalnum() else None
        if stored is None:
            raise ApiError(404, "no_such_game", "There is no finished game with this link.")
        found = self._open[game] = await asyncio.to_thread(ReviewedGame.of, stored)
        return found

    async def analyse(self, game: str, ply: int, cells: bool) -> Analysis:
        """Runs at most one short search, so that the answer comes soon."""
        found = await self.find(game)
        if found.record.game not in COACHES:
            raise ApiError(404, "no_analysis", "This game cannot be analysed.")
        position, known = found.position(ply), found.analyses.get(ply)
        played, hint = next(iter(found.record.moves[ply:]), None), found.hints.get(ply)
        if known is None:
            known = await self._bots.study(position.name, analysis.analyse, position, played, hint)
        elif cells and known.rounds_left:
            known = await self._bots.study(position.name, analysis.prove_more, position, known)
        found.analyses[ply] = known
        return known
