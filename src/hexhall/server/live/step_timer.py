"""Taking a room's scheduled step: a bot's move, a stand-in's, the timer's, or a flag's fall."""

import asyncio
from math import inf
from random import SystemRandom
from typing import TYPE_CHECKING

from hexhall import rooms
from hexhall.levels import Level
from hexhall.rooms import ScheduledStep
from hexhall.server.ops.logs import log
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.workers.pool import MOVE_SECONDS, BotPool
from hexhall.storage import StoreError

if TYPE_CHECKING:
    from hexhall.server.live.room import LiveRoom

_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 60.0
#: How long a server leaves a bot's move to the one that is ahead of it in line.
_DEFERENCE_SECONDS = 2.0


class StepTimer:
    """Waits for a room's scheduled step and takes it, unless another replaces it first."""

    def __init__(self, bots: BotPool, clock: SystemClock) -> None:
        self._bots = bots
        self._clock = clock
        self._step: ScheduledStep | None = None
        self._task: asyncio.Task[None] | None = None
        #: When the task wakes, while it only waits for a person's time to run out.
        self._wakes_at = inf

    def schedule(self, live: "LiveRoom", step: ScheduledStep | None) -> None:
        if step == self._step:
            return
        self._step = step
        # Most moves only put the timer off, and the task can go on sleeping.
        if step and step.level is None and step.at >= self._wakes_at:
            return
        if self._task is not None:
            self._task.cancel()
        self._wakes_at = inf
        self._task = asyncio.create_task(self._carry_out(live, step)) if step else None

    async def _carry_out(self, live: "LiveRoom", step: ScheduledStep) -> None:
        """This ends by being cancelled, once the room has another step or none."""
        level, pause = step.level, _RETRY_SECONDS
        while True:
            try:
                await self._attempt(live, self._step or step, level)
            except Exception:
                log.exception("A room's own move failed, and a random one is tried.")
                await self._clock.sleep(pause)
                level, pause = None, min(2 * pause, _LONGEST_RETRY_SECONDS)

    async def _attempt(self, live: "LiveRoom", step: ScheduledStep, level: Level | None) -> None:
        if level is None:
            step = await self._time_up(step)
            position, failed = live.room.record.position, step.level is not None
            move = position.random_move(SystemRandom()) if step.has_move else ""
        else:
            move, failed = await self._bots_move(live, step, level)
        while True:
            early = step.at - self._clock.now()
            # Shielded, since a write that has begun lands whether or not anyone waits for it.
            await asyncio.shield(self._take(live, step, move, failed))
            await self._clock.sleep(early if 0 < early < _RETRY_SECONDS else _RETRY_SECONDS)

    async def _time_up(self, step: ScheduledStep) -> ScheduledStep:
        """Waits for this timer, or for the later one that has replaced it, and returns that."""
        while True:
            self._wakes_at = step.at
            await self._clock.sleep_until(step.at)
            self._wakes_at = inf
            if self._step is None or self._step == step:
                return step
            step = self._step

    async def _bots_move(
        self, live: "LiveRoom", step: ScheduledStep, level: Level
    ) -> tuple[str, bool]:
        """Returns once the move is due, with whether a weaker bot had to make it."""
        record, clock, due = live.room.record, self._clock, step.at
        if not live.is_first_in_line:
            await clock.sleep_until(max(due, clock.now()) + _DEFERENCE_SECONDS)
        # Most people are back before their stand-in is due, so the search starts as late as it can.
        await clock.sleep_until(due - MOVE_SECONDS)
        seconds = 0.0 if live.room.game.hurry else step.seconds
        theirs = step.engine and await self._bots.engines.choose(step.engine, record, seconds)
        move, maker = (
            (theirs, level)
            if theirs
            else await self._bots.choose(live.room.host, record.position, level, seconds)
        )
        await clock.sleep_until(due)
        return move, not theirs and (
            step.engine is not None or level.is_compiled != maker.is_compiled
        )

    async def _take(self, live: "LiveRoom", step: ScheduledStep, move: str, failed: bool) -> None:
        try:
            await live.catch_up()
            await live.change(
                lambda room, moment: rooms.take_scheduled(room, step, move, moment, failed)
            )
        except StoreError as error:
            log.error("A move has to wait for the database.", extra={"cause": str(error)})
            if self._step == step and not rooms.is_bots_turn(live.room, live.moment()):
                # The person could not have moved either.
                live.interrupted()
