"""Elo ratings with intervals: the Bradley-Terry model, fitted by Newton's method.

    P(i finishes ahead of j) = 1 / (1 + 10 ** ((Elo of j - Elo of i) / 400))

A game of n seats gives a result for each pair of them, a tie counting half. A seat's n - 1 results
go together, so that their sum varies (n + 1) / 3 times as much as independent ones would, and each
has the weight 3 / (n + 1). Every bot also gets up to two drawn games, shared among all the others,
which keeps a perfect score finite. The ratings average 0, and their standard errors come from the
inverse of the Fisher information.
"""

import math
from collections.abc import Iterable, Mapping
from itertools import permutations, product

from hexhall.arena.intervals import Z

Matrix = list[list[float]]

_ELO_PER_LOGIT = 400 / math.log(10)
_MOST_STEPS, _LAST_STEP = 100, 1e-9


def pair_scores(games: Iterable[Mapping[int, int]], count: int) -> Matrix:
    """By row, what a bot scored against each other. A game gives the ranks of those in it."""
    scores = [[0.0] * count for _ in range(count)]
    for ranks in games:
        for one, other in permutations(ranks, 2):
            points = 0.5 if ranks[one] == ranks[other] else ranks[one] < ranks[other]
            scores[one][other] += points * 3 / (len(ranks) + 1)
    return scores


def ratings(scores: Matrix) -> list[tuple[float, float]]:
    """Each bot's Elo, and the half-width of its interval."""
    count = len(scores)
    logits, half_draw = [0.0] * count, 1 / count
    for _ in range(_MOST_STEPS):
        gradient = [0.0] * count
        # Only differences count. A constant in every entry holds the mean at 0.
        information = [[1 / count] * count for _ in range(count)]
        for one, other in permutations(range(count), 2):
            games = scores[one][other] + scores[other][one] + 2 * half_draw
            chance = 1 / (1 + math.exp(logits[other] - logits[one]))
            gradient[one] += scores[one][other] + half_draw - games * chance
            information[one][one] += games * chance * (1 - chance)
            information[one][other] -= games * chance * (1 - chance)
        covariance = _inverse(information)
        steps = [0.0] * count
        for one, other in product(range(count), repeat=2):
            steps[one] += covariance[one][other] * gradient[other]
        longest = max(map(abs, steps))
        logits = [logit + step / max(1, longest) for logit, step in zip(logits, steps, strict=True)]
        if longest < _LAST_STEP:
            break
    errors = [math.sqrt(covariance[one][one] - 1 / count) for one in range(count)]
    pairs = zip(logits, errors, strict=True)
    return [(_ELO_PER_LOGIT * logit, _ELO_PER_LOGIT * Z * error) for logit, error in pairs]


def _inverse(matrix: Matrix) -> Matrix:
    """Of a positive definite matrix, by Gauss-Jordan. The arena also runs where NumPy does not."""
    count = len(matrix)
    rows = [row + [float(n == m) for m in range(count)] for n, row in enumerate(matrix)]
    for column in range(count):
        pivot = [entry / rows[column][column] for entry in rows[column]]
        rows = [[a - row[column] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[column] = pivot
    return [row[count:] for row in rows]
