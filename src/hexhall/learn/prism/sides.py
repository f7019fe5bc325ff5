"""The two pictures of a mistake, and the counts under them."""

from dataclasses import replace

from hexhall.games.prism import GRID
from hexhall.learn.drawing import ColourCells, Drawing
from hexhall.learn.mistakes import Side
from hexhall.learn.prism.contrast import Contrast
from hexhall.learn.prism.kinds import KINDS, Diagnosis
from hexhall.learn.prism.territory import Territory

#: A phone has room for no more.
_MOST_COUNTS = 3


def sides_of(moves: Contrast, found: Diagnosis) -> tuple[Side, Side]:
    """The expected reply is drawn after the move played, and that side's map and counts have it."""
    maps = (found.reply or moves).played, moves.better
    rows = _rows(moves, found, maps)

    def drawing(n: int) -> Drawing:
        marked, traveller, reply = found.marked[n], found.travellers[n], found.reply
        drawn = replace(maps[n].drawing(), areas=[GRID.names(marked)] if marked else [])
        if traveller:
            start = moves.better_cells if n and found.kind != "walled_off" else 0
            route = map(GRID.name, maps[n].route(traveller, marked, start))
            drawn.routes.append(ColourCells(traveller, list(route)))
        if reply and not n:
            drawn.ghosts.append(ColourCells(reply.colour, GRID.names(reply.cells)))
        return drawn

    played, better = (Side(drawing(n), {name: row[n] for name, row in rows}) for n in (0, 1))
    return played, better


def _rows(
    moves: Contrast, found: Diagnosis, maps: tuple[Territory, Territory]
) -> list[tuple[str, tuple[int, ...]]]:
    """The counts that speak for the better move, the telling one first, and then the pieces' sizes.

    The sizes are given even where the better piece is the smaller, since that is its price.
    """
    cells = {
        "placed": (moves.played_cells, moves.better_cells),
        "glowing": tuple(one.anchors[moves.colour] for one in maps),
        "room": tuple(one.room[moves.colour] for one in maps),
    }
    counts = {name: tuple(map(int.bit_count, both)) for name, both in cells.items()}
    rows = {name: (played, better) for name, (played, better) in counts.items() if better > played}
    first = KINDS[found.kind].first_count
    if telling := found.counts or rows.get(first):
        rows = {first: telling} | rows
    return list((rows | {"placed": counts["placed"]}).items())[:_MOST_COUNTS] if rows else []
