"""The kinds of Prism Hex mistakes. Each is found only where the two boards show it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hexhall.games.prism import GRID, PIECES
from hexhall.games.prism.board import one_fit
from hexhall.games.prism.kit import CENTRE
from hexhall.learn.prism.contrast import Contrast, Reply
from hexhall.learn.prism.effects import OPENING_TURNS, steps_from_centre

#: By kind, the lesson that teaches it.
LESSONS = {
    "shut_out": "reserve",
    "less_room": "reserve",
    "far_off": "middle",
    "stays_home": "middle",
    "gap": "cut",
    "stranded": "keep",
    "small_early": "keep",
    "smaller": "big-first",
    "block_next": "block-next",
    "block": "cover",
    "few_glowing": "anchors",
    "own_way": "two-colours",
    "other": "anchors",
}

#: About what one more of each is worth by the end, in cells. They are rounded from a least-squares
#: fit to the search's losses, and serve only to choose among the kinds that apply.
_PER_CELL, _PER_ANCHOR, _PER_ROOM, _PER_NEAR = 1.2, 0.3, 0.1, 0.12
#: What a kind gains by showing just how the loss comes about.
_CONCRETE = 1.5
#: The least differences that can be seen at a glance.
_LEAST_REGION, _LEAST_ANCHORS, _LEAST_BLOCKED, _LEAST_STEPS = 6, 3, 2, 3
_BIG = 4


@dataclass(frozen=True)
class Diagnosis:
    kind: str
    #: About how many cells of the loss it explains.
    evidence: float
    #: The cells that its sentence speaks of, after the move played and after the better one.
    marked: tuple[int, int] = (0, 0)
    terms: dict[str, int] = field(default_factory=dict)
    reply: Reply | None = None
    #: The colour whose way into the marked region is at stake.
    traveller: int | None = None


def diagnose(moves: Contrast) -> Diagnosis:
    kinds = (_shut_out, _races, _gaps, _stranded, _sizes, _blocks, _own_anchors)
    found = (diagnosis for kind in kinds for diagnosis in kind(moves))
    return max(found, key=lambda one: one.evidence, default=Diagnosis("other", 0))


def _shut_out(moves: Contrast) -> Iterator[Diagnosis]:
    """The mover cannot reach a region, at once or after a reply. After the better move it can."""
    colour, beside = moves.colour, GRID.grow(moves.played_cells)
    for reply in (None, *moves.replies):
        played, better = (reply or moves).played, (reply or moves).better
        empty = played.position.board.empty
        region = _largest(better.near[colour] & ~played.reach[colour] & empty & ~beside)
        if region and (gain := _more(better.near[colour], played.near[colour])) > 0:
            terms = {"rival": reply.colour} if reply else {}
            evidence = _PER_NEAR * min(gain, 2 * region.bit_count()) + _CONCRETE
            yield Diagnosis("shut_out", evidence, (region, region), terms, reply, colour)
            return


def _races(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move gets the mover to a region first, or at least near it."""
    played, better, colour = moves.played, moves.better, moves.colour
    room = _more(better.room[colour], played.room[colour])
    evidence = _PER_ROOM * room + _PER_NEAR * _more(better.near[colour], played.near[colour])
    if room < 0 or evidence <= 0:
        return
    beside = GRID.grow(moves.played_cells)
    turns = len(PIECES) - len(moves.position.hand(colour))
    steps = steps_from_centre(moves.played_cells) - steps_from_centre(moves.better_cells)
    won = _largest(better.room[colour] & ~played.room[colour] & ~beside)
    if turns < OPENING_TURNS and steps >= _LEAST_STEPS:
        centre = 1 << GRID.index(CENTRE)
        yield Diagnosis("stays_home", evidence, (centre, centre))
    elif won and 2 * room >= _LEAST_REGION:
        yield Diagnosis("less_room", evidence, (won, won))
    elif region := _largest(better.near[colour] & ~played.near[colour] & ~beside):
        yield Diagnosis("far_off", evidence / 2, (region, region), traveller=colour)


