"""One room while it is awake: check, store, then answer and push."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import SystemRandom

from pydantic import TypeAdapter

from hexhall import rooms
from hexhall.rooms import Duty, Guest, Moment, RefusalError, Room, RoomView
from hexhall.server.attendance import Attendance
from hexhall.server.bot_pool import BotPool
from hexhall.server.errors import log
from hexhall.server.outbox import Outbox
from hexhall.storage import Store, StoreError, VersionConflictError

Step = Callable[[Room, Moment], Room]

DICE = SystemRandom()
_VIEW = TypeAdapter(RoomView)
_RETRY_SECONDS = 1.0


class Attendant:
    def __init__(self, room: Room, attendance: Attendance, store: Store, bots: BotPool) -> None:
        self.room = room
        self.attendance = attendance
        self._store = store
        self._bots = bots
        self._lock = asyncio.Lock()
        self._outboxes: set[Outbox] = set()
        self._shown: object = None
        self._duty: Duty | None = None
        self._errand: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not self._lock.locked() and self.attendance.is_deserted(time.time())

    def view(self, guest: str) -> bytes:
        return _VIEW.dump_json(rooms.view_for(self.room, guest, self._moment()))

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
            self._outboxes.add(outbox)
            outbox.put(self.view(guest.id).decode())
            yield outbox
        finally:
            self._outboxes.discard(outbox)
            self.attendance.disconnected(guest.id, time.time())
            self.review()

    async def change(self, step: Step) -> None:
        """Take one step, and return once it is stored. Raises RefusalError or StoreError."""
        # Shielded, since a write that has begun lands whether or not its caller still waits.
        await asyncio.shield(self._change(step))

    def review(self) -> None:
        """Push the view if it has changed, and set about whatever the room is to do next."""
        moment = self._moment()
        shown = (self.room.version, moment.present, rooms.acting_host(self.room, moment))
        if shown != self._shown:
            self._shown = shown
            self._push()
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

    async def _change(self, step: Step) -> None:
        async with self._lock:
            while (after := step(self.room, self._moment())) is not self.room:
                try:
                    await self._store.update_room(self.room, after, time.time())
                except VersionConflictError:
                    await self._reload()
                else:
                    self.room = after
                    break
            self.review()

    async def _reload(self) -> None:
        stored = await self._store.find_room(self.room.code)
        if stored is None:
            raise rooms.no_such_room()
        self.room = stored
        self.review()

    def _push(self) -> None:
        frames: dict[str, str] = {}
        for outbox in self._outboxes:
            try:
                rooms.admit(self.room, outbox.guest)
            except RefusalError as refusal:
                outbox.end(refusal)
                continue
            if outbox.guest not in frames:
                frames[outbox.guest] = self.view(outbox.guest).decode()
            outbox.put(frames[outbox.guest])

    async def _carry_out(self, duty: Duty) -> None:
        room = self.room
        position = room.record.position
        move = await self._bots.choose(position, duty.level, room.hurry) if duty.level else None
        await asyncio.sleep(duty.at - time.time())
        chosen = move or position.random_move(DICE)
        # This ends by being cancelled, once the room has another duty or none.
        while True:
            early = duty.at - time.time()
            try:
                await self.change(lambda room, moment: rooms.fulfil(room, duty, chosen, moment))
            except StoreError as error:
                log.error("The database failed, so a move has to wait: %s", error)
            await asyncio.sleep(early if 0 < early < _RETRY_SECONDS else _RETRY_SECONDS)
