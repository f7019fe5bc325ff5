"""The bots. Numba is loaded only when a level that needs it is first asked."""

from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType

from hexhall.bots.budget import Budget
from hexhall.bots.lineup import Bot, random_bot
from hexhall.bots.registry import lineup_of
from hexhall.games import Game, GameError, game_type
from hexhall.levels import Level

__all__ = ["Budget", "Level", "choose_move", "prepare"]


def choose_move(
    position: Game,
    level: Level | str = Level.NORMAL,
    rng: Random | None = None,
    budget: Budget | None = None,
) -> str:
    """The move that a bot of this level makes for the colour whose turn it is."""
    if position.is_over:
        raise GameError("the game is over")
    return _bot(position.name, Level(level))(position, rng or Random(), budget or Budget())


def prepare(game: str) -> None:
    """Compiles or loads a game's kernels now, so that no move has to wait for that."""
    _search(game_type(game).name)


def _bot(game: str, level: Level) -> Bot:
    if level.is_compiled and (search := _search(game)):
        compiled: Bot = getattr(search, level)
        return compiled
    return lineup_of(game).plain.get(level, random_bot)


@cache
def _search(game: str) -> ModuleType | None:
    from hexhall.bots.native.cache import mark_compiled

    name = lineup_of(game).search_module
    if name is None:
        return None
    module = import_module(name)
    module.warm_up()
    mark_compiled(game)
    return module
