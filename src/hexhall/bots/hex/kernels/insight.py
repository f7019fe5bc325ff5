"""All that can be told of a position without search: who has won, or which moves matter."""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, Board, board_of, empty_of
from hexhall.bots.hex.kernels.circuit import Circuit, add_currents, new_circuit
from hexhall.bots.hex.kernels.inferior import shrink, vulnerable
from hexhall.bots.hex.kernels.links import ACROSS, FULLS, SEMIS, Links, find_links, new_links
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.machine import Floats, Ints, at, count_bits, lowest, without_lowest

#: For the colour to move.
OPEN, WON, LOST = range(3)

# In shares of the current. Tuned on the work to solve random 7×7 positions.
_PER_CELL_GAINED, _PER_CELL_DENIED = 0.06, 0.03


class Lens(NamedTuple):
    """One thread's means of looking at positions."""

    board: Board
    mine: Links
    theirs: Links
    circuit: Circuit
    #: By cell, how promising a move is; and the moves, best first.
    flow: Floats
    order: Ints


def new_lens(size: int, wide: bool) -> Lens:
    flow, order = np.zeros(CELLS, np.float32), np.zeros(CELLS, np.int64)
    return Lens(board_of(size, wide), new_links(wide), new_links(wide), new_circuit(), flow, order)


@inlined
def _winning_carrier(links: Links) -> int:
    return links.full[ACROSS * FULLS] if links.fulls[ACROSS] else links.semi[ACROSS * SEMIS]


@kernel
def examine(lens: Lens, own: int, other: int, colour: int) -> tuple[int, int, int]:
    """The verdict on a filled-in position; the *must-play* cells, outside which every move loses;
    and the cells that the winner needs, or that the opponent needs to punish those other moves."""
    board, theirs, must = lens.board, lens.theirs, empty_of(lens.board, own, other)
    find_links(board, lens.mine, own, other, colour, True)
    if lens.mine.fulls[ACROSS] or lens.mine.semis[ACROSS]:
        return WON, must, shrink(board, _winning_carrier(lens.mine), own, other, 1 - colour)
    find_links(board, theirs, other, own, 1 - colour, False)
    if theirs.fulls[ACROSS]:
        return LOST, must, shrink(board, _winning_carrier(theirs), other, own, colour)
    threats, needed = at(theirs.semi, ACROSS * SEMIS), must & 0
    for n in range(theirs.semis[ACROSS]):
        threats[n] = shrink(board, threats[n], other, own, colour)
    while True:
        best, best_cost = -1, 1 << 20
        for n in range(theirs.semis[ACROSS]):
            cost = count_bits(must & threats[n]) + count_bits(needed | threats[n])
            if must & ~threats[n] and cost < best_cost:
                best, best_cost = n, cost
        if best < 0:
            return OPEN, must, needed
        must, needed = must & threats[best], needed | threats[best]


@kernel
def rank_moves(lens: Lens, own: int, other: int, colour: int, must: int) -> tuple[int, int, float]:
    """Orders the must-play moves of the position just examined, those that another is at least as
    good as last. Returns how many come before them, how many there are, and the mover's odds."""
    board, flow, order = lens.board, lens.flow, lens.order
    empty = empty_of(board, own, other)
    for cell in range(board.size**2):
        flow[cell] = 0.0
    odds = add_currents(board, lens.circuit, lens.mine, empty, flow)
    odds /= add_currents(board, lens.circuit, lens.theirs, empty, flow)
    count, rest = 0, must
    while rest:
        cell, rest, place = lowest(rest), without_lowest(rest), count
        flow[cell] += _PER_CELL_GAINED * count_bits(lens.mine.gains[cell])
        flow[cell] += _PER_CELL_DENIED * count_bits(lens.theirs.gains[cell])
        while place and flow[order[place - 1]] < flow[cell]:
            order[place] = order[place - 1]
            place -= 1
        order[place] = cell
        count += 1
    inferior, _ = vulnerable(board, own, other, colour, must)
    for place in range(count):
        if not inferior & board.cell[order[place]]:
            inferior |= lens.mine.gains[order[place]]
    good = 0
    for place in range(count):
        cell = order[place]
        if not inferior & board.cell[cell]:
            for later in range(place, good, -1):
                order[later] = order[later - 1]
            order[good] = cell
            good += 1
    return good, count, odds
