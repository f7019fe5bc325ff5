"""The rules on one flat array of words, the *state*.

Each cell has two colour words (see `encoding.py`). A colour's byte holds,

- in the *open* word: a bit for each uncut bridge to the cell, and `FLAG` if it may play the cell;
- in the *link* word: a bit for each bridge to one of its pieces, and `FLAG` if it starts here.

A cell is thus an anchor of the colour when its two bytes share a bit.
"""

from functools import cache
from typing import Any

import numpy as np

from hexhall.bots.native.bitops import clear_lsb, lsb, popcount
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Ints, and_512, at, raw, row_at
from hexhall.bots.native.prng import mix64
from hexhall.bots.prism.kernels import tables
from hexhall.bots.prism.kernels.encoding import (
    CELLS,
    COLUMNS,
    EACH_COLOUR,
    FLAG,
    MAX_COLOURS,
    REACH,
    byte_of,
    column_of,
    first_bytes,
    form_of,
    in_byte,
    pack_ply,
    row_bit,
)
from hexhall.bots.prism.kernels.tables import FIT_WORDS, LARGEST_PIECE
from hexhall.games.prism import PIECES, Prism
from hexhall.games.prism.kit import Layout
from hexhall.geometry import bits

# The state's parts, after the cells' words:
#: By column and colour, a column word of the cells that the colour may play.
_FREE, FREE_WIDTH = 2 * CELLS, 8
#: By colour, the set of fits of the pieces in its hand.
_HAND_FITS = _FREE + FREE_WIDTH * COLUMNS
#: By colour: its hand, a bit a piece; the cells in that hand; its start; and its anchors' number.
HAND, CELLS_LEFT, _START, ANCHOR_COUNT = (
    _HAND_FITS + MAX_COLOURS * (FIT_WORDS + n) for n in range(4)
)
#: `ACTIVE` has a bit for each colour not yet found to be out of moves.
TURN, PLY, ACTIVE, COLOURS, SEATS, HASH = (ANCHOR_COUNT + MAX_COLOURS + n for n in range(6))
#: By colour, a list of `pack_anchor`s. A cell that is no longer one stays until `prune_anchors`.
_ANCHORS = HASH + 3
MAX_ANCHORS = len(PIECES) * tables.ENDS_WIDTH
STATE_WORDS = _ANCHORS + MAX_COLOURS * MAX_ANCHORS
#: Each piece played brings anchors but takes fits away, so no colour comes near this.
MAX_MOVES = 16_384
MAX_PLIES = MAX_COLOURS * len(PIECES)

_ALL_BRIDGES = 0x3F
#: In a link byte: the cell has been put on the colour's list of anchors.
_LISTED = 0x40
#: The link word's spare byte holds the ply that last made a bridge to the cell, counted from 1.
LINKED_AT = MAX_COLOURS


@inlined
def open_word(cell: int) -> int:
    """An index into the state, as are `link_word` and `free_word`."""
    return 2 * cell


@inlined
def link_word(cell: int) -> int:
    return 2 * cell + 1


@inlined
def free_word(column: int, colour: int) -> int:
    return _FREE + FREE_WIDTH * column + colour


@inlined
def anchor_bytes(state: Ints, cell: int) -> int:
    """A colour word whose byte is not zero for each colour that has the cell as an anchor."""
    return state[open_word(cell)] & state[link_word(cell)]


@inlined
def anchors_of(state: Ints, colour: int) -> Ints:
    return row_at(at(state, _ANCHORS), colour, MAX_ANCHORS)


@inlined
def hand_fits(state: Ints, colour: int) -> Ints:
    return row_at(at(state, _HAND_FITS), colour, FIT_WORDS)


@inlined
def pack_anchor(cell: int, shortfall: int) -> int:
    """The *shortfall* is `LARGEST_PIECE` less the size of the biggest fit last seen at the cell.

    Fits only ever go, so the real shortfall is at least that. Anchors compare by shortfall first.
    """
    return shortfall << 16 | cell


@inlined
def anchor_cell(anchor: int) -> int:
    return anchor & 0xFFFF


@inlined
def anchor_shortfall(anchor: int) -> int:
    return anchor >> 16


