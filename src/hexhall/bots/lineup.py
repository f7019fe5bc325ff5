"""The bots of one game, as `registry.py` lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from hexhall.bots.budget import Budget
from hexhall.games import Game
from hexhall.levels import Level
from hexhall.records import Record

_Move = TypeVar("_Move")

#: Takes an open position of its own game, and returns a legal move.
Bot = Callable[[Any, Random, Budget], str]


def plays_of(record: Record) -> list[str]:
    """The protocol's commands that put a record's setup and moves on an engine's board."""
    position, labels = record.start, record.start.colour_labels
    plays = [f"play {labels[colour - 1]} {move}" for colour, own in record.setup for move in own]
    for move in record.moves:
        plays.append(f"play {labels[(position.colour or 1) - 1]} {move}")
        position = position.replay(move)
    return plays


@dataclass(frozen=True)
class Lineup:
    """One game's bots. A level that has none plays at random."""

    #: The levels that are written in pure Python.
    plain: Mapping[Level, Bot] = field(default_factory=dict)
    #: The name of the module that has a function for each compiled level, and `warm_up`.
    search_module: str | None = None
    #: The protocol's command that sets an outside engine up for a game from this position.
    engine_setup: Callable[[Any], str] = lambda start: "clear_board"
    #: The commands that play out a record on its board, and optional ones that it may decline.
    engine_plays: Callable[[Record], list[str]] = plays_of
    engine_options: Callable[[Any], list[str]] = lambda position: []
    #: The move that an engine's reply stands for.
    engine_move: Callable[[str], str] = str


def random_bot(position: Game, rng: Random, budget: Budget) -> str:
    return position.random_move(rng)


def first_noticed(moves: Sequence[_Move], chance: float, rng: Random) -> _Move:
    """The best of the moves, which are in order, for a bot that overlooks each by this chance."""
    return next((move for move in moves if rng.random() >= chance), moves[0])
