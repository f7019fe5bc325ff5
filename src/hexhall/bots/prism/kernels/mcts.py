"""Monte Carlo tree search with PUCT, in which every seat plays for its own utility (`outcome.py`).

At a node with T simulations started, a simulation takes the child with the highest Q + U:

    Q = (N mean + 2 fpu) / (N + 2)
    U = cpuct P sqrt(T) / (1 + S)

The child has had S simulations started and N finished, and `mean` is their mean utility to the seat
that moves. The first-play urgency, fpu, is that mean over all the children's simulations. The prior
P is the softmax of the network's logits (`priors.py`), over the moves that are kept as children.

Source: PUCT is from Silver et al., "Mastering the game of Go with deep neural networks and tree
search", 2016. Pentobi's `SearchBase` uses a variant for a game of this kind, and the parameters are
named after KataGo's `SearchParams`. Ours departs:

- A leaf's value is the value network's (`value.py`), after a playout of a few moves.
- Utility is in cells, and so is cpuct.
- fpu is mixed in as two simulations, so that one unlucky playout cannot bury a move.
- Only the moves with the highest priors become children.

Threads share the tree without locks. A running simulation counts in S but not in N, which steers
the other threads away from it without changing Q.
"""

from math import exp, sqrt
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import (
    Floats,
    Ints,
    at,
    atomic_add,
    atomic_exchange,
    atomic_load,
    raw,
    row_at,
)
from hexhall.bots.prism.kernels import board
from hexhall.bots.prism.kernels.encoding import MAX_COLOURS, pack_ply, unpack_ply
from hexhall.bots.prism.kernels.outcome import expected_utility
from hexhall.bots.prism.kernels.playout import play_out
from hexhall.bots.prism.kernels.priors import write_logits
from hexhall.bots.prism.kernels.value import estimate
from hexhall.bots.prism.kernels.workspace import Workspace

ROOT = 0
#: The root, and its children, which are the next nodes.
_FIRST_NODES = 256
# What a node has in place of children.
_UNEXPANDED, _GAME_OVER = 0, -1


class MctsParams(NamedTuple):
    #: The fitted weights of the priors, the playouts and the value.
    network: Floats
    policy: Floats
    value: Floats
    #: The moves that a playout makes from a leaf, before the value is asked.
    playout_plies: int
    cpuct: float
    #: Logits are divided by this, so above 1 it flattens the priors.
    policy_temperature: float
    #: The simulations after which a leaf gets children.
    expand_threshold: int
    #: The root has three times as many, and those must fit a byte.
    max_children: int


class MctsTree(NamedTuple):
    """A node is an index into these arrays. Siblings lie side by side."""

    #: The `pack_ply` that leads to the node.
    ply: Ints
    prior: Floats
    #: S, N and `mean` of the formula.
    started: Floats
    visits: Floats
    mean: Floats
    #: A `_pack_children`, `_UNEXPANDED` or `_GAME_OVER`.
    children: Ints
    #: By child of the root and by seat, the mean cells left over the child's simulations.
    left: Floats
    used: Ints
    capacity: int


def new_tree(capacity: int) -> MctsTree:
    prior, started, visits, mean = (np.zeros(capacity, np.float32) for _ in range(4))
    ply, children = np.zeros(capacity, np.int64), np.zeros(capacity, np.int64)
    left, used = np.zeros((_FIRST_NODES, MAX_COLOURS), np.float32), np.ones(1, np.int64)
    return MctsTree(ply, prior, started, visits, mean, children, left, used, capacity)


def clear(tree: Any) -> None:
    for column in (tree.started, tree.visits, tree.mean, tree.children):
        column[: tree.used[0]] = 0
    tree.used[0] = 1


@inlined
def _pack_children(first: int, count: int) -> int:
    return first << 8 | count


@inlined
def child_range(children: int) -> tuple[int, int]:
    """The first child, and the node after the last."""
    first = children >> 8
    return first, first + (children & 0xFF)


