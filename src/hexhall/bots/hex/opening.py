"""The swap rule, from both sides."""

from random import Random

from hexhall.games.hex import SWAP_PIECES, Hex
from hexhall.geometry import Cell, cell_name


def swap_rule_move(position: Hex, rng: Random) -> str | None:
    """A modest first stone, or the swap of a strong one. None where the rule has no say."""
    last = position.size - 1
    stones = position.board.all & ~position.empty
    if position.swap and not stones:
        # On its own side's edge a stone is weak, and in the middle it would be swapped.
        return cell_name(Cell(rng.choice((0, last)), rng.randint(1, last - 1)))
    if position.can_swap:
        q, r = position.board.cell(stones.bit_length() - 1)
        if q + r == last or (0 < q < last and 1 < r < last - 1):
            return SWAP_PIECES
    return None
