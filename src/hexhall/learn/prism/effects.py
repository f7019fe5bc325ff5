"""What a Prism Hex move does, in the guide's terms. Each effect is worked out from the rules."""

from typing import Literal

from hexhall.games.prism import Prism
from hexhall.games.prism.board import BoardBridge
from hexhall.games.prism.kit import CENTRE, GRID
from hexhall.geometry import bits, distance
from hexhall.learn.coach import Effect
from hexhall.learn.drawing import BridgeMark, ColourCells, Drawing

Kind = Literal["cells", "opens_anchors", "covers_anchors", "cuts_bridges", "nears_centre"]

OPENING_TURNS = 5


def effects_of(position: Prism, move: str) -> list[Effect]:
    after = position.play(move)
    colour, cells = after.placed[-1]
    before, now = position.board, after.board
    opened = (now.anchors(colour) & ~before.anchors(colour)).bit_count()
    found = [Effect("cells", cells.bit_count()), Effect("opens_anchors", opened)]
    for other in position.colours:
        is_rival = position.owners[other - 1] != position.owners[colour - 1]
        if is_rival and any(position.placements(other)):
            found += [
                Effect("covers_anchors", (before.anchors(other) & cells).bit_count(), other),
                Effect("cuts_bridges", len(bridges_cut(position, other, cells)), other),
            ]
    turns = sum(owner == colour for owner, _ in position.placed)
    reached = before.covered[colour - 1] or 1 << before.starts[colour - 1]
    if turns < OPENING_TURNS and steps_from_centre(cells) < steps_from_centre(reached):
        found.append(Effect("nears_centre", steps_from_centre(reached) - steps_from_centre(cells)))
    return [effect for effect in found if effect.count]


def draw_effects(position: Prism, move: str, effects: list[Effect]) -> Drawing:
    after = position.play(move)
    colour, cells = after.placed[-1]
    before, drawing = position.board, Drawing()
    for effect in effects:
        whose = effect.colour or colour
        if effect.kind == "opens_anchors":
            opened = after.board.anchors(whose) & ~before.anchors(whose)
            drawing.anchors.append(ColourCells(whose, GRID.names(opened)))
        elif effect.kind == "covers_anchors":
            drawing.anchors.append(ColourCells(whose, GRID.names(before.anchors(whose) & cells)))
        elif effect.kind == "cuts_bridges":
            drawing.bridges.extend(
                BridgeMark(GRID.name(bridge.own), GRID.name(bridge.end), cut=True)
                for bridge in bridges_cut(position, whose, cells)
            )
    return drawing


def bridges_cut(position: Prism, colour: int, cells: int) -> list[BoardBridge]:
    """The colour's open bridges that a piece on `cells` cuts, without covering their ends."""
    return [
        bridge
        for bridge in position.board.bridges(colour)
        if bridge.is_open and bridge.flanks & cells == bridge.flanks and not cells >> bridge.end & 1
    ]


def steps_from_centre(cells: int) -> int:
    return min(distance(GRID.cell(index), CENTRE) for index in bits(cells))
