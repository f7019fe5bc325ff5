"""A pointer that knows its bounds. With `NUMBA_BOUNDSCHECK=1`, kernels get these for bare ones.

A read or write out of bounds raises `IndexError`. Unlike an array's, a negative index does not wrap
round: it points before the pointer.
"""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model

_WORD = ir.IntType(64)
_ADDRESS, _LOW, _HIGH = range(3)


class CheckedPointer(types.CPointer):  # type: ignore[misc]
    """An address, and the indices that may be used with it: `low <= index < high`."""


class _Model(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        address = ("address", types.CPointer(kind.dtype))
        super().__init__(manager, kind, [address, ("low", types.int64), ("high", types.int64)])


register_model(CheckedPointer)(_Model)


def bounded(builder: Any, address: Any, low: Any, high: Any) -> Any:
    pointer = ir.LiteralStructType([address.type, _WORD, _WORD])(None)
    for field, value in ((_ADDRESS, address), (_LOW, low), (_HIGH, high)):
        pointer = builder.insert_value(pointer, value, field)
    return pointer


def checked_address(context: Any, builder: Any, pointer: Any, index: Any, count: Any) -> Any:
    """The address of `count` elements from `index` on, after a check that all are in bounds."""
    address, low, high = (builder.extract_value(pointer, f) for f in (_ADDRESS, _LOW, _HIGH))
    too_low = builder.icmp_signed("<", index, low)
    too_high = builder.icmp_signed(">", index, builder.sub(high, count))
    with builder.if_then(builder.or_(too_low, too_high), likely=False):
        message = f"out of bounds in {context.fndesc.modname}.{context.fndesc.qualname}"
        context.call_conv.return_user_exc(builder, IndexError, (message,))
    return builder.gep(address, [index])


def advanced(context: Any, builder: Any, pointer: Any, index: Any) -> Any:
    """The pointer to an element, or to the end. It may reach all that the old one could."""
    address = checked_address(context, builder, pointer, index, _WORD(0))
    low, high = (builder.sub(builder.extract_value(pointer, f), index) for f in (_LOW, _HIGH))
    return bounded(builder, address, low, high)


def _element(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    index = context.cast(builder, arguments[1], signature.args[1], types.int64)
    return checked_address(context, builder, arguments[0], index, _WORD(1))


def _get(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_element(context, builder, signature, arguments))


def _set(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    builder.store(arguments[2], _element(context, builder, signature, arguments))


lower_builtin(operator.getitem, CheckedPointer, types.Integer)(_get)
lower_builtin(operator.setitem, CheckedPointer, types.Integer, types.Any)(_set)
