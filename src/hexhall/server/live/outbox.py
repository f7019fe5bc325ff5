"""What waits to go down one socket."""

import asyncio
from collections.abc import Awaitable, Callable

from hexhall.rooms import RefusalError
from hexhall.server.errors import ApiError

_MOST_WAITING = 128


class Outbox:
    """One socket's queue. Adding never waits, so a client that stops reading holds up nobody."""

    def __init__(self, guest: str) -> None:
        self.guest = guest
        self._frames: list[bytes] = []
        self._ending: Exception | None = None
        self._news: asyncio.Future[None] | None = None
        self._delivery: asyncio.Timeout | None = None

    def put(self, frame: bytes) -> None:
        if len(self._frames) >= _MOST_WAITING:
            self.end(ApiError(429, "too_slow", "This socket has fallen too far behind."))
        elif self._ending is None:
            self._frames.append(frame)
            if self._news and not self._news.done():
                self._news.set_result(None)

    def end(self, reason: Exception) -> None:
        if self._ending is None:
            self._frames.clear()
            self._ending = reason
            if self._delivery:
                self._delivery.reschedule(0)

    def check(self, admit: Callable[[str], object]) -> bool:
        """Whether its guest may still watch. If `admit` refuses them, the outbox ends."""
        try:
            admit(self.guest)
        except RefusalError as refusal:
            self.end(refusal)
            return False
        return True

    async def deliver(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Sends the frames as they come, until `end` is called. Then it raises that reason."""
        try:
            async with asyncio.timeout(0 if self._ending else None) as self._delivery:
                while True:
                    while self._frames:
                        await send(self._frames.pop(0).decode())
                    self._news = asyncio.get_running_loop().create_future()
                    await self._news
        except TimeoutError as error:
            raise self._ending or error from None
        finally:
            # The reason's traceback refers to this outbox, so keeping it would make a cycle.
            self._delivery = self._ending = None
