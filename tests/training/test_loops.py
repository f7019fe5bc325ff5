"""Each game's whole loop in miniature, and inference against the trainer."""

import json
import shutil
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest
from typer.testing import CliRunner

from hexhall import Hex, Prism
from hexhall.bots import prepare
from hexhall.bots.hex import network
from hexhall.bots.hex.views import empty, views_of
from hexhall.bots.prism import search
from hexhall.bots.prism.tree import CAPACITY
from tests.live import missing
from tests.plays import random_game


@pytest.fixture
def torch():
    if not find_spec("torch"):
        missing("PyTorch")
    import torch

    torch.set_num_threads(1)
    return torch


def step(game, name, folder, *options, status=0):
    from training.__main__ import app

    prepare(game)
    words = [game, name, str(folder), *" ".join(map(str, options)).split()]
    result = CliRunner().invoke(app, words, catch_exceptions=False, env={"COLUMNS": "500"})
    assert result.exit_code == status, result.output
    return result.output


def test_both_loops(torch, tmp_path):
    """One test, so that only one of the test processes loads PyTorch."""
    for check in (
        hex_loop,
        hex_inference_equals_the_trainer,
        hex_networks_of_any_shape_equal_the_trainer,
        prism_loop,
        prism_value_equals_the_trainer,
    ):
        folder = tmp_path / check.__name__
        folder.mkdir()
        check(torch, folder)


def hex_loop(torch, folder):
    from training.hex.train import Trainer
    from training.store import Run

    run, shipped = folder / "run", folder / "shipped.npz"
    assert "run `start` first" in step("hex", "selfplay", run, status=2)
    step("hex", "start", run, "--blocks 1 --channels 8 --seed 1")
    shutil.copy(run / "latest.npz", shipped)
    for seed in range(2):
        said = step(
            "hex", "selfplay", run, f"--games 64 --size 4 --size 5 --visits 2 --seed {seed}"
        )
        step("hex", "train", run, f"--rate 0.02 --reuse 4 --seed {seed}")
    assert "128 games" in said
    assert step("hex", "train", run, "--reuse 4") == ""

    def planes():
        return torch.from_numpy(network.encoded(views_of(Hex(5).play("b2")))[0])

    small = Trainer.load(Run(run)).average(planes())
    step("hex", "start", run, "--blocks 2 --channels 16")
    torch.testing.assert_close(Trainer.load(Run(run)).average(planes()), small)
    assert "already" in step("hex", "start", run, "--blocks 1", status=2)

    gate = "--games 40 --size 5 --visits 1 --shipped"
    step("hex", "export", run, "--shipped", shipped)
    best = shutil.copy(network.PATH, folder / "best.npz")
    assert "failed" in step("hex", "gate", run, gate, best, status=1)
    assert "has won" not in step("hex", "gate", run, gate, best, status=1)
    assert best.read_bytes() == network.PATH.read_bytes()
    assert "passed" in step("hex", "gate", run, gate, shipped)
    about = network.Network(shipped).about
    assert (about["version"], about["training"]["games"]) == (1, 128)


def hex_inference_equals_the_trainer(torch, folder):
    """A run that goes on from the shipped file has its weights. Bytes for floats cost a little."""
    from training.hex.train import Trainer
    from training.store import Run

    shipped = network.Network(network.PATH)
    shape = "--blocks {blocks} --channels {channels}".format(**shipped.about)
    step("hex", "start", folder, shape, "--weights", network.PATH)
    model, again = Trainer.load(Run(folder)).average, network.Network(folder / "latest.npz")
    assert again.about["training"] == shipped.about["training"]
    for size in (5, 11, 19):
        views = views_of(*[p for p, _ in random_game(Hex(size), 0)][:-1][:40:4])
        planes, illegal = network.encoded(views)[0], torch.from_numpy(~empty(views))
        logits, values = shipped.run(planes)
        np.testing.assert_allclose(again.run(planes)[0], logits, atol=0.2)
        with torch.no_grad():
            trained = model(torch.from_numpy(planes))
        ours, theirs = (
            x.masked_fill(illegal, -99).softmax(1) for x in (torch.tensor(logits), trained.logits)
        )
        assert (ours - theirs).abs().sum(1).mean() / 2 < 0.05
        assert np.abs(values - (trained.win / 2).tanh().numpy()).mean() < 0.03


