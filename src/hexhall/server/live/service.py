"""What a guest can do to a room, whichever transport the request came by."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from hexhall import rooms
from hexhall.learn.hints import Hint
from hexhall.rooms import Command, Guest, Moment, NewRoom, Phase, Room, commands
from hexhall.rooms.seats.seat import Occupant
from hexhall.rooms.seats.seating import engine_in
from hexhall.server.errors import ApiError
from hexhall.server.live.admission import Admission
from hexhall.server.live.registry import RoomRegistry
from hexhall.server.live.room import LiveRoom
from hexhall.server.ops.logs import log
from hexhall.server.ops.quotas import Quotas
from hexhall.server.review.evaluator import Asker, Evaluator
from hexhall.server.workers.pool import BotPool


@dataclass
class RoomService:
    """Counts a guest's request against the limits, lets them in, and takes the room's step."""

    _registry: RoomRegistry
    _admission: Admission
    _quotas: Quotas
    _bots: BotPool
    _evaluator: Evaluator

    async def create(self, host: Guest, plan: NewRoom, address: str) -> LiveRoom:
        self._quotas.check_names(*plan.names)
        self._check_engines(plan.seats or ())
        self._admission.check_new_room()

        def with_code(code: str) -> Room:
            room = rooms.new_room(code, host, plan)
            self._admission.count_new_rooms(host.id, address)
            return room

        live = await self._registry.create(host, with_code)
        log.info("A room was made.", extra={"guest": host.id, "address": address})
        return live

    async def visit(self, code: str, guest: Guest, address: str) -> LiveRoom:
        live = await self._admission.enter(code, guest, address)
        live.visit(guest)
        return live

    async def obey(self, code: str, guest: Guest, command: Command, address: str) -> LiveRoom:
        self._quotas.commands_by_guest.spend(guest.id)
        if isinstance(command, commands.Rename):
            self._quotas.check_names(command.name)
        if isinstance(command, commands.SetSeat):
            self._check_engines([command.to])
        live = await self._admission.enter(code, guest, address)
        # Taking a room off one's list must not set its bots and its timer going.
        if not isinstance(command, commands.Dismiss | commands.HandOver):
            live.visit(guest)

        def step(room: Room, moment: Moment) -> Room:
            after = rooms.obey(room, guest, command, moment)
            # Someone who leaves a running game is never refused, though a bot takes their seat.
            if room.phase is not Phase.PLAYING or isinstance(command, commands.SetSeat):
                self._admission.check_bots(room, after)
            return after

        await live.change(step)
        return live

    async def hint(self, code: str, guest: Guest, address: str) -> Hint:
        with self._quotas.studying(guest.id, address):
            live = await self.visit(code, guest, address)
            # In a game against people, its own settings say whether there are hints.
            if not live.room.is_against_people(guest.id):
                await self._evaluator.check_hint(live.room.record, Asker(guest.id, address))
            await live.change(lambda room, moment: rooms.take_hint(room, guest, moment))
            room = live.room
            if room.game.hinted_turn != room.turn_id:
                raise ApiError(409, "stale", "That turn has passed.")
            if live.hint is None or live.hint[0] != room.turn_id:
                search = asyncio.create_task(self._evaluator.hint(room.record.position, guest.id))
                live.hint = room.turn_id, search
            turn_id, search = live.hint
            hint = await asyncio.shield(search)
            await live.change(
                lambda room, moment: rooms.note_hint(room, turn_id, hint.move, moment)
            )
            return hint

    def _check_engines(self, occupants: Iterable[str]) -> None:
        """A request can only choose among the engines that the host has named."""
        offered = [f"bot:{name}" for name in self._bots.engines.games]
        if any(engine_in(one) is not None and one not in offered for one in occupants):
            known = ", ".join([*Occupant, *offered])
            raise ApiError(422, "malformed", f"A seat is for one of: {known}.")
