"""Each seat's expected lead in a Prism Hex position, and what a move gave up."""

import math
from random import Random
from statistics import fmean, variance

from hexhall.bots import Budget, Level, choose_move
from hexhall.games.prism import Prism
from hexhall.learn.coach import SECONDS, Analysis

_PLAYOUTS = 400
#: A gain counts only if it is this many times its standard error, and this many cells.
_STANDARD_ERRORS = 3
_LEAST_CELLS = 2


def analyse(position: Prism, played: str | None, hint: str | None = None) -> Analysis:
    standings = expected_leads(position, Random(0))
    if position.turn is None:
        return Analysis(standings, proved=True)
    best = hint or choose_move(position, Level.MASTER, Random(0), Budget(SECONDS / 2))
    cost = 0.0 if played in (None, best) else _clear_gain(position, best, str(played))
    return Analysis(standings, False, best, cost=round(cost, 1))


def expected_leads(position: Prism, rng: Random) -> list[float]:
    return leads([fmean(left) for left in zip(*_endings(position, rng), strict=True)])


def leads(cells_left: list[float]) -> list[float]:
    """By seat, the lead over the best of the others. It is above zero only for the leader."""
    return [
        round(min(cells_left[:seat] + cells_left[seat + 1 :]) - own, 1)
        for seat, own in enumerate(cells_left)
    ]


def _clear_gain(position: Prism, better: str, played: str) -> float:
    """The cells that `better` gains on the average rival, or 0 if chance could explain them."""
    seat, rivals = (position.turn or 1) - 1, position.players - 1
    first, second = (
        [
            (sum(left) - left[seat]) / rivals - left[seat]
            for left in _endings(position.play(move), Random(0))
        ]
        for move in (better, played)
    )
    gain = fmean(first) - fmean(second)
    error = math.sqrt((variance(first) + variance(second)) / _PLAYOUTS)
    return gain if gain >= max(_STANDARD_ERRORS * error, _LEAST_CELLS) else 0.0


def _endings(position: Prism, rng: Random) -> list[list[float]]:
    from hexhall.bots.prism.search import played_out

    return played_out(position, rng, _PLAYOUTS)
