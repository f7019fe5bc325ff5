"""Elo ratings with intervals: the Bradley-Terry model, fitted by Newton's method.

    P(i finishes ahead of j) = 1 / (1 + 10 ** ((Elo of j - Elo of i) / 400))

A game of n seats gives a result for each pair of them, a tie counting half. A seat's n - 1 results
go together, so that their sum varies (n + 1) / 3 times as much as independent ones would, and each
has the weight 3 / (n + 1). Firth's correction keeps a perfect score finite: each pair gets a share
of a drawn game, its leverage in the fit. The ratings average 0, and their standard errors come from
the inverse of the Fisher information.

A table whose games repeat has proved less than their number says. All its games are given less
weight, so that together they weigh as much as their `effective_count`.
"""

import math
from collections.abc import Iterable, Mapping
from itertools import permutations, repeat
from operator import mul

from hexhall.arena.intervals import Z

Matrix = list[list[float]]

_ELO_PER_LOGIT = 400 / math.log(10)
_MOST_STEPS, _STEP_SHARE, _LAST_STEP = 200, 0.6, 1e-4
#: Every pair has this much of a drawn game, so that bots with no rival in common can be rated.
_LEAST_GAMES = 1e-3


def pair_scores(
    games: Iterable[Mapping[int, int]], count: int, weights: Iterable[float] | None = None
) -> Matrix:
    """By row, what a bot scored against each other. A game gives the ranks of those in it."""
    scores = [[0.0] * count for _ in range(count)]
    for ranks, weight in zip(games, weights or repeat(1), strict=False):
        for one, other in permutations(ranks, 2):
            points = 0.5 if ranks[one] == ranks[other] else ranks[one] < ranks[other]
            scores[one][other] += weight * points * 3 / (len(ranks) + 1)
    return scores


def ratings(scores: Matrix) -> list[tuple[float, float]]:
    """Each bot's Elo, and the half-width of its interval."""
    # mpmath is pure Python, and the arena also runs where NumPy is not installed.
    from mpmath import fp

    count = len(scores)
    logits, pairs = [0.0] * count, list(permutations(range(count), 2))
    for _ in range(_MOST_STEPS):
        chances = {(i, j): 1 / (1 + math.exp(logits[j] - logits[i])) for i, j in pairs}
        games = {(i, j): scores[i][j] + scores[j][i] + _LEAST_GAMES for i, j in pairs}
        weights = {pair: games[pair] * chances[pair] * (1 - chances[pair]) for pair in pairs}
        # Only differences count. A constant in every entry holds the mean at 0.
        information = [[1 / count] * count for _ in range(count)]
        for i, j in pairs:
            information[i][i] += weights[i, j]
            information[i][j] -= weights[i, j]
        covariance, gradient = fp.inverse(information).tolist(), [0.0] * count
        for i, j in pairs:
            leverage = weights[i, j] * (covariance[i][i] + covariance[j][j] - 2 * covariance[i][j])
            drawn = (leverage + _LEAST_GAMES) / 2
            gradient[i] += scores[i][j] + drawn - (games[i, j] + leverage) * chances[i, j]
        # The information leaves out the leverages' games, so a whole step could overshoot.
        steps = [_STEP_SHARE * sum(map(mul, row, gradient)) for row in covariance]
        longest = max(map(abs, steps))
        logits = [logit + step / max(1, longest) for logit, step in zip(logits, steps, strict=True)]
        if longest < _LAST_STEP:
            break
    errors = [math.sqrt(covariance[one][one] - 1 / count) for one in range(count)]
    fitted = zip(logits, errors, strict=True)
    return [(_ELO_PER_LOGIT * logit, _ELO_PER_LOGIT * Z * error) for logit, error in fitted]
