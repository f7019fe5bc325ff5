"""Who was ahead in one position of a game, and what its move cost. The game must have a coach."""

from dataclasses import replace

from hexhall.games import Game
from hexhall.learn.coach import Analysis
from hexhall.learn.registry import COACHES

_MOST_REASONS = 3


def analyse(position: Game, played: str | None) -> Analysis:
    return _with_reasons(position, COACHES[position.name].analyse(position, played))


def prove_more(position: Game, known: Analysis) -> Analysis:
    """The analysis after one more round of proving."""
    return _with_reasons(position, COACHES[position.name].prove_more(position, known))


def _with_reasons(position: Game, found: Analysis) -> Analysis:
    effects = COACHES[position.name].effects(position, found.best) if found.best else []
    return replace(found, reasons=tuple(effects[:_MOST_REASONS]))
