"""What is known of a search's leaves before the network sees them.

A leaf is won if the mover needs one stone, and lost if the other side has joined its edges. Up to
11×11 it can be examined too (`knowledge.py`), which may settle it, and otherwise leaves only its
mustplay to search. That never settles the root, where a move must still be chosen.
"""

from hexhall.bots.hex.kernels.inferior import fill_in
from hexhall.bots.hex.kernels.knowledge import LOST, UNKNOWN, WON, Knowledge, examine
from hexhall.bots.hex.kernels.planes import EMPTY, OTHER, OWN, Encoder, planes_at, write_planes
from hexhall.bots.hex.kernels.puct import NO_ROW, Leaves
from hexhall.bots.native.bitops import zero_like
from hexhall.bots.native.jit import entry, kernel
from hexhall.bots.native.pointers import Ints, raw, row_at
from hexhall.bots.native.prng import random_word


@kernel
def _examine(knowledge: Knowledge, view: Ints, allowed: Ints) -> int:
    """Returns the verdict. If that is unknown, only the mustplay stays allowed."""
    bit, cells = knowledge.board.bit, knowledge.board.size**2
    own = other = zero_like(bit[0])
    for cell in range(cells):
        own |= bit[cell] & -int(view[cell] == OWN)
        other |= bit[cell] & -int(view[cell] == OTHER)
    own, other = fill_in(knowledge.board, own, other, 0)
    verdict, mustplay, _ = examine(knowledge, own, other, 0)
    if verdict != UNKNOWN or not mustplay:
        return WON if verdict == WON else LOST
    for cell in range(cells):
        allowed[cell] = mustplay & bit[cell] != 0
    return UNKNOWN


@kernel
def _judge(
    leaves: Leaves, leaf: int, encoder: Encoder, knowledge: Knowledge, within: int, planes: Ints
) -> int:
    cells = leaves.size**2
    view, allowed = row_at(leaves.views, leaf, cells), row_at(leaves.allowed, leaf, cells)
    for cell in range(cells):
        allowed[cell] = view[cell] == EMPTY
    own_needs, other_needs = write_planes(encoder, view, leaves.turned[leaf] != 0, planes)
    if other_needs == 0 or own_needs <= 1:
        return LOST if other_needs == 0 else WON
    if min(own_needs, other_needs) > within:
        return UNKNOWN
    verdict = _examine(knowledge, view, allowed)
    return verdict if leaves.depths[leaf] else UNKNOWN


@entry
def prepare(
    leaves: Leaves,
    count: int,
    encoder: Encoder,
    knowledge: Knowledge,
    within: int,
    prng: Ints,
    planes: Ints,
) -> int:
    """Judges the leaves, and encodes those that are open. Returns how many those are.

    A leaf is examined if either side needs at most `within` stones to win.
    """
    batch, rows = raw(leaves), 0
    for leaf in range(count):
        batch.turned[leaf] = random_word(raw(prng)) & 1
        row = planes_at(batch.size, raw(planes), rows)
        verdict = _judge(batch, leaf, raw(encoder), raw(knowledge), within, row)
        batch.verdicts[leaf], batch.rows[leaf] = verdict, rows if verdict == UNKNOWN else NO_ROW
        rows += verdict == UNKNOWN
    return rows
