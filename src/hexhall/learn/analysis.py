"""Who was ahead in one position of a game, and what its move cost."""

import time
from dataclasses import dataclass, replace
from random import Random

from hexhall.bots import Budget, Level, choose_move
from hexhall.bots.effort import Effort
from hexhall.bots.hex.book import SIZE
from hexhall.games import Game, Hex, Prism
from hexhall.games.hex import SWAP_PIECES
from hexhall.learn.effects import Effect, effects_of

#: One piece of work. A live game's bot waits no longer than this for a worker.
SECONDS = 0.3
_PRISM_PLAYOUTS = 400
#: A cell that this many pieces of work have not settled is left unmarked.
_MOST_ROUNDS = 200


@dataclass(frozen=True, slots=True)
class Analysis:
    standings: list[float]
    """By seat. In Hex the chance of winning; in Prism Hex the expected lead in cells."""
    proved: bool
    """Whether the standings are the outcome of perfect play, and not an estimate."""
    best: str | None = None
    reasons: tuple[Effect, ...] = ()
    """What the best move does."""
    cost: float | None = None
    """In Prism Hex, the estimated cells that the move played gave up against the best."""
    winning: tuple[str, ...] = ()
    losing: tuple[str, ...] = ()
    """On Hex boards up to 7×7, the moves proved so far to win and to lose."""
    rounds_left: int = 0
    """Unless this is 0, asking for the cells again proves more of them."""


def analyse(position: Game, played: str | None) -> Analysis:
    if isinstance(position, Prism):
        found = _prism(position, played)
    else:
        assert isinstance(position, Hex)
        found = _hex(position)
    return (
        replace(found, reasons=tuple(effects_of(position, found.best)[:3])) if found.best else found
    )


def prove_more(position: Game, known: Analysis) -> Analysis:
    """The analysis after one more piece of work on its cells."""
    from hexhall.bots.hex.solving import known_winner, winners_by_move

    assert isinstance(position, Hex)
    deadline = time.monotonic() + SECONDS

    def go_on() -> bool:
        return time.monotonic() < deadline

    if not known.proved:
        if known_winner(position, go_on=go_on):
            return analyse(position, None)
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


def _hex(position: Hex) -> Analysis:
    from hexhall.bots.hex.search import prove

    def by_seat(colour: int, chance: float) -> list[float]:
        first = chance if position.owners[colour - 1] == 1 else 1 - chance
        return [round(first, 3), round(1 - first, 3)]

    if position.colour is None:
        return Analysis([float(rank == 1) for rank in position.ranks], proved=True)
    colour, effort = position.colour, Effort(Budget(SECONDS))
    if position.can_swap:
        plain = _hex(position.with_turn(colour))
        chance = plain.standings[position.owners[colour - 1] - 1]
        swapped = replace(plain, standings=by_seat(colour, 1 - chance), best=SWAP_PIECES)
        return swapped if chance < 0.5 else plain
    if position.swap and position.empty == position.board.all:
        # A first stone that would win is swapped, and any other loses.
        return Analysis(by_seat(colour, 0), proved=True)
    rounds = _MOST_ROUNDS if position.size <= SIZE else 0
    answer = prove(position, effort)
    if answer.winner == colour:
        best = answer.move or choose_move(position, Level.MASTER, budget=Budget(SECONDS / 10))
        return Analysis(by_seat(colour, 1), True, best, rounds_left=rounds)
    if answer.winner:
        everything = tuple(position.board.names(position.empty)) if rounds else ()
        return Analysis(by_seat(colour, 0), True, losing=everything)
    best, chance = _estimate(position, max(0.05, SECONDS - effort.elapsed))
    return Analysis(by_seat(colour, chance), False, best, rounds_left=rounds)


def _estimate(position: Hex, seconds: float) -> tuple[str, float]:
    """The best move and the mover's chance.

    A short search flatters whoever is to move, and so would make every move look like a loss.
    The reply's search flatters the other side as much.
    """
    from hexhall.bots.hex.simulating import candidates

    top = candidates(position, Random(0), Effort(Budget(seconds / 2)))[0]
    after = position.play(top.move)
    if after.is_over:
        return top.move, 1
    reply = candidates(after, Random(0), Effort(Budget(seconds / 2)))[0]
    return top.move, (top.share + 1 - reply.share) / 2


def _prism(position: Prism, played: str | None) -> Analysis:
    from hexhall.bots.prism.search import expected_leads

    def leads(after: Prism) -> list[float]:
        return [round(lead, 1) for lead in expected_leads(after, Random(0), _PRISM_PLAYOUTS)]

    if position.turn is None:
        return Analysis(leads(position), proved=True)
    best = choose_move(position, Level.MASTER, Random(0), Budget(SECONDS / 2))
    seat, cost = position.turn - 1, 0.0
    if played not in (None, best):
        cost = leads(position.play(best))[seat] - leads(position.play(str(played)))[seat]
    return Analysis(leads(position), False, best, cost=round(max(cost, 0), 1))
