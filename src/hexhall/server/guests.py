"""Guests and their tokens."""

import secrets
import time

from hexhall.rooms import Guest
from hexhall.server.errors import ApiError
from hexhall.server.recent import Recent
from hexhall.storage import Store, token_hash

_REMEMBERED = 20_000


class Guests:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: Recent[Guest] = Recent(_REMEMBERED)

    async def add(self, name: str) -> tuple[Guest, str]:
        guest, token = Guest(secrets.token_hex(8), name), secrets.token_urlsafe(32)
        await self._store.add_guest(guest, token, time.time())
        self._recent.put(token_hash(token), guest)
        return guest, token

    async def identify(self, token: str | None) -> Guest:
        key = token_hash(token or "")
        guest = self._recent.get(key) or (await self._store.find_guest(token) if token else None)
        if guest is None:
            message = "Send a token from POST /api/guests, as `Authorization: Bearer TOKEN`."
            raise ApiError(401, "unknown_guest", message, {"WWW-Authenticate": "Bearer"})
        self._recent.put(key, guest)
        return guest

    async def rename(self, token: str, name: str) -> Guest:
        guest = Guest((await self.identify(token)).id, name)
        await self._store.rename_guest(guest, token)
        self._recent.put(token_hash(token), guest)
        return guest

    def forget(self, hashed_token: str) -> None:
        self._recent.drop(hashed_token)

    def forget_all(self) -> None:
        self._recent = Recent(_REMEMBERED)
