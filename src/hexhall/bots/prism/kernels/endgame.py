"""Solving a small endgame exactly: at each turn the mover takes what is worth most to its seat."""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.luck import scramble
from hexhall.bots.native.machine import Ints, at, raw
from hexhall.bots.prism.kernels import board as b
from hexhall.bots.prism.kernels.outcome import outcome_of, worth

_DEEPEST = 40
_WIDEST = 250
_SLOTS = 1 << 18
# A frame: the moves there are, how many are done, the best one, its outcome, and then the moves.
_COUNT, _DONE, BEST, OUTCOME, _MOVES = range(5)
_FRAME = _MOVES + _WIDEST
UNFINISHED, SOLVED, TOO_BIG = range(3)


class Endgame(NamedTuple):
    """A depth-first search with its own stack, so that it can be run in slices."""

    states: Ints
    frames: Ints
    #: Pairs of a position's key and its outcome.
    known: Ints
    fits: Ints
    #: The depth reached, or -1 before the start.
    depth: Ints


def new_endgame(root: Any) -> Endgame:
    states = np.empty((_DEEPEST + 1) * b.STATE_WORDS, np.int64)
    states[: b.STATE_WORDS] = root
    frames = np.zeros(_DEEPEST * _FRAME + _MOVES + b.MOST_MOVES, np.int64)
    known, fits = np.zeros(2 * _SLOTS, np.int64), np.zeros(8, np.int64)
    return Endgame(states, frames, known, fits, np.full(1, -1, np.int64))


@inlined
def _key(state: Ints) -> int:
    return state[b.KEY] ^ scramble(state[b.TURN] + 1)


@inlined
def _slot(endgame: Endgame, state: Ints) -> Ints:
    return at(endgame.known, 2 * (_key(state) & _SLOTS - 1))


@kernel
def _enter(endgame: Endgame, depth: int) -> None:
    """Fills in a frame for the state at this depth. One with a known outcome gets no moves."""
    state, frame = at(endgame.states, depth * b.STATE_WORDS), at(endgame.frames, depth * _FRAME)
    frame[_COUNT], frame[_DONE] = b.next_moves(state, at(frame, _MOVES), endgame.fits), 0
    frame[OUTCOME], slot = outcome_of(state), _slot(endgame, state)
    if slot[0] == _key(state):
        frame[_COUNT], frame[OUTCOME] = 0, slot[1]


@kernel
def _leave(endgame: Endgame, depth: int) -> None:
    """Hands the outcome at this depth to the frame above."""
    state, frame = at(endgame.states, depth * b.STATE_WORDS), at(endgame.frames, depth * _FRAME)
    before, parent = at(state, -b.STATE_WORDS), at(frame, -_FRAME)
    if frame[_COUNT]:
        slot = _slot(endgame, state)
        slot[0], slot[1] = _key(state), frame[OUTCOME]
    seats = before[b.SEATS]
    seat = before[b.TURN] % seats
    gain = worth(frame[OUTCOME], seat, seats) - worth(parent[OUTCOME], seat, seats)
    # Between equals the lower outcome is taken, so that the order of the moves has no say.
    if not parent[_DONE] or gain > 1e-6 or (gain > -1e-6 and frame[OUTCOME] < parent[OUTCOME]):
        parent[BEST], parent[OUTCOME] = parent[_MOVES + parent[_DONE]], frame[OUTCOME]
    parent[_DONE] += 1


@entry
def advance(arrays: Endgame, nodes: int) -> int:
    """Searches some more positions. Once `SOLVED`, the first frame has the answer."""
    endgame = raw(arrays)
    if endgame.depth[0] < 0:
        endgame.depth[0] += 1
        _enter(endgame, endgame.depth[0])
    while nodes:
        depth = endgame.depth[0]
        state, frame = at(endgame.states, depth * b.STATE_WORDS), at(endgame.frames, depth * _FRAME)
        if frame[_COUNT] > _WIDEST or depth == _DEEPEST:
            return TOO_BIG
        if frame[_DONE] < frame[_COUNT]:
            b.copy(state, at(state, b.STATE_WORDS))
            b.play(at(state, b.STATE_WORDS), state[b.TURN], frame[_MOVES + frame[_DONE]])
            endgame.depth[0] += 1
            _enter(endgame, depth + 1)
            nodes -= 1
        elif depth:
            _leave(endgame, depth)
            endgame.depth[0] -= 1
        else:
            return SOLVED
    return UNFINISHED
