"""A Hex puzzle's theme, which is the first of these things that its winning move does."""

from collections.abc import Iterator
from typing import Literal, get_args

from hexhall.bots.hex.routes import shortest_routes
from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.geometry import Cell, bridges, neighbours, parse_cell
from hexhall.learn.coach import amount
from hexhall.learn.hex.effects import effects_of

Theme = Literal["ladder", "mend", "join", "break_in", "edge", "far_block", "bridge", "cut", "quiet"]
THEMES: tuple[Theme, ...] = get_args(Theme)

#: These cells, or their mirror image, join a stone on the third row to the bottom edge.
_ZIGGURAT = [(1, 0), (-1, 1), (0, 1), (1, 1), (-2, 2), (-1, 2), (0, 2), (1, 2)]


def theme_of(position: Hex, move: str) -> Theme:
    """Black is to move."""
    board, cell, effects = position.board, parse_cell(move), effects_of(position, move)
    assert cell is not None
    stone, black, white = board.mask([cell]), position.bitboard(BLACK), position.bitboard(WHITE)

    def holds(stones: int, *cells: Cell) -> bool:
        return all(one in board and stones & board.mask([one]) for one in cells)

    bridged = [span.end for span in bridges(cell) if holds(position.empty, *span.flanks)]
    linked = [one for one in (*neighbours(cell), *bridged) if holds(black, one)]
    ring = [span.flanks[0] for span in bridges(cell)]
    blocks = bool(shortest_routes(position, WHITE)[1] & stone)
    touches = bool(board.grow(stone) & white)
    found: dict[Theme, object] = {
        "ladder": any(
            holds(black, head) and holds(white, *below) and holds(position.empty, *between)
            for head, below, between in _ladders(cell, position.size)
        ),
        "mend": amount(effects, "saves_bridge"),
        "join": len({board.flood(board.mask([one]), black) for one in linked}) > 1,
        "break_in": any(
            holds(white, ring[n - 1], ring[(n + 1) % 6]) and holds(position.empty, ring[n])
            for n in range(6)
        ),
        "edge": amount(effects, "bridges_to_edge")
        or any(holds(position.empty, *area) for area in _ziggurats(cell, position.size)),
        "far_block": blocks and not touches,
        "bridge": amount(effects, "makes_bridge"),
        "cut": blocks,
        "quiet": True,
    }
    return next(theme for theme in THEMES if found[theme])


def _ladders(cell: Cell, size: int) -> Iterator[tuple[Cell, list[Cell], list[Cell]]]:
    """If the cell is on a second row: each other cell there, those under it, and those between."""
    down = {size - 2: 1, 1: -1}.get(cell.r)
    for q in range(size) if down else ():
        if down and q != cell.q:
            under = [Cell(q, cell.r + down), Cell(q - down, cell.r + down)]
            between = [Cell(n, cell.r) for n in range(min(q, cell.q) + 1, max(q, cell.q))]
            yield Cell(q, cell.r), [one for one in under if 0 <= one.q < size], between


def _ziggurats(cell: Cell, size: int) -> Iterator[list[Cell]]:
    for row, down in ((size - 3, 1), (2, -1)):
        for steps in (_ZIGGURAT, [(-q - r, r) for q, r in _ZIGGURAT]) if cell.r == row else ():
            yield [Cell(cell.q + down * q, cell.r + down * r) for q, r in steps]
