"""The rules on one flat array of words, the *state*.

Each cell has two words, with a byte in each for every colour. In its *open* word, bit 7 says that
the cell is free for the colour and bits 0 to 5 which bridges to it are uncut. In its *link* word,
bits 0 to 5 say which bridges lead to the colour, and bit 7 that the colour starts here. A cell is
thus an anchor when the two bytes share a bit.
"""

from functools import cache
from typing import Any

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.luck import scramble
from hexhall.bots.native.machine import Ints, at, count_bits, lowest, meet, raw, without_lowest
from hexhall.bots.prism.kernels import tables as t
from hexhall.games.prism import PIECES, Prism
from hexhall.games.prism.kit import LAYOUTS
from hexhall.geometry import bits

# After the cells' words come the free cells again, by column and then colour, a bit for each row.
FREE = 2 * t.CELLS
# By colour: the fits of the pieces in hand (eight words), the pieces as bits, and so on.
HAND = FREE + 8 * t.COLUMNS
HELD, LEFT, START, LISTED = (HAND + 48 + 6 * n for n in range(4))
#: `ACTIVE` has a bit for each colour not yet seen to be finished. `KEY` hashes the position.
TURN, PLY, ACTIVE, COLOURS, SEATS, KEY = (LISTED + 6 + n for n in range(6))
#: Each colour's list of anchors. Dead ones stay until the next `sweep`.
ANCHORS = KEY + 3
MOST_ANCHORS = len(PIECES) * t.ENDS_WIDTH
#: An entry is a cell, under its *shortfall*: how far the biggest fit there was last seen to fall
#: short of five cells. It can only rise.
CELL, SHORTFALL, NO_FIT = 0xFFFF, 16, 5
STATE_WORDS = ANCHORS + 6 * MOST_ANCHORS
#: Each piece on the board brings anchors and takes fits away, so no colour comes near this.
MOST_MOVES = 16_384

#: In a link byte: the cell has been put on the colour's list.
_ON_LIST = 0x40
#: The link word's byte that holds the ply of its latest link.
BORN = 48


