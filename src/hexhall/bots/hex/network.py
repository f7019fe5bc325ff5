"""The network, run by ONNX Runtime. `training/` makes it."""

import json
import logging
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from hexhall.bots.hex.kernels.planes import PLANES, encode, new_encoder, new_planes
from hexhall.games import SetupError

PATH = Path(__file__).with_name("network.onnx")
#: The names and shapes of the input and the outputs. A file says which version it has.
FORMAT = 1
#: More positions than this at once no longer fit the CPU's cache, and run slower.
_LARGEST_RUN = 32


class LeafEvaluator(Protocol):
    def run(self, planes: Any) -> tuple[Any, Any]:
        """For each position, a logit for each cell, and its value to the mover from -1 to 1."""


class Network:
    """Any number of threads may use one at once. Each evaluation runs on its caller's thread."""

    def __init__(self, path: Path) -> None:
        # Otherwise ONNX Runtime gives the machine an identifier and reports to its maker.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        self._path = path
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            path.read_bytes(), options, providers=["CPUExecutionProvider"]
        )
        #: `format`, `planes`, and the `version` and `training` of these weights.
        self.about: dict[str, Any] = json.loads(
            self._session.get_modelmeta().custom_metadata_map.get("hexhall", "{}")
        )
        if (self.about.get("format"), self.about.get("planes")) != (FORMAT, list(PLANES)):
            raise SetupError(f"{path} was not made for this engine's input")

    def __reduce__(self) -> tuple[Any, ...]:
        """A packed search names its network, which each process loads once."""
        return _loaded, (self._path,)

    def run(self, planes: Any) -> tuple[Any, Any]:
        parts = [
            self._session.run(None, {"planes": planes[first : first + _LARGEST_RUN]})
            for first in range(0, len(planes), _LARGEST_RUN)
        ]
        logits, values = (np.concatenate(output) for output in zip(*parts, strict=True))
        return logits, values


class TwoDistance:
    """Stands in where ONNX Runtime has no build. It likes the cells on both sides' best routes."""

    def run(self, planes: Any) -> tuple[Any, Any]:
        def plane(name: str) -> Any:
            return by_cell(planes, name).astype(np.float32) / 255

        def lead(measure: str) -> Any:
            name = f"3 / (3 + shortest route by {measure})"
            return (plane(f"own {name}") - plane(f"other {name}"))[:, 0]

        logits = sum(
            weight * plane(f"{side} 1 / (1 + slack by {measure})")
            for side in ("own", "other")
            for measure, weight in (("distance", 1), ("two-distance", 3))
        )
        return logits, np.tanh(2 * lead("two-distance") + lead("distance") + 0.1)


@cache
def _loaded(path: Path) -> Network:
    return Network(path)


@cache
def shipped() -> LeafEvaluator:
    if find_spec("onnxruntime"):
        return _loaded(PATH)
    logging.getLogger("hexhall").warning(
        "ONNX Runtime is not installed, so the Hex bots play without their network, and are weaker."
    )
    return TwoDistance()


def encoded(views: Any) -> tuple[Any, Any]:
    """The planes of an array of views, and the stones that the mover and the other need to win."""
    count, size = views.shape[:2]
    planes, needs = new_planes(size, count), np.zeros((count, 2), np.int64)
    encode(new_encoder(size), np.ascontiguousarray(views), count, planes, needs)
    return planes, needs


def by_cell(planes: Any, name: str) -> Any:
    """One of the planes, by position and cell."""
    return planes[:, 1:-1, 1:-1, PLANES.index(name)].reshape(len(planes), -1)
