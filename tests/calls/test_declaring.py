"""What follows from a call's declaration, on a server and on a device."""

import json

import pytest

from hexhall.calls import CALLS, routes_for_page
from hexhall.calls.declaring import call
from hexhall.learn.registry import puzzle_at
from hexhall.local.calls import answer
from hexhall.records import MAX_RECORD_BYTES
from tests.live import accepted, refusal

RECORD = {"game": "hex", "moves": ["c3"]}
TREE = {"game": RECORD, "nodes": [{"id": 0}]}
LESSON = "/api/learn/lessons/hex/neighbours"


def on_device(call_name, **given):
    return json.loads(answer(call_name, json.dumps(given)))


def test_a_server_and_a_device_take_the_same_arguments_and_give_the_same_answers(server):
    get, post = server.http.get, server.http.post
    lesson = {"game": "hex", "name": "neighbours"}
    for sent, told in [
        (get("/api/learn"), on_device("syllabus")),
        (get("/api/learn/polyhexes/4"), on_device("polyhexes", cells=4)),
        (get("/api/learn/first-moves/9"), on_device("first_moves", size=9)),
        (post(LESSON, json={}), on_device("lesson", **lesson)),
        (post(LESSON, json={"moves": ["b2"]}), on_device("lesson", **lesson, moves=["b2"])),
        (post("/api/positions", json=RECORD), on_device("position", record=RECORD)),
        (
            post("/api/analyses/export?format=sgf", json=TREE),
            on_device("export_tree", tree=TREE, format="sgf"),
        ),
    ]:
        assert accepted(sent) == told["answer"]


def test_a_route_holds_its_call_to_the_declared_types_and_size(server):
    get, post = server.http.get, server.http.post
    for sent in (
        get("/api/learn/polyhexes/8"),
        get("/api/learn/first-moves/20"),
        post(LESSON, json={"moves": ["a1"] * 122}),
        post(LESSON, json={"moves": "b2"}),
        post(LESSON, json={"game": "prism"}),
        post("/api/analyses/export?format=png", json=TREE),
    ):
        assert refusal(sent) == (422, "malformed")
    for path, size, status in (
        (LESSON, MAX_RECORD_BYTES, 413),
        ("/api/positions", MAX_RECORD_BYTES, 200),
        ("/api/positions", MAX_RECORD_BYTES + 1, 413),
    ):
        body, headers = json.dumps(RECORD).ljust(size), {"Content-Type": "application/json"}
        assert post(path, content=body, headers=headers).status_code == status


def test_the_calls_that_take_the_server_need_a_token(server):
    routes = json.loads(routes_for_page())
    for name, route in routes.items():
        path = route["path"].format(game="hex", name="neighbours", number=1, cells=1, size=3)
        status = server.http.request(route["method"], path, json={}).status_code
        assert (status == 401) == route["needs_token"], name
    lacking = {name for name, route in routes.items() if route["needs_server"]}
    assert lacking == {"class_list"}


def test_a_devices_first_worker_hands_on_only_what_needs_the_engines():
    for told in (
        on_device("puzzle", game="hex", number=1, moves=[puzzle_at("hex", 1).solutions[0]]),
        on_device("evaluation", record=RECORD),
    ):
        assert told["refusal"]["error"] == "needs_engines"
    assert on_device("puzzle", game="hex", number=1)["answer"]["state"] == "going"
    assert on_device("puzzle", game="prism", number=1)["answer"]["state"] == "going"


def test_two_calls_cannot_share_a_name():
    with pytest.raises(ValueError, match="already a call named lesson"):
        call()(CALLS["lesson"].function)
