"""Collecting garbage at moments of our own choosing, and giving memory back after a crowd.

Moves free about as much as they make, so Python's own collector would wait until all of a crowd's
rooms were new, and then stop every game for a tenth of a second. They leave almost no cycles.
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


class Memory:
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
