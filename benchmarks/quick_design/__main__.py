"""Quick Prism Hex's design.

`search` looks for a hand, a board and starts, and prints the best as `set.json` has them. `check`
measures Quick as it is beside the full game, with the search's players or with one of the levels.
`ladder` seats each level in turn among bots of the level below.
"""

import argparse
import json
from itertools import pairwise
from random import Random

import numpy as np

from benchmarks.quick_design.measures import measure
from benchmarks.quick_design.playing import NAMES, play
from benchmarks.quick_design.search import best_designs
from hexhall import Prism
from hexhall.arena.intervals import mean_interval
from hexhall.bots import Budget, Level, choose_move


def by_simulation(layout, games, seed):
    for player, name in enumerate(NAMES):
        left, moves, blocked = play(layout, player, games, seed)
        turns = ", ".join(f"{share:3.0%}" for share in blocked[1:])
        print(f"  {name:9} {measure(left, moves)}, blocked in turns 2 and 3 {turns}", flush=True)


def played_out(position, levels, rng):
    while position.turn:
        level = levels[position.turn - 1]
        position = position.play(choose_move(position, level, rng, Budget(playouts=3000)))
    return position


def by_level(start, level, games, rng):
    ends = [played_out(start, [level] * start.seats, rng) for _ in range(games)]
    left, moves = np.array([end.cells_left for end in ends]), [len(end.placed) for end in ends]
    print(f"  {level:9} {measure(left, moves)}", flush=True)


def ladder(start, games, rng):
    """A tie counts half. `master` has a fixed count of playouts, so the figures repeat."""
    for below, level in pairwise(Level):
        shares = []
        for game in range(games if below.is_compiled else 4 * games):
            seat = game % start.seats
            table = [level if other == seat else below for other in range(start.seats)]
            left = list(played_out(start, table, rng).cells_left)
            own = left.pop(seat)
            shares.append(np.mean([(other > own) + (other == own) / 2 for other in left]))
        share, margin = mean_interval(shares)
        print(
            f"{start.seats} people: {level} beats {share:.0%} ± {margin:.0%} of {below}", flush=True
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["search", "check", "ladder"])
    parser.add_argument("--players", type=int, nargs="+", default=range(2, 7))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", type=Level)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for players in args.players:
        rng = Random(args.seed + players)
        if args.action == "ladder":
            ladder(Prism(players, quick=True), args.games, rng)
            continue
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
