"""How long pairing 200 takes, and what a wall of 100 boards costs the server. It needs Linux.

python -m benchmarks.groups
"""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

from benchmarks.load.crowd import Crowd, Person, Table, random_record
from benchmarks.load.measuring import read
from benchmarks.load.server import Server
from hexhall import groups
from hexhall.groups import commands, limits

MEMBERS = 200
#: Each of 100 tables moves every three seconds.
PACE = SimpleNamespace(rate=33, seconds=1)
#: Many short runs in turn, since a machine's speed drifts by more than the wall costs.
RUNS = 50
PEER_ROUNDS = 8


def seconds_a_round(game, options):
    """A whole step: the pairing, and making each table's room."""
    rng, group = Random(1), groups.new_group("12345678", "boss", groups.NewGroup("Club"))

    def obey(guest, command):
        return groups.obey(group, guest, command, 0, rng).group

    for number in range(MEMBERS):
        group = obey(f"guest {number}", commands.Join("join", f"Pupil {number}"))
    command = commands.StartEvent("start_event", game, limits.ROUNDS, options)
    for _ in range(limits.ROUNDS):
        began = time.perf_counter()
        group, command = obey("boss", command), commands.NextRound("next_round")
        yield time.perf_counter() - began
        for table in group.open_tables:
            winner = rng.randint(1, len(table.members))
            group = obey("boss", commands.EndTable("end_table", table.id, [winner]))


def pairing():
    plans = [("hex", {}), ("prism", {"players": 4}), ("prism", {"players": 6})]
    found = [list(seconds_a_round(*plan)) for plan in plans]
    for (game, options), times in zip(plans, found, strict=True):
        print(f"{game} {options}: median {median(times):.2f} s, slowest {max(times):.2f} s")
    # The peer is networkx's matching as it comes, offered every pair.
    with patch("hexhall.groups.pairing._FEW", MEMBERS):
        peer = sum(itertools.islice(seconds_a_round("hex", {}), PEER_ROUNDS))
    ratio = sum(found[0][:PEER_ROUNDS]) / peer
    print(f"hex, {PEER_ROUNDS} rounds: {ratio:.2f} of the {peer:.1f} s with every pair offered")


async def seat_class(crowd, game, options):
    """Each pupil has the two sockets that the page opens at a table."""

    async def guest():
        return json.loads(await crowd.http.post("guests", {}))["token"]

    async def tell(token, **command):
        return json.loads(await crowd.http.post(f"groups/{code}/commands", command, token))

    teacher, pupils = await guest(), {}
    code = json.loads(await crowd.http.post("groups", {"name": "Class"}, teacher))["code"]
    for number in range(MEMBERS):
        token = await guest()
        pupils[(await tell(token, type="join", name=f"Pupil {number}"))["me"]] = token
        await (follower := Person(token)).watch(crowd.port, code, "groups", "?feed=call")
        crowd.people.append(follower)
    began = time.monotonic()
    view = await tell(teacher, type="start_event", game=game, options=options, turn_seconds=3600)
    print(f"{game}: the first round was answered in {time.monotonic() - began:.2f} s")
    # Only long games, so that none ends while it is measured.
    scripts = [random_record(game, 2, crowd.rng) for _ in range(60)]
    scripts = itertools.cycle([script for script in scripts if len(script.moves) > 42])
    tables = []
    for table in view["event"]["tables"]:
        people = [Person(pupils[member]) for member in table["members"]]
        for person in people:
            await person.watch(crowd.port, table["room"])
        crowd.people += people
        tables.append(Table(crowd.http, table["room"], people, scripts))
        for _ in range(crowd.rng.randrange(8)):
            await tables[-1].move()
    return teacher, code, tables


async def wall(server, game, options):
    crowd, shares = Crowd(server.port), defaultdict(list)
    teacher, code, tables = await seat_class(crowd, game, options)
    for is_shown in (False, True) * RUNS:
        screens = {feed: Person(teacher) for feed in ("view", "call", "boards") if is_shown}
        for feed, screen in screens.items():
            await screen.watch(server.port, code, "groups", f"?feed={feed}")
        due = sorted(tables, key=lambda table: table.ply)[: PACE.rate]
        shares[is_shown].append((await read(server, crowd, due, PACE)).share_of_core)
        if is_shown:
            assert json.loads(screens["boards"].view)["boards"]
        for screen in screens.values():
            screen.reading.cancel()
            await screen.socket.close()
    await crowd.leave()
    without, shown = mean(shares[False]), mean(shares[True])
    print(
        f"{game}: {len(tables)} games take {without:.1%} of a core, and {shown:.1%} with the wall:"
        f" {shown / without - 1:+.0%}"
    )


def main():
    pairing()
    for plan in (("hex", {}), ("prism", {"players": 2})):
        with TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/games.sqlite3") as server:
            asyncio.run(wall(server, *plan))


if __name__ == "__main__":
    main()
