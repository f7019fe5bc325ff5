"""A good move, and why."""

from dataclasses import dataclass
from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.games import Game
from hexhall.learn.coach import Effect
from hexhall.learn.registry import COACHES

_MOST_REASONS = 4


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    reasons: list[Effect]
    proved_win: bool


def hint_for(
    position: Game, level: Level, rng: Random | None = None, budget: Budget | None = None
) -> Hint:
    move, coach = choose_move(position, level, rng, budget), COACHES.get(position.name)
    if coach is None:
        return Hint(move, [], proved_win=False)
    proved = level.is_compiled and coach.is_proved_win(position, move)
    return Hint(move, coach.effects(position, move)[:_MOST_REASONS], proved)
