"""Another program in a seat of a match."""

from contextlib import suppress
from typing import NamedTuple

from hexhall.bots import Level
from hexhall.bots.outside import DeclinedError, EngineProcess
from hexhall.bots.registry import lineup_of
from hexhall.games import Game, GameError, new_game
from hexhall.records import Record


class Timeouts(NamedTuple):
    """The seconds after which a silent engine or function has hung."""

    reply: float
    #: The first reply may take this long instead, since a bot may have to load or compile.
    start: float = 0


class OutsideEngine:
    def __init__(self, command: str, start: Game, timeouts: Timeouts) -> None:
        """Raises GameError if the command cannot be started."""
        self._lineup = lineup_of(start.name)
        self._timeouts = timeouts
        #: The position at its last turn, the moves that had been made then, and its options.
        self._position, self._ply = start, 0
        self._options = self._lineup.engine_options(new_game(start.name))
        self._begun = False
        try:
            self._process = EngineProcess(command)
        except (OSError, ValueError) as error:
            kinds = f"a level ({', '.join(Level)}), nor module:function, nor a program"
            raise GameError(f"{command!r} is neither {kinds}") from error

    def move(self, record: Record) -> str:
        """Raises EngineError."""
        if not self._begun:
            self._ask(self._lineup.engine_setup(record.start), self._timeouts.start)
        for command in self._news(record):
            self._ask(command)
        self._position, self._ply, self._begun = record.position, len(record.moves), True
        if (options := self._lineup.engine_options(record.position)) != self._options:
            self._options = options
            for option in options:
                with suppress(DeclinedError):
                    self._ask(option)
        return self._lineup.engine_move(self._ask(f"genmove {_mover(record.position)}").lower())

    def close(self) -> None:
        self._process.close()

    def _news(self, record: Record) -> list[str]:
        """The commands that bring its board up to the record."""
        position, plays = self._position, []
        for move in record.moves[self._ply :]:
            if position.board_change(move).clears:
                return ["clear_board", *self._lineup.engine_plays(record)]
            plays.append(f"play {_mover(position)} {move}")
            position = position.play(move)
        # The first move since its last turn is its own.
        return plays[1:] if self._begun else plays

    def _ask(self, command: str, at_least: float = 0) -> str:
        return self._process.ask(command, max(at_least, self._timeouts.reply))


def _mover(position: Game) -> int | str:
    return position.colour_labels[(position.colour or 1) - 1]
