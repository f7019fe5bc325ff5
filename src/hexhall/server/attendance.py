"""Who has a room open."""

from dataclasses import dataclass

from hexhall.rooms import Guest, Moment, Pace

#: A reload closes one socket before it opens the next. So short a gap is not a sleep.
_BLINK_SECONDS = 5.0


@dataclass(slots=True)
class _Visit:
    name: str
    last_sign: float
    present_until: float = 0.0
    sockets: int = 0


class Attendance:
    """A guest is present while a socket of theirs is alive, and for a while after a request."""

    def __init__(self, now: float, presence_seconds: float, pace: Pace) -> None:
        self._visits: dict[str, _Visit] = {}
        self._awake_since = now
        self._presence_seconds = presence_seconds
        self._pace = pace

    def knows(self, guest: str) -> bool:
        return guest in self._visits

    def requested(self, guest: Guest, now: float) -> None:
        self._visit(guest, now).present_until = now + self._presence_seconds

    def connected(self, guest: Guest, now: float) -> None:
        self._visit(guest, now).sockets += 1

    def disconnected(self, guest: str, now: float) -> None:
        self._visits[guest].sockets -= 1
        self._visits[guest].last_sign = now

    def is_deserted(self, now: float) -> bool:
        return all(
            not visit.sockets and now > max(visit.present_until, visit.last_sign + _BLINK_SECONDS)
            for visit in self._visits.values()
        )

    def moment(self, now: float) -> Moment:
        visits = self._visits.items()
        return Moment(
            now=now,
            awake_since=self._awake_since,
            present={g: v.name for g, v in visits if v.sockets or now < v.present_until},
            last_signs={guest: visit.last_sign for guest, visit in visits},
            pace=self._pace,
        )

    def _visit(self, guest: Guest, now: float) -> _Visit:
        if self.is_deserted(now):
            self._visits.clear()
            self._awake_since = now
        visit = self._visits.setdefault(guest.id, _Visit(guest.name, now))
        visit.name, visit.last_sign = guest.name, now
        return visit
