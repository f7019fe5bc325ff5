"""How many of each level's moves review calls mistakes. For `master`, that is its own noise."""

import argparse
import time
from collections import Counter
from random import Random

from hexhall import Hex, Prism
from hexhall.analysis.searches import reviewed
from hexhall.bots import choose_move, prepare
from hexhall.learn.mistakes import HISTORY, Choice
from hexhall.learn.registry import COACHES

STARTS = {
    "hex": [Hex(size) for size in (9, 11, 13)],
    "prism": [Prism(players) for players in (2, 3, 4)],
}


def judgements(start, level, rng):
    """Of each move of a game of the level against itself, with the CPU time that judging took."""
    positions, before = [start], reviewed(start)
    while not positions[-1].is_over:
        move = choose_move(positions[-1], level, rng)
        following = positions[-1].play(move)
        after, began = reviewed(following), time.process_time()
        choice = Choice(tuple(positions[-HISTORY:]), move, before.best, before, after)
        yield COACHES[start.name].judge(choice), time.process_time() - began
        positions.append(following)
        before = after


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("game", choices=STARTS)
parser.add_argument("levels", nargs="+")
parser.add_argument("--games", type=int, default=6)
arguments = parser.parse_args()
prepare(arguments.game)
for level in arguments.levels:
    starts = STARTS[arguments.game]
    games = (judgements(starts[n % 3], level, Random(n)) for n in range(arguments.games))
    found, seconds = zip(*(one for game in games for one in game), strict=True)
    kinds = Counter(one.mistake.kind for one in found if one.mistake)
    print(
        f"{level}: {kinds.total()} mistakes in {len(found)} moves, "
        f"{1000 * sum(seconds) / len(found):.0f} ms a judgement: {dict(kinds.most_common())}",
        flush=True,
    )
