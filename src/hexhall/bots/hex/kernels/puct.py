"""PUCT on a graph of positions, whose leaves are evaluated in batches.

At a node visited T times, a simulation takes the move with the highest

    Q + cpuct sqrt(T) P / (1 + N)

P is the network's prior and N the move's visits. Q is the value of the position after the move, or
for a move not yet tried the node's own, less `fpu_reduction` times the square root of the priors
that have been tried. A node's value, from -1 to 1, is worked out afresh from its children's:

    value = (the network's value + sum of N Q) / (1 + sum of N)

A position that is reached by two orders of moves is one node, found by its hash. That also keeps
the search from one move to the next. A simulation ends early, with no evaluation, at a child that
has more visits than the move that leads to it.

Sources: PUCT is from Silver et al., "Mastering the game of Go without human knowledge", 2017. The
graph and the first-play urgency are KataGo's (`docs/GraphSearch.md`). Wins and losses pass up as in
Winands et al., "Monte-Carlo Tree Search Solver", 2008. Ours departs in that a node keeps only its
`EDGES` likeliest moves, and counts as lost when those are. So a verdict here is no proof.

Positions are the views of `planes.py`. Only one thread at a time may call `gather` or `expand`. A
simulation that waits for its evaluation counts as a loss, which sends the next one elsewhere.
"""

from math import exp, sqrt
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.knowledge import LOST, UNKNOWN, WON
from hexhall.bots.hex.kernels.planes import EMPTY, OTHER, OWN
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, raw, row_at
from hexhall.bots.native.prng import mix64

EDGES = 24
NO_NODE = 0
#: The verdict of a node that waits for its evaluation.
_PENDING = 3
#: A node's fields. `_WAITING` counts the simulations through it that are not yet backed up.
VERDICT, VISITS, _WAITING, EDGE_COUNT, FIELDS = range(5)
#: A node's numbers.
VALUE, _OWN_VALUE, NUMBERS = range(3)
#: An edge's fields.
CELL, CHILD, EDGE_VISITS, _EDGE_WAITING, EDGE_FIELDS = range(5)
#: The row of a leaf that needs no evaluation.
NO_ROW = -1


class PuctParams(NamedTuple):
    cpuct: float
    fpu_reduction: float
    #: The logits are divided by this, so more than 1 widens the search.
    policy_temperature: float


class PuctGraph(NamedTuple):
    """Node 0 is not used. A node's edges are in the order of their priors."""

    capacity: int
    keys: Ints
    fields: Ints
    numbers: Floats
    edges: Ints
    priors: Floats
    #: Nodes by their keys, with linear probing.
    table: Ints
    used: Ints


class Leaves(NamedTuple):
    """One thread's batch. Each array has a row for each leaf."""

    size: int
    capacity: int
    views: Ints
    nodes: Ints
    #: The edges from the root, each as `node * EDGES + rank`, and how many there are.
    paths: Ints
    depths: Ints
    #: What `leaves.py` finds: the verdict, and by cell whether the move is worth a search.
    verdicts: Ints
    allowed: Ints
    #: The leaf's row in the network's batch, and whether it is there after a half turn.
    rows: Ints
    turned: Ints


def new_graph(capacity: int) -> PuctGraph:
    """`capacity` is a power of two. A node takes 524 bytes."""
    return PuctGraph(
        capacity,
        keys=np.zeros(capacity, np.int64),
        fields=np.zeros((capacity, FIELDS), np.int32),
        numbers=np.zeros((capacity, NUMBERS), np.float32),
        edges=np.zeros((capacity, EDGES, EDGE_FIELDS), np.int32),
        priors=np.zeros((capacity, EDGES), np.float32),
        table=np.zeros(2 * capacity, np.int32),
        used=np.ones(1, np.int64),
    )


