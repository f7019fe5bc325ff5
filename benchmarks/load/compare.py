"""Checkouts side by side: python -m benchmarks.load.compare FIRST OTHER...

Each gets a server on loopback and a crowd of its own. They take turns under load, since a machine's
speed drifts, and each figure is the median of its runs, with its ratio to the first checkout's.
"""

import asyncio
import gc
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import uvloop

from benchmarks.load.crowd import Crowd
from benchmarks.load.measuring import bounded, new_parser, read
from benchmarks.load.server import Server
from hexhall.server.ops.capacity import allow_many_sockets

parser = new_parser(__doc__, seconds=4)
parser.add_argument("checkouts", type=Path, nargs="+")
parser.add_argument("--runs", type=bounded(50), default=7)
options = parser.parse_args()
for checkout in options.checkouts:
    if not (checkout / "src/hexhall").is_dir():
        parser.error(f"{checkout} is not a checkout of hexhall")


async def one_run(server, crowd, games):
    idle = (await read(server, crowd, [], options)).share_of_core
    figures = {"Idle sockets, % of a core": 100 * idle}
    for name, tables in zip(("Hex", "Prism Hex"), games, strict=True):
        found = await read(server, crowd, tables, options)
        figures[f"{name}, ms of CPU a move"] = found.cpu_ms_a_move()
        figures[f"{name}, the same less the sockets' upkeep"] = found.cpu_ms_a_move(idle)
        figures[f"{name}, ms for 99% to reach everyone"] = found.delay_ms(99)
    return figures | {"MB": server.megabytes()}


async def main(servers):
    seated = []
    for server in servers:
        crowd = Crowd(server.port)
        seated.append((server, crowd, await crowd.gather(options.rooms)))
    # The generator's own pauses would count as the servers'.
    gc.disable()
    runs = defaultdict(lambda: [[] for _ in servers])
    for _ in range(options.runs):
        for place, table in enumerate(seated):
            for name, figure in (await one_run(*table)).items():
                runs[name][place].append(figure)
    print(*options.checkouts, sep=" | ")
    for name, by_server in runs.items():
        medians = list(map(median, by_server))
        cells = (f"{figure:.2f} ({figure / (medians[0] or 1):.0%})" for figure in medians)
        print(name, *cells, sep=" | ")
    await asyncio.gather(*(crowd.leave() for _, crowd, _ in seated))


allow_many_sockets()
with ExitStack() as stack:
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    started = [
        stack.enter_context(Server(f"sqlite:///{folder}/{place}.sqlite3", checkout.resolve()))
        for place, checkout in enumerate(options.checkouts)
    ]
    uvloop.run(main(started))
