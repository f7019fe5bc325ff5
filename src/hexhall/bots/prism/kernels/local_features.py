"""The features of a move that can be read from the cells under it and round it.

They are cheap enough for playouts. In order:

0. the rivals' anchors that it covers,
1. those of them that got a bridge since the mover's last turn,
2. the rivals' anchors whose last bridge it cuts,
3. the partner's anchors that it covers, where one person has two colours,
4. the mover's anchors that it covers or touches,
5. the cells that it touches and that the mover could have played,
6. the anchors that it makes,
7. those of them that some rival may not play,
8. its cells' distances from the centre, summed, with the origin counted again up to five cells,
9. its size.
"""

from hexhall.bots.native.bitops import popcount
from hexhall.bots.native.jit import inlined
from hexhall.bots.native.pointers import Ints, raw
from hexhall.bots.prism.kernels import tables
from hexhall.bots.prism.kernels.board import (
    COLOURS,
    LINKED_AT,
    PLY,
    anchor_bytes,
    has_partners,
    link_word,
    open_word,
)
from hexhall.bots.prism.kernels.encoding import (
    ALL_FLAGS,
    FLAG,
    byte_of,
    first_bytes,
    form_of,
    in_byte,
    nonzero_flags,
)

LOCAL_FEATURES = 10
#: The index of the distance from the centre.
DISTANCE = 8


@inlined
def rivals_and_partner(state: Ints, colour: int) -> tuple[int, int]:
    """Two colour words, with `FLAG` for each rival colour, and for the same seat's other colour."""
    partner = in_byte(FLAG, colour ^ 2) if has_partners(state) else 0
    return ALL_FLAGS & ~partner & ~in_byte(FLAG, colour), partner


@inlined
def local_features(state: Ints, colour: int, move: int) -> tuple[int, ...]:
    rivals, partner = rivals_and_partner(state, colour)
    last_turn = state[PLY] + 1 - state[COLOURS]
    covered = recent = partners = distance = lost = 0
    for n in range(tables.BODY_WIDTH):
        cell, mask = tables.body_cell(move, n)
        anchored = nonzero_flags(anchor_bytes(state, cell)) & mask
        taken = popcount(anchored & rivals)
        covered += taken
        recent += taken if byte_of(state[link_word(cell)], LINKED_AT) > last_turn else 0
        partners += popcount(anchored & partner)
        lost += byte_of(anchored, colour) & FLAG != 0
        distance += raw(tables.DISTANCE_FROM_CENTRE)[cell]
    cut = 0
    for n in range(tables.CUTS_WIDTH):
        cell, bridges = tables.cut_cell(move, n)
        before = anchor_bytes(state, cell)
        cut += popcount(nonzero_flags(before) & ~nonzero_flags(before & ~bridges) & rivals)
    blocked = 0
    for n in range(tables.RIM_WIDTH):
        cell, mask = tables.rim_cell(move, n)
        own_open = byte_of(state[open_word(cell)], colour) & mask
        blocked += own_open & FLAG != 0
        lost += own_open & byte_of(state[link_word(cell)], colour) != 0
    gained = sheltered = 0
    for n in range(tables.ENDS_WIDTH):
        cell, bridges = tables.end_cell(move, n)
        opened, was_anchor = state[open_word(cell)], byte_of(anchor_bytes(state, cell), colour)
        is_new = (byte_of(opened, colour) & bridges != 0) & (was_anchor == 0)
        gained += is_new
        sheltered += is_new & (~opened & first_bytes(rivals, state[COLOURS]) != 0)
    size = raw(tables.SIZE)[form_of(move)]
    return covered, recent, cut, partners, lost, blocked, gained, sheltered, distance, size