def hex_networks_of_any_shape_equal_the_trainer(torch, folder):
    from training.hex.export import exported
    from training.hex.model import Model

    torch.manual_seed(0)
    for blocks, channels in ((1, 3), (4, 24), (7, 40), (2, 64)):
        model = Model(blocks, channels)
        with torch.no_grad():
            for weights in model.parameters():
                weights += 0.02 * torch.randn_like(weights)
        (file := folder / f"{channels}.npz").write_bytes(exported(model, {}))
        for size in (3, 4, 9, 14):
            planes, _ = network.encoded(views_of(*[p for p, _ in random_game(Hex(size), 0)][:4]))
            logits, values = network.Network(file).run(planes)
            with torch.no_grad():
                trained = model(torch.from_numpy(planes))
            error = (torch.tensor(logits) - trained.logits).abs().mean()
            assert error < 0.01 + 0.05 * trained.logits.std(), (channels, size)
            np.testing.assert_allclose(values, (trained.win / 2).tanh(), atol=0.01)


def prism_loop(torch, folder):
    run, shipped = folder / "run", shutil.copy(search.WEIGHTS, folder / "shipped.json")
    before = json.loads(shipped.read_text())
    step("prism", "start", run)
    assert "no games" in step("prism", "train", run, status=2)
    step("prism", "selfplay", run, "--games 3 --people 3 --playouts 0 --seed 1")
    step("prism", "selfplay", run, "--games 2 --people 2 --playouts 30 --seed 1")
    step("prism", "train", run, "--epochs 2 --seed 1")
    step("prism", "export", run)
    candidate = json.loads((run / "candidate.json").read_text())
    assert (candidate["version"], candidate["training"]["games"]) == (before["version"] + 1, 5)
    for part in ("network", "policy", "value"):
        assert len(candidate[part]) == len(before[part])
        assert candidate[part] != before[part]
    gate = "--games 4 --people 2 --seconds 0.001 --shipped"
    assert "failed" in step("prism", "gate", run, gate, shipped, status=1)
    assert json.loads(shipped.read_text()) == before
    weak = shutil.copy(run / "candidate.json", folder / "weak.json")
    shutil.copy(shipped, run / "candidate.json")
    assert "passed" in step("prism", "gate", run, gate, weak)
    assert json.loads(weak.read_text()) == before


def prism_value_equals_the_trainer(torch, folder):
    from hexhall.bots.native.prng import new_prng
    from hexhall.bots.prism.kernels import board, mcts, priors, survey, tables, workspace
    from hexhall.bots.prism.kernels.encoding import form_of, unpack_ply
    from training.prism.priors import Priors
    from training.prism.value import Value

    torch.manual_seed(0)
    value = Value(10 * torch.rand(50, survey.FEATURES))
    prior = Priors(10 * torch.rand(50, workspace.MOVE_FEATURES))
    weights = json.loads(search.WEIGHTS.read_text())
    weights |= {"value": value.weights(), "network": prior.weights()}
    params = search.params_of(weights)._replace(playout_plies=0, policy_temperature=1.0)
    for players in (2, 5):
        state = board.state_of([p for p, _ in random_game(Prism(players), 0)][20])
        tree, work, colours = (
            mcts.new_tree(CAPACITY),
            workspace.new_workspace(),
            state[board.COLOURS],
        )
        mcts.search(state, tree, work, params, new_prng(Random(0)), np.zeros(9, np.int64), 1)
        features = torch.tensor(work.survey.features).view(1, -1, survey.FEATURES)[:, :colours]
        left = value(features, players).view(-1, players).sum(0).detach()
        np.testing.assert_allclose(work.left[:players], left, atol=0.02)

        rows = np.empty((board.MAX_MOVES, workspace.MOVE_FEATURES), np.float32)
        moves = work.moves[: priors.feature_rows(state, work, rows)]
        children = slice(*mcts.child_range(int(tree.children[mcts.ROOT])))
        kept = [moves.tolist().index(move) for move in unpack_ply(tree.ply[children])[0]]
        logits = prior(torch.tensor(rows[kept]), torch.tensor(tables.PIECE[form_of(moves[kept])]))
        np.testing.assert_allclose(tree.prior[children], logits.softmax(0).detach(), rtol=0.01)
