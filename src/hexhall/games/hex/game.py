"""A position of Hex: stones, turns, the swap and the result."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random
from typing import ClassVar, Self

from hexhall.games.copies import evolved
from hexhall.games.errors import IllegalMoveError, MalformedMoveError, Reason, quoted
from hexhall.games.game import (
    BoardChange,
    BoardView,
    Colour,
    Game,
    check_range,
    check_switch,
    check_text,
)
from hexhall.games.hex.advice import advice_for
from hexhall.games.hex.handicap import handicap_cells
from hexhall.games.hex.picture import picture_of
from hexhall.games.hex.view import HexView
from hexhall.geometry import Cell, Grid, cell_name, column_name, parse_cell
from hexhall.geometry.drawing import SvgDrawing

BLACK, WHITE = 1, 2
SWAP_PIECES, SWAP_SIDES, PASS = "swap-pieces", "swap-sides", "pass"
MIN_SIZE, MAX_SIZE = 3, 19
#: What other programs call a swap of either kind.
SWAP_WORDS = ("swap", SWAP_PIECES, SWAP_SIDES)


def opponent(colour: int) -> int:
    return BLACK + WHITE - colour


class HexBoard(Grid):
    """The rhombus and the two edges of each colour."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        lines, ends = range(size), (0, size - 1)
        top, bottom = (self.mask(Cell(q, r) for q in lines) for r in ends)
        left, right = (self.mask(Cell(q, r) for r in lines) for q in ends)
        self.edges = {BLACK: (top, bottom), WHITE: (left, right)}

    def joins(self, colour: int, stones: int) -> bool:
        first, second = self.edges[colour]
        return bool(self.flood(first, stones) & second)


_board = cache(HexBoard)


