"""The value network, which says how many more cells each colour will place.

From each colour's features x (`survey.py`), with the same weights for all colours:

    h      = relu(A x + a)
    g      = relu(B h + C (the mean h of the rival colours) + b)
    placed = the cells in hand × sigmoid(w . g + c), or 0 if no piece fits
"""

from math import exp, sqrt
from typing import Any

import numpy as np

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Floats, at, row_at
from hexhall.bots.prism.kernels import board
from hexhall.bots.prism.kernels.encoding import MAX_COLOURS
from hexhall.bots.prism.kernels.survey import FEATURES, FITTING, IN_HAND, write_features
from hexhall.bots.prism.kernels.workspace import VALUE_UNITS as UNITS
from hexhall.bots.prism.kernels.workspace import Workspace

#: Where each layer's weights begin. A layer has its biases, and then a row for each input.
_SECOND = (1 + FEATURES) * UNITS
_LAST = _SECOND + (1 + 2 * UNITS) * UNITS
#: A lead's doubt, in cells, is this times the square root of the cells still to place.
_DOUBT, _LEAST_DOUBT = 0.3, 0.01


@inlined
def _layer(weights: Floats, inputs: Floats, count: int, units: Floats) -> None:
    for unit in range(UNITS):
        units[unit] = weights[unit]
    for n in range(count):
        row, value = row_at(weights, 1 + n, UNITS), inputs[n]
        if value:
            for unit in range(UNITS):
                units[unit] += value * row[unit]
    for unit in range(UNITS):
        units[unit] = max(units[unit], 0.0)


@inlined
def _share_placed(work: Workspace, weights: Floats, colour: int) -> float:
    state, both = work.state, row_at(at(work.units, MAX_COLOURS * UNITS), 0, 2 * UNITS)
    colours, seats = state[board.COLOURS], state[board.SEATS]
    for unit in range(UNITS):
        both[unit], both[UNITS + unit] = work.units[colour * UNITS + unit], 0.0
    share: Any = np.float32(1 / (colours - colours // seats))
    for other in range(colours):
        if other % seats != colour % seats:
            for unit in range(UNITS):
                both[UNITS + unit] += share * work.units[other * UNITS + unit]
    second = row_at(work.units, MAX_COLOURS + 2, UNITS)
    _layer(at(weights, _SECOND), both, 2 * UNITS, second)
    logit = weights[_LAST]
    for unit in range(UNITS):
        logit += weights[_LAST + 1 + unit] * second[unit]
    return 1 / (1 + exp(min(-logit, 30.0)))


@kernel
def estimate(work: Workspace, weights: Floats) -> float:
    """Writes the cells that each seat will have left. Returns the doubt about them."""
    state, colours, to_place = work.state, work.state[board.COLOURS], 0.0
    for seat in range(state[board.SEATS]):
        work.left[seat] = 0.0
    if state[board.ACTIVE]:
        write_features(state, work.survey, work.scratch)
        for colour in range(colours):
            features = row_at(work.survey.features, colour, FEATURES)
            _layer(weights, features, FEATURES, row_at(work.units, colour, UNITS))
    for colour in range(colours):
        features, placed = row_at(work.survey.features, colour, FEATURES), 0.0
        if state[board.ACTIVE] and features[FITTING]:
            placed = features[IN_HAND] * _share_placed(work, weights, colour)
        work.left[colour % state[board.SEATS]] += state[board.CELLS_LEFT + colour] - placed
        to_place += placed
    return _LEAST_DOUBT + _DOUBT * sqrt(to_place)
