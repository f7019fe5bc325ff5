import os
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import httpx
import pytest

from tests.live import accepted, children, eventually, is_gone, pushed, refusal, two_friends
from tests.plays import position_of


def test_nothing_acknowledged_is_lost_to_kill_9(serve):
    server = serve(commands_per_guest_per_second=10_000)
    rng = Random(1)
    plans = [("hex", {"size": 19}), ("prism", {})] * 6
    games = [two_friends(server, game, options=o, turn_seconds=None) for game, o in plans]
    known = {code: host.view(code) for host, _, code in games}
    acknowledged = []

    def play_until_killed(game):
        *players, code = game
        with suppress(httpx.TransportError):
            while True:
                view = known[code]
                if view["turn"] is None:
                    return
                move = position_of(view).random_move(Random(view["version"]))
                mover = players[view["turn"] - 1]
                known[code] = mover.do(code, "move", ply=len(view["moves"]), move=move)
                acknowledged.append(code)

    for _ in range(8):
        goal = len(acknowledged) + rng.randint(1, 60)
        with ThreadPoolExecutor(len(games)) as pool:
            playing = pool.map(play_until_killed, games)
            try:
                eventually(lambda goal=goal: len(acknowledged) >= goal)
            finally:
                server.kill()
            list(playing)
        server.start()
        for _, friend, code in games:
            before, known[code] = known[code], friend.view(code)
            moves = known[code]["moves"]
            assert before["moves"] in (moves, moves[:-1])
            assert [(s["name"], s["mine"]) for s in known[code]["seats"]] == [
                ("Mina", False),
                ("Joon", True),
            ]


def test_a_turn_that_no_server_attended_gets_its_time_again(serve, database, time):
    server = serve(database=database, time=time, presence_seconds=60)
    guest = server.guest()
    code = guest.game(turn_seconds=30)
    server.kill()
    time.skip(600)
    view = server.start() and guest.view(code)
    assert view["moves"] == []
    assert view["seconds_left"] > 20
    time.skip(30)
    assert guest.wait_for(code, lambda view: view["moves"])["last_mover"] == "timer"


def test_a_game_that_nobody_has_open_sleeps(serve, database, time):
    server = serve(database=database, time=time, presence_seconds=0.1, bot_pause_seconds=10)
    guest = server.guest()
    code = guest.game(seats=["bot:easy", "bot:easy"])
    time.skip(30)
    assert accepted(guest.request("GET", "/api/rooms"))[0]["ply"] == 0
    with guest.socket(code) as socket:
        pushed(socket)
        time.skip(10)
        assert pushed(socket, lambda view: view["moves"])["last_mover"] == "bot"


def test_each_move_puts_the_timer_off_and_the_last_one_still_runs_out(serve, time):
    guest = serve(time=time).guest()
    code = guest.game(turn_seconds=60)
    with guest.socket(code) as socket:
        pushed(socket)
        for move in ("d4", "c4", "e4"):
            time.skip(25)
            guest.move(code, move)
        time.skip(40)
        assert guest.view(code)["moves"] == ["d4", "c4", "e4"]
        time.skip(21)
        view = guest.view(code)
    assert (len(view["moves"]), view["last_mover"]) == (4, "timer")


def test_a_move_racing_the_timer_lands_once_or_not_at_all(serve, database, time):
    guest = serve(database=database, time=time, commands_per_guest_per_second=1000).guest()
    statuses = set()
    for early in (4, *(n / 1000 for n in range(40, -2, -2)), -0.5):
        code = guest.game(turn_seconds=5)
        time.skip(guest.view(code)["seconds_left"] - early)
        response = guest.send(code, "move", ply=0, move="d4")
        view = guest.do(code, "pause")
        statuses.add(response.status_code)
        if response.status_code == 200:
            assert (view["moves"], view["last_mover"]) == (["d4"], "person")
        else:
            assert (len(view["moves"]), view["last_mover"]) == (1, "timer")
    assert statuses == {200, 409}


def test_a_move_that_cannot_be_stored_is_refused_and_not_pushed(serve):
    server = serve()
    host, friend, code = two_friends(server)
    with friend.socket(code) as socket:
        before = pushed(socket)
        with closing(sqlite3.connect(server.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert refusal(host.send(code, "move", ply=0, move="d4")) == (503, "store_unavailable")
            assert friend.view(code) == before
        host.move(code, "c3")
        assert pushed(socket)["moves"] == ["c3"]


def test_a_drop_brings_a_stand_in_and_the_seat_waits_for_the_return(serve):
    server = serve(presence_seconds=0.1, stand_in_seconds=0.5)
    host, friend, code = two_friends(server)
    with host.socket(code) as socket:
        pushed(socket, lambda view: view["seats"][1]["away"])
        host.move(code, "d4")
        assert pushed(socket, lambda view: view["moves"][1:])["seats"][1]["stand_in"] == "away"
        with friend.socket(code) as returned:
            seat = pushed(returned)["seats"][1]
            assert (seat["mine"], seat["away"], seat["stand_in"]) == (True, False, None)


def test_an_idle_lobby_expires_and_a_game_is_kept(serve, database, time):
    guest = serve(database=database, time=time, presence_seconds=1, lobby_idle_seconds=10).guest()
    lobby, game = guest.room(), guest.game()
    time.skip(25)
    eventually(lambda: len(accepted(guest.request("GET", "/api/rooms"))) == 1)
    assert refusal(guest.request("GET", f"/api/rooms/{lobby}")) == (404, "no_such_room")
    assert guest.view(game)["phase"] == "playing"


@pytest.mark.slow
@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["crash", "hang"])
def test_a_failed_bot_process_is_replaced_and_the_game_goes_on(serve, fault):
    server = serve(bot_pause_seconds=0, bot_workers=1)
    guest = server.guest()
    code = guest.game(seats=["bot:normal", "me"])
    failed = None
    for ply in (1, 3, 5):
        view = guest.wait_for(code, lambda view, ply=ply: len(view["moves"]) == ply)
        if ply == 1:
            (failed,) = children(server)
            assert os.getpriority(os.PRIO_PROCESS, failed) > os.getpriority(os.PRIO_PROCESS, 0)
            os.kill(failed, fault)
        guest.move(code, position_of(view).legal_moves()[0])
    (replacement,) = children(server)
    assert replacement != failed


def test_workers_end_with_a_server_that_is_killed(serve):
    server = serve(bot_pause_seconds=0)
    guest = server.guest()
    guest.wait_for(guest.game(seats=["bot:easy", "me"]), lambda view: view["moves"])
    (worker,) = children(server)
    server.kill()
    eventually(lambda: is_gone(worker))


def test_a_turn_gets_its_time_again_after_the_server_stood_still(serve, time):
    guest = serve(time=time).guest()
    code = guest.game(turn_seconds=30)
    with guest.socket(code) as socket:
        pushed(socket)
        time.stall(600)
        view = guest.view(code)
    assert view["moves"] == []
    assert view["seconds_left"] > 20
