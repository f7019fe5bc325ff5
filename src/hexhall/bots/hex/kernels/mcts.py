"""Monte Carlo tree search with RAVE.

At a node visited T times, a simulation takes the move with the highest Q + U:

    Q = (W + w Wr / Nr) / (N + w),  where  w = k Nr / (k + Nr)
    U = cpuct sqrt(T) (P + prior_floor) / (N + 4)

N and W are the move's visits and wins. Nr and Wr are its RAVE, or all-moves-as-first, counts: those
of the simulations through the node in which the mover played that cell at any time. k is
`rave_weight_final`. The prior P is 0.3 times the chance that a playout would reply there.

Up to 11×11, the root and each node past `knowledge_threshold` visits are examined (`knowledge.py`).
That may solve the node. If not, it fills cells in, prunes inferior moves and those outside the
mustplay, and changes the prior of the rest to

    P = score^prior_power / (the sum of those powers) + P / 2

Sources: RAVE is from Gelly and Silver, "Combining Online and Offline Knowledge in UCT", 2007, and w
is the weight of Fuego's `SgUctSearch`, on which MoHex is built. The knowledge threshold is MoHex's:
Huang et al., "MoHex 2.0: A Pattern-Based MCTS Hex Player". Ours departs:

- U is not UCT's term but the PUCT of Silver et al., "Mastering the game of Go with deep neural
  networks and tree search", 2016, with a floor under the prior and N + 4 for N + 1.
- A new node's RAVE counts start from its grandparent's win rates, with the same colour to move.
- A solved node ends the simulations that reach it, but its proof is not passed up the tree.

Threads share the tree without locks. A visit is counted on the way down and its win on the way
back, which acts as a virtual loss.
"""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import LARGEST_WIDE, Board, new_bitboards
from hexhall.bots.hex.kernels.inferior import fill_in
from hexhall.bots.hex.kernels.knowledge import (
    UNKNOWN,
    WON,
    Knowledge,
    examine,
    new_knowledge,
    order_moves,
)
from hexhall.bots.hex.kernels.mailbox import (
    BLACK_STONE,
    DEAD,
    EMPTY,
    NO_POINT,
    WHITE_STONE,
    Mailbox,
    colour_of,
    counts_for,
    neighbour,
    new_mailbox,
    point_of,
    stone_of,
)
from hexhall.bots.hex.kernels.playout import CERTAIN, REPLY_ROW, pattern_at, play_out
from hexhall.bots.native.bitops import clear_lsb, lsb, zero_like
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

# Numba widens arithmetic to 64 bits unless told otherwise, which would halve each vector.
_float32: Any = np.float32
_int32: Any = np.int32
_int8: Any = np.int8

_TREE_BYTES = 90_000_000
_NO_NODE, ROOT = 0, 1
#: A node's rows of statistics, each indexed by the move's point.
VISITS, WINS, _RAVE_VISITS, _RAVE_WINS, PRIOR, ROWS = range(6)
#: The prior of a move that knowledge has ruled out.
PRUNED = -1e6
# A node's fields: T, how far its examination is, and the winner's stone once it is solved.
_TOTAL_VISITS, _EXAMINATION, _WINNER, _FIELDS = range(4)
#: `_EXAMINATION` counts the threads that offered to examine the node, until it is set to this.
_EXAMINED = 1 << 32


class SearchParams(NamedTuple):
    #: The visits after which a move gets a node of its own, and after which a node is examined.
    expand_threshold: int
    knowledge_threshold: int
    #: The most visits that a move's RAVE value can count as.
    rave_weight_final: float
    cpuct: float
    prior_floor: float
    #: The RAVE visits with which a new node's moves start.
    rave_initial_visits: float
    prior_power: float


class Tree(NamedTuple):
    """A node has rows of `width` points, which the CPU works through a vector at a time."""

    width: int
    capacity: int
    statistics: Floats
    children: Ints
    fields: Ints
    #: By node and colour, the cells that were filled in when the node was examined.
    filled_in: Ints
    used: Ints


class ThreadState(NamedTuple):
    mailbox: Mailbox
    #: The playouts' table of replies, which threads only read.
    replies: Ints
    knowledge: Knowledge
    prng: Ints
    #: The nodes of the current simulation, and the move made at each.
    path: Ints
    moves: Ints
    #: Scratch space for a row of priors.
    priors: Floats


def new_tree(size: int) -> Tree:
    """Rows leave out the mailbox's bottom border, where no move is made."""
    width = ((size + 2) * (size + 1) + 15) // 16 * 16
    capacity = _TREE_BYTES // (4 * (ROWS + 1) * width)
    return Tree(
        width,
        capacity,
        statistics=np.zeros(capacity * ROWS * width, np.float32),
        children=np.zeros(capacity * width, np.int32),
        fields=np.zeros(capacity * _FIELDS, np.int64),
        filled_in=new_bitboards(2 * capacity, wide=True),
        used=np.ones(1, np.int64),
    )


