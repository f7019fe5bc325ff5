"""The depths to which a position is searched."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hexhall.analysis.registry import search_of
from hexhall.analysis.report import Report, leads
from hexhall.analysis.search import Search
from hexhall.bots import Budget, Solution
from hexhall.bots.effort import Effort
from hexhall.games import Game


class Round(NamedTuple):
    report: Report
    #: The search, for the next round. None once there is no more to find.
    packed: bytes | None = None


def analysed(position: Game, budget: Budget) -> Report:
    if position.is_over:
        return _ended(position)
    search = search_of(position)
    search.advance(Effort(budget))
    return search.report()


def solved(
    position: Game, budget: Budget, is_enough: Callable[[Solution], bool] | None = None
) -> Solution:
    """`is_enough` is shown what is known after each slice, and may end the search."""
    if position.is_over:
        return _ended(position).solution
    search = search_of(position)
    search.prove(Effort(budget), until=lambda: bool(is_enough and is_enough(search.solution())))
    return search.solution()


def reviewed(position: Game) -> Report:
    """Its work is counted and not timed, so a review says the same each time."""
    if position.is_over:
        return _ended(position)
    search = search_of(position)
    if proving := search.review_proving:
        search.prove(Effort(Budget(playouts=proving)), until=lambda: search.is_proved)
    search.grow(search.slice_playouts if search.is_proved else search.review_playouts)
    return search.report(search.review_line)


def deepened(
    position: Game, packed: bytes | None, budget: Budget, stops_at_proof: bool = False
) -> Round:
    """One more round of a search, which any process may have packed."""
    from hexhall.analysis.packing import pack, unpack

    if position.is_over:
        return Round(_ended(position))
    search = unpack(packed) if packed else search_of(position, is_portable=True)
    report = one_round(search, budget, stops_at_proof)
    return Round(report, None if search.is_done else pack(search))


def one_round(search: Search[Any], budget: Budget, stops_at_proof: bool = False) -> Report:
    def has_its_answer() -> bool:
        has_choice = search.playouts > search.slice_playouts or not search.can_grow
        return stops_at_proof and search.is_proved and has_choice

    search.advance(Effort(budget), has_its_answer)
    return search.report()


def _ended(position: Game) -> Report:
    chances, scores = [float(rank == 1) for rank in position.ranks], position.scores
    standings = leads([-score for score in scores]) if scores else chances
    return Report(standings, True, Solution(position.winners))
