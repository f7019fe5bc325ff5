"""The limits on what one guest, or one address, can ask of the server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network, ip_address

from limits import (
    RateLimitItem,
    RateLimitItemPerHour,
    RateLimitItemPerMinute,
    RateLimitItemPerSecond,
)
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.requests import HTTPConnection

from hexhall.server.errors import ApiError
from hexhall.server.settings import Settings


def address_of(connection: HTTPConnection) -> str:
    """Whom the limits by address count. One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host) if ":" in host else None
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


class Rate:
    def __init__(self, item: RateLimitItem, code: str, what: str) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._item = item
        self._code = code
        self._message = f"Too many {what}: the limit is {item}. Wait, and try again."

    def check(self, key: str) -> None:
        if not self._limiter.test(self._item, key):
            raise self._refusal()

    def spend(self, key: str) -> None:
        if not self._limiter.hit(self._item, key):
            raise self._refusal()

    def _refusal(self) -> ApiError:
        wait = {"Retry-After": str(self._item.get_expiry())}
        return ApiError(429, self._code, self._message, wait)


class AtOnce:
    def __init__(self, most: int, code: str, what: str) -> None:
        self._open: Counter[str] = Counter()
        self._most = most
        self._code = code
        self._message = f"Too many {what} at once: the limit is {most}."

    @contextmanager
    def held(self, key: str) -> Iterator[None]:
        if self._open[key] >= self._most:
            raise ApiError(429, self._code, self._message)
        self._open[key] += 1
        try:
            yield
        finally:
            self._open[key] -= 1
            if not self._open[key]:
                del self._open[key]


class Quotas:
    def __init__(self, settings: Settings) -> None:
        def rooms(most: int) -> Rate:
            return Rate(RateLimitItemPerHour(most), "too_many_rooms", "new rooms")

        def wrong_codes(most: int) -> Rate:
            return Rate(RateLimitItemPerMinute(most), "too_many_wrong_codes", "wrong room codes")

        self._name_length = settings.max_name_length
        guests = RateLimitItemPerHour(settings.guests_per_address_per_hour)
        commands = RateLimitItemPerSecond(settings.commands_per_guest_per_second)
        self.guests_by_address = Rate(guests, "too_many_guests", "new guests")
        self.commands_by_guest = Rate(commands, "too_fast", "commands")
        self.rooms_by_guest = rooms(settings.rooms_per_guest_per_hour)
        self.rooms_by_address = rooms(settings.rooms_per_address_per_hour)
        self.wrong_codes_by_guest = wrong_codes(settings.wrong_codes_per_guest_per_minute)
        self.wrong_codes_by_address = wrong_codes(settings.wrong_codes_per_address_per_minute)
        self.sockets_by_guest = AtOnce(settings.sockets_per_guest, "too_many_sockets", "sockets")
        self.sockets_by_address = AtOnce(
            settings.sockets_per_address, "too_many_sockets", "sockets"
        )
        imports = RateLimitItemPerHour(settings.imports_per_address_per_hour)
        studies = RateLimitItemPerSecond(settings.studies_per_address_per_second)
        self.imports_by_address = Rate(imports, "too_many_imports", "imports")
        self.studies_by_address = Rate(studies, "too_fast", "requests")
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
