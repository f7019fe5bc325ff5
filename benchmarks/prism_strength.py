"""A Prism Hex engine against the sparring bot in every setup, with 95% intervals."""

import argparse
import random

import spar

from hexhall.arena.intervals import mean_interval, share_interval

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--players", type=int, action="append", help="by default, 2 to 6")
parser.add_argument("--games", type=int, default=60)
parser.add_argument("command", nargs="+")
options = parser.parse_args()

engine = spar.Engine(options.command)
for players in options.players or range(2, 7):
    rng, seconds, firsts, leads = random.Random(players), [], 0.0, []
    for number in range(options.games):
        seat = number % players
        left = spar.play_game(engine, players, seat, spar.sparring_move, rng, seconds)
        firsts += (left[seat] == min(left)) / left.count(min(left)) / options.games
        leads.append((sum(left) - left[seat]) / (players - 1) - left[seat])
    low, high = share_interval(min(firsts, 1), options.games)
    lead, margin = mean_interval(leads)
    print(
        f"{players} people: first in {firsts:.0%} ({low:.0%} to {high:.0%}), "
        f"{lead:+.1f} ± {margin:.1f} cells, slowest move {max(seconds):.3f} s",
        flush=True,
    )
engine.ask("quit")
