"""Guests, their tokens, and the links that give a guest another device."""

import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from hexhall.rooms import Guest
from hexhall.server.errors import ApiError
from hexhall.server.live.outbox import Outbox
from hexhall.server.ops.system_clock import SystemClock
from hexhall.storage import GuestStore, token_hash

_REMEMBERED = 20_000
_LINK_SECONDS = 3600
_MOST_DEVICES = 20
#: 5,000 for each of six learners.
_MOST_MARKS = 30_000


class GuestDirectory:
    """Makes guests and finds them by their tokens, remembering the recent ones."""

    def __init__(self, store: GuestStore, clock: SystemClock) -> None:
        self._store = store
        self._clock = clock
        self._recent: LRUCache[str, Guest] = LRUCache(_REMEMBERED)
        #: The hash of the token behind each open socket.
        self._sockets: dict[Outbox, str] = {}
        self._forgettings = 0
        #: The guests who have shown a token since the store was last told.
        self._seen: set[str] = set()

    async def add(self, name: str) -> tuple[Guest, str]:
        guest, token = Guest(secrets.token_hex(8), name), secrets.token_urlsafe(32)
        await self._store.add(guest, token, self._clock.now())
        self._recent[token_hash(token)] = guest
        return guest, token

    async def find(self, token: str) -> Guest | None:
        key, forgettings = token_hash(token), self._forgettings
        if guest := self._recent.get(key):
            return guest
        guest = await self._store.find(token) if token else None
        # What was read may have been renamed or revoked in the meantime.
        if guest and forgettings == self._forgettings:
            self._recent[key] = guest
        return guest

    async def identify(self, token: str) -> Guest:
        if guest := await self.find(token):
            self._seen.add(guest.id)
            return guest
        if token and (cause := await self._store.why_ended(token)):
            raise _unknown_guest(cause=cause)
        raise _unknown_guest()

    async def recheck(self) -> None:
        """Forgets what another server may have changed, and ends the sockets of dead tokens."""
        self.forget_all()
        watching, forgettings = set(self._sockets.values()), self._forgettings
        owners = await self._store.owners(watching) if watching else {}
        if forgettings == self._forgettings:
            self._recent.update(owners)
        if ended := watching - owners.keys():
            self.revoke(ended)

    async def expire(self, idle_seconds: float) -> None:
        """Deletes the guests who have stored nothing, and have been away for `idle_seconds`."""
        now, seen = self._clock.now(), self._seen | {outbox.guest for outbox in self._sockets}
        await self._store.note_seen(seen, now)
        self._seen -= seen
        while hashes := await self._store.expire(now - idle_seconds):
            self.forget(hashes)

    async def rename(self, guest: str, name: str) -> Guest:
        self.forget(await self._store.rename(renamed := Guest(guest, name)))
        return renamed

    async def new_link(self, guest: str) -> str:
        """A key that adds one device. It replaces the guest's earlier key."""
        now, key = self._clock.now(), secrets.token_urlsafe(24)
        if len((await self._store.devices(guest, now)).token_hashes) >= _MOST_DEVICES:
            message = f"A guest has at most {_MOST_DEVICES} linked devices. Unlink them first."
            raise ApiError(429, "too_many_devices", message)
        await self._store.set_link(guest, key, now + _LINK_SECONDS)
        return key

    async def owner_of(self, key: str) -> Guest:
        if guest := await self._store.find_by_link(key, self._clock.now()):
            return guest
        raise _spent_link()

    async def add_device(self, key: str) -> tuple[Guest, str]:
        guest, token = await self.owner_of(key), secrets.token_urlsafe(32)
        if not await self._store.add_device(guest.id, key, token, self._clock.now()):
            raise _spent_link()
        return guest, token

    async def remove_devices(self, guest: str) -> None:
        self.revoke(await self._store.remove_devices(guest, self._clock.now()))

    async def change_progress(self, guest: str, add: list[str], remove: list[str]) -> list[str]:
        def step(marks: list[str]) -> list[str]:
            gone = set(remove)
            marks = list(dict.fromkeys([*(mark for mark in marks if mark not in gone), *add]))
            if len(marks) > _MOST_MARKS:
                raise ApiError(413, "too_large", f"Progress holds at most {_MOST_MARKS:,} marks.")
            return marks

        return await self._store.change_progress(guest, step)

    @contextmanager
    def until_revoked(self, token: str, outbox: Outbox) -> Iterator[None]:
        """Ends the outbox if its token stops working."""
        self._sockets[outbox] = token_hash(token)
        try:
            yield
        finally:
            del self._sockets[outbox]

    def revoke(self, hashed_tokens: Collection[str]) -> None:
        self.forget(hashed_tokens)
        for outbox, hashed in self._sockets.items():
            if hashed in hashed_tokens:
                outbox.end(_unknown_guest())

    def forget(self, hashed_tokens: Collection[str]) -> None:
        self._forgettings += 1
        for hashed in hashed_tokens:
            self._recent.pop(hashed, None)

    def forget_all(self) -> None:
        self._forgettings += 1
        self._recent.clear()


def _unknown_guest(**details: str) -> ApiError:
    message = "Send a token from POST /api/guests, as `Authorization: Bearer TOKEN`."
    return ApiError(401, "unknown_guest", message, {"WWW-Authenticate": "Bearer"}, **details)


def _spent_link() -> ApiError:
    return ApiError(403, "wrong_link", "This link has been used, has expired or was cancelled.")
