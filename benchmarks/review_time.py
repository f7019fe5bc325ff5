"""A review's time over HTTP, by checkout: python -m benchmarks.review_time . OTHER

Each has a server on loopback. They take turns with the same games, between unequal levels.
"""

import argparse
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import httpx

from benchmarks.load.server import Server
from hexhall import Record, write_record
from hexhall.bots import Budget, choose_move

GAMES = [("hex", {"size": size}) for size in (7, 11, 13, 19)]
GAMES += [("prism", {"players": players}) for players in (2, 4)]
LEVELS = (("skilled", "hard"), ("casual", "skilled"))
MOVES, SEEDS = 60, range(4)


def played(game, options, seed):
    record, rng = Record.new(game, options), Random(seed)
    while not record.is_over and len(record.moves) < MOVES:
        level = LEVELS[seed % 2][record.turn % 2]
        record = record.play(choose_move(record.position, level, rng, Budget(playouts=200)))
    return record


def seconds_for(client, record):
    game = client.post("/api/games", content=write_record(record)).json()["id"]
    began = time.monotonic()
    for ply in range(len(record.moves) + 1):
        client.get(f"/api/games/{game}/analysis/{ply}").raise_for_status()
    return time.monotonic() - began


def client_of(server):
    client = httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False, timeout=60)
    token = client.post("/api/guests", json={"name": ""}).json()["token"]
    client.headers["Authorization"] = f"Bearer {token}"
    # A worker starts, and loads each game's kernels, while this is asked again.
    for game in ("hex", "prism"):
        question = {"record": {"game": game, "moves": []}}
        while client.post("/api/evaluations", json=question).status_code == 429:
            time.sleep(1)
    return client


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("checkouts", type=Path, nargs="+")
checkouts = parser.parse_args().checkouts
with ExitStack() as stack:
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    clients = [
        client_of(stack.enter_context(Server(f"sqlite:///{folder}/{n}.sqlite3", one.resolve())))
        for n, one in enumerate(checkouts)
    ]
    print("Seconds a game", *checkouts, sep=" | ")
    for game, options in GAMES:
        records = [played(game, options, seed) for seed in SEEDS]
        times = [[seconds_for(client, record) for client in clients] for record in records]
        means = [sum(column) / len(records) for column in zip(*times, strict=True)]
        moves = sum(len(record.moves) for record in records) / len(records)
        cells = (f"{mean:.2f} ({mean / means[-1]:.0%})" for mean in means)
        print(f"{game} {options}, {moves:.0f} moves", *cells, sep=" | ", flush=True)
