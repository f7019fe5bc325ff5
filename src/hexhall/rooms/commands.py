"""Everything that a guest can ask of a room, as plain typed data.

Nothing here checks itself. `hexhall.server.api.bodies` holds a request to these types and limits.
"""

from dataclasses import dataclass, field
from inspect import getdoc
from typing import TYPE_CHECKING, Annotated, Final, Literal

from annotated_types import Len, MaxLen
from typing_extensions import dataclass_transform

from hexhall.records.limits import MAX_MOVES
from hexhall.rooms.game.state import ReactionKind
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.rooms.seats.seat import Occupant
from hexhall.rooms.settings.settings import Stake
from hexhall.time_rules import ClockRule, Days, TurnSeconds

#: A `turn_seconds` that was not given. None would turn the timer off.
LEFT_OUT: Final = 0
#: The same for a `clock`. No request can give it, since it is past the limits.
CLOCK_LEFT_OUT: Final = Days(0)

Options = dict[str, bool | int]

#: An occupant's choice for its first colour, and for its second in a game that gives it two.
Hues = Annotated[list[int], MaxLen(2)]

#: `bot:NAME`, for an outside engine that the server offers.
EngineOccupant = Annotated[str, MaxLen(40)]

if TYPE_CHECKING:
    _Asking = str
    _Answering = str
else:
    _Asking, _Answering = Literal[*KINDS], Literal[*(f"answer_{kind}" for kind in KINDS)]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Message:
    """What a request's body holds. Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True)


class NewRoom(Message):
    game: str
    online: bool = False
    seats: Annotated[list[Occupant | EngineOccupant], Len(2, 6)] | None = None
    names: Annotated[list[str], MaxLen(6)] = field(default_factory=list)
    """The names for the seats marked `me`, by seat."""
    options: Options = field(default_factory=dict)
    turn_seconds: TurnSeconds | None = field(default_factory=lambda: LEFT_OUT)
    """Null is off. Left out, it is the game's default."""
    shuffle: bool = False
    setup: dict[str, list[str]] = field(default_factory=dict)
    first: int | str = 1
    moves: Annotated[list[str], MaxLen(MAX_MOVES)] = field(default_factory=list)
    """Played from the setup before each game begins."""
    handicaps: Annotated[list[int], MaxLen(6)] = field(default_factory=list)
    """By seat, the head start that it gives, in its game's own unit, such as cells or stones."""
    stake: Stake = "none"
    guided: bool = False
    """A young child's first game. It lasts one game, and comes back with each change of game.

    From then on, open seats become the gentlest bots, and a change of game sets no timer and
    chooses that game's options for children.
    """
    clock: ClockRule | None = None
    """In place of the turn timer. A bank needs a game that can be lost on time."""
    hues: Annotated[list[Hues], MaxLen(6)] = field(default_factory=list)
    """By seat, as in `set_hues`."""


class Sit(Message):
    """Take an open seat or a bot's. In the lobby this gives up the seat held before.

    Someone who has had a seat here gets their name and their wins back.
    """

    type: Literal["sit"]
    seat: int


class Leave(Message):
    """Give up my seats. During a game they go to bots."""

    type: Literal["leave"]


class Rename(Message):
    type: Literal["rename"]
    name: str
    seat: int | None = None


class Dismiss(Message):
    """Take the room off my list, until I next act in it or am wanted for another game.

    It also takes back my consent to the next game. It is refused while my clock can run out.
    """

    type: Literal["dismiss"]


class Configure(Message):
    """Host only. What is left out stays; `game` and `options` cannot change during a game."""

    type: Literal["configure"]
    game: str | None = None
    options: Options | None = None
    turn_seconds: TurnSeconds | None = field(default_factory=lambda: LEFT_OUT)
    shuffle: bool | None = None
    stand_ins: bool | None = None
    locked: bool | None = None
    hints: bool | None = None
    stake: Stake | None = None
    """It can change only in the lobby."""
    guided: bool | None = None
    clock: ClockRule | None = field(default_factory=lambda: CLOCK_LEFT_OUT)
    """Null is none. It takes the turn timer's place, and cannot change during a game."""


