"""The policy network, which gives each move its prior in the tree search.

It has one hidden layer of 16 units over a move's 32 features x:

    logit = output . relu(hidden x) + the piece's weight

The features beyond the local ones use two maps for each colour, made from all its legal moves with
each weighted by its size squared:

    coverage(cell)     = the weight of the moves that cover the cell / the weight of all
    anchor value(cell) = sqrt(the weight of the moves that cover the cell) / 25, on anchors only

The weights are fitted to the search's own visits.
"""

from math import sqrt
from typing import Any

import numpy as np

from hexhall.bots.native.bitops import popcount
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, at, raw, row_at
from hexhall.bots.prism.kernels import board, tables
from hexhall.bots.prism.kernels.encoding import (
    CELLS,
    COLUMNS,
    FLAG,
    byte_of,
    column_of,
    form_of,
    nonzero_flags,
    origin_of,
    row_bit,
)
from hexhall.bots.prism.kernels.local_features import (
    DISTANCE,
    LOCAL_FEATURES,
    local_features,
    rivals_and_partner,
)
from hexhall.bots.prism.kernels.workspace import MOVE_FEATURES as FEATURES
from hexhall.bots.prism.kernels.workspace import REACH_WIDTH, SPAN, Workspace

# After the local features come three each for what a move takes from the rivals, the mover and the
# partner: the root of the coverage under it, the most on one cell, and the anchor value it ends.
_FROM_RIVALS, _FROM_MOVER, _FROM_PARTNER = range(LOCAL_FEATURES, 19, 3)
# The first of those for the next colour alone; and the mover's two maps over the cells it touches.
_FROM_NEXT, _TOUCHED_COVERAGE, _TOUCHED_VALUE = range(19, 22)
# The roots of the three counts of `_count_space`.
_SPACE, _NEW_SPACE, _CONTESTED_SPACE = range(22, 25)
# The mover's turns so far, those left of its first five, and the root of its number of moves.
TURNS, _OPENING_TURNS_LEFT, _MOBILITY, _OPENING_DISTANCE = range(25, 29)
_HAS_PARTNER, _COLOURS, _BIAS = range(29, FEATURES)
HIDDEN = 16

_MOVER, _RIVALS = range(2)


@kernel
def _make_maps(work: Workspace, colour: int) -> None:
    """Fills in `coverage`, `anchor_value` and `reach` for a position with this colour to move."""
    state, moves = work.state, work.other_moves
    rivals, _ = rivals_and_partner(state, colour)
    for column in range(2 * REACH_WIDTH):
        work.reach[column] = 0
    for other in range(state[board.COLOURS]):
        coverage = row_at(work.coverage, other, CELLS)
        value = row_at(work.anchor_value, other, CELLS)
        for cell in range(CELLS):
            coverage[cell] = value[cell] = 0.0
        count = board.generate_moves(state, other, moves, work.scratch)
        total = 0
        for n in range(count):
            total += raw(tables.SIZE)[form_of(moves[n])] ** 2
        reach = row_at(work.reach, _MOVER if other == colour else _RIVALS, REACH_WIDTH)
        is_not_partner = other == colour or byte_of(rivals, other) != 0
        for n in range(count):
            move = moves[n]
            size = raw(tables.SIZE)[form_of(move)]
            share = size * size / total
            for part in range(size):
                cell, _ = tables.body_cell(move, part)
                coverage[cell] += share
                reach[column_of(cell)] |= row_bit(cell) * is_not_partner
        for n in range(state[board.ANCHOR_COUNT + other]):
            cell = board.anchor_cell(board.anchors_of(state, other)[n])
            value[cell] = sqrt(coverage[cell] * total) / 25


@inlined
def _count_space(work: Workspace, colour: int, move: int) -> tuple[int, int, int]:
    """Counts the cells left free for the mover within three steps of the move's anchors.

    Returns all of them, those that it could not cover before, and of those the ones a rival can.
    """
    state, first = work.state, max(0, column_of(origin_of(move)) - 6)
    free = at(row_at(work.flood, 0, SPAN + 2), 1)
    found = at(row_at(work.flood, 1, SPAN + 2), 1)
    grown = at(row_at(work.flood, 2, SPAN + 2), 1)
    for n in range(SPAN):
        free[n] = state[board.free_word(min(first + n, COLUMNS - 1), colour)]
        found[n] = 0
    for n in range(tables.BODY_WIDTH):
        cell, _ = tables.body_cell(move, n)
        free[column_of(cell) - first] &= ~row_bit(cell)
    for n in range(tables.RIM_WIDTH):
        cell, _ = tables.rim_cell(move, n)
        free[column_of(cell) - first] &= ~row_bit(cell)
    for n in range(tables.ENDS_WIDTH):
        cell, bridges = tables.end_cell(move, n)
        is_anchor = byte_of(state[board.open_word(cell)], colour) & bridges != 0
        found[column_of(cell) - first] |= row_bit(cell) * is_anchor
    for _ in range(3):
        for n in range(SPAN):
            upward, downward = found[n] | found[n + 1], found[n] | found[n - 1]
            grown[n] = (upward | upward << 1 | downward | downward >> 1) & free[n]
        found, grown = grown, found
    own_reach = row_at(work.reach, _MOVER, REACH_WIDTH)
    rivals_reach = row_at(work.reach, _RIVALS, REACH_WIDTH)
    space = new = contested = 0
    for n in range(SPAN):
        unreached = found[n] & ~own_reach[first + n]
        space += popcount(found[n])
        new += popcount(unreached)
        contested += popcount(unreached & rivals_reach[first + n])
    return space, new, contested


