"""Hex records as other programs and people write them."""

from hexhall.records.hex.links import from_link, to_hexworld
from hexhall.records.hex.move_lists import from_move_list
from hexhall.records.hex.sgf import from_sgf
from hexhall.records.hex.sgf_writing import to_sgf
from hexhall.records.notation import Notation

NOTATION = Notation(
    readers={
        "SGF": from_sgf,
        "a HexWorld link": from_link,
        "a list of Hex moves": from_move_list,
    },
    writers={"sgf": to_sgf, "hexworld": to_hexworld},
)
