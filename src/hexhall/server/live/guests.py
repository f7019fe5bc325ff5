"""Guests and their tokens."""

import secrets

from cachetools import LRUCache

from hexhall.rooms import Guest
from hexhall.server.clock import Clock
from hexhall.server.errors import ApiError
from hexhall.storage import Store, token_hash

_REMEMBERED = 20_000


class GuestDirectory:
    """Makes guests and finds them by their tokens, remembering the recent ones."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._recent: LRUCache[str, Guest] = LRUCache(_REMEMBERED)

    async def add(self, name: str) -> tuple[Guest, str]:
        guest, token = Guest(secrets.token_hex(8), name), secrets.token_urlsafe(32)
        await self._store.add_guest(guest, token, self._clock.now())
        self._recent[token_hash(token)] = guest
        return guest, token

    async def identify(self, token: str) -> Guest:
        key = token_hash(token)
        if guest := self._recent.get(key):
            return guest
        guest = await self._store.find_guest(token) if token else None
        if guest is None:
            message = "Send a token from POST /api/guests, as `Authorization: Bearer TOKEN`."
            raise ApiError(401, "unknown_guest", message, {"WWW-Authenticate": "Bearer"})
        self._recent[key] = guest
        return guest

    async def rename(self, token: str, name: str) -> Guest:
        guest = Guest((await self.identify(token)).id, name)
        await self._store.rename_guest(guest, token)
        self._recent[token_hash(token)] = guest
        return guest

    def forget(self, hashed_token: str) -> None:
        self._recent.pop(hashed_token, None)

    def forget_all(self) -> None:
        self._recent.clear()
