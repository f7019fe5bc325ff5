"""Bots for both games."""

from collections.abc import Callable
from random import Random
from typing import Any

from hexhall.bots.hex import rules_of_thumb as hex_easy
from hexhall.bots.hex import sampling as hex_normal
from hexhall.bots.levels import Budget, Level
from hexhall.bots.prism import rules_of_thumb as prism
from hexhall.games import Game, GameError

__all__ = ["Budget", "Level", "choose_move"]

_BOTS: dict[tuple[str, Level], Callable[[Any, Random, Budget], str]] = {
    ("hex", Level.EASY): hex_easy.easy,
    ("hex", Level.NORMAL): hex_normal.normal,
    ("prism", Level.EASY): prism.easy,
    ("prism", Level.NORMAL): prism.normal,
}


def choose_move(
    position: Game,
    level: Level | str = Level.NORMAL,
    rng: Random | None = None,
    budget: Budget | None = None,
) -> str:
    """The move that a bot of this level makes for the colour whose turn it is."""
    if position.is_over:
        raise GameError("the game is over")
    return _BOTS[position.name, Level(level)](position, rng or Random(), budget or Budget())
