"""A position of Prism Hex: hands, turns, refusals and the result."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import ClassVar, NamedTuple, Self

from hexhall.games.copies import evolved
from hexhall.games.errors import IllegalMoveError, MalformedMoveError, Reason, quoted
from hexhall.games.game import BoardView, Colour, Game, check_range
from hexhall.games.prism.kit import GRID, LAYOUTS, PIECE_OF_SHAPE, PIECES, Piece
from hexhall.games.prism.table import Table, fits
from hexhall.games.prism.text import draw
from hexhall.games.prism.view import BridgeView, GuideView, HandView, PlacedView, PrismView
from hexhall.geometry import Cell, cell_name, normalise, parse_cell

_MOST_CELLS_READ = 50
_NO_PIECES = bytes(GRID.all.bit_length())


class _Placed(NamedTuple):
    cells: int
    view: PlacedView


@dataclass(frozen=True)
class Prism(Game):
    """A position of Prism Hex. A move is a piece's cells, joined by commas.

    >>> Prism(players=4).refusal("o15")
    <Reason.MISSES_START: 'misses_start'>
    """

    name: ClassVar[str] = "prism"
    title: ClassVar[str] = "Prism Hex"
    view_type: ClassVar[type[BoardView]] = PrismView
    option_names: ClassVar[tuple[str, ...]] = ("players",)
    seats_option: ClassVar[str | None] = "players"
    default_turn_seconds: ClassVar[int | None] = 45
    ends_on_resignation: ClassVar[bool] = False

    players: int = 4
    colour: int | None = field(default=1, init=False)
    table: Table = field(init=False, repr=False)
    _hands: tuple[tuple[str, ...], ...] = field(init=False, repr=False)
    _finished: frozenset[int] = field(default=frozenset(), init=False, repr=False)
    _placed: tuple[_Placed, ...] = field(default=(), init=False, repr=False, compare=False)
    #: By cell, the index in `_placed` of the piece that covers it.
    _piece_at: bytes = field(default=_NO_PIECES, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        check_range("players", self.players, min(LAYOUTS), max(LAYOUTS))
        object.__setattr__(self, "table", Table.bare(LAYOUTS[self.players]))
        object.__setattr__(self, "_hands", (tuple(PIECES),) * len(self.owners))

    @property
    def owners(self) -> tuple[int, ...]:
        return LAYOUTS[self.players].owners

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
            sum(self._hand_view(colour).cells_left for colour in self._colours_of(seat))
            for seat in range(1, self.players + 1)
        )

    @property
    def placed(self) -> list[tuple[int, int]]:
        """The pieces on the board in the order they came, each as its colour and a bitboard."""
        return [(placed.view.colour, placed.cells) for placed in self._placed]

    @property
    def ranks(self) -> tuple[int, ...]:
        left = self.cells_left if self.is_over else ()
        return tuple(1 + sum(other < own for other in left) for own in left)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(-left for left in self.cells_left)

    def is_finished(self, seat: int) -> bool:
        return self._finished.issuperset(self._colours_of(seat))

    def hand(self, colour: int) -> tuple[str, ...]:
        """The names of the pieces that a colour has not placed, smallest first."""
        return self._hands[self.colour_number(colour) - 1]

    def anchors(self, colour: int) -> list[str]:
        """The cells where the colour's one-cell piece would be legal."""
        return GRID.names(self.table.anchors(self.colour_number(colour)))

    def placements(self, colour: int) -> Iterator[tuple[Piece, int]]:
        """Each legal placement of a colour, as the piece and a bitboard, smallest pieces first."""
        free, anchors = self.table.free(colour), self.table.anchors(colour)
        for name in self._hands[colour - 1] if anchors else ():
            for cells in fits(PIECES[name], free, anchors):
                yield PIECES[name], cells

    def fitting(self, colour: int) -> list[str]:
        """The pieces in a colour's hand that fit somewhere."""
        hand, free, anchors = self.hand(colour), self.table.free(colour), self.table.anchors(colour)
        return [name for name in hand if any(fits(PIECES[name], free, anchors))]

    def legal_moves(self, colour: int | None = None) -> list[str]:
        """Every legal move of the colour to move, or of `colour` if it were its turn."""
        colour = self.colour if colour is None else self.colour_number(colour)
        return [write_move(cells) for _, cells in self.placements(colour)] if colour else []

    def random_move(self, rng: Random) -> str:
        """A random piece among those that fit, at a random legal place."""
        colour = self._mover()
        piece = PIECES[rng.choice(self.fitting(colour))]
        places = list(fits(piece, self.table.free(colour), self.table.anchors(colour)))
        return write_move(rng.choice(places))

    def spell(self, move: str) -> str:
        return ",".join(map(cell_name, sorted(_parse(move))))

    def play(self, move: str) -> Self:
        cells = _parse(move)
        if self.colour is None:
            raise IllegalMoveError(move, Reason.GAME_OVER)
        position = self.with_added(self.colour, move)
        if reason := self._link_fault(self.colour, GRID.mask(cells)):
            raise IllegalMoveError(move, reason)
        return position.with_turn(self.colour % len(self.owners) + 1)

    def view(self) -> PrismView:
        return PrismView(
            game="prism",
            colour=self.colour,
            columns=LAYOUTS[self.players].columns,
            placed=[placed.view for placed in self._placed],
            hands=[self._hand_view(colour) for colour in self.colours],
            guides=[],
        )

    def with_guides(self, view: BoardView, seats: Collection[int]) -> PrismView:
        assert isinstance(view, PrismView)
        guided = [c for seat in seats for c in self._colours_of(seat) if c not in self._finished]
        guides = [self._guide(colour) for colour in sorted(guided)]
        return PrismView(view.game, view.colour, view.columns, view.placed, view.hands, guides)

    def __str__(self) -> str:
        """The board as text, each cell showing the number of its colour."""
        return draw(self.table)

    def _colours_of(self, seat: int) -> list[int]:
        return [colour for colour, owner in enumerate(self.owners, 1) if owner == seat]

    def _link_fault(self, colour: int, cells: int) -> Reason | None:
        """What is wrong with how a piece on empty cells lies to the rest of its colour."""
        anchored = cells & self.table.anchors(colour)
        if not self.table.covered[colour - 1]:
            return None if anchored else Reason.MISSES_START
        if cells & ~self.table.free(colour):
            return Reason.TOUCHES_OWN
        if anchored:
            return None
        bridged = any(cells >> span.end & 1 for span in self.table.bridges(colour))
        return Reason.BRIDGE_BLOCKED if bridged else Reason.NO_BRIDGE

    def with_added(self, colour: int, move: str) -> Self:
        cells = _parse(move)
        piece = PIECE_OF_SHAPE.get(normalise(cells))
        if piece not in self._hands[colour - 1]:
            raise IllegalMoveError(move, Reason.NO_SUCH_PIECE)
        mask = GRID.mask(cell for cell in cells if cell in GRID) & LAYOUTS[self.players].cells
        if mask.bit_count() < len(cells):
            raise IllegalMoveError(move, Reason.OFF_BOARD)
        if mask & ~self.table.empty:
            raise IllegalMoveError(move, Reason.OCCUPIED)
        hands = list(self._hands)
        hands[colour - 1] = tuple(name for name in hands[colour - 1] if name != piece)
        piece_at = bytearray(self._piece_at)
        for cell in cells:
            piece_at[GRID.index(cell)] = len(self._placed)
        return evolved(
            self,
            _piece_at=bytes(piece_at),
            table=self.table.after(colour, mask),
            _hands=tuple(hands),
            _placed=(*self._placed, _Placed(mask, PlacedView(colour, write_move(mask)))),
        )

    def with_turn(self, colour: int) -> Self:
        # Others' pieces only take room away, so a colour with no move never gets one back.
        finished = frozenset(c for c in self.colours if not any(self.placements(c)))
        order = (*self.colours[colour - 1 :], *self.colours[: colour - 1])
        mover = next((c for c in order if c not in finished), None)
        return evolved(self, colour=mover, _finished=finished)

    def _hand_view(self, colour: int) -> HandView:
        return _hand_view(self.players, colour, self._hands[colour - 1], colour in self._finished)

    def _guide(self, colour: int) -> GuideView:
        name = GRID.name
        return GuideView(
            colour=colour,
            anchors=self.anchors(colour),
            touching=GRID.names(self.table.empty ^ self.table.free(colour)),
            bridges=[
                BridgeView(name(own), name(end), None if is_open else self._piece_at[flank])
                for own, end, flank, is_open in self.table.bridges(colour)
            ],
            fitting=self.fitting(colour),
        )


@lru_cache(maxsize=256)
def _hand_view(players: int, colour: int, pieces: tuple[str, ...], finished: bool) -> HandView:
    layout, cells = LAYOUTS[players], sum(PIECES[name].size for name in pieces)
    start = GRID.name(layout.starts[colour - 1])
    return HandView(colour, layout.owners[colour - 1], start, pieces, cells, finished)


def write_move(cells: int) -> str:
    """The move that covers a bitboard."""
    return ",".join(GRID.names(cells))


def _parse(move: str) -> list[Cell]:
    names = move.split(",", _MOST_CELLS_READ)
    cells = [cell for name in names if (cell := parse_cell(name.strip()))]
    if len(cells) < len(names):
        raise MalformedMoveError(
            f"{quoted(move)} is not a Prism Hex move; join its cells with commas, as in f12,f13"
        )
    return cells
