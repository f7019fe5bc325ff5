"""How much one process takes on."""

import sys
from contextlib import suppress

from hexhall.server.errors import ApiError
from hexhall.server.settings import Settings


class Capacity:
    """Tells when the server is full. Running games come first, so only new rooms are refused."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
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

    def check_room(self, present: int) -> None:
        """A room's size is capped, since each of its guests is sent a list of all the others."""
        if present >= (most := self._settings.guests_per_room):
            raise ApiError(429, "room_full", f"A room holds at most {most} people at once.")

    def note_delay(self, late: float) -> None:
        # Capped, so that one long stop, such as a laptop's sleep, does not make the server full.
        self.lag += (min(late, 2 * self._settings.max_lag_seconds) - self.lag) / 5


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
