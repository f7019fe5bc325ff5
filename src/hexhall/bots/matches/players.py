"""Who can take a seat in a match: one of our levels, or a program that speaks the protocol."""

import shlex
import subprocess
from contextlib import suppress
from random import Random
from threading import Timer

from hexhall.bots import Budget, Level, choose_move, prepare
from hexhall.bots.registry import lineup_of
from hexhall.games import GameError
from hexhall.records import Record

#: An outside engine that takes longer than this over one reply has hung.
_REPLY_SECONDS = 300


class EngineError(GameError):
    """An outside engine cannot be started, or has broken the protocol."""


class Bot:
    def __init__(self, level: Level, game: str, budget: Budget, rng: Random) -> None:
        self._settings = (level, rng, budget)
        if level.is_compiled:
            prepare(game)

    def move(self, record: Record) -> str:
        return choose_move(record.position, *self._settings)

    def close(self) -> None:
        """There is nothing to let go of."""


class OutsideEngine:
    def __init__(self, command: str, start: Record) -> None:
        self._name = command
        self._told = start
        try:
            self._process = subprocess.Popen(
                shlex.split(command) or [command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                errors="replace",
            )
        except (OSError, ValueError) as error:
            levels = ", ".join(Level)
            raise EngineError(f"{command!r} is neither a level ({levels}) nor a program") from error
        self._begun = False

    def move(self, record: Record) -> str:
        """The engine's move, or `resign`."""
        if not self._begun:
            self._ask(lineup_of(record.game).engine_setup(record.start))
            self._begun = True
        for move in record.moves[len(self._told.moves) :]:
            self._ask(f"play {self._colour()} {move}")
            self._told = self._told.play(move)
        move = self._ask(f"genmove {self._colour()}").lower()
        if move != "resign" or not record.start.ends_on_resignation:
            try:
                self._told = self._told.play(move)
            except GameError as error:
                raise EngineError(f"{self._name!r} made a bad move: {error}") from error
        return move

    def close(self) -> None:
        with suppress(OSError, subprocess.TimeoutExpired):
            self._process.communicate("quit\n", timeout=2)
        self._process.kill()
        self._process.wait()

    def _colour(self) -> int | str:
        position = self._told.position
        return position.colour_labels[(position.colour or 1) - 1]

    def _ask(self, command: str) -> str:
        assert self._process.stdout is not None
        watchdog, lines = Timer(_REPLY_SECONDS, self._process.kill), []
        watchdog.daemon = True
        watchdog.start()
        with suppress(OSError):
            print(command, file=self._process.stdin, flush=True)
            for line in self._process.stdout:
                if line.strip():
                    lines.append(line.strip())
                if lines and not (line.strip() and lines[0][0] in "=?"):
                    break
        watchdog.cancel()
        reply = " ".join(lines)
        if not reply.startswith("="):
            said = f"answered {reply[:80]!r}" if reply else "gave no answer"
            raise EngineError(f"{self._name!r} {said} to {command!r}")
        return reply[1:].strip()
