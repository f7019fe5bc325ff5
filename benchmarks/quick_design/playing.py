"""Thousands of games a second on any layout, by the kernels' rules."""

from random import Random
from typing import NamedTuple

import numpy as np
from numba import njit

from hexhall.bots.native.jit import kernel
from hexhall.bots.native.pointers import raw, row_at
from hexhall.bots.native.prng import first_draw, new_prng, random_word
from hexhall.bots.prism.kernels import board, tables
from hexhall.bots.prism.kernels.board import STATE_WORDS
from hexhall.bots.prism.kernels.encoding import byte_of
from hexhall.bots.prism.kernels.local_features import local_features
from hexhall.bots.prism.kernels.priors import write_logits
from hexhall.bots.prism.kernels.workspace import new_workspace
from hexhall.bots.prism.search import fitted_params

#: The kinds of player, so that no one style decides a design. Three follow the rules of thumb, over
#: so many of their moves; the third plays as `normal` does. The last follows the policy network.
CASUAL, CAREFUL, THOROUGH, PRACTISED = PLAYERS = range(4)
NAMES = ("casual", "careful", "thorough", "practised")
_NOTICED = (12, 48, board.MAX_MOVES, board.MAX_MOVES)
#: Blocking is measured in each colour's first turns.
TURNS = 3


class Games(NamedTuple):
    #: By game and seat.
    left: np.ndarray
    #: By game.
    moves: np.ndarray
    #: By turn, the mean share of a colour's placements that the other colours have taken away.
    blocked: np.ndarray


def play(layout, player, count, seed=0):
    start, seats = board.initial_state(layout), max(layout.owners)
    left, moves = np.zeros((count, len(layout.owners)), np.int64), np.zeros(count, np.int64)
    alone, blocked = np.tile(start, len(layout.owners)), np.zeros(TURNS)
    work, network, prng = new_workspace(), fitted_params().network, new_prng(Random(seed))
    for game in range(count):
        alone.reshape(-1, STATE_WORDS)[:] = start
        _play(start, work, network, prng, player, alone, blocked)
        left[game] = work.state[board.CELLS_LEFT :][: len(layout.owners)]
        moves[game] = work.state[board.PLY]
    return Games(left.reshape(count, -1, seats).sum(1), moves, blocked / left.size)


@njit(fastmath=True)
def _play(start, workspace, network, prng, player, alone, blocked):
    """`alone` has a state for each colour, with only its own pieces."""
    work = raw(workspace)
    board.copy(raw(start), work.state)
    count = board.next_moves(work.state, work.moves, work.scratch)
    while count:
        colour = work.state[board.TURN]
        turn = board.turns_taken(work.state, colour) - board.turns_taken(raw(start), colour)
        move = _chosen(work, raw(network), raw(prng), player, count, turn)
        board.play(work.state, colour, move)
        if turn < TURNS:
            own = row_at(raw(alone), colour, STATE_WORDS)
            blocked[turn] += 1 - count / board.generate_moves(own, colour, work.moves, work.scratch)
            board.play(own, colour, move)
        count = board.next_moves(work.state, work.moves, work.scratch)


@kernel
def _chosen(work, network, prng, player, count, turn):
    colour = work.state[board.TURN]
    opening = max(0.0, 1 - turn / 5)
    if player == PRACTISED:
        write_logits(work, count, network)
    best, best_score = 0, -1e9
    for n in range(min(count, _NOTICED[player])):
        drawn = n + first_draw(random_word(prng), count - n) * (player != PRACTISED)
        move, work.moves[drawn] = work.moves[drawn], work.moves[n]
        noise = (first_draw(random_word(prng), 1 << 20) + 0.5) / (1 << 20)
        if player == PRACTISED:
            # With Gumbel noise, the best is a draw from the softmax.
            score = work.logits[n] - np.log(-np.log(noise))
        else:
            features = local_features(work.state, colour, move)
            covered, _, cut, own, lost, _, gained, _, far, size = features
            score = 4 * size - 6 * (size == 1) + gained - lost + 2 * (covered + cut) - 1.5 * own
            if player == THOROUGH:
                score += 0.5 * _taken_from(work.state, board.next_colour(work.state, colour), move)
                score += noise - 1.5 * opening * _steps_from_centre(move)
            else:
                score += 2 * noise - 0.3 * opening * far
        if score > best_score:
            best, best_score = move, score
    return best


@kernel
def _steps_from_centre(move):
    nearest = 99
    for n in range(tables.BODY_WIDTH):
        nearest = min(nearest, raw(tables.DISTANCE_FROM_CENTRE)[tables.body_cell(move, n)[0]])
    return nearest


@kernel
def _taken_from(state, rival, move):
    """The rival's anchors that a move covers or cuts off."""
    taken = 0
    for n in range(tables.BODY_WIDTH):
        cell, mask = tables.body_cell(move, n)
        taken += byte_of(board.anchor_bytes(state, cell) & mask, rival) != 0
    for n in range(tables.CUTS_WIDTH):
        cell, cut = tables.cut_cell(move, n)
        links = board.anchor_bytes(state, cell)
        taken += byte_of(links, rival) != 0 and byte_of(links & ~cut, rival) == 0
    return taken
