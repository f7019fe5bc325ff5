"""The 7×7 positions that take the solver too long at the table. `scripts/make_book.py` proves them.

A line is the mover's cells and the opponent's, in hexadecimal, and a winning cell or `lost`. The
board is laid so that the mover joins top to bottom, and turned to give the smaller numbers.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from hexhall.bots.hex.stones import name_of
from hexhall.games.hex import BLACK, Hex, opponent
from hexhall.geometry import bits, parse_cell

SIZE = 7
PATH = Path(__file__).with_name("book.txt")
LOST = "lost"


def _laid(position: Hex) -> tuple[str, Callable[[int, int], int]]:
    """The position's key, and where a column and row go in it."""
    colour, last = position.colour or BLACK, SIZE * SIZE - 1

    def upright(q: int, r: int) -> int:
        return SIZE * r + q if colour == BLACK else SIZE * q + r

    def key(where: Callable[[int, int], int]) -> str:
        sides = (position.stones(colour), position.stones(opponent(colour)))
        sets = (sum(1 << where(*position.board.cell(n)) for n in bits(side)) for side in sides)
        return " ".join(f"{cells:013x}" for cells in sets)

    best = min((upright, lambda q, r: last - upright(q, r)), key=key)
    return key(best), best


def key_of(position: Hex) -> str:
    return _laid(position)[0]


def line_for(position: Hex, winning_move: str | None) -> str:
    key, where = _laid(position)
    cell = parse_cell(winning_move or "")
    return f"{key} {name_of(SIZE, where(*cell)) if cell else LOST}"


@cache
def entries() -> dict[str, str]:
    return dict(line.rsplit(" ", 1) for line in PATH.read_text().splitlines())


def look_up(position: Hex) -> str | None:
    """A winning move, `LOST`, or None for a position that is not in the book."""
    if position.size != SIZE:
        return None
    key, where = _laid(position)
    found = entries().get(key)
    if found in (None, LOST):
        return found
    cells = map(position.board.cell, bits(position.empty))
    q, r = next(cell for cell in cells if name_of(SIZE, where(*cell)) == found)
    return name_of(SIZE, SIZE * r + q)


def winner_of(position: Hex) -> int | None:
    found, colour = look_up(position), position.colour
    if found is None or colour is None:
        return None
    return opponent(colour) if found == LOST else colour
