"""The bots. Numba is loaded only when a level that needs it is first asked."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType

from hexhall.bots.answers import RankedMove, Solution
from hexhall.bots.budget import IN_BROWSER, Budget, budget_of
from hexhall.bots.lineup import Bot, random_bot
from hexhall.bots.registry import lineup_of
from hexhall.games import Game, GameError, SetupError, game_type, quoted
from hexhall.levels import Level

__all__ = [
    "Budget",
    "Level",
    "RankedMove",
    "Solution",
    "analyse",
    "choose_move",
    "prepare",
    "solve",
]

NO_NUMBA = (
    "the strong levels, analysis and the solver need Numba, which is not installed; "
    "it has no build for Intel Macs or 32-bit systems"
)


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


def analyse(position: Game, budget: Budget | None = None) -> list[RankedMove]:
    """The moves that `master`'s search has tried or proved to win, the best first."""
    from hexhall.analysis.searches import analysed

    return list(analysed(_checked(position), budget_of(budget)).moves)


def solve(position: Game, budget: Budget | None = None) -> Solution:
    """Who wins with perfect play, and by which moves, as far as the budget lets that be proved."""
    from hexhall.analysis.searches import solved

    return solved(_checked(position), budget_of(budget))


def prepare(game: str) -> None:
    """Compiles or loads a game's kernels now, so that no move has to wait for that."""
    _search(game_type(game).name)


def has_numba() -> bool:
    """Numba has no builds for some systems, and hexhall is installed without it there."""
    return find_spec("numba") is not None


def _bot(game: str, level: Level) -> Bot:
    if level.is_compiled and (search := _search(game)):
        compiled: Bot = getattr(search, level)
        return compiled
    return lineup_of(game).plain.get(level, random_bot)


def _checked(position: object) -> Game:
    if not isinstance(position, Game):
        raise SetupError(f"give a position, such as a record's `position`, not {quoted(position)}")
    return position


def _search(game: str) -> ModuleType | None:
    """The module with the game's compiled levels, if it has any."""
    name = lineup_of(game).search_module
    if name is None:
        return None
    if IN_BROWSER:
        return import_module(name)
    from hexhall.bots.native.cache import mark_used

    if not has_numba():
        raise SetupError(NO_NUMBA)
    mark_used(game)
    return _load(game, name)


@cache
def _load(game: str, name: str) -> ModuleType:
    from hexhall.bots.native.cache import compile_lock

    try:
        with compile_lock(game):
            module = import_module(name)
            module.warm_up()
    except OSError as error:
        raise SetupError(f"the compiled bots cannot be kept: {error}; set HEXHALL_CACHE") from error
    return module
