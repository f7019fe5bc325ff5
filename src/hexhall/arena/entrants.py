"""Who plays in a match: a level, a Python function or an outside engine."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol

from hexhall.arena.engines import OutsideEngine, Timeouts
from hexhall.arena.functions import Function, FunctionPlayer, PicklableFunction
from hexhall.arena.loading import names_a_function
from hexhall.bots import Budget, Level, choose_move
from hexhall.games import Game, SetupError, quoted
from hexhall.records import Record

#: A level, a function, `module:function` or an engine's command.
Bot = str | Function


class ArenaPlayer(Protocol):
    """An entrant in one game."""

    def move(self, record: Record) -> str:
        """Its move, which is not yet checked, or `resign`. Raises EngineError."""

    def close(self) -> None: ...


class _LevelPlayer(NamedTuple):
    level: Level
    rng: Random
    budget: Budget

    def move(self, record: Record) -> str:
        return choose_move(record.position, *self)

    def close(self) -> None:
        """A level holds no resources."""


class Entrant(NamedTuple):
    name: str
    source: str | PicklableFunction

    @property
    def level(self) -> Level | None:
        return next((level for level in Level if level == self.source), None)

    @property
    def is_engine(self) -> bool:
        return isinstance(self.source, str) and not (self.level or names_a_function(self.source))

    def player(self, start: Game, rng: Random, budget: Budget, timeouts: Timeouts) -> ArenaPlayer:
        """Raises GameError if it cannot be loaded or started."""
        if self.level:
            return _LevelPlayer(self.level, rng, budget)
        if self.is_engine:
            return OutsideEngine(str(self.source), start, timeouts)
        return FunctionPlayer(self.source, rng, timeouts)


def entrants_of(bots: Sequence[Bot] | Mapping[str, Bot]) -> tuple[Entrant, ...]:
    """Raises SetupError."""
    if isinstance(bots, str) or callable(bots):
        raise SetupError(f"give a list of bots, not {quoted(bots)}")
    named = bots.items() if isinstance(bots, Mapping) else [(_name_of(bot), bot) for bot in bots]
    return tuple(Entrant(str(name), _source_of(bot)) for name, bot in named)


def _name_of(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def _source_of(bot: object) -> str | PicklableFunction:
    if callable(bot):
        return PicklableFunction(bot)
    if not isinstance(bot, str):
        raise SetupError(f"a bot is a level, a function or a command, not {quoted(bot)}")
    return bot
