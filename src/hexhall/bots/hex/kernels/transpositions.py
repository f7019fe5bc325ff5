"""The transposition table of solved positions. A new entry always replaces the old one."""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import Board, new_bitboards
from hexhall.bots.hex.kernels.inferior import fill_in
from hexhall.bots.hex.kernels.knowledge import UNKNOWN
from hexhall.bots.native.bitops import fold_to_word, lsb, reverse_bits, zero_like
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Ints, row_at
from hexhall.bots.native.prng import mix64

# An entry: both colours' cells, the proof's carrier, and a `_pack_result`.
_OWN, _OTHER, _CARRIER, _RESULT, _ENTRY_WIDTH = range(5)


class TranspositionTable(NamedTuple):
    entries: Ints
    mask: int
    #: Only entries of this generation count, so raising it clears the table.
    generation: Ints


def new_table(entries: int, words: int) -> TranspositionTable:
    """`entries` is a power of two."""
    return TranspositionTable(
        new_bitboards(_ENTRY_WIDTH * entries, words), entries - 1, np.ones(1, np.int64)
    )


@inlined
def _pack_result(generation: int, colour: int, move: int, verdict: int) -> int:
    return generation << 11 | colour << 10 | move << 2 | verdict


@inlined
def _unpack_result(result: int) -> tuple[int, int, int, int]:
    return result >> 11, result >> 10 & 1, result >> 2 & 0xFF, result & 3


@inlined
def position_hash(own: int, other: int, colour: int) -> int:
    return mix64(mix64(fold_to_word(own)) ^ fold_to_word(other) ^ colour << 62)


@inlined
def rotated(board: Board, cells: int) -> int:
    """The cells after half a turn of the board, which changes nothing in the game."""
    return reverse_bits(cells, board.size**2)


@kernel
def canonical(board: Board, own: int, other: int, colour: int) -> tuple[int, int, bool, int, int]:
    """The form in which a position is stored: filled in, and in one of its two rotations.

    Returns both colours' cells, whether they are rotated, and each colour's unrotated captures.
    """
    mine, theirs = fill_in(board, own, other, colour)
    captures = mine & ~theirs & ~own, theirs & ~mine & ~other
    mine_rotated, theirs_rotated = rotated(board, mine), rotated(board, theirs)
    # Of the two, take the one that has no stone on the first cell where they differ.
    differences = mine ^ mine_rotated if mine != mine_rotated else theirs ^ theirs_rotated
    deciding = mine if mine != mine_rotated else theirs
    if differences and deciding & board.bit[lsb(differences)]:
        return mine_rotated, theirs_rotated, True, captures[0], captures[1]
    return mine, theirs, False, captures[0], captures[1]


@kernel
def probe(table: TranspositionTable, own: int, other: int, colour: int) -> tuple[int, int, int]:
    """The verdict; and unless that is unknown, the winning move and the carrier."""
    entry = row_at(table.entries, position_hash(own, other, colour) & table.mask, _ENTRY_WIDTH)
    generation, mover, move, verdict = _unpack_result(fold_to_word(entry[_RESULT]))
    is_same = entry[_OWN] == own and entry[_OTHER] == other and mover == colour
    found = is_same and generation == table.generation[0]
    return verdict if found else UNKNOWN, move, entry[_CARRIER]


@kernel
def store(
    table: TranspositionTable,
    own: int,
    other: int,
    colour: int,
    verdict: int,
    move: int,
    carrier: int,
) -> None:
    entry = row_at(table.entries, position_hash(own, other, colour) & table.mask, _ENTRY_WIDTH)
    entry[_OWN], entry[_OTHER], entry[_CARRIER] = own, other, carrier
    entry[_RESULT] = zero_like(own) | _pack_result(table.generation[0], colour, move, verdict)
