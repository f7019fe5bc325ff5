"""The route across the board that a beginner is shown, and the cell of it to take."""

from collections.abc import Collection
from heapq import heappop, heappush
from math import hypot

from hexhall.games.hex.view import Advice
from hexhall.geometry import Cell, cell_name, neighbours


def advice_for(
    size: int, is_black: bool, own: Collection[Cell], other: Collection[Cell]
) -> Advice | None:
    """None once either colour is cut off."""
    route, theirs = _route(size, is_black, own, other), _route(size, not is_black, other, own)
    crossings = [cell for cell in route if cell in theirs]
    if not crossings:
        return None
    cell = min(crossings, key=lambda cell: hypot(*(2 * line - size + 1 for line in cell)))
    return Advice(list(map(cell_name, route)), cell_name(cell))


def _route(size: int, is_black: bool, own: Collection[Cell], other: Collection[Cell]) -> list[Cell]:
    """Dijkstra's search for the fewest empty cells. A tiny surcharge keeps it to the middle."""
    along, across = (1, 0) if is_black else (0, 1)
    seen, queue = set(other), list[tuple[int, int, list[Cell]]]()
    cost, route = 0, list[Cell]()
    near = [Cell(line, 0) if is_black else Cell(0, line) for line in range(size)]
    while not route or route[-1][along] < size - 1:
        for cell in near:
            if cell not in seen and 0 <= min(cell) <= max(cell) < size:
                seen.add(cell)
                price = 0 if cell in own else size**3 + abs(2 * cell[across] - size + 1)
                heappush(queue, (cost + price, len(seen), [*route, cell]))
        if not queue:
            return []
        cost, _, route = heappop(queue)
        near = list(neighbours(route[-1]))
    return route
