"""Virtual connections of one colour, by H-search.

A *full* connection between two ends holds even if the opponent moves first. A *semi* connection
needs one move, its *key*. Each has a *carrier*, the empty cells that it uses. Neighbours have a
full connection with an empty carrier, and two rules build the rest:

    AND  full(x, z, A) and full(z, y, B), where A, B and the ends do not overlap, give
         full(x, y, A | B) if z is a group, and semi(x, y, A | B | z) with key z if z is empty.
    OR   semis between x and y whose carriers have no cell common to all give
         full(x, y, the union of the carriers).

Source: Benzene's `VCS`, which follows Pawlewicz et al., "Stronger Virtual Connections in Hex".
As there, carriers may overlap in cells that a stone on the cell where they meet would capture.

Ours trades completeness for speed. What it finds always holds.

- One end is always a *source*: an edge or a group. Between two empty cells only touching and
  bridges count.
- The AND rule also joins a semi and a full connection at a group, and never joins at an edge.
- A pair of ends keeps its few smallest carriers, and the OR rule picks its semis greedily.
- Everything is built afresh for each position.
"""

from typing import NamedTuple

import numpy as np

from hexhall.bots.hex.kernels.board import (
    WIDEST,
    Board,
    dilate,
    empty_cells,
    flood_fill,
    new_bitboards,
)
from hexhall.bots.hex.kernels.inferior import dead_and_captured
from hexhall.bots.native.bitops import clear_lsb, lsb, popcount, zero_like
from hexhall.bots.native.jit import inlined, kernel
from hexhall.bots.native.pointers import Ints, at, row_at

#: Sources 0 and 1 are the edges, and the rest are groups. Groups past the limit are left out.
EDGES, MAX_SOURCES = 2, 24
MAX_FULLS, _MAX_SEMIS, _MAX_WINNING_SEMIS = 6, 10, 40
_MAX_QUEUED = 4096
#: With the widest bitboards there is room for this many times the sources, and the queue.
_WIDEST_ROOM = 3
#: Each pair of ends has a *slot*. That of the two edges has the room of several, for more semis.
EDGE_TO_EDGE, _FIRST_SLOT = 0, _MAX_WINNING_SEMIS // _MAX_SEMIS
#: The counters: the sources, the key of the first semi between the edges, and the queue's length.
SOURCE_COUNT, WINNING_KEY, _QUEUED = range(3)


class Connections(NamedTuple):
    max_sources: int
    max_queued: int
    #: The slots of each source: one for each source, and then one for each cell.
    ends: int
    #: By slot: the carriers, and how many there are.
    fulls: Ints
    full_count: Ints
    semis: Ints
    semi_count: Ints
    #: By source: its stones, the empty cells beside it, and those that it has full connections to.
    stones: Ints
    liberties: Ints
    connected: Ints
    #: By empty cell: what a stone there would capture or kill.
    captures: Ints
    #: New connections that the AND rule has yet to build on: their carriers, and `_pack_job`s.
    queued_carriers: Ints
    queued_jobs: Ints
    counters: Ints


def new_connections(size: int, words: int) -> Connections:
    room = _WIDEST_ROOM if words == WIDEST else 1
    sources, queued = room * MAX_SOURCES, room * _MAX_QUEUED
    ends = sources + size**2
    slots = _FIRST_SLOT + sources * ends
    return Connections(
        max_sources=sources,
        max_queued=queued,
        ends=ends,
        fulls=new_bitboards(slots * MAX_FULLS, words),
        full_count=np.zeros(slots, np.int8),
        semis=new_bitboards(slots * _MAX_SEMIS, words),
        semi_count=np.zeros(slots, np.int8),
        stones=new_bitboards(sources, words),
        liberties=new_bitboards(sources, words),
        connected=new_bitboards(sources, words),
        captures=new_bitboards(size**2, words),
        queued_carriers=new_bitboards(queued, words),
        queued_jobs=np.zeros(queued, np.int64),
        counters=np.zeros(3, np.int64),
    )


