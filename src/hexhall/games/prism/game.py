"""A position of Prism Hex: hands, turns, refusals and the result."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from random import Random
from typing import ClassVar, Self

from hexhall.games.copies import evolved
from hexhall.games.errors import IllegalMoveError, Reason
from hexhall.games.game import BoardView, Colour, Game, Memo, check_range, check_switch, check_text
from hexhall.games.prism.board import PrismBoard, fits, one_fit
from hexhall.games.prism.guides import new_guide
from hexhall.games.prism.kit import GRID, LAYOUTS, PIECES, Layout, Piece
from hexhall.games.prism.moves import read_move, write_move
from hexhall.games.prism.picture import picture_of
from hexhall.games.prism.text import draw
from hexhall.games.prism.view import HandView, PlacedView, PrismView
from hexhall.geometry import Cell
from hexhall.geometry.drawing import SvgDrawing

_NO_PIECES = bytes(GRID.all.bit_length())
# A move leaves most colours' anchors as they were.
_written = lru_cache(maxsize=4096)(write_move)


@dataclass(frozen=True)
class Prism(Game):
    """A position of Prism Hex. A move is a piece's cells, joined by commas.

    A `quick` game has the same rules, with fewer pieces, one colour each and a smaller board.

    >>> Prism(players=4).refusal("o15")
    <Reason.MISSES_START: 'misses_start'>
    """

    name: ClassVar[str] = "prism"
    title: ClassVar[str] = "Prism Hex"
    korean_title: ClassVar[str | None] = "프리즘 헥스"
    view_type: ClassVar[type[BoardView]] = PrismView
    option_names: ClassVar[tuple[str, ...]] = ("players", "quick")
    seats_option: ClassVar[str | None] = "players"
    hue_count: ClassVar[int] = 6
    childrens_options: ClassVar[Mapping[str, int | bool]] = {"quick": True}
    ends_on_resignation: ClassVar[bool] = False

    players: int = 4
    quick: bool = False
    colour: int | None = field(default=1, init=False)
    board: PrismBoard = field(init=False, repr=False)
    #: By seat, the cells that count against it besides those in its hands.
    handicap: tuple[int, ...] = field(init=False, repr=False)
    # Each hand and each placed piece is kept as its view, which later positions then share.
    _hands: tuple[HandView, ...] = field(init=False, repr=False)
    _placed: tuple[PlacedView, ...] = field(default=(), init=False, repr=False, compare=False)
    _placed_cells: tuple[int, ...] = field(default=(), init=False, repr=False, compare=False)
    #: By cell, the index in `_placed` of the piece that covers it.
    _piece_at: bytes = field(default=_NO_PIECES, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_range("players", self.players, 2, 6)
        check_switch("quick", self.quick)
        object.__setattr__(self, "board", PrismBoard.bare(self.layout))
        object.__setattr__(self, "handicap", (0,) * self.players)
        object.__setattr__(self, "_hands", _full_hands(self.layout))

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.players, self.quick]

    @property
    def options(self) -> dict[str, int | bool]:
        return {"players": self.players} | ({"quick": True} if self.quick else {})

    @property
    def is_full_size(self) -> bool:
        return not self.quick

    @property
    def default_turn_seconds(self) -> int:
        return 15 if self.quick else 45

    @property
    def timer_places_preview(self) -> bool:
        return self.quick

    @property
    def owners(self) -> tuple[int, ...]:
        return self.layout.owners

    @property
    def colours(self) -> range:
        return range(1, len(self.owners) + 1)

    @property
    def colour_labels(self) -> tuple[Colour, ...]:
        return tuple(self.colours)

    @property
    def cells_left(self) -> tuple[int, ...]:
        """The cells still in each seat's hands."""
        return tuple(
            sum(hand.cells_left for hand in self._hands if hand.seat == seat)
            for seat in range(1, self.players + 1)
        )

    @property
    def placed(self) -> list[tuple[int, int]]:
        """The pieces on the board in the order they came, each as its colour and a bitboard."""
        return [
            (p["colour"], cells) for p, cells in zip(self._placed, self._placed_cells, strict=True)
        ]

    @property
    def ranks(self) -> tuple[int, ...]:
        scores = self.scores if self.is_over else ()
        return tuple(1 + sum(other > own for other in scores) for own in scores)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(
            -left - given for left, given in zip(self.cells_left, self.handicap, strict=True)
        )

    @property
    def max_handicap(self) -> int:
        return 12 if self.quick else 30

    def with_handicap(self, handicap: Sequence[int]) -> Self:
        return evolved(self, handicap=tuple(handicap))

    @property
    def board_key(self) -> Hashable:
        return self.quick, self.board.starts, self.board.covered, self.colour

    def has_cell(self, name: str) -> bool:
        return name in _cell_names(self.layout)

    def is_finished(self, seat: int) -> bool:
        return seat not in [hand.seat for hand in self._hands if not hand.finished]

    @property
    def cells(self) -> list[str]:
        return GRID.names(self.layout.cells)

    def pieces(self, colour: int) -> dict[str, str]:
        """By name, the pieces that a colour has on the board, each as the move that placed it."""
        colour = self.colour_number(colour)
        moves = [read_move(one["move"]) for one in self._placed if one["colour"] == colour]
        return {str(move.piece): move.text for move in moves}

    def hand(self, colour: int) -> tuple[str, ...]:
        """The names of the pieces that a colour has not placed, smallest first."""
        return self._hands[self.colour_number(colour) - 1].pieces

    def turns_taken(self, colour: int) -> int:
        return len(self.layout.pieces) - len(self.hand(colour))

    def anchors(self, colour: int) -> list[str]:
        """The cells where the colour's one-cell piece would be legal."""
        return GRID.names(self.board.anchors(self.colour_number(colour)))

    def placements(self, colour: int) -> Iterator[tuple[Piece, int]]:
        """Each legal placement of a colour, as the piece and a bitboard, smallest pieces first."""
        free, anchors = self.board.free(colour), self.board.anchors(colour)
        for name in self._hands[colour - 1].pieces if anchors else ():
            for cells in fits(PIECES[name], free, anchors):
                yield PIECES[name], cells

    def fitting(self, colour: int) -> list[str]:
        """The pieces in a colour's hand that fit somewhere."""
        hand, free, anchors = self.hand(colour), self.board.free(colour), self.board.anchors(colour)
        return [name for name in hand if one_fit(PIECES[name], free, anchors)]

    def legal_moves(self, colour: int | None = None) -> list[str]:
        """Every legal move of the colour to move, or of `colour` if it were its turn."""
        colour = self.colour if colour is None else self.colour_number(colour)
        return [write_move(cells) for _, cells in self.placements(colour)] if colour else []

    def random_move(self, rng: Random) -> str:
        """A random piece among those that fit, at a random legal place."""
        colour = self._mover()
        piece = PIECES[rng.choice(self.fitting(colour))]
        places = list(fits(piece, self.board.free(colour), self.board.anchors(colour)))
        return write_move(rng.choice(places))

    def spell(self, move: str) -> str:
        return read_move(move).text

    def play(self, move: str) -> Self:
        check_text(move)
        cells = read_move(move).cells
        if self.colour is None:
            raise IllegalMoveError(move, Reason.GAME_OVER)
        position = self.with_added(self.colour, move)
        if reason := self._link_fault(self.colour, cells):
            raise IllegalMoveError(move, reason)
        return position.with_turn(self.colour % len(self.owners) + 1)

    def view(self) -> PrismView:
        board = self.quick, self.layout.columns
        anchors = tuple(map(_written, self.board.anchor_cells))
        return PrismView(
            "prism", self.colour, *board, self._placed, self._hands, [], self.handicap, anchors
        )

    def with_guides(self, view: BoardView, seats: Collection[int], memo: Memo) -> PrismView:
        assert isinstance(view, PrismView)
        guides = []
        for hand in self._hands:
            if hand.seat in seats and not hand.finished:
                known = memo.get(hand.colour)
                memo[hand.colour] = new_guide(
                    self.board, hand.colour, hand.pieces, self._piece_at, known
                )
                guides.append(memo[hand.colour].view)
        shared = view.game, view.colour, view.quick, view.columns, view.placed, view.hands
        return PrismView(*shared, guides, view.handicap, view.anchors)

    def __str__(self) -> str:
        """The board as text, each cell showing the number of its colour."""
        return draw(self.board)

    def picture(self, shows_names: bool = False) -> SvgDrawing:
        return picture_of(self, shows_names)

    def _colour_at(self, cell: Cell) -> int | None:
        return GRID.layer_at(cell, self.board.covered)

    def _link_fault(self, colour: int, cells: int) -> Reason | None:
        """Why a piece on these empty cells is not legally linked to its colour, or None."""
        anchored = cells & self.board.anchors(colour)
        if not self.board.covered[colour - 1]:
            return None if anchored else Reason.MISSES_START
        if cells & ~self.board.free(colour):
            return Reason.TOUCHES_OWN
        if anchored:
            return None
        bridged = any(cells >> bridge.end & 1 for bridge in self.board.bridges(colour))
        return Reason.BRIDGE_BLOCKED if bridged else Reason.NO_BRIDGE

    def with_added(self, colour: int, move: str) -> Self:
        text, piece, indices, cells = read_move(move)
        hand = self._hands[colour - 1]
        if piece is None or piece not in hand.pieces:
            raise IllegalMoveError(move, Reason.NO_SUCH_PIECE)
        size = PIECES[piece].size
        if (cells & self.layout.cells).bit_count() < size:
            raise IllegalMoveError(move, Reason.OFF_BOARD)
        if cells & ~self.board.empty:
            raise IllegalMoveError(move, Reason.OCCUPIED)
        pieces = tuple([name for name in hand.pieces if name != piece])
        hands = list(self._hands)
        hands[colour - 1] = HandView(
            colour, hand.seat, hand.start, pieces, hand.cells_left - size, finished=False
        )
        piece_at = bytearray(self._piece_at)
        for index in indices:
            piece_at[index] = len(self._placed)
        return evolved(
            self,
            _piece_at=bytes(piece_at),
            board=self.board.after(colour, cells),
            _hands=tuple(hands),
            _placed=(*self._placed, PlacedView(colour=colour, move=text)),
            _placed_cells=(*self._placed_cells, cells),
        )

    def with_turn(self, colour: int) -> Self:
        hands = tuple(map(self._marked, self._hands))
        order = (*hands[colour - 1 :], *hands[: colour - 1])
        mover = next((hand.colour for hand in order if not hand.finished), None)
        return evolved(self, colour=mover, _hands=hands)

    def _marked(self, hand: HandView) -> HandView:
        """The hand, marked as finished if none of its pieces fits."""
        # Others' pieces only take room away, so a colour with no move never gets one back.
        if hand.finished:
            return hand
        free, anchors = self.board.free(hand.colour), self.board.anchors(hand.colour)
        for name in hand.pieces:
            if one_fit(PIECES[name], free, anchors):
                return hand
        return replace(hand, finished=True)


@cache
def _full_hands(layout: Layout) -> tuple[HandView, ...]:
    return tuple(
        HandView(colour, seat, GRID.name(start), layout.pieces, layout.hand_cells, finished=False)
        for colour, (seat, start) in enumerate(zip(layout.owners, layout.starts, strict=True), 1)
    )


@cache
def _cell_names(layout: Layout) -> frozenset[str]:
    return frozenset(GRID.names(layout.cells))
