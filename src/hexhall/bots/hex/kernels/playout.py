"""Filling a board of any size at random, with both colours answering close by where that pays.

Here the board is a *field* of bytes, `size + 2` wide, whose rim holds the edges as stones.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.luck import below, roll
from hexhall.bots.native.machine import Ints, at, lowest

#: A stone is its colour plus one, and a dead cell is both colours.
EMPTY, DEAD = 0, 3
#: *Replies* hold a row for each pattern: by direction, the chance out of `ALWAYS` that the reply is
#: there or in an earlier one. What is left over is a move anywhere.
PATTERNS, ROW, ALWAYS = 2 << 12, 8, 1 << 12


class Field(NamedTuple):
    size: int
    stones: Ints
    #: The empty places, and where each stands in that list.
    empties: Ints
    ranks: Ints
    rows: Ints
    #: Who made the move on each cell in this simulation, as a stone.
    movers: Ints
    replies: Ints


def new_field(size: int, replies: Ints) -> Field:
    places = (size + 2) ** 2 + 64
    # A row of the tree can be longer than the field, and must find no empty place past its end.
    stones, movers = np.full(places, DEAD, np.int8), np.zeros(places, np.int8)
    empties, ranks = np.zeros(places, np.int16), np.zeros(places, np.int16)
    return Field(size, stones, empties, ranks, np.zeros(2 * size + 20, np.int64), movers, replies)


def stones_of(size: int, black: int, white: int) -> Any:
    stones = np.ones((size + 2, size + 2), np.int8)
    stones[1:-1] = 2
    cells = [(black >> cell & 1) + 2 * (white >> cell & 1) for cell in range(size * size)]
    stones[1:-1, 1:-1] = np.reshape(cells, (size, size))
    return stones.ravel()


@inlined
def step_to(size: int, way: int) -> int:
    axis = way if way < 3 else way - 3
    step = 1 if axis == 0 else size + 3 - axis
    return step if way < 3 else -step


@inlined
def pattern_at(field: Field, place: int, colour: int) -> int:
    """The colour that is to reply, and the six neighbours of the move, in two bits each."""
    pattern = colour << 12
    for way in range(6):
        pattern |= int(field.stones[place + step_to(field.size, way)]) << 2 * way
    return pattern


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
    """Fills the field, and returns the winner. `last` is the place of the latest move, or 0.

    The moves are left in `empties`, the last first.
    """
    size, stones, empties, ranks = field.size, field.stones, field.empties, field.ranks
    count = 0
    for place in range(size + 2, (size + 2) * (size + 1)):
        empties[count], ranks[place] = place, count
        count += stones[place] == EMPTY
    while count:
        luck = roll(dice)
        place = empties[below(luck, count)]
        if last:
            row, way = at(field.replies, ROW * pattern_at(field, last, colour)), 0
            for earlier in range(6):
                way += row[earlier] <= luck >> 24 & ALWAYS - 1
            place = last + step_to(size, way) if way < 6 else place
        count -= 1
        empties[ranks[place]], ranks[empties[count]] = empties[count], ranks[place]
        empties[count] = place
        stones[place] = field.movers[place] = colour + 1
        last, colour = place, 1 - colour
    return 0 if _black_wins(field) else 1
