"""A colour's *guide*: its anchors, bridges and pieces that fit, cached between positions."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from hexhall.games.prism.board import PrismBoard, one_fit
from hexhall.games.prism.kit import GRID, PIECES
from hexhall.games.prism.view import BridgeView, GuideView
from hexhall.geometry import bits, shift


class Guide(NamedTuple):
    """A colour's guide, with the cells that show whether it is still valid."""

    view: GuideView
    #: The colour's own cells.
    own: int
    #: By piece that fits, one place where it does.
    places: dict[str, int]
    #: The empty cells that it depends on. Others' pieces elsewhere do not change it.
    watched: int


def new_guide(
    board: PrismBoard, colour: int, hand: Sequence[str], piece_at: bytes, known: Guide | None
) -> Guide:
    """`known` is the colour's guide earlier in the same game. What still holds of it is reused."""
    own, free = board.covered[colour - 1], board.free(colour)
    if known and known.own == own:
        if known.watched & board.empty == known.watched:
            return known
        # The others' pieces only take room away, so a piece that did not fit still does not.
        hand = known.view.fitting
    anchors, touching = board.anchors(colour), board.empty ^ free
    places = _places(hand, free, anchors, known.places if known else {})
    bridges, ends = _bridges(board, colour, piece_at)
    view = GuideView(colour, GRID.names(anchors), GRID.names(touching), bridges, list(places))
    return Guide(view, own, places, reduce(or_, places.values(), anchors | touching | ends))


def _places(hand: Sequence[str], free: int, anchors: int, tried: dict[str, int]) -> dict[str, int]:
    """A place for each of the pieces that has one. The place that it had before is tried first."""
    places = {}
    for piece in hand:
        place = tried.get(piece, 0)
        if not (place & anchors and place & free == place):
            place = one_fit(PIECES[piece], free, anchors)
        if place:
            places[piece] = place
    return places


def _bridges(board: PrismBoard, colour: int, piece_at: bytes) -> tuple[list[BridgeView], int]:
    """The colour's bridges, and the cells where they end."""
    views, ends = [], 0
    ways = zip(board.bridge_starts(colour), board.cut, GRID.flanks, _open_bridges(), strict=True)
    for starts, cut, (left, right), open_from in ways:
        ends |= shift(starts, left + right)
        cut &= starts
        for start in bits(starts):
            view = open_from[start]
            if cut and cut >> start & 1:
                view = {**view, "blocker": piece_at[start + left]}
            views.append(view)
    return views, ends


@cache
def _open_bridges() -> list[dict[int, BridgeView]]:
    """By direction and start. All guides share these."""
    name = GRID.name
    return [
        {
            start: BridgeView(own=name(start), end=name(start + left + right), blocker=None)
            for start in bits(GRID.all & shift(GRID.all, -left - right))
        }
        for left, right in GRID.flanks
    ]
