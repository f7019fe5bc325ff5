"""The Prism Hex lessons, in order. The learner is Ruby. The page has their words."""

from collections.abc import Callable

from hexhall.games.prism import GRID, Prism
from hexhall.learn.coach import amount
from hexhall.learn.lessons import Attempt, Lesson
from hexhall.learn.prism.effects import Kind, effects_of

_RUBY, _SAPPHIRE, _TOPAZ = 1, 2, 3
_FIRST_PIECE = "f12,g12,h12"


def _table(ruby: str = "", sapphire: str = "", topaz: str = "", players: int = 4) -> Prism:
    pieces = {_RUBY: ruby.split(), _SAPPHIRE: sapphire.split(), _TOPAZ: topaz.split()}
    return Prism(players).set_up(pieces)


def _at_least(
    count: int, kind: Kind, colour: int | None = None
) -> Callable[[Attempt[Prism]], bool]:
    return lambda attempt: amount(effects_of(attempt.before, attempt.move), kind, colour) >= count


def _is_placed(attempt: Attempt[Prism]) -> bool:
    return True


def _touches_sapphire(attempt: Attempt[Prism]) -> bool:
    after = attempt.after
    return bool(GRID.grow(after.placed[-1][1]) & after.table.covered[_SAPPHIRE - 1])


def _uses_both_colours(attempt: Attempt[Prism]) -> bool | None:
    """One piece of each, and neither on an anchor of the other."""
    before, after = attempt.before, attempt.after
    colour, cells = after.placed[-1]
    if cells & before.table.anchors(_TOPAZ if colour == _RUBY else _RUBY):
        return False
    return len(attempt.moves) == 2 or None


def _last_turn() -> Prism:
    """Ruby is walled into its corner, with room for one more piece."""
    return _table("f12,f13", "f14,g14 g13,h13,i13", "h11,i11,j10,k10 j13,k12 l10,l11,l12")


def _uses_most_cells(attempt: Attempt[Prism]) -> bool:
    return attempt.move.count(",") == max(move.count(",") for move in attempt.before.legal_moves())


def _blocking_marks() -> dict[str, list[str]]:
    cut = {span.end for span in _WALL.table.bridges(_RUBY) if not span.is_open}
    return {"losing": [GRID.name(end) for end in sorted(cut)]}


def _rival_anchors() -> dict[str, list[str]]:
    return {"target": _CONTEST.anchors(_SAPPHIRE)}


#: Each of Ruby's bridges is cut but the one that runs between Sapphire and Topaz.
_WALL = _table(_FIRST_PIECE, "f13,g13,h13", "i11,i12")
_CONTEST = _table(f"{_FIRST_PIECE} j11,k11,l11,m11", "x3,w4,v5 q11,r10,s9,t8,u7 n14,o13,p13")

LESSONS: dict[str, Lesson[Prism]] = {
    "start": Lesson(_table(), _is_placed),
    "link": Lesson(_table(_FIRST_PIECE), _is_placed),
    "touching": Lesson(_table(_FIRST_PIECE, "k12,k13,j14,j15"), _touches_sapphire),
    "blocking": Lesson(_WALL, _is_placed, marks=_blocking_marks),
    "ending": Lesson(_last_turn(), _uses_most_cells),
    "corners": Lesson(_table("f12,g12,g13"), lambda attempt: "," not in attempt.move),
    "big-first": Lesson(_table(_FIRST_PIECE), _at_least(5, "cells")),
    "anchors": Lesson(_table(f"{_FIRST_PIECE} i13,j13,k13,l13"), _at_least(8, "opens_anchors")),
    "cover": Lesson(_CONTEST, _at_least(2, "covers_anchors", _SAPPHIRE), marks=_rival_anchors),
    "cut": Lesson(_CONTEST, _at_least(1, "cuts_bridges", _SAPPHIRE), marks=_rival_anchors),
    "middle": Lesson(_table(_FIRST_PIECE), _at_least(5, "nears_centre")),
    "two-colours": Lesson(
        _table(
            f"{_FIRST_PIECE} i13,j13,k13,l13",
            "x3,w4,v5,u6,t7",
            "t18,u18,v18,w18,x18 p17,q17,r17,s17 n16,o15,o16",
            players=2,
        ),
        _uses_both_colours,
    ),
}
