"""Self-play by Gumbel AlphaZero, on many boards at once.

Eight moves are drawn from the policy by adding Gumbel noise g to its logits. They are searched, the
better half of them is searched further, and so on. The move played has the highest

    g / 2 + logit + σ(value),  where  σ(value) = 9 value / (the values' range, held to 0.08 to 0.4)

The policy's target is the softmax of logit + σ(value), where a move that was not searched has the
position's value. The value's target mixes the search's values with the result, as in TD(λ).

Source: Danihelka et al., "Policy improvement by planning with Gumbel", 2022. Ours departs:

- Below the root, the search is the PUCT that `master` plays with. Up to 8×8, where connections
  cost less than the network, they settle its leaves too.
- The logits are softened a little, so that the policy stays wide where moves are equally good.
- The noise counts half in the choice. With all of it, games are too sloppy to learn values from.
- In a decided game the winner's shortest routes get a bonus, so that both sides learn to finish.
"""

from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import LARGEST_NARROW
from hexhall.bots.hex.network import Network, by_cell, encoded
from hexhall.bots.hex.tree import PuctTree, Searcher
from hexhall.bots.hex.views import after, empty
from training.hex.openings import openings
from training.hex.rows import NO_CELL, TRIED, row_type

_SOFTENING = 1.05
_SIGMA, _RANGES = 9.0, (0.08, 0.4)
_LAMBDA = 0.8
#: A game ends once its value has been past this for so many moves, unless it is one to play out.
_DECIDED, _DECIDED_MOVES, _PLAYED_OUT = 0.93, 3, 0.05
_ROUTE_BONUS = 0.6
#: How often a move is a slip: any of those searched. People and other engines make them too.
_SLIPS = 0.02
_EVEN_OPENINGS = 0.6
_ILLEGAL = -1e9


class Choice(NamedTuple):
    """What the search made of each position."""

    cells: Any
    policies: Any
    values: Any
    tried: Any
    values_after: Any


def _softmax(logits: Any) -> Any:
    weights = np.exp(logits - logits.max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def _priors(network: Network, views: Any) -> tuple[Any, Any]:
    """The softened logits, and the values."""
    planes, _ = encoded(views)
    logits, values = network.run(planes)
    own, other = (
        by_cell(planes, f"{side} 1 / (1 + slack by distance)") == 255 for side in ("own", "other")
    )
    routes = (values > _DECIDED)[:, None] & own | (values < -_DECIDED)[:, None] & other
    return np.where(empty(views), logits / _SOFTENING + _ROUTE_BONUS * routes, _ILLEGAL), values


def choose(
    tree: PuctTree, searcher: Searcher, views: Any, visits: int, rng: np.random.Generator
) -> Choice:
    """Sequential halving. The last two moves get `visits` each."""
    count, size = views.shape[:2]
    logits, own_values = _priors(tree.network, views)
    noise, games = rng.gumbel(size=logits.shape), np.arange(count)[:, None]
    tried = np.argsort(-logits - noise, axis=1)[:, :TRIED]
    # Where too few cells are left, the first move stands in for the rest.
    tried = np.where(empty(views)[games, tried], tried, tried[:, :1])
    children = after(views.repeat(TRIED, 0), tried.ravel()).reshape(count, TRIED, size, size)
    ranks = np.tile(np.arange(TRIED), (count, 1))
    for left, target in ((TRIED, max(1, visits // 8)), (4, max(1, visits * 3 // 8)), (2, visits)):
        searcher.grow(children[games, ranks[:, :left]].reshape(-1, size, size), target)
        values = -tree.values(children.reshape(-1, size, size)).reshape(count, TRIED)
        slope = _SIGMA / np.clip(np.ptp(values, axis=1, keepdims=True), *_RANGES)
        scores = ((logits + noise / 2)[games, tried] + slope * values)[games, ranks[:, :left]]
        ranks = ranks[games, np.argsort(-scores, axis=1)]
    searched = (_softmax(logits[games, tried]) * values).sum(1)
    mixed = (own_values + 2 * visits * searched) / (1 + 2 * visits)
    completed = np.repeat(mixed[:, None], size * size, axis=1)
    completed[games, tried] = values
    policies = _softmax(logits + slope * completed)
    best = tried[games, ranks[:, :1]][:, 0]
    return Choice(best, policies, (policies * completed).sum(1), tried, values)


def _labelled(rows: list[Any], slips: list[bool], result: float | None) -> Any:
    """One game's rows, with chances that look ahead as far as the next slip."""
    game = np.array(rows, rows[0].dtype)
    chance = game["chance"][-1] if result is None else result
    for ply in reversed(range(len(game))):
        own = float(game["chance"][ply])
        chance = own if slips[ply] else (1 - _LAMBDA) * own + _LAMBDA * float(chance)
        game["chance"][ply], chance = chance, 1 - chance
    return game


def play(tree: PuctTree, size: int, count: int, visits: int, rng: np.random.Generator) -> Any:
    """The rows of so many games."""
    examines = size if size <= LARGEST_NARROW else 0
    searcher = Searcher(tree, size, TRIED * count, Random(int(rng.integers(1 << 62))), examines)
    views, games = openings(tree.network, size, count, _EVEN_OPENINGS, rng), np.arange(count)
    is_played_out, decided_for = rng.random(count) < _PLAYED_OUT, np.zeros(count, int)
    rows: list[list[Any]] = [[] for _ in games]
    slips: list[list[bool]] = [[] for _ in games]
    finished = []
    while len(games):
        tree.make_room()
        choice = choose(tree, searcher, views, visits, rng)
        slipped = rng.random(len(games)) < _SLIPS
        cells = np.where(slipped, choice.tried[:, rng.integers(TRIED)], choice.cells)
        new = np.zeros(len(games), row_type(size))
        new["view"], new["policy"], new["tried"] = views, choice.policies, choice.tried
        new["chance"], new["chance_after"] = (1 + choice.values) / 2, (1 + choice.values_after) / 2
        new["reply"] = NO_CELL
        for n, game in enumerate(games):
            if rows[game] and not slipped[n]:
                rows[game][-1]["reply"] = cells[n] % size * size + cells[n] // size
            rows[game].append(new[n])
            slips[game].append(slipped[n])
        views = after(views, cells)
        is_won = encoded(views)[1][:, 1] == 0
        is_decided = (np.abs(choice.values) > _DECIDED) & ~slipped
        decided_for[games] = (decided_for[games] + 1) * is_decided
        is_over = is_won | (decided_for[games] >= _DECIDED_MOVES) & ~is_played_out[games]
        for game, won in zip(games[is_over], is_won[is_over], strict=True):
            finished.append(_labelled(rows[game], slips[game], 1.0 if won else None))
        views, games = views[~is_over], games[~is_over]
    return np.concatenate(finished)
