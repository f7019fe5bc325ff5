"""What the value network sees of each colour: its room, its anchors and its hand.

A cell's *distance* for a colour is its steps from the nearest anchor, over cells that the colour
may play. The colour is *level* at a cell if no rival is nearer, *ahead* if every rival is farther,
and *well ahead* if by three steps. A colour's features are, in order:

- within each of 2, 4 and 7 steps: all its cells, and those where it is level, ahead and well ahead;
- its cells within one step, those that no rival reaches, and those within 4 of its partner too;
- its anchors whose biggest fit has 1 or 2 cells, 3, 4 and 5;
- summed over its anchors, the root of the fits of 5 cells, and of 4; and of all fits, for the
  anchors that are within one step of a rival, within three, and farther;
- the pieces of each size in its hand, their cells, the cells of those that fit now, and the fits
  of 5 cells that the hand has, which count its orientations;
- the turns until its own, the colours in the game, whether it has a partner, and the roots of the
  number of its anchors, of its fits of 5 cells and of all its fits.

Counts of cells are given as roots. A colour that cannot move has no anchors.
"""

from math import sqrt
from typing import NamedTuple

from hexhall.bots.native.bitops import popcount
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, at, raw, row_at
from hexhall.bots.prism.kernels import board, tables
from hexhall.bots.prism.kernels.board import FREE_WIDTH, free_word
from hexhall.bots.prism.kernels.encoding import (
    COLUMNS,
    MAX_COLOURS,
    REACH,
    column_of,
    row_bit,
    unpack_ply,
)
from hexhall.bots.prism.kernels.tables import FIT_WORDS, LARGEST_PIECE

_NEAR, _PRIVATE, _SHARED, _BIGGEST_FIT = range(12, 16)
_FIVES, _FOURS, _CONTESTED, _EXPOSED, _SAFE, _PIECES = range(19, 25)
IN_HAND, FITTING, _ORIENTATIONS, _WAIT, _COLOURS, _HAS_PARTNER = range(29, 35)
_ANCHORS, _ALL_FIVES, _ALL_FITS, FEATURES = range(35, 39)

_STEPS = 7
#: A *map* has a column word for each colour, laid out as the state's free cells are.
_MAP = FREE_WIDTH * COLUMNS
MAPS_WORDS = (_STEPS + 1) * _MAP


class Survey(NamedTuple):
    """One thread's scratch space."""

    #: For each distance, a map of the cells within it: the colour's own, and its rivals'.
    own: Ints
    rivals: Ints
    #: By colour.
    features: Floats


@inlined
def _word(distance: int, column: int, colour: int) -> int:
    return _MAP * distance + FREE_WIDTH * column + colour


@inlined
def _flood(state: Ints, survey: Survey) -> None:
    free, anchored = at(state, free_word(0, 0)), row_at(survey.own, 0, _MAP)
    for word in range(_MAP):
        anchored[word] = 0
    for colour in range(state[board.COLOURS]):
        board.prune_anchors(state, colour)
        for n in range(state[board.ANCHOR_COUNT + colour]):
            cell = board.anchor_cell(board.anchors_of(state, colour)[n])
            anchored[_word(0, column_of(cell), colour)] |= row_bit(cell)
    for distance in range(_STEPS):
        near, far = row_at(survey.own, distance, _MAP), row_at(survey.own, distance + 1, _MAP)
        for word in range(FREE_WIDTH * REACH, _MAP - FREE_WIDTH * REACH):
            up, down = near[word] | near[word + FREE_WIDTH], near[word] | near[word - FREE_WIDTH]
            far[word] = (up | up << 1 | down | down >> 1) & free[word]


@inlined
def _find_rivals(state: Ints, survey: Survey, column: int) -> None:
    for distance in range(_STEPS + 1):
        own = row_at(survey.own, distance * COLUMNS + column, FREE_WIDTH)
        rivals = row_at(survey.rivals, distance * COLUMNS + column, FREE_WIDTH)
        if board.has_partners(state):
            rivals[0] = rivals[2] = own[1] | own[3]
            rivals[1] = rivals[3] = own[0] | own[2]
            continue
        once = twice = 0
        for colour in range(MAX_COLOURS):
            once, twice = once | own[colour], twice | once & own[colour]
        for colour in range(MAX_COLOURS):
            rivals[colour] = twice | once & ~own[colour]


