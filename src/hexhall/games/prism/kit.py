"""What comes in the box: the 18 pieces and the five setups."""

import json
from dataclasses import dataclass
from itertools import groupby
from pkgutil import get_data

from hexhall.geometry import Cell, Grid, Shape, bits, orientations

#: The rhombus that holds every board. Its centre, (0, 0) in `set.json`, is named `o15`.
GRID = Grid(29)
CENTRE = Cell(14, 14)


@dataclass(frozen=True, slots=True)
class Piece:
    name: str
    size: int
    #: For each orientation, its cells as offsets from the first, and the same as a bitboard.
    forms: tuple[tuple[tuple[int, ...], int], ...]


@dataclass(frozen=True, slots=True)
class Layout:
    """The board for one number of people. `starts` and `owners` go by colour."""

    cells: int
    starts: tuple[int, ...]
    owners: tuple[int, ...]
    #: Each column's first and last cell, as in `f12:f27`.
    columns: tuple[str, ...]


def _is_inside(board: str, q: int, r: int) -> bool:
    if board == "rectangle":
        return abs(q) <= 9 and abs(q + 2 * r) <= 15
    reach = 15 if board == "small" else 21
    return all(abs(across) <= reach for across in (2 * q + r, q + 2 * r, q - r))


def _layout(board: str, starts: list[list[int]], owners: list[int]) -> Layout:
    cells = [
        cell
        for cell in map(GRID.cell, bits(GRID.all))
        if _is_inside(board, cell.q - CENTRE.q, cell.r - CENTRE.r)
    ]
    columns = (GRID.names(GRID.mask(column)) for _, column in groupby(cells, lambda cell: cell.q))
    return Layout(
        cells=GRID.mask(cells),
        starts=tuple(GRID.index(CENTRE.moved(Cell(*start))) for start in starts),
        owners=tuple(owners),
        columns=tuple(f"{names[0]}:{names[-1]}" for names in columns),
    )


def _piece(name: str, shapes: list[Shape]) -> Piece:
    forms = tuple((tuple(map(GRID.index, shape)), GRID.mask(shape)) for shape in shapes)
    return Piece(name, len(shapes[0]), forms)


_SET = json.loads(get_data(__name__, "set.json") or "")
_SHAPES = {name: orientations(map(Cell._make, cells)) for name, cells in _SET["pieces"].items()}

#: The pieces by name, smallest first.
PIECES = {name: _piece(name, shapes) for name, shapes in _SHAPES.items()}
PIECE_OF_SHAPE = {shape: name for name, shapes in _SHAPES.items() for shape in shapes}
LAYOUTS = {int(players): _layout(**setup) for players, setup in _SET["setups"].items()}
