"""The swap rule, from both sides."""

from random import Random

from hexhall.games.hex import SWAP_PIECES, Hex
from hexhall.geometry import Cell, cell_name


def swap_rule_move(position: Hex, rng: Random) -> str | None:
    """A modest first stone, or the swap of a strong one. None if neither is called for."""
    last = position.size - 1
    stones = position.board.all & ~position.empty
    if position.swap and not stones:
        # A stone in the middle would be swapped, and one on Black's own edge is too weak.
        return cell_name(Cell(rng.choice((0, last)), rng.randint(1, last - 1)))
    if position.can_swap:
        q, r = position.board.cell(stones.bit_length() - 1)
        if q + r == last or (0 < q < last and 1 < r < last - 1):
            return SWAP_PIECES
    return None
