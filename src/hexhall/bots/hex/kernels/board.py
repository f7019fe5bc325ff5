"""Bitboards: a board's constant masks, and the shifts between neighbouring cells."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.stones import coordinates, index_of
from hexhall.bots.native.bitops import logical_shift_right
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Ints
from hexhall.geometry import STEPS, Cell, bridges, neighbours

#: The words of a bitboard. Each width is compiled apart, and the widest only for `survey.py`.
NARROW, WIDE, WIDEST = 1, 2, 6
#: The largest boards that fit the first two. Every board fits the third.
LARGEST_NARROW, LARGEST_WIDE = 8, 11
#: The bits of a wide bitboard, and so more than the cells of any board that the solver takes.
CELLS = 128

#: A bitboard for each direction.
Ring = tuple[int, int, int, int, int, int]


class Board(NamedTuple):
    size: int
    #: All cells; then by direction, those with a neighbour that way.
    inner: Ints
    #: By colour and direction, the cells that have the colour's edge that way.
    border: Ints
    #: By colour, the cells along its first edge and its second.
    edges: Ints
    #: By cell: the cell alone, its neighbours, and the far ends of its bridges.
    bit: Ints
    neighbours: Ints
    bridge_ends: Ints


def new_bitboards(count: int, words: int) -> Any:
    wide = [(f"word{n}", "<i8") for n in range(words)]
    return np.zeros(count, np.int64 if words == NARROW else wide)


def bitboard_array(bitboards: list[int], words: int) -> Any:
    data = bytearray(b"".join(bits.to_bytes(8 * words, "little") for bits in bitboards))
    return np.frombuffer(data, new_bitboards(0, words).dtype).copy()


def read_bitboard(array: Any, index: int) -> int:
    return int.from_bytes(array[index : index + 1].tobytes(), "little")


@cache
def board_of(size: int, words: int) -> Board:
    cells = [coordinates(size, cell) for cell in range(size * size)]

    def mask(chosen: Any) -> int:
        return sum(1 << index_of(size, q, r) for q, r in chosen if 0 <= q < size and 0 <= r < size)

    def facing_edge(colour: int, step: Cell) -> int:
        return mask(cell for cell in cells if not 0 <= cell.moved(step)[1 - colour] < size)

    whole = mask(cells)
    tables = [
        [whole, *(whole & ~facing_edge(0, step) & ~facing_edge(1, step) for step in STEPS)],
        [facing_edge(colour, step) for colour in (0, 1) for step in STEPS],
        [mask(c for c in cells if c[axis] == line) for axis in (1, 0) for line in (0, size - 1)],
        [mask([cell]) for cell in cells],
        [mask(neighbours(cell)) for cell in cells],
        [mask(bridge.end for bridge in bridges(cell)) for cell in cells],
    ]
    return Board(size, *(bitboard_array(table, words) for table in tables))


@inlined
def empty_cells(board: Board, own: int, other: int) -> int:
    return board.inner[0] & ~(own | other)


@inlined
def with_neighbour(board: Board, cells: int, direction: int) -> int:
    """The cells whose neighbour in this direction is one of `cells`."""
    axis = direction if direction < 3 else direction - 3
    # The mask tells LLVM that the shift is short, which makes a wide one cheaper.
    step = (1 if axis == 0 else board.size + 1 - axis) & 31
    shifted = logical_shift_right(cells, step) if direction < 3 else cells << step
    return shifted & board.inner[1 + direction]


@inlined
def ring(board: Board, stones: int, colour: int) -> Ring:
    """By direction, the cells that have the colour's stone or edge that way."""
    first = 6 * colour
    return (
        with_neighbour(board, stones, 0) | board.border[first],
        with_neighbour(board, stones, 1) | board.border[first + 1],
        with_neighbour(board, stones, 2) | board.border[first + 2],
        with_neighbour(board, stones, 3) | board.border[first + 3],
        with_neighbour(board, stones, 4) | board.border[first + 4],
        with_neighbour(board, stones, 5) | board.border[first + 5],
    )


@inlined
def dilate(board: Board, cells: int) -> int:
    """The cells and their neighbours."""
    return (
        cells
        | with_neighbour(board, cells, 0)
        | with_neighbour(board, cells, 1)
        | with_neighbour(board, cells, 2)
        | with_neighbour(board, cells, 3)
        | with_neighbour(board, cells, 4)
        | with_neighbour(board, cells, 5)
    )


@kernel
def flood_fill(board: Board, seeds: int, within: int) -> int:
    reached = seeds & within
    while True:
        grown = dilate(board, reached) & within
        if grown == reached:
            return reached
        reached = grown
