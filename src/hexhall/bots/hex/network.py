"""The network's file, which `training/` makes. `kernels/tower.py` gives the formula.

The file is NumPy's `.npz`. It has `about`, as JSON, and each layer's `weight` and `bias` under its
name in the model. A convolution's are integers, which its `scale` turns into the model's floats.
"""

import json
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from hexhall.bots.hex.kernels import tower
from hexhall.bots.hex.kernels.convolution import BLOCK, Layer, layer_of
from hexhall.bots.hex.kernels.planes import PLANE_COUNT, PLANES, encode, new_encoder, new_planes
from hexhall.games import SetupError

PATH = Path(__file__).with_name("network.npz")
#: The names and shapes of the arrays. A file says which version it has.
FORMAT = 2
#: The model's activations are clipped to this, which a kernel keeps as 255.
CLIP = 4.0
#: What 1 in a kernel is in the model: in the planes, and in any other activation.
PLANE_STEP, STEP = 1 / 255, CLIP / 255


class Network:
    """Any number of threads may use one at once. Each evaluation runs on its caller's thread."""

    def __init__(self, path: Path) -> None:
        self._path, self._kept = path, threading.local()
        #: `format`, `planes`, `blocks`, `channels`, and the weights' `version` and `training`.
        self.about, arrays = read(path)
        self._channels = -(-max(self.about["channels"], PLANE_COUNT) // BLOCK) * BLOCK
        self._tower = _tower_of(arrays, self.about["blocks"], self._channels)

    def __reduce__(self) -> tuple[Any, ...]:
        """A packed search names its network, which each process loads once."""
        return _loaded, (self._path,)

    def run(self, planes: Any) -> tuple[Any, Any]:
        """For each position, a logit for each cell, and its value to the mover from -1 to 1."""
        count, size = len(planes), planes.shape[1] - 2
        if getattr(self._kept, "size", None) != size:
            self._kept.size, self._kept.work = size, tower.new_activations(size, self._channels)
        logits, values = np.zeros((count, size * size), np.float32), np.zeros(count, np.float32)
        tower.evaluate(self._tower, self._kept.work, planes, count, logits, values)
        return logits, values


def read(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    """What a file says of itself, and its arrays. Raises SetupError."""
    try:
        with np.load(path) as file:
            arrays = dict(file)
        about = json.loads(arrays.pop("about").tobytes())
    except (ValueError, KeyError, EOFError, BadZipFile) as error:
        raise SetupError(f"{path} is not a network's .npz file") from error
    if (about.get("format"), about.get("planes")) != (FORMAT, list(PLANES)):
        raise SetupError(f"{path} was not made for this engine's input")
    return about, arrays


def _tower_of(arrays: Mapping[str, Any], blocks: int, channels: int) -> tower.Tower:
    """A narrower network is widened to these channels with zeros."""

    def widened(name: str, *shape: int) -> Any:
        array = arrays[name]
        wide = np.zeros((*shape, *array.shape[len(shape) :]), array.dtype)
        wide[tuple(map(slice, array.shape))] = array
        return wide

    def convolutions(names: list[str], outputs: int) -> Layer:
        steps = np.array([[PLANE_STEP if name == "stem" else STEP] for name in names])
        return layer_of(
            np.array([widened(f"{name}.weight", outputs, channels) for name in names]),
            np.array([widened(f"{name}.bias", outputs) for name in names]),
            np.array([widened(f"{name}.scale", outputs) for name in names]) * steps / STEP,
        )

    def linear(name: str, step_in: float, step_out: float = 1, *shape: int) -> Any:
        weights, biases = widened(f"{name}.weight", *shape), widened(f"{name}.bias", *shape[:1])
        return (np.append(biases, weights.T * step_in) / step_out).astype(np.float32)

    names = [f"blocks.{block}" for block in range(blocks)]
    starts, pools = np.full(blocks, tower.NO_POOL, np.int64), np.zeros(0, np.float32)
    for block, name in enumerate(names):
        if f"{name}.pooled.weight" in arrays:
            starts[block] = len(pools)
            pools = np.append(pools, linear(f"{name}.pooled", STEP, STEP, channels, channels))
    pairs = [f"{name}.{part}" for name in names for part in ("first", "second")]
    return tower.Tower(
        blocks,
        convolutions(["stem", *pairs], channels),
        starts,
        pools,
        convolutions(["policy_cells", "value_cells"], tower.HEAD_CHANNELS),
        linear("policy", STEP),
        linear("value_units", STEP),
        linear("value", 1),
    )


@cache
def _loaded(path: Path) -> Network:
    return Network(path)


def shipped() -> Network:
    return _loaded(PATH)


def encoded(views: Any) -> tuple[Any, Any]:
    """The planes of an array of views, and the stones that the mover and the other need to win."""
    count, size = views.shape[:2]
    planes, needs = new_planes(size, count), np.zeros((count, 2), np.int64)
    encode(new_encoder(size), np.ascontiguousarray(views), count, planes, needs)
    return planes, needs


def by_cell(planes: Any, name: str) -> Any:
    """One of the planes, by position and cell."""
    return planes[:, 1:-1, 1:-1, PLANES.index(name)].reshape(len(planes), -1)
