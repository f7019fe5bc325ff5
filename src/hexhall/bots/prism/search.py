"""The Prism Hex bots that search. `kernels/mcts.py` and `kernels/endgame.py` give the formulas."""

import json
import math
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.budget import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.native.prng import new_prng
from hexhall.bots.prism.kernels import board, endgame, mcts, tables
from hexhall.bots.prism.kernels.encoding import unpack_ply
from hexhall.bots.prism.kernels.outcome import cells_left
from hexhall.bots.prism.kernels.playout import play_outs
from hexhall.bots.prism.kernels.priors import new_workspace
from hexhall.games.prism import Prism, write_move

WEIGHTS = Path(__file__).with_name("weights.json")

_HARD_PLAYOUTS = 150
#: The endgame solver is tried when the product over the colours of (moves + 1) is at most this.
_SMALL_ENDGAME = 20_000
_ENDGAME_SHARE = 0.3
_ENDGAME_SLICE = 2000
#: The endgame solver searches about this many positions in the time of one playout.
_NODES_PER_PLAYOUT = 10


class Candidate(NamedTuple):
    move: str
    visits: int
    #: The mean utility to the mover's seat, in cells.
    utility: float


def params_of(weights: dict[str, Any]) -> mcts.SearchParams:
    network, policy = (np.array(weights[part], np.float32) for part in ("network", "policy"))
    return mcts.SearchParams(
        network, policy, cpuct=12.0, policy_temperature=1.0, expand_threshold=8, max_children=32
    )


@cache
def fitted_params() -> mcts.SearchParams:
    return params_of(json.loads(WEIGHTS.read_text()))


def candidates(
    position: Prism, rng: Random, effort: Effort, params: mcts.SearchParams | None = None
) -> list[Candidate]:
    """The moves that the search looked at, the most visited first."""
    root, tree = board.state_of(position), mcts.new_tree()
    params = params or fitted_params()
    arrays: Any = tree

    def worker() -> "partial[None]":
        path = np.zeros(mcts.MAX_DEPTH, np.int64)
        return partial(mcts.search, root, tree, new_workspace(), params, new_prng(rng), path)

    def children() -> range:
        return range(*mcts.child_range(int(tree.children[mcts.ROOT])))

    def candidate(child: int) -> Candidate:
        move, _ = unpack_ply(tree.ply[child])
        return Candidate(_written(move), int(tree.visits[child]), float(tree.mean[child]))

    def lead() -> float:
        visits = np.sort(arrays.visits[children().start : children().stop])
        return float(visits[-1] - visits[-2]) if len(visits) > 1 else math.inf

    workers = [worker() for _ in range(effort.threads)]
    workers[0](1)
    effort.spend(workers, lead)
    return [candidate(child) for child in sorted(children(), key=lambda n: -tree.visits[n])]


def solve_endgame(position: Prism, effort: Effort) -> tuple[str, tuple[int, ...]] | None:
    """The best move and the cells counted after best play by all, if they are found in time."""
    root = board.state_of(position)
    choices = (len(board.legal_moves(root, colour - 1)) + 1 for colour in position.colours)
    if math.prod(choices) > _SMALL_ENDGAME:
        return None
    work = endgame.new_endgame(root)
    nodes = _NODES_PER_PLAYOUT * _ENDGAME_SHARE * effort.playouts
    while (result := endgame.advance(work, _ENDGAME_SLICE)) == endgame.UNFINISHED:
        nodes -= _ENDGAME_SLICE
        if nodes <= 0 or not effort.within(_ENDGAME_SHARE):
            return None
    if result != endgame.SOLVED:
        return None
    outcome = int(work.frames[endgame.OUTCOME])
    left = tuple(cells_left(outcome, seat) for seat in range(position.players))
    return _written(work.frames[endgame.BEST_MOVE]), left


def played_out(position: Prism, rng: Random, playouts: int) -> list[list[float]]:
    """For each playout, the cells that each seat has left at its end, with its handicap."""
    root, prng, work = board.state_of(position), new_prng(rng), new_workspace()
    state: Any = work.state
    endings = []
    for _ in range(playouts):
        play_outs(root, state, fitted_params().policy, prng, work.scratch, 1)
        by_colour = state[board.CELLS_LEFT :][: len(position.owners)]
        endings.append(np.bincount(position.owners, by_colour)[1:].tolist())
    return endings


def master(position: Prism, rng: Random, budget: Budget) -> str:
    effort = Effort(budget)
    solved = solve_endgame(position, effort)
    return solved[0] if solved else candidates(position, rng, effort)[0].move


def hard(position: Prism, rng: Random, budget: Budget) -> str:
    """The tree search of `master`, kept short, and no endgame solver."""
    effort = Effort(budget)
    effort.playouts = min(effort.playouts, _HARD_PLAYOUTS)
    return candidates(position, rng, effort)[0].move


def warm_up() -> None:
    """Runs every kernel that a move needs, which compiles it or loads it."""
    position = Prism(2).play("f12")
    master(position, Random(0), Budget(playouts=1))
    played_out(position, Random(0), 1)
    endgame.advance(endgame.new_endgame(board.state_of(position)), 1)


def _written(move: int) -> str:
    return write_move(tables.cells_of(int(move)))
