"""A good move, and why."""

from dataclasses import dataclass, field
from random import Random

from hexhall.analysis.report import Report
from hexhall.bots import Level, choose_move
from hexhall.games import Game
from hexhall.learn.coach import Effect
from hexhall.learn.drawing import Drawing
from hexhall.learn.registry import COACHES

_MOST_REASONS = 4


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    reasons: list[Effect]
    proved_win: bool
    drawing: Drawing = field(default_factory=Drawing)
    """What the reasons speak of."""


def hint_for(position: Game, report: Report | None, rng: Random | None = None) -> Hint:
    """Where no search can be had, the move is that of `normal`."""
    move = (report and report.best) or choose_move(position, Level.NORMAL, rng)
    coach = COACHES.get(position.name)
    if coach is None:
        return Hint(move, [], proved_win=False)
    solution = report and report.solution
    proved = solution and solution.winners == (position.turn,) and move in solution.winning_moves
    reasons = coach.effects(position, move)[:_MOST_REASONS]
    return Hint(move, reasons, bool(proved), coach.draw_effects(position, move, reasons))
