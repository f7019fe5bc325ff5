"""Bots for both games. Numba is loaded only when a level that needs it is first asked."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any

from hexhall.bots.hex import rules_of_thumb as hex_easy
from hexhall.bots.hex import sampling as hex_normal
from hexhall.bots.levels import Budget, Level
from hexhall.bots.native.cache import mark_compiled
from hexhall.bots.prism import rules_of_thumb as prism
from hexhall.games import Game, GameError, game_type

__all__ = ["Budget", "Level", "choose_move", "prepare"]

_Bot = Callable[[Any, Random, Budget], str]

_PLAIN: dict[tuple[str, Level], _Bot] = {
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
    level = Level(level)
    bot = _PLAIN.get((position.name, level)) or getattr(_search(position.name), level)
    return bot(position, rng or Random(), budget or Budget())


def prepare(game: str) -> None:
    """Compiles or loads a game's kernels now, so that no move has to wait for that."""
    _search(game_type(game).name)


@cache
def _search(game: str) -> ModuleType:
    module = import_module(f"hexhall.bots.{game}.search")
    module.warm_up()
    mark_compiled(game)
    return module
