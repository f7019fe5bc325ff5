"""One group while it is awake."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Set
from contextlib import contextmanager, suppress

from hexhall.groups import Group, Step, no_such_group, rights
from hexhall.rooms import Guest, RefusalError
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.groups.broadcast import Feed, GroupBroadcaster
from hexhall.server.live.groups.tables import TableRooms
from hexhall.server.live.outbox import Outbox
from hexhall.server.live.presence import PresenceTracker
from hexhall.server.live.room import LiveRoom
from hexhall.server.ops.logs import log
from hexhall.server.ops.system_clock import SystemClock
from hexhall.storage import GroupStore, StoreError, VersionConflictError

#: Gives a group's next step, or None to delete it.
Change = Callable[[Group], Awaitable[Step | None]]


class LiveGroup:
    """Holds a group's latest state, and changes it a step at a time: check, store, then push."""

    def __init__(
        self,
        group: Group,
        presence: PresenceTracker,
        tables: TableRooms,
        store: GroupStore,
        cluster: Cluster | None,
        clock: SystemClock,
    ) -> None:
        self.group = group
        self.presence = presence
        self.is_gone = False
        #: Whether the store may hold something newer.
        self.is_stale = False
        self._tables = tables
        self._store = store
        self._cluster = cluster
        self._clock = clock
        self._broadcaster = GroupBroadcaster()
        self._lock = asyncio.Lock()
        self._tending: asyncio.Task[None] | None = None
        #: The sockets that are open at its tables, and the version that last let them stay.
        self._at_tables: dict[Outbox, LiveRoom] = {}
        self._guarded = group.version

    @property
    def is_idle(self) -> bool:
        is_deserted = not self._at_tables and self.presence.is_deserted(self._clock.now())
        return (self.is_gone or is_deserted) and not self._lock.locked()

    def view(self, guest: str) -> bytes:
        return self._broadcaster.view(self.group, self._present(), guest)

    def visit(self, guest: Guest) -> None:
        self.presence.requested(Guest(guest.id), self._clock.now())

    @contextmanager
    def watched_by(self, guest: Guest, feed: Feed) -> Iterator[Outbox]:
        """An outbox that gets the feed now and after changes. Raises RefusalError."""
        if feed == "boards":
            rights.require_organiser(self.group, guest.id)
        outbox = Outbox(guest.id)
        self.presence.connected(Guest(guest.id), self._clock.now())
        try:
            self._broadcaster.add(feed, outbox, self.group, self._present(), self._tables)
            self._broadcaster.push_calls(self.group)
            yield outbox
        finally:
            self._broadcaster.discard(feed, outbox)
            self.presence.disconnected(guest.id, self._clock.now())

    @contextmanager
    def table_watched_by(self, guest: Guest, table: LiveRoom) -> Iterator[Outbox]:
        """A table's outbox, which ends once the group no longer lets the guest see it."""
        with table.watched_by(guest) as outbox:
            self._at_tables[outbox] = table
            try:
                yield outbox
            finally:
                del self._at_tables[outbox]

    async def change(self, change: Change) -> None:
        """Returns once the step is stored, and its rooms have followed if they can."""
        async with self._lock:
            while not await self._tries(change):
                await self._reload()
            self._guard_tables()
            # The step stands, and `tend` makes up for a failure here.
            with suppress(StoreError):
                await self._follow()
        self._push()

    async def catch_up(self) -> None:
        """Learns of games that have ended, and of what other servers have done."""
        if self._cluster or self._is_behind():
            async with self._lock:
                if self._cluster or self.is_stale:
                    await self._reload()
                await self._follow()

    def tend(self) -> None:
        """Called twice a second. Moves, results and who is away reach the sockets from here."""
        if self._is_behind() and (self._tending is None or self._tending.done()):
            self._tending = asyncio.create_task(self._catch_up_unasked())
        self._push()
        self._broadcaster.push_boards(self.group, self._tables)
        if self._cluster:
            self._cluster.report(self.group.code, self.presence.report(self._clock.now()))

    def fall_asleep(self) -> None:
        if self._tending:
            self._tending.cancel()
        if self._cluster:
            self._cluster.report(self.group.code, None)
        self._tables.let_go()

    def _is_behind(self) -> bool:
        tables, group = self._tables, self.group
        return not self.is_gone and (
            self.is_stale or tables.have_news(group) or tables.are_behind(group)
        )

    async def _catch_up_unasked(self) -> None:
        try:
            await self.catch_up()
            self._push()
        except (StoreError, RefusalError):
            pass
        except Exception:
            log.exception("A group could not be brought up to date.")

    async def _tries(self, change: Change) -> bool:
        """False if another server was first, or a new room's code is taken."""
        if self.is_gone:
            raise no_such_group()
        step, now = await change(self.group), self._clock.now()
        try:
            if step is None:
                await self._store.drop(self.group.code, self.group.version, now)
                self._vanish()
            elif step.group is not self.group:
                await self._store.update(self.group, *step, now)
                self.group = step.group
        except VersionConflictError:
            return False
        except StoreError:
            # A write that got no answer may land even so.
            self.is_stale = True
            raise
        return True

    async def _follow(self) -> None:
        if not self.is_gone:
            await self._tables.follow(self.group)
            if self._tables.have_news(self.group):
                await self._reload()

    async def _reload(self) -> None:
        self.is_stale = False
        try:
            stored = await self._store.find(self.group.code, self.group)
            if self._cluster:
                self.presence.hear(await self._cluster.reports(self.group.code), self._clock.now())
        except StoreError:
            self.is_stale = True
            raise
        if stored is None:
            self._vanish()
            raise no_such_group()
        self.group = stored
        self._guard_tables()

    def _guard_tables(self) -> None:
        if self._guarded == self.group.version:
            return
        self._guarded = self.group.version
        for outbox, table in self._at_tables.items():
            try:
                rights.require_at_table(self.group, outbox.guest, table.room)
            except RefusalError as refusal:
                outbox.end(refusal)

    def _vanish(self) -> None:
        self.is_gone = True
        self._broadcaster.end(no_such_group())

    def _present(self) -> Set[str]:
        return self.presence.moment(self._clock.now()).present.keys()

    def _push(self) -> None:
        self._broadcaster.push_calls(self.group)
        self._broadcaster.push_views(self.group, self._present(), self._clock.monotonic())
