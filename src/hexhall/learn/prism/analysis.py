"""Each seat's expected lead in a Prism Hex position, and what a move gave up."""

from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.games.prism import Prism
from hexhall.learn.coach import SECONDS, Analysis

_PLAYOUTS = 400


def analyse(position: Prism, played: str | None) -> Analysis:
    from hexhall.bots.prism.search import expected_leads

    def leads(after: Prism) -> list[float]:
        return [round(lead, 1) for lead in expected_leads(after, Random(0), _PLAYOUTS)]

    if position.turn is None:
        return Analysis(leads(position), proved=True)
    best = choose_move(position, Level.MASTER, Random(0), Budget(SECONDS / 2))
    seat, cost = position.turn - 1, 0.0
    if played not in (None, best):
        cost = leads(position.play(best))[seat] - leads(position.play(str(played)))[seat]
    return Analysis(leads(position), False, best, cost=round(max(cost, 0), 1))
