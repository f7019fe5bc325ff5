"""A good move, and why."""

from dataclasses import dataclass
from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.games import Game, Hex
from hexhall.learn.effects import Effect, effects_of

_MOST_REASONS = 4
_PROOF_NODES = 2000


@dataclass(frozen=True, slots=True)
class Hint:
    move: str
    reasons: list[Effect]
    proved_win: bool


def hint_for(
    position: Game, level: Level, rng: Random | None = None, budget: Budget | None = None
) -> Hint:
    move = choose_move(position, level, rng, budget)
    after, proved = position.play(move), False
    if isinstance(after, Hex) and level.is_compiled and not after.can_swap:
        from hexhall.bots.hex.solving import known_winner

        proved = known_winner(after, _PROOF_NODES) == position.colour
    return Hint(move, effects_of(position, move)[:_MOST_REASONS], proved)
