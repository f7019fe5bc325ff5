"""Keeping this server's rooms in step with the other servers on its PostgreSQL database.

A notice only names a room. What counts is then read from the tables, so a notice that comes late,
twice or never does no harm.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import Protocol

from hexhall.rooms import Room
from hexhall.server.guests import Guests
from hexhall.server.logs import log
from hexhall.storage import News, Peers, Report, StoreError

_BEAT_SECONDS = 1.0
_SURVEY_SECONDS = 5.0
_RETRY_SECONDS = 0.5
_LEAVING_SECONDS = 2.0


class Attended(Protocol):
    room: Room

    def hear(self, news: News, asked_at: float) -> None: ...
    def interrupted(self) -> None: ...


class Cluster:
    def __init__(self, peers: Peers, awake: Mapping[str, Attended], guests: Guests) -> None:
        self._peers = peers
        self._awake = awake
        self._guests = guests
        self._stale: set[str] = set()
        self._has_stale = asyncio.Event()
        self._reports: dict[str, Report] = {}
        self._unsent: set[str] = set()
        self._has_unsent = asyncio.Event()

    def chores(self) -> list[Callable[[], Awaitable[None]]]:
        """Each runs for as long as the server does."""
        return [self._listen, self._follow, self._survey, self._send_reports, self._beat]

    async def leave(self) -> None:
        with suppress(StoreError, TimeoutError):
            await asyncio.wait_for(self._peers.leave(), _LEAVING_SECONDS)

    def leads(self, reports: Mapping[str, Report]) -> bool:
        """Whether this server is the first in line to make a room's own moves."""
        return not any(id_ < self._peers.me for id_, report in reports.items() if report.present)

    def report(self, code: str, report: Report | None) -> None:
        if report == self._reports.get(code):
            return
        if report is None:
            del self._reports[code]
        else:
            self._reports[code] = report
        self._send([code])

    async def catch_up(self, attended: Collection[Attended]) -> None:
        """Raises StoreError."""
        asked_at = time.monotonic()
        news = await self._peers.news({one.room.code: one.room for one in attended}, time.time())
        for one in attended:
            one.hear(news[one.room.code], asked_at)

    def _doubt(self, codes: Collection[str]) -> None:
        self._stale.update(codes)
        self._has_stale.set()

    def _send(self, codes: Collection[str]) -> None:
        self._unsent.update(codes)
        self._has_unsent.set()

    async def _listen(self) -> None:
        while True:
            with suppress(StoreError):
                async for notice in self._peers.notices():
                    if notice is None:
                        self._guests.forget_all()
                        self._doubt(self._awake)
                    elif notice.topic == "guest":
                        self._guests.forget(notice.name)
                    elif notice.name in self._awake:
                        self._doubt([notice.name])
            await asyncio.sleep(_RETRY_SECONDS)

    async def _follow(self) -> None:
        while await self._has_stale.wait():
            self._has_stale.clear()
            codes, self._stale = self._stale, set()
            try:
                await self.catch_up([self._awake[code] for code in codes if code in self._awake])
            except StoreError:
                self._doubt(codes)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _survey(self) -> None:
        while True:
            await asyncio.sleep(_SURVEY_SECONDS)
            self._doubt(self._awake)

    async def _send_reports(self) -> None:
        async def send(code: str) -> bool:
            try:
                await self._peers.report(code, self._reports.get(code))
            except StoreError:
                self._send([code])
                return False
            return True

        while await self._has_unsent.wait():
            self._has_unsent.clear()
            codes, self._unsent = self._unsent, set()
            if not all(await asyncio.gather(*map(send, codes))):
                await asyncio.sleep(_RETRY_SECONDS)

    async def _beat(self) -> None:
        was_lost = False
        while True:
            try:
                known, is_lost = await self._peers.beat(time.time()), False
            except StoreError as error:
                known, is_lost = True, True
                if not was_lost:
                    log.error("The database cannot be reached.", extra={"cause": str(error)})
            if was_lost and not is_lost:
                log.warning("The database is back.")
                for one in list(self._awake.values()):
                    one.interrupted()
            if not known:
                self._send(self._reports)
            was_lost = is_lost
            await asyncio.sleep(_BEAT_SECONDS)
