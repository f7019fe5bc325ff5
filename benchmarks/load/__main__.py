"""Real games at a steady rate through the public interface: python -m benchmarks.load

It starts a server of its own on loopback, and can be aimed at no other.
"""

import asyncio
import gc
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import uvloop

from benchmarks.load.crowd import Crowd
from benchmarks.load.measuring import bounded, new_parser, read
from benchmarks.load.server import Server, store_finished_games
from hexhall.server.ops.capacity import allow_many_sockets
from tests.postgres import Postgres

parser = new_parser(__doc__, seconds=20)
parser.add_argument("--stored", type=bounded(1_000_000), default=0, help="finished games")
parser.add_argument("--postgres", action="store_true", help="on a private PostgreSQL")
parser.add_argument("--again", action="store_true", help="end by seating a second crowd")
parser.add_argument("--boardgame-io", type=Path, help="a folder where that npm package is")
options = parser.parse_args()


async def measure(name, server, crowd, tables, idle=0.0):
    """Returns the server's share of a core."""
    found = await read(server, crowd, tables, options)
    line = f"{name}: {found.share_of_core:.0%} of a core, {server.megabytes():.0f} MB"
    if found.delays:
        line += (
            f"; {len(found.delays) / found.seconds:.0f} moves a second, "
            f"{found.cpu_ms_a_move():.2f} ms of CPU each "
            f"({found.cpu_ms_a_move(idle):.2f} without the sockets' upkeep); "
            f"they reach everyone in {found.delay_ms(50):.0f} ms, "
            f"99% within {found.delay_ms(99):.0f} ms"
        )
    print(line, flush=True)
    return found.share_of_core


async def main(server):
    crowd = Crowd(server.port)
    hexes, prisms = await crowd.gather(options.rooms)
    # The generator's own pauses would count as the server's.
    gc.disable()
    print(f"{len(hexes + prisms)} rooms and {crowd.sockets} sockets", flush=True)
    idle = await measure("No moves", server, crowd, [])
    await measure("Hex", server, crowd, hexes, idle)
    await measure("Prism Hex", server, crowd, prisms, idle)
    await measure("Both", server, crowd, hexes + prisms, idle)
    # A server that has fallen behind refuses new rooms for a few seconds.
    await asyncio.sleep(5)
    masters = await crowd.seat_masters(20)
    await measure("Both, beside 20 rooms of masters", server, crowd, hexes + prisms, idle)
    print(f"The masters made {sum(person.ply for person in masters)} moves")
    await crowd.leave()
    await asyncio.sleep(30)
    print(f"30 s after all have left: {server.megabytes():.0f} MB", flush=True)
    if options.again:
        crowd = Crowd(server.port)
        await crowd.gather(options.rooms)
        print(f"With a second crowd: {server.megabytes():.0f} MB")
        await crowd.leave()


@contextmanager
def new_database():
    if options.postgres:
        with closing(Postgres()) as postgres:
            yield postgres.new_database()
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.sqlite3"


allow_many_sockets()
with new_database() as database:
    store_finished_games(database, options.stored)
    with Server(database) as server:
        print(f"Started in {server.start_seconds:.2f} s, {server.megabytes():.0f} MB", flush=True)
        uvloop.run(main(server))
if options.boardgame_io:
    load = (options.boardgame_io, options.rooms // 2, options.rate, options.seconds)
    subprocess.run(["node", Path(__file__).with_name("peer.mjs"), *map(str, load)], check=True)
