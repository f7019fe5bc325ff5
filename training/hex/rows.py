"""The rows in which the positions of self-play are saved."""

from typing import Any

import numpy as np

#: The moves that self-play searches in each position.
TRIED = 8
NO_CELL = -1


def row_type(size: int) -> Any:
    """Chances are the mover's, and cells are those of the view."""
    return np.dtype(
        [
            ("view", np.int8, (size, size)),
            ("policy", np.float16, size * size),
            ("chance", np.float16),
            ("reply", np.int16),
            ("tried", np.int16, TRIED),
            ("chance_after", np.float16, TRIED),
        ]
    )


def turned(rows: Any) -> Any:
    """After a half turn of the board, which is the game's only symmetry."""
    new, last = rows.copy(), rows["policy"].shape[1] - 1
    new["view"], new["policy"] = rows["view"][:, ::-1, ::-1], rows["policy"][:, ::-1]
    new["tried"] = last - rows["tried"]
    new["reply"] = np.where(rows["reply"] == NO_CELL, NO_CELL, last - rows["reply"])
    return new
