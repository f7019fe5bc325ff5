"""Virtual connections of one colour, by H-search.

A *full* link between two places holds even if the opponent moves first, and a *semi* needs the
first move. Each is known by its *carrier*, the empty cells that it uses. Links in a row make a
longer one; semis whose carriers have no cell in common make a full one.

Every link begins at a *source*: edge 0, edge 1, or a group of stones. Between two empty cells only
touching and bridges count, which loses few connections and saves most of the work.
"""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import CELLS, Board, empty_of, flood, grow, new_sets
from hexhall.bots.hex.kernels.inferior import scan
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.machine import Ints, at, count_bits, lowest, without_lowest

#: Groups past this many are left out, which can only hide connections.
SOURCES = 24
#: A link's far end is a cell, or `CELLS` plus a source.
_ENDS = CELLS + SOURCES
#: The slot of the links from edge to edge. It comes last, and so can hold more.
ACROSS = SOURCES * _ENDS
FULLS, SEMIS, _SEMIS_ACROSS = 6, 10, 40
_QUEUE = 4096
_SEMI = 1 << 16
GROUPS, KEY, _QUEUED = range(3)


class Links(NamedTuple):
    #: By slot: the carriers, and how many there are.
    full: Ints
    fulls: Ints
    semi: Ints
    semis: Ints
    #: By source: the empty cells beside it, and those to which it has a full link.
    liberties: Ints
    reached: Ints
    #: By empty cell: what a stone there would capture or kill.
    gains: Ints
    #: Links yet to be built on: their carriers, and their sources and ends.
    waiting: Ints
    places: Ints
    #: The number of sources, the first move of the smallest semi across, and the queue's length.
    tally: Ints


def new_links(wide: bool) -> Links:
    slots = ACROSS + 1
    return Links(
        full=new_sets(slots * FULLS, wide),
        fulls=np.zeros(slots, np.int8),
        semi=new_sets(slots * SEMIS + _SEMIS_ACROSS, wide),
        semis=np.zeros(slots, np.int8),
        liberties=new_sets(SOURCES, wide),
        reached=new_sets(SOURCES, wide),
        gains=new_sets(CELLS, wide),
        waiting=new_sets(_QUEUE, wide),
        places=np.zeros(_QUEUE, np.int64),
        tally=np.zeros(3, np.int64),
    )


@inlined
def slot_of(source: int, end: int) -> int:
    if end < CELLS:
        return source * _ENDS + end
    low, high = min(source, end - CELLS), max(source, end - CELLS)
    return ACROSS if high == 1 else low * _ENDS + CELLS + high


@inlined
def _covered(carriers: Ints, count: int, carrier: int) -> bool:
    """Whether one of the carriers lies within this one, which makes it useless."""
    for n in range(count):  # noqa: SIM110 (Numba has no generators)
        if not carriers[n] & ~carrier:
            return True
    return False


@inlined
def _insert(carriers: Ints, count: int, room: int, carrier: int) -> int:
    """Returns the new count, or 0 if the list is full of smaller carriers."""
    kept = largest = 0
    for n in range(count):
        carriers[kept] = carriers[n]
        kept += carrier & ~carriers[n] != 0
    if kept == room:
        for n in range(kept):
            largest = n if count_bits(carriers[n]) >= count_bits(carriers[largest]) else largest
        if count_bits(carriers[largest]) <= count_bits(carrier):
            return 0
        kept -= 1
        carriers[largest] = carriers[kept]
    carriers[kept] = carrier
    return kept + 1


@inlined
def _enqueue(links: Links, place: int, carrier: int) -> None:
    queued = links.tally[_QUEUED]
    if queued < _QUEUE:
        links.places[queued], links.waiting[queued] = place, carrier
        links.tally[_QUEUED] += 1


@kernel
def _add_full(board: Board, links: Links, source: int, end: int, carrier: int) -> None:
    slot = slot_of(source, end)
    carriers = at(links.full, slot * FULLS)
    if _covered(carriers, links.fulls[slot], carrier):
        return
    count = _insert(carriers, links.fulls[slot], FULLS, carrier)
    if count:
        links.fulls[slot] = count
        if end < CELLS:
            links.reached[source] |= board.cell[end]
        _enqueue(links, source << 8 | end, carrier)


@kernel
def _add_semi(board: Board, links: Links, source: int, end: int, carrier: int) -> None:
    slot = slot_of(source, end)
    carriers = at(links.semi, slot * SEMIS)
    if _covered(at(links.full, slot * FULLS), links.fulls[slot], carrier):
        return
    if _covered(carriers, links.semis[slot], carrier):
        return
    count = _insert(
        carriers, links.semis[slot], _SEMIS_ACROSS if slot == ACROSS else SEMIS, carrier
    )
    if not count:
        return
    links.semis[slot] = count
    if end >= CELLS and slot != ACROSS:
        _enqueue(links, _SEMI | source << 8 | end, carrier)
    # Semis may overlap in cells that a stone on their end would capture.
    free = links.gains[end] if end < CELLS else carrier & 0
    common = carrier & ~free
    for n in range(count):
        common &= carriers[n]
    if not common:
        _unite(board, links, source, end, free)


@inlined
def _unite(board: Board, links: Links, source: int, end: int, free: int) -> None:
    """Makes full links of the newest semi, each other one, and as few more as will do."""
    slot = slot_of(source, end)
    carriers, count = at(links.semi, slot * SEMIS), links.semis[slot]
    newest = carriers[count - 1]
    for second in range(count):
        common, union = newest & carriers[second], newest | carriers[second]
        if common == newest and newest & ~free:
            continue
        while common & ~free:
            best, best_cost = 0, 1 << 20
            for n in range(count - 1):
                overlap = count_bits(common & carriers[n] & ~free)
                cost = 2 * overlap + count_bits(union | carriers[n])
                if common & ~free & ~carriers[n] and cost < best_cost:
                    best, best_cost = n, cost
            common, union = common & carriers[best], union | carriers[best]
        _add_full(board, links, source, end, union | free if common else union)


