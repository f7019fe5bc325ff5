"""What a guest can do to a group."""

from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom

from hexhall import groups
from hexhall.groups import Command, Group, GroupStep, NewGroup, commands, rights
from hexhall.rooms import Guest, RefusalError
from hexhall.server.errors import ApiError
from hexhall.server.live.admission import Admission
from hexhall.server.live.groups.group import Change, LiveGroup
from hexhall.server.live.groups.registry import GroupRegistry
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.ops.logs import log
from hexhall.server.ops.quotas import Quotas
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import DamagedError, GroupStore

#: The most groups that one guest may have made or joined.
_MOST_GROUPS = 50

_RNG = SystemRandom()


@dataclass
class GroupService:
    """Counts a guest's request against the limits, lets them in, and takes the group's step."""

    _registry: GroupRegistry
    _rooms: RoomRegistry
    _store: GroupStore
    _admission: Admission
    _quotas: Quotas
    _throttled: ThrottledThread
    _clock: SystemClock

    async def create(self, founder: Guest, plan: NewGroup, address: str) -> LiveGroup:
        self._quotas.check_names(plan.name)
        self._admission.check_new_room()
        await self._check_count(founder.id)

        def with_code(code: str) -> Group:
            group = groups.new_group(code, founder.id, plan)
            self._admission.count_new_rooms(founder.id, address)
            return group

        live = await self._registry.create(founder, with_code)
        log.info("A group was made.", extra={"guest": founder.id, "address": address})
        return live

    async def visit(self, code: str, guest: Guest, address: str) -> LiveGroup:
        self._quotas.commands_by_guest.spend(guest.id)
        return await self.enter(code, guest, address)

    async def enter(self, code: str, guest: Guest, address: str) -> LiveGroup:
        """The group as it is now. A wrong code counts against the same limit as for rooms."""
        live = await self._registry.find(code)
        if not (live and (guest.id in live.group.insiders or live.presence.knows(guest.id))):
            self._quotas.check_wrong_codes(guest.id, address)
        if live is None:
            self._quotas.spend_wrong_code(guest.id, address)
            raise groups.no_such_group()
        live.visit(guest)
        await live.catch_up()
        return live

    async def obey(self, code: str, guest: Guest, command: Command, address: str) -> LiveGroup:
        self._quotas.check_names(*_names_in(command))
        live = await self.visit(code, guest, address)
        if isinstance(command, commands.Join) and guest.id not in live.group.insiders:
            await self._check_count(guest.id)

        async def step(group: Group) -> GroupStep:
            arguments = group, guest.id, command, self._clock.now(), _RNG
            if isinstance(command, commands.WithoutRooms):
                return groups.obey(*arguments)
            self._admission.check_new_room()
            taken = await self._throttled.run(code, groups.obey, *arguments)
            self._admission.count_new_rooms(guest.id, address, len(taken.rooms))
            return taken

        await self._change(live, step)
        return live

    async def delete(self, code: str, guest: Guest, address: str) -> None:
        async def step(group: Group) -> None:
            rights.require_organiser(group, guest.id)

        await self._change(await self.visit(code, guest, address), step)

    async def erase_guest(self, code: str, guest: str) -> None:
        async def step(group: Group) -> GroupStep | None:
            after = groups.erase_guest(group, guest)
            return GroupStep(after) if after else None

        try:
            if live := await self._registry.find(code):
                # It may be deleted meanwhile.
                with suppress(RefusalError):
                    await live.catch_up()
                    await self._change(live, step)
        except DamagedError:
            await self._store.drop(code, None, self._clock.now())

    async def _change(self, live: LiveGroup, change: Change) -> None:
        """Deleting a name or the group deletes rooms too, so any of them that are awake close."""
        before = live.group
        await live.change(change)
        if live.is_gone or before.by_id.keys() - live.group.by_id.keys():
            await self._rooms.forget_dropped(before.code)
            await self._store.scrub()

    async def _check_count(self, guest: str) -> None:
        if len(await self._store.listed(guest)) >= _MOST_GROUPS:
            message = f"A guest is in at most {_MOST_GROUPS} groups. Leave or delete one first."
            raise ApiError(429, "too_many_groups", message)


def _names_in(command: Command) -> list[str]:
    return (
        command.names
        if isinstance(command, commands.AddNames)
        else [getattr(command, "name", None) or ""]
    )
