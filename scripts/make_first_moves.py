"""Measure how each first stone of Hex stands, on every size, for the map in Learn.

The solver or its book proves those up to 7×7, and the network's search estimates the rest. A half
turn changes nothing, so only half of the cells are measured. Runs repeat exactly.
"""

import argparse
import json
from pathlib import Path
from random import Random

from hexhall import Hex
from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex import book
from hexhall.bots.hex.network import shipped
from hexhall.bots.hex.simulating import Simulator
from hexhall.bots.hex.solving import known_winner
from hexhall.bots.hex.tree import PuctTree
from hexhall.games.hex import BLACK
from hexhall.learn.hex import first_moves

_PLAYOUTS, _CAPACITY = 2000, 2048


def estimated(position: Hex) -> float:
    """The chance of whoever has just moved."""
    search = Simulator(position, PuctTree(shipped(), capacity=_CAPACITY), Random(0))
    search.spend(Effort(Budget(playouts=_PLAYOUTS)), stops_early=False)
    return round(1 - search.candidates()[0].share, 3)


def measured(size: int, move: str) -> bool | float:
    """Whether the stone is proved to win if it is not swapped, or else its chance to."""
    position = Hex(size).play(move)
    return known_winner(position) == BLACK if size <= book.SIZE else estimated(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=range(3, 20))
    path = Path(first_moves.__file__).with_name(first_moves.FILE)
    known = json.loads(path.read_text())
    for size in parser.parse_args().sizes:
        half = Hex(size).legal_moves()[: (size**2 + 1) // 2]
        known[str(size)] = [measured(size, move) for move in half]
        rows = (
            f'"{key}":{json.dumps(known[key], separators=(",", ":"))}'
            for key in sorted(known, key=int)
        )
        path.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
