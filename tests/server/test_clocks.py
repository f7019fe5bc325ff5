"""Clocks on a server: in empty rooms, over a restart, on two servers and in events."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live import Guest, accepted, eventually, pushed, refusal, sql, two_friends
from tests.plays import position_of

DAY = 86_400


def under_way(server, seconds):
    host, friend, code = two_friends(server, clock={"seconds": seconds, "increment": 5})
    host.move(code, "a1"), friend.move(code, "b1")
    return host, friend, code


def let_pass(server, seconds):
    """As if the server had been running for that much longer."""
    sql(server.settings["database"], f"UPDATE uptime SET downtime = downtime - {seconds}")


def row_of(guest):
    return accepted(guest.request("GET", "/api/rooms"))[0]


def test_a_game_is_lost_on_time_in_a_room_that_sleeps(serve, database, time):
    server = serve(database=database, time=time, presence_seconds=0.1)
    host, friend, code = under_way(server, 600)
    assert row_of(host)["my_turn"]
    time.skip(10)
    # On a slow disk a beat comes late, and that gap is given back.
    assert eventually(lambda: time.skip(1) or 0 < row_of(host)["seconds_left"] <= 590)
    let_pass(server, 600)
    (row,) = eventually(friend.games)
    assert (row["ending"], row["winners"]) == ("time", [2])
    record = server.http.get(f"/api/games/{row['id']}/record").json()
    assert (record["ending"], record["clock"]) == ("time", {"seconds": 600, "increment": 5})
    assert (len(record["times"]), record["time_left"]) == (2, [None, 600])
    assert refusal(host.send(code, "move", ply=2, move="c1")) == (409, "game_over")
    assert sql(database, "SELECT wake_at FROM rooms") == [(None,)]


def test_time_that_the_server_was_down_or_stood_still_is_given_back(serve, database, time):
    server = serve(database=database, time=time)
    host, _, code = under_way(server, 600)
    time.skip(5)
    before = host.view(code)["seconds_left"]
    server.kill()
    time.stall(5000)
    server.start()
    assert before - 100 < row_of(host)["seconds_left"] <= before + 3
    time.stall(5000)
    assert before - 100 < host.move(code, "c1")["banks"][0] <= before + 12


def test_bots_move_and_a_seat_goes_to_one_with_nobody_there(serve, time):
    server = serve(time=time, presence_seconds=0.1, bot_pause_seconds=0, bot_workers=1)
    host, friend = server.guest(), server.guest()
    code = host.room("prism", ["me", "bot:easy", "open"], clock={"days": 2})
    friend.do(code, "sit", seat=3), host.do(code, "start")
    time.skip(7)
    let_pass(server, 2 * DAY)
    row = eventually(lambda: (row := row_of(friend))["my_turn"] and row)
    assert (row["ply"], row["seats"][0]["kind"], row["clock"]) == (2, "bot", {"days": 2})
    assert 2 * DAY - 100 < row["seconds_left"] <= 2 * DAY


def test_two_servers_give_a_move_that_races_the_flag_one_outcome(serve, postgres):
    url = postgres.new_database()
    first, second = (serve(database=url, commands_per_guest_per_second=10_000) for _ in range(2))
    games = [under_way(first, 600) for _ in range(6)]
    let_pass(first, 599)

    def race(game):
        host, _, code = game
        mover = Guest(second, host.token)
        eventually(lambda: (mover.view(code)["seconds_left"] or 0) < 0.2)
        return mover.send(code, "move", ply=2, move="c1").status_code

    # The last is left to both servers' timers.
    with ThreadPoolExecutor(5) as pool:
        answers = [*pool.map(race, games[:5]), 409]
    for (host, friend, code), status in zip(games, answers, strict=True):
        if status != 200:
            eventually(friend.games)
        view = host.view(code)
        outcome = (len(view["moves"]), view["ending"], view["seats"][1]["score"])
        assert (status, outcome) in [(200, (3, None, 0)), (409, (2, "time", 1))]
    assert sql(url, "SELECT count(*) FROM results") == [(2 * answers.count(409),)]


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_an_events_tables_run_out_of_days_though_nobody_comes(serve, game):
    server = serve(bot_pause_seconds=0, bot_workers=1)
    teacher, pupils = server.guest(), [server.guest() for _ in range(2)]
    code = teacher.found()
    for number, pupil in enumerate(pupils):
        pupil.tell_group(code, "join", name=f"p{number}")
    event = teacher.tell_group(code, "start_event", game=game, clock={"days": 1})["event"]
    assert (event["clock"], event["turn_seconds"]) == ({"days": 1}, None)
    room = event["tables"][0]["room"]
    eventually(lambda: sql(server.settings["database"], "SELECT * FROM rooms WHERE wake_at > 0"))
    let_pass(server, DAY + 1)
    if game == "hex":
        eventually(lambda: sorted(one["wins"] for one in teacher.group(code)["members"]) == [0, 1])
    else:
        view = teacher.wait_for(room, lambda view: view["moves"])
        assert [seat["resigned"] for seat in view["seats"]] == [True, False]


def test_whoever_ran_out_of_days_keeps_the_room_listed_and_takes_the_seat_back(serve, database):
    server = serve(database=database, bot_pause_seconds=0, bot_workers=1)
    host, friend, code = two_friends(server, "prism", clock={"days": 1})
    host.move(code, position_of(host.view(code)).legal_moves()[0])
    let_pass(server, DAY + 1)
    host.wait_for(code, lambda view: view["seats"][1]["kind"] == "bot")
    assert (row_of(friend)["code"], row_of(friend)["out_of_time"]) == (code, True)
    assert friend.do(code, "sit", seat=2)["seats"][1]["name"] == "Joon"
    assert not row_of(friend)["out_of_time"]


def test_a_lobby_for_days_waits_while_anyone_has_it_listed(serve, database, time):
    server = serve(database=database, time=time, lobby_idle_seconds=1, presence_seconds=0.1)
    host, friend = server.guest('{"days":'), server.guest()
    kept, dismissed = (host.room(seats=["me", "open"], clock={"days": 3}) for _ in range(2))
    friend.do(kept, "sit", seat=2), host.do(dismissed, "dismiss"), host.room()
    lobbies = "SELECT code FROM rooms WHERE phase = 'lobby'"
    eventually(lambda: time.skip(2) or len(sql(database, lobbies)) < 2)
    assert host.do(kept, "start")["phase"] == "playing"


def test_a_one_screen_bank_stops_when_its_page_closes(serve, database, time):
    server = serve(database=database, time=time)
    guest = server.guest()
    code = guest.game(clock={"seconds": 30})
    with guest.socket(code) as socket:
        guest.move(code, "a1"), guest.move(code, "b1")
        pushed(socket, lambda view: view["banks"])
        time.skip(5)
    stopped = eventually(lambda: (row := row_of(guest))["paused"] and row["seconds_left"])
    time.skip(40)
    assert row_of(guest)["seconds_left"] == stopped < 30
    assert 0 < guest.move(code, "c1")["banks"][0] <= stopped + 0.5


@pytest.mark.parametrize("kind", ["pause", "undo", "call_off"])
def test_a_request_in_a_game_over_days_is_on_the_others_list(server, kind):
    host, friend, code = two_friends(server, clock={"days": 3}, options={"undo": True})
    host.move(code, "a1"), friend.move(code, "b1")
    assert not row_of(friend)["asks_me"]
    host.do(code, kind)
    assert (row_of(host)["asks_me"], row_of(friend)["asks_me"]) == (False, True)


def test_my_turn_on_a_clock_is_listed_though_a_release_stored_it_as_dismissed(server):
    host, friend, code = two_friends(server, clock={"days": 1})
    sql(server.settings["database"], f"DELETE FROM listings WHERE code = '{code}'")
    assert (row_of(host)["code"], accepted(friend.request("GET", "/api/rooms"))) == (code, [])


@pytest.mark.parametrize("clock", [{"days": 31}, {"seconds": 60, "increment": 601}])
def test_a_clock_past_its_limit_is_refused_with_the_field_at_fault(sqlite_server, clock):
    answer = sqlite_server.guest().request("POST", "/api/rooms", {"game": "hex", "clock": clock})
    assert refusal(answer) == (422, "malformed")
    assert f"{list(clock)[-1]}: Input should be less than" in answer.json()["message"]
