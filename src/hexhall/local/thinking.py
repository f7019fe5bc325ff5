"""What the page's second worker answers: whatever needs the engines, and so takes time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from hexhall.bots.effort import interrupted_by
from hexhall.local.calls import ROOMS, replied, run_call
from hexhall.local.searches import DeviceSearches
from hexhall.rooms.refusals import conflict

_SEARCHES = DeviceSearches()


@dataclass(frozen=True)
class _Interrupt:
    """It ends a search with no answer, so that half of one is never kept."""

    is_stopped: Callable[[], bool]

    def is_set(self) -> bool:
        if self.is_stopped():
            raise conflict("stopped", "Nobody waits for this any more.")
        return False


def _run(name: str, given: dict[str, Any]) -> object:
    if name == "bots_move":
        return _SEARCHES.afresh(partial(ROOMS.bots_move, **given, has_engines=True))
    if name == "hint":
        return ROOMS.hint(**given, search=_SEARCHES.hinted)
    return run_call(name, given, _SEARCHES)


def think(name: str, arguments: str, is_stopped: Callable[[], bool] = lambda: False) -> str:
    """As `calls.answer` does. `is_stopped` is asked after each slice of a search."""
    with interrupted_by(_Interrupt(is_stopped)):
        return replied(_run, name, arguments)
