"""Pairing a round of a game for two: Swiss, or all-play-all."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random

from hexhall.groups.history import BOT, History

Pair = tuple[int, ...]

#: Nobody's first moves and second moves differ by more than this, while that can be avoided.
_MOST_IMBALANCE = 2
#: The penalties for a pair's faults. Each outweighs any sum of the ones after it.
_REPEAT, _IMBALANCE, _POINT_GAP, _SAME_SIDE_DUE = 10**12, 10**9, 10**3, 1
#: Matching 200 players with everyone takes seconds, so each is first offered only so many others.
_REACHES = (8, 24)
#: With up to this many players, it is quick to consider every possible pair.
_FEW = 40


def needs_schedule(players: int, rounds: int) -> bool:
    """Whether Swiss pairing could reach a round in which some have to meet again.

    Until half the rounds of an all-play-all it cannot: everyone still has half of the field to
    meet, and by Dirac's theorem such a graph has a perfect matching.
    """
    return rounds > (players + 1) // 2


def pair(
    draw: Sequence[int], history: History, round_: int, rounds: int, rng: Random
) -> list[Pair]:
    """The first of a pair moves first. The odd one out is paired with `BOT`."""
    players = [*draw, *[BOT] * (len(draw) % 2)]
    if needs_schedule(len(draw), rounds):
        cycle, turn = divmod(round_ - 1, len(players) - 1)
        pairs = [two[:: -1 if cycle % 2 else 1] for two in _berger(players, turn)]
        # People coming and going can break the schedule.
        if all(_is_fit(first, second, history, cycle) for first, second in pairs):
            return pairs
    return _swiss(players, history, rng)


def _berger(players: Sequence[int], turn: int) -> Iterator[Pair]:
    """A round of the Berger tables: the last player stays, and the others go round a ring."""
    *ring, last = players
    middle = turn * len(players) // 2 % len(ring)
    yield (last, ring[middle]) if turn % 2 else (ring[middle], last)
    for step in range(1, len(players) // 2):
        yield ring[(middle + step) % len(ring)], ring[middle - step]


def _is_fit(first: int, second: int, history: History, meetings: int) -> bool:
    return (
        history.meetings[first, second] <= meetings
        and history.balance[first] < _MOST_IMBALANCE
        and history.balance[second] > -_MOST_IMBALANCE
    )


def _swiss(players: Sequence[int], history: History, rng: Random) -> list[Pair]:
    """The pairing with the least faults, as a minimum-weight perfect matching."""
    # It takes a third of a second to load, and most servers never need it.
    import networkx

    points = {player: history.points.get(player, 0) for player in players}
    points[BOT] = min(points.values()) - 1
    order = sorted(rng.sample(players, len(players)), key=lambda player: -points[player])

    def faults(one: int, other: int) -> int:
        leaning = history.balance[one], history.balance[other]
        return (
            _REPEAT * history.meetings[one, other] ** 2
            + _IMBALANCE * (min(leaning) >= _MOST_IMBALANCE or max(leaning) <= -_MOST_IMBALANCE)
            + _POINT_GAP * round(2 * (points[one] - points[other])) ** 2
            + _SAME_SIDE_DUE * (leaning[0] * leaning[1] > 0)
        )

    def nearest(reach: int) -> Iterator[Pair]:
        for place, one in enumerate(order):
            for others in (order[place + 1 :], reversed(order[:place])):
                fit = (other for other in others if faults(one, other) < _IMBALANCE)
                yield from ((one, other) for other in islice(fit, reach))

    matching: set[Pair] = set()
    for offers in (*map(nearest, _REACHES * (len(order) > _FEW)), combinations(order, 2)):
        graph = networkx.Graph()
        graph.add_weighted_edges_from((one, other, faults(one, other)) for one, other in offers)
        matching = networkx.min_weight_matching(graph)
        if 2 * len(matching) == len(order):
            break
    boards = sorted(matching, key=lambda two: min(map(order.index, two)))
    return [history.in_order(rng.sample(sorted(two), 2)) for two in boards]
