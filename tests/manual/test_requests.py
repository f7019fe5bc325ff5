"""Every route and every JSON example of `docs/http.md`, sent to a real server as it is written."""

import json
import re
from functools import cached_property, partial
from uuid import uuid4

import pytest
from websockets.sync.client import connect

from tests.live import accepted, eventually, pushed, two_friends
from tests.manual.pages import MANUAL
from tests.manual.shell import adapted
from tests.plays import position_of

HTTP = MANUAL["http"]
#: By route, what the manual says of it.
ROUTES = {route.code[0]: said for route, said in HTTP.rows("Route")}
#: A route's own body is sent with its row.
_BODIES = {span for said in ROUTES.values() for span in said.code}
EXAMPLES = [span for span in HTTP.code() if span.startswith(("{", '"')) and span not in _BODIES]
(REFUSAL,) = [span for span in EXAMPLES if span.startswith('{"error"')]
#: `shows` adds to it.
SENT = []

MOVES = ["b1", "a1", "b2", "a2", "b3", "a3", "b4", "a4", "b5", "a5", "b6", "a6", "b7"]
RECORD = {"game": "hex", "options": {"size": 7}, "moves": MOVES}


def parsed(example):
    """A lone field becomes an object."""
    return json.loads(example if example.startswith("{") else f"{{{example}}}")


def shows(*starts):
    """Gives a test, as `shown`, the examples that begin so."""
    found = [[span for span in EXAMPLES if span.startswith(start)] for start in starts]
    SENT.extend(span for spans in found for span in spans)
    return pytest.mark.parametrize("shown", [[parsed(s) for one in found for s in one]], ids=[""])


class Reader:
    """A guest, who makes what a route's capitals stand for once it is needed."""

    def __init__(self, server):
        self.guest = server.guest()

    def get(self, method, path, body=None):
        return accepted(self.guest.request(method, path, body))

    @cached_property
    def room(self):
        return self.guest.game()

    @cached_property
    def game(self):
        return self.get("POST", "/api/games", RECORD)["id"]

    @cached_property
    def tree(self):
        return self.get("POST", "/api/analyses/tree", RECORD)

    @cached_property
    def analysis(self):
        name = uuid4().hex
        self.get("PUT", f"/api/analyses/{name}", {"version": 0, "tree": self.tree})
        return name

    @cached_property
    def group(self):
        code = self.guest.found()
        self.guest.tell_group(code, "join", name="Mina")
        return code

    def path(self, written):
        places = {
            "rooms/CODE": lambda: self.room,
            "games/ID": lambda: self.game,
            "analyses/ID": lambda: self.analysis,
            "groups/CODE": lambda: self.group,
            "members/ID": lambda: self.guest.group(self.group)["members"][0]["id"],
        }
        for place, made in places.items():
            if place in written:
                written = written.replace(place, f"{place.partition('/')[0]}/{made()}")
        values = {"GAME": "hex", "NAME": "bridge", "PLY": "12", "N": "3", "SIZE": "11"}
        return re.sub(r"(?<=/)(GAME|NAME|PLY|N|SIZE)\b", lambda found: values[found[0]], written)

    def body(self, route):
        """The row's own example, or else the least that its words ask for."""
        for example in ROUTES[route].code:
            if example.startswith("{"):
                value = self.guest.token if route.startswith("WS") else self.tree
                return json.loads(example.replace("…", json.dumps(value)))
        method, path = route.partition("?")[0].split()
        if path.startswith("/api/devices"):
            return {"key": self.get("POST", "/api/guests/me/device-link")["key"]}
        if path.startswith("/api/learn/") and method == "POST":
            return {"moves": []}
        if path == "/api/analyses/export":
            return self.tree
        return {
            "PUT /api/guests/me": {"name": "Sora"},
            "PATCH /api/guests/me/progress": {"add": ["/puzzle/7"], "remove": ["/puzzle/8"]},
            "POST /api/rooms/CODE/commands": {"type": "resign"},
            "POST /api/games": RECORD,
            "POST /api/games/from-device": {"id": uuid4().hex, "record": json.dumps(RECORD)},
            "POST /api/games/ID/retry/PLY": {"move": "a7"},
            "POST /api/positions": RECORD,
            "POST /api/analyses/tree": RECORD,
            "POST /api/evaluations": {"record": RECORD | {"moves": MOVES[:-1]}},
            "POST /api/groups/CODE/commands": {"type": "add_names", "names": ["Joon"]},
            "POST /api/groups/class-list": {"text": "Mina\nJoon"},
        }.get(f"{method} {path}")


@pytest.fixture
def reader(sqlite_server):
    return Reader(sqlite_server)


@pytest.fixture
def guest(reader):
    return reader.guest


def socket_at(reader, written):
    return connect(reader.guest.server.url.replace("http", "ws") + reader.path(written), proxy=None)


def greeted(socket, reader):
    socket.send(json.dumps(reader.body("WS /api/rooms/CODE/socket")))
    return pushed(socket)


@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith("WS")])
def test_a_route_answers(route, reader):
    method, path = route.split()
    ask = partial(reader.guest.request, method, reader.path(path), reader.body(route))
    # As the manual advises, while a bot's worker starts.
    (answer,) = eventually(lambda: "bots_busy" not in (answer := ask()).text and [answer], 120)
    assert answer.status_code == 200, answer.text


@pytest.mark.parametrize("route", [route for route in ROUTES if route.startswith("WS")])
@shows('{"type": "ping"', '{"type": "pong"')
def test_a_socket_gives_the_view_and_answers_a_ping(route, shown, reader):
    (ping, pong), path = shown, route.split()[1]
    with socket_at(reader, path) as socket:
        assert greeted(socket, reader)["code"] in reader.path(path)
        socket.send(json.dumps(ping))
        assert pushed(socket, lambda frame: "type" in frame) == pong


