"""A model as the file that the bots read, and back again. Its convolutions' weights are bytes."""

import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from hexhall.bots.hex.kernels.planes import PLANES
from hexhall.bots.hex.network import FORMAT, PLANE_STEP, STEP, read
from training.hex.model import Conv, Model

#: Twice 63, so that a network with weights of seven bits comes out unchanged.
_LARGEST_WEIGHT = 126


def _layers(model: Model) -> Iterator[tuple[str, Conv | nn.Linear, float | None]]:
    """Those that the bots use, each with the step of its inputs if it is kept in bytes."""
    for name, layer in model.named_modules():
        if isinstance(layer, Conv) and not name.endswith("pooled"):
            yield name, layer, PLANE_STEP if layer is model.stem else STEP
        elif isinstance(layer, Conv | nn.Linear) and layer is not model.auxiliary:
            yield name, layer, None


def exported(model: Model, about: dict[str, Any]) -> bytes:
    """`about` is kept in the file, with the description of its input."""
    blocks, channels = model.shape
    about = {**about, "format": FORMAT, "planes": PLANES, "blocks": blocks, "channels": channels}
    arrays: dict[str, Any] = {"about": np.frombuffer(json.dumps(about).encode(), np.uint8)}
    for name, layer, step in _layers(model):
        weight, bias = layer.weight.detach().numpy(), layer.bias.detach().numpy()
        if step and isinstance(layer, Conv):
            scales = np.maximum(np.abs(weight).max(1), 1e-4) / _LARGEST_WEIGHT
            weight = np.round(layer.kernel.detach().numpy() / scales[:, None, None, None])
            weight, bias = weight.astype(np.int8), np.round(bias / scales / step).astype(np.int32)
            arrays[f"{name}.scale"] = scales
        arrays |= {f"{name}.weight": weight, f"{name}.bias": bias}
    np.savez_compressed(file := io.BytesIO(), **arrays)
    return file.getvalue()


def imported(path: Path) -> tuple[Model, dict[str, Any]]:
    """The model in an exported file, and what it says of itself. The auxiliary heads are new."""
    about, arrays = read(path)
    model = Model(about["blocks"], about["channels"])
    with torch.no_grad():
        model.auxiliary.weight.zero_()
        for name, layer, step in _layers(model):
            weight, bias = (torch.tensor(arrays[f"{name}.{part}"]) for part in ("weight", "bias"))
            if step and isinstance(layer, Conv):
                scales = torch.tensor(arrays[f"{name}.scale"])
                layer.kernel.copy_(weight * scales[:, None, None, None])
                layer.bias.copy_(bias * scales * step)
            else:
                layer.load_state_dict({"weight": weight, "bias": bias})
    return model, about
