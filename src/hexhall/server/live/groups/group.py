"""One group while it is awake."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Set
from contextlib import contextmanager, suppress
from functools import partial

from hexhall.groups import Group, GroupStep, no_such_group, rights
from hexhall.rooms import Guest, RefusalError
from hexhall.server.live.cluster import Cluster
from hexhall.server.live.cycle import Live
from hexhall.server.live.groups.broadcast import Feed, GroupBroadcaster
from hexhall.server.live.groups.tables import TableRooms
from hexhall.server.live.outbox import Outbox
from hexhall.server.live.room import LiveRoom
from hexhall.server.ops.logs import log
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.storage import GroupStore, StoreError

#: Gives a group's next step, or None to delete it.
Change = Callable[[Group], Awaitable[GroupStep | None]]


class LiveGroup(Live[Group, Change]):
    """Adds what only a group has: its tables' rooms, and three feeds that are pushed sparingly."""

    _not_found = staticmethod(no_such_group)

    def __init__(
        self,
        group: Group,
        settings: Settings,
        tables: TableRooms,
        store: GroupStore,
        cluster: Cluster | None,
        clock: SystemClock,
    ) -> None:
        super().__init__(group, settings, cluster, clock)
        #: Whether the store may hold something newer.
        self.is_stale = False
        self._tables = tables
        self._store = store
        self._broadcaster = GroupBroadcaster()
        self._catching_up: asyncio.Task[None] | None = None
        #: The sockets that are open at its tables, and the version at which they were last checked.
        self._at_tables: dict[Outbox, LiveRoom] = {}
        self._checked_version = group.version

    @property
    def group(self) -> Group:
        return self.state

    def view(self, guest: str) -> bytes:
        return self._broadcaster.view(self.group, self._present(), guest)

    def visit(self, guest: Guest) -> None:
        """A group shows its members' names, so presence keeps only the guest's id."""
        super().visit(Guest(guest.id))

    @contextmanager
    def watched_by(self, guest: Guest, feed: Feed) -> Iterator[Outbox]:
        """An outbox that gets the feed now and after changes. Raises RefusalError."""
        if feed == "boards":
            rights.require_organiser(self.group, guest.id)
        with self._connected(Guest(guest.id)) as outbox:
            try:
                self._broadcaster.add(feed, outbox, self.group, self._present(), self._tables)
                yield outbox
            finally:
                self._broadcaster.discard(feed, outbox)

    @contextmanager
    def table_watched_by(self, guest: Guest, table: LiveRoom) -> Iterator[Outbox]:
        """A table's outbox, which ends once the group no longer lets the guest see it."""
        with self.kept_awake(), table.watched_by(guest) as outbox:
            self._at_tables[outbox] = table
            try:
                yield outbox
            finally:
                del self._at_tables[outbox]

    async def catch_up(self) -> None:
        """Learns of games that have ended, and of what other servers have done."""
        if self._cluster or self._is_behind():
            with self.kept_awake():
                async with self._lock:
                    if self._cluster or self.is_stale:
                        await self._reload()
                    await self._update_tables()

    def publish(self) -> None:
        self._broadcaster.push_redirects(self.group)
        self._broadcaster.push_views(self.group, self._present(), self._clock.monotonic())

    def tend(self) -> None:
        """Moves, results and who is away reach the sockets from here."""
        if self._is_behind() and (self._catching_up is None or self._catching_up.done()):
            self._catching_up = asyncio.create_task(self._catch_up_in_background())
        self.publish()
        self._broadcaster.push_boards(self.group, self._tables)
        self._report_presence(self._clock.now())

    def fall_asleep(self) -> None:
        super().fall_asleep()
        if self._catching_up:
            self._catching_up.cancel()
        self._tables.let_go()

    def _presence_changed(self) -> None:
        """Waits for `tend`, so that a class arriving at once causes few pushes."""

    async def _commit(self, step: Change) -> None:
        await super()._commit(step)
        self._check_table_sockets()
        # The step is stored, and `tend` tries again if its rooms cannot follow it now.
        with suppress(StoreError):
            await self._update_tables()

    async def _reload(self) -> None:
        await super()._reload()
        self._check_table_sockets()

    async def _write(self, step: Change) -> Group | None:
        """A new room's code being taken is a VersionConflictError too."""
        taken, now = await step(self.group), self._clock.now()
        with self._stale_on_failure():
            if taken is None:
                await self._store.drop(self.group.code, self.group.version, now)
            elif taken.group is not self.group:
                await self._store.update(self.group, *taken, now)
        return taken.group if taken else None

    async def _read(self) -> Group | None:
        self.is_stale = False
        with self._stale_on_failure():
            stored = await self._store.find(self.group.code, self.group)
            if self._cluster:
                self.presence.hear(await self._cluster.reports(self.group.code), self._clock.now())
        return stored

    @contextmanager
    def _stale_on_failure(self) -> Iterator[None]:
        """A failed read must be repeated, and a write that got no answer may have landed."""
        try:
            yield
        except StoreError:
            self.is_stale = True
            raise

    def _is_behind(self) -> bool:
        tables, group = self._tables, self.group
        return not self.is_gone and (
            self.is_stale or tables.have_new_results(group) or tables.are_behind(group)
        )

    async def _catch_up_in_background(self) -> None:
        try:
            await self.catch_up()
            self.publish()
        except (StoreError, RefusalError):
            pass
        except Exception:
            log.exception("A group could not be brought up to date.")

    async def _update_tables(self) -> None:
        if not self.is_gone:
            await self._tables.follow(self.group)
            if self._tables.have_new_results(self.group):
                await self._reload()

    def _check_table_sockets(self) -> None:
        if self._checked_version != self.group.version:
            self._checked_version = self.group.version
            for outbox, table in self._at_tables.items():
                outbox.check(partial(rights.require_at_table, self.group, room=table.room))

    def _present(self) -> Set[str]:
        return self.presence.moment(self._clock.now()).present.keys()
