"""Changed copies of frozen dataclasses."""

from typing import TYPE_CHECKING, TypeVar

__all__ = ["evolved", "replace"]

_Frozen = TypeVar("_Frozen")


def evolved(original: _Frozen, /, **changes: object) -> _Frozen:
    """A copy made without the constructor and its checks. The class must not have slots."""
    copy = object.__new__(type(original))
    vars(copy).update(vars(original), **changes)
    return copy


# A move makes a dozen copies, and `dataclasses.replace` would be most of its cost.
# Under that name, mypy still checks the fields.
if TYPE_CHECKING:
    from dataclasses import replace
else:
    replace = evolved
