"""The search for a design: random changes to the best so far, sifted by successive halving."""

from functools import cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from benchmarks.quick_design.candidates import changed, random_design
from benchmarks.quick_design.measures import measure
from benchmarks.quick_design.playing import play
from hexhall import Prism

#: The favour that is allowed with any kind of player, as a share of the full game's.
_FAVOUR = 0.8


class Stage(NamedTuple):
    generations: int
    #: The changes that a generation tries.
    children: int
    #: Each sieve has the games for each kind of player, and the number of designs that it keeps.
    sieves: tuple[tuple[tuple[int, ...], int], ...]
    #: What favour costs, beside ties.
    favour_weight: float


_LAST_SIEVE = (3000, 2000, 1000, 700), 3
#: Many short trials shape a design. Longer ones, with every kind of player, even its seats out.
SHAPING = Stage(9, 150, (((500, 250), 20), ((1000, 600, 0, 200), 5), _LAST_SIEVE), 1.5)
EVENING = Stage(4, 70, (((1000, 400, 400), 8), _LAST_SIEVE), 1.5)


def best_designs(players, rng):
    """The best first."""
    designs = [random_design(players, rng) for _ in range(2 * SHAPING.children)]
    return improved(improved(designs, SHAPING, rng), EVENING, rng)


def improved(best, stage, rng):
    for _ in range(stage.generations):
        children = (changed(rng.choice(best), rng) for _ in range(stage.children))
        children = [changed(one, rng) if rng.random() < 0.4 else one for one in children]
        safe = (one for one in children + best if one.is_safe)
        best = list({(one.hand, one.cells, *one.starts): one for one in safe}.values())
        for games, kept in stage.sieves:
            seed = rng.getrandbits(32)
            best = sorted(best, key=lambda one: cost(one, games, seed, stage.favour_weight))[:kept]
    return best


def cost(design, counts, seed, favour_weight):
    """The share of ties and some of the favour, and a penalty for each aim that is missed."""
    layout, seats, costs, excess = design.layout(), len(design.ways), [], 0
    for player, games in enumerate(counts):
        if not games:
            continue
        left, moves, blocked = play(layout, player, games, seed)
        found, noise = measure(left, moves), 0.5 / sqrt(games)
        excess = max(excess, found.favour - noise - _FAVOUR * _full_favour(seats, player))
        misses = (
            favour_weight * found.favour,
            0.75 - found.pieces_left,
            # The second move is still mostly free, and the third is not.
            blocked[1] - 0.48,
            0.55 - blocked[2],
            0.1 * (5.2 - found.moves / seats),
        )
        costs.append(found.tied_first + found.tied_last + sum(max(0, miss) for miss in misses))
    return fmean(costs) + 5 * excess


@cache
def _full_favour(players, player):
    left, moves, _ = play(Prism(players).layout, player, 2000)
    return measure(left, moves).favour
