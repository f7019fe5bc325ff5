"""The table of local replies that playouts use. `scripts/fit_hex.py` fits its chances."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from hexhall.bots.hex.kernels.mailbox import DEAD, stone_of
from hexhall.bots.hex.kernels.playout import (
    CERTAIN,
    PATTERNS,
    REPLY_ROW,
    pattern_colour,
    pattern_neighbour,
)

#: Chances in thousandths: by colour, by the neighbours as six digits of base 3, and by direction.
PATH = Path(__file__).with_name("replies.json")

_ALL_PATTERNS: Any = np.arange(PATTERNS)
#: By pattern: the colour that is to reply, and the six stones round the last move.
COLOURS: Any = pattern_colour(_ALL_PATTERNS)
NEIGHBOURS: Any = np.stack([pattern_neighbour(_ALL_PATTERNS, n) for n in range(6)], axis=1)


def table_of(chances: Any) -> Any:
    """What the kernel reads, from a chance for each pattern and direction."""
    table = np.zeros((PATTERNS, REPLY_ROW), np.int16)
    table[:, :6] = np.round(np.cumsum(chances, axis=1) * CERTAIN)
    return table.ravel()


@cache
def fitted_replies() -> Any:
    # A dead cell's colour does not matter, so it is looked up as the replier's own stone.
    digits = np.where(NEIGHBOURS == DEAD, stone_of(COLOURS[:, None]), NEIGHBOURS)
    thousandths = np.array(json.loads(PATH.read_text()))
    return table_of(thousandths[COLOURS, digits @ 3 ** np.arange(6)] / 1000)
