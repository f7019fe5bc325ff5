"""A match between two sets of weights, at equal effort."""

from random import Random

import numpy as np

from hexhall.bots.budget import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.prism.kernels import board
from hexhall.bots.prism.kernels.encoding import unpack_ply
from hexhall.bots.prism.kernels.mcts import MctsParams
from hexhall.bots.prism.tree import PrismTree
from hexhall.games import Prism


def cells_left(by_seat: list[MctsParams], budget: Budget, rng: Random) -> list[int]:
    """Plays one game."""
    players = len(by_seat)
    state = board.initial_state(Prism(players).layout).copy()
    colours, passes = int(state[board.COLOURS]), 0
    while passes < colours:
        colour = int(state[board.TURN])
        if board.legal_moves(state, colour):
            effort, tree = Effort(budget), PrismTree(state, rng, by_seat[colour % players])
            tree.spend(effort)
            board.play_on(state, colour, unpack_ply(tree.best_ply())[0])
            passes = 0
        else:
            state[board.TURN], passes = (colour + 1) % colours, passes + 1
    left: list[int] = np.reshape(state[board.CELLS_LEFT :][:colours], (-1, players)).sum(0).tolist()
    return left


def share_won(new: MctsParams, old: MctsParams, players: int, budget: Budget, number: int) -> float:
    """One game in alternate seats. The share of the old seats that a new one beat, ties as half."""
    is_new = (np.arange(players) + number) % 2 == 0
    left = np.array(cells_left([new if n else old for n in is_new], budget, Random(number)))
    return float(np.sign(left[~is_new] - left[is_new, None]).mean() + 1) / 2
