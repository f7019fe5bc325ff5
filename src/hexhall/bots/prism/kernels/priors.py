"""How promising each move looks before any search: a small network over what the move does."""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.machine import Floats, Ints, at, count_bits, raw
from hexhall.bots.prism.kernels import board as b
from hexhall.bots.prism.kernels import tables as t
from hexhall.bots.prism.kernels.playout import GLANCES, REMOTE, flags, glance, sides

# A move's features begin with its glance. Then come three each for what it takes from the rivals,
# from my colour and from my other colour: the heat under it, its hottest cell, the anchors' value.
_FROM_RIVALS, _FROM_ME, _FROM_PARTNER = GLANCES, GLANCES + 3, GLANCES + 6
# The heat that it takes from the next colour, and the heat and value that its rim spoils for mine.
_FROM_NEXT, _SPOILT_HEAT, _SPOILT_VALUE = range(19, 22)
# What `_explore` finds.
_ROOM, _NEW_ROOM, _CONTESTED_ROOM = range(22, 25)
# The turns that the mover has had, how early that still is, and how many moves there are.
TURNS, _EARLINESS, _CHOICE, _EARLY_REMOTENESS = range(25, 29)
_HAS_PARTNER, _COLOURS, _CONSTANT, FEATURES = range(29, 33)
HIDDEN = 16
#: The hidden layer's weights, then the output's, and then one weight for each piece.
NETWORK = HIDDEN * FEATURES + HIDDEN + t.PIECE_COUNT

#: The columns round a move in which its new anchors' surroundings are explored.
_SPAN = 16


class Desk(NamedTuple):
    """One thread's scratch space."""

    state: Ints
    #: A set of fits, and then room for a list of anchors.
    fits: Ints
    moves: Ints
    spare_moves: Ints
    scores: Floats
    features: Floats
    #: By colour and cell: the share of the colour's moves that cover the cell.
    heat: Floats
    #: By colour and cell: how much fits at the anchor there.
    value: Floats
    #: By column, the cells that my moves cover; then those that the rivals' do.
    reach: Ints
    #: Three times `_SPAN` columns and a border, for exploring.
    patch: Ints


def new_desk() -> Desk:
    def words(count: int) -> Any:
        return np.zeros(count + 16, np.int64)

    def numbers(count: int) -> Any:
        return np.zeros(count + 16, np.float32)

    return Desk(
        *map(words, (b.STATE_WORDS, 8 + b.MOST_ANCHORS, b.MOST_MOVES, b.MOST_MOVES)),
        *map(numbers, (b.MOST_MOVES, FEATURES, 6 * t.CELLS, 6 * t.CELLS)),
        *map(words, (2 * (t.COLUMNS + _SPAN), 3 * (_SPAN + 2))),
    )


@kernel
def _survey(desk: Desk, colour: int) -> None:
    """Maps where every colour can go."""
    state, reach = desk.state, desk.reach
    rivals, _ = sides(state, colour)
    for column in range(2 * (t.COLUMNS + _SPAN)):
        reach[column] = 0
    for other in range(state[b.COLOURS]):
        heat, value = at(desk.heat, other * t.CELLS), at(desk.value, other * t.CELLS)
        for cell in range(t.CELLS):
            heat[cell] = value[cell] = 0.0
        count = b.list_moves(state, other, desk.spare_moves, desk.fits)
        total = 0
        for n in range(count):
            total += raw(t.SIZE)[desk.spare_moves[n] & 127] ** 2
        columns = at(reach, 0 if other == colour else t.COLUMNS + _SPAN)
        counts = other == colour or rivals >> 8 * other & 0x80 != 0
        for n in range(count):
            move = desk.spare_moves[n]
            size, body = raw(t.SIZE)[move & 127], at(raw(t.BODY), 2 * t.BODY_WIDTH * (move & 127))
            share = size * size / total
            for part in range(size):
                cell = (move >> 7) + body[2 * part]
                heat[cell] += share
                columns[cell >> 5] |= b.row_bit(cell) * counts
        for place in range(state[b.LISTED + other]):
            cell = state[b.ANCHORS + other * b.MOST_ANCHORS + place] & b.CELL
            value[cell] = sqrt(heat[cell] * total) / 25


