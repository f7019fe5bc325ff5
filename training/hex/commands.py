"""The steps that train the Hex network."""

import time
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import numpy as np
import typer

from hexhall.bots.hex.network import PATH, Network
from hexhall.bots.hex.tree import PuctTree, Searcher
from training.gate import play_gate
from training.hex import match
from training.hex.openings import openings
from training.hex.selfplay import play
from training.options import Folder, Games, Seed, Shipped, needed
from training.store import Run, report, write_whole

if TYPE_CHECKING:
    from training.hex.train import Trainer

app = typer.Typer(help=__doc__, no_args_is_help=True)

#: Self-play's network, which `train` keeps up to date, and the one that `export` sets aside.
_LATEST, _CANDIDATE = "latest.npz", "candidate.npz"
#: By size, how often a batch of self-play is on that board.
_MIX = {5: 1, 6: 1, 7: 40, 8: 3, 9: 5, 10: 1, 11: 35, 12: 1, 13: 10, 14: 1, 15: 1, 19: 1}
#: The games that are played side by side. Larger boards have fewer.
_BOARDS = 32
_STEPS_BETWEEN_SAVES = 40

Sizes = Annotated[
    list[int] | None, typer.Option("--size", min=3, max=19, help="Repeat it to mix boards.")
]
Visits = Annotated[int, typer.Option(min=1, max=500)]


def _write_network(run: Run, trainer: "Trainer", name: str, version: int | None = None) -> None:
    from training.hex.export import exported

    about = {"version": version, "training": run.totals(trainer.cpu_seconds)}
    write_whole(run.folder / name, exported(trainer.average, about))


@app.command()
def start(
    folder: Folder,
    blocks: Annotated[int, typer.Option(min=1, max=40)] = 5,
    channels: Annotated[int, typer.Option(min=1, max=256)] = 32,
    weights: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A network to go on from.")
    ] = None,
    seed: Seed = None,
) -> None:
    """Begin a run, or make its network larger without changing what it computes."""
    import torch

    from training.hex.export import imported
    from training.hex.model import Model, grown
    from training.hex.train import Trainer

    torch.manual_seed(Random(seed).getrandbits(63))
    run = Run(folder)
    if run.checkpoint.exists():
        if weights:
            raise typer.BadParameter(f"{folder} has weights of its own already")
        old = Trainer.load(run)
    elif weights:
        model, about = imported(weights)
        run.inherit(about["training"])
        old = Trainer(model)
    else:
        old = Trainer(Model(blocks, channels))
    if blocks < old.model.shape[0] or channels < old.model.shape[1]:
        raise typer.BadParameter("the network has {} blocks of {} already".format(*old.model.shape))
    trainer = Trainer(grown(old.average, blocks, channels), old.samples, old.cpu_seconds)
    trainer.save(run)
    _write_network(run, trainer, _LATEST)


@app.command()
def selfplay(
    folder: Folder, games: Games = 10**9, sizes: Sizes = None, visits: Visits = 5, seed: Seed = None
) -> None:
    """Play games with the run's newest network, on one core. Any number may run at once."""
    run, rng = Run(folder), np.random.default_rng(seed)
    sizes = sizes or [size for size, often in _MIX.items() for _ in range(often)]
    while games:
        began, size = time.process_time(), int(rng.choice(sizes))
        count = min(games, _BOARDS, _BOARDS * 11**3 // size**3)
        tree = PuctTree(Network(needed(folder / _LATEST, "start")))
        run.save(size, count, play(tree, size, count, visits, rng), time.process_time() - began)
        games -= count


@app.command()
def train(
    folder: Folder,
    rate: Annotated[float, typer.Option(min=0, help="The learning rate.")] = 0.004,
    reuse: Annotated[float, typer.Option(min=0, help="How often a position is used.")] = 2.5,
    wait: Annotated[bool, typer.Option(help="Go on as new games come.")] = False,
    threads: Annotated[int, typer.Option(min=1)] = 1,
    seed: Seed = None,
) -> None:
    """Fit the network to the newest games, until it has caught up with them."""
    import torch

    from training.hex.train import BATCH, Trainer, Window

    torch.set_num_threads(threads)
    run, rng = Run(folder), np.random.default_rng(seed)
    needed(run.checkpoint, "start")
    trainer, window = Trainer.load(run), Window(run)
    while True:
        shards = run.shards()
        due = int(reuse * sum(shard.positions for shard in shards) - trainer.samples) // BATCH
        if wait and due < _STEPS_BETWEEN_SAVES:
            time.sleep(1)
            continue
        if due < 1:
            return
        window.refresh(shards)
        losses = trainer.train(window, min(due, _STEPS_BETWEEN_SAVES), rate, rng)
        trainer.save(run)
        _write_network(run, trainer, _LATEST)
        report(f"{trainer.samples} samples;", *(f"{name} {losses[name]:.3f}" for name in losses))


@app.command()
def export(folder: Folder, shipped: Shipped = PATH) -> None:
    """Set the run's network aside as the candidate for the next version."""
    from training.hex.train import Trainer

    run, version = Run(folder), (Network(shipped).about["version"] or 0) + 1
    needed(run.checkpoint, "start")
    _write_network(run, Trainer.load(run), _CANDIDATE, version)
    report(f"version {version} is in {folder / _CANDIDATE}")


@app.command()
def gate(
    folder: Folder,
    shipped: Shipped = PATH,
    games: Games = 200,
    sizes: Sizes = None,
    visits: Visits = 24,
) -> None:
    """Play the candidate against the shipped network, and ship it if it wins 55%."""
    candidate, sizes = needed(folder / _CANDIDATE, "export"), sizes or [11, 11, 13, 11, 9]
    new, old = Network(candidate), Network(shipped)
    pairs = min(20, (games + 1) // 2)

    def play_round(played: int) -> tuple[int, int]:
        size = sizes[played // (2 * pairs) % len(sizes)]
        views = openings(old, size, pairs, 1, np.random.default_rng(played))
        one, other = (
            match.player(tree, Searcher(tree, size, pairs, Random(played)), visits)
            for tree in (PuctTree(new), PuctTree(old))
        )
        return match.wins_from_both_seats(one, other, views), 2 * pairs

    play_gate(Run(folder), candidate, shipped, games, (sizes, visits, pairs), play_round)
