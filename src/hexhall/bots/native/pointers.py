"""Pointers into arrays, and the vector and atomic instructions that take them.

They are bare addresses, unless bounds are checked: then each is a `checked.CheckedPointer`.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from llvmlite import ir
from numba import config, types
from numba.extending import intrinsic

from hexhall.bots.native import checked
from hexhall.bots.native.wide import WideType

_Same = TypeVar("_Same")
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, 8)
_INT = types.int64
_CHECK_BOUNDS = bool(config.BOUNDSCHECK)
_Pointer = checked.CheckedPointer if _CHECK_BOUNDS else types.CPointer


class Ints(Protocol):
    """An array, or a pointer into one."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


class Floats(Protocol):
    def __getitem__(self, index: int, /) -> float: ...
    def __setitem__(self, index: int, value: float, /) -> None: ...


def _element_type(array: Any) -> Any:
    item = array.dtype
    return WideType(8 * item.size) if isinstance(item, types.Record) else item


def raw_type(kind: Any) -> Any:
    if isinstance(kind, types.Array):
        return _Pointer(_element_type(kind))
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([raw_type(part) for part in kind], kind.instance_class)
    return kind


def _raw_value(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        array = context.make_array(kind)(context, builder, value)
        bare = context.get_value_type(types.CPointer(_element_type(kind)))
        return _pointer_to(builder, builder.bitcast(array.data, bare), array.nitems)
    if isinstance(kind, types.BaseNamedTuple):
        parts = [
            _raw_value(context, builder, part, builder.extract_value(value, index))
            for index, part in enumerate(kind)
        ]
        return context.make_tuple(builder, raw_type(kind), parts)
    return value


def _pointer_to(builder: Any, address: Any, length: Any) -> Any:
    return checked.bounded(builder, address, _WORD(0), length) if _CHECK_BOUNDS else address


def bare_address(context: Any, builder: Any, pointer: Any, count: int) -> Any:
    """The bare address, for an instruction that touches `count` elements."""
    if _CHECK_BOUNDS:
        return checked.checked_address(context, builder, pointer, _WORD(0), _WORD(count))
    return pointer


def _raw(context: Any, kind: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _raw_value(context, builder, kind, arguments[0])

    return raw_type(kind)(kind), generate


def _at(context: Any, pointer: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if _CHECK_BOUNDS:
            return checked.advanced(context, builder, *arguments)
        return builder.gep(arguments[0], [arguments[1]])

    return pointer(pointer, _INT), generate


def _row_at(context: Any, pointer: Any, index: Any, width: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        table, row, length = arguments
        first = builder.mul(row, length, flags=["nsw"])
        if _CHECK_BOUNDS:
            address = checked.checked_address(context, builder, table, first, length)
            return _pointer_to(builder, address, length)
        return builder.gep(table, [first])

    return pointer(pointer, _INT, _INT), generate


def _and_512(context: Any, target: Any, one: Any, other: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        addresses = (
            bare_address(context, builder, pointer, _VECTOR.count) for pointer in arguments
        )
        into, *sources = (builder.bitcast(address, _VECTOR.as_pointer()) for address in addresses)
        vectors = [builder.load(source, typ=_VECTOR, align=8) for source in sources]
        builder.store(builder.and_(*vectors), into, align=8)
        return context.get_dummy_value()

    return types.void(target, one, other), generate


def _atomic(operation: str) -> Any:
    def typer(context: Any, pointer: Any, value: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            address = bare_address(context, builder, arguments[0], 1)
            return builder.atomic_rmw(operation, address, arguments[1], "acq_rel")

        return _INT(pointer, _INT), generate

    return intrinsic(typer)


def _atomic_load(context: Any, pointer: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = bare_address(context, builder, arguments[0], 1)
        return builder.load_atomic(address, "acquire", 8, typ=_WORD)

    return _INT(pointer), generate


class _Raw(Protocol):
    def __call__(self, arrays: _Same, /) -> _Same: ...


class _At(Protocol):
    def __call__(self, pointer: _Same, index: int, /) -> _Same: ...


class _RowAt(Protocol):
    def __call__(self, table: _Same, row: int, width: int, /) -> _Same: ...


#: An array as a pointer, or a named tuple with each of its arrays as one.
raw: _Raw = intrinsic(_raw)
#: The pointer to an element.
at: _At = intrinsic(_at)
#: The pointer to a row of a flat table. When bounds are checked, it reaches that row only.
row_at: _RowAt = intrinsic(_row_at)
#: Writes the AND of two vectors of eight words to the first pointer.
and_512: Callable[[Ints, Ints, Ints], None] = intrinsic(_and_512)
#: Both return the word that was there.
atomic_add: Callable[[Ints, int], int] = _atomic("add")
atomic_exchange: Callable[[Ints, int], int] = _atomic("xchg")
#: A thread that loads a word also sees all that the word's writer wrote before it.
atomic_load: Callable[[Ints], int] = intrinsic(_atomic_load)
