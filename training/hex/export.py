"""A model as an ONNX file that computes in bytes, and back again.

The convolutions take 8-bit activations and 7-bit weights, which runs about three times as fast as
floats. The eighth bit is left out because a CPU without VNNI adds pairs of products in 16 bits.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn

from hexhall.bots.hex.kernels.planes import PLANE_COUNT, PLANES
from hexhall.bots.hex.network import FORMAT
from training.hex.model import CLIP, Block, Conv, Model

_LARGEST_WEIGHT = 63
#: A tensor of bytes is (byte - zero point) × scale. These are for the planes, for activations, and
#: for what is added to an activation, of which no more than `CLIP` either way can matter.
_Range = tuple[float, int]
_PLANE: _Range = (1 / 255, 0)
_ACTIVATION: _Range = (CLIP / 255, 0)
_CHANGE: _Range = (CLIP / 127, 128)


class _Builder:
    """Collects a graph's nodes. Weights keep the names that they have in the model."""

    def __init__(self, model: Model) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._names = {module: name for name, module in model.named_modules()}

    def constant(self, value: Any, name: str = "") -> str:
        name = name or f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def node(self, kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def range(self, of: _Range) -> tuple[str, str]:
        return self.constant(np.float32(of[0])), self.constant(np.uint8(of[1]))

    def floats(self, x: str, of: _Range = _ACTIVATION) -> str:
        return self.node("DequantizeLinear", x, *self.range(of))

    def bytes(self, x: str, to: _Range = _ACTIVATION) -> str:
        return self.node("QuantizeLinear", x, *self.range(to))

    def conv(self, conv: Conv, x: str, of: _Range = _ACTIVATION, to: _Range = _ACTIVATION) -> str:
        name, kernel = self._names[conv], conv.kernel.detach().numpy()
        scales = np.maximum(np.abs(kernel).max((1, 2, 3)), 1e-4) / _LARGEST_WEIGHT
        weights = np.round(kernel / scales[:, None, None, None]).astype(np.int8)
        bias = np.round(conv.bias.detach().numpy() / scales / of[0]).astype(np.int32)
        return self.node(
            "QLinearConv",
            x,
            *self.range(of),
            self.constant(weights, f"{name}.weight"),
            self.constant(scales, f"{name}.scale"),
            self.constant(np.zeros(len(scales), np.int8)),
            *self.range(to),
            self.constant(bias, f"{name}.bias"),
            pads=[conv.padding] * 4,
        )

    def linear(self, layer: nn.Linear | Conv, x: str) -> str:
        weight, bias = (
            self.constant(values.detach().numpy(), f"{self._names[layer]}.{name}")
            for name, values in layer.named_parameters()
        )
        return self.node("Add", self.node("MatMul", x, self.node("Transpose", weight)), bias)

    def add(self, x: str, change: str) -> str:
        return self.bytes(self.node("Add", self.floats(x), self.floats(change, _CHANGE)))

    def block(self, block: Block, x: str) -> str:
        if block.pooled:
            channels_last = self.floats(self.node("Transpose", x, perm=[0, 2, 3, 1]))
            mean = self.node("ReduceMean", channels_last, axes=[1, 2])
            bias = self.bytes(self.linear(block.pooled, mean), _CHANGE)
            x = self.add(x, self.node("Transpose", bias, perm=[0, 3, 1, 2]))
        return self.add(x, self.conv(block.second, self.conv(block.first, x), to=_CHANGE))

    def head(self, conv: Conv, x: str) -> str:
        """Floats by position, cell and channel."""
        x = self.floats(self.node("Transpose", self.conv(conv, x), perm=[0, 2, 3, 1]))
        return self.node("Reshape", x, self.constant([0, -1, len(conv.bias)]))


def exported(model: Model, about: dict[str, Any]) -> bytes:
    """`about` is kept in the file, with the description of its input."""
    graph = _Builder(model)
    x = graph.conv(model.stem, graph.node("Transpose", "planes", perm=[0, 3, 1, 2]), of=_PLANE)
    for block in model.blocks:
        assert isinstance(block, Block)
        x = graph.block(block, x)
    logits = graph.linear(model.policy, graph.head(model.policy_cells, x))
    graph.node("Flatten", logits, output="logits")
    cells = graph.head(model.value_cells, x)
    pools = (graph.node(kind, cells, axes=[1], keepdims=0) for kind in ("ReduceMean", "ReduceMax"))
    units = graph.node(
        "Relu", graph.linear(model.value_units, graph.node("Concat", *pools, axis=1))
    )
    # A chance of sigmoid(win) is a value of tanh(win / 2).
    half = graph.node("Mul", graph.linear(model.value, units), graph.constant(np.float32(0.5)))
    graph.node("Reshape", graph.node("Tanh", half), graph.constant([-1]), output="values")

    tensor = helper.make_tensor_value_info
    inputs = [tensor("planes", TensorProto.UINT8, ["count", "side", "side", PLANE_COUNT])]
    outputs = [
        tensor("logits", TensorProto.FLOAT, ["count", "cells"]),
        tensor("values", TensorProto.FLOAT, ["count"]),
    ]
    file = helper.make_model(
        helper.make_graph(graph.nodes, "hex", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 17)],
        ir_version=8,
    )
    blocks, channels = model.shape
    about = {**about, "format": FORMAT, "planes": PLANES, "blocks": blocks, "channels": channels}
    helper.set_model_props(file, {"hexhall": json.dumps(about)})
    return bytes(file.SerializeToString())


def imported(path: Path) -> tuple[Model, dict[str, Any]]:
    """The model in an exported file, and what it says of itself. The auxiliary heads are new."""
    file = onnx.load(path)
    about = json.loads(file.metadata_props[0].value)
    saved = {t.name: torch.tensor(numpy_helper.to_array(t)) for t in file.graph.initializer}
    model = Model(about["blocks"], about["channels"])
    with torch.no_grad():
        model.auxiliary.weight.zero_()
        for name, layer in model.named_modules():
            if isinstance(layer, Conv) and (scales := saved.get(f"{name}.scale")) is not None:
                step = (_PLANE if layer is model.stem else _ACTIVATION)[0]
                layer.kernel.copy_(saved[f"{name}.weight"] * scales[:, None, None, None])
                layer.bias.copy_(saved[f"{name}.bias"] * scales * step)
            elif f"{name}.weight" in saved:
                layer.load_state_dict(
                    {part: saved[f"{name}.{part}"] for part in ("weight", "bias")}
                )
    return model, about
