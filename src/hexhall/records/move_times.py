"""What the clock showed at each move."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class MoveTime:
    """In seconds. Another program's record may give only one of the two."""

    spent: float | None = None
    left: float | None = None
    """In the mover's bank afterwards."""


def trimmed(times: list[MoveTime]) -> tuple[MoveTime, ...]:
    """The times, without the unknown ones at the end."""
    known = [ply for ply, time in enumerate(times, 1) if time != MoveTime()]
    return tuple(times[: max(known, default=0)])
