"""Another program in a seat of a match."""

from dataclasses import dataclass

from hexhall.bots import Level
from hexhall.bots.outside import EngineError, EngineProcess
from hexhall.bots.registry import lineup_of
from hexhall.games import GameError
from hexhall.records import Record


@dataclass(frozen=True)
class Patience:
    """The seconds after which a silent engine has hung."""

    reply: float
    #: The first reply may take this long instead, since an engine may have to load or compile.
    start: float = 0


class OutsideEngine:
    def __init__(self, command: str, start: Record, patience: Patience) -> None:
        """Raises GameError if the command cannot be started."""
        self._told = start
        self._patience = patience
        self._begun = False
        try:
            self._process = EngineProcess(command)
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
        self._process.close()

    def _colour(self) -> int | str:
        position = self._told.position
        return position.colour_labels[(position.colour or 1) - 1]

    def _ask(self, command: str, at_least: float = 0) -> str:
        return self._process.ask(command, max(at_least, self._patience.reply))
