"""Metrics, logs, stopping, proxies and a full server."""

import gc
import json
import re
import weakref

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from hexhall.server.errors import ApiError
from hexhall.server.ops.capacity import Capacity
from hexhall.server.ops.memory import GarbageCollector
from hexhall.server.settings import Settings
from tests.live import HEXHALL, close_code, mistake, pushed, refusal, run_forked, two_friends


def test_metrics_are_off_unless_asked_for(server):
    assert "Metrics" not in server.log
    assert "hexhall_rooms" not in server.http.get("/metrics").text


def test_metrics_count_rooms_sockets_moves_and_refusals(serve):
    server = serve("--metrics-port", "0")
    port = re.search(r"Metrics are on port (\d+)", server.log)[1]
    host, friend, code = two_friends(server)
    with friend.socket(code) as socket:
        pushed(socket)
        host.move(code, "d4")
        host.send(code, "move", ply=0, move="d4")
        text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    read = {s.name: s.value for kind in text_string_to_metric_families(text) for s in kind.samples}
    names = ["rooms", "sockets", "move_seconds_count", "refusals_total", "bot_queue"]
    assert [read[f"hexhall_{name}"] for name in names] == [1, 1, 1, 1, 0]


def test_sigterm_stops_it_cleanly_and_the_log_is_json_without_tokens(serve):
    server = serve(log_level="info", command=HEXHALL)
    host, friend, code = two_friends(server)
    with friend.socket(code) as socket:
        pushed(socket)
        host.move(code, "d4")
        server.process.terminate()
        assert close_code(socket)[0] == 1012
    assert server.process.wait(30) == 0
    events = [
        json.loads(line) for line in server.log.partition("Ctrl+C to stop.")[2].split("\n") if line
    ]
    assert [event["message"] for event in events] == [
        "The server has started.",
        "A room was made.",
        "The server has stopped.",
    ]
    assert host.token not in server.log
    assert [path.name for path in server.folder.glob("games.*")] == ["games.sqlite3"]


@pytest.mark.parametrize(("trusted", "second"), [("127.0.0.0/8", 200), ("192.0.2.1", 429)])
def test_limits_see_the_forwarded_address_only_from_a_trusted_proxy(serve, trusted, second):
    server = serve(trusted_proxies=trusted, guests_per_address_per_hour=1)

    def join(forwarded):
        headers = {"X-Forwarded-For": forwarded}
        return server.http.post("/api/guests", json={}, headers=headers).status_code

    assert [join("198.51.100.1"), join("198.51.100.2")] == [200, second]
    assert join("198.51.100.3, 198.51.100.1") == 429


def test_a_misspelt_proxy_is_refused():
    assert "TRUSTED_PROXIES" in mistake(run_forked("serve", HEXHALL_TRUSTED_PROXIES="10.0.0"))


def test_a_full_server_refuses_new_rooms_and_games_go_on(serve, time):
    server = serve(max_rooms=1, time=time)
    host, friend, code = two_friends(server)

    def new_room():
        return friend.request("POST", "/api/rooms", {"game": "hex"})

    assert refusal(new_room()) == (429, "full")
    assert host.move(code, "d4")["moves"] == ["d4"]
    time.skip(25)
    assert new_room().status_code == 200


def test_lasting_lag_makes_a_server_full_and_one_long_stop_does_not():
    capacity = Capacity(Settings())
    capacity.note_delay(3600)
    capacity.check(0, 0)
    for _ in range(4):
        capacity.note_delay(1)
    with pytest.raises(ApiError, match="full"):
        capacity.check(0, 0)


def test_hidden_garbage_is_collected_once_there_is_enough_of_it():
    class Loop:
        def __init__(self):
            self.me = self

    memory, thresholds, first = GarbageCollector(), gc.get_threshold(), weakref.ref(kept := Loop())
    try:
        memory.tend(sockets=0)
        del kept
        gc.collect()
        assert first() is not None
        for _ in range(12):
            for _ in range(10_000):
                Loop()
            memory.tend(sockets=0)
        assert first() is None
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
    assert [memory.crowd_has_left(awake) for awake in (50, 0, 500, 60, 50, 0)] == [0, 0, 0, 0, 1, 0]
