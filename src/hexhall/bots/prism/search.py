"""The Prism Hex bots that search. `kernels/mcts.py` and `kernels/endgame.py` give the formulas."""

import json
import math
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.budget import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.lineup import Bot, first_noticed
from hexhall.bots.prism.kernels import board, endgame, mcts
from hexhall.bots.prism.kernels.outcome import cells_left
from hexhall.bots.prism.tree import PrismCandidate, PrismTree, written
from hexhall.games.prism import Prism

WEIGHTS = Path(__file__).with_name("weights.json")

#: The endgame solver is tried when the product over the colours of (moves + 1) is at most this.
_SMALL_ENDGAME = 20_000
_ENDGAME_SHARE = 0.3
_ENDGAME_SLICE = 2000
#: In Quick a bot overlooks this much as often. Otherwise `skilled` would not beat `normal` there.
_IN_QUICK = 0.25
#: The endgame solver searches about this many positions in the time of one playout.
NODES_PER_PLAYOUT = 10


class SolvedEnding(NamedTuple):
    """The best move, and by seat the cells counted after best play by all."""

    move: str
    left: tuple[int, ...]


def params_of(weights: dict[str, Any]) -> mcts.MctsParams:
    arrays = {part: np.array(weights[part], np.float32) for part in ("network", "policy", "value")}
    return mcts.MctsParams(**weights["search"] | arrays)


@cache
def fitted_params() -> mcts.MctsParams:
    return params_of(json.loads(WEIGHTS.read_text()))


def candidates(
    position: Prism, rng: Random, effort: Effort, params: mcts.MctsParams | None = None
) -> list[PrismCandidate]:
    """The moves that the search looked at, the most visited first."""
    tree = PrismTree(board.state_of(position), rng, params or fitted_params())
    tree.spend(effort)
    return tree.candidates()


def is_small_ending(position: Prism) -> bool:
    root = board.state_of(position)
    choices = (len(board.legal_moves(root, colour - 1)) + 1 for colour in position.colours)
    return math.prod(choices) <= _SMALL_ENDGAME


def solve_endgame(position: Prism, effort: Effort) -> SolvedEnding | None:
    """None unless it is found in time."""
    if not is_small_ending(position):
        return None
    work = endgame.new_endgame(board.state_of(position))
    nodes = NODES_PER_PLAYOUT * _ENDGAME_SHARE * effort.playouts
    while (result := endgame.advance(work, _ENDGAME_SLICE)) == endgame.UNFINISHED:
        nodes -= _ENDGAME_SLICE
        if nodes <= 0 or not effort.within(_ENDGAME_SHARE):
            return None
    return solved_ending(work, position.players) if result == endgame.SOLVED else None


def solved_ending(work: Any, seats: int) -> SolvedEnding:
    left = tuple(cells_left(int(work.frames[endgame.OUTCOME]), seat) for seat in range(seats))
    return SolvedEnding(written(work.frames[endgame.BEST_MOVE]), left)


def master(position: Prism, rng: Random, budget: Budget) -> str:
    effort = Effort(budget)
    solved = solve_endgame(position, effort)
    return solved.move if solved else candidates(position, rng, effort)[0].move


def _overlooking(playouts: int, chance: float) -> Bot:
    """A bot with a short search and no endgame solver. It overlooks each move by this chance."""

    def bot(position: Prism, rng: Random, budget: Budget) -> str:
        found = candidates(position, rng, Effort(budget, playouts))
        return first_noticed(found, chance * (_IN_QUICK if position.quick else 1), rng).move

    return bot


skilled = _overlooking(playouts=1, chance=0.52)
hard = _overlooking(playouts=30, chance=0.15)
expert = _overlooking(playouts=600, chance=0.04)


def warm_up() -> None:
    """Runs every kernel that a move needs, which compiles it or loads it."""
    position = Prism(2).play("f12")
    master(position, Random(0), Budget(playouts=1))
    endgame.advance(endgame.new_endgame(board.state_of(position)), 1)
