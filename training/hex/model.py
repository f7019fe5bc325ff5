"""The network in PyTorch: a residual tower that is the same for every board size.

Every activation is clipped to between 0 and `CLIP`, so `export.py` can turn them into bytes with
no calibration. There is no normalisation: each block starts as the identity.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from hexhall.bots.hex.kernels.planes import PLANE_COUNT
from hexhall.bots.hex.kernels.tower import HEAD_CHANNELS, VALUE_UNITS
from hexhall.bots.hex.network import CLIP

#: These blocks begin by adding a bias that is worked out from the whole board.
POOLING_BLOCKS = (3, 6)


class Outputs(NamedTuple):
    logits: Tensor
    #: The logit of the mover's chance to win.
    win: Tensor
    #: By cell, and only for training: the logits of the reply, and of winning after a move there.
    replies: Tensor
    wins_after: Tensor


class Conv(nn.Module):
    """A convolution whose weights are a matrix, as Muon needs."""

    def __init__(self, inputs: int, outputs: int, side: int, padding: int, gain: float) -> None:
        super().__init__()
        self.side, self.padding = side, padding
        fan_in = side * side * inputs
        self.weight = nn.Parameter(torch.randn(outputs, fan_in) * gain / fan_in**0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    @property
    def kernel(self) -> Tensor:
        """The weights by output, input, row and column."""
        return self.weight.view(len(self.weight), self.side, self.side, -1).permute(0, 3, 1, 2)

    def forward(self, x: Tensor) -> Tensor:
        return functional.conv2d(x, self.kernel, self.bias, padding=self.padding)


def _clipped(x: Tensor) -> Tensor:
    return functional.hardtanh(x, 0, CLIP)


def _mean(x: Tensor) -> Tensor:
    """Over the board. Unlike `mean`, its gradient keeps the channels last."""
    return functional.avg_pool2d(x, x.shape[2:])


class Block(nn.Module):
    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.first = Conv(channels, channels, 3, 1, gain=1.4)
        self.second = Conv(channels, channels, 3, 1, gain=0)
        self.pooled = Conv(channels, channels, 1, 0, gain=0) if pools else None

    def forward(self, x: Tensor) -> Tensor:
        if self.pooled:
            x = _clipped(x + self.pooled(_mean(x)))
        return _clipped(x + self.second(_clipped(self.first(x))))


class Model(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.shape = blocks, channels
        # With no padding, this one takes the ring of edge stones off.
        self.stem = Conv(PLANE_COUNT, channels, 3, 0, gain=1.4)
        self.blocks = nn.ModuleList(Block(channels, n in POOLING_BLOCKS) for n in range(blocks))
        self.value_cells = Conv(channels, HEAD_CHANNELS, 1, 0, gain=1.4)
        self.value_units = nn.Linear(2 * HEAD_CHANNELS, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 1)
        self.policy_cells = Conv(channels, HEAD_CHANNELS, 1, 0, gain=1.4)
        self.policy = nn.Linear(HEAD_CHANNELS, 1)
        self.auxiliary = nn.Linear(HEAD_CHANNELS, 2)

    def forward(self, planes: Tensor) -> Outputs:
        """`planes` are bytes, by position, row, column and plane."""
        kind = torch.bfloat16 if torch.is_autocast_enabled("cpu") else torch.float32
        x = _clipped(self.stem(planes.permute(0, 3, 1, 2).to(kind).div_(255)))
        for block in self.blocks:
            x = block(x)
        for_value = _clipped(self.value_cells(x))
        pools = _mean(for_value), functional.max_pool2d(for_value, for_value.shape[2:])
        for_policy = _clipped(self.policy_cells(x)).permute(0, 2, 3, 1).flatten(1, 2)
        logits = self.policy(for_policy)[..., 0].float()
        replies, changes = self.auxiliary(for_policy).float().unbind(2)
        with torch.autocast("cpu", enabled=False):
            win = self.value(self.value_units(torch.cat(pools, 1).flatten(1).float()).relu())[:, 0]
        return Outputs(logits, win, replies, win[:, None] + changes)


def grown(small: Model, blocks: int, channels: int) -> Model:
    """A model at least as large that computes the same: nothing old reads the new channels yet."""
    large = Model(blocks, channels)
    parts: dict[str, Any] = dict(large.named_modules())
    with torch.no_grad():
        for name, old in small.named_modules():
            if isinstance(old, Conv):
                outputs, inputs = old.kernel.shape[:2]
                parts[name].kernel[:outputs] = 0
                parts[name].kernel[:outputs, :inputs] = old.kernel
                parts[name].bias[:outputs] = old.bias
            elif isinstance(old, nn.Linear):
                parts[name].load_state_dict(old.state_dict())
    return large
