"""The search for a design: random changes to the best so far, sifted by successive halving."""

from functools import cache
from math import sqrt
from statistics import fmean

from benchmarks.quick_design.candidates import changed, random_design
from benchmarks.quick_design.measures import measure
from benchmarks.quick_design.playing import PLAYERS, play
from hexhall import Prism

#: By kind of player, the games of the shortest trial.
_GAMES = (300, 200, 50)
#: Each generation tries so many designs, for so many times the shortest trial.
_SIEVES = ((120, 1), (24, 4), (6, 16))
#: The favour that is allowed, as a share of the full game's with the same players.
_FAVOUR = 0.6


def best_designs(players, generations, rng):
    """The best first."""
    designs = [random_design(players, rng) for _ in range(2 * _SIEVES[0][0])]
    for _ in range(generations):
        for kept, (_, length) in zip((*(n for n, _ in _SIEVES[1:]), 4), _SIEVES, strict=True):
            seed = rng.getrandbits(32)
            designs = sorted(designs, key=lambda one: cost(one, length, seed))[:kept]
        best = designs
        children = (changed(rng.choice(best), rng) for _ in range(_SIEVES[0][0]))
        children = [changed(child, rng) if rng.random() < 0.4 else child for child in children]
        designs = list(dict.fromkeys(best + children))
    return best


def cost(design, length, seed):
    """The share of ties, and a penalty for each aim that is missed, over the kinds of player."""
    layout, seats, costs = design.layout(), len(design.ring), []
    for player, games in zip(PLAYERS, _GAMES, strict=True):
        left, moves, blocked = play(layout, player, games * length, seed)
        found, noise = measure(left, moves), 0.5 / sqrt(games * length)
        misses = (
            2 * (found.favour - noise - _FAVOUR * _full_favour(seats, player)),
            0.8 - found.pieces_left,
            # The second move is still mostly free, and the third is not.
            0.5 * (blocked[1] - 0.3),
            0.4 - blocked[2],
            0.1 * (5.5 - found.moves / seats),
        )
        costs.append(found.tied_first + found.tied_last + sum(max(0, miss) for miss in misses))
    return fmean(costs)


@cache
def _full_favour(players, player):
    left, moves, _ = play(Prism(players).layout, player, 5 * _GAMES[0])
    return measure(left, moves).favour
