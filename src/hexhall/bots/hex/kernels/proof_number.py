"""The solver: proof-number search.

A node's proof number `phi` estimates the work to prove that its mover wins, and its disproof number
`delta` the work to prove that it loses. Over the moves not yet refuted, ranked i = 0, 1, ... in the
order of `knowledge.py`,

    phi   = min of (1 + 0.15 i) delta(child i)
    delta = sum of 0.85^i phi(child i)

A child not yet made counts as delta = 2.5 / odds and phi = odds, where the odds are the parent's,
from its circuits, held between 0.1 and 10. Each step follows the moves that give the minimum down
from the root, makes one node, and updates the numbers on the way back.

Every proof has a carrier: the empty cells that the winner needs. A refutation also refutes every
move outside its carrier, so it cuts the mustplay down. The search calls a position lost only when
all that is left of it is vulnerable, so the numbers and the order cannot make a verdict wrong.

Source: Benzene's `DfpnSolver`; see Pawlewicz et al., "Scalable Parallel DFPN Search". Ours departs:

- It is best-first on a graph in memory, on one thread, and not depth-first with thresholds.
- In the plain formula both weights are 1 and a leaf's numbers are 1. Benzene focuses on the best
  few moves and widens; the weights do that job here.
- Inferior moves wait until all others are refuted, and are then tried one at a time.
"""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, empty_cells, new_bitboards
from hexhall.bots.hex.kernels.hsearch import EDGE_TO_EDGE, WINNING_KEY
from hexhall.bots.hex.kernels.inferior import shrink_proof, vulnerable
from hexhall.bots.hex.kernels.knowledge import LOST, UNKNOWN, WON, Knowledge, examine, order_moves
from hexhall.bots.hex.kernels.transpositions import (
    TranspositionTable,
    canonical,
    position_hash,
    probe,
    rotated,
    store,
)
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, raw, row_at

#: What `advance` returns in place of a verdict when the graph has no more room.
OUT_OF_MEMORY = 3
NO_MOVE = 255
#: Where `advance` writes the root's mustplay, after Black's and White's stones.
ROOT_MUSTPLAY = 2
_NO_NODE, _NO_EDGE = 0, -1
_EDGES_PER_NODE = 12

# The formula's constants, tuned on the work to solve random 7×7 positions.
_LEAF_DELTA, _RANK_PENALTY, _RANK_DISCOUNT = 2.5, 0.15, 0.85
_INFINITY = 1e30

# A node's three rows. `_GOOD_EDGES` counts its first edges, whose moves are not inferior.
_OWN, _OTHER, _MUSTPLAY, _CARRIER, _BITBOARDS = range(5)
_COLOUR, _VERDICT, _WINNING_MOVE, _FIRST_EDGE, _GOOD_EDGES, _EDGE_COUNT, _FIELDS = range(7)
_PHI, _DELTA, _ODDS, _NUMBERS = range(4)
#: What `ProofGraph.used` counts.
NODES, _EDGES = range(2)


class ProofGraph(NamedTuple):
    """The positions being worked on, each in canonical form. Node 0 is not used."""

    bitboards: Ints
    fields: Ints
    numbers: Floats
    #: Each is a `_pack_edge`, and a node's edges lie side by side.
    edges: Ints
    #: By a position's hash, the node last made with it.
    node_by_hash: Ints
    capacity: int
    used: Ints
    #: The nodes of the current descent, the root first.
    path: Ints


def new_graph(capacity: int, words: int) -> ProofGraph:
    """`capacity` is a power of two."""
    return ProofGraph(
        bitboards=new_bitboards(_BITBOARDS * capacity, words),
        fields=np.zeros(_FIELDS * capacity, np.int32),
        numbers=np.zeros(_NUMBERS * capacity, np.float32),
        edges=np.zeros(_EDGES_PER_NODE * capacity + CELLS, np.int32),
        node_by_hash=np.zeros(capacity, np.int32),
        capacity=capacity,
        used=np.zeros(2, np.int64),
        path=np.zeros(CELLS, np.int64),
    )


@inlined
def _pack_edge(child: int, cell: int) -> int:
    return child << 8 | cell


@inlined
def _unpack_edge(edge: int) -> tuple[int, int]:
    return edge >> 8, edge & 0xFF


@inlined
def _node(graph: ProofGraph, node: int) -> tuple[Ints, Ints]:
    """A node's bitboards and its fields."""
    return row_at(graph.bitboards, node, _BITBOARDS), row_at(graph.fields, node, _FIELDS)


@kernel
def _mark_solved(
    graph: ProofGraph, table: TranspositionTable, node: int, verdict: int, move: int, carrier: int
) -> None:
    cells, fields = _node(graph, node)
    cells[_CARRIER], fields[_VERDICT], fields[_WINNING_MOVE] = carrier, verdict, move
    store(table, cells[_OWN], cells[_OTHER], fields[_COLOUR], verdict, move, carrier)


