"""The normal Hex bot: a two-ply search, with flat Monte Carlo as its evaluation.

A *filling* gives every empty cell to a colour at random, splitting the flanks of bridges between
the colours. A cell's *criticality* is the share of the fillings that its owner wins. Over the six
most critical moves, and the four most critical replies to each, the bot maximises

    value(move) = min over the replies of (the share of fillings won) - the move's centre penalty

Each cell is one long integer whose n-th bit says who got the cell in the n-th filling, so one flood
fill of integer operations finds the winners of all the fillings.
"""

import time
from collections.abc import Iterator
from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.hex.opening import swap_rule_move
from hexhall.bots.hex.routes import last_stone, shortest_routes
from hexhall.games.hex import BLACK, WHITE, Hex, opponent
from hexhall.geometry import Cell, bits, distance, shift

_FILLINGS = 4096
_MOVES_TRIED = 6
_REPLIES_TRIED = 4
#: On an open board the fillings hardly tell cells apart, so each step from the centre costs
#: this share of games, which is about the sampling error.
_PER_STEP_FROM_CENTRE = 0.008


class Fillings:
    """Random completions of a position in which both sides save their bridges."""

    def __init__(self, position: Hex, colour: int, rng: Random, count: int) -> None:
        self._position = position
        self._count = count
        every = (1 << count) - 1
        self._empty = list(bits(position.empty))
        self._mine = {index: rng.getrandbits(count) for index in self._empty}
        pairs = [*_bridge_flanks(position, BLACK), *_bridge_flanks(position, WHITE)]
        rng.shuffle(pairs)
        paired: set[int] = set()
        for one, other in pairs:
            if one not in paired and other not in paired:
                self._mine[other] = every ^ self._mine[one]
                paired |= {one, other}
        self._mine |= dict.fromkeys(bits(position.bitboard(colour)), every)
        self._won = self._crossings(position, colour)

    @property
    def share_won(self) -> float:
        return self._won.bit_count() / self._count

    def best_cells(self) -> list[int]:
        """The empty cells, by criticality less the centre penalty, the highest first."""

        def share_lost_by_owner(index: int) -> float:
            share = (self._mine[index] ^ self._won).bit_count() / self._count
            return share + _centre_penalty(self._position, index)

        return sorted(self._empty, key=share_lost_by_owner)

    def _crossings(self, position: Hex, colour: int) -> int:
        """The fillings in which the colour joins its edges."""
        board, mine = position.board, self._mine
        first, second = board.edges[colour]
        links = {i: [i + step for step in board.steps if i + step in mine] for i in mine}
        on_first_edge = set(bits(first))
        joined = {index: cell if index in on_first_edge else 0 for index, cell in mine.items()}
        order, changed = sorted(mine), True
        while changed:
            changed = False
            for index in order:
                near = before = joined[index]
                for other in links[index]:
                    near |= joined[other]
                joined[index] = near & mine[index]
                changed = changed or joined[index] != before
            order.reverse()
        won = 0
        for index in bits(second):
            won |= joined.get(index, 0)
        return won


def _centre_penalty(position: Hex, index: int) -> float:
    """Grows with the distance from the centre, and is gone after `size` stones."""
    centre = Cell(position.size // 2, (position.size - 1) // 2)
    stones = position.size**2 - position.empty.bit_count()
    openness = max(0.0, 1 - stones / position.size)
    return _PER_STEP_FROM_CENTRE * openness * distance(position.board.cell(index), centre)


def _bridge_flanks(position: Hex, colour: int) -> Iterator[tuple[int, int]]:
    """The flanks of the colour's intact bridges, between stones or from a stone to an edge."""
    board, own, empty = position.board, position.bitboard(colour), position.empty
    for left, right in board.flanks:
        ends = shift(own, -left - right)
        for edge in board.edges[colour]:
            ends |= shift(edge, -left) & shift(edge, -right)
        for index in bits(own & ends & shift(empty, -left) & shift(empty, -right)):
            yield index + left, index + right


def normal(position: Hex, rng: Random, budget: Budget) -> str:
    """Takes or stops a win in one move, and otherwise searches."""
    deadline = time.monotonic() + budget.time_limit
    colour, name = position.colour, position.board.name
    assert colour is not None
    if move := swap_rule_move(position, rng) or last_stone(position, rng):
        return move

    def sample(after: Hex) -> Fillings:
        if time.monotonic() > deadline:
            raise TimeoutError
        return Fillings(after, colour, rng, count)

    def worst_case(index: int) -> float:
        after = position.play(name(index))
        replies = sample(after).best_cells()[:_REPLIES_TRIED]
        return min(sample(after.play(name(reply))).share_won for reply in replies)

    samples = 1 + _MOVES_TRIED * (1 + _REPLIES_TRIED)
    count = min(_FILLINGS, max(1, budget.playouts // samples)) if budget.playouts else _FILLINGS
    now = Fillings(position, colour, rng, count)
    likely = now.best_cells()
    if now.share_won in (0, 1):
        # Every filling has the same winner, so prefer the cells on that winner's shortest routes.
        _, route = shortest_routes(position, colour if now.share_won else opponent(colour))
        urgent = set(bits(route))
        likely.sort(key=lambda index: index not in urgent)
    values: dict[int, float] = {}
    try:
        for index in likely[:_MOVES_TRIED]:
            values[index] = worst_case(index) - _centre_penalty(position, index)
    except TimeoutError:
        pass
    return name(max(values, key=values.__getitem__, default=likely[0]))
