"""Cells, their neighbours, their bridges and their names."""

import re
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple


class Cell(NamedTuple):
    """An axial position: column `q`, row `r`."""

    q: int
    r: int

    def moved(self, by: "Cell") -> "Cell":
        return Cell(self.q + by.q, self.r + by.r)


class Bridge(NamedTuple):
    """The far end of a bridge, and the two cells it runs between."""

    end: Cell
    flanks: tuple[Cell, Cell]


#: The steps to the six neighbours. They go round the cell, so two in a row flank a bridge.
STEPS = (Cell(1, 0), Cell(0, 1), Cell(-1, 1), Cell(-1, 0), Cell(0, -1), Cell(1, -1))

_NAME = re.compile(r"([a-z]{1,2})([0-9]{1,3})", re.ASCII | re.IGNORECASE)


def neighbours(cell: Cell) -> list[Cell]:
    return [cell.moved(step) for step in STEPS]


def bridges(cell: Cell) -> list[Bridge]:
    return [
        Bridge(cell.moved(left).moved(right), (cell.moved(left), cell.moved(right)))
        for left, right in zip(STEPS, STEPS[1:] + STEPS[:1], strict=True)
    ]


def distance(a: Cell, b: Cell) -> int:
    """The fewest steps from one cell to another."""
    q, r = a.q - b.q, a.r - b.r
    return max(abs(q), abs(r), abs(q + r))


def column_name(q: int) -> str:
    """`a` to `z`, then `aa`, `ab` and so on."""
    high, low = divmod(q, 26)
    return (ascii_lowercase[high - 1] if high else "") + ascii_lowercase[low]


def cell_name(cell: Cell) -> str:
    """The name of a cell, where `Cell(0, 0)` is `a1`."""
    return f"{column_name(cell.q)}{cell.r + 1}"


def parse_cell(name: str) -> Cell | None:
    """The cell with this name, in either case, or None if it is no cell's name."""
    match = _NAME.fullmatch(name)
    return _cell_at(*match.groups()) if match else None


@lru_cache(maxsize=1024)
def _cell_at(letters: str, row: str) -> Cell:
    column = 0
    for letter in letters.lower():
        column = column * 26 + ascii_lowercase.index(letter) + 1
    return Cell(column - 1, int(row) - 1)
