"""Reading a match's result."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from hexhall.bots.matches.match import Played

#: Standard errors on either side, for 95% confidence.
_Z = 1.96


@dataclass(frozen=True)
class Standing:
    #: The share of first places, with ties split, and its 95% interval.
    firsts: float
    interval: tuple[float, float]
    #: In a game with scores, the lead over the average rival, and its 95% interval's half-width.
    lead: tuple[float, float] | None
    slowest: float


def share_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays sensible near 0 and 1."""
    centre, scale = share + _Z**2 / (2 * games), 1 + _Z**2 / games
    reach = _Z * math.sqrt(share * (1 - share) / games + (_Z / (2 * games)) ** 2)
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and the half-width of its interval."""
    spread = stdev(values) if len(values) > 1 else math.inf
    return fmean(values), _Z * spread / math.sqrt(len(values))


def standings(games: Sequence[Played]) -> list[Standing]:
    """One for each entrant, from the games that nobody forfeited. Empty if there are none."""
    games = [game for game in games if game.forfeit is None]
    found = []
    for entrant in range(len(games[0].entrants) if games else 0):
        firsts, leads, times = [], [], []
        for game in games:
            seat, end = game.entrants.index(entrant), game.record.position
            firsts.append((seat + 1 in game.record.winners) / len(game.record.winners))
            times.append(game.slowest[seat])
            if scores := end.scores:
                leads.append(scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1))
        share, lead = fmean(firsts), mean_interval(leads) if leads else None
        found.append(Standing(share, share_interval(share, len(games)), lead, max(times)))
    return found
