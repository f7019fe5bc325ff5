"""The kinds of Hex mistake. The page has a sentence for each."""

from typing import NamedTuple


class MistakeKind(NamedTuple):
    lesson: str
    #: From 0 to 1, how much it is worth showing: how grave it is, and how plain to see.
    gravity: float = 0.5


KINDS = {
    "missed_block": MistakeKind("long-chain", 1),
    "cut_bridge": MistakeKind("bridge", 1),
    "cut_link": MistakeKind("third-row", 0.8),
    "lost_ladder": MistakeKind("escape", 1),
    "dead_cell": MistakeKind("shortest-path", 0.6),
    "needless_bridge": MistakeKind("bridge", 0.8),
    "needless": MistakeKind("third-row", 0.8),
    "outside": MistakeKind("shortest-path", 1),
    "only_move": MistakeKind("long-chain", 1),
    "no_block": MistakeKind("shortest-path", 0.8),
    "missed_finish": MistakeKind("early-end", 1),
    "missed_win": MistakeKind("double-threat"),
    "lets_win": MistakeKind("double-threat", 0.8),
    "futile_bridge": MistakeKind("bridge", 0.8),
    "futile": MistakeKind("bridge"),
    "too_close": MistakeKind("far-block", 0.6),
    "lets_join": MistakeKind("shortest-path"),
    "missed_link": MistakeKind("double-threat"),
    "on_the_rim": MistakeKind("centre", 0.7),
    "creeping": MistakeKind("creeping"),
    "far_away": MistakeKind("shortest-path", 0.8),
    "open_route": MistakeKind("shortest-path", 0.3),
    "off_route": MistakeKind("shortest-path", 0.2),
    "answered": MistakeKind("shortest-path", 0.1),
    "strong_opening": MistakeKind("swap", 0.2),
    "weak_opening": MistakeKind("no-swap", 0.2),
    "missed_swap": MistakeKind("swap"),
    "bad_swap": MistakeKind("no-swap"),
}
