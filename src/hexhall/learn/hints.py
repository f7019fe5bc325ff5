"""A good move, and why."""

from dataclasses import dataclass, field
from random import Random

from hexhall.bots import Budget, Level, choose_move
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


def hint_for(
    position: Game, level: Level, rng: Random | None = None, budget: Budget | None = None
) -> Hint:
    move, coach = choose_move(position, level, rng, budget), COACHES.get(position.name)
    if coach is None:
        return Hint(move, [], proved_win=False)
    proved = level.is_compiled and coach.is_proved_win(position, move)
    reasons = coach.effects(position, move)[:_MOST_REASONS]
    return Hint(move, reasons, proved, coach.draw_effects(position, move, reasons))
