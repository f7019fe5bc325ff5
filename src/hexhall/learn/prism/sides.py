"""The two pictures of a mistake, and the counts under them."""

from dataclasses import replace
from itertools import islice

from hexhall.games.prism import GRID
from hexhall.learn.drawing import ColourCells
from hexhall.learn.mistakes import Side
from hexhall.learn.prism.contrast import Contrast
from hexhall.learn.prism.kinds import KINDS, Diagnosis

#: A phone has room for no more.
_MOST_COUNTS = 3


def sides_of(moves: Contrast, found: Diagnosis) -> tuple[Side, Side]:
    """The expected reply is drawn after the move played, and that side's map and counts have it."""
    reply, first = found.reply, KINDS[found.kind].first_count

    def side(n: int) -> Side:
        territory = ((reply or moves).played, moves.better)[n]
        marked, traveller = found.marked[n], found.travellers[n]
        drawing = replace(territory.drawing(), areas=[GRID.names(marked)] if marked else [])
        if traveller:
            route = map(GRID.name, territory.route(traveller, marked))
            drawing.routes.append(ColourCells(traveller, list(route)))
        if reply and not n:
            drawing.ghosts.append(ColourCells(reply.colour, GRID.names(reply.cells)))
        counts = {
            "placed": (moves.played_cells, moves.better_cells)[n].bit_count(),
            "glowing": territory.anchors[moves.colour].bit_count(),
            "room": territory.room[moves.colour].bit_count(),
        }
        counts = {first: found.counts[n] if found.counts else counts[first]} | counts
        return Side(drawing, dict(islice(counts.items(), _MOST_COUNTS)))

    return side(0), side(1)
