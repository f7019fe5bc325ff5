"""Prove the 7×7 first moves with an engine's solver. With --against, play out those that win."""

import argparse
import shlex
import time
from contextlib import closing

import spar

from hexhall import Record
from hexhall.arena.engines import OutsideEngine, Timeouts

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rows", type=int, default=7)
parser.add_argument("--against", help="the command of an engine to play White")
parser.add_argument("command", nargs="+")
options = parser.parse_args()

solver, winning = spar.Engine(options.command), []
solver.ask("name")
began = time.perf_counter()
for row in range(1, options.rows + 1):
    for column in "abcdefg":
        solver.ask("boardsize 7 7")
        solver.ask(f"play black {column}{row}")
        winner = solver.ask("dfpn-solve-state white")
        assert winner in ("black", "white")
        winning += [f"{column}{row}"] * (winner == "black")
    print(f"row {row} done after {time.perf_counter() - began:.0f} s", flush=True)
solver.ask("quit")
print("winning:", *winning)

for opening in winning if options.against else ():
    start = Record.new("hex")
    record = start.play(opening)
    with (
        closing(OutsideEngine(shlex.join(options.command), start, Timeouts(300))) as black,
        closing(OutsideEngine(options.against, start, Timeouts(300))) as white,
    ):
        while seat := record.turn:
            move = (black, white)[seat - 1].move(record)
            record = record.resign(seat) if move == "resign" else record.play(move)
    print("won:" if record.winners == (1,) else "LOST:", *record.moves, flush=True)
