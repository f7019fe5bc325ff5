"""What the server asks of the database about guests. Every method may raise StoreError."""

import hashlib
import json
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, func, select

from hexhall.rooms import Guest
from hexhall.storage import deleting
from hexhall.storage.database.database import LAST, Database
from hexhall.storage.errors import DamagedError, undamaged
from hexhall.storage.peers import Peers, Topic
from hexhall.storage.tables import device_links, devices, erased_tokens, guests

_MARKS = TypeAdapter(list[str])
_GUESTS = select(guests.c.id, guests.c.name)
_TOKENS = ((_GUESTS, guests.c.token_hash), (_GUESTS.join(devices), devices.c.token_hash))
_AT_ONCE = 500
#: As long as a browser's cookie lasts.
_ERASED_SECONDS = 400 * 86_400

#: Why a token no longer works: its guest was erased, or its device was removed.
Cause = Literal["erased", "removed"]


def token_hash(token: str) -> str:
    """Tokens are long and random, so a fast hash without salt is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class LinkedDevices(NamedTuple):
    """A guest's devices, other than the one that made the guest."""

    token_hashes: list[str]
    has_open_link: bool


class GuestStore:
    def __init__(self, database: Database, peers: Peers | None) -> None:
        self._read, self._write = database.read, database.write
        self._erase = database.erase
        self._peers = peers

    async def add(self, guest: Guest, token: str, now: float) -> None:
        row = {"id": guest.id, "name": guest.name, "token_hash": token_hash(token)}
        await self._write(lambda c: c.execute(guests.insert(), {**row, "created_at": now}), LAST)

    async def find(self, token: str) -> Guest | None:
        hashed = token_hash(token)
        return (await self.owners([hashed])).get(hashed)

    async def owners(self, hashes: Collection[str]) -> dict[str, Guest]:
        """By hash, the guests of those tokens that work."""
        first, linked = (
            query.add_columns(column).where(column.in_(hashes)) for query, column in _TOKENS
        )
        rows = await self._read(lambda c: c.execute(first.union_all(linked)).all())
        return {hashed: Guest(guest, name) for guest, name, hashed in rows}

    async def rename(self, guest: Guest) -> list[str]:
        """Returns the hashes of all the guest's tokens."""

        def change(connection: Connection) -> list[str]:
            connection.execute(guests.update().where(guests.c.id == guest.id), {"name": guest.name})
            return self._notify(connection, "guest", _tokens(connection, guest.id))

        return await self._write(change, LAST + guest.id)

    async def erase(self, guest: str, now: float) -> tuple[list[deleting.Obstacle], list[str]]:
        """Returns what stands in the way, or else the hashes of the tokens that no longer work."""

        def change(connection: Connection) -> tuple[list[deleting.Obstacle], list[str]]:
            hashes = _tokens(connection, guest)
            if obstacles := deleting.erase_guest(connection, guest):
                return obstacles, []
            _note_ended(connection, hashes, "erased", now)
            self._notify(connection, "erased", [guest])
            return [], self._notify(connection, "device", hashes)

        return await self._erase(change, LAST + guest)

    async def why_ended(self, token: str) -> Cause | None:
        causes = {key: cause for cause, key in _ended_keys(token_hash(token)).items()}
        query = select(erased_tokens.c.token_hash).where(erased_tokens.c.token_hash.in_(causes))
        return causes.get(await self._read(lambda connection: connection.scalar(query)) or "")

    async def note_seen(self, ids: Collection[str], now: float) -> None:
        def change(connection: Connection, some: list[str]) -> None:
            free = select(guests.c.id).where(guests.c.id.in_(some))
            free = free.with_for_update(key_share=True, skip_locked=True)
            connection.execute(guests.update().where(guests.c.id.in_(free)).values(seen_at=now))

        waiting = list(ids)
        for start in range(0, len(waiting), _AT_ONCE):
            await self._write(partial(change, some=waiting[start : start + _AT_ONCE]), LAST)

    async def expire(self, idle_since: float) -> list[str]:
        """Deletes some idle guests who have stored nothing. Returns the hashes of their tokens."""
        query = deleting.idle_guests(idle_since).limit(_AT_ONCE)
        ids = await self._read(lambda connection: connection.scalars(query).all())

        def change(connection: Connection) -> list[str]:
            hashes = deleting.expire_guests(connection, ids, idle_since)
            return self._notify(connection, "guest", hashes)

        return await self._write(change, LAST) if ids else []

    async def devices(self, guest: str, now: float) -> LinkedDevices:
        links = select(func.count()).where(
            device_links.c.guest_id == guest, device_links.c.expires_at > now
        )
        return await self._read(lambda c: LinkedDevices(_linked(c, guest), bool(c.scalar(links))))

    async def set_link(self, guest: str, key: str | None, expires_at: float = 0) -> None:
        """Replaces the guest's device link, or with no key takes it away."""

        def change(connection: Connection) -> None:
            _lock(connection, guest)
            connection.execute(device_links.delete().where(device_links.c.guest_id == guest))
            if key is not None:
                row = {"guest_id": guest, "key_hash": token_hash(key), "expires_at": expires_at}
                connection.execute(device_links.insert(), row)

        await self._write(change, LAST + guest)

    async def find_by_link(self, key: str, now: float) -> Guest | None:
        query = _GUESTS.join(device_links).where(
            device_links.c.key_hash == token_hash(key), device_links.c.expires_at > now
        )
        row = await self._read(lambda connection: connection.execute(query).first())
        return Guest(*row) if row else None

    async def add_device(self, guest: str, key: str, token: str, now: float) -> bool:
        """Spends the link's key. False if someone else has just done so."""

        def change(connection: Connection) -> bool:
            _lock(connection, guest)
            spending = device_links.delete().where(device_links.c.key_hash == token_hash(key))
            if not connection.execute(spending).rowcount:
                return False
            row = {"token_hash": token_hash(token), "guest_id": guest, "created_at": now}
            connection.execute(devices.insert(), row)
            return True

        return await self._write(change, LAST + guest)

    async def remove_devices(self, guest: str, now: float) -> list[str]:
        """Takes away the link too. Returns the hashes of the tokens that no longer work."""

        def change(connection: Connection) -> list[str]:
            _lock(connection, guest)
            hashes = _linked(connection, guest)
            for table in (devices, device_links):
                connection.execute(table.delete().where(table.c.guest_id == guest))
            _note_ended(connection, hashes, "removed", now)
            return self._notify(connection, "device", hashes)

        return await self._write(change, LAST + guest)

    async def change_progress(
        self, guest: str, step: Callable[[list[str]], list[str]]
    ) -> list[str]:
        """Applies `step` to the stored marks, with no other change in between."""

        def change(connection: Connection) -> list[str]:
            before, text = [], _lock(connection, guest)
            with suppress(DamagedError), undamaged(f"the progress of guest {guest}"):
                before = _MARKS.validate_json(text or "[]")
            if (after := step(before)) != before:
                mine = guests.update().where(guests.c.id == guest)
                connection.execute(mine.values(progress=json.dumps(after)))
            return after

        return await self._write(change, LAST + guest)

    def _notify(self, connection: Connection, topic: Topic, names: list[str]) -> list[str]:
        if self._peers:
            for name in names:
                self._peers.notify(connection, topic, name)
        return names


def _note_ended(connection: Connection, hashes: list[str], cause: Cause, now: float) -> None:
    old = erased_tokens.c.erased_at < now - _ERASED_SECONDS
    connection.execute(erased_tokens.delete().where(old))
    for hashed in hashes:
        connection.execute(erased_tokens.insert().values((_ended_keys(hashed)[cause], now)))


def _ended_keys(hashed: str) -> dict[Cause, str]:
    """Under which key a token is noted tells the cause."""
    return {"erased": hashed, "removed": token_hash(f"removed {hashed}")}


def _lock(connection: Connection, guest: str) -> str | None:
    """Holds the guest's row until the commit, and returns its progress."""
    query = select(guests.c.progress).where(guests.c.id == guest)
    progress: str | None = connection.scalar(query.with_for_update(key_share=True))
    return progress


def _tokens(connection: Connection, guest: str) -> list[str]:
    first = connection.scalars(select(guests.c.token_hash).where(guests.c.id == guest)).all()
    return [*first, *_linked(connection, guest)]


def _linked(connection: Connection, guest: str) -> list[str]:
    return list(connection.scalars(select(devices.c.token_hash).where(devices.c.guest_id == guest)))