@inlined
def source_as_end(source: int) -> int:
    """An end is a cell, or a source as a negative number."""
    return -1 - source


@inlined
def _end_as_source(end: int) -> int:
    return -1 - end


@inlined
def _is_cell(end: int) -> bool:
    return end >= 0


@inlined
def _pack_job(source: int, end: int, is_semi: bool) -> int:
    return end << 16 | source << 8 | is_semi


@inlined
def _unpack_job(job: int) -> tuple[int, int, bool]:
    return job >> 8 & 0xFF, job >> 16, job & 1 != 0


@inlined
def slot_of(vcs: Connections, source: int, end: int) -> int:
    first_cell = _FIRST_SLOT + vcs.max_sources
    if _is_cell(end):
        return first_cell + source * vcs.ends + end
    low, high = min(source, _end_as_source(end)), max(source, _end_as_source(end))
    return EDGE_TO_EDGE if high == 1 else first_cell + low * vcs.ends + source_as_end(high)


@inlined
def full_carriers(vcs: Connections, slot: int) -> Ints:
    return row_at(vcs.fulls, slot, MAX_FULLS)


@inlined
def semi_carriers(vcs: Connections, slot: int) -> Ints:
    return at(vcs.semis, slot * _MAX_SEMIS)


@inlined
def _has_subset(carriers: Ints, count: int, carrier: int) -> bool:
    """Whether one of the carriers lies within this one, which makes it useless."""
    for n in range(count):  # noqa: SIM110 (Numba has no generators)
        if not carriers[n] & ~carrier:
            return True
    return False


@inlined
def _insert(carriers: Ints, count: int, capacity: int, carrier: int) -> int:
    """Appends a carrier, and drops its supersets, or the largest carrier if there is no room.

    Returns the new count, or 0 if the list is full and holds no larger carrier.
    """
    kept = largest = 0
    for n in range(count):
        carriers[kept] = carriers[n]
        kept += carrier & ~carriers[n] != 0
    if kept == capacity:
        for n in range(kept):
            largest = n if popcount(carriers[n]) >= popcount(carriers[largest]) else largest
        if popcount(carriers[largest]) <= popcount(carrier):
            return 0
        kept -= 1
        carriers[largest] = carriers[kept]
    carriers[kept] = carrier
    return kept + 1


@inlined
def _enqueue(vcs: Connections, job: int, carrier: int) -> None:
    queued = vcs.counters[_QUEUED]
    if queued < vcs.max_queued:
        vcs.queued_jobs[queued], vcs.queued_carriers[queued] = job, carrier
        vcs.counters[_QUEUED] += 1


@kernel
def _add_full(board: Board, vcs: Connections, source: int, end: int, carrier: int) -> None:
    slot = slot_of(vcs, source, end)
    carriers = full_carriers(vcs, slot)
    if _has_subset(carriers, vcs.full_count[slot], carrier):
        return
    count = _insert(carriers, vcs.full_count[slot], MAX_FULLS, carrier)
    if count:
        vcs.full_count[slot] = count
        if _is_cell(end):
            vcs.connected[source] |= board.bit[end]
        _enqueue(vcs, _pack_job(source, end, False), carrier)


@kernel
def _add_semi(board: Board, vcs: Connections, source: int, end: int, carrier: int) -> None:
    slot = slot_of(vcs, source, end)
    carriers = semi_carriers(vcs, slot)
    if _has_subset(full_carriers(vcs, slot), vcs.full_count[slot], carrier):
        return
    if _has_subset(carriers, vcs.semi_count[slot], carrier):
        return
    capacity = _MAX_WINNING_SEMIS if slot == EDGE_TO_EDGE else _MAX_SEMIS
    count = _insert(carriers, vcs.semi_count[slot], capacity, carrier)
    if not count:
        return
    vcs.semi_count[slot] = count
    if not _is_cell(end) and slot != EDGE_TO_EDGE:
        _enqueue(vcs, _pack_job(source, end, True), carrier)
    captured = vcs.captures[end] if _is_cell(end) else zero_like(carrier)
    common = carrier & ~captured
    for n in range(count):
        common &= carriers[n]
    if not common:
        _or_rule(board, vcs, source, end, captured)


