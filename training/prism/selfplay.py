"""Self-play. A game is saved as its moves, so features can change without new games.

A move is drawn by the search's visits, or with no search by the priors, which is over ten times as
quick and good enough to learn values from.
"""

from random import Random
from typing import Any

import numpy as np

from hexhall.bots.native.prng import new_prng
from hexhall.bots.prism.kernels import board, mcts
from hexhall.bots.prism.kernels.encoding import unpack_ply
from hexhall.bots.prism.kernels.workspace import new_workspace
from hexhall.bots.prism.tree import CAPACITY
from hexhall.games import Prism

#: A row keeps so many of the most visited moves.
TRIED = 24
#: Visits or priors are raised to this power before a move is drawn.
_SHARPNESS = 2.5
#: How often a move is a slip: any of the root's. People make them too, and so do playouts.
_SLIPS = 0.06

ROW = np.dtype(
    [
        ("is_first", bool),
        ("is_slip", bool),
        ("ply", np.int32),
        ("tried", np.int32, TRIED),
        ("visits", np.int16, TRIED),
    ]
)


def play(params: mcts.MctsParams, players: int, games: int, playouts: int, rng: Random) -> Any:
    """The rows of so many games."""
    tree: Any = mcts.new_tree(CAPACITY)
    work, prng, path = new_workspace(), new_prng(rng), np.zeros(board.MAX_PLIES, np.int64)
    rows = []
    for _ in range(games):
        state = board.initial_state(Prism(players).layout).copy()
        while True:
            mcts.clear(tree)
            mcts.search(state, tree, work, params, prng, path, max(1, playouts))
            if tree.used[0] == 1:
                break
            children = slice(*mcts.child_range(int(tree.children[mcts.ROOT])))
            plies, visits = tree.ply[children], tree.visits[children] * (playouts > 0)
            weights = (visits if playouts else tree.prior[children]) ** _SHARPNESS
            is_slip = rng.random() < _SLIPS
            (ply,) = rng.choices(plies.tolist(), None if is_slip else weights.tolist())
            best = np.argsort(-visits)[:TRIED]
            tried = (np.pad(column[best], (0, TRIED - len(best))) for column in (plies, visits))
            rows.append((state[board.PLY] == 0, is_slip, ply, *tried))
            move, colour = unpack_ply(ply)
            board.play_on(state, colour, move)
    return np.array(rows, ROW)


def games_in(rows: Any) -> list[Any]:
    return np.split(rows, np.flatnonzero(rows["is_first"])[1:])
