"""The end of a game, and its utility to each seat, in cells:

    utility = the mean over the rivals of (their cells left - own cells left)
            + 4 * the share of the rivals beaten, a tie counting half
            + 4 for first place, shared among the seats that tie for it

One person's two colours are one seat. Where the cells left are estimates with some *doubt*, a rival
is beaten by sigmoid(the lead / doubt), and first place is shared by the softmax of the same.
"""

from math import exp

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints
from hexhall.bots.prism.kernels.board import CELLS_LEFT, COLOURS, SEATS
from hexhall.bots.prism.kernels.encoding import byte_of, in_byte

_FIRST_PLACE_BONUS = 4.0
_RANK_BONUS = 4.0


@inlined
def outcome_of(state: Ints) -> int:
    """The cells that each seat has left, packed into one word."""
    outcome = 0
    for colour in range(state[COLOURS]):
        outcome += in_byte(state[CELLS_LEFT + colour], colour % state[SEATS])
    return outcome


@inlined
def cells_left(outcome: int, seat: int) -> int:
    return byte_of(outcome, seat)


@inlined
def standing(outcome: int, seat: int, seats: int) -> int:
    """1 if the seat is first alone, 0 if it shares first place, and otherwise -1."""
    lead = 1
    for other in range(seats):
        if other != seat:
            lead = min(lead, cells_left(outcome, other) - cells_left(outcome, seat))
    return max(lead, -1)


@inlined
def utility(outcome: int, seat: int, seats: int) -> float:
    own = cells_left(outcome, seat)
    margin = beaten = tied = 0
    for other in range(seats):
        left = cells_left(outcome, other)
        margin += left - own
        beaten += left > own
        tied += left == own
    # `tied` counts the seat itself.
    first = _FIRST_PLACE_BONUS / tied if beaten + tied == seats else 0.0
    return (margin + _RANK_BONUS * (beaten + (tied - 1) / 2)) / (seats - 1) + first


@kernel
def expected_utility(left: Floats, doubt: float, seat: int, seats: int) -> float:
    margin = beaten = odds_against = 0.0
    for other in range(seats):
        odds = exp(max(-30.0, min((left[seat] - left[other]) / doubt, 30.0)))
        margin += left[other] - left[seat]
        beaten += 1 / (1 + odds)
        odds_against += odds
    # The sums count the seat itself, as a tie.
    return (margin + _RANK_BONUS * (beaten - 0.5)) / (seats - 1) + _FIRST_PLACE_BONUS / odds_against
