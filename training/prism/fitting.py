"""What the fitting of the priors and of the value share."""

from collections.abc import Callable, Iterable

import torch
from torch import Tensor, nn

#: The share of the positions that are held out, to measure the loss on.
HELD_OUT = 0.05


class Standardised(nn.Module):
    """A linear layer that sees each input with a mean of 0 and a spread of 1."""

    def __init__(self, examples: Tensor, outputs: int) -> None:
        super().__init__()
        spread = examples.std(0)
        self.centre, self.spread = examples.mean(0), torch.where(spread > 1e-3, spread, 1)
        self.layer = nn.Linear(len(self.centre), outputs)

    def forward(self, x: Tensor) -> Tensor:
        return nn.functional.linear(x, *self.plain())

    def plain(self) -> tuple[Tensor, Tensor]:
        """The weight and the bias that do the same to inputs as they come."""
        weight = self.layer.weight / self.spread
        return weight, self.layer.bias - weight @ self.centre


def descent(model: nn.Module, steps: int, rate: float) -> Callable[[Tensor], None]:
    """A function that takes one of so many steps down a loss, by AdamW with a one-cycle rate."""
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, steps + 20, pct_start=0.1)

    def step(loss: Tensor) -> None:
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()

    return step


def flattened(parts: Iterable[Tensor]) -> list[float]:
    return [round(weight, 5) for part in parts for weight in part.flatten().tolist()]
