"""The mistakes that links and ladders alone show, whoever is ahead."""

from collections.abc import Iterator
from dataclasses import replace

from hexhall.bots.hex.routes import shortest_routes
from hexhall.games.hex import BLACK, Hex
from hexhall.geometry import Cell, cell_name
from hexhall.learn.drawing import Drawing, StoneMark
from hexhall.learn.hex.links import LEGIBLE, Links, Route, carrier_of
from hexhall.learn.hex.marks import chain_marks, link_mark, route_marks
from hexhall.learn.hex.scene import Finding, Scene, cell_of, leading

#: The moves that are tried, in the network's order, to mend a link.
_TRIED = 4
#: A ladder runs at most this many rows from its edge.
_HIGHEST_LADDER = 3
#: With fewer stones than this still to come, there is no run to see.
_SHORTEST_LADDER = 4
#: A mistake shows the region in which it had to be played if that has at most this many cells.
_PLAIN_REGION = 10


def lapses(scene: Scene) -> Iterator[Finding]:
    """Each that is true of the move, the most telling first."""
    for kind in (_missed_block, _left_cut, _lost_ladder, _dead, _needless, _outside):
        if found := kind(scene):
            yield found


def _missed_block(scene: Scene) -> Finding | None:
    needed, cells = shortest_routes(scene.position, scene.rival)
    if needed > 1 or cells.bit_count() > 1 or cells == scene.stone:
        return None
    (reply,) = scene.position.board.names(cells)
    way = route_marks(Links(scene.position, scene.rival), Route(cells, []))
    return Finding(
        "missed_block", Drawing(links=way, sequel=[StoneMark(scene.rival, reply)]), {}, cells
    )


def _left_cut(scene: Scene) -> Finding | None:
    """The last stone broke into a link on the mover's route. It could be mended, and was not."""
    intrusion = scene.earlier()
    if not intrusion:
        return None
    whole, board = Links(intrusion.position, scene.colour), scene.position.board
    link = next((one for one in whole.route().links if one.carrier & intrusion.stone), None)
    if not link or link.carrier.bit_count() > LEGIBLE:
        return None

    def is_joined(position: Hex) -> bool:
        now = Links(position, scene.colour)
        return now.safety.has_won or now.still_joins(whole, link.ends)

    cells = 0
    for twin in whole.safety.links:
        if {*twin.ends} == {*link.ends} and twin.carrier.bit_count() <= link.carrier.bit_count():
            cells |= twin.carrier
    if cells & scene.stone or is_joined(scene.position) or is_joined(scene.after):
        return None
    # A mend that lies apart from the break would not look like one.
    near = board.flood(board.grow(board.grow(intrusion.stone)), cells)
    inside = [move for move in scene.likeliest if scene.bit(move) & near][:_TRIED]
    mends = sum(scene.bit(move) for move in inside if is_joined(scene.position.play(move)))
    if not mends:
        return None
    kind = "cut_bridge" if link.carrier.bit_count() == 2 else "cut_link"
    drawing = Drawing(links=[replace(link_mark(whole, link), state="broken")])
    terms = {"cell": intrusion.played, **leading(whole, link.ends)}
    return Finding(kind, drawing, terms, mends)


def _lost_ladder(scene: Scene) -> Finding | None:
    """The move pushes along its edge, and is blocked at every step until there is no more room."""
    position, board, head = scene.position, scene.position.board, cell_of(scene.played)
    depth = scene.depth(head)
    edge, down = (0, -1) if 2 * depth < board.size else (1, 1)
    if not 0 < min(depth, board.size - 1 - depth) <= _HIGHEST_LADDER:
        return None

    def at(along: int, rows: int = 0) -> Cell:
        return head.moved(Cell(along, rows) if scene.colour == BLACK else Cell(rows, along))

    def under(along: int, way: int) -> tuple[Cell, Cell]:
        """The two cells between a ladder's stone and its edge, the hinder one first."""
        one, other = sorted((along, along - down), key=lambda n: n * way)
        return at(one, down), at(other, down)

    def holds(cells: int, *places: Cell) -> bool:
        return all(place in board and cells & board.mask([place]) for place in places)

    def arrives(now: Hex) -> bool:
        links = Links(now, scene.colour)
        group = links.safety.group_at(scene.stone)
        return links.safety.has_won or (group is not None and edge in links.linked(group))

    own, walls = position.bitboard(scene.colour), position.bitboard(scene.rival)
    for way in (1, -1):
        if not holds(own, at(-way)) or not holds(walls, *under(-way, way)):
            continue
        now, sequel, along = position, [], 0
        while holds(now.empty, at(along)):
            now = now.play(cell_name(at(along)))
            sequel.append(StoneMark(scene.colour, cell_name(at(along))))
            block = under(along, way)[1]
            if now.is_over or arrives(now):
                return None
            along += way
            if not holds(now.empty, block):
                break
            now = now.play(cell_name(block))
            sequel.append(StoneMark(scene.rival, cell_name(block)))
            if now.is_over:
                break
        if len(sequel) >= _SHORTEST_LADDER and (
            now.is_over or not holds(own | now.empty, at(along))
        ):
            return Finding("lost_ladder", Drawing(sequel=sequel))
    return None


