"""Keeping this server's rooms in step with the other servers on its PostgreSQL database.

A notice only names a room. What counts is then read from the tables, so a notice that comes late,
twice or never does no harm: all is read again every few seconds, and more often while none come.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from typing import Protocol

from hexhall.rooms import Room
from hexhall.server.live.guests import GuestDirectory
from hexhall.server.ops.logs import log
from hexhall.server.ops.system_clock import SystemClock
from hexhall.storage import News, Notification, Peers, Report, StoreError

_BEAT_SECONDS = 1.0
_REREAD_SECONDS = 5.0
#: After missing this many beats' notices in a row, a server polls the database instead.
_UNHEARD_BEATS = 3
_RETRY_SECONDS = 0.5
_LEAVING_SECONDS = 2.0
#: A fault that goes on is logged this often.
_REPEAT_SECONDS = 60


class AwakeRoom(Protocol):
    """What the cluster needs of a room that is awake."""

    @property
    def room(self) -> Room: ...
    def hear(self, news: News, asked_at: float) -> None: ...
    def interrupted(self) -> None: ...
    def forget(self, guest: str) -> None: ...


class AwakeGroup(Protocol):
    """A group that is awake. Once it is marked stale, it reloads itself."""

    is_stale: bool


@dataclass
class Cluster:
    """Tells the other servers who is present here, and reads what they have changed."""

    _peers: Peers
    _awake: Mapping[str, AwakeRoom]
    _guests: GuestDirectory
    _clock: SystemClock
    #: The groups that are awake, by code.
    groups: Mapping[str, AwakeGroup] = field(default_factory=dict)
    _stale: set[str] = field(default_factory=set)
    _has_stale: asyncio.Event = field(default_factory=asyncio.Event)
    _reports: dict[str, Report] = field(default_factory=dict)
    _unsent: set[str] = field(default_factory=set)
    _has_unsent: asyncio.Event = field(default_factory=asyncio.Event)
    _unheard_beats: int = 0

    def loops(self) -> list[Callable[[], Awaitable[None]]]:
        """The background tasks, each of which runs for as long as the server does."""
        return [self._listen, self._reread_stale, self._reread_all, self._send_reports, self._beat]

    async def leave(self) -> None:
        with suppress(StoreError, TimeoutError):
            await asyncio.wait_for(self._peers.leave(), _LEAVING_SECONDS)

    def leads(self, reports: Mapping[str, Report]) -> bool:
        """Whether this server has the lowest id of those with a guest in the room."""
        return not any(id_ < self._peers.me for id_, report in reports.items() if report.present)

    def report(self, code: str, report: Report | None) -> None:
        if report == self._reports.get(code):
            return
        if report is None:
            del self._reports[code]
        else:
            self._reports[code] = report
        self._mark_unsent([code])

    async def reports(self, code: str) -> dict[str, Report]:
        """Who is present through the other servers. Raises StoreError."""
        return await self._peers.reports(code, self._clock.now())

    async def catch_up(self, rooms: Collection[AwakeRoom]) -> None:
        """Raises StoreError."""
        asked_at = self._clock.monotonic()
        known = {one.room.code: one.room for one in rooms}
        news = await self._peers.news(known, self._clock.now())
        for one in rooms:
            one.hear(news[one.room.code], asked_at)

    def _mark_stale(self, codes: Collection[str]) -> None:
        for code in self.groups.keys() & codes:
            self.groups[code].is_stale = True
        self._stale.update(codes)
        self._has_stale.set()

    def _mark_unsent(self, codes: Collection[str]) -> None:
        self._unsent.update(codes)
        self._has_unsent.set()

    async def _listen(self) -> None:
        quiet_until = -inf
        while True:
            try:
                async for notice in self._peers.notices():
                    self._handle(notice)
            except StoreError as error:
                if self._clock.monotonic() > quiet_until:
                    quiet_until = self._clock.monotonic() + _REPEAT_SECONDS
                    message = "The database's LISTEN connection failed. Others' moves come late."
                    log.warning(message, extra={"cause": str(error)})
            await self._clock.sleep(_RETRY_SECONDS)

    def _handle(self, notice: Notification | None) -> None:
        if notice is None:
            self._guests.forget_all()
            self._mark_stale([*self._awake, *self.groups])
        elif notice.topic == "beat":
            self._unheard_beats = 0
        elif notice.topic == "guest":
            self._guests.forget([notice.name])
        elif notice.topic == "device":
            self._guests.revoke([notice.name])
        elif notice.topic == "erased":
            for one in self._awake.values():
                one.forget(notice.name)
        elif notice.name in self._awake or notice.name in self.groups:
            self._mark_stale([notice.name])

    async def _reread_stale(self) -> None:
        while await self._has_stale.wait():
            self._has_stale.clear()
            codes, self._stale = self._stale, set()
            try:
                if stale := [self._awake[code] for code in codes if code in self._awake]:
                    await self.catch_up(stale)
            except StoreError:
                self._mark_stale(codes)
                await self._clock.sleep(_RETRY_SECONDS)

    async def _reread_all(self) -> None:
        due = warned_at = -inf
        while True:
            await self._clock.sleep(_RETRY_SECONDS)
            now, is_deaf = self._clock.monotonic(), self._unheard_beats > _UNHEARD_BEATS
            if is_deaf and now > warned_at + _REPEAT_SECONDS:
                warned_at = now
                log.warning("No notice comes from the database, as behind a pooler. It is polled.")
            if is_deaf or now >= due:
                due = now + _REREAD_SECONDS
                self._mark_stale([*self._awake, *self.groups])
                with suppress(StoreError):
                    await self._guests.recheck()

    async def _send_reports(self) -> None:
        async def send(code: str) -> bool:
            try:
                await self._peers.report(code, self._reports.get(code))
            except StoreError:
                self._mark_unsent([code])
                return False
            return True

        while await self._has_unsent.wait():
            self._has_unsent.clear()
            codes, self._unsent = self._unsent, set()
            if not all(await asyncio.gather(*map(send, codes))):
                await self._clock.sleep(_RETRY_SECONDS)

    async def _beat(self) -> None:
        was_lost = False
        while True:
            try:
                known, is_lost = await self._peers.beat(self._clock.now()), False
                self._unheard_beats += 1
            except StoreError as error:
                known, is_lost = True, True
                if not was_lost:
                    log.error("The database cannot be reached.", extra={"cause": str(error)})
            if was_lost and not is_lost:
                log.warning("The database is back.")
                for one in list(self._awake.values()):
                    one.interrupted()
            if not known:
                self._mark_unsent(self._reports)
            was_lost = is_lost
            await self._clock.sleep(_BEAT_SECONDS)
