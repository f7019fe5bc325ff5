"""All that a room knows of one game. The next game begins from a new value, and inherits none."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from hexhall.records import Record
from hexhall.rooms.game.clock import Clock
from hexhall.rooms.game.players import Players
from hexhall.rooms.seats.seat import Seat

Mover = Literal["person", "bot", "timer"]
ReactionKind = Literal["hello", "nice", "wow", "oops", "thinking", "good_game"]


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was done to a guest, which they are shown until they next act."""

    kind: str
    """`seat_lost`, `out_of_time`, or how a proposal ended, such as `undone` or `undo_declined`."""
    seat: int | None = None
    """Who declined, or whose undo it was."""


@dataclass(frozen=True, slots=True)
class Reaction:
    """What a person last said."""

    kind: ReactionKind
    id: int
    """No two reactions in a room have the same."""


@dataclass(frozen=True, slots=True)
class Intent:
    """A move that a person means to make, which nobody else may see."""

    move: str
    seat: int
    colour: int
    #: The id of the turn for which it is the preview. None if it is queued.
    previewed_on: int | None = None


@dataclass(frozen=True, slots=True)
class DroppedMove:
    """A queued move that could not be played."""

    move: str
    reason: str
    """The rule's, such as `occupied`; or `finished`, if its colour had no move left at all."""


@dataclass(frozen=True, slots=True)
class GameState:
    record: Record
    clock: Clock
    #: How many moves were given when the room was made. Each game begins after them.
    opening: int = 0
    phase: Phase = Phase.LOBBY
    #: None in the lobby.
    id: str | None = None
    players: Players = ()
    #: Once it is over, the seats as they were at its end. People may since have come and gone.
    final_seats: tuple[Seat, ...] = ()
    last_mover: Mover | None = None
    #: Whether the bots play the rest without pausing.
    hurry: bool = False
    #: Set as a game begins. One that an earlier hexhall began keeps its stake against bots.
    stake_needs_people: bool = False
    #: The ply at which the table agreed to stop and count when the round is complete.
    last_round_from: int | None = None

    #: By guest, what they mean to play, and until their next move, what could not be played.
    intents: dict[str, Intent] = field(default_factory=dict)
    dropped: dict[str, DroppedMove] = field(default_factory=dict)

    #: The last turn on which a hint was taken, and by ply, the moves that hints have suggested.
    hinted_turn: int | None = None
    hints_given: dict[int, str] = field(default_factory=dict)
    #: Whether a move has been taken back.
    undone: bool = False
    #: Whether a bot's move had to be made by a weaker one.
    weakened: bool = False

    #: By guest, their latest reaction, and what they have yet to be told.
    reactions: dict[str, Reaction] = field(default_factory=dict)
    notices: dict[str, Notice] = field(default_factory=dict)
    #: The guests who have taken the room off their list.
    dismissed: frozenset[str] = frozenset()
    #: The guests who have agreed to the next game by sitting down, on the terms as they are.
    ready: frozenset[str] = frozenset()
