"""The two pictures of a mistake, and the counts under them."""

from dataclasses import replace

from hexhall.games.prism import GRID
from hexhall.learn.drawing import ColourCells
from hexhall.learn.mistakes import Side
from hexhall.learn.prism.contrast import Contrast
from hexhall.learn.prism.kinds import Diagnosis
from hexhall.learn.prism.territory import Territory


def sides_of(moves: Contrast, found: Diagnosis) -> tuple[Side, Side]:
    """The expected reply is drawn after the move played, and the map and counts reckon with it."""
    reply = found.reply
    played = _side(moves, found, (reply or moves).played, moves.played_cells, found.marked[0])
    if reply:
        played.drawing.ghosts.append(ColourCells(reply.colour, GRID.names(reply.cells)))
    return played, _side(moves, found, moves.better, moves.better_cells, found.marked[1])


def _side(moves: Contrast, found: Diagnosis, map_: Territory, piece: int, marked: int) -> Side:
    drawing = replace(map_.drawing(), areas=[GRID.names(marked)] if marked else [])
    counted = {
        "placed": piece,
        "glowing": map_.anchors[moves.colour],
        "room": map_.room[moves.colour],
    }
    if traveller := found.traveller:
        counted["reached"] = reached = marked & map_.near[traveller]
        if reached:
            drawing.routes.append(ColourCells(traveller, map_.route(traveller, marked)))
    elif other := found.terms.get("partner") or (not found.reply and found.terms.get("rival")):
        counted["others_glowing"] = map_.anchors[other]
    return Side(drawing, {name: cells.bit_count() for name, cells in counted.items()})
