"""Reading requests' bodies. This is where a room's plain commands are validated."""

import unicodedata
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from fastapi.exceptions import RequestValidationError
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    with_config,
)

from hexhall.games import game_type
from hexhall.rooms import Command, NewRoom, commands

_Message = TypeVar("_Message", bound=commands.Message)

#: Marks that reorder the text around a name, and so could disguise a sentence that holds it.
_BIDI_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

_CONFIG = ConfigDict(extra="forbid", use_attribute_docstrings=True)
# Every command inherits this. Strict, so that `true` is no number and `1` no switch.
with_config(_CONFIG | ConfigDict(strict=True))(commands.Message)


def _tidy(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _BIDI_CONTROLS for c in name):
        raise ValueError("a name cannot hold control characters")
    return name


def _checked(message: commands.Message) -> commands.Message:
    """What the types cannot say: that the game exists, and that names are fit to be shown."""
    if isinstance(message, NewRoom | commands.Configure) and message.game is not None:
        game_type(message.game)
    if isinstance(message, NewRoom):
        return replace(message, names=list(map(_tidy, message.names)))
    if isinstance(message, commands.Rename):
        return replace(message, name=_tidy(message.name))
    return message


NEW_ROOM: TypeAdapter[NewRoom] = TypeAdapter(Annotated[NewRoom, AfterValidator(_checked)])
COMMAND: TypeAdapter[Command] = TypeAdapter(
    Annotated[Command, Field(discriminator="type"), AfterValidator(_checked)]
)


def parse(kind: TypeAdapter[_Message], body: bytes) -> _Message:
    """Raises RequestValidationError."""
    try:
        return kind.validate_json(body)
    except ValidationError as error:
        first: dict[str, Any] = dict(error.errors()[0])
        raise RequestValidationError([first | {"loc": ("body", *first["loc"])}]) from None


class GuestName(BaseModel):
    """The name under which a guest sits down."""

    model_config = _CONFIG

    name: Annotated[str, AfterValidator(_tidy)] = ""


class LinkKey(BaseModel):
    """What follows the `#` in a device link."""

    model_config = _CONFIG

    key: str = Field(max_length=100)


_Mark = Annotated[str, Field(pattern=r"^[ -~]{1,100}$")]


class ProgressChange(BaseModel):
    """Marks to add to my progress, and to take from it. Each is up to 100 ASCII characters."""

    model_config = _CONFIG

    add: list[_Mark] = []
    remove: list[_Mark] = []


class Moves(BaseModel):
    """The moves of a lesson or a puzzle so far."""

    model_config = _CONFIG

    moves: list[str] = Field([], max_length=50)
