"""Links, routes, the mustplay and dead cells, as a drawing holds them."""

from collections.abc import Iterator
from dataclasses import replace

from hexhall.bots.hex.safety import VirtualConnection, mustplay
from hexhall.games.hex import BLACK, WHITE, Hex
from hexhall.geometry import Cell, bridges, cell_name, neighbours
from hexhall.learn.drawing import Drawing, LinkMark
from hexhall.learn.hex.links import Links, Route
from hexhall.learn.hex.scene import cell_of


def draw(position: Hex) -> Drawing:
    """The safe links on each colour's best route, the mover's mustplay, and the dead cells."""
    if position.is_over:
        return Drawing()
    sides, names = [Links(position, colour) for colour in (BLACK, WHITE)], position.board.names
    return Drawing(
        links=[link_mark(side, link) for side in sides for link in side.route().links],
        mustplay=names(mustplay(position) or 0),
        dead=names(sides[0].safety.dead),
    )


def labelled(position: Hex, drawing: Drawing, named: set[str]) -> Drawing:
    """Labels the named cells that have no number. The focus is on what the marks touch or join."""
    board, sequel = position.board, {stone.cell for stone in drawing.sequel}
    labels = {cell: cell for cell in sorted(named - sequel if len(sequel) > 1 else named)}
    if not (drawing.links or drawing.sequel or drawing.dead):
        return replace(drawing, labels=labels)
    marked = {*named, *sequel, *drawing.mustplay, *(c for one in drawing.links for c in one.cells)}
    points = (Cell(*point) for link in drawing.links for point in link.line)
    lines = board.mask(point for point in points if point in board)
    groups = sum(board.flood(lines, position.bitboard(colour)) for colour in (BLACK, WHITE))
    near = board.grow(board.mask(map(cell_of, marked)) | lines)
    return replace(drawing, labels=labels, focus=board.names(near | groups))


def link_mark(side: Links, link: VirtualConnection) -> LinkMark:
    one, other = ([*side.board.cells(side.groups[end]), *_edge(side, end)] for end in link.ends)
    line = _line(side, one, other, link.carrier)
    return LinkMark(side.colour, [list(point) for point in line], side.board.names(link.carrier))


def route_marks(side: Links, route: Route) -> list[LinkMark]:
    """From edge to edge."""
    return unbroken(side, _edge(side, 0), _edge(side, 1), route)


def chain_marks(
    side: Links, earlier: Links, ends: tuple[int, int], chain: list[VirtualConnection]
) -> list[LinkMark]:
    """From one group of an earlier position to another."""
    one, other = (_edge(side, end) or side.board.cells(earlier.groups[end]) for end in ends)
    return unbroken(side, one, other, Route(0, chain))


def unbroken(side: Links, start: list[Cell], goal: list[Cell], route: Route) -> list[LinkMark]:
    """The route's links, and lines over its stones and open cells from each link to the next."""
    links, gaps = [link_mark(side, link) for link in route.links], []
    ends = ([Cell(*link.line[index])] for link in links for index in (0, -1))
    stops, still_open = [start, *ends, goal], side.board.cells(route.cells)
    for one, other in zip(stops[::2], stops[1::2], strict=True):
        if len(line := _line(side, one, other, route.cells)) > 1:
            cells = [cell_name(point) for point in line if point in still_open]
            points = [list(point) for point in line]
            gaps.append(LinkMark(side.colour, points, cells, "open" if cells else "safe"))
    return links + gaps


def _edge(side: Links, group: int) -> list[Cell]:
    """The points just off the board along one of the colour's edges. A group has none."""
    size = side.board.size
    points = [(n, (-1, size)[group]) for n in range(-1, size + 1)] if group < 2 else []
    return [Cell(*(point if side.colour == BLACK else point[::-1])) for point in points]


def _line(side: Links, start: list[Cell], goal: list[Cell], cells: int) -> list[Cell]:
    """The fewest steps over the cells and the colour's stones. A bridge over them is one step."""
    free = set(side.board.cells(cells))
    allowed = {*free, *goal, *side.board.cells(side.position.bitboard(side.colour))}

    def steps(cell: Cell) -> Iterator[Cell]:
        yield from (span.end for span in bridges(cell) if free.issuperset(span.flanks))
        yield from neighbours(cell)

    paths, queue = {cell: [cell] for cell in start}, list(start)
    for cell in queue:
        if cell in goal:
            return paths[cell]
        for onward in steps(cell):
            if onward in allowed and onward not in paths:
                paths[onward] = [*paths[cell], onward]
                queue.append(onward)
    return []
