"""The network's input: what is on the board, and how far each cell is from each edge.

A *view* is a position as its mover sees it, with a byte for each cell: the mover joins top to
bottom. It gets a ring of edge stones, and each of those *points* gets the bytes of `PLANES`.

A cell's *distance* from an edge is the fewest stones that join it to that edge. Its *two-distance*
is the same if the opponent always blocks the best way: one more than that of its second nearest
neighbour (van Rijswijck, "Computer Hex: Are Bees Better than Fruitflies?", 2000). Ours departs in
that a group with two ways to go costs nothing, so a chain of bridges is as good as joined.

A cell's *slack* is how much longer the best route through it is than the best of all.
"""

from typing import Any, NamedTuple

import numpy as np

from hexhall.bots.native.jit import entry, inlined, kernel
from hexhall.bots.native.pointers import Ints, at, raw, row_at

EMPTY, OWN, OTHER, _CORNER = range(4)

#: A network carries this list, and is refused if it was trained on another.
PLANES = (
    "own stone",
    "other stone",
    "empty",
    "size / 19",
    *(
        f"{side} {plane}"
        for side in ("own", "other")
        for measure in ("distance", "two-distance")
        for plane in (
            f"3 / (3 + {measure} from the first edge)",
            f"3 / (3 + {measure} from the second edge)",
            f"1 / (1 + slack by {measure})",
            f"3 / (3 + shortest route by {measure})",
        )
    ),
)
PLANE_COUNT = len(PLANES)
_FIRST_ROUTE_PLANE = 4
_FAR = 1000
_NO_POINT = 0
#: By distance and by slack, the byte for the plane. A division for each would take longer.
_NEARNESS: Any = 255 * 3 // (3 + np.arange(_FAR + 1))
_TIGHTNESS: Any = 255 // (1 + np.arange(_FAR + 1))


class Encoder(NamedTuple):
    """One thread's scratch space. All but `steps` and `queue` are indexed by point."""

    size: int
    #: From a point to its six neighbours.
    steps: Ints
    stones: Ints
    #: A stone's group is named after its first stone, from which `next_stone` lists it.
    group: Ints
    next_stone: Ints
    #: The first empty point from which this one, or its group, was reached.
    first_way: Ints
    from_first: Ints
    from_second: Ints
    #: A deque, whose two ends are in `ends`.
    queue: Ints
    ends: Ints


def new_encoder(size: int) -> Encoder:
    width = size + 2
    steps = np.array([1, width, width - 1, -1, -width, 1 - width], np.int64)
    by_point = [np.zeros(width * width, np.int16) for _ in range(6)]
    queue, ends = np.zeros(4 * width * width, np.int16), np.zeros(2, np.int64)
    stones, group, next_stone, first_way, from_first, from_second = by_point
    return Encoder(
        size, steps, stones, group, next_stone, first_way, from_first, from_second, queue, ends
    )


def new_planes(size: int, count: int) -> Any:
    return np.zeros((count, size + 2, size + 2, PLANE_COUNT), np.uint8)


@inlined
def _point(size: int, row: int, column: int) -> int:
    return (row + 1) * (size + 2) + column + 1


@inlined
def _edge_point(size: int, stone: int, line: int, along: int) -> int:
    """A point on a row for the mover, or on a column for the other."""
    return _point(size, line, along) if stone == OWN else _point(size, along, line)


@kernel
def _find_groups(encoder: Encoder) -> None:
    stones, group, next_stone = encoder.stones, encoder.group, encoder.next_stone
    points = (encoder.size + 2) ** 2
    for point in range(points):
        group[point] = next_stone[point] = _NO_POINT
    for first in range(points):
        if stones[first] in (EMPTY, _CORNER) or group[first]:
            continue
        group[first] = point = last = first
        while point:
            for direction in range(6):
                near = point + encoder.steps[direction]
                if stones[near] == stones[first] and not group[near]:
                    group[near], next_stone[last], last = first, near, near
            point = next_stone[point]


@inlined
def _enqueue(encoder: Encoder, distances: Ints, point: int, distance: int, at_front: bool) -> None:
    if distance < distances[point]:
        distances[point] = distance
        if at_front:
            encoder.ends[0] -= 1
            encoder.queue[encoder.ends[0]] = point
        else:
            encoder.queue[encoder.ends[1]] = point
            encoder.ends[1] += 1


@inlined
def _has_enough_ways(encoder: Encoder, point: int, way: int, ways: int) -> bool:
    if not encoder.first_way[point]:
        encoder.first_way[point] = way
    return ways == 1 or encoder.first_way[point] != way


@kernel
def _join_group(
    encoder: Encoder, distances: Ints, group: int, distance: int, at_front: bool
) -> None:
    while group:
        distances[group] = distance
        for direction in range(6):
            near = group + encoder.steps[direction]
            if encoder.stones[near] == EMPTY:
                _enqueue(encoder, distances, near, distance + 1, at_front)
        group = encoder.next_stone[group]


@kernel
def _pass_through(encoder: Encoder, distances: Ints, group: int, way: int) -> None:
    """One way to a group is one way to each cell beside it."""
    while group:
        for direction in range(6):
            near = group + encoder.steps[direction]
            if encoder.stones[near] == EMPTY and _has_enough_ways(encoder, near, way, 2):
                _enqueue(encoder, distances, near, distances[way] + 1, False)
        group = encoder.next_stone[group]