@inlined
def _explore(desk: Desk, colour: int, move: int) -> tuple[int, int, int]:
    """The free cells near the move's anchors: all, those new to me, and those rivals can reach."""
    state, origin, form = desk.state, move >> 7, move & 127
    first = max(0, (origin >> 5) - 6)
    free, found, grown = at(desk.patch, 1), at(desk.patch, _SPAN + 3), at(desk.patch, 2 * _SPAN + 5)
    for n in range(_SPAN):
        free[n] = state[b.FREE + 8 * min(first + n, t.COLUMNS - 1) + colour]
        found[n] = 0
    body, rim = at(raw(t.BODY), 2 * t.BODY_WIDTH * form), at(raw(t.RIM), 2 * t.RIM_WIDTH * form)
    for n in range(t.BODY_WIDTH):
        free[(origin + body[2 * n] >> 5) - first] &= ~b.row_bit(origin + body[2 * n])
    for n in range(t.RIM_WIDTH):
        free[(origin + rim[2 * n] >> 5) - first] &= ~b.row_bit(origin + rim[2 * n])
    ends = at(raw(t.ENDS), 2 * t.ENDS_WIDTH * form)
    for n in range(t.ENDS_WIDTH):
        cell = origin + ends[2 * n]
        is_open = state[2 * cell] >> 8 * colour & ends[2 * n + 1] != 0
        found[(cell >> 5) - first] |= b.row_bit(cell) * is_open
    for _ in range(3):
        for n in range(_SPAN):
            upward, downward = found[n] | found[n + 1], found[n] | found[n - 1]
            grown[n] = (upward | upward << 1 | downward | downward >> 1) & free[n]
        found, grown = grown, found
    room = new = contested = 0
    for n in range(_SPAN):
        unreached = found[n] & ~desk.reach[first + n]
        room += count_bits(found[n])
        new += count_bits(unreached)
        contested += count_bits(unreached & desk.reach[t.COLUMNS + _SPAN + first + n])
    return room, new, contested


@kernel
def _describe(desk: Desk, colour: int, move: int, count: int) -> None:
    """Writes the features of one of `count` moves. `_survey` comes first."""
    state, features, origin, form = desk.state, desk.features, move >> 7, move & 127
    seen = glance(state, colour, move)
    for n in range(GLANCES):
        features[n] = seen[n]
    rivals, partner = sides(state, colour)
    body, size = at(raw(t.BODY), 2 * t.BODY_WIDTH * form), raw(t.SIZE)[form]
    cuts = at(raw(t.CUTS), 2 * t.CUTS_WIDTH * form)
    for n in range(GLANCES, FEATURES):
        features[n] = 0.0
    for other in range(state[b.COLOURS]):
        heat, value = at(desk.heat, other * t.CELLS), at(desk.value, other * t.CELLS)
        warmth = hottest = taken = 0.0
        for n in range(size):
            cell = origin + body[2 * n]
            warmth += heat[cell]
            hottest = max(hottest, heat[cell])
            taken += value[cell]
        for n in range(t.CUTS_WIDTH):
            cell = origin + cuts[2 * n]
            spared = flags(b.live(state, cell) & ~cuts[2 * n + 1]) >> 8 * other & 0x80
            taken += 0.0 if spared else value[cell]
        is_rival = rivals >> 8 * other & 0x80
        slot = _FROM_RIVALS if is_rival else _FROM_ME if other == colour else _FROM_PARTNER
        features[slot] += sqrt(warmth)
        features[slot + 1] += hottest
        features[slot + 2] += taken
        if other == b.following(state, colour):
            features[_FROM_NEXT] = sqrt(warmth)
    rim = at(raw(t.RIM), 2 * t.RIM_WIDTH * form)
    for n in range(t.RIM_WIDTH):
        cell, real = colour * t.CELLS + origin + rim[2 * n], rim[2 * n + 1] & 1
        features[_SPOILT_HEAT] += desk.heat[cell] * real
        features[_SPOILT_VALUE] += desk.value[cell] * real
    room, new, contested = _explore(desk, colour, move)
    features[_ROOM], features[_NEW_ROOM] = sqrt(room), sqrt(new)
    features[_CONTESTED_ROOM] = sqrt(contested)
    turns = b.turns_of(state, colour)
    features[TURNS], features[_EARLINESS], features[_CHOICE] = turns, max(0, 5 - turns), sqrt(count)
    features[_EARLY_REMOTENESS] = features[REMOTE] * features[_EARLINESS]
    features[_HAS_PARTNER], features[_COLOURS] = partner != 0, state[b.COLOURS]
    features[_CONSTANT] = 1.0


@kernel
def score_moves(desk: Desk, count: int, network: Floats) -> None:
    """Writes a logit for each of the desk's moves, which belong to the colour to move."""
    colour = desk.state[b.TURN]
    _survey(desk, colour)
    output = at(network, HIDDEN * FEATURES)
    for place in range(count):
        move = desk.moves[place]
        _describe(desk, colour, move, count)
        score = output[HIDDEN + raw(t.PIECE)[move & 127]]
        for unit in range(HIDDEN):
            weights = at(network, unit * FEATURES)
            total: Any = np.float32(0)
            for n in range(FEATURES):
                total += weights[n] * desk.features[n]
            score += output[unit] * max(total, 0.0)
        desk.scores[place] = score


@entry
def describe_moves(start: Ints, desk: Desk, rows: Floats) -> int:
    """Lists the mover's moves on the desk, and writes their features, for fitting."""
    bare = raw(desk)
    b.copy(raw(start), bare.state)
    count = b.next_moves(bare.state, bare.moves, bare.fits)
    _survey(bare, bare.state[b.TURN])
    for place in range(count):
        _describe(bare, bare.state[b.TURN], bare.moves[place], count)
        for n in range(FEATURES):
            rows[place * FEATURES + n] = bare.features[n]
    return count
