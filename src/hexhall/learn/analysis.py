"""Who was ahead in one position of a game, and what its move cost. The game must have a coach."""

from dataclasses import replace

from hexhall.games import Game
from hexhall.learn.coach import Analysis, Evaluation
from hexhall.learn.registry import COACHES

_MOST_REASONS = 3


def analyse(position: Game, played: str | None, hint: str | None = None) -> Analysis:
    """A hint that was given here stays the best move, since it had the longer search."""
    return _explained(position, COACHES[position.name].analyse(position, played, hint), hint)


def prove_more(position: Game, known: Analysis) -> Analysis:
    """The analysis after one more round of proving."""
    return _explained(position, COACHES[position.name].prove_more(position, known), known.hint)


def evaluate(position: Game, known: Evaluation | None) -> Evaluation:
    return COACHES[position.name].evaluate(position, known)


def _explained(position: Game, found: Analysis, hint: str | None) -> Analysis:
    best = hint or found.best
    effects = COACHES[position.name].effects(position, best) if best else []
    return replace(found, best=best, hint=hint, reasons=tuple(effects[:_MOST_REASONS]))
