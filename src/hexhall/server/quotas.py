"""The limits on what one guest, or one address, can ask of the server."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from typing import Any, Literal

from hexhall.server.errors import ApiError
from hexhall.server.settings import Settings

_Period = Literal["second", "minute", "hour"]
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}


def address_of(scope: Mapping[str, Any]) -> str:
    """Whom the limits by address count. One IPv6 subscriber has a whole /64."""
    host: str = scope["client"][0] if scope.get("client") else ""
    try:
        address = ip_address(host) if ":" in host else None
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class Rate:
    """At most so many in a window, which opens with a key's first."""

    def __init__(self, most: int, per: _Period, code: str, what: str) -> None:
        #: By key, when its window closes and what it has spent; the first to close comes first.
        self._windows: OrderedDict[str, tuple[float, int]] = OrderedDict()
        self._most = most
        self._seconds = _SECONDS[per]
        self._code = code
        self._message = f"Too many {what}: the limit is {most} per {per}. Wait, and try again."

    def check(self, key: str) -> None:
        self._window(key)

    def spend(self, key: str) -> None:
        closes, spent = self._window(key)
        self._windows[key] = closes, spent + 1

    def _window(self, key: str) -> tuple[float, int]:
        now, windows = time.monotonic(), self._windows
        while windows and next(iter(windows.values()))[0] <= now:
            windows.popitem(last=False)
        closes, spent = windows.get(key, (now + self._seconds, 0))
        if spent >= self._most:
            raise ApiError(429, self._code, self._message, {"Retry-After": str(ceil(closes - now))})
        return closes, spent


class AtOnce:
    def __init__(self, most: int, code: str, what: str) -> None:
        self.total = 0
        self._open: Counter[str] = Counter()
        self._most = most
        self._code = code
        self._message = f"Too many {what} at once: the limit is {most}."

    @contextmanager
    def held(self, key: str) -> Iterator[None]:
        if self._open[key] >= self._most:
            raise ApiError(429, self._code, self._message)
        self._open[key] += 1
        self.total += 1
        try:
            yield
        finally:
            self.total -= 1
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


class Quotas:
    def __init__(self, settings: Settings) -> None:
        def rooms(most: int) -> Rate:
            return Rate(most, "hour", "too_many_rooms", "new rooms")

        def wrong_codes(most: int) -> Rate:
            return Rate(most, "minute", "too_many_wrong_codes", "wrong room codes")

        self._name_length = settings.max_name_length
        guests = settings.guests_per_address_per_hour
        commands = settings.commands_per_guest_per_second
        self.guests_by_address = Rate(guests, "hour", "too_many_guests", "new guests")
        self.commands_by_guest = Rate(commands, "second", "too_fast", "commands")
        self.rooms_by_guest = rooms(settings.rooms_per_guest_per_hour)
        self.rooms_by_address = rooms(settings.rooms_per_address_per_hour)
        self.wrong_codes_by_guest = wrong_codes(settings.wrong_codes_per_guest_per_minute)
        self.wrong_codes_by_address = wrong_codes(settings.wrong_codes_per_address_per_minute)
        self.sockets_by_guest = AtOnce(settings.sockets_per_guest, "too_many_sockets", "sockets")
        self.sockets_by_address = AtOnce(
            settings.sockets_per_address, "too_many_sockets", "sockets"
        )
        imports = settings.imports_per_address_per_hour
        studies = settings.studies_per_address_per_second
        self.imports_by_address = Rate(imports, "hour", "too_many_imports", "imports")
        self.studies_by_address = Rate(studies, "second", "too_fast", "requests")
        self._analyses_by_guest = AtOnce(settings.analyses_per_guest, "bots_busy", "analyses")
        self._analyses_by_address = AtOnce(settings.analyses_per_address, "bots_busy", "analyses")

    @contextmanager
    def studying(self, guest: str, address: str) -> Iterator[None]:
        """Held while a hint, a puzzle's answer or an analysis is worked out."""
        self.commands_by_guest.spend(guest)
        with self._analyses_by_guest.held(guest), self._analyses_by_address.held(address):
            yield

    def check_names(self, *names: str) -> None:
        if any(len(name) > self._name_length for name in names):
            message = f"A name has at most {self._name_length} characters."
            raise ApiError(422, "name_too_long", message)
