"""One room while it is awake."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hexhall import rooms
from hexhall.learn.hints import Hint
from hexhall.rooms import Guest, Moment, Room
from hexhall.server.live.broadcast import Broadcaster
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.cycle import Live
from hexhall.server.live.outbox import Outbox
from hexhall.server.live.step_timer import StepTimer
from hexhall.server.live.uptime import Uptime
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.server.workers.pool import BotPool
from hexhall.storage import News, Store

Step = Callable[[Room, Moment], Room]

#: A room is woken this long before its clock needs it, and stays awake.
WAKE_AHEAD_SECONDS = 3.0


class LiveRoom(Live[Room, Step]):
    """Adds what only a room has: scheduled steps, a game's clock, and a push after every change."""

    _not_found = staticmethod(rooms.no_such_room)

    def __init__(
        self,
        room: Room,
        settings: Settings,
        store: Store,
        bots: BotPool,
        cluster: Cluster | None,
        clock: SystemClock,
        uptime: Uptime,
    ) -> None:
        super().__init__(room, settings, cluster, clock)
        #: The last search for a hint, with its turn's id, so that asking twice searches once.
        self.hint: tuple[int, asyncio.Task[Hint]] | None = None
        self._store = store
        self._uptime = uptime
        self._broadcaster = Broadcaster()
        self._timer = StepTimer(bots, clock)
        self._heard_at = 0.0

    @property
    def room(self) -> Room:
        return self.state

    @property
    def is_idle(self) -> bool:
        now, due = self._clock.now(), rooms.wake_at(self.room)
        is_due = due is not None and due <= now - self._uptime.downtime + WAKE_AHEAD_SECONDS
        is_due = is_due or rooms.is_clock_behind(self.room, self.moment())
        return self.is_gone or (super().is_idle and not is_due)

    @property
    def is_first_in_line(self) -> bool:
        """Whether this server moves the room's bots, when several servers have it awake."""
        return self._cluster is None or self._cluster.leads(self.presence.reports)

    def moment(self) -> Moment:
        downtime = self._uptime.downtime if self.room.clock_rule else 0.0
        return self.presence.moment(self._clock.now(), downtime)

    def view(self, guest: str) -> bytes:
        return self._broadcaster.view(self.room, guest, self.moment())

    @contextmanager
    def watched_by(self, guest: Guest) -> Iterator[Outbox]:
        """An outbox that gets the view now and after every change."""
        with self._connected(guest) as outbox:
            outbox.put(self.view(guest.id))
            yield outbox

    async def catch_up(self) -> None:
        """Reads other servers' changes, and the clocks' downtime. Raises StoreError."""
        if self._cluster or self.room.clock_rule:
            with self.kept_awake():
                if self._cluster:
                    await self._cluster.catch_up([self])
                if self.room.clock_rule:
                    await self._uptime.catch_up()

    def hear(self, news: News, asked_at: float) -> None:
        """Takes in a query's answer, but not its presence if a later query was answered first."""
        if news.room is None:
            self.vanish()
            return
        changed = news.room.version > self.room.version
        if changed:
            self.state = news.room
        if asked_at > self._heard_at:
            self._heard_at = asked_at
            changed = changed or news.reports != self.presence.reports
            self.presence.hear(news.reports, self._clock.now())
        if changed:
            self.publish()

    def interrupted(self) -> None:
        """Nobody could move until now, so the turn gets its whole time again."""
        self.presence.interrupted(self._clock.now())
        self.publish()

    def forget(self, guest: str) -> None:
        """Removes an erased guest's name from the watchers."""
        if self.presence.knows(guest):
            self.presence.forget(guest)
            self.publish()

    def publish(self) -> None:
        """Brings the sockets, the other servers and the scheduled step up to date."""
        if self.is_gone:
            return
        moment = self.moment()
        host_is_here = not self.room.has_host or self.room.host in moment.present
        self.is_steady = self.presence.is_steady and host_is_here
        self._broadcaster.push(self._outboxes, self.room, moment)
        self._report_presence(moment.now)
        self._timer.schedule(self, rooms.scheduled_step(self.room, moment))

    def fall_asleep(self) -> None:
        super().fall_asleep()
        self._timer.schedule(self, None)

    async def _commit(self, step: Step) -> None:
        """A flag that is due falls first, and is published even if the step is then refused."""
        if self.room.clock_rule:
            await self._uptime.catch_up()
            before = self.room
            await super()._commit(rooms.check_flag)
            if self.room is not before:
                self.publish()
        await super()._commit(step)

    async def _reload(self) -> None:
        await super()._reload()
        self.publish()

    async def _write(self, step: Step) -> Room:
        if (after := step(self.room, self.moment())) is not self.room:
            await self._store.update_room(self.room, after, self._clock.now())
        return after

    async def _read(self) -> Room | None:
        return await self._store.find_room(self.room.code)