@inlined
def _count_room(state: Ints, survey: Survey, column: int, colour: int) -> None:
    own, rivals = (
        at(survey.own, _word(0, column, colour)),
        at(survey.rivals, _word(0, column, colour)),
    )
    features = row_at(survey.features, colour, FEATURES)
    level = ahead = well_ahead = 0
    for distance in range(_STEPS + 1):
        cells = own[_MAP * distance]
        level |= cells & ~rivals[_MAP * (distance - 1)] if distance else cells
        ahead |= cells & ~rivals[_MAP * distance]
        well_ahead |= cells & ~rivals[_MAP * min(distance + 2, _STEPS)]
    for n in range(3):
        cells = own[_MAP * (2, 4, _STEPS)[n]]
        features[4 * n] += popcount(cells)
        features[4 * n + 1] += popcount(cells & level)
        features[4 * n + 2] += popcount(cells & ahead)
        features[4 * n + 3] += popcount(cells & well_ahead)
    features[_NEAR] += popcount(own[_MAP])
    features[_PRIVATE] += popcount(own[_MAP * _STEPS] & ~rivals[_MAP * _STEPS])
    if board.has_partners(state):
        features[_SHARED] += popcount(own[_MAP * 4] & survey.own[_word(4, column, colour ^ 2)])


@inlined
def _count_fits(state: Ints, survey: Survey, colour: int, scratch: Ints) -> None:
    """Leaves the set of all the colour's fits in the second row of the scratch space."""
    features = row_at(survey.features, colour, FEATURES)
    fits, anywhere = row_at(scratch, 0, FIT_WORDS), row_at(scratch, 1, FIT_WORDS)
    for word in range(FIT_WORDS):
        anywhere[word] = 0
    for n in range(state[board.ANCHOR_COUNT + colour]):
        cell = board.anchor_cell(board.anchors_of(state, colour)[n])
        board.find_fits(state, colour, cell, fits)
        for word in range(FIT_WORDS):
            anywhere[word] |= fits[word]
        fives, fours = _fives(fits), popcount(fits[5]) + popcount(fits[6])
        count = fives + fours + popcount(fits[7])
        biggest = 5 if fives else 4 if fours else 3 if fits[7] & tables.THREES else 2
        rivals = at(survey.rivals, _word(0, column_of(cell), colour))
        nearness = (rivals[_MAP] & row_bit(cell) != 0) + (rivals[3 * _MAP] & row_bit(cell) != 0)
        features[_BIGGEST_FIT + biggest - 2] += count > 0
        features[_ANCHORS] += count > 0
        features[_FIVES] += sqrt(fives)
        features[_FOURS] += sqrt(fours)
        features[_SAFE - nearness] += sqrt(count)
        features[_ALL_FIVES] += fives
        features[_ALL_FITS] += count


@inlined
def _fives(fits: Ints) -> int:
    count = 0
    for word in range(5):
        count += popcount(fits[word])
    return count


@inlined
def _count_hand(state: Ints, features: Floats, colour: int, anywhere: Ints) -> None:
    for piece in range(tables.PIECE_COUNT):
        others, fitting = row_at(raw(tables.OTHER_FITS), piece, FIT_WORDS), 0
        for word in range(FIT_WORDS):
            fitting |= anywhere[word] & ~others[word]
        size, is_held = raw(tables.PIECE_SIZE)[piece], state[board.HAND + colour] >> piece & 1
        features[_PIECES + LARGEST_PIECE - size] += is_held
        features[IN_HAND] += size * is_held
        features[FITTING] += size * (fitting != 0)
    features[_ORIENTATIONS] = _fives(board.hand_fits(state, colour))


@kernel
def write_features(state: Ints, survey: Survey, scratch: Ints) -> None:
    colours = state[board.COLOURS]
    for n in range(colours * FEATURES):
        survey.features[n] = 0.0
    _flood(state, survey)
    for column in range(REACH, COLUMNS - REACH):
        reached = 0
        for colour in range(MAX_COLOURS):
            reached |= survey.own[_word(_STEPS, column, colour)]
        if reached:
            _find_rivals(state, survey, column)
            for colour in range(colours):
                if survey.own[_word(_STEPS, column, colour)]:
                    _count_room(state, survey, column, colour)
    for colour in range(colours):
        features = row_at(survey.features, colour, FEATURES)
        _count_fits(state, survey, colour, scratch)
        _count_hand(state, features, colour, row_at(scratch, 1, FIT_WORDS))
        for n in range(_BIGGEST_FIT):
            features[n] = sqrt(features[n])
        for n in range(_ANCHORS, FEATURES):
            features[n] = sqrt(features[n])
        features[_WAIT] = (colour + colours - state[board.TURN]) % colours / colours
        features[_COLOURS], features[_HAS_PARTNER] = colours, board.has_partners(state)


@entry
def survey_along(
    state: Ints, plies: Ints, count: int, survey: Survey, scratch: Ints, rows: Floats
) -> None:
    """For training: makes `count` plies on the state, and writes the features after each."""
    width = state[board.COLOURS] * FEATURES
    for n in range(count):
        move, colour = unpack_ply(raw(plies)[n])
        board.play(raw(state), colour, move)
        write_features(raw(state), raw(survey), raw(scratch))
        for feature in range(width):
            row_at(raw(rows), n, width)[feature] = raw(survey).features[feature]
