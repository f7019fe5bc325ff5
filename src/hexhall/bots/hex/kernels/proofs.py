"""The table of solved positions. A newer proof takes an older one's place."""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import Board, new_sets
from hexhall.bots.hex.kernels.inferior import fill_in
from hexhall.bots.hex.kernels.insight import OPEN
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.luck import scramble
from hexhall.bots.native.machine import Ints, at, folded, lowest, mirrored


class Proofs(NamedTuple):
    #: Four sets for each: both colours' cells, the carrier, and the era, colour, move and verdict.
    entries: Ints
    mask: int
    #: Raising this empties the table.
    era: Ints


def new_proofs(entries: int, wide: bool) -> Proofs:
    return Proofs(new_sets(4 * entries, wide), entries - 1, np.ones(1, np.int64))


@inlined
def hashed(own: int, other: int, colour: int) -> int:
    return scramble(scramble(folded(own)) ^ folded(other) ^ colour << 62)


@inlined
def turned(board: Board, cells: int) -> int:
    """Half a turn of the board, which changes nothing in the game."""
    return mirrored(cells, board.size**2)


@kernel
def standard(board: Board, own: int, other: int, colour: int) -> tuple[int, int, bool, int, int]:
    """The form in which a position is stored: filled in, and perhaps turned.

    Returns both colours' cells, whether it was turned, and each colour's captures before that.
    """
    mine, theirs = fill_in(board, own, other, colour)
    captures = mine & ~theirs & ~own, theirs & ~mine & ~other
    mine_turned, theirs_turned = turned(board, mine), turned(board, theirs)
    differences = mine ^ mine_turned if mine != mine_turned else theirs ^ theirs_turned
    deciding = mine if mine != mine_turned else theirs
    if differences and deciding & board.cell[lowest(differences)]:
        return mine_turned, theirs_turned, True, captures[0], captures[1]
    return mine, theirs, False, captures[0], captures[1]


@kernel
def recall(proofs: Proofs, own: int, other: int, colour: int) -> tuple[int, int, int]:
    """The verdict, the winning move and the carrier."""
    entry = at(proofs.entries, 4 * (hashed(own, other, colour) & proofs.mask))
    notes = folded(entry[3])
    found = entry[0] == own and entry[1] == other and notes >> 10 == 2 * proofs.era[0] + colour
    return notes & 3 if found else OPEN, notes >> 2 & 0xFF, entry[2]


@kernel
def record(
    proofs: Proofs, own: int, other: int, colour: int, verdict: int, move: int, carrier: int
) -> None:
    entry = at(proofs.entries, 4 * (hashed(own, other, colour) & proofs.mask))
    entry[0], entry[1], entry[2] = own, other, carrier
    entry[3] = own & 0 | (2 * proofs.era[0] + colour) << 10 | move << 2 | verdict
