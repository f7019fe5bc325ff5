"""The board of a simulation, for any size: a byte for each *point*.

It is `size + 2` points wide. The border holds the edges as stones, so every cell has six
neighbours. Point 0 is on the border, and stands for no move.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.bitops import lsb
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Ints, at
from hexhall.geometry import Cell, bits

#: What a point holds: a bit for each colour, and both for a dead cell.
EMPTY, BLACK_STONE, WHITE_STONE, DEAD = range(4)
NO_POINT = 0


class Mailbox(NamedTuple):
    size: int
    stones: Ints
    #: By point, the stone that this simulation played there, which is what RAVE counts.
    played: Ints
    #: The empty points; and by point, its index in that list.
    empties: Ints
    empty_index: Ints
    #: Scratch space for `black_wins`.
    rows: Ints


def new_mailbox(size: int) -> Mailbox:
    # The tree rounds its rows up to a multiple of 16 points, none of which may look empty.
    # The margin also keeps two threads' boards out of one cache line.
    points = (size + 2) ** 2 + 64
    stones, played = np.full(points, DEAD, np.int8), np.zeros(points, np.int8)
    empties, empty_index = np.zeros(points, np.int16), np.zeros(points, np.int16)
    return Mailbox(size, stones, played, empties, empty_index, np.zeros(2 * size + 20, np.int64))


@inlined
def stone_of(colour: int) -> int:
    return colour + 1


@inlined
def colour_of(stone: int) -> int:
    return stone - 1


@inlined
def counts_for(stone: int, colour: int) -> int:
    """1 for the colour's stone or a dead cell, and otherwise 0."""
    return stone >> colour & 1


@inlined
def point_at(size: int, q: int, r: int) -> int:
    return (r + 1) * (size + 2) + q + 1


@inlined
def point_of(size: int, cell: int) -> int:
    """The point of a bitboard's cell."""
    return point_at(size, cell % size, cell // size)


def point_coordinates(size: int, point: int) -> Cell:
    return Cell(point % (size + 2) - 1, point // (size + 2) - 1)


@inlined
def neighbour(size: int, point: int, direction: int) -> int:
    axis = direction if direction < 3 else direction - 3
    step = 1 if axis == 0 else size + 3 - axis
    return point + step if direction < 3 else point - step


def stones_of(size: int, black: int, white: int) -> Any:
    """What each point holds, from two bitboards."""
    grid = np.full((size + 2, size + 2), BLACK_STONE, np.int8)
    grid[1:-1] = WHITE_STONE
    grid[1:-1, 1:-1] = EMPTY
    stones = grid.ravel()
    for stone, cells in ((BLACK_STONE, black), (WHITE_STONE, white)):
        stones[[point_of(size, cell) for cell in bits(cells)]] = stone
    return stones


@kernel
def black_wins(mailbox: Mailbox) -> bool:
    """Whether Black joins top to bottom, by a flood fill with a word for each row."""
    size, black, flooded = mailbox.size, mailbox.rows, at(mailbox.rows, mailbox.size + 1)
    for r in range(size):
        own = 0
        for q in range(size):
            own |= counts_for(mailbox.stones[point_at(size, q, r)], 0) << q
        black[r], flooded[r] = own, 0
    # Row -1 is the top edge, all flooded.
    flooded[-1], flooded[size] = -1, 0
    pending_rows = 1
    while pending_rows:
        r = lsb(pending_rows)
        pending_rows ^= 1 << r
        above, below, own = flooded[r - 1], flooded[r + 1], black[r]
        reached = (above | above >> 1 | below | below << 1 | flooded[r]) & own
        if reached == flooded[r]:
            continue
        if r == size - 1:
            return True
        while (reached << 1 | reached >> 1) & own & ~reached:
            reached |= (reached << 1 | reached >> 1) & own
        flooded[r] = reached
        rows_beside = 0b101 << r >> 1
        pending_rows |= rows_beside
    return False
