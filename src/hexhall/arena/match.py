"""A round robin's games, and the playing of one of them."""

import math
import time
from collections.abc import Hashable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from itertools import combinations, islice
from random import Random
from typing import NamedTuple, Self

from hexhall.arena.engines import Timeouts
from hexhall.arena.entrants import Bot, Entrant, entrants_of
from hexhall.bots import Budget, prepare
from hexhall.bots.outside import EngineError
from hexhall.games import Game, GameError, SetupError, game_type, new_game, quoted
from hexhall.games.game import check_range
from hexhall.records import Record

#: By default at each table, and at most in a match.
GAMES, MOST_GAMES = 20, 100_000
_MOST_BOTS = 64
#: By default, the seconds for a first reply, and for any other if the levels have no set time.
START_SECONDS, REPLY_SECONDS = 180, 300


class Forfeit(NamedTuple):
    entrant: int
    cause: str


class Fixture(NamedTuple):
    number: int
    #: The random moves that the game begins with.
    opening_moves: int


@dataclass(frozen=True)
class PlayedGame:
    number: int
    opening_moves: int
    record: Record
    #: By seat: which of the entrants sat there, and their longest move in seconds.
    entrants: tuple[int, ...]
    slowest: tuple[float, ...]
    forfeit: Forfeit | None

    @property
    def course(self) -> Hashable:
        """Equal for two games if one repeats the other move for move."""
        return self.entrants, self.record.moves, self.record.ending


@dataclass(frozen=True)
class Match:
    """The tables take turns, so a match that is stopped is still even.

    At each table the entrants move one seat on with each game. Once they have all had each seat,
    the next random opening is drawn, and all tables play the same ones.
    """

    start: Record
    entrants: tuple[Entrant, ...]
    games_a_table: int
    opening_moves: int
    budget: Budget
    seed: int
    timeouts: Timeouts

    @classmethod
    def new(
        cls,
        game: Game | str,
        bots: Sequence[Bot] | Mapping[str, Bot],
        games: int,
        opening: int,
        budget: Budget,
        seed: int | None,
        reply_seconds: float | None,
        start_seconds: float = START_SECONDS,
    ) -> Self:
        """Raises SetupError."""
        entrants = entrants_of(bots)
        start = board_for(game, len(entrants), {}) if isinstance(game, str) else game
        if not isinstance(start, Game) or start != new_game(start.name, start.options):
            raise SetupError(f"a match needs an empty board or a game's name, not {quoted(game)}")
        if len(entrants) < start.seats:
            fewer = f", or set fewer {start.seats_option}" if start.seats > 2 else ""
            advice = f"name a bot twice{fewer}"
            raise SetupError(
                f"{start.name} needs {start.seats} bots, not {len(entrants)}; {advice}"
            )
        if len(entrants) > _MOST_BOTS:
            raise SetupError(f"a match has up to {_MOST_BOTS} bots, not {len(entrants)}")
        check_range("games", games, 1, MOST_GAMES)
        if type(opening) is not int or opening < 0:
            raise SetupError(f"opening must be a number of moves, not {quoted(opening)}")
        if reply_seconds is not None and not reply_seconds > 0:
            raise SetupError(f"reply_seconds must be above zero, not {quoted(reply_seconds)}")
        seed = Random().getrandbits(32) if seed is None else seed
        timeouts = Timeouts(reply_seconds or reply_limit(budget.seconds), start_seconds)
        record = Record.new(start.name, start.options)
        match = cls(record, entrants, games, opening, budget, seed, timeouts)
        if match.games > MOST_GAMES:
            total = f"{match.tables:,} tables would play {match.games:,} games"
            raise SetupError(f"{total}, and a match has at most {MOST_GAMES:,}")
        return match

    @property
    def seats(self) -> int:
        return self.start.start.seats

    @property
    def tables(self) -> int:
        return math.comb(len(self.entrants), self.seats)

    @property
    def games(self) -> int:
        return self.tables * self.games_a_table

    def prepare(self) -> None:
        """Call it before starting workers, or each of them compiles the kernels."""
        if any(entrant.level and entrant.level.is_compiled for entrant in self.entrants):
            prepare(self.start.game)

    def play_one(self, fixture: Fixture) -> PlayedGame:
        """Raises GameError if an entrant cannot be loaded or started."""
        self.prepare()
        number, opening_moves = fixture
        turn, place = divmod(number, self.tables)
        table = next(islice(combinations(range(len(self.entrants)), self.seats), place, None))
        seated = tuple(table[(seat - turn) % self.seats] for seat in range(self.seats))
        record = replace(self.start, names=tuple(self.entrants[n].name for n in seated))
        opening = Random(f"{self.seed} opening {turn // self.seats}")
        slowest, forfeit = [0.0] * self.seats, None
        with ExitStack() as stack:
            players = []
            for seat, entrant in enumerate(seated):
                rng = Random(f"{self.seed} {number} {seat}")
                player = self.entrants[entrant].player(
                    record.start, rng, self.budget, self.timeouts
                )
                players.append(stack.enter_context(closing(player)))
            while mover := record.turn:
                if len(record.moves) < opening_moves:
                    record = record.play(record.position.random_move(opening))
                    continue
                began = time.monotonic()
                try:
                    move = players[mover - 1].move(record)
                    slowest[mover - 1] = max(slowest[mover - 1], time.monotonic() - began)
                    record = _after(record, mover, move)
                except EngineError as error:
                    record = replace(record.resign(mover), ending="forfeit")
                    forfeit = Forfeit(seated[mover - 1], str(error))
        return PlayedGame(number, opening_moves, record, seated, tuple(slowest), forfeit)


def board_for(game: str, bots: int, options: Mapping[str, int]) -> Game:
    """Unless the options say otherwise, all the bots share a table if they can, or else two do."""
    seats_option = game_type(game).seats_option
    if seats_option is None:
        return new_game(game, options)
    with suppress(SetupError):
        return new_game(game, {seats_option: bots, **options})
    return new_game(game, {seats_option: 2, **options})


def reply_limit(seconds: float | None) -> float:
    """Generous, since only the levels are told the time for a move."""
    return 10 + 5 * seconds if seconds else REPLY_SECONDS


def _after(record: Record, seat: int, move: str) -> Record:
    if move == "resign" and record.start.ends_on_resignation:
        return record.resign(seat)
    try:
        return record.play(move)
    except GameError as error:
        raise EngineError(f"made a bad move: {error}") from error
