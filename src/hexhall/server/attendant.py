"""One room while it is awake: check, store, then answer and push."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from random import SystemRandom

from hexhall import rooms
from hexhall.learn.hints import Hint
from hexhall.rooms import Duty, Guest, Moment, Room
from hexhall.server.attendance import Attendance
from hexhall.server.audience import Audience
from hexhall.server.bot_pool import MOVE_SECONDS, BotPool
from hexhall.server.cluster import Cluster
from hexhall.server.logs import log
from hexhall.server.outbox import Outbox
from hexhall.storage import News, Store, StoreError, VersionConflictError

Step = Callable[[Room, Moment], Room]

DICE = SystemRandom()
_RETRY_SECONDS = 1.0
#: How long a server leaves a bot's move to the one that is ahead of it in line.
_DEFERENCE_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    bots: BotPool
    cluster: Cluster | None


class Attendant:
    def __init__(self, room: Room, attendance: Attendance, services: Services) -> None:
        self.room = room
        self.attendance = attendance
        #: Whether only a request, a socket or a duty can change what the room shows.
        self.is_steady = False
        self._services = services
        self._audience = Audience()
        self._lock = asyncio.Lock()
        self._callers = 0
        self._heard_at = 0.0
        self._duty: Duty | None = None
        self._hint: tuple[int, Hint] | None = None
        self._errand: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not self._callers and self.attendance.is_deserted(time.time())

    def view(self, guest: str) -> bytes:
        return self._audience.view(self.room, guest, self._moment())

    def visit(self, guest: Guest) -> None:
        self.attendance.requested(guest, time.time())
        self.review()

    @contextmanager
    def watched_by(self, guest: Guest) -> Iterator[Outbox]:
        """An outbox that gets the view now and after every change."""
        outbox = Outbox(guest.id)
        self.attendance.connected(guest, time.time())
        try:
            self.review()
            self._audience.outboxes.add(outbox)
            outbox.put(self.view(guest.id))
            yield outbox
        finally:
            self._audience.outboxes.discard(outbox)
            self.attendance.disconnected(guest.id, time.time())
            self.review()

    async def change(self, step: Step) -> None:
        """Take one step, and return once it is stored. Raises RefusalError or StoreError."""
        with self._kept_awake():
            async with self._lock:
                while (after := step(self.room, self._moment())) is not self.room:
                    try:
                        await self._services.store.update_room(self.room, after, time.time())
                    except VersionConflictError:
                        await self._reload()
                    else:
                        # News of a still later version can come before this answer does.
                        self.room = max(self.room, after, key=lambda room: room.version)
                        break
                self.review()

    async def hint(self) -> Hint:
        """Asking twice in a turn costs one search."""
        room = self.room
        if self._hint is None or self._hint[0] != room.turn_id:
            self._hint = room.turn_id, await self._services.bots.hint(room.record.position)
        return self._hint[1]

    async def catch_up(self) -> None:
        """Learn what other servers have done, if there can be any. Raises StoreError."""
        if self._services.cluster:
            with self._kept_awake():
                await self._services.cluster.catch_up([self])

    def hear(self, news: News, asked_at: float) -> None:
        changed = news.room.version > self.room.version
        if changed:
            self.room = news.room
        if asked_at > self._heard_at:
            self._heard_at = asked_at
            changed = changed or news.reports != self.attendance.reports
            self.attendance.hear(news.reports, time.time())
        if changed:
            self.review()

    def interrupted(self) -> None:
        self.attendance.interrupted(time.time())
        self.review()

    def review(self) -> None:
        """Push the view if it has changed, and set about whatever the room is to do next."""
        moment = self._moment()
        self.is_steady = self.attendance.is_steady and self.room.host in moment.present
        self._audience.show(self.room, moment)
        if cluster := self._services.cluster:
            cluster.report(self.room.code, self.attendance.report(moment.now))
        duty = rooms.next_duty(self.room, moment)
        if duty != self._duty:
            self.rest()
            self._duty = duty
            self._errand = asyncio.create_task(self._carry_out(duty)) if duty else None

    def rest(self) -> None:
        if self._errand is not None:
            self._errand.cancel()
        self._duty = self._errand = None

    def _moment(self) -> Moment:
        return self.attendance.moment(time.time())

    @contextmanager
    def _kept_awake(self) -> Iterator[None]:
        self._callers += 1
        try:
            yield
        finally:
            self._callers -= 1

    async def _reload(self) -> None:
        stored = await self._services.store.find_room(self.room.code)
        if stored is None:
            raise rooms.no_such_room()
        self.room = stored
        self.review()

    async def _carry_out(self, duty: Duty) -> None:
        move = await self._prepare(duty)
        # This ends by being cancelled, once the room has another duty or none.
        while True:
            early = duty.at - time.time()
            # Shielded, since a write that has begun lands whether or not anyone waits for it.
            await asyncio.shield(self._fulfil(duty, move))
            await asyncio.sleep(early if 0 < early < _RETRY_SECONDS else _RETRY_SECONDS)

    async def _prepare(self, duty: Duty) -> str:
        """The duty's move, once its time has come."""
        position, cluster = self.room.record.position, self._services.cluster
        if duty.level is None:
            await asyncio.sleep(duty.at - time.time())
            return position.random_move(DICE)
        if cluster and not cluster.leads(self.attendance.reports):
            await asyncio.sleep(max(0, duty.at - time.time()) + _DEFERENCE_SECONDS)
        # A stand-in's turn is far off, and mostly never comes.
        await asyncio.sleep(duty.at - time.time() - MOVE_SECONDS)
        move = await self._services.bots.choose(position, duty.level, self.room.hurry)
        await asyncio.sleep(duty.at - time.time())
        return move

    async def _fulfil(self, duty: Duty, move: str) -> None:
        try:
            await self.catch_up()
            await self.change(lambda room, moment: rooms.fulfil(room, duty, move, moment))
        except StoreError as error:
            log.error("A move has to wait for the database.", extra={"cause": str(error)})
            if self._duty == duty and not rooms.is_bots_turn(self.room, self._moment()):
                # The person could not have moved either.
                self.interrupted()
