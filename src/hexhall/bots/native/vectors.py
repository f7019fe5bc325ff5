"""Short vectors of integers for kernels, which add and subtract lane by lane.

LLVM turns each operation into a few of the CPU's own instructions, or WebAssembly's.
"""

import operator
import os
from collections.abc import Callable
from typing import Any, Protocol, Self

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from hexhall.bots.native.pointers import Floats, Ints, bare_address

#: Whether this is compiled for no CPU in particular, as it is for WebAssembly.
_IS_GENERIC = os.environ.get("NUMBA_CPU_NAME") == "generic"
#: Registers of 128 bits would run out with 16.
LANES = 8 if _IS_GENERIC else 16

_SHORT, _INT = ir.IntType(16), ir.IntType(32)
#: Adding this float rounds to a whole number, which is then the sum's low bits.
_ROUNDER, _ROUNDERS_BITS = 1.5 * 2**23, 0x4B400000


class Vector(Protocol):
    def __add__(self, other: Self, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        super().__init__(f"vector{bits}")
        self.lanes = ir.VectorType(ir.IntType(bits), LANES)


register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.lanes))


def _lanewise(operation: Any, name: str) -> None:
    def typer(context: Any, one: Any, other: Any) -> Any:
        return one(one, other), lambda c, builder, s, given: getattr(builder, name)(*given)

    instruction = intrinsic(typer)

    def choose(one: Any, other: Any) -> Any:
        is_vector = isinstance(one, _VectorType)
        return (lambda one, other: instruction(one, other)) if is_vector else None

    overload(operation, strict=False, jit_options={"forceinline": True})(choose)


_lanewise(operator.add, "add")
_lanewise(operator.sub, "sub")


def _read(context: Any, builder: Any, pointer: Any, element: Any, count: int = LANES) -> Any:
    kind = ir.VectorType(element, count)
    address = builder.bitcast(bare_address(context, builder, pointer, count), kind.as_pointer())
    return builder.load(address, typ=kind, align=1)


def _load(context: Any, pointer: Any) -> Any:
    vector = _VectorType(pointer.dtype.bitwidth)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _read(context, builder, arguments[0], vector.lanes.element)

    return vector(pointer), generate


def _store(context: Any, pointer: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = bare_address(context, builder, arguments[0], LANES)
        builder.store(arguments[1], builder.bitcast(address, vector.lanes.as_pointer()), align=1)
        return context.get_dummy_value()

    return types.void(pointer, vector), generate


def _picked(builder: Any, vector: Any, lanes: Any, second: Any = None) -> Any:
    picks = ir.Constant(ir.VectorType(_INT, len(lanes)), list(lanes))
    return builder.shuffle_vector(vector, second or vector, picks)


def _dot(builder: Any, one: Any, other: Any) -> Any:
    wide = ir.VectorType(_INT, one.type.count)
    products = builder.mul(builder.sext(one, wide), builder.sext(other, wide))
    return builder.add(*(_picked(builder, products, range(n, wide.count, 2)) for n in (0, 1)))


def _generic_dot(builder: Any, one: Any, other: Any) -> Any:
    """LLVM does not find WebAssembly's instruction for it, so `retarget` replaces these calls."""
    function = builder.module.globals.get("hexhall_dot")
    if function is None:
        kind = ir.FunctionType(ir.VectorType(_INT, 4), [ir.VectorType(_SHORT, 8)] * 2)
        function = ir.Function(builder.module, kind, "hexhall_dot")
        function.linkage = "linkonce_odr"
        function.attributes.add("noinline")
        inner = ir.IRBuilder(function.append_basic_block())
        inner.ret(_dot(inner, *function.args))
    low, high = (
        builder.call(function, [_picked(builder, vector, half) for vector in (one, other)])
        for half in (range(8), range(8, 16))
    )
    return _picked(builder, low, range(8), high)


def _dot_pairs(context: Any, pair: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        two = builder.bitcast(_read(context, builder, arguments[0], _SHORT, 2), _INT)
        word = builder.insert_element(ir.VectorType(_INT, LANES)(None), two, _INT(0))
        row = _read(context, builder, arguments[1], _SHORT, 2 * LANES)
        repeated = builder.bitcast(_picked(builder, word, [0] * LANES), row.type)
        return (_generic_dot if _IS_GENERIC else _dot)(builder, repeated, row)

    return _VectorType(32)(pair, weights), generate


def _to_bytes(context: Any, sums: Any, scales: Any, added: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def clipped(vector: Any, low: int, high: int) -> Any:
            for test, limit in (("<", vector.type(low)), (">", vector.type(high))):
                vector = builder.select(builder.icmp_signed(test, vector, limit), limit, vector)
            return vector

        totals, factors = arguments[0], _read(context, builder, arguments[1], ir.FloatType())
        scaled = builder.fmul(builder.sitofp(totals, factors.type), factors)
        bits = builder.bitcast(builder.fadd(scaled, factors.type(_ROUNDER)), totals.type)
        whole = clipped(builder.sub(bits, totals.type(_ROUNDERS_BITS)), -(1 << 15), (1 << 15) - 1)
        narrow = clipped(builder.trunc(whole, arguments[2].type), -255, 255)
        return clipped(builder.add(narrow, arguments[2]), 0, 255)

    return added(sums, scales, added), generate


#: The `LANES` integers from a pointer on.
load: Callable[[Ints], Vector] = intrinsic(_load)
store: Callable[[Ints, Vector], None] = intrinsic(_store)
#: From 16-bit integers, in 32-bit lanes: pair[0] * weights[2 n] + pair[1] * weights[2 n + 1].
dot_pairs: Callable[[Ints, Ints], Vector] = intrinsic(_dot_pairs)
#: From 32-bit sums, in 16-bit lanes: round(sum * scale) + added, kept between 0 and 255.
to_bytes: Callable[[Vector, Floats, Vector], Vector] = intrinsic(_to_bytes)
