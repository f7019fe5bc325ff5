"""Fitting the value network of `kernels/value.py`, by TD(λ).

The target for the cells that a colour ends with is

    target(t) = (1 - λ) estimate(t + 1) + λ target(t + 1)

which is the game's result in the first epoch, and is worked out afresh for each later one. A
position whose move was a slip teaches nothing, and has its own estimate as its target. Errors that
all seats share count for little.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from hexhall.bots.prism.kernels import board
from hexhall.bots.prism.kernels.survey import FEATURES, FITTING, IN_HAND, survey_along
from hexhall.bots.prism.kernels.workspace import VALUE_UNITS, new_workspace
from hexhall.games import Prism
from training.prism.fitting import HELD_OUT, Standardised, descent, flattened
from training.store import report

_LAMBDA = 0.88
_BATCH, _RATE = 512, 0.008
_SHARED_ERROR = 0.1


class Value(nn.Module):
    def __init__(self, examples: Tensor) -> None:
        super().__init__()
        self.first = Standardised(examples, VALUE_UNITS)
        self.second = nn.Linear(2 * VALUE_UNITS, VALUE_UNITS)
        self.last = nn.Linear(VALUE_UNITS, 1)

    def forward(self, features: Tensor, seats: int) -> Tensor:
        """By position and colour, the cells that will stay in its hand."""
        seat_of = torch.arange(features.shape[1]) % seats
        rivals = (seat_of[:, None] != seat_of).float()
        own = self.first(features).relu()
        both = torch.cat([own, rivals / rivals.sum(1, keepdim=True) @ own], 2)
        share: Tensor = self.last(self.second(both).relu())[..., 0].sigmoid()
        return features[..., IN_HAND] * (1 - share * (features[..., FITTING] > 0))

    def weights(self) -> list[float]:
        layers = [self.first.plain(), *((x.weight, x.bias) for x in (self.second, self.last))]
        return flattened(part for weight, bias in layers for part in (bias, weight.T))


class Positions:
    """The positions after each move of one setup's games."""

    def __init__(self, players: int, games: list[Any]) -> None:
        self.players, work = players, new_workspace()
        start, lengths = board.initial_state(Prism(players).layout), [len(game) for game in games]
        features = np.zeros((sum(lengths), start[board.COLOURS], FEATURES), np.float32)
        ends = np.cumsum(lengths)
        for game, end in zip(games, ends, strict=True):
            plies = game["ply"].astype(np.int64)
            survey_along(
                start.copy(),
                plies,
                len(game),
                work.survey,
                work.scratch,
                features[end - len(game) : end],
            )
        self.features = torch.from_numpy(features)
        self._plies_left = torch.from_numpy(ends.repeat(lengths) - 1 - np.arange(ends[-1]))
        self._slips = torch.from_numpy(np.roll(np.concatenate(games)["is_slip"], -1))
        self.targets = self.features[torch.from_numpy(ends.repeat(lengths) - 1), :, IN_HAND]
        usable = torch.nonzero(~self._slips & (self._plies_left > 0))[:, 0]
        cut = 1 + int(HELD_OUT * len(usable))
        self.held_out, self.taught = usable[:cut], usable[cut:]

    @torch.no_grad()
    def aim(self, model: Value) -> None:
        estimates = torch.cat(
            [model(part, self.players) for part in torch.split(self.features, 4096)]
        )
        for left in range(1, int(self._plies_left.max()) + 1):
            now = torch.nonzero(self._plies_left == left)[:, 0]
            later = estimates[now + 1].lerp(self.targets[now + 1], _LAMBDA)
            self.targets[now] = torch.where(self._slips[now, None], estimates[now], later)

    def loss(self, model: Value, picks: Tensor) -> Tensor:
        errors: Tensor = model(self.features[picks], self.players) - self.targets[picks]
        by_seat = errors.view(len(picks), -1, self.players).sum(1)
        return by_seat.var(1, correction=0).mean() + _SHARED_ERROR * errors.square().mean()


def fit_value(games: dict[int, list[Any]], epochs: int) -> Value:
    """`games` are by the number of people."""
    setups = [Positions(players, some) for players, some in games.items()]
    model = Value(torch.cat([setup.features[::7].flatten(0, 1) for setup in setups]))
    step = descent(model, epochs * sum(1 + len(s.taught) // _BATCH for s in setups), _RATE)
    for epoch in range(epochs):
        for setup in setups if epoch else ():
            setup.aim(model)
        batches = [
            (setup, picks)
            for setup in setups
            for picks in torch.split(setup.taught[torch.randperm(len(setup.taught))], _BATCH)
        ]
        for setup, picks in (batches[n] for n in torch.randperm(len(batches))):
            step(setup.loss(model, picks))
        losses = (f"{s.players} people {s.loss(model, s.held_out).item():.2f}" for s in setups)
        report(f"value, epoch {epoch + 1}: held-out loss with", ", ".join(losses))
    return model
