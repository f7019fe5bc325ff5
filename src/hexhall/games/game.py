"""The one interface through which the rest of hexhall knows a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

from hexhall.games.errors import (
    GameError,
    IllegalMoveError,
    MalformedMoveError,
    Reason,
    SetupError,
    quoted,
)
from hexhall.geometry import Cell, cell_name, neighbours, parse_cell
from hexhall.geometry.drawing import SvgDrawing

#: A colour's number, counted from 1, or its name in records.
Colour = int | str
#: A cache that a game fills for one position, and reuses for those that follow from it.
Memo = dict[Any, Any]
#: The longer side of a picture in a notebook.
PICTURE_PIXELS = 600


@dataclass(frozen=True, slots=True)
class BoardView:
    """A position as plain data for a page. Cells are given by name, and colours count from 1."""

    game: str


class BoardChange(NamedTuple):
    """What a move does to the picture of the board."""

    #: The cells that it covers, written as a move, if there are any.
    cells: str | None
    #: Whether it first takes everything off the board.
    clears: bool = False


class Game(ABC):
    """A position. It never changes: `play` returns the next one.

    Seats are the people and colours are what they play with. Both count from 1.
    """

    #: The game's name in records, routes and commands, and its title for people.
    name: ClassVar[str]
    title: ClassVar[str]
    #: The title in the server's own Korean texts. Without one, they use `title`.
    korean_title: ClassVar[str | None] = None
    view_type: ClassVar[type[BoardView]]
    #: The constructor's arguments, as a record's options name them.
    option_names: ClassVar[tuple[str, ...]]
    #: The option that sets the number of seats, if that can vary.
    seats_option: ClassVar[str | None] = None
    #: How many hues people can choose among for their colours. It is 0 if a colour is a side.
    hue_count: ClassVar[int] = 0
    #: The options that suit a young child.
    childrens_options: ClassVar[Mapping[str, int | bool]] = {}
    #: Whether the others win when someone resigns. If not, the game has to be played out.
    ends_on_resignation: ClassVar[bool]

    #: The colour to move, or None once the game is over.
    colour: int | None

    @property
    @abstractmethod
    def owners(self) -> tuple[int, ...]:
        """The seat that plays each colour."""

    @property
    @abstractmethod
    def colour_labels(self) -> tuple[Colour, ...]:
        """What records call each colour."""

    @property
    @abstractmethod
    def ranks(self) -> tuple[int, ...]:
        """Each seat's rank, 1 being the best, or nothing while the game is open."""

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """Every move open to the colour whose turn it is."""

    @abstractmethod
    def play(self, move: str) -> Self:
        """The position after a move. Raises MalformedMoveError or IllegalMoveError."""

    @abstractmethod
    def spell(self, move: str) -> str:
        """A move as records write it. Raises MalformedMoveError."""

    @abstractmethod
    def random_move(self, rng: Random) -> str:
        """The move made for someone whose time has run out."""

    @abstractmethod
    def view(self) -> BoardView:
        """What a page needs to draw the position. It is the same for everyone."""

    @abstractmethod
    def with_added(self, colour: int, move: str) -> Self:
        """Put a stone or a piece on the board, wherever there is room."""

    @abstractmethod
    def with_turn(self, colour: int) -> Self:
        """Give the turn to `colour`, or to whoever the rules pass it on to."""

    @property
    def options(self) -> dict[str, int | bool]:
        return {name: getattr(self, name) for name in self.option_names}

    @property
    def seats(self) -> int:
        return max(self.owners)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return None if self.colour is None else self.owners[self.colour - 1]

    @property
    def is_over(self) -> bool:
        return self.colour is None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that came first, or nothing while the game is open."""
        return tuple(seat for seat, rank in enumerate(self.ranks, 1) if rank == 1)

    @property
    def cells(self) -> list[str]:
        """The board's cells, by column and then row."""
        return []

    def colour_at(self, cell: str) -> int | None:
        """The colour that covers a cell, or None if it is empty."""
        return self._colour_at(self._on_board(cell))

    def neighbours(self, cell: str) -> list[str]:
        """The cells of the board that share a side with this one."""
        return [name for name in _names_around(self._on_board(cell)) if self.has_cell(name)]

    @property
    def scores(self) -> tuple[int, ...] | None:
        """Each seat's score in cells, higher being better. None if a game is only won or lost."""
        return None

    @property
    def is_full_size(self) -> bool:
        """Whether the board is at least the usual one, so that beating a bot on it counts."""
        return True

    @property
    def default_turn_seconds(self) -> int | None:
        return None

    @property
    def timer_places_preview(self) -> bool:
        """Whether a turn that runs out plays the mover's legal preview, and not a random move."""
        return False

    @property
    def max_handicap(self) -> int:
        """The largest head start that one seat can give. It is 0 in a game that has none."""
        return 0

    def check_handicap(self, given: object) -> None:
        """Raises SetupError unless one seat can give this much."""
        check_range("a handicap", given, 0, self.max_handicap)

    def with_handicap(self, handicap: Sequence[int]) -> Self:
        """This empty board once each seat has given its head start, which has been checked."""
        return self

    def with_guides(self, view: BoardView, seats: Collection[int], memo: Memo) -> BoardView:
        """This position's `view`, with what a page needs to guide whoever plays `seats`.

        `memo` is empty, or was last given to this position or to one that led to it.
        """
        return view

    def guided_view(self) -> BoardView:
        """The `view`, with what a page needs to point the way for a beginner who is to move."""
        return self.view()

    def view_for(self, seats: Collection[int]) -> BoardView:
        return self.with_guides(self.view(), seats, {})

    def board_change(self, move: str) -> BoardChange:
        """What a record's next move does, for a page that steps through the game."""
        return BoardChange(move)

    @property
    def board_key(self) -> Hashable:
        """The same for positions with the same board and turn, whatever their options."""
        return self

    def has_cell(self, name: str) -> bool:
        """Whether this is exactly how records spell one of the board's cells."""
        return False

    def is_finished(self, seat: int) -> bool:
        """Whether this seat will never move again."""
        return self.is_over

    def refusal(self, move: str) -> Reason | None:
        """Why a well-formed move would be refused, or None if it is legal."""
        try:
            self.play(move)
        except IllegalMoveError as error:
            return error.reason
        return None

    def replay(self, move: str) -> Self:
        """Like `play`, but also takes the moves that only other programs' records hold."""
        return self.play(move)

    def colour_number(self, colour: Colour) -> int:
        """The number of a colour given by number or by name."""
        if type(colour) is int and 0 < colour <= len(self.owners):
            return colour
        for number, label in enumerate(self.colour_labels, 1):
            if str(colour).lower() in (str(number), str(label)):
                return number
        known = ", ".join(map(str, self.colour_labels))
        raise SetupError(f"{quoted(colour)} is not a colour of this game; it has {known}")

    def set_up(
        self, setup: Mapping[int, Iterable[str]] | Mapping[str, Iterable[str]], first: Colour = 1
    ) -> Self:
        """This position with more stones or pieces on it, and `first` to move.

        They need only lie on the board without overlapping: no game has to have led there.
        """
        position = self
        for colour, moves in setup.items():
            number = self.colour_number(colour)
            for move in moves:
                try:
                    position = position.with_added(number, move)
                except GameError as error:
                    raise SetupError(f"in the setup, {error}") from error
        return position.with_turn(self.colour_number(first))

    def picture(self, shows_names: bool = False) -> SvgDrawing | None:
        """None in a game that has no board. With `shows_names`, any cell's name can be read off."""
        return None

    def _repr_svg_(self) -> str | None:
        """What a notebook shows."""
        picture = self.picture(shows_names=True)
        return picture.svg(self.title, PICTURE_PIXELS) if picture else None

    def _colour_at(self, cell: Cell) -> int | None:
        return None

    def _on_board(self, name: str) -> Cell:
        cell = parse_cell(str(name).strip())
        if cell is None or not self.has_cell(cell_name(cell)):
            raise GameError(f"{quoted(name)} is not a cell of this board")
        return cell

    def _mover(self) -> int:
        if self.colour is None:
            raise GameError("the game is over")
        return self.colour


@cache
def _names_around(cell: Cell) -> list[str]:
    return [cell_name(near) for near in sorted(neighbours(cell)) if min(near) >= 0]


def check_range(option: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise SetupError(
            f"{option} must be a whole number from {low} to {high}, not {quoted(value)}"
        )


def check_text(move: object) -> None:
    if not isinstance(move, str):
        raise MalformedMoveError(f"a move is text, not {quoted(move)}")


def check_switch(option: str, value: object) -> None:
    if not isinstance(value, bool):
        raise SetupError(f"{option} must be true or false, not {quoted(value)}")
