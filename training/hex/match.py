"""A match between two trees, on many boards at once."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from hexhall.bots.hex.tree import PuctTree, Searcher
from hexhall.bots.hex.views import after

#: Takes views, and gives a cell and a value for each.
Player = Callable[[Any], tuple[Any, Any]]

#: A game ends once both players agree that its value is past this.
_DECIDED = 0.98


def player(tree: PuctTree, searcher: Searcher, visits: int, each: int = 1) -> Player:
    def choose(views: Any) -> tuple[Any, Any]:
        tree.make_room()
        tree.reopen(views)
        searcher.grow(views, visits, each)
        # A position with a win in one move has no edges, and any cell will do.
        best = [next(iter(tree.edges(node)), (0,))[0] for node in tree.nodes(views)]
        return np.array(best), tree.values(views)

    return choose


def first_player_wins(players: Sequence[Player], views: Any) -> int:
    """How many of the games that begin with these views are won by the player who moves first."""
    wins, ply, before = 0, 0, np.zeros(len(views))
    while len(views):
        cells, values = players[ply % 2](views)
        is_over = (values == 1) | (np.minimum(values, -before) > _DECIDED)
        wins += int(is_over.sum()) * (ply % 2 == 0)
        views, before = after(views, cells)[~is_over], values[~is_over]
        ply += 1
    return wins


def wins_from_both_seats(one: Player, other: Player, views: Any) -> int:
    """The first player's wins, in twice as many games as there are views."""
    as_first = first_player_wins((one, other), views)
    return as_first + len(views) - first_player_wins((other, one), views)
