"""The steps that train the Prism Hex priors, playouts and value."""

import json
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Annotated, Any

import numpy as np
import typer

from hexhall.bots import Budget, prepare
from hexhall.bots.prism.search import WEIGHTS, params_of
from training.gate import play_gate
from training.options import Folder, Games, Seed, Shipped, needed
from training.prism.match import share_won
from training.prism.selfplay import games_in, play
from training.store import Run, report, write_whole

app = typer.Typer(help=__doc__, no_args_is_help=True)

#: Self-play's weights, which `train` replaces, and those that `export` sets aside.
_LATEST, _CANDIDATE = "latest.json", "candidate.json"
_GAMES_A_SHARD = 50

People = Annotated[
    list[int] | None, typer.Option("--people", min=2, max=6, help="Repeat it to mix setups.")
]


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _write(path: Path, weights: Any) -> None:
    write_whole(path, f"{json.dumps(weights)}\n".encode())


@app.command()
def start(folder: Folder, shipped: Shipped = WEIGHTS) -> None:
    """Begin a run from the shipped weights."""
    if (folder / _LATEST).exists():
        raise typer.BadParameter(f"{folder} has weights of its own already")
    _write(folder / _LATEST, _read(shipped))


@app.command()
def selfplay(
    folder: Folder,
    games: Games = 10**9,
    people: People = None,
    playouts: Annotated[
        int, typer.Option(min=0, max=30_000, help="With 0, games teach only the value.")
    ] = 600,
    seed: Seed = None,
) -> None:
    """Play games with the run's newest weights, on one core. Any number may run at once."""
    run, rng = Run(folder), Random(seed)
    prepare("prism")
    while games:
        began, params = time.process_time(), params_of(_read(needed(folder / _LATEST, "start")))
        players, count = rng.choice(people or [2, 2, 3, 4, 5, 6]), min(games, _GAMES_A_SHARD)
        run.save(
            players, count, play(params, players, count, playouts, rng), time.process_time() - began
        )
        games -= count


@app.command()
def train(
    folder: Folder, epochs: Annotated[int, typer.Option(min=1)] = 16, seed: Seed = None
) -> None:
    """Fit new weights to all of the run's games."""
    import torch

    from training.prism.priors import Playouts, Priors, fit, samples_from
    from training.prism.value import fit_value

    torch.set_num_threads(1)
    torch.manual_seed(Random(seed).getrandbits(63))
    run, weights, began = Run(folder), _read(needed(folder / _LATEST, "start")), time.process_time()
    games = defaultdict[int, list[Any]](list)
    for shard in run.shards():
        games[shard.setup] += games_in(run.load(shard))
    if not games:
        raise typer.BadParameter(f"{folder} has no games; run `selfplay` first")
    weights["value"] = fit_value(games, epochs).weights()
    if searched := [(n, game) for n in games for game in games[n] if game["visits"].any()]:
        samples = samples_from(searched, np.random.default_rng(seed))
        examples = samples.features[:5000].flatten(0, 1).float()
        weights["network"] = fit(Priors(examples), samples, epochs)
        weights["policy"] = fit(Playouts(), samples, 1 + epochs // 4)
    _write(folder / _LATEST, weights | {"training": run.totals(time.process_time() - began)})


@app.command()
def export(folder: Folder, shipped: Shipped = WEIGHTS) -> None:
    """Set the run's weights and search settings aside as the candidate for the next version."""
    version = _read(shipped)["version"] + 1
    _write(folder / _CANDIDATE, _read(needed(folder / _LATEST, "start")) | {"version": version})
    report(f"version {version} is in {folder / _CANDIDATE}")


@app.command()
def gate(
    folder: Folder,
    shipped: Shipped = WEIGHTS,
    games: Games = 200,
    people: People = None,
    seconds: Annotated[float, typer.Option(min=0.001, help="The time for a move.")] = 0.05,
) -> None:
    """Play the candidate against the shipped weights, and ship it if it wins 55%."""
    candidate, people = needed(folder / _CANDIDATE, "export"), people or [2, 4, 2, 6, 2, 3, 2, 5]
    new, old = (params_of(_read(path)) for path in (candidate, shipped))
    prepare("prism")

    def play_round(played: int) -> tuple[float, int]:
        players, budget = people[played // 2 % len(people)], Budget(seconds)
        return sum(share_won(new, old, players, budget, played + n) for n in range(2)), 2

    play_gate(Run(folder), candidate, shipped, games, (people, seconds), play_round)
