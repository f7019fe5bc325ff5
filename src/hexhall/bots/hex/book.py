"""The 7×7 positions that take the solver too long at the table. `scripts/make_book.py` proves them.

A line is the mover's cells and the opponent's, in hexadecimal, and a winning cell or `lost`. The
board is mirrored if need be so that the mover joins top to bottom. Of its two half turns, the one
with the smaller key is stored.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from pkgutil import get_data

from hexhall.bots.hex.stones import index_of, name_of
from hexhall.games.hex import BLACK, Hex, opponent
from hexhall.geometry import bits, cell_name, parse_cell

SIZE = 7
PATH = Path(__file__).with_name("book.txt")
LOST = "lost"


def _canonical(position: Hex) -> tuple[str, Callable[[int, int], int]]:
    """The position's key, and a function from a column and row to that cell's bit in the key."""
    colour, last = position.colour or BLACK, SIZE * SIZE - 1

    def upright(q: int, r: int) -> int:
        return index_of(SIZE, q, r) if colour == BLACK else index_of(SIZE, r, q)

    def key(bit_of: Callable[[int, int], int]) -> str:
        sides = (position.bitboard(colour), position.bitboard(opponent(colour)))
        sets = (sum(1 << bit_of(*position.board.cell(n)) for n in bits(side)) for side in sides)
        return " ".join(f"{cells:013x}" for cells in sets)

    best = min((upright, lambda q, r: last - upright(q, r)), key=key)
    return key(best), best


def key_of(position: Hex) -> str:
    return _canonical(position)[0]


def line_for(position: Hex, winning_move: str | None) -> str:
    key, bit_of = _canonical(position)
    cell = parse_cell(winning_move or "")
    return f"{key} {name_of(SIZE, bit_of(*cell)) if cell else LOST}"


@cache
def entries() -> dict[str, str]:
    # In a browser, the package is a zip file.
    text = (get_data(__name__, PATH.name) or b"").decode()
    return dict(line.rsplit(" ", 1) for line in text.splitlines())


def look_up(position: Hex) -> str | None:
    """A winning move, `LOST`, or None for a position that is not in the book."""
    if position.size != SIZE:
        return None
    key, bit_of = _canonical(position)
    found = entries().get(key)
    if found in (None, LOST):
        return found
    cells = map(position.board.cell, bits(position.empty))
    return cell_name(next(cell for cell in cells if name_of(SIZE, bit_of(*cell)) == found))


def winner_of(position: Hex) -> int | None:
    found, colour = look_up(position), position.colour
    if found is None or colour is None:
        return None
    return opponent(colour) if found == LOST else colour