@dataclass(frozen=True)
class Hex(Game):
    """A position of Hex. Black starts and joins top to bottom; White joins left to right.

    >>> Hex(size=3).play("b1").play("a1").play("b2").play("a2").play("b3").winners
    (1,)
    """

    name: ClassVar[str] = "hex"
    title: ClassVar[str] = "Hex"
    korean_title: ClassVar[str | None] = "헥스"
    view_type: ClassVar[type[BoardView]] = HexView
    option_names: ClassVar[tuple[str, ...]] = ("size", "swap")
    childrens_options: ClassVar[Mapping[str, int | bool]] = {"size": 5, "swap": False}
    ends_on_resignation: ClassVar[bool] = True

    size: int = 7
    swap: bool = False
    colour: int | None = field(default=BLACK, init=False)
    _stones: tuple[int, int] = field(default=(0, 0), init=False, repr=False)
    _winner: int | None = field(default=None, init=False, repr=False)
    _sides_swapped: bool = field(default=False, init=False, repr=False)
    _swap_open: bool = field(default=False, init=False, repr=False)
    #: What the moves so far did, as in `HexView`.
    _movers: tuple[int, ...] = field(default=(), init=False, repr=False, compare=False)
    _placed: tuple[str | None, ...] = field(default=(), init=False, repr=False, compare=False)
    _cleared: int = field(default=0, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_range("size", self.size, MIN_SIZE, MAX_SIZE)
        check_switch("swap", self.swap)

    @property
    def board(self) -> HexBoard:
        return _board(self.size)

    @property
    def owners(self) -> tuple[int, ...]:
        return (2, 1) if self._sides_swapped else (1, 2)

    @property
    def colour_labels(self) -> tuple[Colour, ...]:
        return ("black", "white")

    @property
    def ranks(self) -> tuple[int, ...]:
        if self._winner is None:
            return ()
        return (1, 2) if self.owners[self._winner - 1] == 1 else (2, 1)

    @property
    def can_swap(self) -> bool:
        return self._swap_open

    @property
    def is_swap_opening(self) -> bool:
        """Whether the next stone is a first one, which the other side may swap."""
        return self.swap and self.empty == self.board.all

    @property
    def empty(self) -> int:
        """The empty cells, as a bitboard."""
        return self.board.all & ~(self._stones[0] | self._stones[1])

    @property
    def is_full_size(self) -> bool:
        return self.size >= Hex.size

    @property
    def max_handicap(self) -> int:
        return len(handicap_cells(self.size))

    def with_handicap(self, handicap: Sequence[int]) -> Self:
        """The seat that gives the smaller head start begins with the difference, in stones."""
        lead = handicap[WHITE - 1] - handicap[BLACK - 1]
        cells = handicap_cells(self.size)[: abs(lead)]
        if lead > 0:
            return self.set_up({BLACK: map(cell_name, cells)})
        return self.set_up({WHITE: (cell_name(Cell(r, q)) for q, r in cells)})

    @property
    def cells(self) -> list[str]:
        return self.board.names(self.board.all)

    def stones(self, colour: Colour) -> list[str]:
        """The cells that hold a colour's stones."""
        return self.board.names(self.bitboard(self.colour_number(colour)))

    def bitboard(self, colour: int) -> int:
        """A colour's stones, as a bitboard."""
        return self._stones[colour - 1]

    def winning_chain(self) -> list[str]:
        """The winner's shortest chain from edge to edge, or nothing while the game is open."""
        if self._winner is None:
            return []
        board = self.board
        chain = board.shortest_chain(*board.edges[self._winner], self.bitboard(self._winner))
        return [board.name(index) for index in chain]

    def legal_moves(self) -> list[str]:
        if self.is_over:
            return []
        return self.board.names(self.empty) + [SWAP_PIECES] * self.can_swap

    def random_move(self, rng: Random) -> str:
        self._mover()
        return rng.choice(self.board.names(self.empty))

    def spell(self, move: str) -> str:
        word = move.strip().lower()
        return word if word in (SWAP_PIECES, SWAP_SIDES, PASS) else cell_name(_parse(move))

    def play(self, move: str) -> Self:
        check_text(move)
        if move.strip().lower() in (SWAP_SIDES, PASS):
            raise MalformedMoveError(f"{quoted(move)} can stand in a record, but not be played")
        return self.replay(move)

    def replay(self, move: str) -> Self:
        move = self.spell(move)
        if self.colour is None:
            raise IllegalMoveError(move, Reason.GAME_OVER)
        colour, cell = self.colour, None
        if move in (SWAP_PIECES, SWAP_SIDES) and not self.can_swap:
            raise IllegalMoveError(move, Reason.NO_SWAP)
        if move == SWAP_SIDES:
            position = evolved(self, _sides_swapped=True, _swap_open=False)
        elif move == PASS:
            position = self.with_turn(opponent(colour))
        else:
            cell, before = move, self
            if move == SWAP_PIECES:
                q, r = self.board.cell((self.board.all ^ self.empty).bit_length() - 1)
                cell = cell_name(Cell(r, q))
                before = evolved(self, _stones=(0, 0), _cleared=len(self._placed))
            position = before.with_added(colour, cell).with_turn(opponent(colour))
        return evolved(
            position,
            _swap_open=cell is not None and self.is_swap_opening,
            _movers=(*self._movers, colour),
            _placed=(*self._placed, cell),
        )

    def board_change(self, move: str) -> BoardChange:
        return BoardChange(self.replay(move)._placed[-1], clears=move == SWAP_PIECES)

    @property
    def board_key(self) -> Hashable:
        return self.size, self._stones, self.colour

    def has_cell(self, name: str) -> bool:
        return self.board.has_name(name)

    def view(self) -> HexView:
        return HexView(
            game="hex",
            size=self.size,
            colour=self.colour,
            owners=self.owners,
            black=self.board.names(self._stones[0]),
            white=self.board.names(self._stones[1]),
            last=next(filter(None, reversed(self._placed)), None),
            chain=self.winning_chain(),
            can_swap=self.can_swap,
            movers=self._movers,
            placed=self._placed,
            cleared=self._cleared,
        )

    def guided_view(self) -> HexView:
        colour = self.colour or BLACK
        own, other = (set(self.board.cells(self.bitboard(c))) for c in (colour, opponent(colour)))
        return replace(self.view(), advice=advice_for(self.size, colour == BLACK, own, other))

    def __str__(self) -> str:
        return self.drawn({})

    def drawn(self, marks: Mapping[str, str]) -> str:
        """The board as text, with X for Black, O for White, and `marks` on the cells they name."""
        signs = dict(marks)
        for colour, sign in ((BLACK, "X"), (WHITE, "O")):
            signs |= dict.fromkeys(self.stones(colour), sign)
        lines = ["   " + " ".join(column_name(q) for q in range(self.size))]
        for r in range(self.size):
            row = (signs.get(cell_name(Cell(q, r)), ".") for q in range(self.size))
            lines.append(f"{' ' * r}{r + 1:>2}  {' '.join(row)}")
        return "\n".join(lines)

    def picture(self, shows_names: bool = False) -> SvgDrawing:
        return picture_of(self)

    def _colour_at(self, cell: Cell) -> int | None:
        return self.board.layer_at(cell, self._stones)

    def with_added(self, colour: int, move: str) -> Self:
        cell = _parse(move)
        if cell not in self.board:
            raise IllegalMoveError(move, Reason.OFF_BOARD)
        stone = 1 << self.board.index(cell)
        if not stone & self.empty:
            raise IllegalMoveError(move, Reason.OCCUPIED)
        own, other = self.bitboard(colour) | stone, self.bitboard(opponent(colour))
        return evolved(
            self,
            _stones=(own, other) if colour == BLACK else (other, own),
            _winner=colour if self.board.joins(colour, own) else self._winner,
        )

    def with_turn(self, colour: int) -> Self:
        return evolved(self, colour=None if self._winner else colour, _swap_open=False)


def _parse(move: str) -> Cell:
    cell = parse_cell(move.strip())
    if cell is None:
        raise MalformedMoveError(f"{quoted(move)} is not a Hex move; write a cell, such as d4")
    return cell
