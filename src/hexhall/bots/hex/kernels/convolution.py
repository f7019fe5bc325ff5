"""The network's convolutions, in integers, so that every machine gets the same result.

A 3×3 convolution is done on *tiles* of 2×2 cells by Winograd's F(2×2, 3×3), which takes 16 products
for each pair of channels where the plain way takes 36 (Lavin and Gray, "Fast Algorithms for
Convolutional Neural Networks", 2016). With d the 4×4 inputs round a tile, and g the weights:

    tile = Aᵀ (the sum over the input channels of (G g Gᵀ) ⊙ (Bᵀ d B)) A

Ours departs in that G is doubled. All terms are then whole numbers, and the result is exactly four
times the plain sum.

A *map* holds a board's activations, from 0 to 255 in 16 bits, by row, column and channel. It has a
ring of zeros, and a further row and column of them if the board's size is odd.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, at
from hexhall.bots.native.vectors import LANES, Vector, dot_pairs, load, store, to_bytes

#: Channels come in blocks of this many, which is a whole number of vectors.
BLOCK = 16
#: The products of a tile, for each pair of channels.
TERMS = 16
#: The tiles, or in a 1×1 convolution the cells, that are multiplied at once.
_GROUP = 4
_DOUBLED_G = np.array([[2, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 2]])

_Four = tuple[Vector, Vector, Vector, Vector]


class Layer(NamedTuple):
    """Each of these arrays may hold several layers of one shape, one after another."""

    #: By block of outputs, term, pair of inputs, output, and input of that pair.
    weights: Ints
    #: By output: what is added to its sum, and what that is then multiplied by.
    biases: Ints
    scales: Floats


class Tiling(NamedTuple):
    """The shape of a board's maps, and one thread's scratch space."""

    size: int
    #: A map's rows and columns, and its channels.
    side: int
    channels: int
    #: Where each tile's inputs begin in a map. The last group is filled up with -1.
    corners: Ints
    tiles: int
    #: For a group: Bᵀ d B by term, block, tile and channel; and the sums by term, tile and lane.
    terms: Ints
    sums: Ints


def new_tiling(size: int, channels: int) -> Tiling:
    side, starts = size + 2 + size % 2, range(0, size, 2)
    corners = [row * side + column for row in starts for column in starts]
    corners += [-1] * (-len(corners) % _GROUP)
    terms = np.zeros(TERMS * _GROUP * channels, np.int16)
    sums = np.zeros(TERMS * _GROUP * BLOCK, np.int32)
    return Tiling(size, side, channels, np.array(corners, np.int64), len(corners), terms, sums)


def layer_of(kernels: Any, biases: Any, scales: Any) -> Layer:
    """`kernels` are by layer, output, input, row and column, and are 3×3 or 1×1."""
    if kernels.shape[-1] == 3:
        kernels, biases, scales = _DOUBLED_G @ kernels @ _DOUBLED_G.T, 4 * biases, scales / 4
    layers, outputs, inputs = kernels.shape[:3]
    paired = kernels.reshape(layers, outputs // BLOCK, BLOCK, inputs // 2, 2, -1)
    weights = np.ascontiguousarray(paired.transpose(0, 1, 5, 3, 2, 4), np.int16)
    return Layer(
        weights.ravel(), biases.astype(np.int32).ravel(), scales.astype(np.float32).ravel()
    )


@inlined
def layer_at(layers: Layer, index: int, channels: int) -> Layer:
    first = index * channels
    weights = at(layers.weights, first * channels * TERMS)
    return Layer(weights, at(layers.biases, first), at(layers.scales, first))


@inlined
def _spread(a: Vector, b: Vector, c: Vector, d: Vector) -> _Four:
    """Bᵀ, along a row or a column."""
    return a - c, b + c, c - b, b - d


@inlined
def _four(first: Ints, step: int) -> _Four:
    return load(first), load(at(first, step)), load(at(first, 2 * step)), load(at(first, 3 * step))


@inlined
def _write_terms(inputs: Ints, across: int, down: int, terms: Ints, step: int) -> None:
    a = _spread(*_four(inputs, across))
    b = _spread(*_four(at(inputs, down), across))
    c = _spread(*_four(at(inputs, 2 * down), across))
    d = _spread(*_four(at(inputs, 3 * down), across))
    for column in range(4):
        found = _spread(a[column], b[column], c[column], d[column])
        for row in range(4):
            store(at(terms, (4 * row + column) * step), found[row])


@inlined
def _multiply(
    inputs: Ints, apart: int, onward: int, weights: Ints, blocks: int, sums: Ints
) -> None:
    """A vector of sums for each of four inputs. Those lie `apart`, and their blocks `onward`."""
    a = b = c = d = load(sums) - load(sums)
    for block in range(blocks):
        for pair in range(BLOCK // 2):
            values = at(inputs, block * onward + 2 * pair)
            row = at(weights, (block * BLOCK + 2 * pair) * BLOCK)
            a, b = a + dot_pairs(values, row), b + dot_pairs(at(values, apart), row)
            c = c + dot_pairs(at(values, 2 * apart), row)
            d = d + dot_pairs(at(values, 3 * apart), row)
    store(sums, a)
    store(at(sums, LANES), b)
    store(at(sums, 2 * LANES), c)
    store(at(sums, 3 * LANES), d)


@inlined
def _gathered(a: Vector, b: Vector, c: Vector, d: Vector) -> tuple[Vector, Vector]:
    """Aᵀ, along a row or a column."""
    return a + b + c, b - c - d


@inlined
def _tile(sums: Ints) -> _Four:
    step = _GROUP * LANES
    a, b = _gathered(*_four(sums, step)), _gathered(*_four(at(sums, 4 * step), step))
    c = _gathered(*_four(at(sums, 8 * step), step))
    d = _gathered(*_four(at(sums, 12 * step), step))
    left, right = _gathered(a[0], b[0], c[0], d[0]), _gathered(a[1], b[1], c[1], d[1])
    return left[0], right[0], left[1], right[1]


@kernel
def convolve(tiling: Tiling, layer: Layer, source: Ints, added: Ints, target: Ints) -> None:
    """target = the 3×3 convolution of source + added, clipped. The last two may be one map."""
    side, channels = tiling.side, tiling.channels
    for first in range(0, tiling.tiles, _GROUP):
        for tile in range(_GROUP):
            corner = max(0, tiling.corners[first + tile]) * channels
            for lane in range(0, channels, LANES):
                place = (lane & -BLOCK) * _GROUP + tile * BLOCK + (lane & BLOCK - 1)
                inputs, terms = at(source, corner + lane), at(tiling.terms, place)
                _write_terms(inputs, channels, side * channels, terms, _GROUP * channels)
        for lane in range(0, channels, LANES):
            weights = at(layer.weights, (lane & -BLOCK) * TERMS * channels + 2 * (lane & BLOCK - 1))
            for term in range(TERMS):
                terms, row = at(tiling.terms, term * _GROUP * channels), term * channels * BLOCK
                sums = at(tiling.sums, term * _GROUP * LANES)
                _multiply(terms, BLOCK, _GROUP * BLOCK, at(weights, row), channels >> 4, sums)
            bias, scales = load(at(layer.biases, lane)), at(layer.scales, lane)
            for tile in range(_GROUP):
                corner = tiling.corners[first + tile]
                if corner >= 0:
                    cells = _tile(at(tiling.sums, tile * LANES))
                    for n in range(4):
                        place = (corner + (1 + n // 2) * side + 1 + n % 2) * channels + lane
                        value = to_bytes(cells[n] + bias, scales, load(at(added, place)))
                        store(at(target, place), value)
    if tiling.size & 1:
        for along in range(side):
            for channel in range(channels):
                target[((side - 2) * side + along) * channels + channel] = 0
                target[(along * side + side - 2) * channels + channel] = 0


@kernel
def mix(tiling: Tiling, layer: Layer, source: Ints, row: int, outputs: int, target: Ints) -> None:
    """The clipped 1×1 convolution of a row, by cell and output. It may write three cells more."""
    channels = tiling.channels
    # A map begins with its ring.
    zeros = load(source)
    for first in range(0, tiling.size, _GROUP):
        cells = at(source, ((1 + row) * tiling.side + 1 + first) * channels)
        for lane in range(0, outputs, LANES):
            weights = at(layer.weights, (lane & -BLOCK) * channels + 2 * (lane & BLOCK - 1))
            _multiply(cells, channels, BLOCK, weights, channels >> 4, tiling.sums)
            bias, scales = load(at(layer.biases, lane)), at(layer.scales, lane)
            for cell in range(_GROUP):
                value = to_bytes(load(at(tiling.sums, cell * LANES)) + bias, scales, zeros)
                store(at(target, (first + cell) * outputs + lane), value)
