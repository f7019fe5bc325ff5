"""What comes in the box: the 18 pieces, and five setups each for the full game and for Quick."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pkgutil import get_data

from hexhall.geometry import Cell, Grid, Shape, orientations

#: The rhombus that holds every board. Its centre, (0, 0) in `set.json`, is named `o15`.
GRID = Grid(29)
CENTRE = Cell(14, 14)


@dataclass(frozen=True, slots=True)
class Piece:
    name: str
    size: int
    #: For each orientation, its cells as offsets from the first, and the same as a bitboard.
    forms: tuple[tuple[tuple[int, ...], int], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Layout:
    """The board and the hands for one number of people. `starts` and `owners` go by colour."""

    cells: int
    starts: tuple[int, ...]
    owners: tuple[int, ...]
    #: Each column's first and last cell, as in `f12:f27`.
    columns: tuple[str, ...]
    #: Each colour's pieces, smallest first.
    pieces: tuple[str, ...]

    @property
    def hand_cells(self) -> int:
        return sum(PIECES[name].size for name in self.pieces)


def _is_inside(board: str, q: int, r: int) -> bool:
    if board == "rectangle":
        return abs(q) <= 9 and abs(q + 2 * r) <= 15
    reach = 15 if board == "small" else 21
    return all(abs(across) <= reach for across in (2 * q + r, q + 2 * r, q - r))


def new_layout(
    cells: Iterable[Sequence[int]],
    starts: Iterable[Sequence[int]],
    owners: Iterable[int],
    pieces: Iterable[str],
) -> Layout:
    """Cells are given as in `set.json`, from the centre."""
    board = sorted(CENTRE.moved(Cell(*cell)) for cell in cells)
    columns = (GRID.names(GRID.mask(column)) for _, column in groupby(board, lambda cell: cell.q))
    return Layout(
        cells=GRID.mask(board),
        starts=tuple(GRID.index(CENTRE.moved(Cell(*start))) for start in starts),
        owners=tuple(owners),
        columns=tuple(f"{names[0]}:{names[-1]}" for names in columns),
        pieces=tuple(sorted(pieces, key=list(PIECES).index)),
    )


def _full_layout(board: str, starts: list[list[int]], owners: list[int]) -> Layout:
    steps = range(-CENTRE.q, CENTRE.q + 1)
    cells = [(q, r) for q in steps for r in steps if _is_inside(board, q, r)]
    return new_layout(cells, starts, owners, PIECES)


def _quick_layout(pieces: list[str], starts: list[list[int]], columns: list[list[int]]) -> Layout:
    cells = [(q, r) for q, first, last in columns for r in range(first, last + 1)]
    return new_layout(cells, starts, range(1, len(starts) + 1), pieces)


def _piece(name: str, shapes: list[Shape]) -> Piece:
    forms = tuple((tuple(map(GRID.index, shape)), GRID.mask(shape)) for shape in shapes)
    return Piece(name, len(shapes[0]), forms)


_SET = json.loads(get_data(__name__, "set.json") or "")
_SHAPES = {name: orientations(map(Cell._make, cells)) for name, cells in _SET["pieces"].items()}

#: The pieces by name, smallest first.
PIECES = {name: _piece(name, shapes) for name, shapes in _SHAPES.items()}
PIECE_OF_SHAPE = {shape: name for name, shapes in _SHAPES.items() for shape in shapes}
#: By the number of people, and whether the game is Quick.
LAYOUTS = {
    **{(int(n), False): _full_layout(**setup) for n, setup in _SET["setups"].items()},
    **{(int(n), True): _quick_layout(**setup) for n, setup in _SET["quick"].items()},
}
