"""The rows of a guest's list of games."""

import json
from dataclasses import dataclass
from functools import partial

from hexhall.games import BoardView
from hexhall.records import from_json
from hexhall.rooms import PlayerView, player_views
from hexhall.storage import ClosedGame, DamagedError, undamaged


@dataclass(frozen=True)
class ListedGame:
    """One of my finished or imported games."""

    id: str
    age_seconds: int
    players: list[PlayerView]
    """The one that each seat goes by. An imported game has only its `names`."""
    game: str
    options: dict[str, int | bool]
    names: list[str]
    winners: list[int]
    ply: int
    board: BoardView | None
    """As the game ended, if `boards` was asked for."""
    damaged: bool
    """If so, its record cannot be read, and it can only be deleted."""


def listed_game(stored: ClosedGame, guest: str, now: float, with_board: bool) -> ListedGame:
    """A board takes a replay of the whole game, and the rest only a look at its record."""
    main = [view for view in player_views(stored.players, guest) if view.main]
    row = partial(ListedGame, stored.id, max(0, round(now - stored.closed_at)), main)
    try:
        with undamaged(f"game {stored.id}"):
            data = json.loads(stored.record)
            board = from_json(stored.record).position.view() if with_board else None
            names, ply = data.get("names", []), len(data["moves"])
            return row(data["game"], data["options"], names, data["winners"], ply, board, False)
    except DamagedError:
        return row("", {}, [], [], 0, None, True)