@kernel
def _check_for_loss(
    graph: ProofGraph, table: TranspositionTable, knowledge: Knowledge, node: int
) -> None:
    """A node is lost if some move has been refuted, and all that are left are vulnerable."""
    board = knowledge.board
    cells, fields = _node(graph, node)
    own, other, mustplay, colour = cells[_OWN], cells[_OTHER], cells[_MUSTPLAY], fields[_COLOUR]
    weak, killers = vulnerable(board, own, other, colour, mustplay)
    if weak == mustplay and mustplay != empty_cells(board, own, other):
        carrier = shrink_proof(board, cells[_CARRIER] | killers, other, own, colour)
        _mark_solved(graph, table, node, LOST, NO_MOVE, carrier)


@kernel
def _back_up_proof(
    graph: ProofGraph,
    table: TranspositionTable,
    knowledge: Knowledge,
    node: int,
    cell: int,
    child: int,
) -> None:
    """If the position after a move is solved, wins the node or cuts its mustplay down.

    With `_NO_NODE` as the child, that position is looked up in the table.
    """
    board = knowledge.board
    cells, fields = _node(graph, node)
    own, other, colour = cells[_OWN], cells[_OTHER], fields[_COLOUR]
    theirs, mine, is_rotated, their_captures, my_captures = canonical(
        board, other, own | board.bit[cell], 1 - colour
    )
    if child:
        child_cells, child_fields = _node(graph, child)
        verdict, carrier = child_fields[_VERDICT], child_cells[_CARRIER]
    else:
        verdict, _, carrier = probe(table, theirs, mine, 1 - colour)
    carrier = rotated(board, carrier) if is_rotated else carrier
    if verdict == LOST:
        carrier |= my_captures | board.bit[cell]
        carrier = shrink_proof(board, carrier, own, other, 1 - colour)
        _mark_solved(graph, table, node, WON, cell, carrier)
    elif verdict == WON:
        carrier = shrink_proof(board, carrier | their_captures, other, own, colour)
        cells[_MUSTPLAY] &= carrier
        cells[_CARRIER] |= carrier
        _check_for_loss(graph, table, knowledge, node)


@kernel
def _find_or_make_node(
    graph: ProofGraph,
    table: TranspositionTable,
    knowledge: Knowledge,
    own: int,
    other: int,
    colour: int,
) -> int:
    """The node of a position in canonical form. A new one is examined and expanded."""
    bucket = position_hash(own, other, colour) & graph.capacity - 1
    node = graph.node_by_hash[bucket]
    cells, fields = _node(graph, node)
    is_same = cells[_OWN] == own and cells[_OTHER] == other and fields[_COLOUR] == colour
    if _NO_NODE < node < graph.used[NODES] and is_same:
        return node
    node = graph.node_by_hash[bucket] = graph.used[NODES]
    graph.used[NODES] += 1
    cells, fields = _node(graph, node)
    cells[_OWN], cells[_OTHER], fields[_COLOUR], fields[_VERDICT] = own, other, colour, UNKNOWN
    verdict, move, carrier = probe(table, own, other, colour)
    if verdict == UNKNOWN:
        verdict, cells[_MUSTPLAY], carrier = examine(knowledge, own, other, colour)
        has_no_key = verdict == LOST or knowledge.own_vcs.full_count[EDGE_TO_EDGE] != 0
        move = NO_MOVE if has_no_key else knowledge.own_vcs.counters[WINNING_KEY]
    if verdict != UNKNOWN:
        _mark_solved(graph, table, node, verdict, move, carrier)
        return node
    cells[_CARRIER] = carrier
    _check_for_loss(graph, table, knowledge, node)
    if fields[_VERDICT] == UNKNOWN:
        _expand(graph, table, knowledge, node)
    return node


@kernel
def _expand(graph: ProofGraph, table: TranspositionTable, knowledge: Knowledge, node: int) -> None:
    """Gives the node just examined its edges, and looks each move up in the table."""
    cells, fields = _node(graph, node)
    good, count, odds = order_moves(
        knowledge, cells[_OWN], cells[_OTHER], fields[_COLOUR], cells[_MUSTPLAY]
    )
    first = graph.used[_EDGES]
    graph.used[_EDGES] += count
    fields[_FIRST_EDGE], fields[_GOOD_EDGES], fields[_EDGE_COUNT] = first, good, count
    row_at(graph.numbers, node, _NUMBERS)[_ODDS] = min(max(odds, 0.1), 10.0)
    for n in range(count):
        cell = knowledge.order[n]
        graph.edges[first + n] = _pack_edge(_NO_NODE, cell)
        if fields[_VERDICT] == UNKNOWN and cells[_MUSTPLAY] & knowledge.board.bit[cell]:
            _back_up_proof(graph, table, knowledge, node, cell, _NO_NODE)