@cache
def _bare(players: int) -> Any:
    layout, state = LAYOUTS[players], np.zeros(STATE_WORDS, np.int64)
    colours = len(layout.starts)
    for cell in map(t.cell_of, bits(layout.cells)):
        state[2 * cell] = 0xBF * (t.EACH >> 8 * (6 - colours))
        state[FREE + 8 * (cell // 32) :][:colours] |= 1 << cell % 32 + t.REACH
    for colour, start in enumerate(map(t.cell_of, layout.starts)):
        state[2 * start + 1] = (0x80 | _ON_LIST) << 8 * colour
        state[HAND + 8 * colour :][:8] = t.ALL_FITS
        state[HELD + colour] = (1 << len(PIECES)) - 1
        state[LEFT + colour] = sum(piece.size for piece in PIECES.values())
        state[START + colour] = state[ANCHORS + colour * MOST_ANCHORS] = start
        state[LISTED + colour] = 1
    state[[ACTIVE, COLOURS, SEATS]] = (1 << colours) - 1, colours, players
    return state


def state_of(position: Prism) -> Any:
    state = _bare(position.players).copy()
    for colour, cells in position.placed:
        play_on(state, colour - 1, t.move_of(cells))
    state[TURN] = (position.colour or 1) - 1
    return state


@kernel
def copy(source: Ints, target: Ints) -> None:
    for word in range(ANCHORS):
        target[word] = source[word]
    for colour in range(source[COLOURS]):
        first = ANCHORS + colour * MOST_ANCHORS
        for word in range(first, first + source[LISTED + colour]):
            target[word] = source[word]


@inlined
def live(state: Ints, cell: int) -> int:
    """A word with a byte for each colour, which is not zero if the cell is an anchor of it."""
    return state[2 * cell] & state[2 * cell + 1]


@inlined
def turns_of(state: Ints, colour: int) -> int:
    return t.PIECE_COUNT - count_bits(state[HELD + colour])


@inlined
def row_bit(cell: int) -> int:
    return 1 << (cell & 31) + t.REACH


@inlined
def free_word(cell: int, colour: int) -> int:
    return FREE + 8 * (cell >> 5) + colour


@kernel
def play(state: Ints, colour: int, move: int) -> None:
    origin, form, byte = move >> 7, move & 127, 8 * colour
    state[2 * state[START + colour] + 1] &= ~(0x80 << byte)
    body = at(raw(t.BODY), 2 * t.BODY_WIDTH * form)
    for n in range(t.BODY_WIDTH):
        cell = origin + body[2 * n]
        state[2 * cell] = 0
        for other in range(6):
            state[free_word(cell, other)] &= ~row_bit(cell)
    rim = at(raw(t.RIM), 2 * t.RIM_WIDTH * form)
    for n in range(t.RIM_WIDTH):
        cell = origin + rim[2 * n]
        state[2 * cell] &= ~(0xFF << byte)
        state[free_word(cell, colour)] &= ~row_bit(cell)
    cuts = at(raw(t.CUTS), 2 * t.CUTS_WIDTH * form)
    for n in range(t.CUTS_WIDTH):
        state[2 * (origin + cuts[2 * n])] &= ~cuts[2 * n + 1]
    _link(state, colour, move)
    piece, hand = raw(t.PIECE)[form], at(state, HAND + byte)
    meet(hand, hand, at(raw(t.OTHER_FITS), 8 * piece))
    state[HELD + colour] &= ~(1 << piece)
    state[LEFT + colour] -= raw(t.SIZE)[form]
    state[KEY] ^= scramble(8 * move + colour)
    state[PLY] += 1
    state[TURN] = following(state, colour)


@inlined
def _link(state: Ints, colour: int, move: int) -> None:
    """Written without branches, which a CPU could not predict here."""
    ends = at(raw(t.ENDS), 2 * t.ENDS_WIDTH * (move & 127))
    anchors, count = at(state, ANCHORS + colour * MOST_ANCHORS), state[LISTED + colour]
    byte, born = 8 * colour, state[PLY] + 1 << BORN
    for n in range(t.ENDS_WIDTH):
        cell = (move >> 7) + ends[2 * n]
        link, ways = state[2 * cell + 1], state[2 * cell] >> byte & ends[2 * n + 1]
        anchors[count] = cell
        count += (ways != 0) & (link >> byte & _ON_LIST == 0)
        linked = link & ~(0xFF << BORN) | born | (ways | _ON_LIST) << byte
        state[2 * cell + 1] = linked if ways else link
    state[LISTED + colour] = count


@inlined
def following(state: Ints, colour: int) -> int:
    return colour + 1 if colour + 1 < state[COLOURS] else 0


@inlined
def find_fits(state: Ints, colour: int, anchor: int, fits: Ints) -> None:
    """Writes the set of fits at an anchor."""
    windows, table, source = raw(t.WINDOWS), raw(t.WINDOW_FITS), at(state, HAND + 8 * colour)
    columns = at(state, free_word(anchor, colour) - 8 * t.REACH)
    for n in range(2 * t.REACH + 1):
        pattern = columns[8 * n] >> (anchor & 31) + windows[3 * n + 1] & windows[3 * n + 2]
        meet(fits, source, at(table, 8 * (windows[3 * n] + pattern)))
        source = fits


@inlined
def sweep(state: Ints, colour: int) -> int:
    """Drops the dead from a colour's anchors, and returns the least shortfall among the rest."""
    anchors, byte = at(state, ANCHORS + colour * MOST_ANCHORS), 8 * colour
    kept, least = 0, NO_FIT << SHORTFALL
    for place in range(state[LISTED + colour]):
        anchor = anchors[kept] = anchors[place]
        link = state[2 * (anchor & CELL) + 1]
        alive = (state[2 * (anchor & CELL)] & link) >> byte & 0xFF != 0
        # Another bridge may yet make it an anchor again. One with no fit never gets one back.
        state[2 * (anchor & CELL) + 1] = link if alive else link & ~(_ON_LIST << byte)
        least = min(least, anchor if alive else least)
        kept += alive & (anchor < NO_FIT << SHORTFALL)
    state[LISTED + colour] = kept
    return least >> SHORTFALL


@kernel
def list_moves(state: Ints, colour: int, moves: Ints, fits: Ints) -> int:
    """Writes each legal move of a colour once, and returns their number."""
    sweep(state, colour)
    anchors, count = at(state, ANCHORS + colour * MOST_ANCHORS), 0
    for place in range(state[LISTED + colour]):
        cell = anchors[place] & CELL
        find_fits(state, colour, cell, fits)
        # Hidden from the later anchors, so that no move over two of them comes twice.
        state[free_word(cell, colour)] ^= row_bit(cell)
        for word in range(8):
            rest = fits[word]
            while rest and count < MOST_MOVES:
                moves[count] = 128 * cell + raw(t.FIT_MOVE)[64 * word + lowest(rest)]
                count += 1
                rest = without_lowest(rest)
    for place in range(state[LISTED + colour]):
        state[free_word(anchors[place] & CELL, colour)] ^= row_bit(anchors[place] & CELL)
    return count


@kernel
def next_moves(state: Ints, moves: Ints, fits: Ints) -> int:
    """Passes the turn over finished colours, and lists the mover's moves. None ends the game."""
    while state[ACTIVE]:
        colour = state[TURN]
        if state[ACTIVE] >> colour & 1:
            count = list_moves(state, colour, moves, fits)
            if count:
                return count
            state[ACTIVE] ^= 1 << colour
        state[TURN] = following(state, colour)
    return 0


@entry
def play_on(state: Ints, colour: int, move: int) -> None:
    play(raw(state), colour, move)


@entry
def moves_into(state: Ints, colour: int, moves: Ints, fits: Ints) -> int:
    return list_moves(raw(state), colour, raw(moves), raw(fits))


def legal_moves(state: Ints, colour: int) -> list[int]:
    moves, fits = np.empty(MOST_MOVES, np.int64), np.empty(8, np.int64)
    return [int(move) for move in moves[: moves_into(state, colour, moves, fits)]]
