"""Each colour's guide, kept from one position to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from hexhall.games.prism.kit import GRID, PIECES
from hexhall.games.prism.table import Table, fits
from hexhall.games.prism.view import BridgeView, GuideView


class Guide(NamedTuple):
    """A colour's guide on one table."""

    table: Table
    view: GuideView
    #: By piece that fits, one place where it does.
    places: dict[str, int]


def new_guide(
    table: Table, colour: int, hand: Sequence[str], piece_at: bytes, known: Guide | None
) -> Guide:
    """`known` is the colour's guide earlier in the same game. What still holds of it is reused."""
    if known and known.table is table:
        return known
    own, free = table.covered[colour - 1], table.free(colour)
    if known and known.table.covered[colour - 1] == own:
        # The others' pieces only take room away, so a piece that did not fit still does not.
        places = _places(table, colour, known.view.fitting, known.places)
        if not any(
            (now ^ then) & own for now, then in zip(table.cut, known.table.cut, strict=True)
        ):
            return Guide(
                table, _without(known.view, known.table.empty ^ table.empty, places), places
            )
    else:
        places = _places(table, colour, hand, known.places if known else {})
    name = GRID.name
    view = GuideView(
        colour=colour,
        anchors=GRID.names(table.anchors(colour)),
        touching=GRID.names(table.empty ^ free),
        bridges=[
            BridgeView(name(start), name(end), None if is_open else piece_at[flank])
            for start, end, flank, is_open in table.bridges(colour)
        ],
        fitting=list(places),
    )
    return Guide(table, view, places)


def _places(
    table: Table, colour: int, pieces: Sequence[str], tried: dict[str, int]
) -> dict[str, int]:
    """A place for each of the pieces that has one. The place that it had before is tried first."""
    free, anchors, places = table.free(colour), table.anchors(colour), {}
    for piece in pieces:
        place = tried.get(piece, 0)
        if not (place & anchors and place & free == place):
            place = next(fits(PIECES[piece], free, anchors), 0)
        if place:
            places[piece] = place
    return places


def _without(view: GuideView, covered: int, places: dict[str, int]) -> GuideView:
    gone = set(GRID.names(covered))
    return GuideView(
        colour=view.colour,
        anchors=[cell for cell in view.anchors if cell not in gone],
        touching=[cell for cell in view.touching if cell not in gone],
        bridges=[bridge for bridge in view.bridges if bridge.end not in gone],
        fitting=list(places),
    )
