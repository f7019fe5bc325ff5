"""Machine instructions that Python has no spelling for. LLVM emulates those that a CPU lacks."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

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


def _on_words(emit: Callable[..., Any], count: int) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)

    def one(context: Any, word: Any) -> Any:
        return _INT(_INT), generate

    def two(context: Any, word: Any, other: Any) -> Any:
        return _INT(_INT, _INT), generate

    return _instruction(one if count == 1 else two)


_NO = ir.Constant(ir.IntType(1), 0)

count_bits: Callable[[int], int] = _on_words(lambda b, word: b.ctpop(word), 1)
#: The index of the lowest set bit.
lowest: Callable[[int], int] = _on_words(lambda b, word: b.cttz(word, _NO), 1)
without_lowest: Callable[[int], int] = _on_words(lambda b, w: b.and_(w, b.sub(w, _WORD(1))), 1)
#: A right shift that brings in zeros, also for a word whose top bit is set.
shift_down: Callable[[int, int], int] = _on_words(lambda b, word, by: b.lshr(word, by), 2)
wrapping_add: Callable[[int, int], int] = _on_words(lambda b, word, other: b.add(word, other), 2)
wrapping_mul: Callable[[int, int], int] = _on_words(lambda b, word, other: b.mul(word, other), 2)


def _raw_type(kind: Any) -> Any:
    if isinstance(kind, types.Array):
        return types.CPointer(kind.dtype)
    if isinstance(kind, types.BaseNamedTuple):
        return types.BaseTuple.from_types([_raw_type(part) for part in kind], kind.instance_class)
    return kind


def _raw_value(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value).data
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
