"""What the server asks of the database. Every method may raise StoreError."""

from collections.abc import Collection
from contextlib import ExitStack, suppress

from sqlalchemy import Connection, select

from hexhall.rooms import Phase, Room, snapshot
from hexhall.rooms.finished.games import ClosedGame
from hexhall.storage import deleting
from hexhall.storage.analyses import AnalysisStore
from hexhall.storage.database.database import LAST, Database
from hexhall.storage.database.dialects import file_of, is_postgres, read_url
from hexhall.storage.database.ownership import Ownership
from hexhall.storage.database.writer import Batched
from hexhall.storage.errors import DamagedError, explained, undamaged
from hexhall.storage.groups.store import GroupStore
from hexhall.storage.guests import GuestStore
from hexhall.storage.peers import Peers
from hexhall.storage.rooms import changes, results
from hexhall.storage.rooms.uptime import UptimeStore
from hexhall.storage.tables import EXPIRED, ROOMS, games, listings, players, rooms


class Store:
    def __init__(self, url: str) -> None:
        with ExitStack() as stack:
            #: None on PostgreSQL, which any number of servers may share.
            self.ownership = None
            if not is_postgres(place := read_url(url)):
                with explained(ValueError):
                    self.ownership = Ownership(file_of(place))
                stack.callback(self.ownership.release)
            self._database = Database(url)
            stack.callback(self._database.close)
            self._opened = stack.pop_all()
        self._read, self._write = self._database.read, self._database.write
        #: None on SQLite, which one server has to itself.
        self.peers = Peers(self._database) if is_postgres(self._database.engine) else None
        self.guests = GuestStore(self._database, self.peers)
        self.groups = GroupStore(self._database, self.peers)
        self.uptime = UptimeStore(self._database)
        self.analyses = AnalysisStore(self._database)
        self.scrub = self._database.scrubber.scrub

    def close(self) -> None:
        self._opened.close()

    async def check(self) -> None:
        """That it can be read and written."""
        await self._read(lambda connection: connection.scalar(select(rooms.c.code).limit(1)))
        await self._database.check_writable()

    async def add_room(self, room: Room, now: float) -> None:
        """Raises VersionConflictError if the code is taken."""
        await self._write(lambda connection: changes.add_room(connection, room, now), room.code)

    async def update_room(self, before: Room, room: Room, now: float) -> None:
        """Raises VersionConflictError unless `before` is what the store holds."""
        await self._write(Batched(self._update_rooms, changes.Update(before, room, now)), room.code)

    async def find_room(self, code: str) -> Room | None:
        """Raises DamagedError."""
        row = await self._read(lambda c: c.execute(ROOMS.where(rooms.c.code == code)).first())
        with undamaged(f"room {code}"):
            return snapshot.read(row.state, row.record) if row else None

    async def room_codes(self, codes: Collection[str]) -> set[str]:
        """Those of these that are still rooms'."""
        query = select(rooms.c.code).where(rooms.c.code.in_(codes), rooms.c.phase != EXPIRED)
        return await self._read(lambda connection: set(connection.scalars(query)))

    async def drop_room(self, code: str, now: float) -> None:
        await self._write(lambda connection: deleting.drop_rooms(connection, [code], now), code)

    async def listed_rooms(self, guest: str, most: int) -> list[tuple[snapshot.Outline, float]]:
        """With when each changed, latest first: `most` unfinished, and as many between games."""
        codes = select(listings.c.code).where(listings.c.guest_id == guest)
        held = select(players.c.game_id).where(players.c.guest_id == guest)
        running = select(rooms.c.code).where(rooms.c.game_id.in_(held), rooms.c.wake_at >= 0)
        # No number of newer rooms may hide one whose clock is running.
        order = (rooms.c.wake_at.is_(None), rooms.c.updated_at.desc())
        mine = ROOMS.add_columns(rooms.c.code.in_(codes).label("is_listed"))
        mine = mine.where(rooms.c.code.in_(codes.union(running))).order_by(*order).limit(most)
        is_over = rooms.c.phase == Phase.OVER.value
        kinds = [~is_over, is_over]
        rows = await self._read(lambda c: [r for k in kinds for r in c.execute(mine.where(k))])
        outlines = []
        for row in sorted(rows, key=lambda row: -row.updated_at):
            with suppress(DamagedError), undamaged(f"room {row.code}"):
                outline = snapshot.read_outline(row.state, row.record)
                # Database 6 can hold a room that was dismissed while its guest's time runs.
                if row.is_listed or outline.turn in outline.room.seats_of(guest):
                    outlines.append((outline, row.updated_at))
        return outlines

    async def games_against_people(self, guest: str) -> list[str]:
        """The records of the unfinished games in which the guest and another have seats."""
        held = select(players.c.game_id).where(players.c.guest_id == guest)
        query = ROOMS.where(rooms.c.game_id.in_(held), rooms.c.phase == Phase.PLAYING.value)
        found = []
        for row in await self._read(lambda connection: connection.execute(query).all()):
            with suppress(DamagedError), undamaged(f"room {row.code}"):
                if snapshot.read_outline(row.state, row.record).room.is_against_people(guest):
                    found.append(row.record)
        return found

    async def add_game(self, game: ClosedGame, guest: str, most_imports: int) -> None:
        """Raises TooManyKeptError, or VersionConflictError if the id is taken."""
        await self._write(lambda c: changes.add_game(c, game, guest, most_imports), game.id)

    async def take_off_list(self, game: str, guest: str) -> list[deleting.Obstacle] | None:
        """Deletes a game that nobody else has. None if it is not on the guest's list."""
        return await self._database.erase(
            lambda c: deleting.take_off_list(c, game, guest), LAST + game
        )

    async def find_game(self, game: str) -> ClosedGame | None:
        query = select(games).where(games.c.id == game)
        return next(iter(await self._read(lambda c: results.closed_games(c, query))), None)

    async def is_listed(self, game: str, guest: str) -> bool:
        held = select(players).where(players.c.game_id == game, players.c.guest_id == guest)
        return await self._read(lambda connection: connection.execute(held).first()) is not None

    async def closed_games(self, guest: str, skip: int, most: int) -> list[ClosedGame]:
        """The latest first."""
        mine = select(games).join(players).where(players.c.guest_id == guest)
        page = mine.order_by(games.c.updated_at.desc()).offset(skip).limit(most)
        return await self._read(lambda connection: results.closed_games(connection, page))

    async def room_of(self, game: str, guest: str) -> str | None:
        """The code of the game's room, if the guest played the game or belongs to the room."""
        return await self._read(lambda connection: results.room_of(connection, game, guest))

    async def expire_lobbies(self, idle_since: float, in_use: Collection[str], now: float) -> None:
        await self._write(lambda c: changes.expire_lobbies(c, idle_since, in_use, now), LAST)

    def _update_rooms(self, connection: Connection, updates: list[changes.Update]) -> None:
        changes.update_rooms(connection, updates)
        if self.peers:
            for update in updates:
                self.peers.notify(connection, "room", update.room.code)
