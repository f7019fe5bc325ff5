"""What connections, inferior cells and resistance tell of a position without search.

The mover has won with a full or semi connection between its edges, and lost if the opponent has a
full one. Otherwise each of the opponent's semis between its edges is a threat, and

    mustplay = the empty cells that lie in the carrier of every threat

since any other move leaves one standing. The mustplay's moves are ordered by

    score = own current + opponent's current + 0.06 own captures + 0.03 opponent's captures

where the currents are those of `resistance.py`, and a colour's captures count the cells that its
stone there would capture or kill. A move is *inferior*, and goes last, if it is vulnerable. Then,
in order of score, each move not yet inferior marks the cells that it would capture or kill as
inferior too.

"Knowledge" and "mustplay" are Benzene's words.
"""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, Board, board_of, empty_cells
from hexhall.bots.hex.kernels.hsearch import (
    EDGE_TO_EDGE,
    Connections,
    full_carriers,
    h_search,
    new_connections,
    semi_carriers,
)
from hexhall.bots.hex.kernels.inferior import shrink_proof, vulnerable
from hexhall.bots.hex.kernels.resistance import Circuit, add_currents, new_circuit
from hexhall.bots.native.bitops import clear_lsb, lsb, popcount, zero_like
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints

#: The verdicts, for the colour to move.
UNKNOWN, WON, LOST = range(3)

# Tuned on the work to solve random 7×7 positions.
_PER_OWN_CAPTURE, _PER_OPPONENT_CAPTURE = 0.06, 0.03


class Knowledge(NamedTuple):
    """What one thread has worked out about the position that it last examined."""

    board: Board
    own_vcs: Connections
    other_vcs: Connections
    circuit: Circuit
    #: By cell, the move's score; and the moves, best first.
    scores: Floats
    order: Ints


def new_knowledge(size: int, words: int) -> Knowledge:
    own_vcs, other_vcs = new_connections(size, words), new_connections(size, words)
    scores, order = np.zeros(CELLS, np.float32), np.zeros(CELLS, np.int64)
    return Knowledge(board_of(size, words), own_vcs, other_vcs, new_circuit(), scores, order)


@inlined
def _winning_carrier(vcs: Connections) -> int:
    if vcs.full_count[EDGE_TO_EDGE]:
        return full_carriers(vcs, EDGE_TO_EDGE)[0]
    return semi_carriers(vcs, EDGE_TO_EDGE)[0]


@kernel
def examine(knowledge: Knowledge, own: int, other: int, colour: int) -> tuple[int, int, int]:
    """The verdict on a filled-in position, its mustplay, and a carrier.

    The carrier is the winner's. If the verdict is unknown, it has the cells that the opponent needs
    to beat the moves outside the mustplay.
    """
    board, own_vcs, other_vcs = knowledge.board, knowledge.own_vcs, knowledge.other_vcs
    mustplay = empty_cells(board, own, other)
    h_search(board, own_vcs, own, other, colour, True)
    if own_vcs.full_count[EDGE_TO_EDGE] or own_vcs.semi_count[EDGE_TO_EDGE]:
        return WON, mustplay, shrink_proof(board, _winning_carrier(own_vcs), own, other, 1 - colour)
    h_search(board, other_vcs, other, own, 1 - colour, False)
    if other_vcs.full_count[EDGE_TO_EDGE]:
        return LOST, mustplay, shrink_proof(board, _winning_carrier(other_vcs), other, own, colour)
    threats, carrier = semi_carriers(other_vcs, EDGE_TO_EDGE), zero_like(mustplay)
    for n in range(other_vcs.semi_count[EDGE_TO_EDGE]):
        threats[n] = shrink_proof(board, threats[n], other, own, colour)
    # The threats are taken greedily, so that the carrier stays small.
    while True:
        best, best_cost = -1, 1 << 20
        for n in range(other_vcs.semi_count[EDGE_TO_EDGE]):
            cost = popcount(mustplay & threats[n]) + popcount(carrier | threats[n])
            if mustplay & ~threats[n] and cost < best_cost:
                best, best_cost = n, cost
        if best < 0:
            return UNKNOWN, mustplay, carrier
        mustplay, carrier = mustplay & threats[best], carrier | threats[best]


@kernel
def order_moves(
    knowledge: Knowledge, own: int, other: int, colour: int, mustplay: int
) -> tuple[int, int, float]:
    """Scores and orders the mustplay of the position just examined.

    Returns how many moves are not inferior, how many there are in all, and the *odds*: the
    conductance of the mover's circuit over that of the opponent's.
    """
    board, scores, order = knowledge.board, knowledge.scores, knowledge.order
    empty = empty_cells(board, own, other)
    for cell in range(board.size**2):
        scores[cell] = 0.0
    odds = add_currents(board, knowledge.circuit, knowledge.own_vcs, empty, scores)
    odds /= add_currents(board, knowledge.circuit, knowledge.other_vcs, empty, scores)
    count, rest = 0, mustplay
    while rest:
        cell, rest, rank = lsb(rest), clear_lsb(rest), count
        scores[cell] += _PER_OWN_CAPTURE * popcount(knowledge.own_vcs.captures[cell])
        scores[cell] += _PER_OPPONENT_CAPTURE * popcount(knowledge.other_vcs.captures[cell])
        while rank and scores[order[rank - 1]] < scores[cell]:
            order[rank] = order[rank - 1]
            rank -= 1
        order[rank] = cell
        count += 1
    inferior, _ = vulnerable(board, own, other, colour, mustplay)
    for rank in range(count):
        if not inferior & board.bit[order[rank]]:
            inferior |= knowledge.own_vcs.captures[order[rank]]
    good = 0
    for rank in range(count):
        cell = order[rank]
        if not inferior & board.bit[cell]:
            for later in range(rank, good, -1):
                order[later] = order[later - 1]
            order[good] = cell
            good += 1
    return good, count, odds
