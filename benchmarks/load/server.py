"""The server under load, and readings of its process. They need Linux."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from urllib.request import ProxyHandler, build_opener

from benchmarks.load.crowd import random_record
from hexhall.games import GAMES
from hexhall.records import to_json
from hexhall.rooms import Guest, NewRoom, new_room, snapshot
from hexhall.storage import tables
from hexhall.storage.database.database import open_database

# The whole crowd comes from one address.
LIMITS = ("GUESTS_PER_ADDRESS_PER_HOUR", "SOCKETS_PER_ADDRESS", "COMMANDS_PER_GUEST_PER_SECOND")
PREPARE = "from hexhall.bots import prepare; prepare('hex'); prepare('prism')"


class Server:
    def __init__(self, database, checkout=None):
        self.variables = {f"HEXHALL_{limit}": "100000" for limit in LIMITS}
        if checkout:
            self.variables["PYTHONPATH"] = str(checkout / "src")
        self.command = [sys.executable, "-m", "hexhall", "serve", "--host", "127.0.0.1"]
        self.command += ["--port", "0", "--database", database]

    def __enter__(self):
        variables = os.environ | self.variables
        # Otherwise the server would start compilers, which take the other core.
        subprocess.run([sys.executable, "-c", PREPARE], env=variables, check=True)
        began = time.monotonic()
        self.process = subprocess.Popen(self.command, env=variables, stdout=subprocess.PIPE)
        self.port = int(re.search(rb":(\d+)", self.process.stdout.readline())[1])
        build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{self.port}/healthz").close()
        self.start_seconds = time.monotonic() - began
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()

    def cpu_seconds(self):
        """User and system time, of all its threads and none of its bots' processes."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) * 1024 / 1e6


def store_finished_games(database, count):
    """Each with a guest and a room of its own."""
    rng, engine = Random(0), open_database(database)
    records = [to_json(random_record(game, 2, rng)) for game in GAMES]
    state = snapshot.write(new_room("00000000", Guest("0"), NewRoom(game="hex")))
    codes = rng.sample(range(10**7, 10**8), count)
    with engine.begin() as connection:
        for number, code in enumerate(codes):
            key = rng.randbytes(16).hex()
            rows = {
                tables.guests: (key, key, "Mina", 0),
                tables.games: (key, records[number % 2], True, 0, 0, str(code)),
                tables.players: (key, key),
                tables.rooms: (str(code), 1, "over", state, key, 0),
            }
            # The columns after these keep their defaults.
            for table, row in rows.items():
                connection.execute(table.insert(), dict(zip(table.c.keys(), row, strict=False)))
    engine.dispose()
