"""Reading requests' bodies. This is where the plain commands of rooms and groups are validated."""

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

from hexhall import groups
from hexhall.games import game_type
from hexhall.groups import commands as group_commands
from hexhall.learn.registry import is_exercise
from hexhall.rooms import Command, NewRoom, commands
from hexhall.rooms.seats.names import tidy

_Message = TypeVar("_Message", bound=commands.Message)

_WithGame = NewRoom | commands.Configure | group_commands.Play | group_commands.StartEvent
_WithName = (
    commands.Rename
    | groups.NewGroup
    | group_commands.Join
    | group_commands.RenameMember
    | group_commands.ConfigureGroup
)

_CONFIG = ConfigDict(extra="forbid", use_attribute_docstrings=True)
# Every command inherits this. Strict, so that `true` is not a number, nor `1` a boolean.
with_config(_CONFIG | ConfigDict(strict=True))(commands.Message)


def _checked(message: commands.Message) -> commands.Message:
    """What the types cannot say: that the game exists, and that names are fit to be shown."""
    if isinstance(message, _WithGame) and message.game is not None:
        game_type(message.game)
    if isinstance(message, NewRoom | group_commands.AddNames):
        return replace(message, names=list(map(tidy, message.names)))
    if isinstance(message, _WithName) and message.name is not None:
        return replace(message, name=tidy(message.name))
    address = message.address if isinstance(message, group_commands.Assign) else None
    if address is not None and not is_exercise(address):
        raise ValueError("there is no lesson, puzzle or lab at this address")
    return message


NEW_ROOM: TypeAdapter[NewRoom] = TypeAdapter(Annotated[NewRoom, AfterValidator(_checked)])
COMMAND: TypeAdapter[Command] = TypeAdapter(
    Annotated[Command, Field(discriminator="type"), AfterValidator(_checked)]
)
NEW_GROUP: TypeAdapter[groups.NewGroup] = TypeAdapter(
    Annotated[groups.NewGroup, AfterValidator(_checked)]
)
GROUP_COMMAND: TypeAdapter[groups.Command] = TypeAdapter(
    Annotated[groups.Command, Field(discriminator="type"), AfterValidator(_checked)]
)


def parse(kind: TypeAdapter[_Message], body: bytes) -> _Message:
    """Raises RequestValidationError."""
    try:
        return kind.validate_json(body)
    except ValidationError as error:
        # Of the rules that a clock might have been, the one whose fields it has says what is wrong.
        misfits = ("missing", "unexpected_keyword_argument")
        first: dict[str, Any] = dict(min(error.errors(), key=lambda one: one["type"] in misfits))
        raise RequestValidationError([first | {"loc": ("body", *first["loc"])}]) from None


class _Body(BaseModel):
    model_config = _CONFIG


class GuestName(_Body):
    """The name under which a guest sits down."""

    name: Annotated[str, AfterValidator(tidy)] = ""


class LinkKey(_Body):
    """What follows the `#` in a device link."""

    key: str = Field(max_length=100)


_Mark = Annotated[str, Field(pattern=r"^[ -~]{1,100}$")]


class ProgressChange(_Body):
    """Marks to add to my progress, and to take from it. Each is up to 100 ASCII characters."""

    add: list[_Mark] = []
    remove: list[_Mark] = []


class Attempted(_Body):
    """A move to try. Without one, the answer is only the board."""

    move: str | None = None
