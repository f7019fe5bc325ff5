"""How playouts answer a move close by. `scripts/fit_hex.py` fits the chances."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from hexhall.bots.hex.kernels.playout import ALWAYS, DEAD, PATTERNS, ROW

#: In thousandths: by colour, by the neighbours as six digits of base 3, and by direction.
PATH = Path(__file__).with_name("replies.json")

#: By pattern, the colour that is to reply and the stones round the move.
COLOURS = np.arange(PATTERNS) >> 12
NEIGHBOURS = np.arange(PATTERNS)[:, None] >> 2 * np.arange(6) & 3


def table_of(chances: Any) -> Any:
    """What the kernel reads, from a chance for each pattern and direction."""
    table = np.zeros((PATTERNS, ROW), np.int16)
    table[:, :6] = np.round(np.cumsum(chances, axis=1) * ALWAYS)
    return table.ravel()


@cache
def fitted_replies() -> Any:
    # It matters to nobody whose stone a dead cell holds.
    digits = np.where(NEIGHBOURS == DEAD, COLOURS[:, None] + 1, NEIGHBOURS)
    return table_of(
        np.array(json.loads(PATH.read_text()))[COLOURS, digits @ 3 ** np.arange(6)] / 1000
    )
