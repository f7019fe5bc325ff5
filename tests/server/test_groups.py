"""Groups through a real server: storage, sockets, crashes and erasing."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import sleep

import pytest

from tests.live import Guest, accepted, close_code, eventually, pushed, refusal, sql
from tests.server.test_clocks import let_pass
from tests.server.test_deleting import everything


class Class:
    def __init__(self, server, names, **event):
        self.teacher = server.guest("")
        self.code = self.teacher.found()
        self.pupils = {}
        for name in names:
            pupil = server.guest("")
            self.pupils[pupil.tell_group(self.code, "join", name=name)["me"]] = pupil
        if event:
            self.do("start_event", **{"game": "hex", "options": {"size": 3}} | event)

    def do(self, kind, **fields):
        return self.teacher.tell_group(self.code, kind, **fields)

    def get(self, part):
        return self.teacher.request("GET", f"/api/groups/{self.code}/{part}")

    @property
    def tables(self):
        return self.teacher.group(self.code)["event"]["tables"]

    @property
    def scores(self):
        return {m["id"]: (m["games"], m["wins"]) for m in self.teacher.group(self.code)["members"]}

    def seated(self, table):
        return [self.pupils[member] for member in table["members"]]

    def finish(self, table):
        """The first seat wins."""
        return self.seated(table)[1].do(table["room"], "resign")


def test_an_event_from_its_start_to_the_csv(server):
    class_ = Class(server, ["민수", "=1+1", "Zoë", "지아"], rounds=2)
    assert class_.teacher.group(class_.code)["me"] is None
    for table in class_.tables:
        view = class_.teacher.view(table["room"])
        assert (view["phase"], view["group"]["code"]) == ("playing", class_.code)
        class_.finish(table)
    winners = {table["members"][0] for table in class_.tables}
    assert class_.scores == {member: (1, member in winners) for member in class_.pupils}
    top, bottom = class_.do("next_round")["event"]["tables"]
    assert {*top["members"], *bottom["members"]} == {1, 2, 3, 4}
    assert refusal(class_.teacher.ask_group(class_.code, "next_round")) == (409, "tables_open")
    game = class_.finish(top)["game_id"]
    view = class_.do("end_event")
    assert (view["event"], view["recent"][0]["game_id"]) == (None, game)
    assert class_.teacher.view(bottom["room"])["phase"] == "lobby"
    assert accepted(class_.pupils[1].request("GET", "/api/rooms")) == []
    answer = class_.get("results.csv")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert {"민수", "'=1+1"} < {row.split(",")[0] for row in answer.content.decode().split("\r\n")}
    before = class_.get("results.csv?rows=games").content
    class_.do("new_season")
    assert "Event 1 (Hex) rank" in answer.text
    assert class_.get("results.csv?season=1").content == answer.content
    assert class_.get("results.csv?rows=games&season=1").content == before
    assert len(class_.get("results.csv?rows=games").text.splitlines()) == 1
    assert refusal(class_.get("results.csv?season=3")) == (404, "no_such_season")


def test_only_members_see_names_and_only_organisers_the_rest(server):
    class_, stranger = Class(server, ["Secret", "Hidden"], rounds=1), server.guest()
    code, room, pupil = class_.code, class_.tables[0]["room"], class_.pupils[1]
    assert "Secret" not in str(stranger.group(code))
    for guest, method, path, why in (
        (stranger, "GET", f"rooms/{room}", "reserved"),
        (stranger, "GET", f"groups/{code}/members/1", "not_member"),
        (stranger, "GET", f"groups/{code}/events", "not_member"),
        (pupil, "GET", f"groups/{code}/results.csv", "not_organiser"),
        (pupil, "DELETE", f"groups/{code}", "not_organiser"),
    ):
        assert refusal(guest.request(method, f"/api/{path}")) == (403, why)
    with pupil.socket(code, "groups", "?feed=boards") as socket:
        assert close_code(socket) == (4403, "not_organiser")
    with pupil.socket(code, "groups") as socket:
        assert pushed(socket)["members"]
        class_.do("remove", member=1)
        assert pushed(socket, lambda view: view["me"] is None)["members"] == []


def test_a_whole_class_can_type_the_code_where_a_rooms_goes(serve):
    server = serve(wrong_codes_per_address_per_minute=2)
    guest = server.guest()
    code = guest.found()
    for _ in range(5):
        assert refusal(guest.request("GET", f"/api/rooms/{code}")) == (404, "is_group")
    stranger = server.guest()
    tries = [stranger.request("GET", f"/api/groups/{one}") for one in ("1", "2", code)]
    assert [refusal(one)[1] for one in tries] == [*["no_such_group"] * 2, "too_many_wrong_codes"]
    assert guest.group(code)["is_organiser"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"type": "join", "name": "x" * 41}, "name_too_long"),
        ({"type": "add_names", "names": ["a\u202eb"]}, "malformed"),
        ({"type": "start_event", "game": "hex", "rounds": 21}, "malformed"),
        ({"type": "start_event", "game": "hex", "options": {"size": 99}}, "bad_setup"),
        ({"type": "play", "game": "hex", "members": [1, 1]}, "bad_setup"),
        ({"type": "assign", "address": "//example.org"}, "malformed"),
        ({"type": "assign", "address": "/puzzle/0"}, "malformed"),
    ],
)
def test_bad_commands_change_nothing(sqlite_server, fields, why):
    class_ = Class(sqlite_server, "ab")
    before, kind = class_.teacher.group(class_.code), fields.pop("type")
    assert refusal(class_.teacher.ask_group(class_.code, kind, **fields)) == (422, why)
    assert class_.teacher.group(class_.code) == before


def test_each_feed_follows_the_tables(server):
    class_ = Class(server, "abcd")
    code, teacher = class_.code, class_.teacher
    with ExitStack() as stack:
        view, wall, call = (
            stack.enter_context(guest.socket(code, "groups", f"?feed={feed}"))
            for guest, feed in ((teacher, "view"), (teacher, "boards"), (class_.pupils[1], "call"))
        )
        assert (pushed(call)["room"], pushed(wall)["boards"]) == (None, [])
        tables = class_.do("start_event", game="hex", rounds=1)["event"]["tables"]
        (table,) = (table for table in tables if 1 in table["members"])
        assert pushed(call)["room"] == table["room"]
        pushed(wall, lambda frame: table["id"] in [board["table"] for board in frame["boards"]])
        class_.seated(table)[0].move(table["room"], "d4")
        frame = pushed(wall, lambda frame: any(board["ply"] for board in frame["boards"]))
        assert ["d4"] in [board["board"]["black"] for board in frame["boards"]]
        class_.finish(table)
        assert pushed(call)["room"] is None
        pushed(view, lambda view: sum(member["games"] for member in view["members"]) == 2)


def test_a_crash_in_mid_round_loses_nothing_and_counts_nothing_twice(serve, database):
    server = serve(database=database)
    class_ = Class(server, "abcdef", rounds=2)
    first, second, third = class_.tables
    class_.seated(second)[0].move(second["room"], "b2")
    class_.finish(first)
    server.kill()
    # As if the crash had come between storing a pause and pausing the rooms.
    paused = "replace(state, '\"paused\":false', '\"paused\":true')"
    sql(database, f"UPDATE groups SET version = version + 1, state = {paused}")
    server.start()
    # This game ends while its group sleeps.
    class_.finish(third)
    assert [table["open"] for table in class_.tables] == [False, True, False]
    view = class_.teacher.view(second["room"])
    assert (view["moves"], view["paused"]) == (["b2"], True)
    class_.do("resume")
    class_.finish(second)
    before = class_.teacher.group(class_.code)
    server.kill()
    server.start()
    assert sorted(class_.scores.values()) == [(1, 0)] * 3 + [(1, 1)] * 3
    assert class_.teacher.group(class_.code)["event"] == before["event"]
    with class_.teacher.socket(class_.code, "groups", "?feed=boards") as socket:
        assert len(pushed(socket)["boards"]) == 3


def test_two_servers_run_one_round_and_one_of_them_dies(serve, postgres):
    url = postgres.new_database()
    one, other = serve(database=url, bot_workers=1), serve(database=url, bot_workers=1)
    class_ = Class(one, [])
    code, there = class_.code, Guest(other, class_.teacher.token)
    pupils = [server.guest() for server in (one, other) * 4]
    with ThreadPoolExecutor(8) as pool, there.socket(code, "groups") as socket:
        joined = pool.map(lambda pupil: pupil.tell_group(code, "join", name="x")["me"], pupils)
        class_.pupils = dict(zip(joined, pupils, strict=True))
        starts = pool.map(
            lambda guest: guest.ask_group(code, "start_event", game="hex"), [class_.teacher, there]
        )
        assert sorted(answer.status_code for answer in starts) == [200, 409]
        tables = class_.tables
        pushed(socket, lambda view: view["event"] and not any(m["away"] for m in view["members"]))
        class_.do("pause")
        assert all(there.view(table["room"])["paused"] for table in tables)
        there.tell_group(code, "resume")
        list(pool.map(class_.finish, tables[:3]))
        pushed(socket, lambda view: len(view["recent"]) == 3)
    one.kill()
    for guest in (class_.teacher, *pupils):
        guest.server = other
    class_.finish(tables[3])
    assert sorted(class_.scores.values()) == [(1, 0)] * 4 + [(1, 1)] * 4
    assert class_.do("next_round")["event"]["round"] == 2
    one.start()
    room = class_.tables[0]["room"]
    with Guest(one, there.token).socket(room) as socket:
        pushed(socket)
        accepted(there.request("DELETE", f"/api/groups/{code}"))
        assert close_code(socket) == (4404, "no_such_room")


@pytest.mark.slow
def test_two_hundred_members_play_a_round(sqlite_server):
    class_ = Class(sqlite_server, [f"학생 {n}" for n in range(200)], rounds=2)
    for table in class_.tables:
        class_.finish(table)
    assert sorted(class_.scores.values()) == [(1, 0)] * 100 + [(1, 1)] * 100
    assert len(class_.do("next_round")["event"]["tables"]) == 100
    accepted(class_.teacher.request("DELETE", f"/api/groups/{class_.code}"))


def played_twice(server, name):
    """With one game finished and one begun."""
    class_ = Class(server, [name, f"other {name}"], rounds=2)
    game = class_.finish(class_.tables[0])["game_id"]
    (table,) = class_.do("next_round")["event"]["tables"]
    class_.seated(table)[0].move(table["room"], "b2")
    class_.seated(table)[1].move(table["room"], "a1")
    return class_, game, table["room"]


def test_deleting_a_group_takes_every_name_and_leaves_the_games(server):
    class_, game, room = played_twice(server, "Deleted")
    pupil = class_.pupils[1]
    with pupil.socket(room) as table, pupil.socket(class_.code, "groups") as group:
        pushed(table), pushed(group)
        accepted(class_.teacher.request("DELETE", f"/api/groups/{class_.code}"))
        assert close_code(table) == (4404, "no_such_room")
        assert close_code(group) == (4404, "no_such_group")
    assert "Deleted" not in everything(server)
    assert [row["id"] for row in pupil.games()] == [game]
    assert accepted(pupil.request("GET", "/api/groups")) == []
    for kind in ("groups", "rooms"):
        assert pupil.request("GET", f"/api/{kind}/{class_.code}").status_code == 404


@pytest.mark.parametrize("how", ["Removed", "Erased"])
def test_a_member_who_goes_takes_their_name_and_leaves_the_others_results(server, how):
    class_, game, room = played_twice(server, how)
    before = class_.scores[2]
    if how == "Removed":
        class_.do("remove", member=1)
    else:
        accepted(class_.pupils[1].request("DELETE", "/api/guests/me"))
    assert how not in everything(server).replace(f"other {how}", "")
    assert f"other {how}" in server.http.get(f"/api/games/{game}").text
    assert class_.scores == {2: before}
    assert sorted(seat["kind"] for seat in class_.pupils[2].view(room)["seats"]) == [
        "bot",
        "person",
    ]


def test_a_name_goes_though_its_game_ends_during_the_removal(server):
    class_ = Class(server, [f"{kind} {n}" for n in range(6) for kind in ("Racing", "Staying")])
    with ThreadPoolExecutor(1) as pool:
        for n in range(6):
            going, staying = 2 * n + 1, class_.pupils[2 * n + 2]
            room = class_.do("play", game="hex", members=[going, going + 1], online=True)["games"][
                0
            ]["room"]
            removal = pool.submit(class_.do, "remove", member=going)
            sleep(0.002 * n)
            assert staying.send(room, "resign").status_code == 200
            removal.result()
    assert "Racing" not in everything(server)


def test_a_group_goes_with_its_last_organiser(server):
    class_, _, _ = played_twice(server, "Orphan")
    accepted(class_.teacher.request("DELETE", "/api/guests/me"))
    assert "Orphan" not in everything(server)


def test_deleting_a_game_changes_no_standing(server):
    class_, game, _ = played_twice(server, "Kept")
    before = class_.scores
    for pupil in class_.pupils.values():
        accepted(pupil.request("DELETE", f"/api/games/{game}"))
    assert class_.scores == before


def test_groups_and_their_guests_do_not_expire(serve, time):
    server = serve(time=time, guest_idle_seconds=1, lobby_idle_seconds=1)
    class_, idle = Class(server, "a"), server.guest()
    time.stall(200 * 86_400)
    eventually(
        lambda: time.skip(3) or len(sql(server.settings["database"], "SELECT 1 FROM guests")) == 2
    )
    assert refusal(idle.request("GET", "/api/groups"))[0] == 401
    assert class_.scores == {1: (0, 0)}


def test_a_table_whose_room_is_damaged_does_not_hold_up_the_round(serve):
    server = serve()
    class_ = Class(server, "ab", rounds=2)
    room = class_.tables[0]["room"]
    server.kill()
    sql(server.settings["database"], f"UPDATE rooms SET state = 'x' WHERE code = '{room}'")
    server.start()
    assert class_.do("next_round")["event"]["round"] == 2


def test_a_long_class_list_is_read(sqlite_server):
    rows = [f"{n}\t학생{chr(0xAC00 + n)}\t{'비고' * 40}" for n in range(300)]
    body = {"text": "\n".join(["번호\t이름\t비고", *rows])}
    assert len(json.dumps(body, ensure_ascii=False).encode()) > 65_000
    guest = sqlite_server.guest()
    assert len(accepted(guest.request("POST", "/api/groups/class-list", body))["names"]) == 300
    answer = guest.request("POST", "/api/groups/class-list", {"text": "a" * 140_000})
    assert refusal(answer) == (413, "too_large")


@pytest.mark.parametrize("is_old_season", [False, True])
def test_a_finished_table_is_for_those_who_organise_now(server, is_old_season):
    class_ = Class(server, "abcd")
    earlier, later = class_.pupils[3], class_.pupils[4]
    class_.do("set_organiser", member=3, organiser=True)
    view = earlier.tell_group(class_.code, "play", game="hex", members=[1, 2], online=True)
    room = view["games"][0]["room"]
    class_.pupils[1].do(room, "resign")
    if is_old_season:
        class_.do("new_season")
    with earlier.socket(room) as socket:
        pushed(socket)
        class_.do("set_organiser", member=3, organiser=False)
        assert close_code(socket) == (4403, "reserved")
    assert refusal(earlier.request("GET", f"/api/rooms/{room}")) == (403, "reserved")
    class_.do("set_organiser", member=4, organiser=True)
    assert later.view(room)["phase"] == class_.pupils[2].view(room)["phase"] == "over"
    class_.do("release", member=2)
    assert refusal(class_.pupils[2].request("GET", f"/api/rooms/{room}")) == (403, "reserved")


def test_a_released_seat_is_nobodys_on_every_server_and_its_game_still_ends(serve, postgres):
    url = postgres.new_database()
    one, other = serve(database=url, bot_workers=1), serve(database=url, bot_workers=1)
    class_ = Class(one, "ab", rounds=1)
    room, old = class_.tables[0]["room"], Guest(other, class_.pupils[1].token)
    with old.socket(room) as socket:
        pushed(socket)
        class_.do("release", member=1)
        assert refusal(old.send(room, "resign")) == (403, "reserved")
        assert close_code(socket) == (4403, "reserved")
    assert accepted(old.request("GET", "/api/rooms")) == []
    class_.pupils[2].do(room, "resign")
    assert class_.scores == {1: (1, 1), 2: (1, 0)}


def test_a_name_that_its_owner_released_goes_when_they_erase_themselves(server):
    class_ = Class(server, ["Vanishing", "b"])
    pupil = class_.pupils[1]
    pupil.tell_group(class_.code, "release", member=1)
    assert accepted(pupil.request("GET", "/api/groups")) == []
    accepted(pupil.request("DELETE", "/api/guests/me"))
    assert "Vanishing" not in everything(server)


def test_strangers_cannot_empty_a_class_list(server):
    class_ = Class(server, [])
    class_.do("add_names", names=["Ann", "Bob"], offered=True)
    leaving, erasing = server.guest(), server.guest()
    leaving.tell_group(class_.code, "join", member=1)
    erasing.tell_group(class_.code, "join", member=2)
    accepted(erasing.request("DELETE", "/api/guests/me"))
    view = leaving.tell_group(class_.code, "remove", member=1)
    assert (view["me"], [one["name"] for one in view["free_names"]]) == (None, ["Ann", "Bob"])


def test_a_change_of_name_is_no_consent_to_an_undo(server):
    class_ = Class(server, "ab", options={"size": 5, "undo": True})
    (table,) = class_.tables
    (first, second), room = class_.seated(table), table["room"]
    first.move(room, "a1"), second.move(room, "b2"), first.do(room, "undo")
    class_.do("rename", member=table["members"][1], name="Renamed")
    assert second.view(room)["moves"] == ["a1", "b2"]


def test_a_game_goes_with_its_name_to_the_next_device(server):
    class_, new = Class(server, "ab", rounds=1), server.guest()
    class_.do("release", member=1), new.tell_group(class_.code, "join", member=1)
    game = new.do(class_.tables[0]["room"], "resign")["game_id"]
    assert ([row["id"] for row in new.games()], class_.pupils[1].games()) == ([game], [])


def test_someone_who_ran_out_of_days_leaves_nothing_behind_at_their_table(serve):
    class_ = Class(serve(bot_workers=1), "abc", game="prism", options={}, clock={"days": 1})
    (table,) = class_.tables
    late, *others = class_.seated(table)
    eventually(lambda: late.view(table["room"])["seconds_left"])
    eventually(
        lambda: sql(late.server.settings["database"], "SELECT 1 FROM rooms WHERE wake_at > 0")
    )
    let_pass(late.server, 86_401)
    late.wait_for(table["room"], lambda view: view["notice"])
    accepted(late.request("DELETE", "/api/guests/me"))
    accepted(others[0].request("DELETE", "/api/guests/me"))
    assert len(class_.scores) == 1
