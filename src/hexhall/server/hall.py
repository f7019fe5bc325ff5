"""All the rooms that are awake."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from hexhall import rooms
from hexhall.learn.hints import Hint
from hexhall.rooms import Command, Guest, NewRoom, Phase, RefusalError, Room, commands
from hexhall.server.attendance import Attendance
from hexhall.server.attendant import DICE, Attendant, Services
from hexhall.server.bot_pool import BotPool
from hexhall.server.capacity import Capacity
from hexhall.server.cluster import Cluster
from hexhall.server.codes import is_code, new_code
from hexhall.server.errors import ApiError
from hexhall.server.guests import Guests
from hexhall.server.library import Library
from hexhall.server.logs import log
from hexhall.server.memory import Memory
from hexhall.server.metrics import Metrics
from hexhall.server.quotas import Quotas
from hexhall.server.settings import Settings
from hexhall.storage import Store, StoreError, VersionConflictError

_ROUND_SECONDS = 0.5
#: After a stop of this long, turns get their whole time again.
_STALL_SECONDS = 3
_EXPIRY_ROUND_SECONDS = 600


class Hall:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.guests = Guests(store)
        self.quotas = Quotas(settings)
        self.bots = BotPool(settings.bot_workers)
        self.library = Library(store, self.bots)
        self._awake: dict[str, Attendant] = {}
        self._capacity = Capacity(settings)
        self._memory = Memory()
        self._cluster = Cluster(store.peers, self._awake, self.guests) if store.peers else None
        self._services = Services(store, self.bots, self._cluster)
        self._chores: list[asyncio.Task[None]] = []
        self.metrics = Metrics()
        self.metrics.watch("rooms", "Rooms that are awake.", lambda: len(self._awake))
        self.metrics.watch("sockets", "Open sockets.", lambda: self._sockets)
        self.metrics.watch("bot_queue", "Bots' moves not yet given.", lambda: self.bots.demand)
        self.metrics.watch("lag_seconds", "The event loop's delay.", lambda: self._capacity.lag)

    @property
    def _sockets(self) -> int:
        return self.quotas.sockets_by_address.total

    def open(self) -> None:
        shared = self._cluster.chores() if self._cluster else []
        chores = [self._do_rounds, self._expire_lobbies, *shared]
        self._chores = [asyncio.create_task(_keep_at(chore)) for chore in chores]
        self.bots.start()

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        for attendant in self._awake.values():
            attendant.rest()
        await self.bots.stop()
        if self._cluster:
            await self._cluster.leave()

    async def add_room(self, host: Guest, plan: NewRoom, address: str) -> Attendant:
        self.quotas.check_names(*plan.names)
        self._capacity.check(len(self._awake), self._sockets)
        while True:
            room = rooms.new_room(new_code(), host, plan)
            self.quotas.rooms_by_guest.spend(host.id)
            self.quotas.rooms_by_address.spend(address)
            with suppress(VersionConflictError):
                await self.store.add_room(room, time.time())
                attendant = self._wake(room)
                attendant.visit(host)
                log.info("A room was made.", extra={"guest": host.id, "address": address})
                return attendant

    async def enter(
        self, code: str, guest: Guest, address: str, key: str | None = None
    ) -> Attendant:
        """The room's attendant, if the guest may come in, or has a seat link's key."""
        attendant = await self._find(code)
        known = attendant and (
            guest.id in attendant.room.members or attendant.attendance.knows(guest.id)
        )
        if not known:
            # Past the limit a right code is refused too, or the refusals would give it away.
            self.quotas.wrong_codes_by_guest.check(guest.id)
            self.quotas.wrong_codes_by_address.check(address)
        try:
            if attendant is None:
                raise rooms.no_such_room()
            rooms.admit(attendant.room, guest.id, key)
        except RefusalError as refusal:
            if refusal.ground is rooms.Ground.UNKNOWN:
                self.quotas.wrong_codes_by_guest.spend(guest.id)
                self.quotas.wrong_codes_by_address.spend(address)
            raise
        if not known and not (key and attendant.room.giver_of(key)):
            self._capacity.check_room(len(attendant.attendance.moment(time.time()).present))
        return attendant

    async def command(self, code: str, guest: Guest, command: Command, address: str) -> Attendant:
        began = time.monotonic()
        self.quotas.commands_by_guest.spend(guest.id)
        if isinstance(command, commands.Rename):
            self.quotas.check_names(command.name)
        key = command.key if isinstance(command, commands.Claim) else None
        attendant = await self.enter(code, guest, address, key)
        attendant.visit(guest)

        def step(room: Room, moment: rooms.Moment) -> Room:
            after = rooms.obey(room, guest, command, moment, DICE)
            may_be_refused = room.phase is not Phase.PLAYING or isinstance(
                command, commands.SetSeat
            )
            if may_be_refused and _uses_bots(after) and not _uses_bots(room):
                self._check_bot_work(after.host)
            return after

        await attendant.change(step)
        if isinstance(command, commands.Move):
            self.metrics.move_seconds.observe(time.monotonic() - began)
        return attendant

    async def new_seat_key(self, code: str, guest: Guest, address: str) -> str:
        self.quotas.commands_by_guest.spend(guest.id)
        attendant, key = await self.enter(code, guest, address), secrets.token_urlsafe(16)
        attendant.visit(guest)
        await attendant.change(lambda room, moment: rooms.offer_seats(room, guest, key, moment))
        return key

    async def hint(self, code: str, guest: Guest, address: str) -> Hint:
        with self.quotas.studying(guest.id, address):
            attendant = await self.enter(code, guest, address)
            attendant.visit(guest)
            await attendant.change(lambda room, moment: rooms.take_hint(room, guest, moment))
            if attendant.room.hinted_turn != attendant.room.turn_id:
                raise ApiError(409, "stale", "That turn has passed.")
            return await attendant.hint()

    async def _find(self, code: str) -> Attendant | None:
        attendant = self._awake.get(code)
        if attendant is None:
            room = await self.store.find_room(code) if is_code(code) else None
            if room is None:
                return None
            attendant = self._wake(room)
        # A guest may know more than this server does, having just had an answer from another.
        await attendant.catch_up()
        return attendant

    def _wake(self, room: Room) -> Attendant:
        if room.code not in self._awake:
            attendance = Attendance(time.time(), self.settings.presence_seconds, self.settings.pace)
            self._awake[room.code] = Attendant(room, attendance, self._services)
        return self._awake[room.code]

    def _check_bot_work(self, host: str) -> None:
        hosts = [a.room.host for a in self._awake.values() if _uses_bots(a.room)]
        if hosts.count(host) >= (most := self.settings.bot_games_per_guest):
            message = f"One guest can have at most {most} games with bots open at once."
            raise ApiError(429, "bots_busy", message)
        if len(hosts) >= self.settings.bot_games:
            raise ApiError(
                429, "bots_busy", "The bots have all the games they can play. Try later."
            )

    async def _do_rounds(self) -> None:
        """Presence also ends by time alone, which no request or socket announces."""
        while True:
            # The monotonic clock would stand still while the machine sleeps.
            due = time.time() + _ROUND_SECONDS
            await asyncio.sleep(_ROUND_SECONDS)
            late = max(0, time.time() - due)
            self._capacity.note_delay(late)
            if late > _STALL_SECONDS:
                for attendant in self._awake.values():
                    attendant.interrupted()
            if self._memory.crowd_has_left(len(self._awake)):
                self.guests.forget_all()
                self._memory.give_back()
            self._memory.tend(self._sockets)
            for attendant in [one for one in self._awake.values() if not one.is_steady]:
                is_idle = attendant.is_idle
                attendant.review()
                if is_idle:
                    attendant.rest()
                    del self._awake[attendant.room.code]

    async def _expire_lobbies(self) -> None:
        patience = self.settings.lobby_idle_seconds
        while True:
            await asyncio.sleep(min(patience, _EXPIRY_ROUND_SECONDS))
            with suppress(StoreError):
                now = time.time()
                await self.store.expire_lobbies(now - patience, set(self._awake), now)


async def _keep_at(chore: Callable[[], Awaitable[None]]) -> None:
    """A fault in one room must not end a chore that all of them need."""
    while True:
        try:
            await chore()
        except Exception:
            log.exception("A chore failed, and starts again.")
            await asyncio.sleep(_ROUND_SECONDS)


def _uses_bots(room: Room) -> bool:
    return room.phase is Phase.PLAYING and any(seat.level for seat in room.seats)
