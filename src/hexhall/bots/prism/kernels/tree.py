"""Monte Carlo tree search, in which every seat plays for itself. All threads share one tree."""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.machine import Floats, Ints, acquire, at, claim, publish, raw
from hexhall.bots.prism.kernels import board as b
from hexhall.bots.prism.kernels.outcome import worth
from hexhall.bots.prism.kernels.playout import play_out
from hexhall.bots.prism.kernels.priors import Desk, score_moves

#: 64 MB, touched only as it fills. A full tree stops growing, and the search goes on.
_NODES = 2_000_000
_GAME_OVER = -1


class Style(NamedTuple):
    """What has been fitted and tuned."""

    network: Floats
    policy: Floats
    #: In cells: how much a move's prior counts against what its playouts have shown.
    curiosity: float
    #: Above 1, the priors are flattened.
    temperature: float
    #: How many playouts pass through a leaf before it gets children, and how many it gets.
    patience: int
    breadth: int


class Tree(NamedTuple):
    """A node is an index into these. Node 0 is the root, and siblings lie side by side."""

    #: `8 * move + colour`.
    move: Ints
    prior: Floats
    #: Playouts begun, which keeps threads apart, and playouts finished.
    begun: Floats
    visits: Floats
    #: The mean worth to the seat that made the move.
    mean: Floats
    #: `256 * first child + count`, or 0 for a leaf.
    children: Ints
    used: Ints


def new_tree() -> Tree:
    prior, begun, visits, mean = (np.zeros(_NODES, np.float32) for _ in range(4))
    move, children = np.zeros(_NODES, np.int64), np.zeros(_NODES, np.int64)
    return Tree(move, prior, begun, visits, mean, children, used=np.ones(1, np.int64))


@kernel
def _expand(tree: Tree, node: int, desk: Desk, style: Style) -> None:
    """Gives the node its most promising moves as children, best first."""
    moves, scores = desk.moves, desk.scores
    count = b.next_moves(desk.state, moves, desk.fits)
    if not count:
        publish(at(tree.children, node), _GAME_OVER)
        return
    kept = min(count, style.breadth if node else 3 * style.breadth)
    first = claim(tree.used, kept)
    if first + kept > _NODES:
        return
    score_moves(desk, count, style.network)
    total = top = 0.0
    for place in range(kept):
        best = place
        for other in range(place + 1, count):
            best = other if scores[other] > scores[best] else best
        top = top if place else scores[best]
        tree.move[first + place] = 8 * moves[best] + desk.state[b.TURN]
        tree.prior[first + place] = exp((scores[best] - top) / style.temperature)
        total += tree.prior[first + place]
        moves[best], scores[best] = moves[place], scores[place]
    for child in range(first, first + kept):
        tree.prior[child] /= total
    publish(at(tree.children, node), 256 * first + kept)


@inlined
def _select(tree: Tree, node: int, children: int, curiosity: float) -> int:
    first = children >> 8
    bonus = curiosity * sqrt(tree.begun[node])
    total = visits = 0.0
    for child in range(first, first + (children & 255)):
        total += tree.mean[child] * tree.visits[child]
        visits += tree.visits[child]
    # A move starts out as good as its siblings, as if from one playout, so luck cannot bury it.
    usual = total / max(visits, 1.0)
    best, best_score = first, -1e9
    for child in range(first, first + (children & 255)):
        seen = tree.visits[child]
        score = (tree.mean[child] * seen + 2 * usual) / (seen + 2)
        score += bonus * tree.prior[child] / (1 + tree.begun[child])
        if score > best_score:
            best, best_score = child, score
    return best


@kernel
def _simulate(root: Ints, tree: Tree, desk: Desk, style: Style, dice: Ints, path: Ints) -> None:
    state = desk.state
    b.copy(root, state)
    node = depth = 0
    while True:
        tree.begun[node] += 1
        ripe = node == 0 or tree.begun[node] > style.patience
        if ripe and not acquire(at(tree.children, node)) and tree.used[0] < _NODES:
            _expand(tree, node, desk, style)
        children = acquire(at(tree.children, node))
        if children <= 0:
            break
        node = path[depth] = _select(tree, node, children, style.curiosity)
        depth += 1
        b.play(state, tree.move[node] & 7, tree.move[node] >> 3)
    outcome = play_out(state, style.policy, dice, desk.fits)
    seats = state[b.SEATS]
    for step in range(depth):
        node = path[step]
        tree.visits[node] += 1
        value = worth(outcome, (tree.move[node] & 7) % seats, seats)
        tree.mean[node] += (value - tree.mean[node]) / tree.visits[node]


@entry
def search(
    root: Ints, tree: Tree, desk: Desk, style: Style, dice: Ints, path: Ints, count: int
) -> None:
    for _ in range(count):
        _simulate(raw(root), raw(tree), raw(desk), raw(style), raw(dice), raw(path))
