"""Finished and imported games: as they are kept, listed and stepped through."""

import json
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from hexhall.games import BoardView
from hexhall.learn.replay import Timeline
from hexhall.records import ReadingNotice, from_json
from hexhall.rooms.game.players import Players
from hexhall.rooms.views.people import PlayerView, player_views

#: Other programs' names, with their teams and versions, are often longer than a guest's may be.
LONGEST_IMPORTED_NAME = 100


class ClosedGame(NamedTuple):
    """A finished or imported game. Its record is still text, since reading one replays it."""

    id: str
    record: str
    #: None of them, for an imported game.
    players: Players
    #: A JSON object: by ply, the move that a hint suggested.
    hints: str
    closed_at: float
    offline: bool = False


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
    ending: str | None
    """How it ended, if not on the board: `resign`, `time`, `stopped`, or an import's own word."""
    ply: int
    board: BoardView | None
    """As the game ended. Null if it is `damaged`."""
    hues: list[int]
    """By colour, the hue in which it is drawn. Empty if each has that of its own number."""
    damaged: bool
    """If so, its record cannot be read, and it can only be deleted."""
    offline: bool
    """Whether it ended on a device, with no server. Such a game is never rated."""


@dataclass(frozen=True)
class NewGame:
    """An imported game."""

    id: str
    notices: list[ReadingNotice]
    """What reading it guessed or left out."""


@dataclass(frozen=True, slots=True)
class Replay(Timeline):
    """A finished or imported game, step by step."""

    players: list[PlayerView]
    """All who moved. An imported game has only its `names`."""
    room: str | None
    """The code of its room, if my token shows that I played there."""
    offline: bool
    """Whether it ended on a device, with no server. Such a game is never rated."""
    hints: dict[int, str]
    """By ply, the move that a hint suggested."""


def listed_game(game: ClosedGame, guest: str, now: float) -> ListedGame:
    """Replays the game, for its last board."""
    return _row(game, guest, now, json.loads(game.record), from_json(game.record).position.view())


def damaged_game(game: ClosedGame, guest: str, now: float) -> ListedGame:
    return _row(game, guest, now, {"game": "", "options": {}, "winners": [], "moves": []}, None)


def _row(
    game: ClosedGame, guest: str, now: float, data: dict[str, Any], board: BoardView | None
) -> ListedGame:
    return ListedGame(
        id=game.id,
        age_seconds=max(0, round(now - game.closed_at)),
        players=[view for view in player_views(game.players, guest) if view.main],
        game=data["game"],
        options=data["options"],
        names=data.get("names", []),
        winners=data["winners"],
        ending=data.get("ending"),
        ply=len(data["moves"]),
        board=board,
        hues=data.get("hues", []),
        damaged=board is None,
        offline=game.offline,
    )


def with_players(steps: Timeline, game: ClosedGame, guest: str | None, room: str | None) -> Replay:
    shared = {field.name: getattr(steps, field.name) for field in fields(steps)}
    players = player_views(game.players, guest)
    hints = {int(ply): move for ply, move in json.loads(game.hints).items()}
    return Replay(**shared, players=players, room=room, offline=game.offline, hints=hints)
