"""The Prism Hex lessons, in order. The learner is Ruby. The page has their words."""

from dataclasses import replace
from functools import reduce

from hexhall.games.prism import Prism
from hexhall.learn.lessons import Attempt, Chapter, Control, Lesson
from hexhall.learn.prism import tasks
from hexhall.learn.prism.tasks import EMERALD, RUBY, SAPPHIRE, TOPAZ, task, with_arrow, with_outline

_FIRST_PIECE = "f12,g12,h12"
_CORNER, _NEAR = "f12 j14", "f12 l14"


def _position(ruby: str = "", sapphire: str = "", topaz: str = "", players: int = 4) -> Prism:
    pieces = {RUBY: ruby.split(), SAPPHIRE: sapphire.split(), TOPAZ: topaz.split()}
    return Prism(players).set_up(pieces)


def _after(players: int, moves: str) -> Prism:
    return reduce(Prism.play, moves.split(), Prism(players))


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

# These four come from games between bots. A test has `master` agree with what each lesson rewards.
#: One gap is the rival's only way into the lower right.
_OPEN_CORNER = _after(
    2,
    "f12,g12,h12,i12,j12 u7,v5,v6,w4,x3 u17,v17,w17,w18,x18 f27,g26,h24,h25,i23 "
    "k13,k14,k15,l15,m15 p13,q12,r11,s10,t9 p18,q17,r16,s16,t16 j21,k19,k20,l17,l18 "
    "n16,n17,o17,o18,o19 n15,o15,p15,q14,r13 m21,n18,n19,n20,o20 i17,j14,j15,j16,k16 "
    "k21,l21,l22,m19,m20 j17,j19,k17,k18,l16 j22,k22,k23,l23,l24 k12,l12,m12,n11,o10 "
    "o13,o14,p11,p12,q10 g24,g25,h23,i21,i22 p16,q15,r14,s13,t12 q9,r9,r10,s8,t8 "
    "g18,h15,h16,h17,i14 u10,u11,v11,v12,w12 t14,u13,v13,w13,x12 q13,r12,s11,t10,u9",
)
#: Ruby has two five-cell pieces left, and only the branch fits its pocket on the left.
_TWO_FIVES = _after(
    2,
    "f12,g12,h12,i12,j12 u7,v5,v6,w4,x3 t18,u18,v18,w18,x18 f27,g26,h24,h25,i23 "
    "k13,l13,m13,m14,m15 r13,s10,s11,s12,t9 p16,q16,q17,r17,s17 j21,k20,l19,m18,n17 "
    "o13,o14,p14,p15,q15 s14,s15,t15,t16,u16 m16,n13,n14,n15,o15 j16,k16,k17,l15,l17 "
    "o17,p17,p18,q18,r18 m12,n12,o12,p12,q12 r14,s13,t10,t11,t12 o18,o19,p19,p20,q20 "
    "p21,q21,r20,s19,t19 j10,k10,k11,l9,l11 j18,j19,j20,k18,l18 h14,i14,i15,j13,k12 "
    "m11,n10,o8,o9,p9 v17,w16,x15,x16,x17 r9,s8,t8,u8,v7 l24,m23,n22,o22,p22",
)
#: Sapphire is about to spread into the left side.
_BREAKTHROUGH = _after(
    4,
    "f12,g12,h12,i12,j12 t7,u6,v5,w4,x3 t18,u18,v18,w18,x18 f27,g26,h24,h25,i23 "
    "k13,l13,l14,l15,m15 r12,r13,s9,s10,s11 r14,r15,r16,s16,s17 j21,k20,l17,l18,l19 "
    "o14,p14,q14,q15,q16 n13,n14,n15,o13,p13 o11,p11,p12,q12,q13 n18,o18,p18,q18,r18 "
    "s13,s14,t14,t15,t16 j18,j19,j20,k17,l16 i14,j13,k12,l12,m12 t17,u14,u15,u16,v13 "
    "p20,q20,q21,r19,s18 i22,j22,k21,l20,m20 s12,t9,t10,t11,u8 t12,t13,u10,u11,v11",
)
#: The rival's two colours are about to meet at the top.
_PINCER = _after(
    2,
    "f12,g12,h12,i12,j12 u7,v5,v6,w4,x3 t18,u18,v18,w18,x18 f27,g26,h24,h25,i23 "
    "k13,k14,l14,m14,m15 r13,s11,s12,t9,t10 q15,r15,r16,r17,s17 j20,j21,k19,l17,l18 "
    "o13,o14,o15,p15,p16 n12,o12,p12,p13,p14 m16,n16,o16,o17,p17 j14,j15,j16,j17,j18 "
    "o20,p19,q17,q18,r18 t13,t14,t15,t16,t17 l12,m12,m13,n13,n14 k12,l11,m10,n10,o10 "
    "q12,q13,r10,r11,s9 o21,p21,q20,r19,s19 m21,m22,m23,n20,o19 q9,r9,s7,s8,t8",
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
_MIDDLE_GAME = {
    "reserve": task(
        _OPEN_CORNER, "m23 p14 x10 x18", with_arrow(tasks.cells_reserved(40), SAPPHIRE, "v15")
    ),
    "keep": task(_TWO_FIVES, "f12 u5 h19", tasks.placed_while_keeping(5, "h15,h16,i16,i17,j15")),
    "block-next": task(
        _BREAKTHROUGH, "f14 f23 m15", with_arrow(tasks.anchors_taken(4, SAPPHIRE), SAPPHIRE, "g16")
    ),
    "split": task(
        _PINCER,
        "p8 x3 x12 r14",
        with_outline(tasks.anchors_taken(2, SAPPHIRE, EMERALD), "u8 u9 u10 v7 v8 v9 w6 w7"),
    ),
}

CHAPTERS = {
    "controls": Chapter(_CONTROLS, cover="flip"),
    "rules": Chapter(_RULES, cover="blocking"),
    "strategy": Chapter(_STRATEGY, cover="cover"),
    "middle-game": Chapter(_MIDDLE_GAME, cover="split"),
}