class SetSeat(Message):
    """Host only. Whoever had the seat stays to watch."""

    type: Literal["set_seat"]
    seat: int
    to: Occupant | EngineOccupant


class SetHandicap(Message):
    """Host only, in the lobby. The head start that the seat's occupant gives, or its next one."""

    type: Literal["set_handicap"]
    seat: int
    handicap: int


class SetHues(Message):
    """Between games, choose the hues in which a seat of mine is drawn, from 1 to `hue_count`."""

    type: Literal["set_hues"]
    seat: int
    hues: Hues


class SwapIn(Message):
    """On one screen, between games. Someone who is `sitting_out` takes the seat."""

    type: Literal["swap_in"]
    number: int
    seat: int


class AskSeat(Message):
    """As a watcher, ask for a seat in the next game, or take that back."""

    type: Literal["ask_seat"]
    wanted: bool = True


class GiveSeat(Message):
    """Host only, between games. A watcher who asks gets the seat, and whoever had it watches."""

    type: Literal["give_seat"]
    person: Annotated[str, MaxLen(100)]
    seat: int


class Remove(Message):
    """Host only. The person loses their seats and cannot come back."""

    type: Literal["remove"]
    person: Annotated[str, MaxLen(100)]


class Start(Message):
    """Host only. Open seats become bots. Under a clock, it waits for those who are `awaited`."""

    type: Literal["start"]


class AskRematch(Message):
    """Wish for another game, which only the host can begin. Under a clock, this agrees to it."""

    type: Literal["ask_rematch"]


class Propose(Message):
    __doc__ = "\n\n".join(f"`{name}`: {getdoc(kind)}" for name, kind in KINDS.items())

    type: _Asking
    turn_id: int | None = None


class AnswerProposal(Message):
    """Agree to a proposal that waits, or decline it. Its asker takes it back by declining."""

    type: _Answering
    agree: bool
    turn_id: int | None = None


class Resume(Message):
    """Host only. Under a clock it is for any player, and also declines a pause.

    Banks start again only while every player is there. A turn of days begins afresh.
    """

    type: Literal["resume"]


class Move(Message):
    type: Literal["move"]
    ply: int
    move: str
    turn_id: int | None = None


class Premove(Message):
    """Online, queue my next move. It is played when my turn comes, if it is legal then.

    `ply` is the number of moves seen. Others may have moved since. A null `move` withdraws it.
    """

    type: Literal["premove"]
    ply: int
    move: str | None
    turn_id: int | None = None


class Preview(Message):
    """On my turn, say what is to be placed if my time runs out, if `timer_places_preview`."""

    type: Literal["preview"]
    ply: int
    move: str | None
    turn_id: int | None = None


class Resign(Message):
    """`seat` may be left out only until one of my seats has resigned."""

    type: Literal["resign"]
    seat: int | None = None


class Skip(Message):
    """Once every person is finished, let the bots play the rest at once."""

    type: Literal["skip"]


class Back(Message):
    """Play again myself, after a stand-in took over because my time ran out twice."""

    type: Literal["back"]


class React(Message):
    """Say something to an online room, during a game or after it."""

    type: Literal["react"]
    reaction: ReactionKind


class HandOver(Message):
    """Host only. A device has carried this one-screen game on by itself, from a view of it.

    Unless a person has played on here, the room leaves my list. Its game is called off, or paused
    if it has moves that the device lacks. An ending that the device lacks is struck out.
    """

    type: Literal["hand_over"]
    game_id: Annotated[str, MaxLen(100)]
    turn_id: int
    ply: int
    """That view's `turn_id`, and its number of moves."""
    later: Annotated[list[str], MaxLen(MAX_MOVES)]
    """The moves that the device has added to those."""


Command = (
    Sit
    | Leave
    | Rename
    | Dismiss
    | Configure
    | SetSeat
    | SetHandicap
    | SetHues
    | SwapIn
    | AskSeat
    | GiveSeat
    | Remove
    | Start
    | AskRematch
    | Propose
    | AnswerProposal
    | Resume
    | Move
    | Premove
    | Preview
    | Resign
    | Skip
    | Back
    | React
    | HandOver
)
