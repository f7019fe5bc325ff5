"""What is worked out once about the pieces.

A *cell* is `32 * (q + 4) + r`, so that no step from the board leaves the arrays. A *form* is a
piece lying one way, and a *move* is `128 * cell + form`, with the form's first cell on that cell.
A *fit* is a form with one of its cells on an anchor: there are 405, and a set of them is 8 words.
"""

from random import Random
from typing import Any

import numpy as np

from hexhall.games.prism.kit import CENTRE, GRID, PIECES
from hexhall.geometry import Cell, bits, bridges, distance, neighbours, normalise

PIECE_COUNT = len(PIECES)
COLUMNS = 38
CELLS = 32 * COLUMNS
#: How far a piece reaches from an anchor.
REACH = 4
#: A bit in each colour's byte of a word.
EACH = 0x010101010101

_SHAPES = [
    (number, normalise(GRID.cell(offset + GRID.index(CENTRE)) for offset in offsets))
    for number, piece in enumerate(PIECES.values())
    for offsets, _ in piece.forms
]
_FORM_OF_SHAPE = {shape: form for form, (_, shape) in enumerate(_SHAPES)}


def cell_of(index: int) -> int:
    """The cell with this index in the rules' grid."""
    return _offset(GRID.cell(index)) + 32 * REACH


def move_of(cells: int) -> int:
    """The move that covers a bitboard of the rules' grid."""
    form = _FORM_OF_SHAPE[normalise(map(GRID.cell, bits(cells)))]
    return 128 * cell_of(next(bits(cells))) + form


def cells_of(move: int) -> int:
    origin = Cell(move // 128 // 32 - REACH, move // 128 % 32)
    return GRID.mask(origin.moved(cell) for cell in _SHAPES[move % 128][1])


def _offset(cell: Cell) -> int:
    return 32 * cell.q + cell.r


def _table(rows: Any) -> Any:
    return np.array(rows, np.int64).ravel()


def _padded(rows: list[dict[Cell, int]]) -> tuple[int, Any]:
    """Rows of (offset, mask) pairs, made equally long with pairs whose mask is empty."""
    width = max(map(len, rows))
    pairs = [[(_offset(cell), mask) for cell, mask in row.items()] for row in rows]
    return width, _table([row + [(0, 0)] * (width - len(row)) for row in pairs])


def _rim(shape: tuple[Cell, ...]) -> dict[Cell, int]:
    """The neighbours of a shape, each with the directions of its bridges that the shape cuts."""
    rim = sorted({near for cell in shape for near in neighbours(cell)} - set(shape))
    return {
        cell: sum(
            1 << way for way, (_, flanks) in enumerate(bridges(cell)) if {*flanks} <= {*shape}
        )
        for cell in rim
    }


def _ends(shape: tuple[Cell, ...]) -> dict[Cell, int]:
    """The cells a bridge away from a shape, each with the directions that lead back to it."""
    ends = {bridge.end for cell in shape for bridge in bridges(cell)} - {*shape, *_rim(shape)}
    return {
        cell: sum(1 << way for way, bridge in enumerate(bridges(cell)) if bridge.end in shape)
        for cell in sorted(ends)
    }


PIECE = _table([piece for piece, _ in _SHAPES])
SIZE = _table([len(shape) for _, shape in _SHAPES])
_RIMS = [_rim(shape) for _, shape in _SHAPES]
BODY_WIDTH, BODY = _padded([dict.fromkeys(shape, -1) for _, shape in _SHAPES])
RIM_WIDTH, RIM = _padded([dict.fromkeys(rim, 0xFF) for rim in _RIMS])
CUTS_WIDTH, CUTS = _padded([{c: ways * EACH for c, ways in rim.items() if ways} for rim in _RIMS])
ENDS_WIDTH, ENDS = _padded([_ends(shape) for _, shape in _SHAPES])

#: Steps from the centre, by cell.
REMOTENESS = _table(
    [distance(Cell(cell // 32 - REACH, cell % 32), CENTRE) for cell in range(CELLS)]
)


def _fits() -> dict[int, tuple[int, Cell]]:
    """By bit: the form, and its cell that lies on the anchor.

    Fits of five cells fill words 0 to 4, those of four 5 and 6, and the rest word 7, biggest first.
    """
    found: dict[int, tuple[int, Cell]] = {}
    for size, first in ((5, 0), (4, 320), (3, 448), (2, 488), (1, 496)):
        fits = [(form, cell) for form, (_, s) in enumerate(_SHAPES) if len(s) == size for cell in s]
        # A playout takes the set bit that follows a random one, which favours no piece if mixed.
        Random(size).shuffle(fits)
        found |= dict(enumerate(fits, first))
    return found


def _words(fit_set: int) -> Any:
    return np.frombuffer(fit_set.to_bytes(64, "little"), "<i8").astype(np.int64)


_FITS = _fits()
#: The bits of word 7 for three cells, and for two.
THREES, TWOS = (1 << 40) - 1, 0xFF << 40
#: Added to `128 * anchor`, this gives a fit's move.
FIT_MOVE = _table(
    [_FITS[bit][0] - 128 * _offset(_FITS[bit][1]) if bit in _FITS else 0 for bit in range(512)]
)
ALL_FITS = _words(sum(1 << bit for bit in _FITS))
#: By piece, the fits of all the other pieces.
OTHER_FITS = _table(
    [
        _words(sum(1 << bit for bit, (form, _) in _FITS.items() if PIECE[form] != piece))
        for piece in range(len(PIECES))
    ]
)


def _windows() -> tuple[Any, Any]:
    """For each column near an anchor and each pattern of free cells in it, the fits it allows.

    The second table has, by column: where its patterns begin, its first row and its mask.
    """
    using: dict[Cell, int] = {}
    for bit, (form, pivot) in _FITS.items():
        for q, r in _SHAPES[form][1]:
            cell = Cell(q - pivot.q, r - pivot.r)
            using[cell] = using.get(cell, 0) | 1 << bit
    allowed: list[int] = []
    columns = []
    for q in range(-REACH, REACH + 1):
        rows = range(max(-REACH, -REACH - q), min(REACH, REACH - q) + 1)
        columns.append((len(allowed), rows[0] + REACH, (1 << len(rows)) - 1))
        patterns = [(1 << 512) - 1]
        for r in rows:
            patterns = [fit_set & ~using.get(Cell(q, r), 0) for fit_set in patterns] + patterns
        allowed += patterns
    return _table([_words(fit_set) for fit_set in allowed]), _table(columns)


WINDOW_FITS, WINDOWS = _windows()
