"""Hex records as other programs and people write them."""

from hexhall.records.hex.hexworld import from_hexworld, to_hexworld
from hexhall.records.hex.move_lists import from_move_list
from hexhall.records.hex.picture import draw
from hexhall.records.hex.sgf import from_sgf
from hexhall.records.hex.sgf_writing import to_sgf
from hexhall.records.notation import Notation

NOTATION = Notation(
    draw,
    readers={
        "SGF": lambda text, size: from_sgf(text),
        "a HexWorld link": lambda text, size: from_hexworld(text),
        "a list of Hex moves": from_move_list,
    },
    writers={"sgf": to_sgf, "hexworld": to_hexworld},
)