@inlined
def _or_rule(board: Board, vcs: Connections, source: int, end: int, captured: int) -> None:
    """Unites the newest semi with each other one, and then with as few more as will do.

    They may overlap in the `captured` cells.
    """
    slot = slot_of(vcs, source, end)
    carriers, count = semi_carriers(vcs, slot), vcs.semi_count[slot]
    newest = carriers[count - 1]
    for second in range(count):
        common, union = newest & carriers[second], newest | carriers[second]
        if common == newest and newest & ~captured:
            continue
        while common & ~captured:
            best, best_cost = 0, 1 << 20
            for n in range(count - 1):
                overlap = popcount(common & carriers[n] & ~captured)
                cost = 2 * overlap + popcount(union | carriers[n])
                if common & ~captured & ~carriers[n] and cost < best_cost:
                    best, best_cost = n, cost
            common, union = common & carriers[best], union | carriers[best]
        _add_full(board, vcs, source, end, union | captured if common else union)


@inlined
def _and_carrier(one: int, other: int, captured: int) -> int:
    """The union of two carriers that meet at a key, and what the key captures if they overlap."""
    return one | other | captured if one & other else one | other


@kernel
def _and_at_cell(
    board: Board, vcs: Connections, source: int, key: int, carrier: int, empty: int
) -> None:
    """Extends a new full(source, key) to the key's neighbours, bridge ends and other sources."""
    captured, used = vcs.captures[key], carrier | board.bit[key]
    wanted = empty & ~carrier & ~vcs.liberties[source]
    ends = board.neighbours[key] & wanted
    while ends:
        _add_semi(board, vcs, source, lsb(ends), used)
        ends = clear_lsb(ends)
    ends = board.bridge_ends[key] & wanted
    while ends:
        flanks = board.neighbours[key] & board.neighbours[lsb(ends)]
        if not flanks & (~empty | carrier & ~captured):
            _add_semi(board, vcs, source, lsb(ends), _and_carrier(used, flanks, captured))
        ends = clear_lsb(ends)
    for other in range(vcs.counters[SOURCE_COUNT]):
        slot = slot_of(vcs, other, key)
        for n in range(vcs.full_count[slot] if other != source else 0):
            onward = full_carriers(vcs, slot)[n]
            if not onward & carrier & ~captured:
                joins_edges = source + other == 1
                if joins_edges and not vcs.semi_count[EDGE_TO_EDGE]:
                    vcs.counters[WINNING_KEY] = key
                joined = _and_carrier(used, onward, captured)
                _add_semi(board, vcs, source, source_as_end(other), joined)


@kernel
def _and_behind_group(board: Board, vcs: Connections, group: int, end: int, carrier: int) -> None:
    """Puts each source's connections to a group in front of a new full(group, cell)."""
    blocked = carrier | board.bit[end]
    for source in range(vcs.counters[SOURCE_COUNT]):
        if source == group or vcs.liberties[source] & board.bit[end]:
            continue
        slot = slot_of(vcs, source, source_as_end(group))
        fulls, semis = full_carriers(vcs, slot), semi_carriers(vcs, slot)
        for n in range(vcs.full_count[slot]):
            if not fulls[n] & blocked:
                _add_full(board, vcs, source, end, carrier | fulls[n])
        for n in range(vcs.semi_count[slot]):
            if not semis[n] & blocked:
                _add_semi(board, vcs, source, end, carrier | semis[n])


