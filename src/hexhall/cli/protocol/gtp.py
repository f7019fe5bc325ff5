"""The framing of the Go Text Protocol, and the commands that every engine has."""

import inspect
import re
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from threading import Event
from typing import BinaryIO, Generic, NamedTuple, TypeVar

from hexhall import __version__
from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.effort import interrupted_by
from hexhall.cli.protocol.lines import lines_of
from hexhall.cli.protocol.timing import TimeLeft, TimeSettings
from hexhall.games import Game, GameError, IllegalMoveError, MalformedMoveError, SetupError

_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ufeff]")
_DECIMAL = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", re.ASCII)

_MOST_SECONDS = 1e9

SYNTAX_ERROR = "syntax error"

Handler = Callable[..., str]
_Game = TypeVar("_Game", bound=Game)


class BotSettings(NamedTuple):
    """The arguments of `choose_move` after the position."""

    level: Level
    rng: Random
    budget: Budget


class CommandError(Exception):
    """A command fails, with this text as the reply. Controllers compare standard texts exactly."""


class Engine(Generic[_Game]):
    """Answers one line at a time. A handler takes a command's arguments and returns its reply."""

    def __init__(self, bot: BotSettings, start: _Game) -> None:
        self.bot = bot
        self.history = [start]
        self.has_quit = False
        #: Set when the command at hand is to answer with what it has so far.
        self.interrupted = Event()
        self._time_settings: TimeSettings | None = None
        #: By colour, once it differs from what the settings begin with.
        self._time_left: dict[int, TimeLeft] = {}
        self.handlers: dict[str, Handler] = {
            "protocol_version": lambda: "2",
            "name": lambda: "hexhall",
            "version": lambda: __version__,
            "known_command": lambda command: str(command in self.handlers).lower(),
            "list_commands": lambda: "\n".join(sorted(self.handlers)),
            "quit": self._quit,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": _komi,
            "undo": self._undo,
            "time_settings": self._set_time,
            "time_left": self._set_time_left,
            "showboard": lambda: f"\n{self.position}",
        }

    @property
    def position(self) -> _Game:
        return self.history[-1]

    def answer(self, line: str) -> str:
        """The whole reply to a line, with its closing blank line. A comment gets none."""
        words = _CONTROL.sub("", line).partition("#")[0].split()
        if not words:
            return ""
        number = words.pop(0) if words[0].isascii() and words[0].isdigit() else ""
        try:
            return f"={number} {self._run(*words)}\n\n"
        except IllegalMoveError as error:
            return f"?{number} {self._refusal(error)}\n\n"
        except MalformedMoveError:
            return f"?{number} {SYNTAX_ERROR}\n\n"
        except (CommandError, GameError) as error:
            return f"?{number} {error}\n\n"

    def converse(self, commands: BinaryIO, replies: BinaryIO) -> None:
        """Answer until `quit` or the end of the input."""
        for line in lines_of(commands):
            self.interrupted = line.interrupted
            reply = "? the line is too long\n\n" if line.text is None else self.answer(line.text)
            replies.write(reply.encode())
            replies.flush()
            if self.has_quit:
                return

    def colour_of(self, word: str) -> int:
        try:
            return self.position.colour_number(word)
        except SetupError:
            raise CommandError(SYNTAX_ERROR) from None

    def think(self, position: _Game) -> str:
        """The bot's move, within its colour's time and the budget that it was started with."""
        (level, rng, budget), colour = self.bot, position.colour or 1
        settings, left = self._time_settings or TimeSettings(), self._left_for(colour)
        if left:
            seconds = settings.seconds_for(left)
            budget = replace(budget, seconds=min(seconds, budget.seconds or seconds))
        began = time.monotonic()
        with interrupted_by(self.interrupted):
            move = choose_move(position, level, rng, budget)
        if left:
            self._time_left[colour] = settings.after(left, time.monotonic() - began)
        return move

    def start_game(self, start: _Game) -> None:
        self.history, self._time_left = [start], {}

    def _left_for(self, colour: int) -> TimeLeft | None:
        settings = self._time_settings
        return self._time_left.get(colour, settings.at_start if settings else None)

    def _set_time(self, main: str, period: str, stones: str) -> str:
        settings = TimeSettings(_seconds(main), _seconds(period), whole_number(stones))
        self._time_settings, self._time_left = settings.unless_unlimited(), {}
        return ""

    def _set_time_left(self, colour: str, seconds: str | None = None, stones: str = "0") -> str:
        """Benzene's form has no stones. With no seconds, it reports the time left."""
        if seconds is None:
            left = self._left_for(self.colour_of(colour))
            return f"{left.seconds:g}" if left else "unlimited"
        self._time_left[self.colour_of(colour)] = TimeLeft(_seconds(seconds), whole_number(stones))
        return ""

    def _run(self, command: str = "", *arguments: str) -> str:
        handler = self.handlers.get(command)
        if handler is None:
            raise CommandError("unknown command")
        try:
            inspect.signature(handler).bind(*arguments)
        except TypeError:
            raise CommandError(SYNTAX_ERROR) from None
        return handler(*arguments)

    def _refusal(self, error: IllegalMoveError) -> str:
        return "illegal move"

    def _boardsize(self, width: str, height: str | None = None) -> str:
        columns, rows = whole_number(width), whole_number(height or width)
        start = self._empty_board(columns) if columns == rows else None
        if start is None:
            raise CommandError("unacceptable size")
        self.start_game(start)
        return ""

    def _empty_board(self, size: int) -> _Game | None:
        """None if the game has no square board of that size."""
        return None

    def _clear_board(self) -> str:
        self.start_game(self.history[0])
        return ""

    def _undo(self) -> str:
        if len(self.history) == 1:
            raise CommandError("cannot undo")
        self.history.pop()
        return ""

    def _quit(self) -> str:
        self.has_quit = True
        return ""


def _komi(points: str) -> str:
    """Controllers send it before every game, and no game here has a use for it."""
    if not _DECIMAL.fullmatch(points):
        raise CommandError(SYNTAX_ERROR)
    return ""


def _seconds(word: str) -> float:
    """A controller may report a flag that has fallen as a time below zero."""
    if not _DECIMAL.fullmatch(word):
        raise CommandError(SYNTAX_ERROR)
    return min(max(0.0, float(word)), _MOST_SECONDS)


def whole_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 10):
        raise CommandError(SYNTAX_ERROR)
    return int(word)