@inlined
def turns_taken(state: Ints, colour: int) -> int:
    """Quick begins at nine. The networks play it better as a middle game than as an opening."""
    return tables.PIECE_COUNT - popcount(state[HAND + colour])


@inlined
def has_partners(state: Ints) -> bool:
    """Whether each of two people has two colours."""
    return state[COLOURS] > state[SEATS]


@inlined
def next_colour(state: Ints, colour: int) -> int:
    return colour + 1 if colour + 1 < state[COLOURS] else 0


@inlined
def is_active(state: Ints, colour: int) -> bool:
    return state[ACTIVE] & 1 << colour != 0


@inlined
def retire(state: Ints, colour: int) -> None:
    """Notes that a colour has no move, and so never will."""
    state[ACTIVE] &= ~(1 << colour)


@cache
def initial_state(layout: Layout) -> Any:
    state, colours = np.zeros(STATE_WORDS, np.int64), len(layout.starts)
    hand = [number for number, name in enumerate(PIECES) if name in layout.pieces]
    for cell in map(tables.cell_of, bits(layout.cells)):
        state[open_word(cell)] = first_bytes((FLAG | _ALL_BRIDGES) * EACH_COLOUR, colours)
        state[free_word(column_of(cell), 0) :][:colours] |= row_bit(cell)
    for colour, start in enumerate(map(tables.cell_of, layout.starts)):
        state[link_word(start)] = in_byte(FLAG | _LISTED, colour)
        state[_HAND_FITS + FIT_WORDS * colour :][:FIT_WORDS] = tables.fits_of(hand)
        state[HAND + colour] = sum(1 << piece for piece in hand)
        state[CELLS_LEFT + colour] = layout.hand_cells
        state[_START + colour] = start
        state[_ANCHORS + colour * MAX_ANCHORS] = pack_anchor(start, 0)
        state[ANCHOR_COUNT + colour] = 1
    state[[ACTIVE, COLOURS, SEATS]] = (1 << colours) - 1, colours, max(layout.owners)
    return state


def state_of(position: Prism) -> Any:
    state = initial_state(position.layout).copy()
    for colour, cells in position.placed:
        play_on(state, colour - 1, tables.move_of(cells))
    state[TURN] = (position.colour or 1) - 1
    # A handicap counts as cells in the hand of the seat's first colour, so every outcome has it.
    state[CELLS_LEFT:][: position.players] += position.handicap
    return state


@kernel
def copy(source: Ints, target: Ints) -> None:
    for word in range(_ANCHORS):
        target[word] = source[word]
    for colour in range(source[COLOURS]):
        anchors, copied = anchors_of(source, colour), anchors_of(target, colour)
        for n in range(source[ANCHOR_COUNT + colour]):
            copied[n] = anchors[n]


@kernel
def play(state: Ints, colour: int, move: int) -> None:
    state[link_word(state[_START + colour])] &= ~in_byte(FLAG, colour)
    for n in range(tables.BODY_WIDTH):
        cell, _ = tables.body_cell(move, n)
        state[open_word(cell)] = 0
        for other in range(MAX_COLOURS):
            state[free_word(column_of(cell), other)] &= ~row_bit(cell)
    for n in range(tables.RIM_WIDTH):
        cell, _ = tables.rim_cell(move, n)
        state[open_word(cell)] &= ~in_byte(0xFF, colour)
        state[free_word(column_of(cell), colour)] &= ~row_bit(cell)
    for n in range(tables.CUTS_WIDTH):
        cell, cut = tables.cut_cell(move, n)
        state[open_word(cell)] &= ~cut
    _add_anchors(state, colour, move)
    piece = raw(tables.PIECE)[form_of(move)]
    in_hand = hand_fits(state, colour)
    and_512(in_hand, in_hand, row_at(raw(tables.OTHER_FITS), piece, FIT_WORDS))
    state[HAND + colour] &= ~(1 << piece)
    state[CELLS_LEFT + colour] -= raw(tables.SIZE)[form_of(move)]
    state[HASH] ^= mix64(pack_ply(move, colour))
    state[PLY] += 1
    state[TURN] = next_colour(state, colour)


