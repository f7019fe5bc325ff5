"""Fitting the priors and the playouts to how the search shared its visits among the moves."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from hexhall.bots.prism.kernels import board, playout, priors, tables
from hexhall.bots.prism.kernels.encoding import form_of, unpack_ply
from hexhall.bots.prism.kernels.local_features import LOCAL_FEATURES
from hexhall.bots.prism.kernels.workspace import MOVE_FEATURES, new_workspace
from hexhall.games import Prism
from training.prism.fitting import HELD_OUT, Standardised, descent, flattened
from training.store import report

#: A position keeps its visited moves and a sample of the others, so that all fit in memory.
_ROWS = 64
#: Visits are raised to this power, since the search spends some on moves that it finds bad.
_VISIT_POWER = 1.5
_BATCH, _RATE = 128, 0.01


class Samples(NamedTuple):
    """By position and move."""

    features: Any
    pieces: Any
    #: The logarithm of the number of moves that a row stands for. Padding has a very low one.
    log_weights: Any
    targets: Any


def _samples_of(players: int, game: Any, rng: np.random.Generator) -> Iterator[Samples]:
    state, work = board.initial_state(Prism(players).layout).copy(), new_workspace()
    features: Any = np.empty((board.MAX_MOVES, MOVE_FEATURES), np.float32)
    for row in game:
        count = priors.feature_rows(state, work, features)
        moves: Any = np.asarray(work.moves)[:count]
        visits = row["visits"][row["visits"] > 0]
        if count > 1:
            visited = (moves == unpack_ply(row["tried"][: len(visits), None])[0]).argmax(1)
            others = np.delete(np.arange(count), visited)
            sampled = rng.permutation(others)[: _ROWS - len(visited)]
            kept = np.resize(np.concatenate([visited, sampled]), _ROWS)
            counts = len(visited), len(sampled), _ROWS - len(visited) - len(sampled)
            stands_for = len(others) / len(sampled) if len(sampled) else 1
            target = np.pad(visits**_VISIT_POWER, (0, _ROWS - len(visits)))
            yield Samples(
                features[kept].astype(np.float16),
                tables.PIECE[form_of(moves[kept])],
                np.repeat([0, np.log(stands_for), -1e4], counts).astype(np.float32),
                (target / target.sum()).astype(np.float32),
            )
        move, colour = unpack_ply(int(row["ply"]))
        board.play_on(state, colour, move)


def samples_from(games: list[tuple[int, Any]], rng: np.random.Generator) -> Samples:
    """Takes games that were searched, each with its number of people."""
    shuffled = (games[n] for n in rng.permutation(len(games)))
    samples = [one for players, game in shuffled for one in _samples_of(players, game, rng)]
    return Samples(*(torch.from_numpy(np.stack(part)) for part in zip(*samples, strict=True)))


class Priors(nn.Module):
    """The network of `kernels/priors.py`."""

    def __init__(self, examples: Tensor) -> None:
        super().__init__()
        self.hidden = Standardised(examples, priors.HIDDEN)
        self.output = nn.Linear(priors.HIDDEN, 1, bias=False)
        self.pieces = nn.Parameter(torch.zeros(tables.PIECE_COUNT))

    def forward(self, features: Tensor, pieces: Tensor) -> Tensor:
        logits: Tensor = self.output(self.hidden(features).relu())[..., 0]
        return logits + self.pieces[pieces]

    def weights(self) -> list[float]:
        weight, bias = self.hidden.plain()
        # The last feature is always 1.
        weight = torch.column_stack([weight[:, :-1], weight[:, -1] + bias])
        return flattened([weight, self.output.weight, self.pieces])


class Playouts(nn.Module):
    """The scores of `kernels/playout.py`."""

    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.Parameter(torch.zeros(playout.STAGES, LOCAL_FEATURES + tables.PIECE_COUNT))

    def forward(self, features: Tensor, pieces: Tensor) -> Tensor:
        stages = features[:, 0, priors.TURNS].long() // playout.TURNS_PER_STAGE
        weights = self.stages[stages.clamp(max=playout.STAGES - 1)]
        local = features[..., :LOCAL_FEATURES] @ weights[:, :LOCAL_FEATURES, None]
        return local[..., 0] + weights[:, LOCAL_FEATURES:].gather(1, pieces)

    def weights(self) -> list[float]:
        return flattened([self.stages])


def fit(model: Priors | Playouts, samples: Samples, epochs: int) -> list[float]:
    def loss(picks: Tensor) -> Tensor:
        features, pieces, log_weights, targets = (part[picks] for part in samples)
        return nn.functional.cross_entropy(model(features.float(), pieces) + log_weights, targets)

    count = len(samples.targets)
    held_out = 1 + int(HELD_OUT * count)
    step = descent(model, epochs * (1 + count // _BATCH), _RATE)
    for epoch in range(epochs):
        for picks in torch.split(held_out + torch.randperm(count - held_out), _BATCH):
            step(loss(picks))
        name, measured = type(model).__name__.lower(), loss(torch.arange(held_out)).item()
        report(f"{name}, epoch {epoch + 1}: held-out loss {measured:.3f}")
    return model.weights()
