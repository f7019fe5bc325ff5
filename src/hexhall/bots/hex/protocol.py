"""Telling an outside engine of a Hex position."""

from itertools import zip_longest

from hexhall.games.hex import BLACK, SWAP_PIECES, SWAP_WORDS, WHITE, Hex
from hexhall.records import Record


def plays_of(record: Record) -> list[str]:
    """Commands for the stones, not the moves: engines disagree on what a swap does."""
    position = record.position
    assert isinstance(position, Hex)
    plays = (
        [f"play {label} {cell}" for cell in position.stones(colour)]
        for colour, label in ((BLACK, "black"), (WHITE, "white"))
    )
    return [play for pair in zip_longest(*plays) for play in pair if play]


def options_for(position: Hex) -> list[str]:
    """Benzene's switch for the swap rule."""
    is_open = position.can_swap or position.is_swap_opening
    return [f"param_game allow_swap {int(is_open)}"]


def move_for(reply: str) -> str:
    return SWAP_PIECES if reply in SWAP_WORDS else reply
