"""What the server asks of the database. Every method may raise StoreError."""

import hashlib
from collections.abc import Collection

from sqlalchemy import Connection, select

from hexhall.records import Record, from_json, to_json
from hexhall.rooms import Guest, Room
from hexhall.storage import changes
from hexhall.storage.database import LAST, Database
from hexhall.storage.dialects import is_postgres
from hexhall.storage.peers import Peers, Topic
from hexhall.storage.state import ROOMS, Outline, read_outline, read_state
from hexhall.storage.tables import games, guests, listings, players, rooms
from hexhall.storage.writer import Batched


def token_hash(token: str) -> str:
    """Tokens are long and random, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Store:
    def __init__(self, url: str) -> None:
        self._database = Database(url)
        self._read, self._write = self._database.read, self._database.write
        #: None on SQLite, which one server has to itself.
        self.peers = Peers(self._database) if is_postgres(self._database.engine) else None

    def close(self) -> None:
        self._database.close()

    async def check(self) -> None:
        await self._read(lambda connection: connection.scalar(select(rooms.c.code).limit(1)))

    async def add_guest(self, guest: Guest, token: str, now: float) -> None:
        row = {"id": guest.id, "name": guest.name, "token_hash": token_hash(token)}
        await self._write(lambda c: c.execute(guests.insert(), {**row, "created_at": now}), LAST)

    async def rename_guest(self, guest: Guest, token: str) -> None:
        def change(connection: Connection) -> None:
            connection.execute(guests.update().where(guests.c.id == guest.id), {"name": guest.name})
            self._notify(connection, "guest", token_hash(token))

        await self._write(change, LAST + guest.id)

    async def find_guest(self, token: str) -> Guest | None:
        query = select(guests.c.id, guests.c.name).where(guests.c.token_hash == token_hash(token))
        row = await self._read(lambda connection: connection.execute(query).first())
        return Guest(*row) if row else None

    async def add_room(self, room: Room, now: float) -> None:
        """Raises VersionConflictError if the code is taken."""
        await self._write(lambda connection: changes.add_room(connection, room, now), room.code)

    async def update_room(self, before: Room, room: Room, now: float) -> None:
        """Raises VersionConflictError unless `before` is what the store holds."""
        await self._write(Batched(self._update_rooms, changes.Update(before, room, now)), room.code)

    async def find_room(self, code: str) -> Room | None:
        row = await self._read(lambda c: c.execute(ROOMS.where(rooms.c.code == code)).first())
        return read_state(row.state, row.record) if row else None

    async def unfinished_rooms(self, guest: str, most: int) -> list[Outline]:
        """The one that changed last comes first."""
        codes = select(listings.c.code).where(listings.c.guest_id == guest)
        query = ROOMS.where(rooms.c.code.in_(codes)).order_by(rooms.c.updated_at.desc())
        rows = await self._read(lambda connection: connection.execute(query.limit(most)).all())
        return [read_outline(row.state, row.record, row.updated_at) for row in rows]

    async def add_game(self, game: str, record: Record, guest: str, now: float) -> None:
        await self._write(lambda c: changes.add_game(c, game, to_json(record), guest, now), game)

    async def find_game(self, game: str) -> Record | None:
        query = select(games.c.record).where(games.c.id == game, games.c.closed)
        return await self._read(lambda c: (text := c.scalar(query)) and from_json(text))

    async def closed_games(self, guest: str, skip: int, most: int) -> list[tuple[str, str, float]]:
        """The id, record and time of the guest's games, the latest first."""
        query = (
            select(games.c.id, games.c.record, games.c.updated_at)
            .join(players)
            .where(players.c.guest_id == guest, games.c.closed)
            .order_by(games.c.updated_at.desc())
        )
        rows = await self._read(lambda c: c.execute(query.offset(skip).limit(most)).all())
        return [(row.id, row.record, row.updated_at) for row in rows]

    async def expire_lobbies(self, idle_since: float, in_use: Collection[str], now: float) -> None:
        await self._write(lambda c: changes.expire_lobbies(c, idle_since, in_use, now), LAST)

    def _update_rooms(self, connection: Connection, updates: list[changes.Update]) -> None:
        changes.update_rooms(connection, updates)
        for update in updates:
            self._notify(connection, "room", update.room.code)

    def _notify(self, connection: Connection, topic: Topic, name: str) -> None:
        if self.peers:
            self.peers.notify(connection, topic, name)
