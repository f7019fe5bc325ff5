"""Prism Hex's commands."""

from hexhall.cli.protocol.gtp import BotSettings, Engine, whole_number
from hexhall.games import IllegalMoveError, Prism, Reason


class PrismEngine(Engine[Prism]):
    def __init__(self, bot: BotSettings) -> None:
        super().__init__(bot, Prism())
        self.handlers |= {
            "set_players": lambda players: self._set_players(players, quick=False),
            "set_quick": lambda players: self._set_players(players, quick=True),
            "play": self._play,
            "genmove": self._genmove,
            "all_legal": lambda colour: "\n".join(
                self.position.legal_moves(self.colour_of(colour))
            ),
            "anchors": lambda colour: ",".join(self.position.anchors(self.colour_of(colour))),
            "final_score": lambda: " ".join(map(str, self.position.cells_left)),
        }

    def _refusal(self, error: IllegalMoveError) -> str:
        return f"illegal move: {error.reason}"

    def _set_players(self, players: str, quick: bool) -> str:
        self.start_game(Prism(whole_number(players), quick))
        return ""

    def _play(self, colour: str, move: str) -> str:
        self._require_turn(colour, move)
        self.history.append(self.position.play(move))
        return ""

    def _genmove(self, colour: str) -> str:
        if not any(self.position.placements(self.colour_of(colour))):
            return "pass"
        self._require_turn(colour, "")
        move = self.think(self.position)
        self._play(colour, move)
        return move

    def _require_turn(self, colour: str, move: str) -> None:
        if self.colour_of(colour) != self.position.colour:
            raise IllegalMoveError(move, Reason.NOT_YOUR_TURN)
