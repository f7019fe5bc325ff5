"""The endgame solver: max^n search, which is minimax for any number of seats.

    outcome(position) = the cells that each seat has left, if the game is over, and otherwise
                        the children's outcome that has the highest utility to the mover's seat

`outcome.py` gives the utility. Of two outcomes that the mover likes equally, the one with the lower
packed value is taken, so that the result does not depend on the order of the moves. Nothing is
pruned, and a transposition table keeps the outcomes already found.

Among three or more seats that proves nothing, since one may choose which other wins. A proof is a
paranoid search: one seat, the *prover*, takes the outcome with its best `standing`, and all others
take its worst. A position is left as soon as its mover has all that it wants.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Ints, at, raw, row_at
from hexhall.bots.native.prng import mix64
from hexhall.bots.prism.kernels import board
from hexhall.bots.prism.kernels.board import STATE_WORDS
from hexhall.bots.prism.kernels.outcome import outcome_of, standing, utility
from hexhall.bots.prism.kernels.tables import FIT_WORDS

UNFINISHED, SOLVED, TOO_BIG = range(3)
NO_PROVER = -1

_MAX_DEPTH = 40
_MAX_BRANCHING = 250
# A frame: its number of moves, how many are searched, the best and its outcome, and the moves.
_MOVE_COUNT, _SEARCHED, BEST_MOVE, OUTCOME, _MOVES = range(5)
_FRAME_WORDS = _MOVES + _MAX_BRANCHING
_TABLE_ENTRIES = 1 << 18
_KEY, _STORED_OUTCOME, _ENTRY_WORDS = range(3)
#: Utilities closer than this are equal.
_EPSILON = 1e-6


class Endgame(NamedTuple):
    """A depth-first search with its own stack, so that it can be run in slices."""

    #: A state and a frame for each depth.
    states: Ints
    frames: Ints
    table: Ints
    fits: Ints
    #: The depth reached, or -1 before the start.
    depth: Ints
    #: A seat, counted from 0, or `NO_PROVER`.
    prover: int


def new_endgame(root: Any, prover: int = NO_PROVER) -> Endgame:
    states = np.empty((_MAX_DEPTH + 1) * STATE_WORDS, np.int64)
    states[:STATE_WORDS] = root
    # A position's moves are written before they are counted, so they may overrun its frame.
    frames = np.zeros(_MAX_DEPTH * _FRAME_WORDS + _MOVES + board.MAX_MOVES, np.int64)
    table, fits = np.zeros(_ENTRY_WORDS * _TABLE_ENTRIES, np.int64), np.zeros(FIT_WORDS, np.int64)
    return Endgame(states, frames, table, fits, np.full(1, -1, np.int64), prover)


def move_root(endgame: Any, root: Any) -> None:
    """Begins again from another position of the same game, and keeps the table."""
    endgame.states[:STATE_WORDS], endgame.depth[0] = root, -1


@inlined
def _state_and_frame(endgame: Endgame, depth: int) -> tuple[Ints, Ints]:
    return row_at(endgame.states, depth, STATE_WORDS), at(endgame.frames, depth * _FRAME_WORDS)


@inlined
def _key_and_entry(endgame: Endgame, state: Ints) -> tuple[int, Ints]:
    key = state[board.HASH] ^ mix64(state[board.TURN] + 1)
    return key, row_at(endgame.table, key & _TABLE_ENTRIES - 1, _ENTRY_WORDS)


@kernel
def _open_frame(endgame: Endgame, depth: int) -> None:
    """Fills in the frame of the state at this depth. One found in the table gets no moves."""
    state, frame = _state_and_frame(endgame, depth)
    frame[_MOVE_COUNT] = board.next_moves(state, at(frame, _MOVES), endgame.fits)
    frame[_SEARCHED], frame[OUTCOME] = 0, outcome_of(state)
    key, stored = _key_and_entry(endgame, state)
    if stored[_KEY] == key:
        frame[_MOVE_COUNT], frame[OUTCOME] = 0, stored[_STORED_OUTCOME]


@kernel
def _back_up(endgame: Endgame, depth: int) -> None:
    """Stores the outcome at this depth, and offers it to the parent."""
    state, frame = _state_and_frame(endgame, depth)
    parent_state, parent = _state_and_frame(endgame, depth - 1)
    outcome, best = frame[OUTCOME], parent[OUTCOME]
    if frame[_MOVE_COUNT]:
        key, stored = _key_and_entry(endgame, state)
        stored[_KEY], stored[_STORED_OUTCOME] = key, outcome
    seats = parent_state[board.SEATS]
    seat = parent_state[board.TURN] % seats
    if endgame.prover == NO_PROVER:
        gain = utility(outcome, seat, seats) - utility(best, seat, seats)
    else:
        side = 1 if seat == endgame.prover else -1
        worth = side * standing(outcome, endgame.prover, seats)
        gain = float(worth - side * standing(best, endgame.prover, seats))
        if worth == 1:
            parent[_MOVE_COUNT] = parent[_SEARCHED] + 1
    if not parent[_SEARCHED] or gain > _EPSILON or (gain > -_EPSILON and outcome < best):
        parent[BEST_MOVE], parent[OUTCOME] = parent[_MOVES + parent[_SEARCHED]], outcome
    parent[_SEARCHED] += 1


@entry
def advance(arrays: Endgame, nodes: int) -> int:
    """Searches some more positions. Once `SOLVED`, the first frame has the answer."""
    endgame = raw(arrays)
    if endgame.depth[0] < 0:
        endgame.depth[0] += 1
        _open_frame(endgame, endgame.depth[0])
    while nodes:
        depth = endgame.depth[0]
        state, frame = _state_and_frame(endgame, depth)
        if frame[_MOVE_COUNT] > _MAX_BRANCHING or depth == _MAX_DEPTH:
            return TOO_BIG
        if frame[_SEARCHED] < frame[_MOVE_COUNT]:
            child, _ = _state_and_frame(endgame, depth + 1)
            board.copy(state, child)
            board.play(child, state[board.TURN], frame[_MOVES + frame[_SEARCHED]])
            endgame.depth[0] += 1
            _open_frame(endgame, depth + 1)
            nodes -= 1
        elif depth:
            _back_up(endgame, depth)
            endgame.depth[0] -= 1
        else:
            return SOLVED
    return UNFINISHED
