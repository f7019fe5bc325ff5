"""Finished and imported games, and what has been worked out about them."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from cachetools import LRUCache

from hexhall.games import BoardView, Game
from hexhall.learn import analysis
from hexhall.learn.coach import Analysis
from hexhall.learn.registry import COACHES
from hexhall.learn.replay import Timeline, positions_of, timeline_of
from hexhall.records import ReadingNotice, Record, from_json, read, to_json
from hexhall.rooms.finished.device_games import DeviceGame, checked
from hexhall.rooms.finished.games import LONGEST_IMPORTED_NAME, ClosedGame
from hexhall.server.errors import ApiError
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.server.workers.pool import BotPool
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import Store, TooManyKeptError, VersionConflictError, undamaged

_OPEN_GAMES = 50
#: The most rounds of proving that a retried move waits for: about three seconds in all.
_RETRY_ROUNDS = 10


@dataclass
class ReviewedGame:
    """A record with each of its positions, and the analyses made so far, by ply."""

    stored: ClosedGame
    record: Record
    hints: dict[int, str]
    positions: list[Game]
    timeline: Timeline
    analyses: dict[int, Analysis] = field(default_factory=dict)

    @classmethod
    def of(cls, game: ClosedGame) -> "ReviewedGame":
        """Raises DamagedError."""
        with undamaged(f"game {game.id}"):
            record = from_json(game.record)
            hints = {int(ply): move for ply, move in json.loads(game.hints).items()}
        positions = positions_of(record)
        return cls(game, record, hints, positions, timeline_of(record, positions))

    def position(self, ply: int) -> Game:
        if not 0 <= ply < len(self.positions):
            raise ApiError(
                404, "no_such_ply", f"The game has plies 0 to {len(self.positions) - 1}."
            )
        return self.positions[ply]


@dataclass(frozen=True)
class Retry:
    """A position of a game, with another move tried in it."""

    board: BoardView
    """The board after that move. With no move, the position itself, with its mover's guide."""
    before: Analysis | None = None
    after: Analysis | None = None
    """The analyses before and after that move. `before` has the move's `cost`."""


@dataclass
class GameArchive:
    """Imports games and opens finished ones for review, keeping the recent ones open."""

    _settings: Settings
    _store: Store
    _bots: BotPool
    _throttled: ThrottledThread
    _clock: SystemClock
    _open: LRUCache[str, ReviewedGame] = field(default_factory=lambda: LRUCache(_OPEN_GAMES))

    @property
    def _longest_name(self) -> int:
        return max(LONGEST_IMPORTED_NAME, self._settings.max_name_length)

    async def add(
        self, data: bytes, size: int | None, guest: str, address: str, key: str | None = None
    ) -> tuple[str, list[ReadingNotice]]:
        """Imports a record, and returns its id. Raises RecordError."""
        record, notices = await self._throttled.run(address, read, data, size, self._longest_name)
        own = _id_for(guest, key) if key else secrets.token_hex(16)
        game = ClosedGame(own, to_json(record), (), "{}", self._clock.now())
        try:
            await self._keep(game, guest)
        except VersionConflictError:
            if not await self._was_played_as(own, game):
                raise _id_taken() from None
        return own, notices

    async def take_in(self, sent: DeviceGame, guest: str, address: str) -> str:
        """Adds a device's game unless it is here already, and returns its id here."""
        now = self._clock.now()
        game = await self._throttled.run(address, checked, sent, guest, now, self._longest_name)
        # The last move may have landed here too, just as the connection went. And a game that was
        # sent to version 0.1 is stored under the device's own id.
        for known in filter(None, (sent.continues, sent.id)):
            if await self._was_played_as(known, game) and await self._store.is_listed(known, guest):
                return known
        own = _id_for(guest, sent.id)
        for known in (sent.id, own):
            if await self._was_played_as(known, game) is False:
                raise _id_taken()
        # A conflict means that this game was uploaded before.
        with suppress(VersionConflictError):
            await self._keep(game._replace(id=own), guest)
        return own

    async def id_here(self, game: str, guest: str) -> str:
        """The server's id for a game. A device that lost the upload's answer knows only its own."""
        own = _id_for(guest, game)
        return own if await self._store.is_listed(own, guest) else game

    async def _was_played_as(self, known_id: str, game: ClosedGame) -> bool | None:
        """Whether the game with that id has the same moves and winners. None if there is none."""
        known = await self._store.find_game(known_id) if known_id.isalnum() else None
        if known is None:
            return None
        with undamaged(f"game {known_id}"):
            ours, theirs = json.loads(known.record), json.loads(game.record)
            return all(ours[key] == theirs[key] for key in ("game", "moves", "winners"))

    async def _keep(self, game: ClosedGame, guest: str) -> None:
        most = self._settings.imports_per_guest
        try:
            await self._store.add_game(game, guest, most)
        except TooManyKeptError:
            message = f"A guest keeps at most {most} imported games. Delete some first."
            raise ApiError(429, "too_many_kept", message) from None

    async def find(self, game: str, address: str) -> ReviewedGame:
        """The store is always asked, since any server may have deleted the game or a name in it."""
        stored = await self._store.find_game(game) if game.isalnum() else None
        if stored is None:
            raise ApiError(404, "no_such_game", "There is no finished game with this link.")
        found = self._open.get(game)
        if found is None or found.stored != stored:
            found = self._open[game] = await self._throttled.run(address, ReviewedGame.of, stored)
        return found

    async def analyse(self, game: str, ply: int, cells: bool, address: str) -> Analysis:
        """Runs at most one short search, so that the answer comes soon."""
        found = await self.find(game, address)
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

    async def retry(self, game: str, ply: int, move: str | None, address: str) -> Retry:
        """Raises GameError for a move that the rules refuse."""
        position = (await self.find(game, address)).position(ply)
        if move is None:
            return Retry(position.view_for([position.turn] if position.turn else []))
        after, known = position.play(move), await self.analyse(game, ply, False, address)
        study, cost = partial(self._bots.study, position.name), None
        if position.scores:
            # The cost is measured against the move that the review names.
            cost = (await study(analysis.analyse, position, position.spell(move), known.best)).cost
        then = await study(analysis.analyse, after, None)
        for _ in range(_RETRY_ROUNDS):
            if not then.proved and then.rounds_left:
                then = await study(analysis.prove_more, after, then)
        return Retry(after.view(), replace(known, cost=cost), then)


def _id_taken() -> ApiError:
    return ApiError(409, "id_taken", "Another game has this id.")


def _id_for(guest: str, device_id: str) -> str:
    """No caller chooses a game's id here, or they could take over the link of a deleted one."""
    return hashlib.sha256(f"{guest} {device_id}".encode()).hexdigest()[:32]
