"""Choosing a first stone under the swap rule, and deciding whether to swap one."""

from random import Random

from hexhall.games.hex import BLACK, SWAP_PIECES, Hex
from hexhall.geometry import Cell, cell_name


def swap_rule_move(position: Hex, rng: Random) -> str | None:
    """A modest first stone, or the swap of a strong one. None if neither is called for."""
    last = position.size - 1
    stones = position.board.all & ~position.empty
    if position.swap and not stones:
        # A stone in the middle would be swapped, and one on the opener's own edge is too weak.
        q, r = rng.choice((0, last)), rng.randint(1, last - 1)
        return cell_name(Cell(q, r) if position.colour == BLACK else Cell(r, q))
    if position.can_swap:
        q, r = position.board.cell(stones.bit_length() - 1)
        if position.colour == BLACK:
            # White opened, so the board is read as if Black had.
            q, r = r, q
        if q + r == last or (0 < q < last and 1 < r < last - 1):
            return SWAP_PIECES
    return None
