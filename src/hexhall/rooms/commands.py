"""Everything that a guest can ask of a room, as a closed set of types."""

import unicodedata
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt

from hexhall.bots import Level

#: Marks that reorder the text around a name, and so could disguise a sentence that holds it.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _BIDI_CONTROLS for c in name):
        raise ValueError("a name cannot hold control characters")
    return name


Name = Annotated[str, AfterValidator(_tidy)]
TurnSeconds = Annotated[StrictInt, Field(ge=1, le=3600)]
Options = dict[str, StrictBool | StrictInt]
GameName = Literal["hex", "prism"]

#: Who a seat is for: `me`, `open`, or a bot such as `bot:normal`.
Occupant = StrEnum(  # type: ignore[misc]
    "Occupant", {word: word for word in ("me", "open", *(f"bot:{level}" for level in Level))}
)


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class NewRoom(Message):
    game: GameName
    online: StrictBool = False
    seats: Annotated[list[Occupant], Field(min_length=2, max_length=6)] | None = None
    names: Annotated[list[Name], Field(max_length=6)] = []
    """The names for the seats marked `me`, by seat."""
    options: Options = {}
    turn_seconds: TurnSeconds | None = None
    """Null is off. Left out, it is the game's default."""
    shuffle: StrictBool = False
    setup: dict[str, list[str]] = {}
    first: StrictInt | str = 1


class Sit(Message):
    """Take an open seat or a bot's. Outside a game this gives up the seat held before."""

    type: Literal["sit"]
    seat: StrictInt


class Leave(Message):
    """Give up my seats. During a game they go to bots."""

    type: Literal["leave"]


class Rename(Message):
    type: Literal["rename"]
    name: Name
    seat: StrictInt | None = None


class Claim(Message):
    """Take over the seats of the guest who made this seat link."""

    type: Literal["claim"]
    key: Annotated[str, Field(max_length=100)]


class Dismiss(Message):
    """Take the room off my list of unfinished games, until I next act in it."""

    type: Literal["dismiss"]


class Configure(Message):
    """Host only. What is left out stays; `game` and `options` cannot change during a game."""

    type: Literal["configure"]
    game: GameName | None = None
    options: Options | None = None
    turn_seconds: TurnSeconds | None = None
    shuffle: StrictBool | None = None
    stand_ins: StrictBool | None = None
    locked: StrictBool | None = None
    hints: StrictBool | None = None


class SetSeat(Message):
    """Host only. Whoever had the seat stays to watch."""

    type: Literal["set_seat"]
    seat: StrictInt
    to: Occupant


class Remove(Message):
    """Host only. The person loses their seats and cannot come back."""

    type: Literal["remove"]
    person: Annotated[str, Field(max_length=100)]


class Start(Message):
    """Host only. Open seats become bots."""

    type: Literal["start"]


class Rematch(Message):
    """Host only. The same game again, with the first move passed on."""

    type: Literal["rematch"]


class Pause(Message):
    """Host only."""

    type: Literal["pause"]


class Resume(Message):
    """Host only."""

    type: Literal["resume"]


class Move(Message):
    type: Literal["move"]
    ply: StrictInt
    move: str
    turn_id: StrictInt | None = None


class Undo(Message):
    """Go back to my last decision, once the other people agree."""

    type: Literal["undo"]
    turn_id: StrictInt | None = None


class AnswerUndo(Message):
    type: Literal["answer_undo"]
    agree: StrictBool


class Resign(Message):
    type: Literal["resign"]
    seat: StrictInt | None = None


class Skip(Message):
    """Once every person is finished, let the bots play the rest at once."""

    type: Literal["skip"]


class Back(Message):
    """Send away the stand-in that two timeouts brought."""

    type: Literal["back"]


Command = Annotated[
    Sit
    | Leave
    | Rename
    | Claim
    | Dismiss
    | Configure
    | SetSeat
    | Remove
    | Start
    | Rematch
    | Pause
    | Resume
    | Move
    | Undo
    | AnswerUndo
    | Resign
    | Skip
    | Back,
    Field(discriminator="type"),
]
