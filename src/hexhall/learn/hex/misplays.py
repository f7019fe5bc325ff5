"""The mistakes that it takes a search to show: by the better move, or by the opponent's reply."""

from collections.abc import Iterator

from hexhall.games.hex import BLACK, SWAP_PIECES, Hex
from hexhall.geometry import distance
from hexhall.learn.drawing import Drawing, StoneMark
from hexhall.learn.hex.first_moves import first_moves
from hexhall.learn.hex.lapses import winning_sequel
from hexhall.learn.hex.links import LEGIBLE, Links, Route, carrier_of
from hexhall.learn.hex.marks import chain_marks, link_mark, route_marks, unbroken
from hexhall.learn.hex.scene import Finding, Scene, cell_of, leading

#: Cells at most this many steps apart belong to one fight.
_NEAR = 3
#: A way that needs more stones than this is no more than a guess.
_MOST_GAPS = 4


def even_openings(position: Hex) -> list[str]:
    """By the map of first moves, which is of Black's stones, and had a longer search."""
    is_mapped = position.is_swap_opening and position.colour == BLACK
    return first_moves(position.size).even if is_mapped else []


def swap_misplay(position: Hex, played: str, better: str, reply: str | None) -> Finding | None:
    if position.is_swap_opening:
        fair = Drawing(areas=[sorted({*even_openings(position), better})])
        return Finding("strong_opening" if reply == SWAP_PIECES else "weak_opening", fair)
    if SWAP_PIECES not in (played, better):
        return None
    (stone,) = position.board.names(position.board.all & ~position.empty)
    kind = "bad_swap" if played == SWAP_PIECES else "missed_swap"
    return Finding(kind, Drawing(), {"cell": stone})


def misplays(scene: Scene, better: str, reply: str) -> Iterator[Finding]:
    """Each that is true of the move, the most telling first. The last is true of any move."""
    by_shape = (_lets_win, _futile, _too_close, _link_at_stake, _on_the_rim, _creeping)
    for kind in (*by_shape, _key_cell, _gone_round, _far_away, _open_route, _off_route):
        if found := kind(scene, better, reply):
            yield found
    side = Links(scene.after.play(reply), scene.rival)
    marks = route_marks(side, side.route())
    yield Finding("answered", Drawing(links=marks, sequel=_answer(scene, reply)), {"cell": reply})


def missed_win(scene: Scene, better: str) -> Finding | None:
    won = scene.position.play(better)
    side = Links(won, scene.colour)
    if won.is_over:
        way = route_marks(scene.own, Route(scene.bit(better), []))
        return Finding("missed_finish", Drawing(links=way))
    if not side.safety.has_won:
        return None
    return Finding("missed_win", Drawing(links=route_marks(side, side.route())))


def _lets_win(scene: Scene, better: str, reply: str) -> Finding | None:
    if Links(scene.after, scene.rival).safety.has_won:
        return None
    drawing = winning_sequel(scene, reply)
    return Finding("lets_win", drawing, {"cell": reply}) if drawing else None


def _futile(scene: Scene, better: str, reply: str) -> Finding | None:
    """The move breaks into a safe link, which the reply mends."""
    side, mended = Links(scene.position, scene.rival), Links(scene.after.play(reply), scene.rival)
    both = scene.stone | scene.bit(reply)
    for link in side.safety.links:
        if link.carrier.bit_count() > LEGIBLE // 2:
            break
        # If the better move breaks into it too, that cannot be what was wrong.
        is_attack = link.carrier & both == both and not link.carrier & scene.bit(better)
        if is_attack and mended.still_joins(side, link.ends):
            one, other = (mended.same_as(side, end) or 0 for end in link.ends)
            marks = chain_marks(mended, side, link.ends, mended.chain(one, other) or [])
            drawing = Drawing(links=marks, sequel=_answer(scene, reply))
            kind = "futile_bridge" if link.carrier.bit_count() == 2 else "futile"
            return Finding(kind, drawing, {"cell": reply})
    return None


def _too_close(scene: Scene, better: str | None, reply: str) -> Finding | None:
    """The move stands against the front of a group, and the reply goes round it."""
    earlier, side = Links(scene.after, scene.rival), Links(scene.after.play(reply), scene.rival)
    answer = side.safety.group_at(scene.bit(reply))
    if answer is None or distance(cell_of(reply), cell_of(scene.played)) > 2:
        return None
    ahead = [scene.depth(cell_of(move), "rival") for move in (scene.played, reply, better) if move]
    for group, stones in enumerate(earlier.groups):
        front, behind = side.board.grow(stones), side.same_as(earlier, group)
        if not front & scene.stone or (better and front & scene.bit(better)) or behind is None:
            continue
        depths = earlier.depths(group)
        is_past = min(ahead) > max(depths) or max(ahead) < min(depths)
        if is_past and behind in side.linked(answer, most_cells=2):
            chain = side.chain(behind, answer) or []
            links = unbroken(side, side.board.cells(stones), [cell_of(reply)], Route(0, chain))
            drawing = Drawing(links=links, sequel=_answer(scene, reply))
            return Finding("too_close", drawing, {"cell": reply})
    return None


