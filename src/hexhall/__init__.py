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
from hexhall.records import Record, RecordError, read_record, write_record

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
    "read_record",
    "write_record",
]
