"""The rules of each game, behind one small interface. Nothing here does I/O or reads a clock.

Private: only what `docs/library.md` lists is kept from one version to the next.
"""

from collections.abc import Mapping
from typing import Any

from hexhall.games.errors import (
    GameError,
    IllegalMoveError,
    MalformedMoveError,
    Reason,
    SetupError,
    quoted,
)
from hexhall.games.game import BoardView, Colour, Game
from hexhall.games.hex import Hex
from hexhall.games.prism import Prism

__all__ = [
    "GAMES",
    "BoardView",
    "Colour",
    "Game",
    "GameError",
    "Hex",
    "IllegalMoveError",
    "MalformedMoveError",
    "Prism",
    "Reason",
    "SetupError",
    "game_type",
    "new_game",
    "quoted",
]

#: The registry of rules. A game that is listed here can be played in a room, stored and replayed.
GAMES: dict[str, type[Game]] = {Hex.name: Hex, Prism.name: Prism}


def game_type(name: str) -> type[Game]:
    if name not in GAMES:
        raise SetupError(f"{quoted(name)} is not a game; choose {' or '.join(GAMES)}")
    return GAMES[name]


def new_game(name: str, options: Mapping[str, Any] | None = None) -> Game:
    """The empty board of the game with this name."""
    kind = game_type(name)
    for option in options or ():
        if option not in kind.option_names:
            raise SetupError(f"{name} has no option {quoted(option)}")
    return kind(**(options or {}))
