"""Bit instructions on 64-bit words and wide integers. LLVM emulates those that a CPU lacks."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from hexhall.bots.native.wide import wide_among

_WORD = ir.IntType(64)

_Unary = Callable[[int], int]
_Binary = Callable[[int, int], int]


def _typed(emit: Callable[..., Any], first: Any, operands: int, returns_word: bool) -> Any:
    """The signature and code of an instruction that is as wide as its first operand."""
    operand = wide_among(first) or types.int64
    result = types.int64 if returns_word else operand

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value = emit(builder, *arguments)
        return value if result == operand else builder.trunc(value, _WORD)

    return result(*[operand] * operands), generate


def _unary(emit: Callable[[Any, Any], Any], returns_word: bool = False) -> Any:
    return intrinsic(lambda context, bits: _typed(emit, bits, 1, returns_word))


def _binary(emit: Callable[[Any, Any, Any], Any]) -> Any:
    return intrinsic(lambda context, bits, other: _typed(emit, bits, 2, False))


def _fold(builder: Any, bits: Any) -> Any:
    if bits.type == _WORD:
        return bits
    high = builder.lshr(bits, bits.type(64))
    return builder.add(bits, builder.mul(high, bits.type(0x5851F42D4C957F2D)))


def _reverse(builder: Any, bits: Any, count: Any) -> Any:
    return builder.lshr(builder.bitreverse(bits), builder.sub(bits.type(bits.type.width), count))


popcount: _Unary = _unary(lambda b, bits: b.ctpop(bits), returns_word=True)
#: The index of the least significant set bit.
lsb: _Unary = _unary(lambda b, bits: b.cttz(bits, ir.IntType(1)(0)), returns_word=True)
clear_lsb: _Unary = _unary(lambda b, bits: b.and_(bits, b.sub(bits, bits.type(1))))
#: No bits, at the width of the argument.
zero_like: _Unary = _unary(lambda b, bits: bits.type(0))
#: One word that depends on all the bits of two. A value that fits a word stays as it is.
fold_to_word: _Unary = _unary(_fold, returns_word=True)
#: The lowest n bits, in the opposite order.
reverse_bits: _Binary = _binary(_reverse)
#: Brings in zeros, also when the top bit is set.
logical_shift_right: _Binary = _binary(lambda b, bits, by: b.lshr(bits, by))
wrapping_add: _Binary = _binary(lambda b, word, other: b.add(word, other))
wrapping_mul: _Binary = _binary(lambda b, word, other: b.mul(word, other))
