"""Another program in a seat, spoken to in the engine protocol."""

import shlex
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from threading import TIMEOUT_MAX, Thread

from hexhall.bots import Level
from hexhall.bots.registry import lineup_of
from hexhall.games import GameError
from hexhall.records import Record

_MOST_REPLY_LETTERS = 100_000
_QUIT_SECONDS = 2


class EngineError(GameError):
    """An outside engine has crashed, hung or broken the protocol."""


@dataclass(frozen=True)
class Patience:
    """The seconds after which a silent engine has hung."""

    reply: float
    #: The first reply may take this long instead, since an engine may have to load or compile.
    start: float = 0


def split_command(command: str) -> list[str]:
    """As a POSIX shell would, except that on Windows a backslash is an ordinary letter."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""
    return list(words)


class OutsideEngine:
    def __init__(self, command: str, start: Record, patience: Patience) -> None:
        """Raises GameError if the command cannot be started."""
        self._told = start
        self._patience = patience
        self._begun = False
        try:
            self._process = subprocess.Popen(
                split_command(command) or [command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                errors="replace",
            )
        except (OSError, ValueError) as error:
            levels = ", ".join(Level)
            raise GameError(f"{command!r} is neither a level ({levels}) nor a program") from error

    def move(self, record: Record) -> str:
        """The engine's move, or `resign`. Raises EngineError."""
        if not self._begun:
            self._ask(lineup_of(record.game).engine_setup(record.start), self._patience.start)
            self._begun = True
        for move in record.moves[len(self._told.moves) :]:
            self._ask(f"play {self._colour()} {move}")
            self._told = self._told.play(move)
        move = self._ask(f"genmove {self._colour()}").lower()
        if move != "resign" or not record.start.ends_on_resignation:
            try:
                self._told = self._told.play(move)
            except GameError as error:
                raise EngineError(f"made a bad move: {error}") from error
        return move

    def close(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError, subprocess.TimeoutExpired):
            with self._process.stdin as commands:
                commands.write("quit\n")
            self._process.wait(_QUIT_SECONDS)
        self._process.kill()
        self._process.wait()

    def _colour(self) -> int | str:
        position = self._told.position
        return position.colour_labels[(position.colour or 1) - 1]

    def _ask(self, command: str, at_least: float = 0) -> str:
        seconds = min(max(at_least, self._patience.reply), TIMEOUT_MAX)
        # In a thread that can be left behind: the engine's child may hold the pipe open for ever.
        heard: Future[str] = Future()
        Thread(target=lambda: heard.set_result(self._exchange(command)), daemon=True).start()
        try:
            reply = heard.result(seconds)
        except TimeoutError:
            self._process.kill()
            raise EngineError(f"took over {seconds:g} s to answer {command!r}") from None
        if not reply.startswith("=") or len(reply) >= _MOST_REPLY_LETTERS:
            self._process.kill()
            said = f"answered {reply[:80].strip()!r} to" if reply else "ended without answering"
            raise EngineError(f"{said} {command!r}")
        return " ".join(reply[1:].split())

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