def new_thread_state(size: int, tree: Tree, replies: Ints, prng: Ints) -> ThreadState:
    knowledge = new_knowledge(min(size, LARGEST_WIDE), wide=True)
    path, moves = np.zeros(size * size, np.int64), np.zeros(size * size, np.int64)
    priors = np.zeros(tree.width, np.float32)
    return ThreadState(new_mailbox(size), replies, knowledge, prng, path, moves, priors)


@inlined
def _row(tree: Tree, node: int, row: int) -> Floats:
    return row_at(tree.statistics, node * ROWS + row, tree.width)


@inlined
def _pack_choice(value: float, point: int) -> int:
    """A value from -1 to 6 above its point, so that one vectorised integer `max` finds both."""
    clamped = min(max(value + _float32(1), _float32(0)), _float32(7))
    choice: int = _int32(_int32(clamped * _float32(1 << 19)) << 9 | point)
    return choice


@inlined
def _chosen_point(choice: int) -> int:
    """`NO_POINT` for a value of -1 or less, which only a pruned move has."""
    return choice & 511 if choice >= 512 else NO_POINT


@kernel
def _new_node(
    tree: Tree, thread: ThreadState, params: SearchParams, grandparent: int, colour: int, last: int
) -> int:
    """`_NO_NODE` if the tree is full. As the grandparent, its zeros give win rates of a half."""
    node = atomic_add(tree.used, 1)
    if node >= tree.capacity:
        return _NO_NODE
    rave_visits, rave_wins = _row(tree, node, _RAVE_VISITS), _row(tree, node, _RAVE_WINS)
    old_visits, old_wins = (
        _row(tree, grandparent, _RAVE_VISITS),
        _row(tree, grandparent, _RAVE_WINS),
    )
    prior, initial = _row(tree, node, PRIOR), params.rave_initial_visits
    for point in range(tree.width):
        rave_visits[point] = initial
        rave_wins[point] = initial * (old_wins[point] + 1) / (old_visits[point] + 2)
        prior[point] = 0.0
    if last:
        chances = row_at(thread.replies, pattern_at(thread.mailbox, last, colour), REPLY_ROW)
        before = 0
        for direction in range(6):
            # A neighbour on the bottom border has no chance, and lies past the end of the row.
            if chances[direction] > before:
                point = neighbour(thread.mailbox.size, last, direction)
                prior[point] = 0.3 * (chances[direction] - before) / CERTAIN
            before = chances[direction]
    return node


@kernel
def _apply_knowledge(
    tree: Tree, node: int, thread: ThreadState, params: SearchParams, colour: int
) -> None:
    """Examines the position on the thread's board, which is the node's."""
    knowledge, board, size = thread.knowledge, thread.knowledge.board, thread.mailbox.size
    fields = row_at(tree.fields, node, _FIELDS)
    own = other = zero_like(board.bit[0])
    for cell in range(size * size):
        stone = thread.mailbox.stones[point_of(size, cell)]
        own |= board.bit[cell] & -counts_for(stone, colour)
        other |= board.bit[cell] & -counts_for(stone, 1 - colour)
    mine, theirs = fill_in(board, own, other, colour)
    verdict, mustplay, _ = examine(knowledge, mine, theirs, colour)
    if verdict != UNKNOWN or not mustplay:
        winner = colour if verdict == WON else 1 - colour
        # The root stays unsolved, since a move must still be chosen there.
        fields[_WINNER] = EMPTY if node == ROOT else stone_of(winner)
        return
    good, count, _ = order_moves(knowledge, mine, theirs, colour, mustplay)
    priors, scores, order, total = thread.priors, knowledge.scores, knowledge.order, 1e-9
    for point in range(tree.width):
        priors[point] = PRUNED
    for n in range(good or count):
        total += scores[order[n]] ** params.prior_power
    for n in range(good or count):
        priors[point_of(size, order[n])] = scores[order[n]] ** params.prior_power / total
    prior = _row(tree, node, PRIOR)
    for point in range(tree.width):
        prior[point] = priors[point] + 0.5 * prior[point]
    filled_in = row_at(tree.filled_in, node, 2)
    filled_in[colour], filled_in[1 - colour] = mine & ~own, theirs & ~other
    atomic_exchange(at(fields, _EXAMINATION), _EXAMINED)