def _gaps(moves: Contrast) -> Iterator[Diagnosis]:
    """A rival can get into a region that the better move closes to it."""
    played, better = moves.played, moves.better
    for rival in moves.rivals:
        region = _largest(played.near[rival] & ~better.reach[rival] & ~moves.better_cells)
        if region and (gain := _more(played.near[rival], better.near[rival])) > 0:
            evidence = _PER_NEAR * min(gain, 2 * region.bit_count()) + _CONCRETE
            yield Diagnosis("gap", evidence, (region, region), {"rival": rival}, traveller=rival)


def _stranded(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move places a big piece. After this one, or a reply to it, that fits nowhere."""
    colour, size = moves.colour, moves.better_cells.bit_count()
    kept = set(moves.played.position.hand(colour)) - set(moves.better.position.hand(colour))
    for piece in (PIECES[name] for name in kept if size >= _BIG):
        for reply in (None, *moves.replies):
            board = (reply or moves).played.position.board
            if not one_fit(piece, board.free(colour), board.anchors(colour)):
                terms = {"cells": size} | ({"rival": reply.colour} if reply else {})
                gain = _more(moves.better_cells, moves.played_cells)
                evidence = _PER_CELL * max(gain, 0) + _CONCRETE
                yield Diagnosis("stranded", evidence, (moves.better_cells,) * 2, terms, reply)
                return


def _sizes(moves: Contrast) -> Iterator[Diagnosis]:
    size, better = moves.played_cells.bit_count(), moves.better_cells.bit_count()
    if size < better:
        is_early = size < _BIG and 2 * len(moves.position.hand(moves.colour)) > len(PIECES)
        kind = "small_early" if is_early else "smaller"
        yield Diagnosis(kind, _PER_CELL * (better - size), terms={"cells": size, "better": better})


def _blocks(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move takes more anchors from a rival."""
    played, better = moves.played, moves.better
    for rival in moves.rivals:
        if (more := _more(played.anchors[rival], better.anchors[rival])) >= _LEAST_BLOCKED:
            spared = played.anchors[rival] & ~better.anchors[rival]
            near = max(0, _more(played.near[rival], better.near[rival]))
            evidence = _PER_ANCHOR * more + _PER_NEAR * near
            kind = "block_next" if rival == played.position.colour else "block"
            terms = {"rival": rival, "cells": spared.bit_count()}
            yield Diagnosis(kind, evidence, (spared, spared), terms)


def _own_anchors(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move opens more anchors, or takes fewer from the mover's other colour."""
    played, better, colour = moves.played, moves.better, moves.colour
    had = moves.position.board.anchors(colour)
    few, many = played.anchors[colour] & ~had, better.anchors[colour] & ~had
    more = min(_more(many, few), _more(better.anchors[colour], played.anchors[colour]))
    if more >= _LEAST_ANCHORS:
        terms = {"cells": few.bit_count(), "better": many.bit_count()}
        yield Diagnosis("few_glowing", _PER_ANCHOR * more, (few, many), terms)
    for partner in set(moves.position.colours) - {colour, *moves.rivals}:
        if (more := _more(better.anchors[partner], played.anchors[partner])) >= _LEAST_BLOCKED:
            spoilt = better.anchors[partner] & ~played.anchors[partner]
            near = max(0, _more(better.near[partner], played.near[partner]))
            terms = {"partner": partner, "cells": spoilt.bit_count()}
            yield Diagnosis("own_way", _PER_ANCHOR * more + _PER_NEAR * near, (spoilt,) * 2, terms)


def _more(cells: int, than: int) -> int:
    return cells.bit_count() - than.bit_count()


def _largest(cells: int) -> int:
    """The largest patch of the cells, or none if that is too small to be called a region."""
    patches = [0]
    while cells:
        patches.append(GRID.flood(cells & -cells, cells))
        cells &= ~patches[-1]
    largest = max(patches, key=int.bit_count)
    return largest if largest.bit_count() >= _LEAST_REGION else 0
