"""What the end of a game is worth to each seat."""

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.machine import Ints
from hexhall.bots.prism.kernels.board import COLOURS, LEFT, SEATS

# In cells of margin: what coming first adds, and what beating every rival does.
_FOR_FIRST = 4.0
_FOR_RANK = 4.0


@inlined
def outcome_of(state: Ints) -> int:
    """The cells that each seat has left, a byte each."""
    outcome = 0
    for colour in range(state[COLOURS]):
        outcome += state[LEFT + colour] << 8 * (colour % state[SEATS])
    return outcome


@kernel
def worth(outcome: int, seat: int, seats: int) -> float:
    """The lead over the average rival, in cells, with a bonus for the rank."""
    own = outcome >> 8 * seat & 0xFF
    margin = beaten = level = 0
    for other in range(seats):
        left = outcome >> 8 * other & 0xFF
        margin += left - own
        beaten += left > own
        level += left == own
    first = _FOR_FIRST / level if beaten + level == seats else 0.0
    return (margin + _FOR_RANK * (beaten + (level - 1) / 2)) / (seats - 1) + first
