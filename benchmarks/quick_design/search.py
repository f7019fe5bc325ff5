"""The search for a design: random changes to the best so far, sifted by successive halving."""

from functools import cache
from math import sqrt
from statistics import fmean

from benchmarks.quick_design.candidates import changed, random_design
from benchmarks.quick_design.measures import measure
from benchmarks.quick_design.playing import PLAYERS, play
from hexhall import Prism

#: Each generation tries so many changes. Each sieve has the games for each kind of player, and the
#: number of designs that it keeps.
_CHANGES = 150
_SIEVES = (((300, 200, 0), 20), ((1000, 600, 200), 5), ((3000, 2000, 700), 3))
#: The favour that is allowed, as a share of the full game's with the same players.
_FAVOUR = 0.8


def best_designs(players, generations, rng):
    """The best first."""
    designs = [random_design(players, rng) for _ in range(2 * _CHANGES)]
    for _ in range(generations):
        designs = [design for design in designs if design.is_safe]
        for games, kept in _SIEVES:
            seed = rng.getrandbits(32)
            designs = sorted(designs, key=lambda one: cost(one, games, seed))[:kept]
        best = designs
        children = (changed(rng.choice(best), rng) for _ in range(_CHANGES))
        children = [changed(child, rng) if rng.random() < 0.4 else child for child in children]
        designs = list({(one.hand, one.cells, *one.starts): one for one in children + best}.values())
    return best


def cost(design, counts, seed):
    """The share of ties and some of the favour, and a penalty for each aim that is missed."""
    layout, seats, costs = design.layout(), len(design.ways), []
    for player, games in zip(PLAYERS, filter(None, counts), strict=False):
        left, moves, blocked = play(layout, player, games, seed)
        found, noise = measure(left, moves), 0.5 / sqrt(games)
        misses = (
            0.3 * found.favour,
            3 * (found.favour - noise - _FAVOUR * _full_favour(seats, player)),
            0.75 - found.pieces_left,
            # The second move is still mostly free, and the third is not.
            blocked[1] - 0.48,
            0.55 - blocked[2],
            0.1 * (5.2 - found.moves / seats),
        )
        costs.append(found.tied_first + found.tied_last + sum(max(0, miss) for miss in misses))
    return fmean(costs)


@cache
def _full_favour(players, player):
    left, moves, _ = play(Prism(players).layout, player, 2000)
    return measure(left, moves).favour
