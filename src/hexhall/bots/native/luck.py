"""Random numbers and hashes inside kernels: SplitMix64, whose whole state is one word."""

from random import Random

import numpy as np

from hexhall.bots.native.jit import inlined
from hexhall.bots.native.machine import Ints, shift_down, wrapping_add, wrapping_mul

# SplitMix64's three constants, as signed words.
_STEP = 0x9E3779B97F4A7C15 - (1 << 64)
_FIRST = 0xBF58476D1CE4E5B9 - (1 << 64)
_SECOND = 0x94D049BB133111EB - (1 << 64)


def new_dice(rng: Random) -> Ints:
    """Padded, so that two threads' dice never share a cache line."""
    return np.full(16, rng.getrandbits(63), np.int64)


@inlined
def scramble(word: int) -> int:
    word = wrapping_mul(word ^ shift_down(word, 30), _FIRST)
    word = wrapping_mul(word ^ shift_down(word, 27), _SECOND)
    return word ^ shift_down(word, 31)


@inlined
def roll(dice: Ints) -> int:
    """64 random bits."""
    dice[0] = wrapping_add(dice[0], _STEP)
    return scramble(dice[0])


@inlined
def below(bits: int, limit: int) -> int:
    """A number under `limit`, made from the lowest 24 of some random bits."""
    return (bits & 0xFFFFFF) * limit >> 24
