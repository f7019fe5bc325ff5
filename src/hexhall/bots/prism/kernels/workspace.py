"""One thread's position and scratch space."""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.pointers import Floats, Ints
from hexhall.bots.prism.kernels import board, survey
from hexhall.bots.prism.kernels.encoding import CELLS, COLUMNS, MAX_COLOURS
from hexhall.bots.prism.kernels.playout import SCRATCH_WORDS

#: The sizes of the two networks: a move's features, and the units in each layer of the value.
MOVE_FEATURES, VALUE_UNITS = 32, 32
#: The priors count the space in this many columns round a move.
SPAN = 16
REACH_WIDTH = COLUMNS + SPAN


class Workspace(NamedTuple):
    state: Ints
    #: For the playouts, and as sets of fits.
    scratch: Ints
    #: The mover's moves and their logits.
    moves: Ints
    logits: Floats
    other_moves: Ints
    features: Floats
    #: By colour and cell.
    coverage: Floats
    anchor_value: Floats
    #: Column words of the cells that the mover's moves cover, and then the rivals' moves.
    reach: Ints
    #: Three rows of `SPAN` column words, each with a zero at both ends.
    flood: Ints
    survey: survey.Survey
    #: The value network's units: a row for each colour, and three more.
    units: Floats
    #: By seat, the cells that it is expected to have left, and the utility of that.
    left: Floats
    utilities: Floats


def new_workspace() -> Workspace:
    def padded(count: int, dtype: Any) -> Any:
        """No two threads' arrays then share a cache line. The view keeps bounds checks exact."""
        return np.zeros(count + 16, dtype)[:count]

    return Workspace(
        state=padded(board.STATE_WORDS, np.int64),
        scratch=padded(SCRATCH_WORDS, np.int64),
        moves=padded(board.MAX_MOVES, np.int64),
        logits=padded(board.MAX_MOVES, np.float32),
        other_moves=padded(board.MAX_MOVES, np.int64),
        features=padded(MOVE_FEATURES, np.float32),
        coverage=padded(MAX_COLOURS * CELLS, np.float32),
        anchor_value=padded(MAX_COLOURS * CELLS, np.float32),
        reach=padded(2 * REACH_WIDTH, np.int64),
        flood=padded(3 * (SPAN + 2), np.int64),
        survey=survey.Survey(
            own=padded(survey.MAPS_WORDS, np.int64),
            rivals=padded(survey.MAPS_WORDS, np.int64),
            features=padded(MAX_COLOURS * survey.FEATURES, np.float32),
        ),
        units=padded((MAX_COLOURS + 3) * VALUE_UNITS, np.float32),
        left=padded(MAX_COLOURS, np.float32),
        utilities=padded(MAX_COLOURS, np.float32),
    )
