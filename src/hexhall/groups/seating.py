"""Seating a round of a game for three or more, with as few repeats as can be found."""

from collections.abc import Sequence
from itertools import count, product
from math import ceil
from random import Random

from hexhall.groups.history import BOT, History

#: Members who share a device, and so a table. Most parties are one member.
Party = tuple[int, ...]

#: The search looks at no more swaps than this.
_EFFORT = 120_000
#: How often it swaps at random, to get out of a dead end.
_NOISE = 0.03


def seat(parties: Sequence[Party], size: int, history: History, rng: Random) -> list[Party]:
    """Tables of at most `size`, as even as the parties allow. No party is larger than that."""
    parties = sorted(rng.sample(parties, len(parties)), key=len, reverse=True)
    places = _mixed(parties, _spread(parties, size), history, rng)
    tables: list[list[int]] = [[] for _ in set(places)]
    for party, place in zip(parties, places, strict=True):
        tables[place] += party
    return [
        history.in_order(rng.sample(table, len(table)) if table[1:] else [*table, BOT])
        for table in tables
    ]


def _spread(parties: Sequence[Party], size: int) -> list[int]:
    """Each party's table, using as few as possible. The largest go first, each to the emptiest."""
    for tables in count(ceil(sum(map(len, parties)) / size)):
        filled, places = [0] * tables, []
        for party in parties:
            places.append(filled.index(min(filled)))
            filled[places[-1]] += len(party)
        if max(filled) <= size:
            break
    return places


def _mixed(parties: Sequence[Party], places: list[int], history: History, rng: Random) -> list[int]:
    """Min-conflicts search: a party that would meet someone again makes the best swap it can."""
    everyone = range(len(parties))
    met = [[0] * len(parties) for _ in everyone]
    #: By table and party, how often the party has met those at the table.
    load = [[0] * len(parties) for _ in set(places)]
    for one, other in product(everyone, everyone):
        if one != other:
            met[one][other] = sum(
                history.meetings[two] for two in product(parties[one], parties[other])
            )
            load[places[other]][one] += met[one][other]

    def change(one: int, other: int) -> int:
        here, there = load[places[one]], load[places[other]]
        return there[one] + here[other] - here[one] - there[other] - 2 * met[one][other]

    repeats = sum(load[places[one]][one] for one in everyone) // 2
    best = repeats, list(places)
    for _ in range(min(_EFFORT // len(parties), 50 * len(parties))):
        if not repeats:
            break
        one = rng.choice([one for one in everyone if load[places[one]][one]])
        here, like = places[one], len(parties[one])
        others = [n for n in everyone if places[n] != here and len(parties[n]) == like]
        if not others:
            continue
        changes = [change(one, other) for other in others]
        limit = max(changes) if rng.random() < _NOISE else min(changes)
        other = rng.choice([n for n, cost in zip(others, changes, strict=True) if cost <= limit])
        repeats, there = repeats + change(one, other), places[other]
        for n in everyone:
            load[here][n] += met[other][n] - met[one][n]
            load[there][n] += met[one][n] - met[other][n]
        places[one], places[other] = there, here
        if repeats < best[0]:
            best = repeats, list(places)
    return best[1]
