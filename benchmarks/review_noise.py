"""What review says that each level's moves cost. For `master`, that is mostly its own noise."""

import argparse
from itertools import pairwise
from random import Random

from hexhall import Hex, Prism
from hexhall.bots import choose_move, prepare
from hexhall.learn.analysis import analyse


def reviewed_game(position, level, rng):
    """Each move's seat, with the analyses before and after it."""
    steps = []
    while not position.is_over:
        move = choose_move(position, level, rng)
        steps.append((position.turn, analyse(position, move)))
        position = position.play(move)
    steps.append((None, analyse(position, None)))
    return [(seat, before, after) for (seat, before), (_, after) in pairwise(steps)]


def prism_summary(moves):
    faulted = sum(bool(before.cost) for _, before, _ in moves)
    return f"a better move is named for {faulted} of {len(moves)}"


def hex_summary(moves):
    falls = [
        before.standings[seat - 1] - after.standings[seat - 1]
        for seat, before, after in moves
        if not before.proved and not after.proved
    ]
    counts = (f"by {bound} in {sum(fall >= bound for fall in falls)}" for bound in (0.1, 0.15, 0.2))
    return f"of {len(falls)} moves, the mover's estimated chance fell {', '.join(counts)}"


GAMES = {
    "hex": ([Hex(size) for size in (9, 11, 13)], hex_summary),
    "prism": ([Prism(players) for players in (2, 3, 4)], prism_summary),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game", choices=GAMES)
parser.add_argument("levels", nargs="+")
parser.add_argument("--games", type=int, default=6)
arguments = parser.parse_args()
starts, summary = GAMES[arguments.game]
prepare(arguments.game)
for level in arguments.levels:
    games = [reviewed_game(starts[n % 3], level, Random(n)) for n in range(arguments.games)]
    print(f"{level}: {summary([move for game in games for move in game])}", flush=True)
