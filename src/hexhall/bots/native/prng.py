"""Random numbers and hashes inside kernels: SplitMix64, whose whole state is one word."""

from random import Random

import numpy as np

from hexhall.bots.native.bitops import logical_shift_right, wrapping_add, wrapping_mul
from hexhall.bots.native.jit import inlined
from hexhall.bots.native.pointers import Ints

# SplitMix64's three constants, as signed words.
_GAMMA = 0x9E3779B97F4A7C15 - (1 << 64)
_FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9 - (1 << 64)
_SECOND_MULTIPLIER = 0x94D049BB133111EB - (1 << 64)


def new_prng(rng: Random) -> Ints:
    """A generator's state, padded so that those of two threads never share a cache line."""
    return np.full(16, rng.getrandbits(63), np.int64)


@inlined
def mix64(word: int) -> int:
    """SplitMix64's output function, which also serves as a hash."""
    word = wrapping_mul(word ^ logical_shift_right(word, 30), _FIRST_MULTIPLIER)
    word = wrapping_mul(word ^ logical_shift_right(word, 27), _SECOND_MULTIPLIER)
    return word ^ logical_shift_right(word, 31)


@inlined
def random_word(prng: Ints) -> int:
    """64 random bits, from which up to three numbers are drawn."""
    prng[0] = wrapping_add(prng[0], _GAMMA)
    return mix64(prng[0])


@inlined
def first_draw(word: int, limit: int) -> int:
    """A number under any limit, from bits 0 to 23."""
    return (word & 0xFFFFFF) * limit >> 24


@inlined
def second_draw(word: int, limit: int) -> int:
    """A number under a power of two, from bit 24 up."""
    return word >> 24 & limit - 1


@inlined
def third_draw(word: int, limit: int) -> int:
    """A number under a power of two, from bit 32 up. The second draw's limit is 256 at most."""
    return word >> 32 & limit - 1
