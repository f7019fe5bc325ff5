"""The network: a residual tower and its two heads, as `training/hex/model.py` has them.

    x     = clip(conv(planes))
    x     = clip(x + conv(clip(conv(x))))                           in each block
    x     = clip(x + linear(the mean of x))                         first, in some blocks
    logit = linear(clip(1×1 conv(x)))                               for each cell
    value = tanh(linear(relu(linear(mean and max of clip(1×1 conv(x))))) / 2)

A `linear` layer's floats are its biases, and then a row of weights for each input.
"""

from math import exp
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.convolution import Layer, Tiling, convolve, layer_at, mix, new_tiling
from hexhall.bots.hex.kernels.planes import PLANE_COUNT, planes_at
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, at, raw, row_at

#: The channels of each head, and the units between the value's two linear layers.
HEAD_CHANNELS, VALUE_UNITS = 32, 64
_BOTH_HEADS = 2 * HEAD_CHANNELS
#: The maps: the planes, x, what lies between a block's convolutions, and zeros.
_PLANES, _TRUNK, _BETWEEN, _ZEROS, _MAPS = range(5)
NO_POOL = -1
_float: Any = np.float32


class Tower(NamedTuple):
    """The weights. Every linear layer takes activations as they are kept, from 0 to 255."""

    blocks: int
    #: The first convolution, and then two for each block.
    convolutions: Layer
    #: By block, where its linear layer begins in `pools`, or `NO_POOL`.
    pool_starts: Ints
    pools: Floats
    #: The policy's channels, and then the value's.
    heads: Layer
    policy: Floats
    value_units: Floats
    value: Floats


class Activations(NamedTuple):
    """One thread's scratch space."""

    tiling: Tiling
    maps: Ints
    #: One row of the heads' channels.
    row: Ints
    #: By channel, sums and maxima over the board; and a linear layer's inputs and outputs.
    totals: Ints
    inputs: Floats
    outputs: Floats


def new_activations(size: int, channels: int) -> Activations:
    tiling, widest = new_tiling(size, channels), max(channels, _BOTH_HEADS, VALUE_UNITS)
    maps = np.zeros(_MAPS * tiling.side**2 * channels, np.int16)
    row, totals = np.zeros((size + 3) * _BOTH_HEADS, np.int16), np.zeros(widest, np.int32)
    return Activations(tiling, maps, row, totals, *np.zeros((2, widest), np.float32))


@inlined
def _map(work: Activations, index: int) -> Ints:
    return row_at(work.maps, index, work.tiling.side**2 * work.tiling.channels)


@kernel
def _linear(weights: Floats, inputs: Floats, count: int, outputs: Floats, width: int) -> None:
    for unit in range(width):
        outputs[unit] = weights[unit]
    for n in range(count):
        row, value = row_at(weights, 1 + n, width), inputs[n]
        for unit in range(width):
            outputs[unit] += value * row[unit]


@kernel
def _add_pool(work: Activations, weights: Floats) -> None:
    size, side, channels = work.tiling.size, work.tiling.side, work.tiling.channels
    trunk, totals = _map(work, _TRUNK), work.totals
    for channel in range(channels):
        totals[channel] = 0
    for point in range(side * side):
        for channel in range(channels):
            totals[channel] += trunk[point * channels + channel]
    for channel in range(channels):
        work.inputs[channel] = totals[channel] / size**2
    _linear(weights, work.inputs, channels, work.outputs, channels)
    for channel in range(channels):
        totals[channel] = int(min(max(work.outputs[channel], -255), 255) + 256.5) - 256
    for row in range(1, size + 1):
        for column in range(1, size + 1):
            cell = row_at(trunk, row * side + column, channels)
            for channel in range(channels):
                cell[channel] = min(max(cell[channel] + totals[channel], 0), 255)


@kernel
def _run_heads(tower: Tower, work: Activations, logits: Floats) -> float:
    size, totals, highest = work.tiling.size, work.totals, at(work.totals, HEAD_CHANNELS)
    for channel in range(_BOTH_HEADS):
        totals[channel] = 0
    for row in range(size):
        mix(work.tiling, tower.heads, _map(work, _TRUNK), row, _BOTH_HEADS, work.row)
        for column in range(size):
            cell, logit = row_at(work.row, column, _BOTH_HEADS), tower.policy[0]
            for channel in range(HEAD_CHANNELS):
                logit += tower.policy[1 + channel] * _float(cell[channel])
            logits[row * size + column] = logit
            for channel in range(HEAD_CHANNELS):
                totals[channel] += cell[HEAD_CHANNELS + channel]
                highest[channel] = max(highest[channel], cell[HEAD_CHANNELS + channel])
    for channel in range(_BOTH_HEADS):
        work.inputs[channel] = totals[channel] / (size**2 if channel < HEAD_CHANNELS else 1)
    _linear(tower.value_units, work.inputs, _BOTH_HEADS, work.outputs, VALUE_UNITS)
    win = tower.value[0]
    for unit in range(VALUE_UNITS):
        win += tower.value[1 + unit] * max(work.outputs[unit], 0)
    return 2 / (1 + exp(min(-win, 30.0))) - 1


@kernel
def _run(tower: Tower, work: Activations, planes: Ints, logits: Floats) -> float:
    tiling, layers = work.tiling, tower.convolutions
    width, channels = tiling.size + 2, tiling.channels
    trunk, between, zeros = _map(work, _TRUNK), _map(work, _BETWEEN), _map(work, _ZEROS)
    for row in range(width):
        for column in range(width):
            point = row_at(_map(work, _PLANES), row * tiling.side + column, channels)
            given = row_at(planes, row * width + column, PLANE_COUNT)
            for plane in range(PLANE_COUNT):
                point[plane] = given[plane]
    convolve(tiling, layer_at(layers, 0, channels), _map(work, _PLANES), zeros, trunk)
    for block in range(tower.blocks):
        if tower.pool_starts[block] != NO_POOL:
            _add_pool(work, at(tower.pools, tower.pool_starts[block]))
        convolve(tiling, layer_at(layers, 1 + 2 * block, channels), trunk, zeros, between)
        convolve(tiling, layer_at(layers, 2 + 2 * block, channels), between, trunk, trunk)
    return _run_heads(tower, work, logits)


@entry
def evaluate(
    tower: Tower, work: Activations, planes: Ints, count: int, logits: Floats, values: Floats
) -> None:
    """For each of `count` positions, writes a logit for each cell, and a value."""
    size = work.tiling.size
    for n in range(count):
        own_planes, own_logits = planes_at(size, raw(planes), n), row_at(raw(logits), n, size**2)
        raw(values)[n] = _run(raw(tower), raw(work), own_planes, own_logits)
