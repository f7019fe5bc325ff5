"""A 128-bit integer for kernels, so that one source serves boards of one word and of two.

A pointer to an array of `WIDE_ARRAY` items gives such integers. They have the bitwise operators,
equality and truth, and a plain integer turns into one where they meet.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typeconv import Conversion
from numba.extending import intrinsic, lower_builtin, lower_cast, models, overload, register_model

WIDE_ARRAY = np.dtype([("low", "<i8"), ("high", "<i8")])

_BITS = ir.IntType(128)


class WideType(types.Type):  # type: ignore[misc]
    def unify(self, context: Any, other: Any) -> Any:
        return self if isinstance(other, types.Integer) else None

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.Integer) else None


WIDE = WideType("wide")

register_model(WideType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _BITS))
lower_cast(types.Integer, WideType)(lambda context, builder, a, b, word: builder.sext(word, _BITS))


def _binary(operations: list[Any], result: Any, emit: Callable[..., Any]) -> None:
    def typer(context: Any, one: Any, other: Any) -> Any:
        return result(WIDE, WIDE), lambda c, builder, s, given: emit(builder, *given)

    instruction = intrinsic(typer)

    def choose(one: Any, other: Any) -> Any:
        return (lambda one, other: instruction(one, other)) if WIDE in (one, other) else None

    for operation in operations:
        overload(operation, strict=False, jit_options={"forceinline": True})(choose)


def _unary(operations: list[Any], implementation: Callable[[Any], Any]) -> None:
    for operation in operations:
        overload(operation, strict=False)(lambda one: implementation if one == WIDE else None)


_binary([operator.and_, operator.iand], WIDE, lambda builder, a, b: builder.and_(a, b))
_binary([operator.or_, operator.ior], WIDE, lambda builder, a, b: builder.or_(a, b))
_binary([operator.xor, operator.ixor], WIDE, lambda builder, a, b: builder.xor(a, b))
_binary([operator.lshift], WIDE, lambda builder, a, b: builder.shl(a, b))
_binary([operator.eq], types.boolean, lambda builder, a, b: builder.icmp_unsigned("==", a, b))
_binary([operator.ne], types.boolean, lambda builder, a, b: builder.icmp_unsigned("!=", a, b))
_unary([operator.invert], lambda one: one ^ -1)
lower_builtin(bool, WideType)(
    lambda c, builder, s, given: builder.icmp_unsigned("!=", given[0], _BITS(0))
)
_unary([operator.truth], lambda one: one != 0)
_unary([operator.not_], lambda one: one == 0)
