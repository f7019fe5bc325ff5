"""Hex's dialect, HTP. Either colour may play at any time, as analysis boards expect."""

import math
import time

from hexhall.bots import choose_move
from hexhall.cli.protocol.gtp import CommandError, Engine, Mind, whole_number
from hexhall.games import Hex, IllegalMoveError, Reason, quoted
from hexhall.games.hex import BLACK, PASS, SWAP_WORDS, WHITE, opponent

_COLOURS = {"b": BLACK, "black": BLACK, "w": WHITE, "white": WHITE}


class HexEngine(Engine[Hex]):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind, Hex())
        self.handlers |= {
            "boardsize": self._boardsize,
            "play": self._play,
            "genmove": self._genmove,
            "final_score": self._final_score,
            "dfpn-solve-state": self._solve,
            "hexgui-analyze_commands": lambda: "string/Solve/dfpn-solve-state %m",
        }

    def _boardsize(self, width: str, height: str | None = None) -> str:
        if whole_number(width) != whole_number(height or width):
            raise CommandError("unacceptable size: the board must be square")
        self.history = [Hex(int(width))]
        return ""

    def _play(self, colour: str, move: str) -> str:
        mover, word, position = _colour(colour), move.lower(), self.position
        if word in ("resign", "forfeit"):
            return ""
        if word in SWAP_WORDS:
            # Under any name, a swap sent to an engine means that the players trade sides:
            # boards that mirror the stone send the new position instead.
            if (position.board.all ^ position.empty).bit_count() != 1:
                raise IllegalMoveError(move, Reason.NO_SWAP)
        elif word != PASS:
            position = position.with_added(mover, move).with_turn(opponent(mover))
        self.history.append(position)
        return ""

    def _genmove(self, colour: str) -> str:
        position = self.position.with_turn(_colour(colour))
        if position.is_over:
            return "resign"
        move = choose_move(position, *self.mind)
        self._play(colour, move)
        return move

    def _solve(self, colour: str | None = None) -> str:
        from hexhall.bots.hex.solving import Solver

        position = self.position.with_turn(_colour(colour)) if colour else self.position
        deadline = time.monotonic() + (self.mind.budget.seconds or math.inf)
        answer = Solver.kept(position.size).solve(
            position, go_on=lambda: time.monotonic() < deadline
        )
        return str(position.colour_labels[answer.winner - 1]) if answer.winner else "unknown"

    def _final_score(self) -> str:
        winners = self.position.winners
        return ("B+" if winners == (BLACK,) else "W+") if winners else "cannot score"


def _colour(word: str) -> int:
    if word.lower() not in _COLOURS:
        raise CommandError(f"{quoted(word)} is not a colour; write black or white")
    return _COLOURS[word.lower()]
