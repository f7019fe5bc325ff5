"""Finished and imported games."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from cachetools import LRUCache

from hexhall.games import Game
from hexhall.learn.replay import Timeline, positions_of, timeline_of
from hexhall.records import ReadingNotice, Record, from_json, read, to_json
from hexhall.rooms.finished.device_games import DeviceGame, checked
from hexhall.rooms.finished.games import LONGEST_IMPORTED_NAME, ClosedGame
from hexhall.server.errors import ApiError
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import Store, TooManyKeptError, VersionConflictError, undamaged

_OPEN_GAMES = 50


@dataclass
class ReviewedGame:
    """A record with each of its positions."""

    stored: ClosedGame
    record: Record
    hints: dict[int, str]
    positions: list[Game]
    timeline: Timeline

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


@dataclass
class GameArchive:
    """Imports games and opens finished ones for review, keeping the recent ones open."""

    _settings: Settings
    _store: Store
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


def _id_taken() -> ApiError:
    return ApiError(409, "id_taken", "Another game has this id.")


def _id_for(guest: str, device_id: str) -> str:
    """No caller chooses a game's id here, or they could take over the link of a deleted one."""
    return hashlib.sha256(f"{guest} {device_id}".encode()).hexdigest()[:32]
