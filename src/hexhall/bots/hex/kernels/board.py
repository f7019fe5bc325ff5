"""A board's constants, and the steps between its cells."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.machine import Ints, shift_down
from hexhall.bots.native.wide import WIDE_ARRAY
from hexhall.geometry import STEPS, Cell, bridges, neighbours

LARGEST_NARROW, LARGEST_WIDE = 8, 11
#: Room for the cells of the largest board.
CELLS = 128

Ring = tuple[int, int, int, int, int, int]


class Board(NamedTuple):
    size: int
    #: All cells; then by direction, those with a neighbour that way.
    inner: Ints
    #: By colour and direction, the cells that have the colour's edge that way.
    border: Ints
    #: By colour, the cells along its first edge and its second.
    edges: Ints
    #: By cell: itself, its neighbours, and the far ends of its bridges.
    cell: Ints
    near: Ints
    far: Ints


def new_sets(count: int, wide: bool) -> Any:
    return np.zeros(count, WIDE_ARRAY if wide else np.int64)


def packed(sets: list[int], wide: bool) -> Any:
    data = bytearray(b"".join(bits.to_bytes(16 if wide else 8, "little") for bits in sets))
    return np.frombuffer(data, WIDE_ARRAY if wide else np.int64).copy()


def unpacked(sets: Any, index: int) -> int:
    return int.from_bytes(sets[index : index + 1].tobytes(), "little")


@cache
def board_of(size: int, wide: bool) -> Board:
    cells = [Cell(q, r) for r in range(size) for q in range(size)]

    def where(chosen: Any) -> int:
        return sum(1 << size * r + q for q, r in chosen if 0 <= q < size and 0 <= r < size)

    def beyond(colour: int, step: Cell) -> int:
        return where(cell for cell in cells if not 0 <= cell.moved(step)[1 - colour] < size)

    everything = where(cells)
    tables = [
        [everything, *(everything & ~beyond(0, step) & ~beyond(1, step) for step in STEPS)],
        [beyond(colour, step) for colour in (0, 1) for step in STEPS],
        [where(c for c in cells if c[axis] == line) for axis in (1, 0) for line in (0, size - 1)],
        [where([cell]) for cell in cells],
        [where(neighbours(cell)) for cell in cells],
        [where(bridge.end for bridge in bridges(cell)) for cell in cells],
    ]
    return Board(size, *(packed(table, wide) for table in tables))


@inlined
def empty_of(board: Board, own: int, other: int) -> int:
    return board.inner[0] & ~(own | other)


@inlined
def toward(board: Board, cells: int, way: int) -> int:
    """The cells whose neighbour in this direction is one of `cells`."""
    axis = way if way < 3 else way - 3
    step = (1 if axis == 0 else board.size + 1 - axis) & 15
    return (shift_down(cells, step) if way < 3 else cells << step) & board.inner[1 + way]


@inlined
def ring(board: Board, stones: int, colour: int) -> Ring:
    """By direction, the cells that have the colour's stone or edge that way."""
    first = 6 * colour
    return (
        toward(board, stones, 0) | board.border[first],
        toward(board, stones, 1) | board.border[first + 1],
        toward(board, stones, 2) | board.border[first + 2],
        toward(board, stones, 3) | board.border[first + 3],
        toward(board, stones, 4) | board.border[first + 4],
        toward(board, stones, 5) | board.border[first + 5],
    )


@inlined
def grow(board: Board, cells: int) -> int:
    forward = toward(board, cells, 0) | toward(board, cells, 1) | toward(board, cells, 2)
    backward = toward(board, cells, 3) | toward(board, cells, 4) | toward(board, cells, 5)
    return cells | forward | backward


@kernel
def flood(board: Board, seeds: int, within: int) -> int:
    reached = seeds & within
    while True:
        grown = grow(board, reached) & within
        if grown == reached:
            return reached
        reached = grown
