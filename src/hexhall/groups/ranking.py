"""An event's ranking, which follows from its tables."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from hexhall.groups.table import Table

#: Points are counted in 120ths, to avoid rounding: even a tie with one of five opponents is exact.
_PARTS = 120


@dataclass(frozen=True, slots=True)
class Place:
    member: int
    rank: int
    points: float
    """A game gives the share of the other seats that one beat, a tie counting half."""
    buchholz: float
    """The first tie-break: the opponents' points. A bot has none."""
    sonneborn_berger: float
    """The second: the points of the opponents that one beat, and half for a tie."""
    rounds: dict[int, float]
    """By round, the points of each game that counts."""


@dataclass(slots=True)
class _Card:
    rounds: dict[int, int] = field(default_factory=dict)
    #: For each opponent in each game: who, their weight in that game, and the halves scored.
    met: list[tuple[int, int, int]] = field(default_factory=list)


def ranking(tables: Iterable[Table], members: Collection[int]) -> list[Place]:
    """The places of the `members` who have had a table, the best first.

    At a larger table, a tie-break takes the opponents' average.
    """
    cards = _cards(tables)
    points = {member: sum(card.rounds.values()) for member, card in cards.items()}
    scores = {
        member: (
            points[member],
            sum(points[other] * weight * 2 for other, weight, _ in card.met),
            sum(points[other] * weight * halves for other, weight, halves in card.met),
        )
        for member, card in cards.items()
        if member in members
    }
    order = sorted(scores.values(), reverse=True)
    places = [
        Place(
            member,
            order.index(score) + 1,
            round(score[0] / _PARTS, 2),
            round(score[1] / _PARTS**2, 2),
            round(score[2] / _PARTS**2, 2),
            {n: round(parts / _PARTS, 2) for n, parts in cards[member].rounds.items()},
        )
        for member, score in scores.items()
    ]
    return sorted(places, key=lambda place: (place.rank, place.member))


def _cards(tables: Iterable[Table]) -> dict[int, _Card]:
    cards: dict[int, _Card] = defaultdict(_Card)
    for table in tables:
        result, weight = table.counted, _PARTS // 2 // (len(table.members) - 1)
        for seat, member in enumerate(table.members):
            if member is None:
                continue
            card = cards[member]
            if result is None:
                continue
            others = [(n, other) for n, other in enumerate(table.members) if n != seat]
            scored = [(other, 1 + result.compare(seat, n)) for n, other in others]
            card.rounds[table.round or 0] = weight * sum(halves for _, halves in scored)
            card.met += [(other, weight, halves) for other, halves in scored if other]
    return cards
