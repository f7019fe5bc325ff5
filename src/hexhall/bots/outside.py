"""Another program's process, spoken to in the engine protocol."""

import shlex
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from threading import TIMEOUT_MAX, Thread

from hexhall.bots.processes import kill_group
from hexhall.games import GameError

_MOST_REPLY_LETTERS = 100_000
_QUIT_SECONDS = 2


class EngineError(GameError):
    """An outside engine has crashed, hung or broken the protocol."""


class DeclinedError(EngineError):
    """It has refused a command in good form, and is still running."""


def split_command(command: str) -> list[str]:
    """As a POSIX shell would, except that on Windows a backslash is an ordinary letter."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""
    return list(words)


class EngineProcess:
    def __init__(self, command: str, own_group: bool = False) -> None:
        """Raises OSError or ValueError. With `own_group`, all that it starts is killed with it."""
        self._own_group = own_group
        self._process = subprocess.Popen(
            split_command(command) or [command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            errors="replace",
            start_new_session=own_group,
        )

    def ask(self, command: str, seconds: float) -> str:
        """Raises EngineError. Unless it has only declined, the engine has then been killed."""
        seconds = min(seconds, TIMEOUT_MAX)
        # In a thread that can be left behind: the engine's child may hold the pipe open for ever.
        heard: Future[str] = Future()
        Thread(target=lambda: heard.set_result(self._exchange(command)), daemon=True).start()
        try:
            reply = heard.result(seconds)
        except TimeoutError:
            self.kill()
            raise EngineError(f"took over {seconds:g} s to answer {command!r}") from None
        said = f"answered {reply[:80].strip()!r} to" if reply else "ended without answering"
        if not reply.startswith(("=", "?")) or len(reply) >= _MOST_REPLY_LETTERS:
            self.kill()
            raise EngineError(f"{said} {command!r}")
        if reply.startswith("?"):
            raise DeclinedError(f"{said} {command!r}")
        return " ".join(reply[1:].split())

    def close(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError, subprocess.TimeoutExpired):
            with self._process.stdin as commands:
                commands.write("quit\n")
            self._process.wait(_QUIT_SECONDS)
        self.kill()

    def kill(self) -> None:
        # Once it has been waited for, its id may be another process's.
        if self._own_group and self._process.returncode is None:
            kill_group(self._process.pid)
        self._process.kill()
        self._process.wait()

    def _exchange(self, command: str) -> str:
        """The reply up to its blank line, or the first line of anything else."""
        assert self._process.stdout is not None
        reply = ""
        with suppress(OSError, ValueError):
            print(command, file=self._process.stdin, flush=True)
            while line := self._process.stdout.readline(_MOST_REPLY_LETTERS - len(reply)):
                reply = (reply + line).lstrip()
                if reply and not (line.strip() and reply[0] in "=?"):
                    break
        return reply
