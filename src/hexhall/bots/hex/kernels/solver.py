"""Proof-number search, in which every proof has a carrier: the cells that the winner needs.

When a move is refuted, so is every other move outside the refutation's carrier. A position is lost
only once the carriers have left no move, so the order and pruning of moves cannot make it wrong.
"""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, empty_of, new_sets
from hexhall.bots.hex.kernels.inferior import shrink, vulnerable
from hexhall.bots.hex.kernels.insight import LOST, OPEN, WON, Lens, examine, rank_moves
from hexhall.bots.hex.kernels.links import ACROSS, KEY
from hexhall.bots.hex.kernels.proofs import Proofs, hashed, recall, record, standard, turned
from hexhall.bots.native.jit import entry, kernel
from hexhall.bots.native.machine import Floats, Ints, at, raw

#: What `advance` gives, besides a verdict, when the graph has no more room.
FULL = 3
NO_MOVE = 255
_MOVES_A_NODE = 12

# Tuned on the work to solve random 7×7 positions: the cost of winning by an untried move, what each
# better-ranked move adds to a cost, and how much less each later move counts towards a loss.
_UNTRIED, _PER_RANK, _FADING = 2.5, 0.15, 0.85

# A node's sets, its numbers and its costs.
_OWN, _OTHER, _MUST, _CARRIER = range(4)
_COLOUR, _VERDICT, _MOVE, _FIRST, _GOOD, _COUNT = range(6)
_TO_WIN, _TO_LOSE, _ODDS = range(3)
NODES, _MOVES = range(2)


class Graph(NamedTuple):
    """The positions being worked on. Node 0 stands for one that has not been looked at."""

    sets: Ints
    numbers: Ints
    #: The estimated work to prove a win, and a loss, for the colour to move.
    costs: Floats
    #: `256 * the node it leads to + the cell`.
    moves: Ints
    #: Finds a node from its position's hash.
    finder: Ints
    room: int
    used: Ints
    path: Ints


def new_graph(room: int, wide: bool) -> Graph:
    return Graph(
        sets=new_sets(4 * room, wide),
        numbers=np.zeros(6 * room, np.int32),
        costs=np.zeros(3 * room, np.float32),
        moves=np.zeros(_MOVES_A_NODE * room + CELLS, np.int32),
        finder=np.zeros(room, np.int32),
        room=room,
        used=np.zeros(2, np.int64),
        path=np.zeros(CELLS, np.int64),
    )


@kernel
def _settle(graph: Graph, proofs: Proofs, node: int, verdict: int, move: int, carrier: int) -> None:
    sets, numbers = at(graph.sets, 4 * node), at(graph.numbers, 6 * node)
    sets[_CARRIER], numbers[_VERDICT], numbers[_MOVE] = carrier, verdict, move
    record(proofs, sets[_OWN], sets[_OTHER], numbers[_COLOUR], verdict, move, carrier)


@kernel
def _lose_if_cornered(graph: Graph, proofs: Proofs, lens: Lens, node: int) -> None:
    """Vulnerable moves need no search, once any other move has been refuted."""
    sets, colour = at(graph.sets, 4 * node), graph.numbers[6 * node + _COLOUR]
    own, other, must = sets[_OWN], sets[_OTHER], sets[_MUST]
    weak, killers = vulnerable(lens.board, own, other, colour, must)
    if weak == must and must != empty_of(lens.board, own, other):
        carrier = shrink(lens.board, sets[_CARRIER] | killers, other, own, colour)
        _settle(graph, proofs, node, LOST, NO_MOVE, carrier)


@kernel
def _absorb(graph: Graph, proofs: Proofs, lens: Lens, node: int, cell: int, child: int) -> None:
    """Learns from the proof of the position after a move, if there is one."""
    board, sets = lens.board, at(graph.sets, 4 * node)
    own, other, colour = sets[_OWN], sets[_OTHER], graph.numbers[6 * node + _COLOUR]
    theirs, mine, is_turned, their_captures, my_captures = standard(
        board, other, own | board.cell[cell], 1 - colour
    )
    if child:
        verdict, carrier = graph.numbers[6 * child + _VERDICT], graph.sets[4 * child + _CARRIER]
    else:
        verdict, _, carrier = recall(proofs, theirs, mine, 1 - colour)
    carrier = turned(board, carrier) if is_turned else carrier
    if verdict == LOST:
        carrier = shrink(board, carrier | my_captures | board.cell[cell], own, other, 1 - colour)
        _settle(graph, proofs, node, WON, cell, carrier)
    elif verdict == WON:
        carrier = shrink(board, carrier | their_captures, other, own, colour)
        sets[_MUST] &= carrier
        sets[_CARRIER] |= carrier
        _lose_if_cornered(graph, proofs, lens, node)


@kernel
def _node_for(graph: Graph, proofs: Proofs, lens: Lens, own: int, other: int, colour: int) -> int:
    """The node of a position in standard form, which is examined if it is new."""
    place = hashed(own, other, colour) & graph.room - 1
    node = graph.finder[place]
    sets, numbers = at(graph.sets, 4 * node), at(graph.numbers, 6 * node)
    is_same = sets[_OWN] == own and sets[_OTHER] == other and numbers[_COLOUR] == colour
    if 0 < node < graph.used[NODES] and is_same:
        return node
    node = graph.finder[place] = graph.used[NODES]
    graph.used[NODES] += 1
    sets, numbers = at(graph.sets, 4 * node), at(graph.numbers, 6 * node)
    sets[_OWN], sets[_OTHER], numbers[_COLOUR], numbers[_VERDICT] = own, other, colour, OPEN
    verdict, move, carrier = recall(proofs, own, other, colour)
    if verdict == OPEN:
        verdict, sets[_MUST], carrier = examine(lens, own, other, colour)
        move = NO_MOVE if verdict == LOST or lens.mine.fulls[ACROSS] else lens.mine.tally[KEY]
    if verdict != OPEN:
        _settle(graph, proofs, node, verdict, move, carrier)
        return node
    sets[_CARRIER] = carrier
    _lose_if_cornered(graph, proofs, lens, node)
    if numbers[_VERDICT] == OPEN:
        _list_moves(graph, proofs, lens, node)
    return node


