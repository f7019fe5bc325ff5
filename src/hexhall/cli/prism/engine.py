"""Prism Hex's commands."""

from hexhall.bots import choose_move
from hexhall.cli.protocol.gtp import SYNTAX_ERROR, BotSettings, CommandError, Engine, whole_number
from hexhall.games import IllegalMoveError, Prism, Reason, SetupError


class PrismEngine(Engine[Prism]):
    def __init__(self, bot: BotSettings) -> None:
        super().__init__(bot, Prism())
        self.handlers |= {
            "set_players": self._set_players,
            "play": self._play,
            "genmove": self._genmove,
            "all_legal": lambda colour: "\n".join(self.position.legal_moves(self._colour(colour))),
            "anchors": lambda colour: ",".join(self.position.anchors(self._colour(colour))),
            "final_score": lambda: " ".join(map(str, self.position.cells_left)),
        }

    def _colour(self, word: str) -> int:
        try:
            return self.position.colour_number(word)
        except SetupError:
            raise CommandError(SYNTAX_ERROR) from None

    def _refusal(self, error: IllegalMoveError) -> str:
        return f"illegal move: {error.reason}"

    def _set_players(self, players: str) -> str:
        self.history = [Prism(whole_number(players))]
        return ""

    def _play(self, colour: str, move: str) -> str:
        self._require_turn(colour, move)
        self.history.append(self.position.play(move))
        return ""

    def _genmove(self, colour: str) -> str:
        if not any(self.position.placements(self._colour(colour))):
            return "pass"
        self._require_turn(colour, "")
        move = choose_move(self.position, *self.bot)
        self._play(colour, move)
        return move

    def _require_turn(self, colour: str, move: str) -> None:
        if self._colour(colour) != self.position.colour:
            raise IllegalMoveError(move, Reason.NOT_YOUR_TURN)
