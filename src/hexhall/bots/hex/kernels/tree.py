"""Monte Carlo tree search with RAVE. All threads share one tree.

A node keeps its figures by place on the field, in rows that a CPU can work through eight at a time.
On boards that fit a wide set, a node that is visited often is also examined for connections: that
can settle it, strike out moves, fill in cells, and give priors from the circuits.
"""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import LARGEST_WIDE, new_sets
from hexhall.bots.hex.kernels.inferior import fill_in
from hexhall.bots.hex.kernels.insight import OPEN, WON, Lens, examine, rank_moves
from hexhall.bots.hex.kernels.playout import (
    ALWAYS,
    DEAD,
    EMPTY,
    ROW,
    Field,
    pattern_at,
    play_out,
    step_to,
)
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.machine import (
    Floats,
    Ints,
    acquire,
    at,
    claim,
    lowest,
    publish,
    raw,
    without_lowest,
)

_single: Any = np.float32
_whole: Any = np.int32
_byte: Any = np.int8

_BYTES = 90_000_000
#: A node's rows. A move that is struck out has a prior of `STRUCK`.
VISITS, WINS, _RAVE_VISITS, _RAVE_WINS, PRIOR, ROWS = range(6)
STRUCK = -1e6
#: A node's numbers.
_TOTAL, _EXAMINED, VERDICT, _NUMBERS = range(4)


class Style(NamedTuple):
    #: How many simulations pass through a move before it gets a node, and a node is examined.
    patience: int
    curiosity: int
    #: The visits at which a move's own results count as much as its RAVE results.
    rave: float
    prior: float
    exploration: float
    #: The RAVE results, in visits, that a new node inherits from two moves before.
    inherited: float
    sharpness: float


class Tree(NamedTuple):
    """Node 1 is the root, and 0 is none."""

    width: int
    room: int
    figures: Floats
    children: Ints
    numbers: Ints
    #: The two colours' cells, as filled in when the node was examined.
    filled: Ints
    used: Ints


class Walker(NamedTuple):
    """One thread's own."""

    field: Field
    lens: Lens
    dice: Ints
    nodes: Ints
    places: Ints
    scores: Floats


def new_tree(size: int) -> Tree:
    width = ((size + 2) * (size + 1) + 15) // 16 * 16
    room = _BYTES // (4 * (ROWS + 1) * width)
    figures, children = np.zeros(room * ROWS * width, np.float32), np.zeros(room * width, np.int32)
    numbers, filled = np.zeros(room * _NUMBERS, np.int64), new_sets(2 * room, wide=True)
    return Tree(width, room, figures, children, numbers, filled, np.ones(1, np.int64))


@inlined
def _row(tree: Tree, node: int, row: int) -> Floats:
    return at(tree.figures, (node * ROWS + row) * tree.width)


