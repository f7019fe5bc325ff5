"""Playing a game out quickly: at each turn, the best of a few big pieces drawn at random."""

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.luck import below, roll
from hexhall.bots.native.machine import Floats, Ints, at, count_bits, lowest, raw, shift_down
from hexhall.bots.prism.kernels import board as b
from hexhall.bots.prism.kernels import tables as t
from hexhall.bots.prism.kernels.outcome import outcome_of

#: The numbers that `glance` gives, and then one weight for each piece.
GLANCES = 10
WEIGHTS = GLANCES + 18
#: Each three turns of a colour have their own weights.
STAGES = 5

_TOP, _LOW = 0x80 * t.EACH, 0x7F * t.EACH
_CANDIDATES = 8
_PER_ANCHOR = 2


@inlined
def stage_of(state: Ints, colour: int) -> int:
    return min((18 - count_bits(state[b.HELD + colour])) // 3, STAGES - 1)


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
        remote += raw(t.REMOTENESS)[cell] & real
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
    return covered, fresh, cut, crowded, lost, spoilt, gained, sheltered, remote * 5 // size, size


@inlined
def _biggest(fits: Ints) -> int:
    """Drops all but the biggest fits from a set, and returns their size."""
    if fits[0] | fits[1] | fits[2] | fits[3] | fits[4]:
        fits[5] = fits[6] = fits[7] = 0
        return 5
    if fits[5] | fits[6]:
        fits[7] = 0
        return 4
    size = 3 if fits[7] & t.THREES else 2 if fits[7] & t.TWOS else 1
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


@kernel
def _choose(state: Ints, colour: int, policy: Floats, dice: Ints, fits: Ints) -> int:
    """A move for the colour, or 0 if it has none."""
    anchors = at(state, b.ANCHORS + colour * b.MOST_ANCHORS)
    weights = at(policy, WEIGHTS * stage_of(state, colour))
    best, best_score, best_size, place, tried = 0, 0.0, 0, 0, 0
    while place < state[b.LISTED + colour] and tried < _CANDIDATES:
        other = place + below(roll(dice), state[b.LISTED + colour] - place)
        anchors[place], anchors[other] = anchors[other], anchors[place]
        if not b.keeps_anchor(state, colour, place, fits):
            continue
        place += 1
        size = _biggest(fits)
        if size < best_size:
            continue
        count = 0
        for word in range(8):
            count += count_bits(fits[word])
        for drawn in range(min(count, _PER_ANCHOR)):
            luck = roll(dice)
            move = 128 * anchors[place - 1] + raw(t.FIT_MOVE)[_draw(fits, count - drawn, luck)]
            seen = glance(state, colour, move)
            score = weights[GLANCES + raw(t.PIECE)[move & 127]] + (luck >> 32 & 0xFF) / 256
            for n in range(GLANCES):
                score += weights[n] * seen[n]
            if not best or score > best_score:
                best, best_score, best_size = move, score, size
            tried += 1
    return best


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
    """Playouts with no tree, to be timed and tested. The state is left at the last one's end."""
    for _ in range(count):
        b.copy(raw(start), raw(state))
        play_out(raw(state), raw(policy), raw(dice), raw(fits))
