"""The kinds of Prism Hex mistakes. Each is found only where the two boards show it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hexhall.games.prism import GRID, PIECES, Piece
from hexhall.games.prism.board import fits
from hexhall.games.prism.kit import CENTRE
from hexhall.learn.prism.contrast import Contrast, Reply
from hexhall.learn.prism.effects import OPENING_TURNS, steps_from_centre
from hexhall.learn.prism.territory import Territory, union


class MistakeKind(NamedTuple):
    lesson: str
    #: The count that shows it best. A kind is found only where this favours the better move.
    first_count: str


KINDS = {
    "shut_out": MistakeKind("blocking", "reached"),
    "walled_off": MistakeKind("touching", "reached"),
    "less_room": MistakeKind("anchors", "room"),
    "taken": MistakeKind("cover", "room"),
    "could_wait": MistakeKind("keep", "room"),
    "far_off": MistakeKind("anchors", "reached"),
    "stays_home": MistakeKind("middle", "room"),
    "gap": MistakeKind("reserve", "others_reached"),
    "stranded": MistakeKind("keep", "places"),
    "awkward": MistakeKind("keep", "places"),
    "small_early": MistakeKind("keep", "placed"),
    "smaller": MistakeKind("big-first", "placed"),
    "block_next": MistakeKind("block-next", "others_glowing"),
    "block": MistakeKind("cover", "others_glowing"),
    "split": MistakeKind("split", "others_glowing"),
    "few_glowing": MistakeKind("anchors", "glowing"),
    "dead_end": MistakeKind("anchors", "glowing"),
    "own_way": MistakeKind("two-colours", "others_glowing"),
    "other": MistakeKind("anchors", "placed"),
}

#: About what one more of each is worth by the end, in cells. These are round figures,
#: which choose among the kinds that apply and rank the mistakes. No loss is worked out from them.
_PER_CELL, _PER_ANCHOR, _PER_ROOM, _PER_NEAR = 1.2, 0.3, 0.1, 0.12
#: What a kind gains by showing just how the loss comes about.
_CONCRETE = 1.5
#: The least differences that can be seen at a glance.
_LEAST_REGION, _LEAST_ROOM, _LEAST_ANCHORS, _LEAST_BLOCKED, _LEAST_STEPS = 6, 4, 3, 2, 2
_BIG, _FEW_PLACES, _LEAST_DETOUR = 4, 3, 4


@dataclass(frozen=True)
class Diagnosis:
    kind: str
    #: About how many cells of the loss it explains.
    evidence: float
    #: The cells that its sentence speaks of, after the move played and after the better one.
    marked: tuple[int, int] = (0, 0)
    terms: dict[str, int] = field(default_factory=dict)
    reply: Reply | None = None
    #: On each board, the colour whose way into the marked region is drawn, or 0.
    travellers: tuple[int, int] = (0, 0)
    #: Its kind's count on both boards, if that is not one of those that every mistake has.
    counts: tuple[int, int] | None = None


def diagnose(moves: Contrast) -> Diagnosis:
    kinds = (_shut_out, _races, _gaps, _contested, _pieces, _sizes, _blocks, _own_anchors)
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
            had_a_way = not reply and _is_mostly(region, moves.before.near[colour])
            way = moves.before.route(colour, region) if had_a_way else []
            kind = "walled_off" if any(beside >> cell & 1 for cell in way) else "shut_out"
            if kind == "walled_off" or _is_mostly(region, moves.opened):
                counts = 0, region.bit_count()
                yield Diagnosis(kind, evidence, (region, region), terms, reply, (0, colour), counts)
                return


def _races(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move gets the mover to a region first, or at least near it."""
    played, better, colour = moves.played, moves.better, moves.colour
    room = _more(better.room[colour], played.room[colour])
    evidence = _PER_ROOM * room + _PER_NEAR * _more(better.near[colour], played.near[colour])
    if room < 0 or evidence <= 0:
        return
    beside = GRID.grow(moves.played_cells)
    turns = moves.position.turns_taken(colour)
    reached = played.position.board.covered[colour - 1]
    steps = steps_from_centre(reached) - steps_from_centre(moves.better_cells)
    if turns < OPENING_TURNS and steps >= _LEAST_STEPS and room:
        centre = 1 << GRID.index(CENTRE)
        yield Diagnosis("stays_home", evidence, (centre, centre))
    won = _largest(moves.opened & better.room[colour] & ~played.room[colour] & ~beside, _LEAST_ROOM)
    if won and room >= _LEAST_ROOM:
        rival = next((one for one in moves.rivals if _is_mostly(won, played.room[one])), 0)
        shown, terms = min(evidence, won.bit_count() / 2), {"rival": rival} if rival else {}
        yield Diagnosis("less_room", shown, (won, won), terms, travellers=(rival, colour))
    region = _largest(moves.opened & ~played.near[colour] & ~beside)
    if played.steps_to(colour, region) - better.steps_to(colour, region) >= _LEAST_DETOUR:
        marked, counts = (region, region), (0, region.bit_count())
        yield Diagnosis("far_off", evidence / 2, marked, travellers=(0, colour), counts=counts)


def _gaps(moves: Contrast) -> Iterator[Diagnosis]:
    """A rival can get into a region that the better move closes to it."""
    played, better = moves.played, moves.better
    for rival in moves.rivals:
        region = _largest(played.near[rival] & ~better.reach[rival] & ~moves.better_cells)
        if region and (gain := _more(played.near[rival], better.near[rival])) > 0:
            evidence = _PER_NEAR * min(gain, 2 * region.bit_count()) + _CONCRETE
            marked, terms, counts = (region, region), {"rival": rival}, (region.bit_count(), 0)
            yield Diagnosis("gap", evidence, marked, terms, travellers=(rival, 0), counts=counts)


