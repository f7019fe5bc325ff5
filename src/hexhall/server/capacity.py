"""How much one process takes on, and giving memory back after a crowd."""

import ctypes
import gc
import sys
from contextlib import suppress

from hexhall.server.errors import ApiError
from hexhall.server.settings import Settings

#: A collection stops everything, so it waits until at least this many rooms have gone.
_ROOMS_WORTH_COLLECTING = 100


class Capacity:
    """Running games come first: only new rooms are refused."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._most_awake = 0
        #: How late the event loop has been, smoothed over a few seconds.
        self.lag = 0.0

    def check(self, awake: int, sockets: int) -> None:
        limits = self._settings
        if (
            awake >= limits.max_rooms
            or sockets >= limits.max_sockets
            or self.lag > limits.max_lag_seconds
        ):
            message = "This server is full. Games that have begun go on; try again in a minute."
            raise ApiError(429, "full", message, {"Retry-After": "60"})

    def note_delay(self, late: float) -> None:
        # One long stop, such as a laptop's sleep, is not a crowd.
        self.lag += (min(late, 2 * self._settings.max_lag_seconds) - self.lag) / 5

    def crowd_has_left(self, awake: int) -> bool:
        """True once after each crowd."""
        most = max(self._most_awake, awake)
        has_left = awake <= most / 10 and most >= _ROOMS_WORTH_COLLECTING
        self._most_awake = awake if has_left else most
        return has_left


def prepare_process() -> None:
    """To be called once, when all is loaded and before the first guest comes."""
    gc.collect()
    gc.freeze()
    # A full collection walks every room and socket, and stops all games meanwhile.
    gc.set_threshold(5000, 10, 100)
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def give_memory_back() -> None:
    gc.collect()
    if sys.platform == "linux":
        # Only glibc has this, and only glibc needs it.
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
