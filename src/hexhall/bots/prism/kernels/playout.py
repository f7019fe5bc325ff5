"""The playout policy: at each turn, the best of a few of the biggest pieces that fit.

Anchors are drawn at random, and up to two fits at each, until there are at least four moves or no
more anchors. Of those moves, the playout makes the one with the highest

    score = weights . local features + the piece's weight + noise from 0 to 1

Every three turns of a colour are a *stage* with fitted weights of its own. Pentobi's playouts weigh
every legal move; ours never list them all.
"""

from hexhall.bots.native.bitops import logical_shift_right, lsb, popcount
from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Floats, Ints, at, raw, row_at
from hexhall.bots.native.prng import first_draw, random_word, second_draw, third_draw
from hexhall.bots.prism.kernels import board, tables
from hexhall.bots.prism.kernels.encoding import form_of
from hexhall.bots.prism.kernels.local_features import LOCAL_FEATURES, local_features
from hexhall.bots.prism.kernels.tables import FIT_WORDS, LARGEST_PIECE

STAGES, TURNS_PER_STAGE = 5, 3
#: A playout's scratch space: a set of fits, and then a list of anchors.
SCRATCH_WORDS = FIT_WORDS + board.MAX_ANCHORS

_WEIGHTS_PER_STAGE = LOCAL_FEATURES + tables.PIECE_COUNT
_MOVES_SAMPLED, _MOVES_PER_ANCHOR = 4, 2
_NO_MOVE = 0


@inlined
def _keep_biggest(fits: Ints) -> int:
    """Drops all but the biggest fits from a set, and returns their size.

    `tables._fits` says which words hold which size.
    """
    if fits[0] | fits[1] | fits[2] | fits[3] | fits[4]:
        fits[5] = fits[6] = fits[7] = 0
        return 5
    if fits[5] | fits[6]:
        fits[7] = 0
        return 4
    size = 3 if fits[7] & tables.THREES else 2 if fits[7] & tables.TWOS else int(fits[7] != 0)
    fits[7] &= tables.THREES if size == 3 else tables.TWOS if size == 2 else -1
    return size


@inlined
def _pop_random_fit(fits: Ints, count: int, random: int) -> tuple[int, int]:
    """Takes a fit out of a set of `count`, and returns its word and bit.

    The word is drawn by its share of the fits, and the bit is the first after a random one.
    """
    rest, word = first_draw(random, count), 0
    for n in range(FIT_WORDS - 1):
        rest -= popcount(fits[n])
        word += rest >= 0
    start = second_draw(random, 64)
    rotated = logical_shift_right(fits[word], start) | fits[word] << -start % 64
    bit = (lsb(rotated) + start) % 64
    fits[word] ^= 1 << bit
    return word, bit


@inlined
def _best_of_size(
    state: Ints, colour: int, size: int, weights: Floats, prng: Ints, scratch: Ints
) -> int:
    """The best of a few moves of this size, or `_NO_MOVE` if there is none.

    It brings the shortfall of each anchor that it tries up to date.
    """
    anchors, fits, untried = board.anchors_of(state, colour), scratch, at(scratch, FIT_WORDS)
    left = 0
    for n in range(state[board.ANCHOR_COUNT + colour]):
        untried[left] = n
        left += board.anchor_shortfall(anchors[n]) == LARGEST_PIECE - size
    best, best_score, sampled = _NO_MOVE, -1e9, 0
    while left and sampled < _MOVES_SAMPLED:
        drawn = first_draw(random_word(prng), left)
        left -= 1
        chosen, untried[drawn] = untried[drawn], untried[left]
        cell = board.anchor_cell(anchors[chosen])
        board.find_fits(state, colour, cell, fits)
        biggest = _keep_biggest(fits)
        anchors[chosen] = board.pack_anchor(cell, LARGEST_PIECE - biggest)
        if biggest < size:
            continue
        count = 0
        for n in range(FIT_WORDS):
            count += popcount(fits[n])
        for taken in range(min(count, _MOVES_PER_ANCHOR)):
            random = random_word(prng)
            word, bit = _pop_random_fit(fits, count - taken, random)
            move = tables.fit_move(cell, word, bit)
            features, piece = local_features(state, colour, move), raw(tables.PIECE)[form_of(move)]
            score = weights[LOCAL_FEATURES + piece] + third_draw(random, 256) / 256
            for n in range(LOCAL_FEATURES):
                score += weights[n] * features[n]
            best, best_score = move if score > best_score else best, max(score, best_score)
            sampled += 1
    return best


@kernel
def playout_move(state: Ints, colour: int, policy: Floats, prng: Ints, scratch: Ints) -> int:
    """It is 0 if the colour has none."""
    stage = min(board.turns_taken(state, colour) // TURNS_PER_STAGE, STAGES - 1)
    weights = row_at(policy, stage, _WEIGHTS_PER_STAGE)
    for size in range(board.prune_anchors(state, colour), 0, -1):
        move = _best_of_size(state, colour, size, weights, prng, scratch)
        if move:
            return move
    return _NO_MOVE


@kernel
def play_out(state: Ints, policy: Floats, prng: Ints, scratch: Ints, plies: int) -> None:
    """Makes `plies` moves on the state, or as many as the game has left."""
    last = state[board.PLY] + plies
    while state[board.ACTIVE] and state[board.PLY] < last:
        colour, move = state[board.TURN], _NO_MOVE
        if board.is_active(state, colour):
            move = playout_move(state, colour, policy, prng, scratch)
        if move:
            board.play(state, colour, move)
        else:
            board.retire(state, colour)
            state[board.TURN] = board.next_colour(state, colour)


@entry
def play_outs(
    start: Ints, state: Ints, policy: Floats, prng: Ints, scratch: Ints, count: int
) -> None:
    """Playouts with no tree. The state is left at the last one's end."""
    for _ in range(count):
        board.copy(raw(start), raw(state))
        play_out(raw(state), raw(policy), raw(prng), raw(scratch), board.MAX_PLIES)
