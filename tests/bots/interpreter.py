"""Runs the kernels as plain Python, with every index checked as `NUMBA_BOUNDSCHECK=1` checks it.

That needs no compiling, so it is the quicker way for small searches. Python's integers have no
width, so a negative one is taken to be a 64-bit word. That holds everywhere but in the 8×8 solver,
whose bitboards use the sign bit.
"""

import operator

import numpy as np

_WORD = (1 << 64) - 1


def _signed(value):
    return (value + (1 << 63) & _WORD) - (1 << 63)


def _unsigned(bits):
    return bits & _WORD if bits < 0 else bits


class _WideItems:
    """An array of integers of several words."""

    format = "wide"

    def __init__(self, array):
        self._bytes, self._width = memoryview(array.view(np.uint8)), array.itemsize

    def _item(self, index):
        return self._bytes[index * self._width : (index + 1) * self._width]

    def __getitem__(self, index):
        return int.from_bytes(self._item(index), "little")

    def __setitem__(self, index, value):
        self._item(index)[:] = int(value).to_bytes(self._width, "little")


class Pointer:
    """Points at `items[start]`, and may reach from `items[low]` to just before `items[high]`."""

    __slots__ = ("high", "items", "low", "start")

    def __init__(self, items, start, low, high):
        self.items, self.start, self.low, self.high = items, start, low, high

    def checked(self, index, count):
        if not self.low <= self.start + index <= self.high - count:
            raise IndexError("out of bounds")
        return self.start + index

    def __getitem__(self, index):
        return self.items[self.checked(index, 1)]

    def __setitem__(self, index, value):
        is_word = self.items.format in ("l", "q")
        self.items[self.checked(index, 1)] = _signed(int(value)) if is_word else value


def raw(value):
    if isinstance(value, np.ndarray):
        flat = value.reshape(-1, copy=False)
        return Pointer(_WideItems(flat) if flat.dtype.names else memoryview(flat), 0, 0, len(flat))
    return value._make(map(raw, value)) if isinstance(value, tuple) else value


def at(pointer, index):
    return Pointer(pointer.items, pointer.checked(index, 0), pointer.low, pointer.high)


def row_at(table, row, width):
    first = table.checked(row * width, width)
    return Pointer(table.items, first, first, first + width)


def and_512(target, one, other):
    for n in range(8):
        target[n] = one[n] & other[n]


def atomic_exchange(pointer, value):
    before, pointer[0] = pointer[0], value
    return before


def _lanes(pointer, count=16):
    first = pointer.checked(0, count)
    return np.asarray(pointer.items[first : first + count])


def store(pointer, vector):
    _lanes(pointer)[:] = vector


def dot_pairs(pair, weights):
    return _lanes(weights, 32).reshape(16, 2) @ _lanes(pair, 2).astype(np.int32)


def to_bytes(sums, scales, added):
    return np.clip(np.rint(sums.astype(np.float32) * _lanes(scales)) + added, 0, 255)


_VECTORS = {
    "load": lambda pointer: _lanes(pointer).copy(),
    "store": store,
    "dot_pairs": dot_pairs,
    "to_bytes": to_bytes,
}
_POINTERS = {
    "raw": raw,
    "at": at,
    "row_at": row_at,
    "and_512": and_512,
    "atomic_add": lambda pointer, amount: atomic_exchange(pointer, pointer[0] + amount),
    "atomic_exchange": atomic_exchange,
    "atomic_load": operator.itemgetter(0),
}
_BITOPS = {
    "popcount": lambda bits: _unsigned(bits).bit_count(),
    "lsb": lambda bits: (bits & -bits).bit_length() - 1,
    "clear_lsb": lambda bits: _unsigned(bits) & bits - 1,
    "zero_like": lambda bits: 0,
    "fold_to_word": lambda bits: _signed(bits + (_unsigned(bits) >> 64) * 0x5851F42D4C957F2D),
    "reverse_bits": lambda bits, count: int(f"{bits:0{count}b}"[::-1], 2),
    "logical_shift_right": lambda bits, by: _unsigned(bits) >> by,
    "wrapping_add": lambda word, other: _signed(word + other),
    "wrapping_mul": lambda word, other: _signed(word * other),
}


def install():
    """For a new process, before it imports any kernel."""
    from hexhall.bots.native import bitops, jit, pointers, vectors

    vars(pointers).update(_POINTERS)
    vars(bitops).update(_BITOPS)
    vars(vectors).update(_VECTORS)
    jit.entry = jit.kernel = jit.inlined = lambda function: function
