"""How each first stone stands under the swap rule. `scripts/make_first_moves.py` measures them.

By size, the file has the first half of the cells, column by column: whether a stone there is proved
to win if it is not swapped, or else its estimated chance to.
"""

import json
from dataclasses import dataclass
from pkgutil import get_data
from typing import Literal

from hexhall.games.hex import Hex

FILE = "first_moves.json"
#: The network's chances draw together as the board grows, so a stone is judged by where it lies
#: between the weakest and the strongest. Within this share of that from the middle, it is even.
_EVEN_WITHIN = 1 / 8
#: The network has had almost no training on larger boards.
_LARGEST_TRAINED = 13


@dataclass(frozen=True)
class FirstMoves:
    """Every cell of a board, as Black's first stone."""

    basis: Literal["proved", "estimated", "guessed"]
    """A guess is an estimate on a size that the network hardly knows."""
    strong: list[str]
    """Those that White should swap."""
    even: list[str]
    weak: list[str]


def first_moves(size: int) -> FirstMoves:
    # In a browser, the package is a zip file.
    half = json.loads(get_data(__name__, FILE) or "")[str(size)]
    chances = dict(zip(Hex(size).legal_moves(), half + half[::-1][size % 2 :], strict=True))
    middle, margin = (max(half) + min(half)) / 2, _EVEN_WITHIN * (max(half) - min(half))
    low, high = middle - margin, middle + margin
    is_proved = all(isinstance(one, bool) for one in half)
    return FirstMoves(
        "proved" if is_proved else "estimated" if size <= _LARGEST_TRAINED else "guessed",
        strong=[move for move, chance in chances.items() if chance > high],
        even=[move for move, chance in chances.items() if low <= chance <= high],
        weak=[move for move, chance in chances.items() if chance < low],
    )