@pytest.mark.parametrize("feed", [feed.code[0] for feed, _ in HTTP.rows("`feed`")])
def test_a_group_has_each_feed(feed, reader):
    (route,) = [route for route in ROUTES if "?feed=" in route]
    with socket_at(reader, adapted(route.split()[1], {"=view": f"={feed}"})) as socket:
        assert ("members" in greeted(socket, reader)) == (feed == "view")


def test_the_token_goes_in_the_header_that_is_shown(guest):
    (header,) = [span for span in HTTP.code() if span.endswith(" TOKEN")]
    headers = dict([header.replace("TOKEN", guest.token).split(": ")])
    assert accepted(guest.server.http.get("/api/rooms", headers=headers)) == []


@shows('{"type": "move"')
def test_a_move_is_made_once(shown, guest):
    (move,), path = shown, f"/api/rooms/{guest.game()}/commands"
    assert accepted(guest.request("POST", path, move))["moves"] == [move["move"]]
    assert guest.request("POST", path, move).status_code == 409


def test_a_refusal_has_the_fields_that_are_shown(guest):
    guest.move(code := guest.game(), "d4")
    refused = guest.send(code, "move", ply=1, move="d4").json()
    assert list(refused) == re.findall(r'"(\w+)":', REFUSAL)
    assert refused["error"] in HTTP.code("Refusals")


@shows('{"type": "start_event"')
def test_an_event_starts(shown, reader):
    for name in ("Joon", "Sora", "Hana"):
        reader.guest.server.guest(name).tell_group(reader.group, "join", name=name)
    event = reader.get("POST", f"/api/groups/{reader.group}/commands", *shown)["event"]
    (table,) = event["tables"]
    assert (event["round"], len(table["members"])) == (1, 4)
    assert reader.guest.view(table["room"])["phase"] == "playing"


@shows('"clock"', '{"days"')
def test_a_room_takes_each_clock(shown, sqlite_server):
    bank, days = shown
    for clock in (bank["clock"], days):
        host, _, code = two_friends(sqlite_server, clock=clock)
        assert host.view(code)["clock"] == clock


@shows('"handicaps"', '{"type": "set_handicap"')
def test_a_head_start_is_given_either_way(shown, guest):
    field, command = shown
    later = guest.room()
    accepted(guest.request("POST", f"/api/rooms/{later}/commands", command))
    for code in (guest.room(**field), later):
        assert [seat["handicap"] for seat in guest.view(code)["seats"]] == field["handicaps"]


@shows('{"type": "react"', '{"kind"')
def test_a_reaction_shows_on_its_seat(shown, sqlite_server):
    (command, reaction), (host, _, code) = shown, two_friends(sqlite_server)
    seats = accepted(host.request("POST", f"/api/rooms/{code}/commands", command))["seats"]
    (said,) = [seat["reaction"] for seat in seats if seat["mine"]]
    assert said | {"id": reaction["id"]} == reaction
    assert type(said["id"]) is int


@shows('{"type": "premove"')
def test_a_queued_move_is_played(shown, sqlite_server):
    (command,), (host, friend, code) = shown, two_friends(sqlite_server)
    host.move(code, "a1"), friend.move(code, "b1"), host.move(code, "c1")
    accepted(host.request("POST", f"/api/rooms/{code}/commands", command))
    assert friend.move(code, "d1")["moves"][4:] == [command["move"]]


@shows('"options"', '{"type": "preview"')
def test_a_quick_game_takes_a_preview_back(shown, guest):
    field, command = shown
    code = guest.game("prism", ["me"] * 4, **field)
    move = position_of(guest.view(code)).legal_moves()[0]
    assert guest.do(code, "preview", ply=0, move=move)["preview"] == move
    view = accepted(guest.request("POST", f"/api/rooms/{code}/commands", command))
    assert (view["preview"], view["turn_seconds"]) == (None, 15)


@shows('"hues"', '{"type": "set_hues"')
def test_a_hue_is_chosen_either_way(shown, guest):
    field, command = shown
    later = guest.room("prism")
    accepted(guest.request("POST", f"/api/rooms/{later}/commands", command))
    for code in (guest.room("prism", **field), later):
        assert guest.view(code)["hues"][:2] == [hue for (hue,) in field["hues"]]


@shows('{"type": "swap_in"')
def test_someone_who_sits_out_is_swapped_in(shown, guest):
    code = guest.room("prism", ["me"] * 3)
    guest.do(code, "configure", game="hex")
    view = accepted(guest.request("POST", f"/api/rooms/{code}/commands", *shown))
    assert [one["number"] for one in (*view["seats"], *view["sitting_out"])] == [3, 2, 1]


@shows('{"type": "ask_seat"')
def test_a_watcher_who_asks_is_seated(shown, guest, sqlite_server):
    code, watcher = guest.room(seats=["me", "open"]), sqlite_server.guest("Sora")
    accepted(watcher.request("POST", f"/api/rooms/{code}/commands", *shown))
    assert guest.do(code, "start")["seats"][1]["name"] == "Sora"


@shows('"guided"')
def test_guidance_is_turned_off(shown, guest):
    code = guest.room(guided=True)
    assert guest.view(code)["guided"]
    assert not guest.do(code, "configure", **shown[0])["guided"]


def test_every_mark_of_progress_is_kept(reader):
    marks = [mark for shown, _ in HTTP.rows("Mark") for mark in shown.code]
    assert reader.get("PATCH", "/api/guests/me/progress", {"add": marks}) == marks


def test_every_example_is_sent():
    assert sorted(EXAMPLES) == sorted([*SENT, REFUSAL])
