"""What a game against bots means for its one person's rating."""

from dataclasses import dataclass
from typing import Literal

from hexhall.levels import Level
from hexhall.rooms.game.players import Player, with_occupants
from hexhall.rooms.game.state import Phase
from hexhall.rooms.room import Room

Void = Literal["hint", "undo", "head_start", "small_board", "stand_in", "weakened", "stopped"]


@dataclass(slots=True)
class BotGameView:
    """My game alone against hexhall's bots, from an empty board, once it is over or I resigned."""

    level: Level
    """The weakest that played."""
    won: bool
    """Whether I came first, with nobody level."""
    cells_left: int | None
    """Mine, in a game that has scores, unless I resigned."""
    void: Void | None
    """Why it does not count. With `stand_in` a bot moved for me, and with `weakened` a weaker one
    had to move for an opponent."""


def bot_game_view(room: Room, guest: str) -> BotGameView | None:
    record, players, seats = room.record, room.game.players, room.game.final_seats
    if room.phase is Phase.PLAYING and record.resignations:
        players, seats = with_occupants(players, room.seats), room.seats
    elif room.phase is not Phase.OVER:
        return None
    if room.game.opening or record.setup or room.reservation:
        return None
    people = [player for player in players if player.kind == "person"]
    levels = {player.level for player in players if player.kind == "bot"}
    if [one.guest for one in people] != [guest] or any(player.engine for player in players):
        return None
    (me,), given = people, record.handicap or (0,) * len(room.seats)
    reasons: dict[Void, object] = {
        "small_board": not record.start.is_full_size,
        "head_start": max(given) > min(given),
        "hint": any(seat.hints for seat in (*seats, *room.bench)),
        "undo": room.game.undone,
        "stand_in": not me.resigned and any(_helped(player, me) for player in players),
        "weakened": room.game.weakened,
        "stopped": record.counted or room.game.last_round_from is not None,
    }
    scores = None if me.resigned else record.position.scores
    return BotGameView(
        next((level for level in Level if level in levels), Level.NORMAL),
        me.won and record.winners == (me.seat,),
        -scores[me.seat - 1] - given[me.seat - 1] if scores else None,
        next((reason for reason, holds in reasons.items() if holds), None),
    )


def _helped(player: Player, me: Player) -> bool:
    return player.seat == me.seat and player.kind in ("bot", "stand_in")
