"""Listening on a port, and running the application there."""

import asyncio
import os
import signal
import socket
import sys
from functools import partial
from threading import Timer
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from hexhall.server.ops.capacity import allow_many_sockets
from hexhall.server.ops.connections import (
    PATIENCE_SECONDS,
    ConnectionWatch,
    WatchedHttp,
    keep_accepting,
)
from hexhall.server.ops.logs import log, start_logging
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings

# Together these notice a silent socket within ten seconds.
_PING_AFTER_SECONDS = 5.0
_PING_ANSWER_SECONDS = 4.0
_UNREAD_MILLISECONDS = 30_000
_SWEEP_SECONDS = 1.0
#: On stopping: for requests that have begun, for all of stopping, and for threads to end after it.
_ANSWER_SECONDS = 10
_STOP_SECONDS = 20
_EXIT_SECONDS = 2


class _QuietSockets(WebSocketsSansIOProtocol):
    """Does not ping a client that has just spoken.

    With uvicorn's own class, idle pages take a third more CPU. This overrides private
    parts, so uvicorn has an upper bound.
    """

    def data_received(self, data: bytes) -> None:
        if self.ping_timer is not None:
            self.ping_timer.cancel()
            self.schedule_ping()
        super().data_received(data)

    # In these two uvicorn closes the socket by itself. Until the connection is gone, it would take
    # the next frame for a fault of the application's, and not for a client that has left.

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.disconnected = True

    def handle_parser_exception(self) -> None:
        super().handle_parser_exception()
        self.disconnected = True

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser is in a cycle, which only one of the rare full collections would free.
        self.conn.parser.close()


class _Server(uvicorn.Server):
    """Watches its connections, and ends even if a thread waits for a database that has frozen."""

    def __init__(self, config: uvicorn.Config, settings: Settings, clock: SystemClock) -> None:
        super().__init__(config)
        self._clock = clock
        self._watch = ConnectionWatch(settings, clock)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        keep_accepting(asyncio.get_running_loop())
        await super().startup(sockets)
        self._sweeping = asyncio.create_task(self._sweep())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        _exit_after(_STOP_SECONDS)
        await super().shutdown(sockets)
        log.info("The server has stopped.")
        _exit_after(_EXIT_SECONDS)

    async def _sweep(self) -> None:
        while True:
            await self._clock.sleep(_SWEEP_SECONDS)
            self._watch.sweep(self.server_state.connections)


def _exit_after(seconds: float) -> None:
    """Forces the exit. Nothing is lost: what was answered is stored, and workers end too."""
    timer = Timer(seconds, os._exit, [0])
    timer.daemon = True
    timer.start()


def listen(settings: Settings) -> socket.socket:
    """Raises OSError if the address cannot be had."""
    host = settings.listen_on
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server(
        (host, settings.port), family=family, backlog=2048, dualstack_ipv6=both
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Without this, closing the socket of a client that has stopped reading would never finish.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


def run(app: ASGIApp, settings: Settings, listener: socket.socket, clock: SystemClock) -> None:
    """Serve until SIGINT or SIGTERM. Requests that have begun are then answered first."""
    start_logging(settings.log_level)
    http: Any = partial(WatchedHttp, clock)
    config = uvicorn.Config(
        app,
        http=http,
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        timeout_graceful_shutdown=_ANSWER_SECONDS,
        timeout_keep_alive=PATIENCE_SECONDS,
        ws=_QuietSockets,
        ws_max_size=settings.max_frame_bytes,
        ws_ping_interval=_PING_AFTER_SECONDS,
        ws_ping_timeout=_PING_ANSWER_SECONDS,
        # Compression doubles the memory of a socket.
        ws_per_message_deflate=False,
    )
    server = _Server(config, settings, clock)
    # uvicorn raises the signal again once it has stopped, which by default would be a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    config.load()
    allow_many_sockets()
    log.info("The server has started.", extra={"port": listener.getsockname()[1]})
    server.run([listener])