@kernel
def _update(graph: ProofGraph, table: TranspositionTable, knowledge: Knowledge, node: int) -> int:
    """Works out a node's verdict and numbers from its children's.

    Returns the most-proving edge, or `_NO_EDGE` if the node is solved.
    """
    cells, fields = _node(graph, node)
    numbers, bit = row_at(graph.numbers, node, _NUMBERS), knowledge.board.bit
    first, count, odds = fields[_FIRST_EDGE], fields[_EDGE_COUNT], numbers[_ODDS]
    for n in range(count if fields[_VERDICT] == UNKNOWN else 0):
        child, cell = _unpack_edge(graph.edges[first + n])
        is_solved = child != _NO_NODE and row_at(graph.fields, child, _FIELDS)[_VERDICT] != UNKNOWN
        if is_solved and fields[_VERDICT] == UNKNOWN and cells[_MUSTPLAY] & bit[cell]:
            _back_up_proof(graph, table, knowledge, node, cell, child)
    if fields[_VERDICT] != UNKNOWN:
        return _NO_EDGE
    best, phi, delta, weight, rank = _NO_EDGE, _INFINITY, 0.0, 1.0, 0
    for n in range(count):
        child, cell = _unpack_edge(graph.edges[first + n])
        if n >= fields[_GOOD_EDGES] and rank:
            break
        if not cells[_MUSTPLAY] & bit[cell]:
            continue
        child_numbers = row_at(graph.numbers, child, _NUMBERS)
        work = child_numbers[_DELTA] if child else _LEAF_DELTA / odds
        work *= 1 + _RANK_PENALTY * rank
        if best == _NO_EDGE or work < phi:
            best, phi = first + n, work
        delta += weight * (child_numbers[_PHI] if child else odds)
        weight *= _RANK_DISCOUNT
        rank += 1
    numbers[_PHI], numbers[_DELTA] = phi, min(delta, _INFINITY)
    return best


@kernel
def _step(graph: ProofGraph, table: TranspositionTable, knowledge: Knowledge, root: int) -> None:
    """Descends to the most-proving node, makes it, and updates its ancestors."""
    node, depth = root, 0
    while True:
        graph.path[depth] = node
        depth += 1
        edge = _update(graph, table, knowledge, node)
        if edge == _NO_EDGE:
            break
        child, cell = _unpack_edge(graph.edges[edge])
        if child:
            node = child
            continue
        cells, fields = _node(graph, node)
        after, colour = cells[_OWN] | knowledge.board.bit[cell], 1 - fields[_COLOUR]
        own, other, _, _, _ = canonical(knowledge.board, cells[_OTHER], after, colour)
        child = graph.path[depth] = _find_or_make_node(graph, table, knowledge, own, other, colour)
        graph.edges[edge] = _pack_edge(child, cell)
        depth += 1
        break
    for level in range(depth - 1, -1, -1):
        _update(graph, table, knowledge, graph.path[level])


@kernel
def _advance(
    graph: ProofGraph,
    table: TranspositionTable,
    knowledge: Knowledge,
    stones: Ints,
    colour: int,
    steps: int,
) -> tuple[int, int]:
    board = knowledge.board
    own, other, is_rotated, _, _ = canonical(board, stones[colour], stones[1 - colour], colour)
    if not graph.used[NODES]:
        graph.used[NODES], graph.used[_EDGES] = 1, 0
        graph.path[0] = _find_or_make_node(graph, table, knowledge, own, other, colour)
    root, max_edges = graph.path[0], _EDGES_PER_NODE * graph.capacity
    cells, fields = _node(graph, root)
    while steps and fields[_VERDICT] == UNKNOWN:
        if graph.used[NODES] == graph.capacity or graph.used[_EDGES] >= max_edges:
            return OUT_OF_MEMORY, NO_MOVE
        _step(graph, table, knowledge, root)
        steps -= 1
    edge = _update(graph, table, knowledge, root)
    stones[ROOT_MUSTPLAY] = rotated(board, cells[_MUSTPLAY]) if is_rotated else cells[_MUSTPLAY]
    cell = fields[_WINNING_MOVE] if edge == _NO_EDGE else _unpack_edge(graph.edges[edge])[1]
    if is_rotated and cell != NO_MOVE:
        cell = board.size**2 - 1 - cell
    return fields[_VERDICT], cell


@entry
def advance(
    graph: ProofGraph,
    table: TranspositionTable,
    knowledge: Knowledge,
    stones: Ints,
    colour: int,
    steps: int,
) -> tuple[int, int]:
    """Takes some steps on a position, which becomes the root if the graph has no nodes.

    Returns the verdict so far, and the winning or most-proving move. A win has `NO_MOVE` when any
    move keeps it. The moves not yet refuted are written to `stones[ROOT_MUSTPLAY]`.
    """
    return _advance(raw(graph), raw(table), raw(knowledge), raw(stones), colour, steps)
