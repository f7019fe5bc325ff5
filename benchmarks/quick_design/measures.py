"""What a table's games say of its design."""

from typing import NamedTuple

import numpy as np


class Measures(NamedTuple):
    moves: float
    #: The shares of games in which two or more share first place, or last.
    tied_first: float
    tied_last: float
    #: The share of games in which nobody places every piece.
    pieces_left: float
    #: The most that a seat's share of first places, or of last, lies from an even share.
    favour: float

    def __str__(self):
        return (
            f"{self.moves:4.1f} moves, tied first {self.tied_first:3.0%}, "
            f"last {self.tied_last:3.0%}, pieces left {self.pieces_left:4.0%}, "
            f"favour {100 * self.favour:4.1f} points"
        )


def measure(left, moves):
    """`left` has the cells left, by game and seat."""
    first, last = (left == end(left, 1, keepdims=True) for end in (np.min, np.max))
    shares = np.array([(one / one.sum(1, keepdims=True)).mean(0) for one in (first, last)])
    return Measures(
        moves=np.mean(moves),
        tied_first=np.mean(first.sum(1) > 1),
        tied_last=np.mean(last.sum(1) > 1),
        pieces_left=np.mean(left.min(1) > 0),
        favour=np.abs(shares - 1 / left.shape[1]).max(),
    )
