"""Links, regions and dead cells, as a drawing holds them."""

from collections.abc import Iterator
from dataclasses import replace

from hexhall.bots.hex.safety import VirtualConnection, mustplay
from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.geometry import Cell, bridges, neighbours
from hexhall.learn.drawing import Drawing, LinkMark
from hexhall.learn.hex.links import Links, carrier_of


def draw(position: Hex) -> Drawing:
    """The safe links on each colour's best route, the mover's mustplay, and the dead cells."""
    if position.is_over:
        return Drawing()
    sides, names = [Links(position, colour) for colour in (BLACK, WHITE)], position.board.names
    return Drawing(
        links=[mark for side in sides for mark in link_marks(side, side.route()[1])],
        mustplay=names(mustplay(position) or 0),
        dead=names(sides[0].safety.dead),
    )


def link_marks(side: Links, links: list[VirtualConnection]) -> list[LinkMark]:
    return [
        LinkMark(side.colour, _line(side, *link), side.board.names(link.carrier)) for link in links
    ]


def last_gap_mark(side: Links, gap: int) -> LinkMark:
    """The chain that one more stone would complete."""
    return LinkMark(
        side.colour,
        _line(side, 0, 1, gap),
        side.board.names(gap),
        "open",
    )


def route_mark(side: Links, through: int) -> LinkMark:
    cells, links = side.route(through)
    line = _line(side, 0, 1, cells | carrier_of(links), leaps=carrier_of(links))
    return LinkMark(side.colour, line, side.board.names(cells), "open")


def broken_mark(side: Links, link: VirtualConnection) -> LinkMark:
    return replace(link_marks(side, [link])[0], state="broken")


def _line(
    side: Links, one: int, other: int, cells: int, leaps: int | None = None
) -> list[list[int]]:
    """The fewest steps from one group to another, over the cells and the colour's stones.

    A bridge is one step, if both of its flanks are among the `leaps`, which default to the cells.
    """
    board, stones = side.board, side.position.bitboard(side.colour)
    allowed, flanks = (
        {*board.cells(cells | stones)},
        {*board.cells(cells if leaps is None else leaps)},
    )

    def points(group: int) -> list[Cell]:
        found = board.cells(side.groups[group])
        if group < 2:
            depth = (-1, board.size)[group]
            edge = [(n, depth) for n in range(-1, board.size + 1)]
            found += (Cell(*(point if side.colour == BLACK else point[::-1])) for point in edge)
        return found

    def steps(cell: Cell) -> Iterator[Cell]:
        yield from (span.end for span in bridges(cell) if flanks.issuperset(span.flanks))
        yield from neighbours(cell)

    goals, paths = set(points(other)), {cell: [cell] for cell in points(one)}
    queue = list(paths)
    for cell in queue:
        if cell in goals:
            return [list(point) for point in paths[cell]]
        for onward in steps(cell):
            if onward not in paths and (onward in allowed or onward in goals):
                paths[onward] = [*paths[cell], onward]
                queue.append(onward)
    return []
