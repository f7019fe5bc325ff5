"""Collecting garbage at moments of our own choosing, and giving memory back after a crowd.

Python's own collector stops every game while it walks a crowd's rooms, and the slowest 1% of moves
then take five times as long. Moves leave almost no cycles, so a collection can wait.
"""

import ctypes
import gc
import sys
from contextlib import suppress

#: A collection walks every object, so the more sockets there are, the longer it is put off.
_SPARE_OBJECTS = 100_000
_SPARE_OBJECTS_A_SOCKET = 250
#: Fewer rooms than this are no crowd.
_CROWD = 100


class GarbageCollector:
    """Decides when garbage is collected."""

    def __init__(self) -> None:
        self._made = 0
        self._most_awake = 0

    def crowd_has_left(self, awake: int) -> bool:
        """True once after each crowd."""
        most = max(self._most_awake, awake)
        has_left = awake <= most / 10 and most >= _CROWD
        self._most_awake = awake if has_left else most
        return has_left

    def tend(self, sockets: int) -> None:
        """To be called every second or so. It hides what is new from Python's collector."""
        self._made += gc.get_count()[0]
        if self._made > _SPARE_OBJECTS + _SPARE_OBJECTS_A_SOCKET * sockets:
            self.give_back()
        gc.set_threshold(_SPARE_OBJECTS)
        gc.freeze()

    def give_back(self) -> None:
        self._made = 0
        gc.unfreeze()
        gc.collect()
        if sys.platform == "linux":
            # Only glibc has this, and only glibc needs it.
            with suppress(AttributeError):
                ctypes.CDLL(None).malloc_trim(0)
