"""One room while it is awake."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hexhall import rooms
from hexhall.learn.hints import Hint
from hexhall.rooms import Guest, Moment, Room, attendance
from hexhall.server.live.broadcast import Broadcaster
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.duties import DutyTimer
from hexhall.server.live.outbox import Outbox
from hexhall.server.live.presence import PresenceTracker
from hexhall.server.live.uptime import Uptime
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.workers.pool import BotPool
from hexhall.storage import News, Store, VersionConflictError

Step = Callable[[Room, Moment], Room]

#: A room is woken this long before its clock needs it, and stays awake.
WAKE_AHEAD_SECONDS = 3.0


class LiveRoom:
    """Holds a room's latest version, and changes it one step at a time: check, store, then push."""

    def __init__(
        self,
        room: Room,
        presence: PresenceTracker,
        store: Store,
        bots: BotPool,
        cluster: Cluster | None,
        clock: SystemClock,
        uptime: Uptime,
    ) -> None:
        self.room = room
        self.presence = presence
        #: Whether only a request, a socket or a duty can change what the room shows.
        self.is_steady = False
        #: Whether its row has been dropped, as when its group is deleted.
        self.is_gone = False
        #: The last search for a hint, with its turn's id, so that asking twice costs one.
        self.hint: tuple[int, asyncio.Task[Hint]] | None = None
        self._store = store
        self._cluster = cluster
        self._clock = clock
        self._uptime = uptime
        self._broadcaster = Broadcaster()
        self._duties = DutyTimer(bots, clock)
        self._lock = asyncio.Lock()
        self._callers = 0
        self._heard_at = 0.0

    @property
    def is_idle(self) -> bool:
        now, due = self._clock.now(), rooms.wake_at(self.room)
        is_due = due is not None and due <= now - self._uptime.downtime + WAKE_AHEAD_SECONDS
        is_due = is_due or attendance.followed(self.room, self.moment()) is not self.room
        return self.is_gone or (not (self._callers or is_due) and self.presence.is_deserted(now))

    @property
    def is_first_in_line(self) -> bool:
        """Whether it falls to this server, of those that have the room awake, to move its bots."""
        return self._cluster is None or self._cluster.leads(self.presence.reports)

    def moment(self) -> Moment:
        downtime = self._uptime.downtime if self.room.game_clock else 0.0
        return self.presence.moment(self._clock.now(), downtime)

    def view(self, guest: str) -> bytes:
        return self._broadcaster.view(self.room, guest, self.moment())

    def visit(self, guest: Guest) -> None:
        """Notes a request, which makes the guest present for a while."""
        is_news = not (self.is_steady and self.presence.is_connected(guest))
        self.presence.requested(guest, self._clock.now())
        if is_news:
            self.refresh()

    @contextmanager
    def watched_by(self, guest: Guest) -> Iterator[Outbox]:
        """An outbox that gets the view now and after every change."""
        outbox = Outbox(guest.id)
        self.presence.connected(guest, self._clock.now())
        try:
            self.refresh()
            self._broadcaster.outboxes.add(outbox)
            outbox.put(self.view(guest.id))
            yield outbox
        finally:
            self._broadcaster.outboxes.discard(outbox)
            self.presence.disconnected(guest.id, self._clock.now())
            self.refresh()

    async def change(self, step: Step) -> None:
        """Takes one step, and returns once it is stored. Raises RefusalError or StoreError."""
        with self.kept_awake():
            async with self._lock:
                if self.room.game_clock:
                    await self._uptime.catch_up()
                    if await self._take(rooms.check_flag):
                        self.refresh()
                await self._take(step)
                self.refresh()

    async def catch_up(self) -> None:
        """Learns what other servers have done, and how long all were down. Raises StoreError."""
        if self._cluster or self.room.game_clock:
            with self.kept_awake():
                if self._cluster:
                    await self._cluster.catch_up([self])
                if self.room.game_clock:
                    await self._uptime.catch_up()

    def hear(self, news: News, asked_at: float) -> None:
        """Takes in what the database said. Presence from an overtaken query is ignored."""
        if news.room is None:
            self.vanish()
            return
        changed = news.room.version > self.room.version
        if changed:
            self.room = news.room
        if asked_at > self._heard_at:
            self._heard_at = asked_at
            changed = changed or news.reports != self.presence.reports
            self.presence.hear(news.reports, self._clock.now())
        if changed:
            self.refresh()

    def interrupted(self) -> None:
        """Nobody could move until now, so the turn gets its whole time again."""
        self.presence.interrupted(self._clock.now())
        self.refresh()

    def forget(self, guest: str) -> None:
        """An erased guest's name does not linger among the watchers."""
        if self.presence.knows(guest):
            self.presence.forget(guest)
            self.refresh()

    def refresh(self) -> None:
        """Brings the sockets, the other servers and the next duty up to date."""
        if self.is_gone:
            return
        moment = self.moment()
        is_led = not self.room.has_host or self.room.host in moment.present
        self.is_steady = self.presence.is_steady and is_led
        self._broadcaster.push(self.room, moment)
        if self._cluster:
            self._cluster.report(self.room.code, self.presence.report(moment.now))
        self._duties.schedule(self, rooms.next_duty(self.room, moment))

    def vanish(self) -> None:
        self.is_gone, self.is_steady = True, False
        self.fall_asleep()
        for outbox in self._broadcaster.outboxes:
            outbox.end(rooms.no_such_room())
        if self._cluster:
            self._cluster.report(self.room.code, None)

    def fall_asleep(self) -> None:
        self._duties.schedule(self, None)

    @contextmanager
    def kept_awake(self) -> Iterator[None]:
        self._callers += 1
        try:
            yield
        finally:
            self._callers -= 1

    async def _take(self, step: Step) -> bool:
        """Whether the step has changed the room."""
        while (after := step(self.room, self.moment())) is not self.room:
            try:
                await self._store.update_room(self.room, after, self._clock.now())
            except VersionConflictError:
                await self._reload()
            else:
                # Another server's later version can arrive before our write returns.
                self.room = max(self.room, after, key=lambda room: room.version)
                return True
        return False

    async def _reload(self) -> None:
        stored = await self._store.find_room(self.room.code)
        if stored is None:
            self.vanish()
            raise rooms.no_such_room()
        self.room = stored
        self.refresh()
