"""Worker processes that can be killed at any moment, for the server's bots and the arena's games.

Each has a pipe of its own and shares no lock, so its death, however it comes, harms no other.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from threading import Thread
from typing import TYPE_CHECKING, Any

from hexhall.games import GameError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class WorkerError(GameError):
    """A job gave no answer: its process could not be started, died or hung."""


class JobError(WorkerError):
    """A job raised an error. The text is a GameError's message, or any other's traceback."""


class WorkerProcess:
    """Calls `function` once for each `submit`. It ignores Ctrl-C, and ends when its parent does."""

    def __init__(
        self, function: Callable[..., Any], start_method: str | None = None, own_group: bool = False
    ) -> None:
        """With `own_group`, the programs that it starts are killed with it. Raises WorkerError."""
        context: Any = multiprocessing.get_context(start_method)
        self._own_group = own_group
        try:
            self.pipe, theirs = context.Pipe()
            arguments = (function, theirs, own_group)
            self._process = context.Process(target=_work, args=arguments, daemon=True)
            with theirs, _ctrl_c_blocked(context.get_start_method()):
                self._process.start()
        except OSError as error:
            raise WorkerError(f"cannot start a process: {error.strerror}") from error

    def is_alive(self) -> bool:
        return bool(self._process.is_alive())

    def submit(self, *arguments: Any) -> None:
        # If the process is dead, `result` will say so.
        with suppress(OSError):
            self.pipe.send(arguments)

    def result(self) -> Any:
        """Waits for the answer to the last `submit`. Raises WorkerError."""
        try:
            answer = self.pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerError("the process died") from error
        if isinstance(answer, JobError):
            raise answer
        return answer

    def call(self, *arguments: Any) -> Any:
        self.submit(*arguments)
        return self.result()

    def kill(self) -> None:
        """Returns at once. A thread that waits in `result` gets a WorkerError."""
        if self._own_group:
            kill_group(self._process.pid)
        # One that has only just started has no group yet.
        self._process.kill()

    def join(self) -> None:
        """Waits for a killed process to end, and closes its pipe."""
        self._process.join()
        self.pipe.close()


def kill_group(leader: int) -> None:
    """Except on Windows, this works after the leader's death too."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True)
        else:
            os.killpg(leader, signal.SIGKILL)


def _work(function: Callable[..., Any], pipe: "Connection", own_group: bool) -> None:
    _leave_signals_to_parent(own_group)
    Thread(target=_end_with_parent, daemon=True).start()
    # multiprocessing lets no daemon start processes, and a user's bot may need to.
    multiprocessing.current_process().daemon = False
    # The pipe breaks when the parent is killed.
    with suppress(EOFError, ConnectionError):
        while True:
            arguments = pipe.recv()
            try:
                pipe.send(function(*arguments))
            except Exception as error:
                text = str(error) if isinstance(error, GameError) else traceback.format_exc()
                pipe.send(JobError(text))
    kill_group(os.getpid())


@contextmanager
def _ctrl_c_blocked(start_method: str) -> Iterator[None]:
    """A process that starts in here inherits the block, so no Ctrl-C interrupts its imports."""
    if sys.platform == "win32":
        yield
        return
    if start_method != "fork":
        # Otherwise the tracker starts with the first worker, and unblocks the signal.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _leave_signals_to_parent(own_group: bool) -> None:
    """Ctrl-C reaches every process of the terminal, and it is the parent that stops its workers."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if own_group and sys.platform != "win32":
        os.setsid()
        # The terminal is now out of reach, and programs started here get the usual signals.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, so each of them watches for that."""
    if parent := multiprocessing.parent_process():
        parent.join()
        kill_group(os.getpid())
        os._exit(1)
