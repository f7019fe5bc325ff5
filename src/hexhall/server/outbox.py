"""What waits to go down one socket."""

import asyncio
from collections import deque

from hexhall.server.errors import ApiError

_MOST_WAITING = 128


class Outbox:
    """Filling it never waits, so a client that stops reading holds up nobody."""

    def __init__(self, guest: str) -> None:
        self.guest = guest
        self._frames: deque[bytes] = deque()
        self._ending: Exception | None = None
        self._news = asyncio.Event()

    def put(self, frame: bytes) -> None:
        if len(self._frames) >= _MOST_WAITING:
            self.end(ApiError(429, "too_slow", "This socket has fallen too far behind."))
        elif self._ending is None:
            self._frames.append(frame)
            self._news.set()

    def end(self, reason: Exception) -> None:
        self._frames.clear()
        self._ending = reason
        self._news.set()

    async def take(self) -> bytes:
        """The next frame. Once the outbox has ended, this raises the reason."""
        while not self._frames:
            if self._ending is not None:
                raise self._ending
            self._news.clear()
            await self._news.wait()
        return self._frames.popleft()
