"""Integers of several words for kernels, so that one source serves boards of every size.

A pointer to an array of records of words, the lowest first, gives such integers. They have the
bitwise operators, equality and truth, and a plain integer turns into one where they meet.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.typeconv import Conversion
from numba.extending import intrinsic, lower_builtin, lower_cast, models, overload, register_model


class WideType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__(f"wide{width}")
        self.bits = ir.IntType(width)

    def unify(self, context: Any, other: Any) -> Any:
        return self if isinstance(other, types.Integer) else None

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if isinstance(other, types.Integer) else None


register_model(WideType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.bits))
lower_cast(types.Integer, WideType)(lambda context, builder, a, b, word: builder.sext(word, b.bits))


def wide_among(*kinds: Any) -> Any:
    return next((kind for kind in kinds if isinstance(kind, WideType)), None)


def _binary(operations: list[Any], emit: Callable[..., Any], result: Any = None) -> None:
    def typer(context: Any, one: Any, other: Any) -> Any:
        wide = wide_among(one, other)
        return (result or wide)(wide, wide), lambda c, builder, s, given: emit(builder, *given)

    instruction = intrinsic(typer)

    def choose(one: Any, other: Any) -> Any:
        return (lambda one, other: instruction(one, other)) if wide_among(one, other) else None

    for operation in operations:
        overload(operation, strict=False, jit_options={"forceinline": True})(choose)


def _unary(operations: list[Any], implementation: Callable[[Any], Any]) -> None:
    for operation in operations:
        overload(operation, strict=False)(lambda one: implementation if wide_among(one) else None)


_binary([operator.and_, operator.iand], lambda builder, a, b: builder.and_(a, b))
_binary([operator.or_, operator.ior], lambda builder, a, b: builder.or_(a, b))
_binary([operator.xor, operator.ixor], lambda builder, a, b: builder.xor(a, b))
_binary([operator.lshift], lambda builder, a, b: builder.shl(a, b))
_binary([operator.eq], lambda builder, a, b: builder.icmp_unsigned("==", a, b), types.boolean)
_binary([operator.ne], lambda builder, a, b: builder.icmp_unsigned("!=", a, b), types.boolean)
_unary([operator.invert], lambda one: one ^ -1)
lower_builtin(bool, WideType)(
    lambda c, builder, s, given: builder.icmp_unsigned("!=", given[0], given[0].type(0))
)
_unary([operator.truth], lambda one: one != 0)
_unary([operator.not_], lambda one: one == 0)
