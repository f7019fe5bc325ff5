"""What a move does, in the guide's terms. Each effect is worked out from the rules."""

from dataclasses import dataclass
from typing import Literal

from hexhall.bots.hex.routes import shortest_routes
from hexhall.games import Game, Hex, Prism
from hexhall.games.hex import SWAP_PIECES, opponent
from hexhall.games.prism.kit import CENTRE, GRID
from hexhall.geometry import Cell, bits, bridges, distance, parse_cell

Kind = Literal[
    # Hex
    "wins",
    "swaps",
    "stops_win",
    "saves_bridge",
    "makes_bridge",
    "bridges_to_edge",
    "two_routes",
    "shortens_route",
    "blocks_route",
    "takes_centre",
    # Prism Hex
    "cells",
    "opens_anchors",
    "covers_anchors",
    "cuts_bridges",
    "nears_centre",
]

_OPENING_TURNS = 5


@dataclass(frozen=True, slots=True)
class Effect:
    kind: Kind
    count: int = 1
    colour: int | None = None
    """Whose anchors or bridges."""


def effects_of(position: Game, move: str) -> list[Effect]:
    """For a legal move, the weightiest first."""
    if isinstance(position, Prism):
        return _prism_effects(position, position.play(move))
    assert isinstance(position, Hex)
    return [Effect(kind) for kind in _hex_effects(position, move)]


def amount(effects: list[Effect], kind: Kind, colour: int | None = None) -> int:
    return sum(e.count for e in effects if e.kind == kind and colour in (None, e.colour))


def _hex_effects(position: Hex, move: str) -> list[Kind]:
    after, colour, cell = position.play(move), position.colour, parse_cell(move)
    if move == SWAP_PIECES or after.is_over:
        return ["wins" if after.is_over else "swaps"]
    assert colour is not None
    assert cell is not None
    board, rival = position.board, opponent(colour)
    stone = 1 << board.index(cell)

    def holder(place: Cell) -> int | None:
        """The colour of the stone or edge there, 0 if it is empty, and None beyond a corner."""
        if place in board:
            return next((c for c in (1, 2) if position.stones(c) >> board.index(place) & 1), 0)
        across, down = (0 <= line < position.size for line in place)
        return 1 if across else 2 if down else None

    def is_joined(stones: int, *places: Cell) -> bool:
        """Whether stones or edges that far apart are already one chain."""
        edges = board.edges[colour]
        sets = [board.mask([p]) if p in board else edges[max(p) >= position.size] for p in places]
        return bool(board.flood(sets[0], stones) & sets[1])

    spans, own = bridges(cell), position.stones(colour)
    ring = [span.flanks[0] for span in spans]
    mended = any(
        holder(ring[n]) == rival
        and holder(ring[n - 1]) == colour == holder(ring[(n + 1) % 6])
        and not is_joined(own, ring[n - 1], ring[(n + 1) % 6])
        for n in range(6)
    )
    ends = [
        span.end
        for span in spans
        if holder(span.end) == colour
        and all(holder(flank) == 0 for flank in span.flanks)
        and not is_joined(own | stone, cell, span.end)
    ]
    (needed, _), (needs, ways) = (shortest_routes(p, colour) for p in (position, after))
    (rival_needed, rival_route), (rival_needs, _) = (
        shortest_routes(p, rival) for p in (position, after)
    )
    middle = {(position.size - 1) // 2, position.size // 2}
    found: dict[Kind, object] = {
        "stops_win": rival_needed == 1 < rival_needs,
        "two_routes": needs == 1 and ways.bit_count() > 1,
        "saves_bridge": mended,
        "makes_bridge": any(end in board for end in ends),
        "bridges_to_edge": any(end not in board for end in ends),
        "takes_centre": set(cell) <= middle,
        "shortens_route": needs < needed,
        "blocks_route": rival_route & stone and rival_needed > 1,
    }
    return [kind for kind, holds in found.items() if holds]


def _prism_effects(position: Prism, after: Prism) -> list[Effect]:
    colour, cells = after.placed[-1]
    before, now = position.table, after.table
    opened = (now.anchors(colour) & ~before.anchors(colour)).bit_count()
    found = [Effect("cells", cells.bit_count()), Effect("opens_anchors", opened)]
    for other in position.colours:
        is_rival = position.owners[other - 1] != position.owners[colour - 1]
        if is_rival and any(position.placements(other)):
            cut = [s for s in before.bridges(other) if s.is_open and s.flanks & cells == s.flanks]
            found += [
                Effect("covers_anchors", (before.anchors(other) & cells).bit_count(), other),
                Effect("cuts_bridges", sum(not cells >> span.end & 1 for span in cut), other),
            ]
    turns = sum(owner == colour for owner, _ in position.placed)
    reached = before.covered[colour - 1] or 1 << before.starts[colour - 1]
    if turns < _OPENING_TURNS and steps_from_centre(cells) < steps_from_centre(reached):
        found.append(Effect("nears_centre", steps_from_centre(reached) - steps_from_centre(cells)))
    return [effect for effect in found if effect.count]


def steps_from_centre(cells: int) -> int:
    return min(distance(GRID.cell(index), CENTRE) for index in bits(cells))