def _contested(moves: Contrast) -> Iterator[Diagnosis]:
    """A rival can take the better move's place, and either will, or could not take this move's."""
    place, marked = moves.better_cells, (moves.better_cells, 0)
    if place & moves.played_cells:
        return

    def loses_room(played: Territory) -> bool:
        return _more(moves.better.room[moves.colour], played.room[moves.colour]) > 0

    for reply in moves.replies:
        if reply.cells & place and loses_room(reply.played):
            yield Diagnosis("taken", _CONCRETE / 2, marked, {"rival": reply.colour}, reply)
    coverable = {
        rival: union(*(cells for _, cells in moves.position.placements(rival)))
        for rival in moves.rivals
    }
    if loses_room(moves.played) and not union(*coverable.values()) & moves.played_cells:
        for rival, cells in coverable.items():
            if _is_mostly(place, cells):
                yield Diagnosis("could_wait", _CONCRETE, marked, {"rival": rival})


def _pieces(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move gets rid of a piece for which few places are left, or none after a reply."""
    colour, played, better = moves.colour, moves.played, moves.better
    hands = set(played.position.hand(colour)), set(better.position.hand(colour))
    if hands[0] == hands[1]:
        return
    held, spent = (PIECES[name] for name in (*hands[0] - hands[1], *hands[1] - hands[0]))
    few, many = _places(played, colour, held), _places(better, colour, spent)
    # No reply is to blame for a place that the mover's own piece has spoilt.
    replies = [] if GRID.grow(moves.played_cells) & moves.better_cells else moves.replies
    for reply in (None, *replies) if held.size >= _BIG and many else ():
        if not _places((reply or moves).played, colour, held):
            terms = {"cells": held.size} | ({"rival": reply.colour} if reply else {})
            evidence = _PER_CELL * max(held.size - spent.size, 0) + _CONCRETE
            yield Diagnosis(
                "stranded", evidence, (moves.better_cells, 0), terms, reply, counts=(0, many)
            )
            return
    if held.size >= spent.size and few <= _FEW_PLACES and many > 2 * few:
        terms = {"cells": few, "better": many}
        yield Diagnosis("awkward", _CONCRETE / 2, terms=terms, counts=(few, many))


def _sizes(moves: Contrast) -> Iterator[Diagnosis]:
    size, better = moves.played_cells.bit_count(), moves.better_cells.bit_count()
    if size < better:
        is_early = size < _BIG and moves.position.turns_taken(moves.colour) < len(
            moves.position.hand(moves.colour)
        )
        kind = "small_early" if is_early else "smaller"
        yield Diagnosis(kind, _PER_CELL * (better - size), terms={"cells": size, "better": better})


def _blocks(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move takes more anchors from a rival, or from both of one rival's colours."""
    played, better = moves.played, moves.better
    blocked = [one for one in moves.rivals if _more(played.anchors[one], better.anchors[one]) > 0]
    choices = [
        ("block_next" if one == played.position.colour else "block", [one]) for one in blocked
    ]
    if moves.position.players == len(blocked) == 2:
        choices.append(("split", blocked))
    for kind, rivals in choices:
        many, few = (
            sum(side.anchors[one].bit_count() for one in rivals) for side in (played, better)
        )
        if many - few >= _LEAST_BLOCKED * len(rivals):
            spared = union(*(played.anchors[one] & ~better.anchors[one] for one in rivals))
            near = max(0, sum(_more(played.near[one], better.near[one]) for one in rivals))
            evidence = _PER_ANCHOR * (many - few) + _PER_NEAR * near
            terms = {"cells": many - few, **dict(zip(("rival", "second"), rivals, strict=False))}
            if near >= _LEAST_REGION:
                terms["space"] = near
            yield Diagnosis(kind, evidence, (spared, spared), terms, counts=(many, few))


def _own_anchors(moves: Contrast) -> Iterator[Diagnosis]:
    """The better move leaves more anchors, or takes fewer from the mover's other colour."""
    played, better, colour = moves.played, moves.better, moves.colour
    few, many = played.anchors[colour], better.anchors[colour]
    if many and not few:
        yield Diagnosis("dead_end", _CONCRETE + _PER_CELL, (0, many))
    elif (more := _more(many, few)) >= _LEAST_ANCHORS:
        yield Diagnosis("few_glowing", _PER_ANCHOR * more, (0, many & ~few), {"cells": more})
    for partner in set(moves.position.colours) - {colour, *moves.rivals}:
        if (more := _more(better.anchors[partner], played.anchors[partner])) >= _LEAST_BLOCKED:
            spoilt = better.anchors[partner] & ~played.anchors[partner]
            near = max(0, _more(better.near[partner], played.near[partner]))
            evidence, terms = (
                _PER_ANCHOR * more + _PER_NEAR * near,
                {"partner": partner, "cells": more},
            )
            counts = played.anchors[partner].bit_count(), better.anchors[partner].bit_count()
            yield Diagnosis("own_way", evidence, (spoilt, spoilt), terms, counts=counts)


def _more(cells: int, than: int) -> int:
    return cells.bit_count() - than.bit_count()


def _is_mostly(region: int, within: int) -> bool:
    return 2 * (region & within).bit_count() > region.bit_count()


def _places(territory: Territory, colour: int, piece: Piece) -> int:
    board = territory.position.board
    return len(list(fits(piece, board.free(colour), board.anchors(colour))))


def _largest(cells: int, least: int = _LEAST_REGION) -> int:
    """The largest patch of the cells, or none if that is too small to be called a region."""
    patches = [0]
    while cells:
        patches.append(GRID.flood(cells & -cells, cells))
        cells &= ~patches[-1]
    largest = max(patches, key=int.bit_count)
    return largest if largest.bit_count() >= least else 0
