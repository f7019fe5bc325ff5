"""How a room says no."""

from enum import Enum, auto

from hexhall.games import GameError, IllegalMoveError, MalformedMoveError
from hexhall.records import RecordError


class Ground(Enum):
    """The broad kind of a refusal."""

    #: The request would make no sense in any room.
    INVALID = auto()
    #: Someone else might do this, but not this guest.
    FORBIDDEN = auto()
    #: The room is in no state for it.
    CONFLICT = auto()
    #: For this guest there is no such room.
    UNKNOWN = auto()
    #: This guest has done it too often, and may again later.
    TOO_MANY = auto()


class RefusalError(Exception):
    """A command is refused, and has changed nothing. `code` is for programs."""

    def __init__(self, ground: Ground, code: str, message: str) -> None:
        super().__init__(message)
        self.ground = ground
        self.code = code


def explained(error: RefusalError | GameError) -> tuple[str, dict[str, object]]:
    """Its code for programs, and any details."""
    match error:
        case RefusalError():
            return error.code, {}
        case IllegalMoveError():
            return error.reason, {}
        case RecordError():
            names = ("cause", "move", "detail", "value")
            return "bad_record", {name: getattr(error, name) for name in names}
    return "malformed_move", {}


def invalid(code: str, message: str) -> RefusalError:
    return RefusalError(Ground.INVALID, code, message)


def refused_move(error: MalformedMoveError | IllegalMoveError) -> RefusalError:
    return invalid(explained(error)[0], f"{error}.")


def forbidden(code: str, message: str) -> RefusalError:
    return RefusalError(Ground.FORBIDDEN, code, message)


def conflict(code: str, message: str) -> RefusalError:
    return RefusalError(Ground.CONFLICT, code, message)


def too_many(code: str, message: str) -> RefusalError:
    return RefusalError(Ground.TOO_MANY, code, message)


def reserved() -> RefusalError:
    return forbidden("reserved", "This table belongs to a group, which gives out its seats.")


def no_such_room() -> RefusalError:
    return RefusalError(Ground.UNKNOWN, "no_such_room", "There is no room with this code.")
