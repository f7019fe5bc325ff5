"""Hex and Prism Hex: their rules, as immutable positions, and their records."""

from hexhall.games import (
    Game,
    GameError,
    Hex,
    IllegalMoveError,
    MalformedMoveError,
    Prism,
    Reason,
    SetupError,
)
from hexhall.records import Record, RecordError, from_json, to_json

__version__ = "0.1.0"

__all__ = [
    "Game",
    "GameError",
    "Hex",
    "IllegalMoveError",
    "MalformedMoveError",
    "Prism",
    "Reason",
    "Record",
    "RecordError",
    "SetupError",
    "__version__",
    "from_json",
    "to_json",
]
