"""A run's folder. All that a step makes is written there whole, so any step can be restarted."""

import io
import json
import os
import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np


def write_whole(path: Path, data: bytes) -> None:
    """A reader never sees half of the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)


def report(*words: object) -> None:
    print(time.strftime("%H:%M:%S"), *words, flush=True)


class Shard(NamedTuple):
    """A file of positions from self-play. Its name holds these numbers."""

    time: int
    #: The board's size in Hex, and the number of people in Prism Hex.
    setup: int
    games: int
    positions: int
    cpu_milliseconds: int

    @property
    def name(self) -> str:
        return "-".join(map(str, self)) + ".npy"


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.checkpoint = folder / "checkpoint.pt"
        self._games = folder / "games"
        self._inherited = folder / "inherited.json"

    def shards(self) -> list[Shard]:
        """The oldest first."""
        paths = self._games.glob("*.npy")
        return sorted(Shard(*map(int, path.stem.split("-"))) for path in paths)

    def load(self, shard: Shard) -> Any:
        return np.load(self._games / shard.name)

    def save(self, setup: int, games: int, rows: Any, seconds: float) -> None:
        shard = Shard(time.time_ns(), setup, games, len(rows), round(1000 * seconds))
        file = io.BytesIO()
        np.save(file, rows)
        write_whole(self._games / shard.name, file.getvalue())
        totals = self.totals()
        report(f"{games} games of setup {setup};", ", ".join(f"{totals[n]} {n}" for n in totals))

    def inherit(self, totals: dict[str, int]) -> None:
        """Takes over the totals of the weights that the run starts from."""
        write_whole(self._inherited, json.dumps(totals).encode())

    def totals(self, training_seconds: float = 0) -> dict[str, int]:
        """The games, positions and CPU time that have gone into the run's weights."""
        totals = Counter(
            json.loads(self._inherited.read_bytes()) if self._inherited.exists() else {}
        )
        shards = self.shards()
        totals["games"] += sum(shard.games for shard in shards)
        totals["positions"] += sum(shard.positions for shard in shards)
        playing_seconds = sum(shard.cpu_milliseconds for shard in shards) / 1000
        totals["core_seconds"] += round(playing_seconds + training_seconds)
        return dict(totals)