@kernel
def _measure(encoder: Encoder, distances: Ints, stone: int, line: int, ways: int) -> None:
    """A breadth-first search from the edge beside this line: distances, or two-distances."""
    size, stones = encoder.size, encoder.stones
    points = (size + 2) ** 2
    for point in range(points):
        distances[point], encoder.first_way[point] = _FAR, _NO_POINT
    encoder.ends[0] = encoder.ends[1] = points
    for along in range(size):
        point = _edge_point(size, stone, line, along)
        if stones[point] == EMPTY:
            _enqueue(encoder, distances, point, 1, False)
        elif stones[point] == stone and distances[point]:
            _join_group(encoder, distances, encoder.group[point], 0, False)
    while encoder.ends[0] < encoder.ends[1]:
        way = encoder.queue[encoder.ends[0]]
        encoder.ends[0] += 1
        for direction in range(6):
            near = way + encoder.steps[direction]
            if stones[near] == EMPTY:
                if _has_enough_ways(encoder, near, way, ways):
                    _enqueue(encoder, distances, near, distances[way] + 1, False)
            elif stones[near] == stone and distances[near] == _FAR:
                group = encoder.group[near]
                is_new = not encoder.first_way[group]
                if _has_enough_ways(encoder, group, way, ways):
                    _join_group(encoder, distances, group, distances[way] + 1 - ways, ways == 2)
                elif is_new:
                    _pass_through(encoder, distances, group, way)


@inlined
def _nearness(distance: int) -> int:
    nearness: int = raw(_NEARNESS)[distance]
    return nearness


@inlined
def _route_through(encoder: Encoder, point: int) -> int:
    """An empty cell is counted from both edges, and needs only one stone."""
    both = encoder.from_first[point] + encoder.from_second[point]
    return both - (encoder.stones[point] == EMPTY)


@kernel
def _write_routes(encoder: Encoder, planes: Ints, stone: int, ways: int) -> int:
    """Writes four planes, and returns the length of the shortest route."""
    size, points = encoder.size, (encoder.size + 2) ** 2
    _measure(encoder, encoder.from_first, stone, 0, ways)
    _measure(encoder, encoder.from_second, stone, size - 1, ways)
    shortest = _FAR
    for point in range(points):
        shortest = min(shortest, _route_through(encoder, point))
    for point in range(points):
        route, values = _route_through(encoder, point), at(planes, point * PLANE_COUNT)
        values[0] = _nearness(encoder.from_first[point])
        values[1] = _nearness(encoder.from_second[point])
        values[2] = raw(_TIGHTNESS)[route - shortest] if route < _FAR else 0
        values[3] = _nearness(shortest)
    for along in range(size):
        planes[_edge_point(size, stone, -1, along) * PLANE_COUNT] = 255
        planes[_edge_point(size, stone, size, along) * PLANE_COUNT + 1] = 255
    return shortest


@kernel
def write_planes(encoder: Encoder, view: Ints, turned: bool, planes: Ints) -> tuple[int, int]:
    """Encodes a view or its half turn. Returns the stones that the mover and the other need."""
    size, stones, cells = encoder.size, encoder.stones, encoder.size**2
    for point in range((size + 2) ** 2):
        stones[point] = _CORNER
    for row in range(size):
        for column in range(size):
            cell = row * size + column
            stones[_point(size, row, column)] = view[cells - 1 - cell if turned else cell]
    _find_groups(encoder)
    for point in range((size + 2) ** 2):
        values = row_at(planes, point, PLANE_COUNT)
        values[0], values[1] = 255 * (stones[point] == OWN), 255 * (stones[point] == OTHER)
        values[2], values[3] = 255 * (stones[point] == EMPTY), 255 * size // 19
    for stone in (OWN, OTHER):
        for along in range(size):
            for line in (-1, size):
                planes[_edge_point(size, stone, line, along) * PLANE_COUNT + stone - OWN] = 255
    own_needs = _write_routes(encoder, at(planes, _FIRST_ROUTE_PLANE), OWN, 1)
    _write_routes(encoder, at(planes, _FIRST_ROUTE_PLANE + 4), OWN, 2)
    other_needs = _write_routes(encoder, at(planes, _FIRST_ROUTE_PLANE + 8), OTHER, 1)
    _write_routes(encoder, at(planes, _FIRST_ROUTE_PLANE + 12), OTHER, 2)
    return own_needs, other_needs


@inlined
def planes_at(size: int, planes: Ints, index: int) -> Ints:
    return row_at(planes, index, (size + 2) ** 2 * PLANE_COUNT)


@entry
def encode(encoder: Encoder, views: Ints, count: int, planes: Ints, needs: Ints) -> None:
    """Encodes `count` views, and writes two numbers to `needs` for each."""
    size = encoder.size
    for n in range(count):
        view, row = row_at(raw(views), n, size * size), row_at(raw(needs), n, 2)
        row[0], row[1] = write_planes(raw(encoder), view, False, planes_at(size, raw(planes), n))
