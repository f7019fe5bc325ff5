"""What H-search proves about one colour, on a board of any size. See `kernels/hsearch.py`.

Sets of cells are bitboards of the position's own grid.
"""

import threading
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from hexhall.bots.hex.kernels import hsearch
from hexhall.bots.hex.kernels.board import WIDEST, bitboard_array, board_of, read_bitboard
from hexhall.bots.hex.kernels.survey import DEAD, survey
from hexhall.games.hex import BLACK, Hex, opponent

_kept = threading.local()


class VirtualConnection(NamedTuple):
    """Two groups that end up joined, even if the opponent moves first."""

    #: Indices into `Safety.groups`.
    one: int
    other: int
    #: The empty cells that this takes.
    carrier: int

    @property
    def ends(self) -> tuple[int, int]:
        return self.one, self.other


class Safety(NamedTuple):
    #: The stones that touch the first edge, those that touch the second, and then each other group.
    groups: list[int]
    #: The smallest carriers first. Each holds alone, and two together if their carriers are apart.
    links: list[VirtualConnection]
    #: The carriers of the ways in which the colour wins if it moves next, and a move that does so.
    threats: list[int]
    key: str | None
    #: The empty cells whose colour cannot change who wins.
    dead: int

    def group_at(self, cells: int) -> int | None:
        return next((index for index, group in enumerate(self.groups) if group & cells), None)

    @property
    def has_won(self) -> bool:
        """Whether its edges are safely joined. The search ends there, and may lack other links."""
        return any(link.ends == (0, 1) for link in self.links)


def connections(position: Hex, colour: int) -> Safety:
    return _connections(
        position.size, position.bitboard(colour), position.bitboard(opponent(colour)), colour
    )


def mustplay(position: Hex) -> int | None:
    """The cells outside which every stone loses, or None if the opponent has no proved threat."""
    rival = connections(position, opponent(position.colour or BLACK))
    if rival.has_won:
        return 0
    region = position.empty & ~rival.dead
    for carrier in rival.threats:
        region &= carrier
    return region if rival.threats else None


@lru_cache(maxsize=128)
def _connections(size: int, own: int, other: int, colour: int) -> Safety:
    # The grid counts cells by columns, and the kernels by rows. So they get the board's mirror
    # image, in which the colours have each other's edges.
    grid, column = Hex(size).board, (1 << size) - 1
    if getattr(_kept, "size", None) != size:
        # The old ones go first, so that the new ones can have their memory.
        _kept.size = _kept.vcs = None
        _kept.size, _kept.vcs = size, hsearch.new_connections(size, WIDEST)
    vcs = _kept.vcs

    def respaced(cells: int, old: int, new: int) -> int:
        return sum((cells >> q * old & column) << q * new for q in range(size))

    def read(array: object, first: int, count: int = 1) -> list[int]:
        found = (read_bitboard(array, first + n) for n in range(count))
        return [respaced(cells, size, grid.stride) for cells in found]

    stones = [respaced(cells, grid.stride, size) for cells in (own, other, 0)]
    bitboards = bitboard_array(stones, WIDEST)
    survey(board_of(size, WIDEST), vcs, bitboards, int(colour == BLACK))
    sources = int(vcs.counters[hsearch.SOURCE_COUNT])
    links: list[VirtualConnection] = []
    for one, another in combinations(range(sources), 2):
        slot = hsearch.slot_of(vcs, one, hsearch.source_as_end(another))
        if count := vcs.full_count[slot]:
            carriers = read(vcs.fulls, slot * hsearch.MAX_FULLS, count)
            links += (VirtualConnection(one, another, carrier) for carrier in carriers)
    links.sort(key=lambda link: link.carrier.bit_count())
    threats = read(vcs.semis, hsearch.EDGE_TO_EDGE, vcs.semi_count[hsearch.EDGE_TO_EDGE])
    q, r = divmod(int(vcs.counters[hsearch.WINNING_KEY]), size)
    key = grid.name(q * grid.stride + r) if threats else None
    return Safety(read(vcs.stones, 0, sources), links, threats, key, *read(bitboards, DEAD))
