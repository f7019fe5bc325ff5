"""What the rules raise."""

import reprlib
from enum import StrEnum


class Reason(StrEnum):
    """Why a move is refused."""

    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    NO_SWAP = "no_swap"
    NO_SUCH_PIECE = "no_such_piece"
    OFF_BOARD = "off_board"
    OCCUPIED = "occupied"
    MISSES_START = "misses_start"
    TOUCHES_OWN = "touches_own"
    NO_BRIDGE = "no_bridge"
    BRIDGE_BLOCKED = "bridge_blocked"


_EXPLANATIONS = {
    Reason.GAME_OVER: "the game is over",
    Reason.NOT_YOUR_TURN: "another colour is to move",
    Reason.NO_SWAP: "a swap needs the swap rule, and must be the second move",
    Reason.NO_SUCH_PIECE: "the colour holds no piece of that shape",
    Reason.OFF_BOARD: "a cell lies outside the board",
    Reason.OCCUPIED: "a cell is taken",
    Reason.MISSES_START: "a colour's first piece must cover its start cell",
    Reason.TOUCHES_OWN: "it touches a piece of the same colour",
    Reason.NO_BRIDGE: "no cell is a bridge away from the same colour",
    Reason.BRIDGE_BLOCKED: "every bridge to it is cut by another piece",
}

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = 40


def quoted(value: object) -> str:
    """Someone's input, made short and printable for a message."""
    return _BRIEF.repr(value)


class GameError(ValueError):
    """The base of every error about a game, a move or a record."""


class MalformedMoveError(GameError):
    """The text is not a move of this game at all."""


class IllegalMoveError(GameError):
    """The move is well formed, but the rules refuse it, for `reason`."""

    def __init__(self, move: str, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return f"{quoted(self.move)} is illegal: {_EXPLANATIONS[self.reason]}"


class SetupError(GameError):
    """No game starts with these options, or from this position."""
