"""Filling a board of any size at random, with both colours saving their bridges.

Here the board is a *field* of bytes, `size + 2` wide, whose rim holds the edges as stones.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.luck import below, roll
from hexhall.bots.native.machine import Ints, lowest

#: A stone is its colour plus one, and a dead cell is both colours.
EMPTY, DEAD = 0, 3


class Field(NamedTuple):
    size: int
    stones: Ints
    #: The empty places, and where each stands in that list.
    empties: Ints
    ranks: Ints
    rows: Ints
    #: Who made the move on each cell in this simulation, as a stone.
    movers: Ints


def new_field(size: int) -> Field:
    places = (size + 2) ** 2 + 64
    # A row of the tree can be longer than the field, and must find no empty place past its end.
    stones, movers = np.full(places, DEAD, np.int8), np.zeros(places, np.int8)
    empties, ranks = np.zeros(places, np.int16), np.zeros(places, np.int16)
    return Field(size, stones, empties, ranks, np.zeros(2 * size + 20, np.int64), movers)


def stones_of(size: int, black: int, white: int) -> Any:
    stones = np.ones((size + 2, size + 2), np.int8)
    stones[1:-1] = 2
    cells = [(black >> cell & 1) + 2 * (white >> cell & 1) for cell in range(size * size)]
    stones[1:-1, 1:-1] = np.reshape(cells, (size, size))
    return stones.ravel()


def _replies() -> Any:
    """By the six neighbours of a move, two bits each, the directions that save a bridge of black's
    (in the low byte) or white's."""
    table = np.zeros(4096, np.int16)
    for way in range(6):
        before, here, after = (np.arange(4096) >> 2 * (n % 6) & 3 for n in (way + 5, way, way + 1))
        for colour in (0, 1):
            saves = (before == colour + 1) & (after == colour + 1) & (here == EMPTY)
            table |= saves.astype(np.int16) << way + 8 * colour
    return table


_REPLIES = _replies()


@inlined
def step_to(size: int, way: int) -> int:
    axis = way if way < 3 else way - 3
    step = 1 if axis == 0 else size + 3 - axis
    return step if way < 3 else -step


@inlined
def savers(field: Field, place: int, colour: int) -> int:
    """The directions in which the colour can mend a bridge that a stone here has broken into."""
    around = 0
    for way in range(6):
        around |= field.stones[place + step_to(field.size, way)] << 2 * way
    return int(_REPLIES[around & 4095]) >> 8 * colour & 63


@kernel
def _black_wins(field: Field) -> bool:
    size, rows = field.size, field.rows
    for row in range(size):
        own = 0
        for column in range(size):
            own |= (field.stones[(row + 1) * (size + 2) + column + 1] & 1) << column
        rows[row], rows[size + 1 + row] = own, 0
    # The cells reached in each row follow the rows' stones, after a row for the top edge.
    rows[size], rows[2 * size + 1], row = -1, 0, 0
    pending = 1
    while pending:
        row = lowest(pending)
        pending ^= 1 << row
        above, below_, own = rows[size + row], rows[size + 2 + row], rows[row]
        reached = (above | above >> 1 | below_ | below_ << 1 | rows[size + 1 + row]) & own
        if reached == rows[size + 1 + row]:
            continue
        if row == size - 1:
            return True
        while (reached << 1 | reached >> 1) & own & ~reached:
            reached |= (reached << 1 | reached >> 1) & own
        rows[size + 1 + row] = reached
        pending |= (5 << row) >> 1
    return False


@kernel
def play_out(field: Field, colour: int, last: int, dice: Ints) -> int:
    """Fills the field, and returns the winner. `last` is the place of the latest move, or 0."""
    size, stones, empties, ranks = field.size, field.stones, field.empties, field.ranks
    count = 0
    for place in range(size + 2, (size + 2) * (size + 1)):
        empties[count], ranks[place] = place, count
        count += stones[place] == EMPTY
    while count:
        luck = roll(dice)
        place = empties[below(luck, count)]
        ways = savers(field, last, colour) if last else 0
        if ways:
            turn = below(luck >> 24, 6)
            way = lowest((ways | ways << 6) >> turn) + turn
            place = last + step_to(size, way - 6 if way >= 6 else way)
        count -= 1
        empties[ranks[place]], ranks[empties[count]] = empties[count], ranks[place]
        stones[place] = field.movers[place] = colour + 1
        last, colour = place, 1 - colour
    return 0 if _black_wins(field) else 1