@kernel
def _and_beyond_group(
    board: Board, vcs: Connections, source: int, group: int, carrier: int, is_semi: bool
) -> None:
    """Extends a new connection from a source to a group by each of the group's full ones."""
    if group < EDGES:
        return
    ends = vcs.connected[group] & ~carrier & ~vcs.liberties[source]
    while ends:
        end, ends = lsb(ends), clear_lsb(ends)
        slot = slot_of(vcs, group, end)
        for n in range(vcs.full_count[slot]):
            onward = full_carriers(vcs, slot)[n]
            if onward & carrier:
                continue
            if is_semi:
                _add_semi(board, vcs, source, end, carrier | onward)
            else:
                _add_full(board, vcs, source, end, carrier | onward)
    for other in range(0 if is_semi else vcs.counters[SOURCE_COUNT]):
        slot = slot_of(vcs, group, source_as_end(other))
        for n in range(vcs.full_count[slot] if other != source and other != group else 0):
            onward = full_carriers(vcs, slot)[n]
            if not onward & carrier:
                _add_full(board, vcs, source, source_as_end(other), carrier | onward)


@kernel
def _add_base_connections(
    board: Board, vcs: Connections, own: int, other: int, colour: int
) -> None:
    """Finds the sources, connects each to its liberties, and works out each cell's captures."""
    empty, rest, count = empty_cells(board, own, other), own, 0
    edges, no_cells = row_at(board.edges, colour, EDGES), zero_like(empty)
    vcs.full_count[EDGE_TO_EDGE] = vcs.semi_count[EDGE_TO_EDGE] = vcs.counters[_QUEUED] = 0
    while count < EDGES or (rest and count < vcs.max_sources):
        seeds = edges[count] if count < EDGES else board.bit[lsb(rest)]
        group = flood_fill(board, seeds, own)
        if count == 0 and group & edges[1]:
            vcs.full_count[EDGE_TO_EDGE], full_carriers(vcs, EDGE_TO_EDGE)[0] = 1, no_cells
        rest &= ~group
        vcs.stones[count], vcs.liberties[count] = group, (dilate(board, group) | seeds) & empty
        # A group with one liberty connects nothing, and is left out.
        count += count < EDGES or clear_lsb(vcs.liberties[count]) != 0
    vcs.counters[SOURCE_COUNT] = count
    for slot in range(_FIRST_SLOT, _FIRST_SLOT + count * vcs.ends):
        vcs.full_count[slot] = 0
    for slot in range(_FIRST_SLOT, _FIRST_SLOT + count * vcs.ends):
        vcs.semi_count[slot] = 0
    for source in range(count):
        vcs.connected[source], ends = no_cells, vcs.liberties[source]
        while ends:
            _add_full(board, vcs, source, lsb(ends), no_cells)
            ends = clear_lsb(ends)
    while empty:
        key, empty = lsb(empty), clear_lsb(empty)
        dead, captured = dead_and_captured(board, own | board.bit[key], other, colour)
        vcs.captures[key] = dead | captured


@kernel
def h_search(
    board: Board, vcs: Connections, own: int, other: int, colour: int, to_move: bool
) -> None:
    """Builds the colour's connections.

    It stops early at a win: a full connection between the edges, or a semi if it is to move.
    """
    _add_base_connections(board, vcs, own, other, colour)
    empty, done = empty_cells(board, own, other), 0
    while done < vcs.counters[_QUEUED]:
        if vcs.full_count[EDGE_TO_EDGE] or (to_move and vcs.semi_count[EDGE_TO_EDGE]):
            return
        source, end, is_semi = _unpack_job(vcs.queued_jobs[done])
        carrier = vcs.queued_carriers[done]
        done += 1
        if not _is_cell(end):
            _and_beyond_group(board, vcs, source, _end_as_source(end), carrier, is_semi)
            _and_beyond_group(board, vcs, _end_as_source(end), source, carrier, is_semi)
            continue
        _and_at_cell(board, vcs, source, end, carrier, empty)
        if source >= EDGES:
            _and_behind_group(board, vcs, source, end, carrier)
