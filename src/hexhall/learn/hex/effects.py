"""What a Hex move does, in the guide's terms. Each effect is worked out from the rules."""

from typing import Literal

from hexhall.bots.hex.routes import shortest_routes
from hexhall.games.hex import SWAP_PIECES, Hex, opponent
from hexhall.geometry import Cell, bridges, parse_cell
from hexhall.learn.coach import Effect

Kind = Literal[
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
]


def effects_of(position: Hex, move: str) -> list[Effect]:
    return [Effect(kind) for kind in _kinds(position, move)]


def _kinds(position: Hex, move: str) -> list[Kind]:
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
            return next((c for c in (1, 2) if position.bitboard(c) >> board.index(place) & 1), 0)
        across, down = (0 <= line < position.size for line in place)
        return 1 if across else 2 if down else None

    def is_joined(stones: int, *places: Cell) -> bool:
        """Whether stones or edges that far apart are already one chain."""
        edges = board.edges[colour]
        sets = [board.mask([p]) if p in board else edges[max(p) >= position.size] for p in places]
        return bool(board.flood(sets[0], stones) & sets[1])

    spans, own = bridges(cell), position.bitboard(colour)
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
