"""A Prism Hex position on the analysis board: solved near the end, and searched until then."""

from dataclasses import replace
from random import Random

from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.games.prism import Prism
from hexhall.learn.coach import (
    LONGEST_LINE,
    MOST_CANDIDATES,
    ROUNDS,
    SECONDS,
    Candidate,
    Evaluation,
    LineMove,
)
from hexhall.learn.prism.analysis import expected_leads, leads

#: The rounds in which the solver tries, and in which more games are played out for the standings.
_EARLY_ROUNDS = 5


def evaluate(position: Prism, known: Evaluation | None) -> Evaluation:
    from hexhall.bots.prism.deepening import deepen

    if position.is_over:
        return Evaluation(leads([-score for score in position.scores]), proved=True)
    known = known or Evaluation([0.0] * position.players, proved=False, rounds_left=ROUNDS)
    effort, rng, done = Effort(Budget(SECONDS)), Random(), ROUNDS - known.rounds_left
    if done < _EARLY_ROUNDS:
        if solved := _solved(position, effort):
            return solved
        pairs = zip(known.standings, expected_leads(position, rng), strict=True)
        means = [round((done * mean + lead) / (done + 1), 1) for mean, lead in pairs]
        known = replace(known, standings=means)
    found, line = deepen(position, rng, effort)
    known = replace(known, rounds_left=known.rounds_left - 1)
    # Another worker's tree may hold less than the last round's did.
    if (playouts := sum(one.visits for one in found)) < known.playouts:
        return known
    # They are ranked by visits, and a higher mean of fewer visits is no better move.
    candidates = tuple(
        Candidate(one.move, round(min(0.0, one.utility - found[0].utility), 1), False)
        for one in found[:MOST_CANDIDATES]
        if one.visits
    )
    return replace(known, candidates=candidates, line=_line(position, line), playouts=playouts)


def _solved(position: Prism, effort: Effort) -> Evaluation | None:
    """Among three or more seats, one may choose which other wins, so best play proves nothing."""
    from hexhall.bots.prism.search import solve_endgame

    solved = solve_endgame(position, effort)
    if solved is None:
        return None
    (best, left), seats = solved, range(1, position.players + 1)
    is_proved = position.players == 2 or sum(not position.is_finished(n) for n in seats) == 1
    moves, at = [best], position.play(best)
    while not at.is_over and (after := solve_endgame(at, Effort(Budget(SECONDS / 2)))):
        moves.append(after[0])
        at = at.play(after[0])
    standings = leads([float(cells) for cells in left])
    return Evaluation(
        standings, is_proved, (Candidate(best, 0.0, is_proved),), _line(position, moves)
    )


def _line(position: Prism, moves: list[str]) -> tuple[LineMove, ...]:
    line = []
    for move in moves[:LONGEST_LINE]:
        line.append(LineMove(move, position.colour or 1))
        position = position.play(move)
    return tuple(line)
