"""Connections that stall, work that anyone can ask for, and a full disk."""

import asyncio
import resource
import select
import socket
import threading
from contextlib import ExitStack

import pytest
import uvicorn
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.server import ServerState

from hexhall.server.errors import ApiError
from hexhall.server.ops.listener import _QuietSockets
from hexhall.server.workers.throttled_thread import ThrottledThread
from tests.live import accepted, awaited, eventually, pushed, refusal

GET = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"
POST = b"POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n"
UPGRADE = GET + (
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
#: What is sent at once, and what after the answer, if one comes.
STALLS = {
    "silence": (b"", None),
    "a late start": (b"", None),
    "half a header": (GET, None),
    "half a body": (POST % 10 + b"{", None),
    "silence after an answer": (GET + b"\r\n", b""),
    "a blank line after an answer": (GET + b"\r\n", b"\r\n"),
    "the rest of a body that was refused": (POST % 20_000, b" " * 20_000),
}


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), 30)


def is_closed(connection):
    try:
        while select.select([connection], [], [], 0)[0]:
            if not connection.recv(65_536):
                return True
    except ConnectionError:
        return True
    return False


def test_a_stalled_connection_is_dropped_within_30_seconds_and_a_socket_is_not(serve, time):
    server, stalled = serve(time=time), {}
    guest = server.guest()
    with ExitStack() as stack, guest.socket(code := guest.game(turn_seconds=None)) as watching:
        for name, (first, then) in STALLS.items():
            connection = stalled[name] = stack.enter_context(connect(server))
            connection.sendall(first)
            if then is not None:
                assert connection.recv(9) == b"HTTP/1.1 "
                connection.sendall(then)
        guest.view(code)
        time.stall(10)
        assert [name for name in stalled if is_closed(stalled[name])] == []
        stalled["half a header"].sendall(b"Drip: ")
        stalled["a late start"].sendall(b"G")
        time.stall(17)
        eventually(lambda: all(map(is_closed, stalled.values())), 3)
        guest.move(code, "d4")
        pushed(watching, lambda view: view["moves"])


@pytest.mark.parametrize(("proxies", "closed"), [("192.0.2.1", 3), ("127.0.0.1", 0)])
def test_waiting_connections_count_against_an_address_but_not_a_proxy(serve, time, proxies, closed):
    server = serve(time=time, connections_per_address=2, trusted_proxies=proxies)
    with ExitStack() as stack:
        waiting = [stack.enter_context(connect(server)) for _ in range(5)]
        for connection in waiting:
            connection.sendall(GET + b"\r\n")
            connection.recv(1)
        time.skip(2)
        assert list(map(is_closed, waiting)) == [True] * closed + [False] * (5 - closed)


@pytest.mark.parametrize("frame", [b"", b"\xff\xff"], ids=["no pong", "a broken frame"])
def test_a_push_to_a_socket_that_uvicorn_has_just_closed_finds_the_client_gone(frame):
    async def push_until_it_fails():
        async def app(scope, receive, send):
            await send({"type": "websocket.accept"})
            client.sendall(frame)
            try:
                while True:
                    await send({"type": "websocket.send", "text": ""})
                    await asyncio.sleep(0)
            except Exception as error:
                failure.set_result(error)

        loop = asyncio.get_running_loop()
        failure, (client, accepted) = loop.create_future(), socket.socketpair()
        pings = {"ws_ping_interval": None if frame else 0.001, "ws_ping_timeout": 0.001}
        config = uvicorn.Config(app, log_config=None, proxy_headers=False, **pings)
        with client:
            client.sendall(UPGRADE)
            protocol = _QuietSockets(config, ServerState(), {})
            await loop.connect_accepted_socket(lambda: protocol, accepted)
            return await failure

    assert isinstance(awaited(push_until_it_fails()), ClientDisconnected)


def test_the_lane_runs_one_job_at_a_time_takes_addresses_in_turn_and_refuses_a_pile():
    order, threads = [], set()

    def job(address):
        order.append(address)
        threads.add(threading.get_ident())

    async def crowd():
        throttled = ThrottledThread(most_by_address=4)
        asked = (throttled.run(address, job, address) for address in "aaaaabb")
        return await asyncio.gather(*asked, return_exceptions=True)

    refused = [error.code for error in awaited(crowd()) if isinstance(error, ApiError)]
    assert ("".join(order), len(threads), refused) == ("ababaa", 1, ["too_fast"])


def test_the_lane_rests_as_long_as_it_has_worked(monkeypatch):
    used, rests = [0], []
    monkeypatch.setattr("hexhall.server.workers.throttled_thread.thread_time", lambda: sum(used))
    monkeypatch.setattr("hexhall.server.workers.throttled_thread.sleep", rests.append)

    async def work():
        throttled = ThrottledThread(1)
        for seconds in (0.001, 1000, 0):
            await throttled.run("a", used.append, seconds)

    awaited(work())
    assert rests[:2] == [0, 0]
    assert rests[2] > 1000


@pytest.mark.usefixtures("linux")
def test_health_fails_while_moves_cannot_be_stored(serve):
    server = serve()
    guest, unlimited = server.guest(), resource.RLIM_INFINITY
    code = guest.game(options={"size": 19})
    written = server.database.with_name("games.sqlite3-wal").stat().st_size
    # A file that may not grow stands in for a full disk. There is room for a page, but no move.
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (written + 5000, unlimited))
    assert refusal(guest.send(code, "move", ply=0, move="d4")) == (503, "store_unavailable")
    assert refusal(server.http.get("/healthz")) == (503, "store_unavailable")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    accepted(server.http.get("/healthz"))
    assert guest.move(code, "d4")["moves"] == ["d4"]
