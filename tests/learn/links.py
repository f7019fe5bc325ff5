"""An exact search of one link, which shares nothing with H-search."""

from collections import Counter
from functools import cache
from itertools import combinations

from hexhall.games.hex import BLACK
from hexhall.geometry import Cell, bits, parse_cell
from tests.tiers import by_tier

#: A link of more cells takes too long. Past 20, only a chain from edge to edge is ever drawn with
#: one, and the solver confirms those.
LARGEST = by_tier(14, 20)


def mask(board, names):
    return board.mask(map(parse_cell, names))


def holds(position, link):
    """Whether its ends can be joined inside its cells, with the opponent to move."""
    board, edges = position.board, position.board.edges[link.colour]

    def end(point):
        is_edge = Cell(*point) not in board
        return edges[point[link.colour == BLACK] > 0] if is_edge else board.mask([Cell(*point)])

    start, goal = end(link.line[0]), end(link.line[-1])

    @cache
    def joins(stones):
        reached = board.flood(start, stones)
        for edge in edges:
            # An edge joins all the stones that touch it.
            reached |= board.flood(edge, stones) if reached & edge else 0
        return reached & goal

    cells, own = mask(board, link.cells), position.bitboard(link.colour)
    #: How often each cell has won, which is the order in which they are tried.
    wins = Counter({1 << n: (board.grow(1 << n) & (cells | own)).bit_count() for n in bits(cells)})

    @cache
    def search(stones, empty, is_joiners_turn):
        """Whether the ends are joined, and the cells that the winner needs for that."""
        if joins(stones) or not joins(stones | empty):
            return bool(joins(stones)), 0
        needed, untried = 0, empty
        for cell, _ in wins.most_common():
            if cell & untried:
                placed = stones | cell * is_joiners_turn
                is_joined, proof = search(placed, empty ^ cell, not is_joiners_turn)
                if is_joined == is_joiners_turn:
                    wins[cell] += empty.bit_count() ** 2
                    return is_joined, proof | cell
                # Any move outside the refutation's cells is refuted in the same way.
                needed, untried = needed | proof, untried & proof
        return not is_joiners_turn, needed

    return search(own, cells, False)[0]


def assert_links_hold(position, links):
    """Links that share no cell hold together, since each is answered inside its own."""
    board, safe = position.board, [link for link in links if link.state == "safe"]
    for link in safe:
        ends = board.mask(Cell(*p) for p in (link.line[0], link.line[-1]) if Cell(*p) in board)
        assert not ends & ~position.bitboard(link.colour), (position, link)
        assert not mask(board, link.cells) & ~position.empty, (position, link)
        assert len(link.cells) > LARGEST or holds(position, link), (str(position), link)
    for one, other in combinations(safe, 2):
        assert one.colour != other.colour or not {*one.cells} & {*other.cells}, (one, other)
