"""One suite, put to the page's `Backend` as a server gives it and as the worker does."""

import json
from random import Random

from hexhall import Record
from tests.learn.solutions import LESSONS, PRISM, solution_of, way_to, wrong_move_in

#: The backend that the screens are handed, from Preact's tree.
RUN = """async ([rooms, questions, records]) => {
    const backend = document.getElementById("app").__k.__k[0].props.value;
    const outcome = (work) =>
        work.catch(({ code, details }) => ({ code, cause: details?.cause, move: details?.move }));
    const [seen, { games }] = [{}, backend];
    async function study(id) {
        const formats = [["json"], ["sgf"], ["hexworld"], ["svg"], ["svg", 1]];
        const texts = formats.map((one) => games.export(id, ...one).then(({ text }) => text));
        return Promise.all([games.replay(id), ...texts.map(outcome)]);
    }
    for (const [name, [plan, commands]] of Object.entries(rooms)) {
        const log = (seen[name] = []);
        const code = await outcome(backend.createRoom(plan));
        if (code.code) { log.push(code); continue; }
        const room = backend.connect(code);
        await new Promise((come) => room.view.subscribe((view) => view && come()));
        for (const command of commands) {
            const sent = command.type ? room.send(command) : room.move(command, room.view.value);
            log.push((await outcome(sent)) ?? room.view.value);
            if (log.at(-1).game_id) log.push(await study(log.at(-1).game_id));
        }
        log.push((await backend.myRooms()).find((listed) => listed.code === code) ?? null);
        room.close();
    }
    for (const [name, given] of questions)
        seen[[name, JSON.stringify(given)]] = await outcome(backend.call(name, given));
    for (const bytes of records) {
        const game = await outcome(games.import(new Blob([new Uint8Array(bytes)]), {}));
        seen[bytes] = game.code ? game : [game.notices, await study(game.id)];
    }
    seen.games = await games.list(0);
    return JSON.stringify(seen);
}"""
#: Ids and times are each backend's own, and only whether there is one must agree.
OWN = {"id", "game_id", "person", "room", "seconds_left", "age_seconds", "idle_seconds", "snapshot"}
TREE = {
    "game": {"game": "hex", "moves": []},
    "nodes": [{"id": 0}, {"id": 1, "parent": 0, "move": "d4", "marks": {"a1": "cross"}}],
}


def do(kind, **fields):
    return {"type": kind, **fields}


def lesson(address, *moves):
    game, name = address.split("/")
    return ["lesson", {"game": game, "name": name, "moves": moves}]


def about(call, **record):
    return [call, {"record": record}]


def comparable(node, key=None):
    if key in OWN or (key == "code" and str(node).isdigit()):
        return node is not None
    if isinstance(node, dict):
        return {k: comparable(value, k) for k, value in node.items() if k != "offline"}
    return [comparable(item) for item in node] if isinstance(node, list) else node


def test_both_backends_give_the_same_views(device, serve, static_site):
    rng, record = Random(1), Record.new("prism", {"players": 3})
    while record.turn:
        record = record.play(record.position.random_move(rng))
    first, *others = record.moves
    pair = {"game": "hex", "seats": ["me", "me"]}
    rooms = {
        "hex": [
            pair | {"options": {"size": 3, "swap": True, "undo": True}, "stake": "coffee"},
            [
                *(
                    "a1",
                    do("start"),
                    "b2",
                    "swap-pieces",
                    "b2",
                    "z9",
                    "?",
                    do("undo"),
                    do("pause"),
                    "a1",
                ),
                *(do("resume"), do("rename", seat=2, name="  한글  <b> "), "a1"),
                *(do("rename", name="x" * 41), do("configure", turn_seconds=60), "b1", "a2", "b3"),
                *(do("rematch"), "a1", do("resign"), do("configure", game="prism")),
                *(do("set_seat", seat=2, to="bot:easy"), do("set_handicap", seat=1, handicap=3)),
                *(do("start"), do("call_off"), do("dismiss")),
            ],
        ],
        "prism": [
            {"game": "prism", "seats": ["me"] * 3, "names": ["민아"], "turn_seconds": 3600},
            [do("start"), others[0], first, do("undo"), *others, do("rematch")],
        ],
        "from a position": [
            pair | {"setup": {"black": ["a1"]}, "first": "white", "moves": ["c3"], "guided": True},
            [do("start"), "d4", do("undo"), do("skip")],
        ],
        "a head start": [pair | {"handicaps": [2, 0]}, [do("start"), "a1"]],
        "no such board": [pair | {"options": {"size": 99}}, []],
    }
    questions = [
        ["syllabus", {}],
        *(lesson(name) for name in LESSONS),
        *(lesson("hex/neighbours", move) for move in ("b2", "z9")),
        ["lesson_drawing", {"game": "prism", "name": "cover", "moves": ["n12"]}],
        *(
            ["puzzle", {"game": "prism", "number": 1, "moves": one}]
            for one in ([wrong_move_in(PRISM[0])], solution_of(PRISM[0]))
        ),
        *(lesson(name, *way_to("done", one)) for name, one in LESSONS.items()),
        lesson("hex/no-such-lesson"),
        about("position", game="prism", options={"players": 2}, handicap=[0, 4], moves=[]),
        about("position", game="hex", options={"size": 11}, moves=["c3"]),
        about("tree", game="hex", moves=["c3"], variations=[{"moves": ["d4"]}]),
        ["export_tree", {"tree": TREE, "format": "sgf", "node": 0}],
        ["export_tree", {"tree": TREE, "node": None}],
        ["polyhexes", {"cells": 5}],
        ["first_moves", {"size": 11}],
    ]
    sgf = "(;FF[4]GM[11]SZ[5]PB[김민아]PW[박준];B[c3];W[b2]C[좋은 수])"
    records = [sgf.encode("cp949"), sgf.encode("utf-16"), b"d4 c3 e5", b"d4 d4", b""]
    suite = [rooms, questions, [list(one) for one in records]]

    answers = []
    for address in (serve(commands_per_guest_per_second=10_000).url, static_site.home):
        phone = device(address, expected="status of 4")
        phone.sees("Two games on hexagons")
        answers.append(comparable(json.loads(phone.page.evaluate(RUN, suite))))
    from_server, from_worker = answers
    assert len(from_server["games"]) == 6
    assert from_worker.keys() == from_server.keys()
    for name, answer in from_server.items():
        assert from_worker[name] == answer, name
