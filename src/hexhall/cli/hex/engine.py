"""Hex's dialect, HTP. Either colour may play at any time, as analysis boards expect."""

from hexhall.analysis.searches import analysed, solved
from hexhall.bots import Budget, Solution, has_numba, prepare
from hexhall.bots.budget import MOST_PLAYOUTS
from hexhall.bots.effort import interrupted_by
from hexhall.cli.protocol.gtp import SYNTAX_ERROR, BotSettings, CommandError, Engine
from hexhall.games import Hex, IllegalMoveError, Reason, SetupError
from hexhall.games.hex import BLACK, PASS, SWAP_WORDS, WHITE, opponent

_COLOURS = {"b": BLACK, "black": BLACK, "w": WHITE, "white": WHITE}
#: For HexGui's list: the kind of answer, the label, and the command with the colour to move.
_ANALYSES = """string/Who wins/dfpn-solve-state %m
plist/Winning moves/dfpn-solver-find-winning %m
pspairs/Best moves, with estimated chances/hexhall-estimates %m"""
_MOVES_ESTIMATED = 6


class HexEngine(Engine[Hex]):
    def __init__(self, bot: BotSettings) -> None:
        super().__init__(bot, Hex())
        self._allows_swap = False
        self.handlers |= {
            "param_game": self._set_rule,
            "play": self._play,
            "genmove": self._genmove,
            "final_score": self._final_score,
        }
        # The solver answers at every level.
        if has_numba():
            prepare(Hex.name)
            self.handlers |= {
                "dfpn-solve-state": self._solve,
                "dfpn-solver-find-winning": self._winning_moves,
                "hexhall-estimates": self._estimates,
                "hexgui-analyze_commands": lambda: _ANALYSES,
            }

    def colour_of(self, word: str) -> int:
        if word.lower() not in _COLOURS:
            raise CommandError(SYNTAX_ERROR)
        return _COLOURS[word.lower()]

    def _empty_board(self, size: int) -> Hex | None:
        try:
            return Hex(size)
        except SetupError:
            return None

    def _set_rule(self, name: str | None = None, value: str | None = None) -> str:
        """Benzene's switch for the swap rule. With no arguments, it reports the setting."""
        if name is None:
            return f"[bool] allow_swap {self._allows_swap:d}"
        if name != "allow_swap" or value not in ("0", "1"):
            raise CommandError(SYNTAX_ERROR)
        self._allows_swap = value == "1"
        return ""

    def _play(self, colour: str, move: str) -> str:
        mover, word, position = self.colour_of(colour), move.lower(), self.position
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
        position = self._with_turn(colour)
        if position.is_over:
            return "resign"
        move = self.think(position)
        self._play(colour, move)
        return move

    def _solve(self, colour: str | None = None) -> str:
        position = self._with_turn(colour)
        winners = self._solution(position, each_move=False).winners
        return str(position.colour_labels[winners[0] - 1]) if winners else "unknown"

    def _winning_moves(self, colour: str | None = None) -> str:
        found = self._solution(self._with_turn(colour), each_move=True)
        winning = " ".join(found.winning_moves)
        if found.unknown_moves:
            raise CommandError(f"unfinished; proved to win so far: {winning or 'none'}")
        return winning

    def _solution(self, position: Hex, each_move: bool) -> Solution:
        with interrupted_by(self.interrupted):
            budget = Budget(self.bot.budget.seconds, MOST_PLAYOUTS)
            return solved(position, budget, lambda found: bool(found.winners) and not each_move)

    def _estimates(self, colour: str | None = None) -> str:
        position = self._with_turn(colour)
        with interrupted_by(self.interrupted):
            moves = analysed(position, self.bot.budget).moves
        found = [one for one in moves if position.has_cell(one.move)][:_MOVES_ESTIMATED]
        # A move that was hardly tried has no estimate worth showing.
        tried = (one for one in found if one.wins or 20 * one.visits >= found[0].visits)
        return " ".join(f"{one.move} {one.value:.0%}" for one in tried)

    def _with_turn(self, colour: str | None) -> Hex:
        """The swap rule holds for Black's first stone, and for White's answer to it."""
        position = self.position.with_turn(self.colour_of(colour)) if colour else self.position
        if not self._allows_swap or len(self.history) > 2:
            return position
        opening, stones = Hex(position.size, swap=True), position.stones(BLACK)
        opening = opening.play(stones[0]) if stones else opening
        return opening if opening.board_key == position.board_key else position

    def _final_score(self) -> str:
        winners = self.position.winners
        # GTP has this as a failure. Benzene does not, and programs poll it for the game's end.
        return ("B+" if winners == (BLACK,) else "W+") if winners else "cannot score"
