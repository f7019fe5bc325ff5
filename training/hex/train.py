"""Fitting the network to the newest positions of self-play."""

import copy
import io
import time
from collections import defaultdict
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from hexhall.bots.hex.network import encoded
from hexhall.bots.hex.views import empty
from training.hex.model import Conv, Model
from training.hex.rows import NO_CELL, turned
from training.store import Run, Shard, write_whole

BATCH = 128
#: Each loss's weight. The last two only teach the tower.
_WEIGHTS = {"policy": 1.0, "value": 2.5, "reply": 0.15, "after": 2.0}
#: Self-play and export use a moving average of the weights, over about so many steps.
_AVERAGED_STEPS = 150
_WARM_UP_STEPS = 50
#: The window holds so many positions, and this share of all that have been played.
_LEAST_POSITIONS, _WINDOW_SHARE = 15_000, 0.25


class Window:
    """The newest positions."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._rows: dict[Shard, Any] = {}

    def refresh(self, shards: list[Shard]) -> None:
        room = _LEAST_POSITIONS + _WINDOW_SHARE * sum(shard.positions for shard in shards)
        rows = {}
        for shard in reversed(shards):
            if room > 0:
                rows[shard] = self._rows[shard] if shard in self._rows else self._run.load(shard)
                room -= shard.positions
        self._rows = rows

    def draw(self, count: int, rng: np.random.Generator) -> Any:
        """Random rows of one board size."""
        shards = list(self._rows)
        sizes, weights = np.array([(shard.setup, shard.positions) for shard in shards], float).T
        weights *= sizes == rng.choice(sizes, p=weights / weights.sum())
        picks = (
            self._rows[shards[n]] for n in rng.choice(len(shards), count, p=weights / weights.sum())
        )
        return np.concatenate([rows[rng.integers(len(rows), size=1)] for rows in picks])


def losses(model: Model, rows: Any) -> dict[str, Tensor]:
    def column(name: str, kind: Any = np.float32) -> Tensor:
        return torch.from_numpy(rows[name].astype(kind))

    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        outputs = model(torch.from_numpy(encoded(rows["view"])[0]))
    illegal = torch.from_numpy(~empty(rows["view"]))
    logits, replies = (x.masked_fill(illegal, -1e4) for x in (outputs.logits, outputs.replies))
    wins_after = outputs.wins_after.gather(1, column("tried", np.int64))
    reply = functional.cross_entropy(
        replies, column("reply", np.int64), ignore_index=NO_CELL, reduction="none"
    )
    return {
        "policy": functional.cross_entropy(logits, column("policy")),
        "value": functional.binary_cross_entropy_with_logits(outputs.win, column("chance")),
        "reply": reply.mean(),
        "after": functional.binary_cross_entropy_with_logits(wins_after, column("chance_after")),
    }


class Trainer:
    """A model, its moving average and its optimisers: Muon for convolutions, AdamW for the rest."""

    def __init__(self, model: Model, samples: int = 0, cpu_seconds: float = 0) -> None:
        self.model, self.average = model, copy.deepcopy(model)
        self.samples, self.cpu_seconds = samples, cpu_seconds
        matrices = {layer.weight for layer in model.modules() if isinstance(layer, Conv)}
        self._muon: torch.optim.Optimizer = torch.optim.Muon(
            [p for p in model.parameters() if p in matrices], weight_decay=0.04
        )
        rest = [p for p in model.parameters() if p not in matrices]
        self._adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0.01)
        self._steps = 0

    def train(
        self, window: Window, steps: int, rate: float, rng: np.random.Generator
    ) -> dict[str, float]:
        """Returns the mean losses."""
        began, means = time.process_time(), defaultdict[str, float](float)
        for _ in range(steps):
            self._steps += 1
            warmth = min(1, self._steps / _WARM_UP_STEPS)
            self._muon.param_groups[0]["lr"] = rate * warmth
            self._adam.param_groups[0]["lr"] = rate * warmth / 3
            rows = window.draw(BATCH, rng)
            rows[::2] = turned(rows[::2])
            found = losses(self.model, rows)
            self.model.zero_grad()
            torch.autograd.backward([_WEIGHTS[name] * loss for name, loss in found.items()])
            self._muon.step()
            self._adam.step()
            self.samples += BATCH
            share = max(1 / _AVERAGED_STEPS, 8 * BATCH / (8 * BATCH + self.samples))
            with torch.no_grad():
                for mean, now in zip(
                    self.average.parameters(), self.model.parameters(), strict=True
                ):
                    mean.lerp_(now, share)
            for name, loss in found.items():
                means[name] += loss.item() / steps
        self.cpu_seconds += time.process_time() - began
        return means

    def _parts(self) -> dict[str, Any]:
        return {
            "model": self.model,
            "average": self.average,
            "muon": self._muon,
            "adam": self._adam,
        }

    def save(self, run: Run) -> None:
        saved = {name: part.state_dict() for name, part in self._parts().items()}
        saved |= {"shape": self.model.shape, "progress": (self.samples, self.cpu_seconds)}
        file = io.BytesIO()
        torch.save(saved, file)
        write_whole(run.checkpoint, file.getvalue())

    @classmethod
    def load(cls, run: Run) -> "Trainer":
        saved = torch.load(run.checkpoint)
        trainer = cls(Model(*saved["shape"]), *saved["progress"])
        for name, part in trainer._parts().items():
            part.load_state_dict(saved[name])
        return trainer