def new_leaves(size: int, capacity: int) -> Leaves:
    def by_cell(kind: Any) -> Any:
        return np.zeros((capacity, size * size), kind)

    nodes, depths, verdicts, rows, turned = (np.zeros(capacity, np.int64) for _ in range(5))
    views, paths, allowed = by_cell(np.int8), by_cell(np.int32), by_cell(np.int8)
    return Leaves(size, capacity, views, nodes, paths, depths, verdicts, allowed, rows, turned)


@inlined
def _fields(graph: PuctGraph, node: int) -> Ints:
    return row_at(graph.fields, node, FIELDS)


@inlined
def _numbers(graph: PuctGraph, node: int) -> Floats:
    return row_at(graph.numbers, node, NUMBERS)


@inlined
def _edge(graph: PuctGraph, index: int) -> Ints:
    return row_at(graph.edges, index, EDGE_FIELDS)


@inlined
def _transposed(size: int, cell: int) -> int:
    return cell % size * size + cell // size


@inlined
def _stone_key(cell: int, stone: int) -> int:
    return mix64(64 + 4 * cell + stone)


@kernel
def _keys(size: int, view: Ints) -> tuple[int, int]:
    """The view's Zobrist key, and the key of the same stones with the other side to move."""
    key = other_key = mix64(size)
    for cell in range(size * size):
        if view[cell] != EMPTY:
            key ^= _stone_key(cell, view[cell])
            other_key ^= _stone_key(_transposed(size, cell), OWN + OTHER - view[cell])
    return key, other_key


@kernel
def _bucket(graph: PuctGraph, key: int) -> int:
    """Where the key's node is in the table, or where it would go."""
    mask = 2 * graph.capacity - 1
    bucket = key & mask
    while graph.table[bucket] and graph.keys[graph.table[bucket]] != key:
        bucket = bucket + 1 & mask
    return bucket


@kernel
def _find_or_add(graph: PuctGraph, key: int) -> tuple[int, bool]:
    """The key's node, and whether it is new."""
    bucket = _bucket(graph, key)
    if graph.table[bucket]:
        return graph.table[bucket], False
    node = graph.table[bucket] = graph.used[0]
    graph.used[0] += 1
    fields = _fields(graph, node)
    graph.keys[node], fields[VERDICT] = key, _PENDING
    fields[VISITS] = fields[_WAITING] = fields[EDGE_COUNT] = 0
    return node, True


@kernel
def _select(graph: PuctGraph, node: int, params: PuctParams) -> int:
    fields = _fields(graph, node)
    exploration = params.cpuct * sqrt(fields[VISITS] + fields[_WAITING])
    best, best_score, tried = node * EDGES, -1e9, 0.0
    for index in range(node * EDGES, node * EDGES + fields[EDGE_COUNT]):
        edge, prior = _edge(graph, index), graph.priors[index]
        value = _numbers(graph, node)[VALUE] - params.fpu_reduction * sqrt(tried)
        if edge[CHILD]:
            tried += prior
            verdict = _fields(graph, edge[CHILD])[VERDICT]
            if verdict == LOST:
                return index
            if verdict == WON:
                continue
            if verdict != _PENDING:
                value = -_numbers(graph, edge[CHILD])[VALUE]
        visits, waiting = edge[EDGE_VISITS], edge[_EDGE_WAITING]
        value -= (value + 1) * waiting / (1 + visits + waiting)
        score = value + exploration * prior / (1 + visits + waiting)
        if score > best_score:
            best, best_score = index, score
        if not edge[CHILD]:
            break
    return best


@kernel
def _settle(graph: PuctGraph, node: int, verdict: int) -> None:
    _fields(graph, node)[VERDICT] = verdict
    _numbers(graph, node)[VALUE] = 1.0 if verdict == WON else -1.0


