"""95% confidence intervals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

#: Standard errors on either side.
Z = 1.96


def share_interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays sensible near 0 and 1."""
    centre, scale = share + Z**2 / (2 * games), 1 + Z**2 / games
    reach = Z * math.sqrt(share * (1 - share) / games + (Z / (2 * games)) ** 2)
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def mean_interval(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and the half-width of its interval."""
    spread = stdev(values) if len(values) > 1 else math.inf
    return fmean(values), Z * spread / math.sqrt(len(values))
