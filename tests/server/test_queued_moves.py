"""Queued moves and previews over HTTP and sockets, through a restart and on two servers."""

import json

from tests.live import Guest, accepted, eventually, pushed, refusal, sql, two_friends
from tests.plays import position_of
from tests.server.test_clocks import row_of
from tests.server.test_groups import Class


def test_it_outlasts_a_crash_and_is_played_while_its_owner_is_away(serve, database, time):
    server = serve(database=database, time=time)
    host, friend, code = two_friends(server, clock={"days": 3})
    friend.do(code, "premove", ply=0, move="d4")
    server.kill()
    server.start()
    eventually(lambda: time.skip(1) or host.view(code)["seats"][1]["away"])
    assert host.move(code, "a1")["moves"] == ["a1", "d4"]
    assert (row_of(host)["my_turn"], row_of(host)["ply"]) == (True, 2)
    assert refusal(friend.send(code, "premove", ply=0, move="d4")) == (409, "stale")

    friend.do(code, "premove", ply=2, move="c3")
    host.move(code, "c3")
    server.kill()
    server.start()
    assert friend.view(code)["premove_dropped"] == {"move": "c3", "reason": "occupied"}


def test_nobody_else_gets_a_frame_or_any_other_sign_of_it(server):
    host, friend, code = two_friends(server)
    url, changed = (
        server.settings["database"],
        f"SELECT updated_at FROM rooms WHERE code = '{code}'",
    )
    with friend.socket(code) as own, host.socket(code) as other:
        before, changed_at = pushed(other), sql(url, changed)
        friend.do(code, "premove", ply=0, move="d4")
        assert pushed(own, lambda view: view["premove"])["premove"]["move"] == "d4"
        friend.do(code, "premove", ply=0, move=None)
        assert pushed(own)["premove"] is None
        assert (host.view(code), sql(url, changed)) == (before, changed_at)
        friend.do(code, "premove", ply=0, move="d4")
        host.do(code, "react", reaction="hello")
        after = pushed(other)
    assert (after["version"], after["seats"][0]["reaction"]["kind"]) == (
        before["version"] + 1,
        "hello",
    )
    game = host.do(code, "resign")["game_id"]
    stored = sql(url, f"SELECT state FROM rooms WHERE code = '{code}'")
    assert '"d4"' not in f"{json.dumps(after)}{stored}{server.http.get(f'/api/games/{game}').text}"


def test_another_server_plays_it_and_tells_only_its_owner(serve, postgres):
    url = postgres.new_database()
    first, second = serve(database=url), serve(database=url)
    host, friend, code = two_friends(first)
    with Guest(second, friend.token).socket(code) as own:
        friend.do(code, "premove", ply=0, move="d4")
        assert pushed(own, lambda view: view["premove"])["moves"] == []
        assert Guest(second, host.token).move(code, "a1")["moves"] == ["a1", "d4"]


def test_the_timer_places_a_preview_also_after_a_restart(serve, time):
    server = serve(time=time)
    host, friend, code = two_friends(server, "prism", options={"quick": True})
    position = position_of(host.view(code))
    previewed, queued = (position.legal_moves(colour)[-1] for colour in (1, 2))
    host.do(code, "preview", ply=0, move=previewed)
    friend.do(code, "premove", ply=0, move=queued)
    server.kill()
    server.start()
    with host.socket(code) as socket:
        assert pushed(socket)["preview"] == previewed
        time.skip(16)
        view = pushed(socket, lambda view: view["moves"])
    assert (view["moves"], view["moved_at"]) == ([previewed, queued], [1, 2])
    assert (view["previews_placed"], view["seats"][0]["timed_out"]) == ([1], False)


def test_at_an_events_table_it_waits_for_the_organiser_who_cannot_see_it(server):
    class_ = Class(server, ["민수", "지아"], rounds=1)
    (table,) = class_.tables
    (first, second), code = class_.seated(table), table["room"]
    first.move(code, "a1")
    class_.do("pause")
    second.wait_for(code, lambda view: view["paused"])
    assert second.do(code, "premove", ply=1, move="b2")["premove"]
    assert class_.teacher.view(code)["premove"] is None
    class_.do("resume")
    assert eventually(lambda: first.view(code)["moves"][1:]) == ["b2"]
    assert accepted(second.request("GET", "/api/rooms"))[0]["ply"] == 2
