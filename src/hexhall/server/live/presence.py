"""Who has a room or a group open, on this server or on another."""

from collections.abc import Mapping
from dataclasses import dataclass

from hexhall.rooms import Guest, Moment, Pace
from hexhall.storage import Report

#: A reload closes one socket before it opens the next. A room stays awake through so short a gap.
_RELOAD_SECONDS = 5.0


@dataclass(slots=True)
class _Visit:
    """One guest's open sockets, and how long their last request counts."""

    name: str
    present_until: float = 0.0
    sockets: int = 0


class PresenceTracker:
    """A guest is present while a socket of theirs is open, and for a while after a request."""

    def __init__(self, now: float, presence_seconds: float, pace: Pace) -> None:
        self._visits: dict[str, _Visit] = {}
        self._last_signs: dict[str, float] = {}
        self._awake_since = now
        self._presence_seconds = presence_seconds
        self._pace = pace
        #: What the other servers that have the room awake say, by their ids.
        self.reports: Mapping[str, Report] = {}

    def knows(self, guest: str) -> bool:
        return guest in self._last_signs

    def is_connected(self, guest: Guest) -> bool:
        """Whether the guest has a socket here, and under this name."""
        visit = self._visits.get(guest.id)
        return visit is not None and visit.sockets > 0 and visit.name == guest.name

    def requested(self, guest: Guest, now: float) -> None:
        self._visit(guest, now).present_until = now + self._presence_seconds

    def connected(self, guest: Guest, now: float) -> None:
        self._visit(guest, now).sockets += 1

    def disconnected(self, guest: str, now: float) -> None:
        """Closing their last socket is leaving, however recent the guest's last request."""
        visit = self._visits[guest]
        visit.sockets -= 1
        if not visit.sockets:
            visit.present_until = 0.0
        self._last_signs[guest] = now

    def forget(self, guest: str) -> None:
        """Drops the name of a guest who has been erased. Their sockets are about to close."""
        if visit := self._visits.get(guest):
            visit.name, visit.present_until = "", 0.0

    def interrupted(self, now: float) -> None:
        """Nobody could move until now, so the room counts as having slept."""
        self._awake_since = now

    def hear(self, reports: Mapping[str, Report], now: float) -> None:
        wakings = [report.awake_since for report in reports.values()]
        if wakings:
            # The room last woke when any server woke it, unless this one has only just joined.
            is_joining = not self.reports and self.is_deserted(now)
            self._awake_since = max(wakings if is_joining else [self._awake_since, *wakings])
        for server in self.reports.keys() - reports.keys():
            self._last_signs |= dict.fromkeys(self.reports[server].present, now)
        for report in reports.values():
            for guest, when in report.last_signs.items():
                self._last_signs[guest] = max(when, self._last_signs.get(guest, when))
        self.reports = reports

    @property
    def is_steady(self) -> bool:
        """Whether every guest here has a socket, so that nobody's presence can time out."""
        return bool(self._visits) and all(visit.sockets for visit in self._visits.values())

    def is_deserted(self, now: float) -> bool:
        """Whether nobody uses the room through this server."""
        return all(
            not visit.sockets
            and now > max(visit.present_until, self._last_signs[guest] + _RELOAD_SECONDS)
            for guest, visit in self._visits.items()
        )

    def moment(self, now: float, downtime: float = 0.0) -> Moment:
        present = self._here(now)
        if self.reports:
            for report in self.reports.values():
                present = report.present | present
            present = dict(sorted(present.items()))
        return Moment(now, self._awake_since, present, self._last_signs, self._pace, downtime)

    def report(self, now: float) -> Report | None:
        """What to tell the other servers. It changes only as guests come and go."""
        if self.is_deserted(now):
            return None
        here = self._here(now)
        gone = {guest: when for guest, when in self._last_signs.items() if guest not in here}
        return Report(self._awake_since, here, gone)

    def _here(self, now: float) -> dict[str, str]:
        visits = self._visits.items()
        return {guest: v.name for guest, v in visits if v.sockets or now < v.present_until}

    def _visit(self, guest: Guest, now: float) -> _Visit:
        if not self.reports and self.is_deserted(now):
            self._visits.clear()
            self._last_signs.clear()
            self._awake_since = now
        visit = self._visits.setdefault(guest.id, _Visit(guest.name))
        visit.name, self._last_signs[guest.id] = guest.name, now
        return visit
