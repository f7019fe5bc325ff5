"""Machine instructions that Python has no spelling for. LLVM emulates those that a CPU lacks."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from hexhall.bots.native.wide import WIDE

_Same = TypeVar("_Same")
_WORD = ir.IntType(64)
_ROW = ir.VectorType(_WORD, 8)
_INT = types.int64


class Ints(Protocol):
    """An array, or a pointer into one."""

    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, value: int, /) -> None: ...


class Floats(Protocol):
    def __getitem__(self, index: int, /) -> float: ...
    def __setitem__(self, index: int, value: float, /) -> None: ...


def _instruction(typer: Callable[..., Any]) -> Any:
    return intrinsic(typer)


def _on_bits(emit: Callable[..., Any], keeps_width: bool = True) -> Any:
    """An instruction on a word or a wide integer, with a second operand or without."""

    def typed(kind: Any, *others: Any) -> Any:
        operand = WIDE if kind == WIDE else _INT
        result = operand if keeps_width else _INT

        def generate(context: Any, builder: Any, signature: Any, given: Any) -> Any:
            value = emit(builder, *given)
            return value if result == operand else builder.trunc(value, _WORD)

        return result(operand, *(operand for _ in others)), generate

    if emit.__code__.co_argcount == 2:
        return _instruction(lambda context, kind: typed(kind))
    return _instruction(lambda context, kind, other: typed(kind, other))


def _folded(builder: Any, bits: Any) -> Any:
    if bits.type == _WORD:
        return bits
    high = builder.lshr(bits, bits.type(64))
    return builder.add(bits, builder.mul(high, bits.type(0x5851F42D4C957F2D)))


def _mirrored(builder: Any, bits: Any, count: Any) -> Any:
    return builder.lshr(builder.bitreverse(bits), builder.sub(bits.type(bits.type.width), count))


_One = Callable[[int], int]
_Two = Callable[[int, int], int]

count_bits: _One = _on_bits(lambda b, bits: b.ctpop(bits), keeps_width=False)
#: The index of the lowest set bit.
lowest: _One = _on_bits(lambda b, bits: b.cttz(bits, ir.IntType(1)(0)), keeps_width=False)
without_lowest: _One = _on_bits(lambda b, bits: b.and_(bits, b.sub(bits, bits.type(1))))
#: One word that depends on all the bits.
folded: _One = _on_bits(_folded, keeps_width=False)
#: The lowest so many bits, in the opposite order.
mirrored: _Two = _on_bits(_mirrored)
#: A right shift that brings in zeros, also when the top bit is set.
shift_down: _Two = _on_bits(lambda b, bits, by: b.lshr(bits, by))
wrapping_add: _Two = _on_bits(lambda b, word, other: b.add(word, other))
wrapping_mul: _Two = _on_bits(lambda b, word, other: b.mul(word, other))


def _raw_type(kind: Any) -> Any:
    if isinstance(kind, types.Array):
        return types.CPointer(WIDE if isinstance(kind.dtype, types.Record) else kind.dtype)
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_raw_type(part) for part in kind], kind.instance_class)
    return kind


def _raw_value(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        data = context.make_array(kind)(context, builder, value).data
        return builder.bitcast(data, context.get_value_type(_raw_type(kind)))
    if isinstance(kind, types.BaseNamedTuple):
        parts = [
            _raw_value(context, builder, part, builder.extract_value(value, index))
            for index, part in enumerate(kind)
        ]
        return context.make_tuple(builder, _raw_type(kind), parts)
    return value


def _raw(context: Any, kind: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _raw_value(context, builder, kind, arguments[0])

    return _raw_type(kind)(kind), generate


def _at(context: Any, pointer: Any, index: Any) -> Any:
    return pointer(pointer, _INT), lambda c, builder, s, given: builder.gep(given[0], [given[1]])


def _meet(context: Any, target: Any, one: Any, other: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        into, *sources = (builder.bitcast(given, _ROW.as_pointer()) for given in arguments)
        rows = [builder.load(source, typ=_ROW, align=8) for source in sources]
        builder.store(builder.and_(*rows), into, align=8)
        return context.get_dummy_value()

    return types.void(target, one, other), generate


def _atomic(operation: str) -> Any:
    def typer(context: Any, pointer: Any, amount: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return builder.atomic_rmw(operation, *arguments, "acq_rel")

        return _INT(pointer, _INT), generate

    return _instruction(typer)


def _acquire(context: Any, pointer: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load_atomic(arguments[0], "acquire", 8, typ=_WORD)

    return _INT(pointer), generate


class _Raw(Protocol):
    def __call__(self, arrays: _Same, /) -> _Same: ...


class _At(Protocol):
    def __call__(self, pointer: _Same, index: int, /) -> _Same: ...


#: An array as a pointer, or a named tuple with each of its arrays as one.
raw: _Raw = _instruction(_raw)
#: The pointer to an element.
at: _At = _instruction(_at)
#: Writes the AND of two rows of eight words to the first pointer.
meet: Callable[[Ints, Ints, Ints], None] = _instruction(_meet)
#: Adds for all threads at once, and returns what was there.
claim: Callable[[Ints, int], int] = _atomic("add")
#: A thread that `acquire`s a word also sees all that was written before it was published.
publish: Callable[[Ints, int], int] = _atomic("xchg")
acquire: Callable[[Ints], int] = _instruction(_acquire)
