"""The Prism Hex lessons, in order. The learner is Ruby. The page has their words."""

from dataclasses import replace

from hexhall.games.prism import Prism
from hexhall.learn.lessons import Attempt, Chapter, Control, Lesson
from hexhall.learn.prism import tasks
from hexhall.learn.prism.tasks import RUBY, SAPPHIRE, TOPAZ, task

_FIRST_PIECE = "f12,g12,h12"
_CORNER, _NEAR = "f12 j14", "f12 l14"


def _position(ruby: str = "", sapphire: str = "", topaz: str = "", players: int = 4) -> Prism:
    pieces = {RUBY: ruby.split(), SAPPHIRE: sapphire.split(), TOPAZ: topaz.split()}
    return Prism(players).set_up(pieces)


def _tracing(control: Control, piece: str, move: str) -> Lesson[Prism]:
    """From the way that the piece lies in the box, one press of the control makes it fit."""
    return replace(task(_position(), _CORNER, tasks.outline(move)), control=control, piece=piece)


def _uses_both_colours(attempt: Attempt[Prism]) -> bool | None:
    return not tasks.partners_anchors(attempt) and (len(attempt.moves) == 2 or None)


#: The branch fits in one place.
_CROWD = _position(
    "f12,g12,g13,h13",
    "h17,i16,i17,j16 f13,f14,f15,f16,f17",
    "j14,k11,k12,k13,l13 f18,g17,h14,h15,h16",
)
#: Each of Ruby's bridges is cut but the one that runs between Sapphire and Topaz.
_WALL = _position(_FIRST_PIECE, "f13,g13,h13", "i11,i12")
#: Ruby is walled into its corner, with room for one more piece, of four cells at most.
_LAST_TURN = _position("f12,f13", "f14,g14 g13,h13,i13", "h11,i11,j10,k10 j13,k12 l10,l11,l12")
_CONTEST = _position(f"{_FIRST_PIECE} j11,k11,l11,m11", "x3,w4,v5 q11,r10,s9,t8,u7 n14,o13,p13")
_PARTNERS = _position(
    f"{_FIRST_PIECE} i13,j13,k13,l13",
    "x3,w4,v5,u6,t7",
    "t18,u18,v18,w18,x18 p17,q17,r17,s17 n16,o15,o16",
    players=2,
)

_CONTROLS = {
    "place": _tracing("place", "triangle", "f12,f13,g12"),
    "turn": _tracing("turn", "bar4", "f12,g12,h12,i12"),
    "flip": _tracing("flip", "snake", "f12,f13,g13,h13,h14"),
    "fit": replace(task(_CROWD, "f12 m10 i17"), control="fit", piece="branch"),
}
_RULES = {
    "start": task(_position(), _CORNER),
    "link": task(_position(_FIRST_PIECE), _NEAR, tasks.new_anchors),
    "touching": task(_position(_FIRST_PIECE, "k12,k13,j14,j15"), _NEAR, tasks.touching),
    "blocking": task(_WALL, _CORNER, tasks.own_bridges),
    "ending": task(_LAST_TURN, "f12 l12", tasks.cells_placed(4)),
    "corners": replace(
        task(_position("f12,g12,g13"), _CORNER, tasks.own_bridges),
        judge=lambda attempt: "," not in attempt.move,
        piece="dot",
    ),
}
_STRATEGY = {
    "big-first": task(_position(_FIRST_PIECE), _NEAR, tasks.cells_placed(5)),
    "anchors": task(
        _position(f"{_FIRST_PIECE} i13,j13,k13,l13"), "f12 q15", tasks.anchors_opened(8)
    ),
    "cover": task(_CONTEST, "k10 s13", tasks.anchors_covered(2)),
    "cut": task(_CONTEST, "k10 s13", tasks.anchors_cut_off),
    "middle": task(_position(_FIRST_PIECE), "f12 o15", tasks.steps_gained(5)),
    "two-colours": replace(
        task(_PARTNERS, "j11 r17", tasks.both_colours), judge=_uses_both_colours
    ),
}

CHAPTERS = {
    "controls": Chapter(_CONTROLS, cover="flip"),
    "rules": Chapter(_RULES, cover="blocking"),
    "strategy": Chapter(_STRATEGY, cover="cover"),
}
