"""The rules of Hex."""

from hexhall.games.hex.game import (
    BLACK,
    MAX_SIZE,
    MIN_SIZE,
    PASS,
    SWAP_PIECES,
    SWAP_SIDES,
    SWAP_WORDS,
    WHITE,
    Hex,
    opponent,
)
from hexhall.games.hex.view import HexView

__all__ = [
    "BLACK",
    "MAX_SIZE",
    "MIN_SIZE",
    "PASS",
    "SWAP_PIECES",
    "SWAP_SIDES",
    "SWAP_WORDS",
    "WHITE",
    "Hex",
    "HexView",
    "opponent",
]
