"""What a Prism Hex move does, in the guide's terms. Each effect is worked out from the rules."""

from typing import Literal

from hexhall.games.prism import Prism
from hexhall.games.prism.kit import CENTRE, GRID
from hexhall.geometry import bits, distance
from hexhall.learn.coach import Effect

Kind = Literal["cells", "opens_anchors", "covers_anchors", "cuts_bridges", "nears_centre"]

_OPENING_TURNS = 5


def effects_of(position: Prism, move: str) -> list[Effect]:
    after = position.play(move)
    colour, cells = after.placed[-1]
    before, now = position.board, after.board
    opened = (now.anchors(colour) & ~before.anchors(colour)).bit_count()
    found = [Effect("cells", cells.bit_count()), Effect("opens_anchors", opened)]
    for other in position.colours:
        is_rival = position.owners[other - 1] != position.owners[colour - 1]
        if is_rival and any(position.placements(other)):
            cut = [s for s in before.bridges(other) if s.is_open and s.flanks & cells == s.flanks]
            found += [
                Effect("covers_anchors", (before.anchors(other) & cells).bit_count(), other),
                Effect("cuts_bridges", sum(not cells >> bridge.end & 1 for bridge in cut), other),
            ]
    turns = sum(owner == colour for owner, _ in position.placed)
    reached = before.covered[colour - 1] or 1 << before.starts[colour - 1]
    if turns < _OPENING_TURNS and steps_from_centre(cells) < steps_from_centre(reached):
        found.append(Effect("nears_centre", steps_from_centre(reached) - steps_from_centre(cells)))
    return [effect for effect in found if effect.count]


def steps_from_centre(cells: int) -> int:
    return min(distance(GRID.cell(index), CENTRE) for index in bits(cells))