def _link_at_stake(scene: Scene, better: str, reply: str) -> Finding | None:
    """The longer of two links: one that the better move makes, and one that it stands in."""
    own, block = Links(scene.position.play(better), scene.colour), scene.bit(better)
    missed = own.gained(scene.own, block)
    if missed and Links(scene.after, scene.colour).still_joins(scene.own, missed.ends):
        missed = None
    earlier, side = Links(scene.after, scene.rival), Links(scene.after.play(reply), scene.rival)
    let = side.gained(earlier, scene.bit(reply))
    answer = side.safety.group_at(scene.bit(reply))
    new = [link for link in let.chain if answer in link.ends] if let else []
    in_the_way = (side.board.grow(scene.bit(reply)) | carrier_of(new)) & block
    if let and in_the_way and (not missed or let.span >= missed.span):
        route = side.route()
        is_on_route = any(answer in one.ends for one in route.links)
        whole = route_marks(side, route) if new and is_on_route else []
        marks = whole or chain_marks(side, earlier, let.ends, let.chain)
        drawing = Drawing(links=marks, sequel=_answer(scene, reply))
        return Finding("lets_join", drawing, {"cell": reply, **leading(earlier, let.ends)})
    if not missed:
        return None
    drawing = Drawing(links=chain_marks(own, scene.own, missed.ends, missed.chain))
    return Finding("missed_link", drawing, leading(scene.own, missed.ends))


def _on_the_rim(scene: Scene, better: str, reply: str) -> Finding | None:
    """Early in the game, a stone at the side that touches none of the opponent's."""
    position, board = scene.position, scene.position.board

    def inset(move: str) -> int:
        return min(min(line, board.size - 1 - line) for line in cell_of(move))

    is_early = (board.all & ~position.empty).bit_count() < board.size
    is_alone = not board.grow(scene.stone) & position.bitboard(scene.rival)
    rows = inset(scene.played)
    # On an empty board there is nothing to go by but the middle.
    is_first = position.empty == board.all
    least = rows + (1 if is_first else 2)
    is_at_side = is_early and is_alone and rows <= (board.size > 7)
    if not (is_first or is_at_side) or inset(better) < least:
        return None
    middle = [name for name in position.cells if inset(name) >= least]
    return Finding("on_the_rim", Drawing(areas=[middle]))


def _creeping(scene: Scene, better: str, reply: str) -> Finding | None:
    """The move is one step from a group, from which the better move is a bridge."""
    board, side = scene.position.board, Links(scene.position.play(better), scene.colour)
    stones = scene.position.bitboard(scene.colour)
    ends = {
        side.safety.group_at(one) for one in (board.grow(scene.stone) & stones, scene.bit(better))
    }
    for link in side.safety.links:
        if link.carrier.bit_count() == 2 and {*link.ends} == ends:
            if board.grow(scene.bit(better)) & stones:
                return None
            return Finding("creeping", Drawing(links=[link_mark(side, link)]))
    return None


def _key_cell(scene: Scene, better: str, reply: str) -> Finding | None:
    """The opponent can take the better move's cell itself, and make a link with it."""
    return None if reply == better else _link_at_stake(scene, better, better)


def _gone_round(scene: Scene, better: str, reply: str) -> Finding | None:
    """A block from too close, though the better move is no block from further off."""
    return _too_close(scene, None, reply)


def _far_away(scene: Scene, better: str, reply: str) -> Finding | None:
    """The better move and the reply lie together, and the move is far from both."""
    played, good, answer = map(cell_of, (scene.played, better, reply))
    is_far = min(distance(played, good), distance(played, answer)) > _NEAR
    side = Links(scene.after.play(reply), scene.rival)
    route = side.route()
    way = route.cells | carrier_of(route.links) | side.position.bitboard(scene.rival)
    if not is_far or distance(good, answer) > _NEAR or side.board.grow(scene.stone) & way:
        return None
    drawing = Drawing(links=route_marks(side, route), sequel=_answer(scene, reply))
    return Finding("far_away", drawing, {"cell": reply})


def _open_route(scene: Scene, better: str, reply: str) -> Finding | None:
    """The opponent still has a short way across, and the better move stands on it."""
    side, block = Links(scene.after, scene.rival), scene.bit(better)
    route = side.route(block)
    is_bridged = any(
        one.carrier & block and one.carrier.bit_count() == 2 for one in side.safety.links
    )
    has_stones = route.links or side.board.grow(route.cells) & scene.after.bitboard(scene.rival)
    if is_bridged or not has_stones or not (route.cells | carrier_of(route.links)) & block:
        return None
    return Finding("open_route", Drawing(links=route_marks(side, route)))


def _off_route(scene: Scene, better: str, reply: str) -> Finding | None:
    """The better move fills a gap in the mover's own way across, and the move played does not."""
    route = scene.own.route(scene.bit(better))
    is_short = route.cells.bit_count() <= _MOST_GAPS
    if not (is_short and route.cells & scene.bit(better)) or route.cells & scene.stone:
        return None
    return Finding("off_route", Drawing(links=route_marks(scene.own, route)))


def _answer(scene: Scene, reply: str) -> list[StoneMark]:
    return [StoneMark(scene.rival, reply)]
