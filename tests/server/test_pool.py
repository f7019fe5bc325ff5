"""Sharing the workers, and errors in a job. For sharing, a job is a sleep in skipped time."""

import asyncio
import os
import selectors
from collections import Counter
from types import SimpleNamespace

import pytest

from hexhall import Hex
from hexhall.bots import Level
from hexhall.rooms import scheduled_step
from hexhall.server.errors import ApiError
from hexhall.server.live.step_timer import StepTimer
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.review.cache import ROUND_SECONDS
from hexhall.server.settings import Settings
from hexhall.server.workers.engines import EnginePool
from hexhall.server.workers.pool import BotPool
from hexhall.server.workers.process import BotWorker
from tests.live import awaited
from tests.rooms.table import Table


class Simulation(asyncio.SelectorEventLoop):
    """An event loop that jumps to its next timer."""

    def __init__(self):
        self.now, selector = 0.0, selectors.DefaultSelector()
        selector.select = self.jump
        super().__init__(selector)

    def jump(self, seconds):
        self.now += seconds
        return []

    def time(self):
        return self.now


def simulated(work):
    def run():
        with asyncio.Runner(loop_factory=Simulation) as runner:
            return runner.run(work)

    return awaited(asyncio.to_thread(run))


@pytest.fixture
def crowd(monkeypatch):
    """Half a minute on two workers: each guest's thinking time, and the longest waits."""

    async def run(worker, function, *arguments, seconds, needs):
        await asyncio.sleep(ROUND_SECONDS if function is str else seconds)
        thought[arguments[0]] += seconds
        return "a1"

    async def repeat(name, job):
        loop = asyncio.get_running_loop()
        while (began := loop.time()) < 30:
            try:
                await job()
            except ApiError:
                name = "refused"
                await asyncio.sleep(1)
            waits[name] = max(waits[name], loop.time() - began)

    async def play(rooms, students):
        pool, boards = (
            BotPool(2, EnginePool(Settings())),
            {guest: Hex(3 + n) for n, guest in enumerate(set(rooms))},
        )
        games = (repeat(g, lambda g=g: pool.choose(g, boards[g], Level.MASTER)) for g in rooms)
        studies = (repeat("study", lambda: pool.study("hex", str, "")) for _ in range(students))
        await asyncio.gather(*games, *studies)
        return {guest: thought[board] for guest, board in boards.items()}, waits

    thought, waits = Counter(), Counter()
    monkeypatch.setattr(BotWorker, "run", run)
    monkeypatch.setattr(BotWorker, "has_loaded", lambda worker, game: True)
    return lambda rooms, students: simulated(play(rooms, students))


@pytest.mark.parametrize("rooms", ["abcdefghij", "a" * 6, "a" * 32], ids=len)
def test_a_study_is_answered_within_three_seconds_however_many_games_want_the_bots(crowd, rooms):
    _, waits = crowd(rooms, students=3)
    assert (0 < waits["study"] < 3, waits["refused"]) == (True, 0)


def test_a_guest_with_many_rooms_gets_no_more_than_their_share(crowd):
    thought, waits = crowd("a" * 32 + "bc", students=0)
    assert min(thought["b"], thought["c"]) > 0.7 * thought["a"]
    assert max(waits["b"], waits["c"]) < 2


def test_a_class_in_review_does_not_stop_a_game(crowd):
    _, waits = crowd("a", students=26)
    assert waits["a"] < 2


def test_an_error_in_a_job_is_final_and_keeps_its_worker_but_a_crash_does_not(caplog):
    async def pids():
        pool, found = BotPool(1, EnginePool(Settings())), []
        for job in [(int, "x"), (os._exit, 1), None]:
            found.append(await pool.study("nim", os.getpid))
            if job:
                with pytest.raises(ApiError) as caught:
                    await pool.study("nim", *job)
                assert (caught.value.status, caught.value.code) == (500, "bot_failed")
        await pool.stop()
        return found

    first, after_error, after_crash = awaited(pids())
    assert first == after_error != after_crash
    assert "invalid literal" in caplog.text


@pytest.mark.parametrize("failing", ["choose", "change"])
def test_an_unexpected_error_in_a_bots_turn_does_not_leave_the_room_stuck(failing, caplog):
    table, failures = Table(seats=["bot:master", "me"]).do("ann", "start"), [1, 2]

    async def play():
        moved = asyncio.Event()

        async def choose(*arguments):
            if failing == "choose":
                raise ZeroDivisionError
            return "a1", Level.MASTER

        async def change(step):
            if failing == "change" and failures:
                raise KeyError(failures.pop())
            live.room = step(live.room, table.moment)
            moved.set()

        live = SimpleNamespace(
            room=table.room, is_first_in_line=True, catch_up=lambda: asyncio.sleep(0), change=change
        )
        step = scheduled_step(table.room, table.moment)
        table.now += 5
        StepTimer(SimpleNamespace(choose=choose), SystemClock()).schedule(live, step)
        await asyncio.wait_for(moved.wait(), 60)
        return live.room

    room = simulated(play())
    assert (len(room.record.moves), room.game.last_mover) == (1, "bot")
    assert "own move failed" in caplog.text
