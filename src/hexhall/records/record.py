"""A game from its start: where it began, what was played and how it ended."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from hexhall.games import Colour, Game, GameError, IllegalMoveError, Reason, SetupError, new_game
from hexhall.games.game import check_switch
from hexhall.records.annotations import Notes, Variation
from hexhall.records.move_times import MoveTime
from hexhall.records.notices import brief
from hexhall.time_rules import ClockRule

#: The `ending` of a game that was stopped and counted.
STOPPED = "stopped"


class RecordError(GameError):
    """A record is broken, or tells of a game that cannot have been played.

    `cause` is a word for the kind of fault, and `move` is the number of the move at fault, if any.
    For a page to put it in other words, `detail` narrows the cause, and `value` is the bad text.
    """

    def __init__(
        self,
        message: str,
        cause: str = "broken",
        move: int | None = None,
        *,
        detail: str | None = None,
        value: object = "",
    ) -> None:
        super().__init__(message, cause, move)
        self.detail = detail
        self.value = brief(str(value))
        self.cause = cause
        self.move = move

    def __str__(self) -> str:
        return f"move {self.move}: {self.args[0]}" if self.move else str(self.args[0])


@dataclass(frozen=True, slots=True)
class Resignation:
    seat: int
    ply: int
    """How many moves had been made."""


@dataclass(frozen=True, kw_only=True)
class Record:
    """An immutable, checked game. Begin with `Record.new`, and add to it with `play`."""

    #: The position before the first move, and the one after the last.
    start: Game = field(repr=False)
    position: Game
    undo: bool = False
    #: What was on the board at the start, by colour, and the colour to move then.
    setup: tuple[tuple[int, tuple[str, ...]], ...] = ()
    first: int = 1
    #: By seat, the head start that it gave. Empty if none gave any.
    handicap: tuple[int, ...] = ()
    #: By colour, the hue in which it is drawn. Empty if each has that of its own number.
    hues: tuple[int, ...] = field(default=(), repr=False)
    moves: tuple[str, ...] = ()
    #: The seat that made each move, and the colour that made the last.
    movers: tuple[int, ...] = field(default=(), repr=False)
    last_colour: int | None = field(default=None, repr=False, compare=False)
    names: tuple[str, ...] = ()
    #: How the game ended, if not on the board, and the seats that won by it.
    ending: str | None = None
    awarded: tuple[int, ...] = ()
    #: Whether that ending ranks the seats by their scores.
    counted: bool = field(default=False, repr=False)
    #: The seats that resigned a game which was then played on for them.
    resignations: tuple[Resignation, ...] = ()
    clock: ClockRule | None = None
    #: By move, for as far as they are known.
    times: tuple[MoveTime, ...] = field(default=(), repr=False)
    #: The comments and marks on the main line, and the lines beside it.
    notes: Notes = field(default=(), repr=False)
    variations: tuple[Variation, ...] = field(default=(), repr=False)

    @classmethod
    def new(
        cls,
        game: str,
        options: Mapping[str, Any] | None = None,
        setup: Mapping[str, Sequence[str]] | None = None,
        first: Colour = 1,
        handicap: Sequence[int] = (),
    ) -> Self:
        """A record with no moves. Raises SetupError."""
        rules = dict(options or {})
        undo = rules.pop("undo", False)
        check_switch("undo", undo)
        start = new_game(game, rules)
        if given := _checked_handicap(start, handicap):
            if setup and any(setup.values()):
                raise SetupError("a game cannot have both a setup and a handicap")
            start = start.with_handicap(given)
        start = start.set_up(setup or {}, first)
        placed: dict[int, tuple[str, ...]] = {}
        for label, moves in (setup or {}).items():
            colour = start.colour_number(label)
            placed[colour] = placed.get(colour, ()) + tuple(map(start.spell, moves))
        return cls(
            start=start,
            position=start,
            undo=undo,
            setup=tuple(sorted(entry for entry in placed.items() if entry[1])),
            first=start.colour_number(first),
            handicap=given,
        )

    @property
    def game(self) -> str:
        return self.start.name

    @property
    def options(self) -> dict[str, int | bool]:
        return {**self.start.options, "undo": self.undo}

    @property
    def is_over(self) -> bool:
        return self.ending is not None or self.position.is_over

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return None if self.is_over else self.position.turn

    @property
    def ranks(self) -> tuple[int, ...]:
        """Each seat's rank, or nothing while the game is open."""
        if self.ending is None or self.position.is_over:
            return self.position.ranks
        if self.counted:
            scores = self.position.scores or ()
            return tuple(1 + sum(other > own for other in scores) for own in scores)
        seats = range(1, self.start.seats + 1)
        return tuple(1 if seat in self.awarded else len(self.awarded) + 1 for seat in seats)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.position.winners or self.awarded

    @property
    def is_between_rounds(self) -> bool:
        """Whether the colours have all had the same number of turns, or are finished."""
        last, colour, count = self.last_colour, self.position.colour, len(self.start.owners)
        if last is None or colour is None:
            return True
        return (colour - self.first) % count <= (last - self.first) % count

    def play(self, move: str) -> Self:
        """The record with one more move. Raises MalformedMoveError or IllegalMoveError."""
        return self._followed_by(move, self.position.play(move))

    def replay(self, moves: Iterable[str]) -> Self:
        """The record with the moves of a stored or imported game. Raises RecordError."""
        record = self
        for move in moves:
            try:
                record = record._followed_by(move, record.position.replay(move))
            except GameError as error:
                cause = error.reason if isinstance(error, IllegalMoveError) else "malformed_move"
                raise RecordError(str(error), cause, len(record.moves) + 1, value=move) from error
        return record

    def rewind(self, ply: int) -> Self:
        """The game as it stood after its first `ply` moves, with no variations."""
        if not 0 <= ply <= len(self.moves):
            raise GameError(f"the game has plies 0 to {len(self.moves)}, not {ply}")
        bare = replace(self, position=self.start, moves=(), movers=(), ending=None, awarded=())
        return replace(
            bare,
            last_colour=None,
            counted=False,
            resignations=tuple(one for one in self.resignations if one.ply <= ply),
            times=self.times[:ply],
            notes=tuple(entry for entry in self.notes if entry[0] <= ply),
            variations=(),
        ).replay(self.moves[:ply])

    def resign(self, seat: int) -> Self:
        """The game, ended here in favour of everyone else."""
        seats = range(1, self.start.seats + 1)
        if self.is_over or seat not in seats:
            raise GameError(f"seat {seat} is not playing, so it cannot resign")
        return replace(self, ending="resign", awarded=tuple(s for s in seats if s != seat))

    def stop(self) -> Self:
        """The game, ended here by the scores as they stand."""
        scores = self.position.scores
        if self.is_over or scores is None or not self.is_between_rounds:
            raise GameError("only an open game with scores can be stopped, as a round ends")
        best = tuple(seat for seat, score in enumerate(scores, 1) if score == max(scores))
        return replace(self, ending=STOPPED, awarded=best, counted=True)

    def with_hues(self, hues: Sequence[int]) -> Self:
        """Drawn in these, by colour. Raises SetupError."""
        count, colours = self.start.hue_count, range(1, len(self.start.owners) + 1)
        if hues and not len(set(hues) & set(range(1, count + 1))) == len(hues) == len(colours):
            raise SetupError(f"each colour needs its own hue, of the {count} that the game has")
        return replace(self, hues=() if list(hues) == list(colours) else tuple(hues))

    def _repr_svg_(self) -> str | None:
        """A notebook shows the last position."""
        return self.position._repr_svg_()

    def _followed_by(self, move: str, position: Game) -> Self:
        if self.turn is None:
            raise IllegalMoveError(move, Reason.GAME_OVER)
        moves, movers = (*self.moves, position.spell(move)), (*self.movers, self.turn)
        colour = self.position.colour
        return replace(self, position=position, moves=moves, movers=movers, last_colour=colour)


def _checked_handicap(game: Game, handicap: Sequence[int]) -> tuple[int, ...]:
    for given in handicap:
        game.check_handicap(given)
    if not any(handicap):
        return ()
    if len(handicap) != game.seats:
        raise SetupError(f"a handicap needs one number for each of the {game.seats} seats")
    return tuple(handicap)
