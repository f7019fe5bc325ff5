"""Playing a game out quickly: at each turn, the best of a few big pieces drawn at random."""

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.luck import below, roll
from hexhall.bots.native.machine import Floats, Ints, at, count_bits, lowest, raw, shift_down
from hexhall.bots.prism.kernels import board as b
from hexhall.bots.prism.kernels import tables as t
from hexhall.bots.prism.kernels.outcome import outcome_of

#: The numbers that `glance` gives, and then one weight for each piece.
GLANCES = 10
WEIGHTS = GLANCES + t.PIECE_COUNT
#: Among those numbers, the sum of the move's cells' distances from the centre.
REMOTE = 8
#: Each three turns of a colour have their own weights.
STAGES = 5

_TOP, _LOW = 0x80 * t.EACH, 0x7F * t.EACH
_CANDIDATES = 4
_PER_ANCHOR = 2


@inlined
def stage_of(state: Ints, colour: int) -> int:
    return min(b.turns_of(state, colour) // 3, STAGES - 1)


@inlined
def flags(word: int) -> int:
    """The top bit of each colour's byte that is not zero."""
    return ((word & _LOW) + _LOW | word) & _TOP


@inlined
def sides(state: Ints, colour: int) -> tuple[int, int]:
    """The top bits of the bytes of the rivals' colours, and of my other colour."""
    partner = 0x80 << 8 * (colour ^ 2) if state[b.SEATS] == 2 else 0
    return _TOP & ~partner & ~(0x80 << 8 * colour), partner


@inlined
def glance(state: Ints, colour: int, move: int) -> tuple[int, ...]:
    """What can be seen of a move from the cells under it and round it."""
    origin, form, byte = move >> 7, move & 127, 8 * colour
    rivals, partner = sides(state, colour)
    recent = state[b.PLY] + 1 - state[b.COLOURS]
    covered = fresh = crowded = remote = lost = 0
    body = at(raw(t.BODY), 2 * t.BODY_WIDTH * form)
    for n in range(t.BODY_WIDTH):
        cell, real = origin + body[2 * n], body[2 * n + 1]
        anchored = flags(b.live(state, cell)) & real
        taken = count_bits(anchored & rivals)
        covered += taken
        fresh += taken if state[2 * cell + 1] >> b.BORN > recent else 0
        crowded += count_bits(anchored & partner)
        lost += anchored >> byte + 7 & 1
        remote += raw(t.REMOTENESS)[cell]
    cut = 0
    cuts = at(raw(t.CUTS), 2 * t.CUTS_WIDTH * form)
    for n in range(t.CUTS_WIDTH):
        anchored = b.live(state, origin + cuts[2 * n])
        cut += count_bits(flags(anchored) & ~flags(anchored & ~cuts[2 * n + 1]) & rivals)
    spoilt = 0
    rim = at(raw(t.RIM), 2 * t.RIM_WIDTH * form)
    for n in range(t.RIM_WIDTH):
        cell = origin + rim[2 * n]
        free = state[2 * cell] >> byte & rim[2 * n + 1]
        spoilt += free >> 7
        lost += free & state[2 * cell + 1] >> byte != 0
    gained = sheltered = 0
    ends = at(raw(t.ENDS), 2 * t.ENDS_WIDTH * form)
    for n in range(t.ENDS_WIDTH):
        cell = origin + ends[2 * n]
        free, link = state[2 * cell], state[2 * cell + 1]
        new = (free >> byte & ends[2 * n + 1] != 0) & ((free & link) >> byte & 0xFF == 0)
        gained += new
        sheltered += new & (~free & rivals & ((1 << 8 * state[b.COLOURS]) - 1) != 0)
    size = raw(t.SIZE)[form]
    return covered, fresh, cut, crowded, lost, spoilt, gained, sheltered, remote, size


@inlined
def _biggest(fits: Ints) -> int:
    """Drops all but the biggest fits from a set, and returns their size."""
    if fits[0] | fits[1] | fits[2] | fits[3] | fits[4]:
        fits[5] = fits[6] = fits[7] = 0
        return 5
    if fits[5] | fits[6]:
        fits[7] = 0
        return 4
    size = 3 if fits[7] & t.THREES else 2 if fits[7] & t.TWOS else int(fits[7] != 0)
    fits[7] &= t.THREES if size == 3 else t.TWOS if size == 2 else -1
    return size


@inlined
def _draw(fits: Ints, count: int, luck: int) -> int:
    """Takes a random fit out of a set of `count`."""
    rest, word = below(luck, count), 0
    for n in range(7):
        rest -= count_bits(fits[n])
        word += rest >= 0
    turn = luck >> 24 & 63
    turned = shift_down(fits[word], turn) | fits[word] << (-turn & 63)
    bit = lowest(turned) + turn & 63
    fits[word] ^= 1 << bit
    return 64 * word + bit


@inlined
def _best_of_size(
    state: Ints, colour: int, size: int, weights: Floats, dice: Ints, fits: Ints
) -> int:
    """The best of a few moves of this size, or 0 if the anchors turn out to have none."""
    anchors, places, left = at(state, b.ANCHORS + colour * b.MOST_ANCHORS), at(fits, 8), 0
    for place in range(state[b.LISTED + colour]):
        places[left] = place
        left += anchors[place] >> b.SHORTFALL == 5 - size
    best, best_score, tried = 0, -1e9, 0
    while left and tried < _CANDIDATES:
        drawn = below(roll(dice), left)
        left -= 1
        place, places[drawn] = places[drawn], places[left]
        cell = anchors[place] & b.CELL
        b.find_fits(state, colour, cell, fits)
        biggest = _biggest(fits)
        anchors[place] = cell | 5 - biggest << b.SHORTFALL
        if biggest < size:
            continue
        count = 0
        for word in range(8):
            count += count_bits(fits[word])
        for taken in range(min(count, _PER_ANCHOR)):
            luck = roll(dice)
            move = 128 * cell + raw(t.FIT_MOVE)[_draw(fits, count - taken, luck)]
            seen = glance(state, colour, move)
            score = weights[GLANCES + raw(t.PIECE)[move & 127]] + (luck >> 32 & 0xFF) / 256
            for n in range(GLANCES):
                score += weights[n] * seen[n]
            best, best_score = move if score > best_score else best, max(score, best_score)
            tried += 1
    return best


@kernel
def _choose(state: Ints, colour: int, policy: Floats, dice: Ints, fits: Ints) -> int:
    """A move with one of the biggest pieces that fit, or 0 if the colour has none."""
    weights = at(policy, WEIGHTS * stage_of(state, colour))
    for size in range(5 - b.sweep(state, colour), 0, -1):
        move = _best_of_size(state, colour, size, weights, dice, fits)
        if move:
            return move
    return 0


@kernel
def play_out(state: Ints, policy: Floats, dice: Ints, fits: Ints) -> int:
    """Finishes the game on the state, and returns its outcome."""
    while state[b.ACTIVE]:
        colour = state[b.TURN]
        move = _choose(state, colour, policy, dice, fits) if state[b.ACTIVE] >> colour & 1 else 0
        if move:
            b.play(state, colour, move)
        else:
            state[b.ACTIVE] &= ~(1 << colour)
            state[b.TURN] = b.following(state, colour)
    return outcome_of(state)


@entry
def play_outs(start: Ints, state: Ints, policy: Floats, dice: Ints, fits: Ints, count: int) -> None:
    """Playouts with no tree. The state is left at the last one's end."""
    for _ in range(count):
        b.copy(raw(start), raw(state))
        play_out(raw(state), raw(policy), raw(dice), raw(fits))