def _dead(scene: Scene) -> Finding | None:
    if not scene.own.safety.dead & scene.stone:
        return None
    return Finding("dead_cell", Drawing(dead=[scene.played]))


def _needless(scene: Scene) -> Finding | None:
    """The move lies inside a safe link or touches both its ends, and joins nothing new."""
    own, stone = scene.own, scene.stone
    if (scene.region or 0) & stone or own.safety.has_won:
        return None
    now = Links(scene.after, scene.colour)
    placed = now.safety.group_at(stone)
    close = set() if placed is None else now.linked(placed, most_cells=2)
    route = own.route()
    way = route.cells | carrier_of(route.links)
    smallest: dict[tuple[int, int], int] = {}
    for link in own.safety.links:
        size = link.carrier.bit_count()
        is_between = stone & own.beside(link.one) & own.beside(link.other)
        is_close = any(now.same_as(own, group) in close for group in link.ends)
        is_tight = size <= min(LEGIBLE, smallest.setdefault(link.ends, size) + 2)
        if not (is_tight and (is_between or (is_close and link.carrier & stone))):
            continue
        # A stray stone's link teaches nothing, and nor does one that is two links in a row.
        if not own.beside(link.other) & way or len(own.chain(*link.ends) or ()) > 1:
            continue
        if not now.gained(own, stone):
            drawing = Drawing(links=chain_marks(own, own, link.ends, [link]))
            kind = "needless_bridge" if size == 2 else "needless"
            return Finding(kind, drawing, leading(own, link.ends))
    return None


def _outside(scene: Scene) -> Finding | None:
    region = scene.region
    if not region or region & scene.stone:
        return None
    return threat(scene, next(move for move in scene.likeliest if scene.bit(move) & region))


def threat(scene: Scene, block: str) -> Finding | None:
    """How the opponent wins after a move outside the mustplay: if it can, by way of the `block`."""
    region, board = scene.region or 0, scene.position.board
    keys = (Links(one, scene.rival).safety.key for one in (scene.after, scene.position))
    replies = [reply for reply in dict.fromkeys([*keys, block]) if reply and reply != scene.played]
    wins = [(reply, won) for reply in replies if (won := winning_sequel(scene, reply))]

    def shows(win: tuple[str, Drawing]) -> tuple[bool, bool]:
        """Whether its line takes in the reply, and its cells the block."""
        reply, links = win[0], win[1].links
        is_used = any([*cell_of(reply)] in link.line for link in links)
        return is_used, reply == block or any(block in link.cells for link in links)

    if not wins:
        return None
    reply, won = max(wins, key=shows)
    # A large region says nothing at a glance, and a move in its midst looks as if it were inside.
    if region.bit_count() > _PLAIN_REGION or (board.grow(scene.stone) & region).bit_count() > 1:
        return Finding("no_block", won, {"cell": reply}, region)
    names = board.names(region)
    kind = "outside" if names[1:] else "only_move"
    return Finding(kind, replace(won, mustplay=names), {"cell": reply}, region)


def winning_sequel(scene: Scene, reply: str) -> Drawing | None:
    """The opponent's reply, if that safely joins its edges, with the links that do so."""
    side = Links(scene.after.play(reply), scene.rival)
    if not side.safety.has_won:
        return None
    return Drawing(links=route_marks(side, side.route()), sequel=[StoneMark(scene.rival, reply)])
