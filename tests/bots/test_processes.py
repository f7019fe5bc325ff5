"""The worker process that the server and the arena share."""

import operator
import os
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

import pytest

from hexhall import GameError
from hexhall.arena import round_robin
from hexhall.bots.processes import JobError, WorkerError, WorkerProcess


@pytest.fixture
def start():
    def started(**options):
        workers.append(WorkerProcess(operator.call, "spawn", **options))
        return workers[-1]

    workers = []
    yield started
    for worker in workers:
        worker.kill()
        worker.join()


@pytest.mark.parametrize(("job", "said"), [((int, "x"), "invalid literal"), ((Lock,), "pickle")])
def test_a_job_that_fails_gives_its_traceback_and_keeps_the_process(start, job, said):
    worker = start()
    pid = worker.call(os.getpid)
    with pytest.raises(JobError, match=f"(?s)Traceback.*{said}"):
        worker.call(*job)
    assert worker.call(os.getpid) == pid


def test_killing_one_ends_the_wait_for_it_and_harms_no_other(start):
    killed, other = start(), start()
    killed.submit(time.sleep, 600)
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(killed.result)
        killed.kill()
        assert type(waiting.exception()) is WorkerError
    assert other.call(abs, -1) == 1


@pytest.mark.parametrize("own_group", [False, True])
def test_only_one_with_its_own_group_leaves_the_session(start, own_group):
    assert (start(own_group=own_group).call(os.getsid, 0) != os.getsid(0)) == own_group


def test_a_fault_of_the_arenas_own_ends_the_match_with_its_traceback(monkeypatch):
    monkeypatch.setattr("hexhall.arena.schedule.Schedule.take", lambda schedule: None)
    with pytest.raises(GameError, match=r"(?s)Traceback.*in play_one"):
        round_robin("hex", ["easy", "easy"], 1, jobs=1)
