"""The Prism Hex bots that search."""

import json
import math
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.effort import Effort
from hexhall.bots.levels import Budget
from hexhall.bots.native.luck import new_dice
from hexhall.bots.prism.kernels import board, endgame, tables
from hexhall.bots.prism.kernels.playout import play_outs
from hexhall.bots.prism.kernels.priors import new_desk
from hexhall.bots.prism.kernels.tree import Style, new_tree, search
from hexhall.games.prism import PIECES, Prism, write_move

WEIGHTS = Path(__file__).with_name("weights.json")

_HARD_PLAYOUTS = 150
#: An endgame is tried when the product of one more than each colour's moves is under this.
_SMALL_ENDGAME = 20_000
_ENDGAME_SHARE = 0.3
_ENDGAME_SLICE = 2000


class Candidate(NamedTuple):
    move: str
    visits: int
    #: The mover's expected lead in cells, with a bonus for the rank.
    worth: float


def style_of(weights: dict[str, Any]) -> Style:
    network, policy = (np.array(weights[part], np.float32) for part in ("network", "policy"))
    return Style(network, policy, curiosity=12.0, temperature=1.0, patience=8, breadth=32)


@cache
def fitted_style() -> Style:
    return style_of(json.loads(WEIGHTS.read_text()))


def candidates(
    position: Prism, rng: Random, effort: Effort, style: Style | None = None
) -> list[Candidate]:
    """The moves that the search looked at, the best first."""
    root, tree = board.state_of(position), new_tree()
    arrays: Any = tree

    def worker() -> "partial[None]":
        path = np.zeros(6 * len(PIECES), np.int64)
        return partial(search, root, tree, new_desk(), style or fitted_style(), new_dice(rng), path)

    def children() -> range:
        first, count = divmod(int(tree.children[0]), 256)
        return range(first, first + count)

    def lead() -> float:
        visits = np.sort(arrays.visits[children().start : children().stop])
        return float(visits[-1] - visits[-2]) if len(visits) > 1 else math.inf

    workers = [worker() for _ in range(effort.threads)]
    workers[0](1)
    effort.spend(workers, lead)
    return [
        Candidate(_written(tree.move[n] >> 3), int(tree.visits[n]), float(tree.mean[n]))
        for n in sorted(children(), key=lambda n: -tree.visits[n])
    ]


def solve_endgame(position: Prism, effort: Effort) -> tuple[str, tuple[int, ...]] | None:
    """The best move and the cells left after best play by all, if they are found in time."""
    root = board.state_of(position)
    choices = (len(board.legal_moves(root, colour - 1)) + 1 for colour in position.colours)
    if math.prod(choices) > _SMALL_ENDGAME:
        return None
    work = endgame.new_endgame(root)
    # A playout takes about as long as ten positions here.
    nodes = 10 * _ENDGAME_SHARE * effort.playouts
    while (result := endgame.advance(work, _ENDGAME_SLICE)) == endgame.UNFINISHED:
        nodes -= _ENDGAME_SLICE
        if nodes <= 0 or not effort.within(_ENDGAME_SHARE):
            return None
    if result != endgame.SOLVED:
        return None
    left = int(work.frames[endgame.OUTCOME]).to_bytes(position.players, "little")
    return _written(work.frames[endgame.BEST]), tuple(left)


def expected_leads(position: Prism, rng: Random, playouts: int) -> list[float]:
    """By seat, the cells ahead of the average rival at the end of a playout, on average."""
    root, dice, desk = board.state_of(position), new_dice(rng), new_desk()
    state: Any = desk.state
    left = np.zeros(len(position.owners))
    for _ in range(playouts):
        play_outs(root, state, fitted_style().policy, dice, desk.fits, 1)
        left += state[board.LEFT :][: len(left)]
    by_seat = np.bincount(position.owners, left / playouts)[1:]
    return [float((by_seat.sum() - own) / (position.players - 1) - own) for own in by_seat]


def master(position: Prism, rng: Random, budget: Budget) -> str:
    effort = Effort(budget)
    solved = solve_endgame(position, effort)
    return solved[0] if solved else candidates(position, rng, effort)[0].move


def hard(position: Prism, rng: Random, budget: Budget) -> str:
    """The same search, kept short."""
    effort = Effort(budget)
    effort.playouts = min(effort.playouts, _HARD_PLAYOUTS)
    return candidates(position, rng, effort)[0].move


def warm_up() -> None:
    """Runs every kernel that a move needs, which compiles it or loads it."""
    position = Prism(2).play("f12")
    master(position, Random(0), Budget(playouts=1))
    expected_leads(position, Random(0), 1)
    endgame.advance(endgame.new_endgame(board.state_of(position)), 1)


def _written(move: int) -> str:
    return write_move(tables.cells_of(int(move)))