@kernel
def _list_moves(graph: Graph, proofs: Proofs, lens: Lens, node: int) -> None:
    sets, numbers = at(graph.sets, 4 * node), at(graph.numbers, 6 * node)
    good, count, odds = rank_moves(lens, sets[_OWN], sets[_OTHER], numbers[_COLOUR], sets[_MUST])
    first = graph.used[_MOVES]
    graph.used[_MOVES] += count
    numbers[_FIRST], numbers[_GOOD], numbers[_COUNT] = first, good, count
    graph.costs[3 * node + _ODDS] = min(max(odds, 0.1), 10.0)
    for place in range(count):
        cell = graph.moves[first + place] = lens.order[place]
        if numbers[_VERDICT] == OPEN and sets[_MUST] & lens.board.cell[cell]:
            _absorb(graph, proofs, lens, node, cell, 0)


@kernel
def _review(graph: Graph, proofs: Proofs, lens: Lens, node: int) -> int:
    """Brings a node up to date with its children, and returns the move to work on, if any."""
    sets, numbers = at(graph.sets, 4 * node), at(graph.numbers, 6 * node)
    first, count, odds = numbers[_FIRST], numbers[_COUNT], graph.costs[3 * node + _ODDS]
    for move in range(first, first + count if numbers[_VERDICT] == OPEN else first):
        child, cell = graph.moves[move] >> 8, graph.moves[move] & 255
        is_solved = child and graph.numbers[6 * child + _VERDICT] != OPEN
        if is_solved and numbers[_VERDICT] == OPEN and sets[_MUST] & lens.board.cell[cell]:
            _absorb(graph, proofs, lens, node, cell, child)
    if numbers[_VERDICT] != OPEN:
        return -1
    best, to_win, to_lose, weight, rank = -1, 1e30, 0.0, 1.0, 0
    for place in range(count):
        child, cell = graph.moves[first + place] >> 8, graph.moves[first + place] & 255
        if place >= numbers[_GOOD] and rank:
            break
        if not sets[_MUST] & lens.board.cell[cell]:
            continue
        cost = graph.costs[3 * child + _TO_LOSE] if child else _UNTRIED / odds
        cost *= 1 + _PER_RANK * rank
        if best < 0 or cost < to_win:
            best, to_win = first + place, cost
        to_lose += weight * (graph.costs[3 * child + _TO_WIN] if child else odds)
        weight *= _FADING
        rank += 1
    graph.costs[3 * node + _TO_WIN], graph.costs[3 * node + _TO_LOSE] = to_win, min(to_lose, 1e30)
    return best


@kernel
def _step(graph: Graph, proofs: Proofs, lens: Lens, root: int) -> None:
    """Goes down to the position that promises most for the least work, and looks at it."""
    node, depth = root, 0
    while True:
        graph.path[depth] = node
        depth += 1
        move = _review(graph, proofs, lens, node)
        if move < 0:
            break
        if graph.moves[move] >> 8:
            node = graph.moves[move] >> 8
            continue
        sets, colour = at(graph.sets, 4 * node), 1 - graph.numbers[6 * node + _COLOUR]
        after = sets[_OWN] | lens.board.cell[graph.moves[move]]
        own, other, _, _, _ = standard(lens.board, sets[_OTHER], after, colour)
        child = graph.path[depth] = _node_for(graph, proofs, lens, own, other, colour)
        graph.moves[move] |= child << 8
        depth += 1
        break
    for place in range(depth - 1, -1, -1):
        _review(graph, proofs, lens, graph.path[place])


@kernel
def _advance(
    graph: Graph, proofs: Proofs, lens: Lens, stones: Ints, colour: int, steps: int
) -> tuple[int, int]:
    own, other, is_turned, _, _ = standard(lens.board, stones[colour], stones[1 - colour], colour)
    if not graph.used[NODES]:
        graph.used[NODES], graph.used[_MOVES] = 1, 0
        graph.path[0] = _node_for(graph, proofs, lens, own, other, colour)
    root = graph.path[0]
    numbers = at(graph.numbers, 6 * root)
    while steps and numbers[_VERDICT] == OPEN:
        if graph.used[NODES] == graph.room or graph.used[_MOVES] >= _MOVES_A_NODE * graph.room:
            return FULL, NO_MOVE
        _step(graph, proofs, lens, root)
        steps -= 1
    move, must = _review(graph, proofs, lens, root), graph.sets[4 * root + _MUST]
    stones[2] = turned(lens.board, must) if is_turned else must
    cell = graph.moves[move] & 255 if move >= 0 else numbers[_MOVE]
    if is_turned and cell != NO_MOVE:
        cell = lens.board.size**2 - 1 - cell
    return numbers[_VERDICT], cell


@entry
def advance(
    graph: Graph, proofs: Proofs, lens: Lens, stones: Ints, colour: int, steps: int
) -> tuple[int, int]:
    """Works on a position, which becomes the root if `graph.used` is zero.

    Returns the verdict so far, and the winning or most promising move. A win has `NO_MOVE` when
    any move keeps it. After both colours' `stones`, it writes the moves not yet refuted.
    """
    return _advance(raw(graph), raw(proofs), raw(lens), raw(stones), colour, steps)
