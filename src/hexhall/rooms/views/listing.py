"""A room as a row of a guest's list."""

from dataclasses import dataclass
from typing import Literal

from hexhall.levels import Level
from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.rooms.proposals.next_game import wanted_by
from hexhall.rooms.snapshot import Outline
from hexhall.time_rules import ClockRule


@dataclass(frozen=True)
class ListedSeat:
    """A seat of a listed room."""

    number: int
    kind: Literal["person", "bot", "open"]
    name: str
    level: Level | None
    mine: bool
    score: int
    wants_rematch: bool


@dataclass(frozen=True)
class ListedRoom:
    """One of my rooms."""

    code: str
    game: str
    options: dict[str, int | bool]
    online: bool
    phase: Phase
    seats: list[ListedSeat]
    ply: int
    my_turn: bool
    idle_seconds: int
    games_played: int
    clock: ClockRule | None
    seconds_left: float | None
    """Under a clock, for the seat to move."""
    paused: bool
    """Whether a clock is stopped."""
    out_of_time: bool = False
    """Whether my seat has gone to a bot for that reason."""
    asks_me: bool = False
    """Whether a proposal in the game waits for my answer."""


def listed(outline: Outline, changed_at: float, guest: str, moment: Moment) -> ListedRoom:
    (room, ply, turn), wanting = outline, wanted_by(outline.room)
    clock, notice = room.game.clock, room.game.notices.get(guest)
    awaited = (KINDS[kind].awaited(room, one.agreed) for kind, one in room.proposals.items())
    return ListedRoom(
        code=room.code,
        game=room.record.game,
        options=room.record.options,
        online=room.access.online,
        phase=room.phase,
        seats=[
            ListedSeat(
                s.number, s.kind, s.name, s.level, s.guest == guest, s.score, s.guest in wanting
            )
            for s in room.seats
        ],
        ply=ply,
        my_turn=turn in room.played_by(guest),
        idle_seconds=max(0, round(moment.now - changed_at)),
        games_played=room.games_played,
        clock=room.clock_rule,
        seconds_left=clock.seconds_left(turn, moment) if room.is_clocked and turn else None,
        paused=room.is_clocked and clock.since is None,
        out_of_time=notice is not None and notice.kind == "out_of_time",
        asks_me=room.phase is Phase.PLAYING and any(guest in guests for guests in awaited),
    )
