"""Fit the weights of the Prism Hex search to its own choices.

Each round plays games in all five setups, in which a quarter of the seats go to the weaker levels
so that the positions are not all of one kind. The priors' network and the playouts' weights are
then fitted to how the search shared its visits among the moves.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall import Prism
from hexhall.bots import Budget, choose_move
from hexhall.bots.effort import Effort
from hexhall.bots.prism import search
from hexhall.bots.prism.kernels import board, playout, priors, tables
from hexhall.bots.prism.kernels.encoding import form_of
from hexhall.bots.prism.kernels.local_features import LOCAL_FEATURES
from hexhall.games.prism import PIECES, write_move

#: A position keeps its visited moves and a sample of the others, so that all fit in memory.
ROWS = 96
#: Visits are raised to this power, since the search spends some on moves that it finds bad.
VISIT_POWER = 1.5
EPOCHS = 40
BATCH = 64


class Sample(NamedTuple):
    """The training data of one position, or a stack of them. Each row is a move."""

    features: Any
    pieces: Any
    #: The logarithm of the number of moves that a row stands for. Padding has a very low one.
    log_weight: Any
    target: Any


def first_weights() -> dict[str, Any]:
    """The rules of thumb, roughly: cover, cut, gain anchors, head inward, and big pieces first."""
    local = [0.6, 0.3, 0.6, -0.4, -0.2, -0.05, 0.25, 0.0, -0.04, 2.0]
    network = np.zeros(priors.NETWORK_SIZE)
    network[:LOCAL_FEATURES] = local
    network[priors.FEATURES - 1] = 20
    network[priors.HIDDEN * priors.FEATURES] = 1
    return {"network": network.tolist(), "policy": (local + [0.0] * len(PIECES)) * playout.STAGES}


def sample_from(position: Prism, found: list[search.Candidate], rng: Random) -> Sample:
    work, rows = priors.new_workspace(), np.empty(board.MAX_MOVES * priors.FEATURES, np.float32)
    count = priors.feature_rows(board.state_of(position), work, rows)
    moves = [int(work.moves[n]) for n in range(count)]
    visits = {candidate.move: candidate.visits for candidate in found[: ROWS // 2]}
    shares = np.array([visits.get(write_move(tables.cells_of(move)), 0) for move in moves])
    visited, others = np.flatnonzero(shares).tolist(), np.flatnonzero(shares == 0).tolist()
    sampled = rng.sample(others, min(len(others), ROWS - len(visited)))
    kept = visited + sampled
    log_weight = [0.0] * len(visited) + [np.log(len(others) / len(sampled)) for _ in sampled]
    padded = kept + [0] * (ROWS - len(kept))
    target = shares[padded] ** VISIT_POWER * (np.arange(ROWS) < len(visited))
    return Sample(
        rows.reshape(-1, priors.FEATURES)[padded],
        tables.PIECE[[form_of(moves[row]) for row in padded]],
        np.array(log_weight + [-1e4] * (ROWS - len(kept)), np.float32),
        (target / target.sum()).astype(np.float32),
    )


def self_play(weights: dict[str, Any], playouts: int, seed: int) -> list[Sample]:
    rng, params = Random(seed), search.params_of(weights)._replace(policy_temperature=1.3)
    position, samples = Prism(2 + seed % 5), []
    levels = rng.choices([None, "normal", "easy"], [15, 4, 1], k=position.players)
    while position.turn:
        if level := levels[position.turn - 1]:
            position = position.play(choose_move(position, level, rng))
            continue
        found = search.candidates(position, rng, Effort(Budget(playouts=playouts)), params)
        if len(found) > 1:
            samples.append(sample_from(position, found, rng))
        position = position.play(rng.choices(found, [c.visits**2 for c in found])[0].move)
    return samples


def train(parameters: list[Any], samples: Sample, model: Any) -> float:
    """Adam on the cross-entropy. Returns it for the tenth of the positions that is held out.

    `model` gives a batch's logits, and a function from their gradient to the parameters'.
    """

    def loss_and_gradients(batch: Sample) -> tuple[float, list[Any]]:
        logits, backward = model(batch)
        logits = logits + batch.log_weight
        # Not lower than this, since arithmetic on the tiniest floats is very slow.
        logits = np.maximum(logits - logits.max(axis=1, keepdims=True), -30)
        logs = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
        loss = -(batch.target * logs).sum(axis=1).mean()
        return float(loss), backward((np.exp(logs) - batch.target) / len(logs))

    generator, held_out = np.random.default_rng(0), len(samples.target) // 10
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in parameters]
    for epoch in range(EPOCHS):
        order = held_out + generator.permutation(len(samples.target) - held_out)
        for chosen in np.array_split(order, 1 + len(order) // BATCH):
            _, gradients = loss_and_gradients(Sample(*(part[chosen] for part in samples)))
            for part, gradient, (mean, square) in zip(parameters, gradients, moments, strict=True):
                mean += 0.1 * (gradient + 2e-4 * part - mean)
                square += 0.01 * (gradient**2 + 1e-14 - square)
                part -= 0.01 * (1 - epoch / EPOCHS) * mean / (np.sqrt(square) + 1e-6)
    return loss_and_gradients(Sample(*(part[:held_out] for part in samples)))[0]


def by_piece(batch: Sample, gradient: Any) -> Any:
    return np.bincount(batch.pieces.ravel(), gradient.ravel(), len(PIECES))


def fit_network(samples: Sample) -> list[float]:
    real = samples.features[samples.log_weight > -1]
    centre, spread = real.mean(axis=0), real.std(axis=0) + 1e-3
    centre[-1], spread[-1] = 0, 1
    generator = np.random.default_rng(0)
    hidden = generator.normal(0, 0.2, (priors.FEATURES, priors.HIDDEN)).astype(np.float32)
    output = generator.normal(0, 0.2, priors.HIDDEN).astype(np.float32)
    bias = np.zeros(len(PIECES), np.float32)

    def model(batch: Sample) -> tuple[Any, Any]:
        rows = batch.features.reshape(-1, priors.FEATURES)
        units = np.maximum(rows @ hidden, 0)

        def backward(gradient: Any) -> list[Any]:
            inner = gradient.reshape(-1, 1) * output * (units > 0)
            return [rows.T @ inner, gradient.ravel() @ units, by_piece(batch, gradient)]

        return (units @ output).reshape(-1, ROWS) + bias[batch.pieces], backward

    scaled = samples._replace(features=(samples.features - centre) / spread)
    print(f"priors: held-out loss {train([hidden, output, bias], scaled, model):.3f}")
    unscaled = hidden / spread[:, None]
    unscaled[-1] -= centre @ unscaled
    return [*unscaled.T.ravel(), *output, *bias]


def fit_policy(samples: Sample) -> list[float]:
    weights, bias = np.zeros(LOCAL_FEATURES, np.float32), np.zeros(len(PIECES), np.float32)

    def model(batch: Sample) -> tuple[Any, Any]:
        rows = batch.features[..., :LOCAL_FEATURES]
        logits = rows @ weights + bias[batch.pieces]
        return logits, lambda gradient: [
            np.einsum("bm,bmf", gradient, rows),
            by_piece(batch, gradient),
        ]

    print(f"playouts: held-out loss {train([weights, bias], samples, model):.3f}")
    return [*weights, *bias]


def fitted(samples: list[Sample]) -> dict[str, list[float]]:
    stack = Sample(*map(np.stack, zip(*samples, strict=True)))
    stages = np.minimum(
        stack.features[:, 0, priors.TURNS] // playout.TURNS_PER_STAGE, playout.STAGES - 1
    )
    policy = [
        weight
        for stage in range(playout.STAGES)
        for weight in fit_policy(Sample(*(part[stages == stage] for part in stack)))
    ]
    parts = {"network": fit_network(stack), "policy": policy}
    return {name: [round(float(weight), 4) for weight in part] for name, part in parts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--afresh", action="store_true", help="start from the rules of thumb")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--playouts", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    weights = first_weights() if options.afresh else json.loads(search.WEIGHTS.read_text())
    for number in range(options.rounds):
        first = options.seed + number * options.games
        with ProcessPoolExecutor() as pool:
            play = partial(self_play, weights, options.playouts)
            games = pool.map(play, range(first, first + options.games))
            samples = [sample for game in games for sample in game]
        print(f"round {number + 1}: {len(samples)} positions", flush=True)
        weights = fitted(samples)
        search.WEIGHTS.write_text(json.dumps(weights) + "\n")


if __name__ == "__main__":
    main()