@kernel
def _write_features(work: Workspace, colour: int, move: int, move_count: int) -> None:
    """Fills in `features`. `_make_maps` must have run."""
    state, features = work.state, work.features
    local = local_features(state, colour, move)
    for n in range(LOCAL_FEATURES):
        features[n] = local[n]
    rivals, partner = rivals_and_partner(state, colour)
    size = raw(tables.SIZE)[form_of(move)]
    for n in range(LOCAL_FEATURES, FEATURES):
        features[n] = 0.0
    for other in range(state[board.COLOURS]):
        coverage = row_at(work.coverage, other, CELLS)
        value = row_at(work.anchor_value, other, CELLS)
        covered = most = taken = 0.0
        for n in range(size):
            cell, _ = tables.body_cell(move, n)
            covered += coverage[cell]
            most = max(most, coverage[cell])
            taken += value[cell]
        for n in range(tables.CUTS_WIDTH):
            cell, cut = tables.cut_cell(move, n)
            survivors = nonzero_flags(board.anchor_bytes(state, cell) & ~cut)
            taken += 0.0 if byte_of(survivors, other) & FLAG else value[cell]
        is_rival = byte_of(rivals, other)
        first = _FROM_RIVALS if is_rival else _FROM_MOVER if other == colour else _FROM_PARTNER
        features[first] += sqrt(covered)
        features[first + 1] += most
        features[first + 2] += taken
        if other == board.next_colour(state, colour):
            features[_FROM_NEXT] = sqrt(covered)
    coverage, value = row_at(work.coverage, colour, CELLS), row_at(work.anchor_value, colour, CELLS)
    for n in range(tables.RIM_WIDTH):
        cell, mask = tables.rim_cell(move, n)
        features[_TOUCHED_COVERAGE] += coverage[cell] * (mask & 1)
        features[_TOUCHED_VALUE] += value[cell] * (mask & 1)
    space, new, contested = _count_space(work, colour, move)
    features[_SPACE], features[_NEW_SPACE] = sqrt(space), sqrt(new)
    features[_CONTESTED_SPACE] = sqrt(contested)
    turns = board.turns_taken(state, colour)
    features[TURNS], features[_OPENING_TURNS_LEFT] = turns, max(0, 5 - turns)
    features[_MOBILITY] = sqrt(move_count)
    features[_OPENING_DISTANCE] = features[DISTANCE] * features[_OPENING_TURNS_LEFT]
    features[_HAS_PARTNER], features[_COLOURS] = partner != 0, state[board.COLOURS]
    features[_BIAS] = 1.0


@kernel
def write_logits(work: Workspace, count: int, network: Floats) -> None:
    """Evaluates the workspace's `count` moves, which belong to the colour to move.

    `network` has the hidden layer's weights, then the output's, and then one for each piece.
    """
    colour = work.state[board.TURN]
    _make_maps(work, colour)
    output = at(network, HIDDEN * FEATURES)
    piece_weights = at(output, HIDDEN)
    for index in range(count):
        move = work.moves[index]
        _write_features(work, colour, move, count)
        logit = piece_weights[raw(tables.PIECE)[form_of(move)]]
        for unit in range(HIDDEN):
            weights = row_at(network, unit, FEATURES)
            total: Any = np.float32(0)
            for n in range(FEATURES):
                total += weights[n] * work.features[n]
            logit += output[unit] * max(total, 0.0)
        work.logits[index] = logit


@entry
def feature_rows(start: Ints, workspace: Workspace, rows: Floats) -> int:
    """For fitting: generates the mover's moves, and writes a row of features for each."""
    work = raw(workspace)
    board.copy(raw(start), work.state)
    count = board.next_moves(work.state, work.moves, work.scratch)
    _make_maps(work, work.state[board.TURN])
    for index in range(count):
        _write_features(work, work.state[board.TURN], work.moves[index], count)
        for n in range(FEATURES):
            row_at(raw(rows), index, FEATURES)[n] = work.features[n]
    return count
