"""Worker processes that leave nothing running behind them."""

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from threading import Thread


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A worker that is started in here hears no Ctrl-C before it calls `lead_a_group`."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        # Otherwise it starts with the first worker, and unblocks the signal.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def lead_a_group() -> None:
    """Make this worker and all that it starts one group, which ends when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.setsid()
        # The terminal is now out of reach, and programs started here get the usual signals.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    end_with_the_parent()


def kill_group(leader: int) -> None:
    """Except on Windows, this works after the leader's death too."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True)
        else:
            os.killpg(leader, signal.SIGKILL)


def end_with_the_parent() -> None:
    """A parent that is killed cannot stop its workers, so each of them watches for that."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            kill_group(os.getpid())
            os._exit(1)

    Thread(target=watch, daemon=True).start()