@kernel
def _update(graph: PuctGraph, node: int) -> None:
    """Works out a node's value and verdict from its children's. Refuted moves have no weight."""
    fields, numbers = _fields(graph, node), _numbers(graph, node)
    total, weight, refuted = numbers[_OWN_VALUE], 1, 0
    for index in range(node * EDGES, node * EDGES + fields[EDGE_COUNT]):
        edge = _edge(graph, index)
        if not edge[CHILD]:
            break
        verdict = _fields(graph, edge[CHILD])[VERDICT]
        if verdict == LOST:
            _settle(graph, node, WON)
            return
        if verdict == WON:
            refuted += 1
        elif verdict == UNKNOWN:
            total -= edge[EDGE_VISITS] * _numbers(graph, edge[CHILD])[VALUE]
            weight += edge[EDGE_VISITS]
    numbers[VALUE] = total / weight
    if refuted == fields[EDGE_COUNT]:
        _settle(graph, node, LOST)


@kernel
def _back_up(graph: PuctGraph, path: Ints, depth: int, counts: bool) -> None:
    """Updates the nodes on a simulation's path. It adds a visit only if the simulation counts."""
    for level in range(depth - 1, -1, -1):
        edge, node = _edge(graph, path[level]), path[level] // EDGES
        fields = _fields(graph, node)
        edge[_EDGE_WAITING] -= 1
        fields[_WAITING] -= 1
        if counts:
            edge[EDGE_VISITS] += 1
            fields[VISITS] += 1
            _update(graph, node)


@kernel
def _write_view(graph: PuctGraph, leaves: Leaves, leaf: int, root: Ints) -> None:
    """The root's stones and those of the path, as the leaf's mover sees them."""
    size, depth = leaves.size, leaves.depths[leaf]
    view, path = row_at(leaves.views, leaf, size * size), row_at(leaves.paths, leaf, size * size)
    for cell in range(size * size):
        stone = root[_transposed(size, cell) if depth & 1 else cell]
        view[cell] = OWN + OTHER - stone if depth & 1 and stone != EMPTY else stone
    for level in range(depth):
        cell = _edge(graph, path[level])[CELL]
        if depth - level & 1:
            view[_transposed(size, cell)] = OTHER
        else:
            view[cell] = OWN


#: How a descent ends: at a new leaf, backed up already, or at a leaf that another waits for.
_NEW_LEAF, _BACKED_UP, _COLLIDED = range(3)


@kernel
def _descend(
    graph: PuctGraph, leaves: Leaves, leaf: int, key: int, other_key: int, params: PuctParams
) -> int:
    size = leaves.size
    path, depth = row_at(leaves.paths, leaf, size * size), 0
    node, is_new = _find_or_add(graph, key)
    while not is_new:
        index = path[depth] = _select(graph, node, params)
        edge = _edge(graph, index)
        depth += 1
        edge[_EDGE_WAITING] += 1
        _fields(graph, node)[_WAITING] += 1
        key, other_key = (
            other_key ^ _stone_key(_transposed(size, edge[CELL]), OTHER),
            key ^ _stone_key(edge[CELL], OWN),
        )
        if not edge[CHILD]:
            edge[CHILD], is_new = _find_or_add(graph, key)
        node = edge[CHILD]
        fields = _fields(graph, node)
        is_ahead = fields[VISITS] >= edge[EDGE_VISITS] + edge[_EDGE_WAITING]
        if not is_new and (is_ahead or fields[VERDICT] != UNKNOWN):
            _back_up(graph, path, depth, fields[VERDICT] != _PENDING)
            return _COLLIDED if fields[VERDICT] == _PENDING else _BACKED_UP
    leaves.nodes[leaf], leaves.depths[leaf] = node, depth
    return _NEW_LEAF