@inlined
def _place_of(size: int, cell: int) -> int:
    return cell + 2 * (cell // size) + size + 3


@kernel
def _new_node(tree: Tree, field: Field, style: Style, elder: int, colour: int, last: int) -> int:
    """`elder` is the node two moves before, if there is one."""
    node = claim(tree.used, 1)
    if node >= tree.room:
        return 0
    tried, won, prior = (
        _row(tree, node, _RAVE_VISITS),
        _row(tree, node, _RAVE_WINS),
        _row(tree, node, PRIOR),
    )
    old_tried, old_won = _row(tree, elder, _RAVE_VISITS), _row(tree, elder, _RAVE_WINS)
    for place in range(tree.width):
        tried[place] = style.inherited
        won[place] = style.inherited * (old_won[place] + 1) / (old_tried[place] + 2)
        prior[place] = 0.0
    if last:
        row, before = at(field.replies, ROW * pattern_at(field, last, colour)), 0
        for way in range(6):
            prior[last + step_to(field.size, way)] = 0.3 * (row[way] - before) / ALWAYS
            before = row[way]
    return node


@kernel
def _examine(tree: Tree, node: int, walker: Walker, style: Style, colour: int) -> None:
    lens, size = walker.lens, walker.field.size
    own = other = lens.board.inner[0] & 0
    for cell in range(size * size):
        stone = walker.field.stones[_place_of(size, cell)]
        own |= lens.board.cell[cell] & -(stone >> colour & 1)
        other |= lens.board.cell[cell] & -(stone >> 1 - colour & 1)
    mine, theirs = fill_in(lens.board, own, other, colour)
    verdict, must, _ = examine(lens, mine, theirs, colour)
    if verdict != OPEN or not must:
        winner = colour if verdict == WON else 1 - colour
        # At the root some move has to be chosen, even so.
        tree.numbers[node * _NUMBERS + VERDICT] = 0 if node == 1 else 1 + winner
        return
    good, count, _ = rank_moves(lens, mine, theirs, colour, must)
    scores, total = walker.scores, 1e-9
    for place in range(tree.width):
        scores[place] = STRUCK
    for n in range(good or count):
        total += lens.flow[lens.order[n]] ** style.sharpness
    for n in range(good or count):
        scores[_place_of(size, lens.order[n])] = lens.flow[lens.order[n]] ** style.sharpness / total
    prior = _row(tree, node, PRIOR)
    for place in range(tree.width):
        prior[place] = scores[place] + 0.5 * prior[place]
    tree.filled[2 * node + colour] = mine & ~own
    tree.filled[2 * node + 1 - colour] = theirs & ~other
    publish(at(tree.numbers, node * _NUMBERS + _EXAMINED), 1 << 32)


@inlined
def _fill(tree: Tree, node: int, field: Field, lens: Lens) -> None:
    black, white = tree.filled[2 * node], tree.filled[2 * node + 1]
    rest = black | white
    while rest:
        cell, rest = lowest(rest), without_lowest(rest)
        bit, place = lens.board.cell[cell], _place_of(field.size, cell)
        if field.stones[place] == EMPTY:
            field.stones[place] = DEAD if black & white & bit else 1 if black & bit else 2


@kernel
def _select(tree: Tree, node: int, field: Field, style: Style, scores: Floats) -> int:
    """The place to try next, or 0 if there is none."""
    visits, wins, prior = _row(tree, node, VISITS), _row(tree, node, WINS), _row(tree, node, PRIOR)
    tried, won = _row(tree, node, _RAVE_VISITS), _row(tree, node, _RAVE_WINS)
    rave, one = _single(style.rave), _single(1)
    urge = _single(style.prior * sqrt(tree.numbers[node * _NUMBERS + _TOTAL]))
    flat = _single(style.exploration)
    best = _whole(0)
    for place in range(tree.width):
        weight = rave * tried[place] / (tried[place] + rave)
        value = (wins[place] + weight * won[place] / tried[place]) / (visits[place] + weight)
        value += urge * (prior[place] + flat) / (visits[place] + one + one + one + one)
        # Integers compare eight at a time, and can carry their place along.
        ranked = _whole(
            _whole(min(max(value + one, _single(0)), _single(7)) * _single(1 << 19)) << 9 | place
        )
        best = max(best, ranked if field.stones[place] == EMPTY else _whole(0))
    return int(best) & 511 if best >= 512 else 0


@kernel
def _learn(tree: Tree, walker: Walker, depth: int, colour: int, winner: int) -> None:
    """`colour` was to move at the root."""
    movers = walker.field.movers
    for step in range(depth - 1, -1, -1):
        node, played, mover = walker.nodes[step], walker.places[step], colour ^ step & 1
        movers[played] = stone = _byte(mover + 1)
        result = _single(mover == winner)
        _row(tree, node, WINS)[played] += result
        tried, won = _row(tree, node, _RAVE_VISITS), _row(tree, node, _RAVE_WINS)
        for place in range(tree.width):
            mine = _single(movers[place] == stone)
            tried[place] += mine
            won[place] += mine * result


@kernel
def _simulate(root: Ints, first: int, tree: Tree, walker: Walker, style: Style) -> None:
    field = walker.field
    for place in range((field.size + 2) ** 2):
        field.stones[place], field.movers[place] = root[place], 0
    node, colour, last, depth, winner = 1, first, 0, 0, -1
    while node:
        numbers = at(tree.numbers, node * _NUMBERS)
        numbers[_TOTAL] += 1
        is_due = field.size <= LARGEST_WIDE and (node == 1 or numbers[_TOTAL] > style.curiosity)
        if is_due and not numbers[_EXAMINED] and not claim(at(numbers, _EXAMINED), 1):
            _examine(tree, node, walker, style, colour)
        if numbers[VERDICT]:
            winner = numbers[VERDICT] - 1
            break
        if acquire(at(numbers, _EXAMINED)) >> 32:
            _fill(tree, node, field, walker.lens)
        place = _select(tree, node, field, style, walker.scores)
        if not place:
            break
        walker.nodes[depth], walker.places[depth] = node, place
        # Counted as a loss until the result is in, which keeps the threads apart.
        _row(tree, node, VISITS)[place] += 1
        field.stones[place], colour, last, depth = colour + 1, 1 - colour, place, depth + 1
        link = node * tree.width + place
        is_ripe = _row(tree, node, VISITS)[place] > style.patience and tree.used[0] < tree.room
        if is_ripe and not tree.children[link]:
            elder = walker.nodes[depth - 2] if depth > 1 else 0
            tree.children[link] = _new_node(tree, field, style, elder, colour, last)
        node = tree.children[link]
    if winner < 0:
        winner = play_out(field, colour, last, walker.dice)
    _learn(tree, walker, depth, first, winner)


@entry
def search(root: Ints, colour: int, tree: Tree, walker: Walker, style: Style, count: int) -> None:
    """The first call makes the root, and so must be the only one running."""
    if tree.used[0] == 1:
        _new_node(raw(tree), raw(walker.field), style, 0, colour, 0)
    for _ in range(count):
        _simulate(raw(root), colour, raw(tree), raw(walker), style)
