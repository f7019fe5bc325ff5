"""Quick Prism Hex's design.

`search` looks for a hand, a board and starts, and prints the best as `set.json` has them. `check`
measures Quick as it is beside the full game, with the search's players or with one of the levels.
"""

import argparse
import json
from random import Random

import numpy as np

from benchmarks.quick_design.measures import measure
from benchmarks.quick_design.playing import NAMES, play
from benchmarks.quick_design.search import best_designs
from hexhall import Prism
from hexhall.bots import Level, choose_move


def by_simulation(layout, games, seed):
    for player, name in enumerate(NAMES):
        left, moves, blocked = play(layout, player, games, seed)
        turns = ", ".join(f"{share:3.0%}" for share in blocked[1:])
        print(f"  {name:9} {measure(left, moves)}, blocked in turns 2 and 3 {turns}", flush=True)


def by_level(start, level, games, rng):
    ends = []
    for _ in range(games):
        position = start
        while not position.is_over:
            position = position.play(choose_move(position, level, rng))
        ends.append(position)
    left, moves = np.array([end.cells_left for end in ends]), [len(end.placed) for end in ends]
    print(f"  {level:9} {measure(left, moves)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["search", "check"])
    parser.add_argument("--players", type=int, nargs="+", default=range(2, 7))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", type=Level)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for players in args.players:
        rng = Random(args.seed + players)
        if args.action == "search":
            for design in best_designs(players, rng):
                print(f'"{players}": {json.dumps(design.setup())}')
                by_simulation(design.layout(), args.games, args.seed)
            continue
        for quick in (False, True):
            print(f"{'Quick' if quick else 'Full'}, {players} people")
            if args.level:
                by_level(Prism(players, quick), args.level, args.games, rng)
            else:
                by_simulation(Prism(players, quick).layout, args.games, args.seed)


if __name__ == "__main__":
    main()