@kernel
def _gather(
    graph: PuctGraph, leaves: Leaves, root: Ints, first: int, last: int, visits: int, params: Any
) -> int:
    """Fills leaves from `first` up to `last` at most, and returns the next that is free."""
    key, other_key = _keys(leaves.size, root)
    while first < last and graph.used[0] < graph.capacity:
        node = graph.table[_bucket(graph, key)]
        fields = _fields(graph, node)
        if node and (fields[VERDICT] != UNKNOWN or fields[VISITS] + fields[_WAITING] >= visits):
            break
        ending = _descend(graph, leaves, first, key, other_key, params)
        if ending == _COLLIDED:
            break
        if ending == _NEW_LEAF:
            _write_view(graph, leaves, first, root)
            first += 1
    return first


@entry
def gather(
    graph: PuctGraph,
    leaves: Leaves,
    roots: Ints,
    count: int,
    each: int,
    visits: int,
    params: PuctParams,
) -> int:
    """Takes up to `each` leaves from each root that is open and short of `visits`.

    Returns the leaves taken. They must be handed to `expand`.
    """
    taken = 0
    for n in range(count):
        root, last = row_at(raw(roots), n, leaves.size**2), min(taken + each, leaves.capacity)
        taken = _gather(raw(graph), raw(leaves), root, taken, last, visits, params)
    return taken


@kernel
def _add_edges(
    graph: PuctGraph, leaves: Leaves, leaf: int, logits: Floats, temperature: float
) -> None:
    """Keeps the likeliest moves, by an insertion sort of their logits."""
    node, cells = leaves.nodes[leaf], leaves.size**2
    allowed, priors = row_at(leaves.allowed, leaf, cells), row_at(graph.priors, node, EDGES)
    first, count = node * EDGES, 0
    for cell in range(cells):
        logit = logits[cells - 1 - cell if leaves.turned[leaf] else cell]
        if not allowed[cell] or (count == EDGES and logit <= priors[EDGES - 1]):
            continue
        count = min(count + 1, EDGES)
        rank = count - 1
        while rank and priors[rank - 1] < logit:
            priors[rank] = priors[rank - 1]
            _edge(graph, first + rank)[CELL] = _edge(graph, first + rank - 1)[CELL]
            rank -= 1
        priors[rank], _edge(graph, first + rank)[CELL] = logit, cell
    top, total = priors[0], 0.0
    for rank in range(count):
        priors[rank] = exp((priors[rank] - top) / temperature)
        total += priors[rank]
    for rank in range(count):
        edge = _edge(graph, first + rank)
        edge[CHILD] = edge[EDGE_VISITS] = edge[_EDGE_WAITING] = 0
        priors[rank] /= total
    _fields(graph, node)[EDGE_COUNT] = count


@kernel
def _expand(
    graph: PuctGraph, leaves: Leaves, leaf: int, logits: Floats, values: Floats, params: PuctParams
) -> None:
    node, row, cells = leaves.nodes[leaf], leaves.rows[leaf], leaves.size**2
    fields, numbers = _fields(graph, node), _numbers(graph, node)
    fields[VISITS], fields[VERDICT] = 1, UNKNOWN
    if row == NO_ROW:
        _settle(graph, node, leaves.verdicts[leaf])
    else:
        numbers[VALUE] = numbers[_OWN_VALUE] = values[row]
        _add_edges(graph, leaves, leaf, row_at(logits, row, cells), params.policy_temperature)
    _back_up(graph, row_at(leaves.paths, leaf, cells), leaves.depths[leaf], True)


@entry
def expand(
    graph: PuctGraph, leaves: Leaves, count: int, logits: Floats, values: Floats, params: PuctParams
) -> None:
    """Gives the gathered leaves their evaluations, and backs those up."""
    for leaf in range(count):
        _expand(raw(graph), raw(leaves), leaf, raw(logits), raw(values), params)


@entry
def look_up(graph: PuctGraph, size: int, views: Ints, count: int, nodes: Ints) -> None:
    """Writes each view's node, or `NO_NODE`."""
    for n in range(count):
        key, _ = _keys(size, row_at(raw(views), n, size * size))
        raw(nodes)[n] = raw(graph).table[_bucket(raw(graph), key)]
