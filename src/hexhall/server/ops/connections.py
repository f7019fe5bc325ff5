"""Keeping connections that send nothing, or half a request, from piling up."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from typing import Any

from uvicorn.middleware.proxy_headers import _TrustedHosts
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from hexhall.server.ops.quotas import address_of
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings

#: How long a connection may stay idle, or take to send a request.
PATIENCE_SECONDS = 25


class ConnectionWatch:
    """Drops the connections that have been waited for too long, or are too many for one address."""

    def __init__(self, settings: Settings, clock: SystemClock) -> None:
        self._clock = clock
        self._most = settings.connections_per_address
        self._proxies = _TrustedHosts(settings.trusted_proxies)

    def sweep(self, connections: Iterable[object]) -> None:
        overdue, counts = self._clock.monotonic() - PATIENCE_SECONDS, Counter[str]()
        waiting = [
            (one.waiting_since, one)
            for one in connections
            if isinstance(one, WatchedHttp) and one.waiting_since is not None
        ]
        for since, one in sorted(waiting, key=lambda pair: -pair[0]):
            counts[address := address_of({"client": one.client})] += 1
            is_proxy = one.client is None or one.client[0] in self._proxies
            if since < overdue or (counts[address] > self._most and not is_proxy):
                one.transport.abort()


class WatchedHttp(HttpToolsProtocol):
    """Records how long it has waited for its client. uvicorn times only the wait after answers."""

    def __init__(self, clock: SystemClock, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._now = clock.monotonic
        #: None while a request is being answered.
        self.waiting_since: float | None = self._now()

    def on_message_begin(self) -> None:
        # A first request has what is left of the time since connecting.
        if self.cycle:
            self.waiting_since = self._now()
        super().on_message_begin()

    def on_message_complete(self) -> None:
        # A request that is too large is answered before all of it has come.
        if self.cycle and not self.cycle.response_complete:
            self.waiting_since = None
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self.waiting_since = self._now()
        super().on_response_complete()


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """On Windows, one failed accept makes asyncio close the listening socket (cpython#93821).

    A phone that goes out of range while it connects is enough. So the loop is never told of one.
    """
    proactor = getattr(loop, "_proactor", None)
    if proactor is None:
        return
    accept = proactor.accept

    async def accept_at_last(listener: Any) -> object:
        while True:
            try:
                return await accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(0.01)

    proactor.accept = lambda listener: loop.create_task(accept_at_last(listener))