@inlined
def _add_anchors(state: Ints, colour: int, move: int) -> None:
    """Links the ends of a move's uncut bridges. It has no branches, which would be mispredicted."""
    anchors, count = anchors_of(state, colour), state[ANCHOR_COUNT + colour]
    now = in_byte(state[PLY] + 1, LINKED_AT)
    for n in range(tables.ENDS_WIDTH):
        cell, bridges = tables.end_cell(move, n)
        link, uncut = state[link_word(cell)], byte_of(state[open_word(cell)], colour) & bridges
        anchors[count] = pack_anchor(cell, 0)
        count += (uncut != 0) & (byte_of(link, colour) & _LISTED == 0)
        linked = link & ~in_byte(0xFF, LINKED_AT) | now | in_byte(uncut | _LISTED, colour)
        state[link_word(cell)] = linked if uncut else link
    state[ANCHOR_COUNT + colour] = count


@inlined
def find_fits(state: Ints, colour: int, cell: int, fits: Ints) -> None:
    """Writes the set of the colour's fits that are legal at an anchor's cell."""
    so_far = hand_fits(state, colour)
    columns = at(state, free_word(column_of(cell) - REACH, colour))
    for window in range(tables.WINDOW_COUNT):
        free_cells = columns[FREE_WIDTH * window]
        and_512(fits, so_far, tables.allowed_fits(cell, window, free_cells))
        so_far = fits


@inlined
def prune_anchors(state: Ints, colour: int) -> int:
    """Drops the cells that are no longer anchors, or have no fit, from a colour's list.

    Returns the size of the biggest piece that may still fit at one of the rest.
    """
    anchors, no_fit = anchors_of(state, colour), pack_anchor(0, LARGEST_PIECE)
    kept, roomiest = 0, no_fit
    for n in range(state[ANCHOR_COUNT + colour]):
        anchor = anchors[kept] = anchors[n]
        cell = anchor_cell(anchor)
        link, is_anchor = state[link_word(cell)], byte_of(anchor_bytes(state, cell), colour) != 0
        # A later bridge may list a former anchor again. One with no fit stays marked as listed,
        # since it never gets a fit back.
        state[link_word(cell)] = link if is_anchor else link & ~in_byte(_LISTED, colour)
        roomiest = min(roomiest, anchor if is_anchor else roomiest)
        kept += is_anchor & (anchor < no_fit)
    state[ANCHOR_COUNT + colour] = kept
    return LARGEST_PIECE - anchor_shortfall(roomiest)


@kernel
def generate_moves(state: Ints, colour: int, moves: Ints, fits: Ints) -> int:
    """Writes each legal move of a colour once, and returns their number."""
    prune_anchors(state, colour)
    anchors, count = anchors_of(state, colour), 0
    for n in range(state[ANCHOR_COUNT + colour]):
        cell = anchor_cell(anchors[n])
        find_fits(state, colour, cell, fits)
        # Until the end the cell counts as taken, so that a move over two anchors is listed once.
        state[free_word(column_of(cell), colour)] ^= row_bit(cell)
        for word in range(FIT_WORDS):
            rest = fits[word]
            while rest and count < MAX_MOVES:
                moves[count] = tables.fit_move(cell, word, lsb(rest))
                count += 1
                rest = clear_lsb(rest)
    for n in range(state[ANCHOR_COUNT + colour]):
        cell = anchor_cell(anchors[n])
        state[free_word(column_of(cell), colour)] ^= row_bit(cell)
    return count


@kernel
def next_moves(state: Ints, moves: Ints, fits: Ints) -> int:
    """Gives the turn to the first colour that can move, and generates its moves.

    Returns their number, which is 0 when the game is over.
    """
    while state[ACTIVE]:
        colour = state[TURN]
        if is_active(state, colour):
            count = generate_moves(state, colour, moves, fits)
            if count:
                return count
            retire(state, colour)
        state[TURN] = next_colour(state, colour)
    return 0


@entry
def play_on(state: Ints, colour: int, move: int) -> None:
    play(raw(state), colour, move)


@entry
def _write_moves(state: Ints, colour: int, moves: Ints, fits: Ints) -> int:
    return generate_moves(raw(state), colour, raw(moves), raw(fits))


def legal_moves(state: Ints, colour: int) -> list[int]:
    moves, fits = np.empty(MAX_MOVES, np.int64), np.empty(FIT_WORDS, np.int64)
    return [int(move) for move in moves[: _write_moves(state, colour, moves, fits)]]
