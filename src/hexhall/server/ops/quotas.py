"""The limits on what one guest, or one address, can ask of the server."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from typing import Any, Literal

from cachetools import LRUCache

from hexhall.server.errors import ApiError
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings

_Period = Literal["second", "minute", "hour"]
_SECONDS = {"second": 1, "minute": 60, "hour": 3600}
#: Past this many keys, a limit forgets the one that it has not seen for longest.
_MOST_KEYS = 20_000


def address_of(scope: Mapping[str, Any]) -> str:
    """The client's address, as limits count it. IPv6 counts by /64, which is one subscriber."""
    host: str = scope["client"][0] if scope.get("client") else ""
    try:
        address = ip_address(host) if ":" in host else None
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


@dataclass(slots=True)
class _Window:
    """What one key has spent, and when it may start again."""

    closes_at: float
    spent: int = 0


class RateLimit:
    """Limits each key's uses in a fixed window, which opens with the key's first use."""

    def __init__(self, most: int, per: _Period, code: str, what: str, clock: SystemClock) -> None:
        self._windows: LRUCache[str, _Window] = LRUCache(_MOST_KEYS)
        self._most = most
        self._seconds = _SECONDS[per]
        self._clock = clock
        self._code = code
        self._message = f"Too many {what}: the limit is {most} per {per}. Wait, and try again."

    def check(self, key: str) -> None:
        """Raises ApiError if the key has nothing left to spend."""
        if window := self._windows.get(key):
            self._check(window, self._clock.monotonic())

    def spend(self, key: str) -> None:
        now, window = self._clock.monotonic(), self._windows.get(key)
        if window is None:
            window = self._windows[key] = _Window(closes_at=now)
        if now >= window.closes_at:
            window.closes_at, window.spent = now + self._seconds, 0
        self._check(window, now)
        window.spent += 1

    def _check(self, window: _Window, now: float) -> None:
        if window.spent >= self._most and now < window.closes_at:
            wait = ceil(window.closes_at - now)
            raise ApiError(429, self._code, self._message, {"Retry-After": str(wait)})


class ConcurrencyLimit:
    """Limits how many things each key may hold at once."""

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
    """Each limit of the settings that counts by guest or by address."""

    def __init__(self, settings: Settings, clock: SystemClock) -> None:
        rate = partial(RateLimit, clock=clock)
        guests = partial(rate, per="hour", code="too_many_guests", what="new guests")
        commands = partial(rate, per="second", code="too_fast", what="commands")
        rooms = partial(rate, per="hour", code="too_many_rooms", what="new rooms")
        codes = partial(rate, per="minute", code="too_many_wrong_codes", what="wrong room codes")
        imports = partial(rate, per="hour", code="too_many_imports", what="imports")
        studies = partial(rate, per="second", code="too_fast", what="requests")
        sockets = partial(ConcurrencyLimit, code="too_many_sockets", what="sockets")
        analyses = partial(ConcurrencyLimit, code="bots_busy", what="analyses")

        self.guests_by_address = guests(settings.guests_per_address_per_hour)
        self.commands_by_guest = commands(settings.commands_per_guest_per_second)
        self.rooms_by_guest = rooms(settings.rooms_per_guest_per_hour)
        self.rooms_by_address = rooms(settings.rooms_per_address_per_hour)
        self._wrong_codes_by_guest = codes(settings.wrong_codes_per_guest_per_minute)
        self._wrong_codes_by_address = codes(settings.wrong_codes_per_address_per_minute)
        self.imports_by_address = imports(settings.imports_per_address_per_hour)
        self.studies_by_address = studies(settings.studies_per_address_per_second)
        self.sockets_by_guest = sockets(settings.sockets_per_guest)
        self.sockets_by_address = sockets(settings.sockets_per_address)
        self._analyses_by_guest = analyses(settings.analyses_per_guest)
        self._analyses_by_address = analyses(settings.analyses_per_address)
        self._name_length = settings.max_name_length

    @contextmanager
    def studying(self, guest: str, address: str) -> Iterator[None]:
        """Held while a hint, a puzzle's answer or an analysis is worked out."""
        self.commands_by_guest.spend(guest)
        with self._analyses_by_guest.held(guest), self._analyses_by_address.held(address):
            yield

    def check_wrong_codes(self, guest: str, address: str) -> None:
        """Past the limit a right code is refused too, or the refusals would give it away."""
        self._wrong_codes_by_guest.check(guest)
        self._wrong_codes_by_address.check(address)

    def spend_wrong_code(self, guest: str, address: str) -> None:
        self._wrong_codes_by_guest.spend(guest)
        self._wrong_codes_by_address.spend(address)

    def check_names(self, *names: str) -> None:
        if any(len(name) > self._name_length for name in names):
            message = f"A name has at most {self._name_length} characters."
            raise ApiError(422, "name_too_long", message)
