"""Two servers on one PostgreSQL database."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from time import sleep

import httpx
import pytest

from hexhall.storage.peers import SILENT_SECONDS
from tests.clock import SharedTime
from tests.live import Guest, Server, accepted, eventually, pushed, refusal, sql, two_friends
from tests.plays import position_of

QUICK = {"bot_pause_seconds": 0, "commands_per_guest_per_second": 10_000, "bot_workers": 1}


def start_together(folder, url, **settings):
    servers = [Server(folder / name, database=url, **QUICK, **settings) for name in "ab"]
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(Server.start, servers))


@pytest.fixture(scope="module")
def time():
    return SharedTime()


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory, time):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("pair")
    servers = start_together(folder, url, time=time, presence_seconds=0.3, stand_in_seconds=3)
    yield servers
    for server in servers:
        server.stop()
        assert "Traceback" not in server.log


def apart(pair, game="hex", **plan):
    """A game whose host uses the first server, and whose friend uses the second."""
    host, friend, code = two_friends(pair[0], game, **plan)
    return host, Guest(pair[1], friend.token), code


def test_servers_that_start_together_migrate_once(pair):
    assert sql(pair[0].settings["database"], "SELECT * FROM alembic_version") == [("7",)]


def test_each_request_may_go_to_either_server(pair):
    host, friend, code = apart(pair, "prism", turn_seconds=None)
    with host.socket(code) as here, friend.socket(code) as there:
        view, rng = host.view(code), Random(1)
        for ply in range(12):
            mover = Guest(rng.choice(pair), (host, friend)[view["turn"] - 1].token)
            view = mover.do(code, "move", ply=ply, move=position_of(view).random_move(rng))
            assert Guest(rng.choice(pair), host.token).view(code)["moves"] == view["moves"]
        for socket in (here, there):
            pushed(socket, lambda seen: seen["moves"] == view["moves"])


def test_of_a_move_sent_to_both_servers_one_lands(pair):
    host, _, code = apart(pair)
    twins = [Guest(server, host.token) for server in pair * 3]
    with ThreadPoolExecutor(6) as pool:
        sent = pool.map(lambda g, c: g.send(code, "move", ply=0, move=f"{c}1"), twins, "abcdef")
        assert sorted(response.status_code for response in sent) == [200, *[409] * 5]
    assert len(host.view(code)["moves"]) == 1


def test_a_new_name_holds_on_the_other_server(pair):
    here = pair[0].guest("Mina")
    there = Guest(pair[1], here.token)
    there.room()
    accepted(here.request("PUT", "/api/guests/me", {"name": "Joon"}))
    eventually(lambda: there.view(there.room())["seats"][0]["name"] == "Joon")


def test_presence_and_stand_ins_reach_across_servers(pair, time):
    host, friend, code = apart(pair)
    with host.socket(code) as watching:
        with friend.socket(code) as socket:
            pushed(socket)
            host.move(code, "d4")
            time.skip(10)
            view = host.view(code)
            assert (view["moves"], view["seats"][1]["away"]) == (["d4"], False)
        time.skip(3)
        assert pushed(watching, lambda view: view["moves"][1:])["seats"][1]["stand_in"] == "away"
        with friend.socket(code):
            pushed(watching, lambda view: view["moves"][1:] and not view["seats"][1]["away"])


def test_a_second_server_does_not_restart_the_clock(pair, time):
    host, friend, code = apart(pair, turn_seconds=60)
    with host.socket(code) as socket:
        pushed(socket)
        time.skip(10)
        left = host.view(code)["seconds_left"]
        assert friend.view(code)["seconds_left"] <= left
        assert host.view(code)["seconds_left"] <= left


def test_each_timeout_and_bot_move_lands_once(pair):
    host, friend = pair[0].guest(), pair[1].guest()
    code = host.room("prism", ["me", "open", "bot:easy"], turn_seconds=1)
    friend.do(code, "sit", seat=2)
    with host.socket(code) as here, friend.socket(code) as there:
        start = host.do(code, "start")["version"]
        for socket in (here, there):
            view = pushed(socket, lambda view: len(view["moves"]) >= 6)
            assert view["version"] - start == len(view["moves"])
            assert position_of(view).turn == view["turn"]


def test_a_server_catches_up_on_what_no_notice_told_it(pair, time):
    host, friend, code = apart(pair)
    url = pair[0].settings["database"]
    with friend.socket(code) as socket:
        sql(
            url,
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE query LIKE 'LISTEN%' AND datname = current_database()",
        )
        version = host.move(code, "d4")["version"]
        pushed(socket, lambda view: view["moves"] == ["d4"])
        time.skip(1)
        state = f"""jsonb_set(state::jsonb, '{{room,version}}', '{version + 1}')::text"""
        sql(url, f"UPDATE rooms SET version = version + 1, state = {state} WHERE code = '{code}'")
        time.skip(5)
        pushed(socket, lambda view: view["version"] == version + 1)


class Table:
    """Two friends who play on through anything, each move by way of any server."""

    def __init__(self, servers, game, seed):
        options = {"size": 19} if game == "hex" else {}
        *self.players, self.code = two_friends(servers[0], game, options=options, turn_seconds=None)
        self.servers, self.rng = servers, Random(seed)
        self.acknowledged, self.refused = {}, set()

    def step(self):
        def somewhere(guest):
            return Guest(self.rng.choice(self.servers), guest.token)

        with suppress(httpx.TransportError):
            answer = somewhere(self.players[0]).request("GET", f"/api/rooms/{self.code}")
            if answer.status_code == 200 and (view := answer.json())["turn"]:
                ply, move = len(view["moves"]), position_of(view).random_move(self.rng)
                mover = somewhere(self.players[view["turn"] - 1])
                answer = mover.send(self.code, "move", ply=ply, move=move)
                if answer.status_code == 200:
                    assert self.acknowledged.setdefault(ply, move) is move
            if answer.status_code != 200:
                self.refused.add(refusal(answer))
        # This paces the players, so that no game ends before the test does.
        sleep(0.05)


@pytest.fixture
def fragile(own_postgres, tmp_path, time):
    """Two servers on a PostgreSQL that the test may crash."""
    servers = start_together(tmp_path, own_postgres.new_database(), time=time, presence_seconds=0.3)
    yield own_postgres, servers
    for server in servers:
        server.stop()
        assert "Traceback" not in server.log


def test_nothing_acknowledged_is_lost_to_a_dead_server_or_a_crashed_database(fragile, time):
    postgres, servers = fragile
    tables = [Table(servers, game, seed) for seed, game in enumerate(["hex", "hex", "prism"] * 2)]
    going = True

    def play(table):
        while going:
            table.step()

    def await_moves():
        goal = sum(len(table.acknowledged) for table in tables) + 30
        eventually(lambda: sum(len(table.acknowledged) for table in tables) >= goal)

    host, friend, code = apart(servers, turn_seconds=None)
    with ThreadPoolExecutor(len(tables)) as pool, friend.socket(code) as survivor:
        playing = pool.map(play, tables)
        try:
            with host.socket(code) as doomed:
                pushed(doomed)
                await_moves()
                assert not friend.view(code)["seats"][0]["away"]
                servers[0].kill()
            await_moves()
            time.skip(SILENT_SECONDS)
            eventually(lambda: friend.view(code)["seats"][0]["away"])
            postgres.crash()
            assert refusal(friend.send(code, "resign")) == (503, "store_unavailable")
            assert servers[1].http.get("/healthz").status_code == 503
            time.skip(1)
            postgres.start()
            await_moves()
            servers[0].start()
            await_moves()
        finally:
            going = False
        list(playing)
        host.move(code, "d4")
        pushed(survivor, lambda view: view["moves"] == ["d4"])

    query = "SELECT code, record FROM rooms JOIN games ON games.id = game_id"
    stored = dict(sql(servers[0].settings["database"], query))
    for table in tables:
        moves = json.loads(stored[table.code])["moves"]
        assert table.acknowledged
        assert table.acknowledged.items() <= dict(enumerate(moves)).items()
        assert table.refused <= {(503, "store_unavailable"), (409, "stale")}


def test_a_turn_gets_its_time_again_after_the_database_was_down(fragile, time):
    postgres, servers = fragile
    host, friend, code = apart(servers, turn_seconds=20)
    with host.socket(code) as here, friend.socket(code) as there:
        pushed(here), pushed(there)
        postgres.crash()
        time.skip(25)
        postgres.start()
        eventually(lambda: all("is back" in server.log for server in servers))
        assert host.do(code, "move", ply=0, move="d4")["moves"] == ["d4"]


def test_a_listen_connection_that_keeps_failing_is_logged_once_a_minute(pair, time):
    url, line = pair[0].settings["database"], "LISTEN connection failed"
    listening = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    # Other tests have ended this pair's connections too.
    time.stall(61)
    before = pair[0].log.count(line)
    for seconds, logged in [(1, before + 1), (60, before + 1), (1, before + 2)]:
        eventually(lambda: sql(url, f"SELECT count(*) {listening}") == [(2,)])
        sql(url, f"SELECT pg_terminate_backend(pid, 10000) {listening}")
        eventually(lambda logged=logged: pair[0].log.count(line) >= logged)
        eventually(lambda: sql(url, f"SELECT count(*) {listening}") == [(2,)])
        assert pair[0].log.count(line) == logged
        time.stall(seconds)


def test_a_frozen_database_does_not_keep_a_server_from_stopping(fragile, time):
    postgres, servers = fragile
    apart(servers, turn_seconds=None)
    with postgres.frozen():
        # A reader, the writer and the LISTEN connection of each server now all wait.
        time.stall(6)
        for server, stop in zip(servers, (signal.SIGTERM, signal.SIGINT), strict=True):
            server.process.send_signal(stop)
        assert [server.process.wait(60) for server in servers] == [0, 0]