@kernel
def _expand(tree: MctsTree, node: int, work: Workspace, params: MctsParams) -> None:
    """Gives the node its children, the highest prior first."""
    moves, logits = work.moves, work.logits
    count = board.next_moves(work.state, moves, work.scratch)
    if not count:
        atomic_exchange(at(tree.children, node), _GAME_OVER)
        return
    kept = min(count, 3 * params.max_children if node == ROOT else params.max_children)
    first = atomic_add(tree.used, kept)
    if first + kept > tree.capacity:
        return
    write_logits(work, count, params.network)
    total = top = 0.0
    # A selection sort, stopped after the moves that are kept.
    for rank in range(kept):
        best = rank
        for other in range(rank + 1, count):
            best = other if logits[other] > logits[best] else best
        top = top if rank else logits[best]
        tree.ply[first + rank] = pack_ply(moves[best], work.state[board.TURN])
        tree.prior[first + rank] = exp((logits[best] - top) / params.policy_temperature)
        total += tree.prior[first + rank]
        moves[best], logits[best] = moves[rank], logits[rank]
    for child in range(first, first + kept):
        tree.prior[child] /= total
    atomic_exchange(at(tree.children, node), _pack_children(first, kept))


@inlined
def _select(tree: MctsTree, node: int, children: int, cpuct: float) -> int:
    """The child with the highest Q + U."""
    first, end = child_range(children)
    exploration = cpuct * sqrt(tree.started[node])
    total_utility = total_visits = 0.0
    for child in range(first, end):
        total_utility += tree.mean[child] * tree.visits[child]
        total_visits += tree.visits[child]
    fpu = total_utility / max(total_visits, 1.0)
    best, best_value = first, -1e9
    for child in range(first, end):
        visits = tree.visits[child]
        value = (tree.mean[child] * visits + 2 * fpu) / (visits + 2)
        value += exploration * tree.prior[child] / (1 + tree.started[child])
        if value > best_value:
            best, best_value = child, value
    return best


@kernel
def _simulate(
    root: Ints, tree: MctsTree, work: Workspace, params: MctsParams, prng: Ints, path: Ints
) -> None:
    state = work.state
    board.copy(root, state)
    node, depth = ROOT, 0
    while True:
        tree.started[node] += 1
        is_due = node == ROOT or tree.started[node] > params.expand_threshold
        link = at(tree.children, node)
        if is_due and atomic_load(link) == _UNEXPANDED and tree.used[0] < tree.capacity:
            _expand(tree, node, work, params)
        children = atomic_load(link)
        if children <= _UNEXPANDED:
            break
        node = path[depth] = _select(tree, node, children, params.cpuct)
        depth += 1
        move, colour = unpack_ply(tree.ply[node])
        board.play(state, colour, move)
    play_out(state, params.policy, prng, work.scratch, params.playout_plies)
    doubt, seats = estimate(work, params.value), state[board.SEATS]
    for seat in range(seats):
        work.utilities[seat] = expected_utility(work.left, doubt, seat, seats)
    for level in range(depth):
        node = path[level]
        _, colour = unpack_ply(tree.ply[node])
        tree.visits[node] += 1
        tree.mean[node] += (work.utilities[colour % seats] - tree.mean[node]) / tree.visits[node]
    if depth:
        left = row_at(tree.left, path[0], MAX_COLOURS)
        for seat in range(seats):
            left[seat] += (work.left[seat] - left[seat]) / tree.visits[path[0]]


@entry
def search(
    root: Ints,
    tree: MctsTree,
    work: Workspace,
    params: MctsParams,
    prng: Ints,
    path: Ints,
    count: int,
) -> None:
    """Runs `count` simulations. `path` has room for `board.MAX_PLIES` nodes."""
    for _ in range(count):
        _simulate(raw(root), raw(tree), raw(work), raw(params), raw(prng), raw(path))