@inlined
def _joined(one: int, other: int, gains: int) -> int:
    """Two carriers that meet at a stone, with all that it captures if they overlap there."""
    return one | other | gains if one & other else one | other


@kernel
def _through_cell(
    board: Board, links: Links, source: int, key: int, carrier: int, empty: int
) -> None:
    """With a stone on the end of a full link, what else would the source be joined to?"""
    gains, used = links.gains[key], carrier | board.cell[key]
    wanted = empty & ~carrier & ~links.liberties[source]
    ends = board.near[key] & wanted
    while ends:
        _add_semi(board, links, source, lowest(ends), used)
        ends = without_lowest(ends)
    ends = board.far[key] & wanted
    while ends:
        flanks = board.near[key] & board.near[lowest(ends)]
        if not flanks & (~empty | carrier & ~gains):
            _add_semi(board, links, source, lowest(ends), _joined(used, flanks, gains))
        ends = without_lowest(ends)
    for other in range(links.tally[GROUPS]):
        slot = slot_of(other, key)
        for n in range(links.fulls[slot] if other != source else 0):
            onward = links.full[slot * FULLS + n]
            if not onward & carrier & ~gains:
                if source + other == 1 and not links.semis[ACROSS]:
                    links.tally[KEY] = key
                _add_semi(board, links, source, CELLS + other, _joined(used, onward, gains))


@kernel
def _back_through_group(board: Board, links: Links, group: int, end: int, carrier: int) -> None:
    """Whatever is joined to a group is joined to the end of its new link."""
    blocked = carrier | board.cell[end]
    for source in range(links.tally[GROUPS]):
        if source == group or links.liberties[source] & board.cell[end]:
            continue
        slot = slot_of(source, CELLS + group)
        for n in range(links.fulls[slot]):
            if not links.full[slot * FULLS + n] & blocked:
                _add_full(board, links, source, end, carrier | links.full[slot * FULLS + n])
        for n in range(links.semis[slot]):
            if not links.semi[slot * SEMIS + n] & blocked:
                _add_semi(board, links, source, end, carrier | links.semi[slot * SEMIS + n])


@kernel
def _through_group(
    board: Board, links: Links, source: int, group: int, carrier: int, is_semi: bool
) -> None:
    """A source newly joined to a group is joined to whatever the group is."""
    if group < 2:
        return
    ends = links.reached[group] & ~carrier & ~links.liberties[source]
    while ends:
        end, ends = lowest(ends), without_lowest(ends)
        slot = slot_of(group, end)
        for n in range(links.fulls[slot]):
            onward = links.full[slot * FULLS + n]
            if onward & carrier:
                continue
            if is_semi:
                _add_semi(board, links, source, end, carrier | onward)
            else:
                _add_full(board, links, source, end, carrier | onward)
    for other in range(0 if is_semi else links.tally[GROUPS]):
        slot = slot_of(group, CELLS + other)
        for n in range(links.fulls[slot] if other != source and other != group else 0):
            onward = links.full[slot * FULLS + n]
            if not onward & carrier:
                _add_full(board, links, source, CELLS + other, carrier | onward)


@kernel
def _begin(board: Board, links: Links, own: int, other: int, colour: int) -> None:
    """Finds the sources, and links each to the cells beside it."""
    empty, rest, count = empty_of(board, own, other), own, 0
    links.fulls[ACROSS] = links.semis[ACROSS] = links.tally[_QUEUED] = 0
    while count < 2 or (rest and count < SOURCES):
        seeds = board.edges[2 * colour + count] if count < 2 else board.cell[lowest(rest)]
        group = flood(board, seeds, own)
        if count == 0 and group & board.edges[2 * colour + 1]:
            links.fulls[ACROSS], links.full[ACROSS * FULLS] = 1, empty & 0
        rest &= ~group
        links.liberties[count] = (grow(board, group) | seeds) & empty
        # A group with one liberty leads nowhere.
        count += count < 2 or without_lowest(links.liberties[count]) != 0
    links.tally[GROUPS] = count
    for slot in range(count * _ENDS):
        links.fulls[slot] = 0
    for slot in range(count * _ENDS):
        links.semis[slot] = 0
    for source in range(count):
        links.reached[source], ends = empty & 0, links.liberties[source]
        while ends:
            _add_full(board, links, source, lowest(ends), empty & 0)
            ends = without_lowest(ends)
    while empty:
        key, empty = lowest(empty), without_lowest(empty)
        dead, captured = scan(board, own | board.cell[key], other, colour)
        links.gains[key] = dead | captured


@kernel
def find_links(
    board: Board, links: Links, own: int, other: int, colour: int, to_move: bool
) -> None:
    """Stops once the colour is seen to win: by a full link across, or a semi if it is to move."""
    _begin(board, links, own, other, colour)
    empty, done = empty_of(board, own, other), 0
    while done < links.tally[_QUEUED]:
        if links.fulls[ACROSS] or (to_move and links.semis[ACROSS]):
            return
        place, carrier = links.places[done], links.waiting[done]
        source, end, is_semi = place >> 8 & 0xFF, place & 0xFF, place >= _SEMI
        done += 1
        if end >= CELLS:
            _through_group(board, links, source, end - CELLS, carrier, is_semi)
            _through_group(board, links, end - CELLS, source, carrier, is_semi)
            continue
        _through_cell(board, links, source, end, carrier, empty)
        if source >= 2:
            _back_through_group(board, links, source, end, carrier)
