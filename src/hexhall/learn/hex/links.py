"""Of all the links that are proved, the few that are worth drawing. Those always hold together."""

from functools import cached_property
from heapq import heappop, heappush
from itertools import combinations
from typing import NamedTuple

from hexhall.bots.hex.safety import VirtualConnection, connections
from hexhall.games.hex import BLACK, Hex
from hexhall.geometry import bits

#: The most cells of a link that one can take in at a glance. A fourth-row template has 19.
LEGIBLE = 20
#: The search for a chain tries this many ways into each group.
_TRIES = 4
#: A link costs the square of its cells. On a route, a stone yet to be played costs more than any.
_STONE = 2 * LEGIBLE**2


class Route(NamedTuple):
    #: Those that it still needs a stone on.
    cells: int
    #: In order, each from its nearer end.
    links: list[VirtualConnection]


class Gain(NamedTuple):
    ends: tuple[int, int]
    chain: list[VirtualConnection]
    #: The rows that the two groups reach across.
    span: int


class Links:
    """One colour's links in one position. A group is an index, and 0 and 1 are the edges."""

    def __init__(self, position: Hex, colour: int) -> None:
        self.position, self.colour, self.board = position, colour, position.board
        self.safety = connections(position, colour)
        self.groups = self.safety.groups

    @cached_property
    def _by_group(self) -> list[list[VirtualConnection]]:
        """By group, the links that lead from it."""
        found: list[list[VirtualConnection]] = [[] for _ in self.groups]
        for link in self.safety.links:
            found[link.one].append(link)
            found[link.other].append(VirtualConnection(link.other, link.one, link.carrier))
        return found

    def beside(self, group: int) -> int:
        """The cells on which a stone would touch the group."""
        edge = self.board.edges[self.colour][group] if group < 2 else 0
        return self.board.grow(self.groups[group]) | edge

    def linked(self, group: int, most_cells: int = 1 << 10) -> set[int]:
        """The group, and those to which it is safely joined."""
        links = self._by_group[group]
        return {group, *(link.other for link in links if link.carrier.bit_count() <= most_cells)}

    def same_as(self, earlier: "Links", group: int) -> int | None:
        """What has become of a group of an earlier position."""
        return group if group < 2 else self.safety.group_at(earlier.groups[group])

    def still_joins(self, earlier: "Links", ends: tuple[int, int]) -> bool:
        """Whether two groups of an earlier position are safely joined in this one."""
        one, other = (self.same_as(earlier, group) for group in ends)
        return one is not None and other in self.linked(one)

    def depths(self, group: int) -> list[int]:
        """How far each of its stones lies from the colour's first edge."""
        cells = self.board.cells(self.groups[group])
        found = [cell.r if self.colour == BLACK else cell.q for cell in cells]
        return [*found, (-1, self.board.size)[group]] if group < 2 else found

    def chain(self, start: int, goal: int) -> list[VirtualConnection] | None:
        """Links that join two groups and share no cell. Several small ones beat one large one."""
        queue: list[tuple[int, int, int, list[VirtualConnection]]] = [(0, start, 0, [])]
        tries = [0] * len(self.groups)
        while queue:
            cost, group, used, chain = heappop(queue)
            if group == goal:
                return chain
            tries[group] += 1
            for link in self._by_group[group] if tries[group] <= _TRIES else ():
                if not link.carrier & used and link.other != start:
                    step = link.carrier.bit_count() ** 2
                    heappush(queue, (cost + step, link.other, used | link.carrier, [*chain, link]))
        return None

    def route(self, through: int = 0) -> Route:
        """A way across that needs the fewest more stones.

        It goes `through` that one cell, if that takes at most one stone more.
        """
        if self.safety.has_won:
            return Route(0, self.chain(0, 1) or [])
        board, empty = self.board, self.position.empty
        beside = [self.beside(group) & empty for group in range(len(self.groups))]
        # A place is a cell's index, or a group as a negative number.
        queue: list[tuple[int, int, int, int, list[VirtualConnection]]] = [(0, ~0, 0, 0, [])]
        seen, open_cells = set(), empty
        while queue:
            cost, place, cells, used, chain = heappop(queue)
            if place == ~1:
                return Route(cells, chain)
            if place in seen:
                continue
            seen.add(place)
            onward = (beside[~place] if place < 0 else board.grow(1 << place)) & open_cells & ~used
            open_cells &= ~onward
            for cell in bits(onward):
                step = -1 if through >> cell & 1 else _STONE
                heappush(queue, (cost + step, cell, cells | 1 << cell, used, chain))
            if place >= 0:
                for group in (n for n, near in enumerate(beside) if near >> place & 1):
                    heappush(queue, (cost, ~group, cells, used, chain))
                continue
            for link in self._by_group[~place]:
                size = link.carrier.bit_count()
                if size <= LEGIBLE and not link.carrier & (used | cells):
                    step = size**2
                    heappush(
                        queue,
                        (cost + step, ~link.other, cells, used | link.carrier, [*chain, link]),
                    )
        return Route(0, [])

    def gained(self, earlier: "Links", stone: int) -> Gain | None:
        """The two earlier groups, farthest apart, that a new stone has joined."""
        own = self.safety.group_at(stone)
        if own is None:
            return None
        near = self.linked(own, LEGIBLE)
        now = {n: self.same_as(earlier, n) for n in range(len(earlier.groups))}
        reached = {n: group for n, group in now.items() if group in near and group is not None}

        def span(pair: tuple[int, int]) -> int:
            depths = earlier.depths(pair[0]) + earlier.depths(pair[1])
            return max(depths) - min(depths)

        pairs = [(a, b) for a, b in combinations(reached, 2) if b not in earlier.linked(a)]
        for one, other in sorted(pairs, key=span, reverse=True):
            chain = self.chain(reached[one], reached[other])
            if chain is None or any(link.carrier.bit_count() > LEGIBLE for link in chain):
                continue
            # Two groups that each reach the same edge do not look joined.
            if any(link.other < 2 for link in chain[:-1]):
                continue
            if own in (reached[one], *(end for link in chain for end in link.ends)):
                return Gain((one, other), chain, span((one, other)))
        return None


def carrier_of(links: list[VirtualConnection]) -> int:
    """Their carriers share no cell."""
    return sum(link.carrier for link in links)
