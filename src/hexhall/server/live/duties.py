"""Making the moves that a room owes by itself: a bot's, a stand-in's and the timer's."""

import asyncio
from random import SystemRandom
from typing import TYPE_CHECKING

from hexhall import rooms
from hexhall.rooms import Duty
from hexhall.server.clock import Clock
from hexhall.server.ops.logs import log
from hexhall.server.workers.pool import MOVE_SECONDS, BotPool
from hexhall.storage import StoreError

if TYPE_CHECKING:
    from hexhall.server.live.room import LiveRoom

_RETRY_SECONDS = 1.0
#: How long a server leaves a bot's move to the one that is ahead of it in line.
_DEFERENCE_SECONDS = 2.0


class DutyTimer:
    """Waits for a room's next duty and carries it out, unless another replaces it first."""

    def __init__(self, bots: BotPool, clock: Clock) -> None:
        self._bots = bots
        self._clock = clock
        self._duty: Duty | None = None
        self._task: asyncio.Task[None] | None = None

    def schedule(self, live: "LiveRoom", duty: Duty | None) -> None:
        if duty == self._duty:
            return
        if self._task is not None:
            self._task.cancel()
        self._duty = duty
        self._task = asyncio.create_task(self._carry_out(live, duty)) if duty else None

    async def _carry_out(self, live: "LiveRoom", duty: Duty) -> None:
        move = await self._move_when_due(live, duty)
        # This ends by being cancelled, once the room has another duty or none.
        while True:
            early = duty.at - self._clock.now()
            # Shielded, since a write that has begun lands whether or not anyone waits for it.
            await asyncio.shield(self._fulfil(live, duty, move))
            await self._clock.sleep(early if 0 < early < _RETRY_SECONDS else _RETRY_SECONDS)

    async def _move_when_due(self, live: "LiveRoom", duty: Duty) -> str:
        position, clock = live.room.record.position, self._clock
        if duty.level is None:
            await clock.sleep_until(duty.at)
            return position.random_move(SystemRandom())
        if not live.is_first_in_line:
            await clock.sleep_until(max(duty.at, clock.now()) + _DEFERENCE_SECONDS)
        # Most people are back before their stand-in is due, so the search starts as late as it can.
        await clock.sleep_until(duty.at - MOVE_SECONDS)
        move = await self._bots.choose(position, duty.level, live.room.hurry)
        await clock.sleep_until(duty.at)
        return move

    async def _fulfil(self, live: "LiveRoom", duty: Duty, move: str) -> None:
        try:
            await live.catch_up()
            await live.change(lambda room, moment: rooms.fulfil(room, duty, move, moment))
        except StoreError as error:
            log.error("A move has to wait for the database.", extra={"cause": str(error)})
            if self._duty == duty and not rooms.is_bots_turn(live.room, live.moment()):
                # The person could not have moved either.
                live.interrupted()
