"""A game that a device has played or imported with no server, as it is saved there and sent on."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated

from annotated_types import Ge, Len, MaxLen

from hexhall.games import GameError
from hexhall.records import Record, RecordError, read, to_json
from hexhall.records.limits import MAX_MOVES
from hexhall.records.names import plain_name
from hexhall.rooms.finished.games import ClosedGame
from hexhall.rooms.game.players import Player, Players
from hexhall.rooms.views.people import PlayerView

GameId = Annotated[str, Len(32, 32)]

#: Nine kinds of mover and a timer at each of six seats, and some to spare.
_MOST_PLAYERS = 100
_MOST_SEATS = 6


@dataclass(frozen=True)
class DeviceGame:
    """A game that was played or imported with no server."""

    id: GameId
    """32 random hexadecimal digits, which the device chose."""
    record: str
    """As JSON."""
    players: Annotated[list[PlayerView], MaxLen(_MOST_PLAYERS)] = field(default_factory=list)
    """As the room's last view gave them. An imported game has none."""
    hints: Annotated[dict[int, str], MaxLen(MAX_MOVES)] = field(default_factory=dict)
    """By ply, the moves that hints suggested."""
    age_seconds: Annotated[int, Ge(0)] = 0
    """Since it ended, so that the device's calendar does not matter."""
    continues: GameId | None = None
    """The server's game that it was carried on from."""


def players_from(views: list[PlayerView], guest: str) -> Players:
    """On one screen, all but the bots are that screen's guest."""
    return tuple(
        Player(
            seat=view.seat,
            kind=view.kind,
            number=view.number,
            guest=None if view.kind == "bot" else guest,
            name=view.name,
            level=view.level,
            resigned=view.resigned,
            plies=tuple(view.plies),
            rank=view.rank,
            main=view.main,
            won=view.won,
        )
        for view in views
    )


def checked(game: DeviceGame, guest: str, now: float, longest_name: int) -> ClosedGame:
    """Replays it, since anyone can send one. A long name is cut. Raises RecordError."""
    if set(game.id) - set("0123456789abcdef"):
        raise _bad_field("id")
    record = read(game.record, None, longest_name).record
    players = tuple(
        replace(one, name=plain_name(one.name)[:longest_name].encode(errors="replace").decode())
        for one in players_from(game.players, guest)
    )
    if players and not _fit(players, record):
        raise _bad_field("players")
    hints = json.dumps(_legal_hints(game.hints, record))
    ended = now - min(game.age_seconds, int(now))
    return ClosedGame(game.id, to_json(record), players, hints, ended, offline=bool(players))


def _fit(players: Players, record: Record) -> bool:
    """Whether these can be the players of that game, with their true results."""
    ranks = dict(enumerate(record.ranks, 1))
    moved = sorted((ply, one.seat) for one in players for ply in one.plies)
    return (
        sorted(one.seat for one in players if one.main) == list(ranks)
        and all(one.seat in ranks and one.rank == ranks[one.seat] for one in players)
        and all(one.seat in record.winners for one in players if one.won)
        and all(1 <= one.number <= _MOST_SEATS for one in players)
        and set(moved) <= set(enumerate(record.movers))
        and len(set(moved)) == len(moved)
    )


def _legal_hints(hints: dict[int, str], record: Record) -> dict[int, str]:
    legal, position = {}, record.start
    for ply, move in enumerate(record.moves):
        with suppress(GameError):
            if ply in hints:
                position.play(hints[ply])
                legal[ply] = position.spell(hints[ply])
        position = position.replay(move)
    return legal


def _bad_field(name: str) -> RecordError:
    return RecordError(f'"{name}" does not fit the game', detail="field", value=name)