@inlined
def _play_fill_in(tree: Tree, node: int, mailbox: Mailbox, board: Board) -> None:
    filled_in = row_at(tree.filled_in, node, 2)
    black, white = filled_in[0], filled_in[1]
    rest = black | white
    while rest:
        cell, rest = lsb(rest), clear_lsb(rest)
        bit, point = board.bit[cell], point_of(mailbox.size, cell)
        if mailbox.stones[point] == EMPTY:
            stone = BLACK_STONE if black & bit else WHITE_STONE
            mailbox.stones[point] = DEAD if black & white & bit else stone


@kernel
def _select(tree: Tree, node: int, mailbox: Mailbox, params: SearchParams) -> int:
    """The move with the highest Q + U, or `NO_POINT` if there is none."""
    visits, wins, prior = _row(tree, node, VISITS), _row(tree, node, WINS), _row(tree, node, PRIOR)
    rave_visits, rave_wins = _row(tree, node, _RAVE_VISITS), _row(tree, node, _RAVE_WINS)
    k, floor = _float32(params.rave_weight_final), _float32(params.prior_floor)
    exploration = _float32(params.cpuct * sqrt(row_at(tree.fields, node, _FIELDS)[_TOTAL_VISITS]))
    best = _int32(0)
    for point in range(tree.width):
        w = k * rave_visits[point] / (rave_visits[point] + k)
        value = (wins[point] + w * rave_wins[point] / rave_visits[point]) / (visits[point] + w)
        value += exploration * (prior[point] + floor) / (visits[point] + _float32(4))
        choice = _pack_choice(value, point)
        best = max(best, choice if mailbox.stones[point] == EMPTY else _int32(0))
    return _chosen_point(best)


@kernel
def _back_up(tree: Tree, thread: ThreadState, depth: int, root_colour: int, winner: int) -> None:
    played = thread.mailbox.played
    for level in range(depth - 1, -1, -1):
        node, move, mover = thread.path[level], thread.moves[level], root_colour ^ level & 1
        played[move] = stone = _int8(stone_of(mover))
        result = _float32(mover == winner)
        _row(tree, node, WINS)[move] += result
        rave_visits, rave_wins = _row(tree, node, _RAVE_VISITS), _row(tree, node, _RAVE_WINS)
        for point in range(tree.width):
            is_movers = _float32(played[point] == stone)
            rave_visits[point] += is_movers
            rave_wins[point] += is_movers * result


@kernel
def _simulate(
    root: Ints, root_colour: int, tree: Tree, thread: ThreadState, params: SearchParams
) -> None:
    mailbox = thread.mailbox
    for point in range((mailbox.size + 2) ** 2):
        mailbox.stones[point], mailbox.played[point] = root[point], EMPTY
    node, colour, last, depth, winner = ROOT, root_colour, NO_POINT, 0, -1
    while node:
        fields = row_at(tree.fields, node, _FIELDS)
        fields[_TOTAL_VISITS] += 1
        is_due = node == ROOT or fields[_TOTAL_VISITS] > params.knowledge_threshold
        wants_examining = is_due and mailbox.size <= LARGEST_WIDE and not fields[_EXAMINATION]
        if wants_examining and not atomic_add(at(fields, _EXAMINATION), 1):
            _apply_knowledge(tree, node, thread, params, colour)
        if fields[_WINNER]:
            winner = colour_of(fields[_WINNER])
            break
        if atomic_load(at(fields, _EXAMINATION)) >= _EXAMINED:
            _play_fill_in(tree, node, mailbox, thread.knowledge.board)
        move = _select(tree, node, mailbox, params)
        if move == NO_POINT:
            break
        thread.path[depth], thread.moves[depth] = node, move
        visits, children = _row(tree, node, VISITS), row_at(tree.children, node, tree.width)
        visits[move] += 1
        mailbox.stones[move], colour, last, depth = stone_of(colour), 1 - colour, move, depth + 1
        may_expand = visits[move] > params.expand_threshold and tree.used[0] < tree.capacity
        if may_expand and not children[move]:
            grandparent = thread.path[depth - 2] if depth > 1 else _NO_NODE
            children[move] = _new_node(tree, thread, params, grandparent, colour, last)
        node = children[move]
    if winner < 0:
        winner = play_out(mailbox, thread.replies, colour, last, thread.prng)
    _back_up(tree, thread, depth, root_colour, winner)


@entry
def search(
    root: Ints, colour: int, tree: Tree, thread: ThreadState, params: SearchParams, count: int
) -> None:
    """Runs `count` simulations. The first call makes the root, so it must run alone."""
    if tree.used[0] == ROOT:
        _new_node(raw(tree), raw(thread), params, _NO_NODE, colour, NO_POINT)
    for _ in range(count):
        _simulate(raw(root), colour, raw(tree), raw(thread), params)
