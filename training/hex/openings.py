"""Random beginnings, so that games differ and the network meets odd positions."""

from typing import Any

import numpy as np

from hexhall.bots.hex.kernels.board import LARGEST_NARROW
from hexhall.bots.hex.network import Network, encoded
from hexhall.bots.hex.views import after, empty, passed

#: The chances of an opening of 0, 1, 2... stones. The rest fill up to a third of the board.
_STONES = (0.02, 0.4, 0.22, 0.12, 0.08, 0.04)
#: Short openings soon repeat on a small board, so this share of them is made long there.
_MADE_LONG = 0.5
#: How often a colour places two stones in a row, as with a head start.
_TWO_IN_A_ROW = 0.03
_DRAWN = 4


def _scattered(size: int, stones: Any, rng: np.random.Generator) -> Any:
    views = np.zeros((len(stones), size, size), np.int8)
    for stone in range(stones.max()):
        going = stones > stone
        free = empty(views[going])
        views[going] = after(views[going], (rng.random(free.shape) + free).argmax(1))
        again = going & (rng.random(len(views)) < _TWO_IN_A_ROW)
        views[again] = passed(views[again])
    is_over = encoded(views)[1].min(1) == 0
    views[is_over] = 0
    return views


def openings(network: Network, size: int, count: int, even: float, rng: np.random.Generator) -> Any:
    """A share `even` of them are the most even of a few that were drawn."""
    stones = rng.choice(len(_STONES) + 1, count, p=[*_STONES, 1 - sum(_STONES)])
    is_long = stones == len(_STONES)
    if size <= LARGEST_NARROW:
        is_long |= rng.random(count) < _MADE_LONG
    stones[is_long] = rng.integers(2, size * size // 3, is_long.sum())
    views = _scattered(size, np.repeat(stones, _DRAWN), rng)
    unevenness = np.abs(network.run(encoded(views)[0])[1]).reshape(count, _DRAWN)
    picks = np.where(rng.random(count) < even, unevenness.argmin(1), 0)
    return views.reshape(count, _DRAWN, size, size)[np.arange(count), picks]
