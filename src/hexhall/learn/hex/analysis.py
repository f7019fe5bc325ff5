"""Who wins a Hex position: proved where the solver can, and otherwise estimated."""

import time
from dataclasses import replace
from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.effort import Effort
from hexhall.bots.hex.book import SIZE
from hexhall.games.hex import SWAP_PIECES, Hex
from hexhall.learn.coach import SECONDS, Analysis

#: A cell that this many rounds of proving have not settled is left unmarked.
_MOST_ROUNDS = 200
_HINT_PROOF_NODES = 2000
#: The time for a position past 7×7, where the solver seldom finishes and games are long.
_SECONDS_TO_ESTIMATE = 0.15


def standings_of(position: Hex, chance: float) -> list[float]:
    """Each seat's chance to win, from the chance of the seat to move."""
    first = chance if position.turn == 1 else 1 - chance
    return [round(first, 3), round(1 - first, 3)]


def analyse(position: Hex, played: str | None = None, hint: str | None = None) -> Analysis:
    from hexhall.bots.hex.search import prove
    from hexhall.bots.hex.simulating import candidates

    if position.colour is None:
        return Analysis([float(rank == 1) for rank in position.ranks], proved=True)
    colour, is_small = position.colour, position.size <= SIZE
    effort = Effort(Budget(SECONDS if is_small else _SECONDS_TO_ESTIMATE))
    if position.can_swap:
        plain = analyse(position.with_turn(colour))
        chance = plain.standings[position.owners[colour - 1] - 1]
        swapped = replace(plain, standings=standings_of(position, 1 - chance), best=SWAP_PIECES)
        return swapped if chance < 0.5 else plain
    if position.is_swap_opening:
        # A first stone that would win is swapped, and any other loses. But on a board too large
        # to solve, the opener can leave the other side a choice that nobody can call.
        return Analysis(standings_of(position, 0 if is_small else 0.5), proved=is_small)
    rounds = _MOST_ROUNDS if is_small else 0
    answer = prove(position, effort, 0.8 if is_small else 0.15)
    if answer.winner == colour:
        best = answer.move or choose_move(position, Level.MASTER, budget=Budget(SECONDS / 10))
        return Analysis(standings_of(position, 1), True, best, rounds_left=rounds)
    if answer.winner:
        everything = tuple(position.board.names(position.empty)) if rounds else ()
        return Analysis(standings_of(position, 0), True, losing=everything)
    top = candidates(position, Random(0), effort)[0]
    return Analysis(standings_of(position, top.share), False, top.move, rounds_left=rounds)


def prove_more(position: Hex, known: Analysis) -> Analysis:
    """The analysis after one more round of proving: first the position, then its cells."""
    from hexhall.bots.hex.solving import known_winner, winners_by_move

    deadline = time.monotonic() + SECONDS

    def go_on() -> bool:
        return time.monotonic() < deadline

    if not known.proved:
        if known_winner(position, go_on=go_on):
            return analyse(position)
        return replace(known, rounds_left=known.rounds_left - 1)
    moves = [
        m for m in position.board.names(position.empty) if m not in known.winning + known.losing
    ]
    patient = known.rounds_left < _MOST_ROUNDS - 3
    winners = dict(winners_by_move(position, moves, go_on, quick_first=not patient))
    return replace(
        known,
        winning=known.winning + tuple(m for m in moves if winners[m] == position.colour),
        losing=known.losing + tuple(m for m in moves if winners[m] not in (None, position.colour)),
        rounds_left=known.rounds_left - 1 if None in winners.values() else 0,
    )


def is_proved_win(position: Hex, move: str) -> bool:
    from hexhall.bots.hex.solving import known_winner

    after = position.play(move)
    return not after.can_swap and known_winner(after, _HINT_PROOF_NODES) == position.colour
