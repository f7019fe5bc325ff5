"""A Hex position on the analysis board. Each round proves what it can, and searches on."""

from dataclasses import replace
from random import Random

from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex.book import SIZE
from hexhall.games.hex import SWAP_PIECES, Hex
from hexhall.learn.coach import (
    LONGEST_LINE,
    MOST_CANDIDATES,
    ROUNDS,
    SECONDS,
    Candidate,
    Evaluation,
    LineMove,
)
from hexhall.learn.hex.analysis import analyse, standings_of

#: Past this many, the search's tree would soon begin again.
_MOST_PLAYOUTS = 60_000
#: A move that has less than this share of the best one's visits has no estimate worth showing.
_LEAST_SHARE = 0.005
#: In the first rounds the solver tries every move briefly, and after them it finishes each in turn.
_QUICK_ROUNDS = 3
#: The largest board on which every move of a proved position is proved too.
_LARGEST_PROVED = 9


def evaluate(position: Hex, known: Evaluation | None) -> Evaluation:
    if position.is_over:
        return Evaluation(analyse(position).standings, proved=True)
    if position.is_swap_opening:
        return _opening(position)
    if known is None:
        known = Evaluation([], proved=False, rounds_left=ROUNDS)
    if not position.can_swap:
        return _deepened(position, known)
    plain = tuple(one for one in known.candidates if one.move != SWAP_PIECES)
    found = _deepened(position.with_turn(position.colour or 1), replace(known, candidates=plain))
    return _with_swap(position, found)


def _deepened(position: Hex, known: Evaluation) -> Evaluation:
    from hexhall.bots.hex.simulating import expected_line

    effort, cells = Effort(Budget(SECONDS)), position.board.names(position.empty)
    found = _with_search(position, _with_proofs(position, known, effort), effort)
    settled = [Candidate(move, 1.0, True) for move in found.winning]
    ranks = {one.move: rank for rank, one in enumerate(found.candidates)}
    settled.sort(key=lambda one: ranks.get(one.move, len(ranks)))
    settled += [c for c in found.candidates if c.move not in found.winning + found.losing]
    settled += [Candidate(c.move, 0.0, True) for c in found.candidates if c.move in found.losing]
    best = settled[0]
    is_open = len(found.winning + found.losing) < len(cells) and position.size <= _LARGEST_PROVED
    is_done = not is_open and (found.proved or found.playouts >= _MOST_PLAYOUTS)
    # A line is checked by the solver, which would lose its place in a long proof.
    is_kept = known.proved and known.line[:1] == (LineMove(best.move, position.colour or 1),)
    line = (
        known.line
        if is_kept
        else _line(position, expected_line(position, best.move, LONGEST_LINE, found.proved))
    )
    return replace(
        found,
        standings=standings_of(position, best.value or 0.0),
        candidates=tuple(settled[:MOST_CANDIDATES]),
        line=line,
        rounds_left=0 if is_done else known.rounds_left - 1,
    )


def _with_proofs(position: Hex, known: Evaluation, effort: Effort) -> Evaluation:
    """First the position, and then its moves, the likeliest first."""
    from hexhall.bots.hex.search import prove
    from hexhall.bots.hex.simulating import network_ranking
    from hexhall.bots.hex.solving import winners_by_move

    colour, cells = position.colour, tuple(position.board.names(position.empty))
    share = 0.6 if position.size <= _LARGEST_PROVED else 0.15
    if not known.proved:
        answer = prove(position, effort, share)
        if answer.winner is None:
            return known
        if answer.winner != colour:
            return replace(known, proved=True, losing=cells)
        # The solver names no move only if every move wins.
        return replace(known, proved=True, winning=(answer.move,) if answer.move else cells)
    moves = [m for m in network_ranking(position)[0] if m not in known.winning + known.losing]
    is_quick = known.rounds_left > ROUNDS - _QUICK_ROUNDS
    winners = dict(winners_by_move(position, moves, lambda: effort.within(share), is_quick))
    return replace(
        known,
        winning=known.winning + tuple(m for m in moves if winners[m] == colour),
        losing=known.losing + tuple(m for m in moves if winners[m] not in (None, colour)),
    )


def _with_search(position: Hex, known: Evaluation, effort: Effort) -> Evaluation:
    """Keeps the last round's result if this worker's tree has fewer playouts than that had."""
    from hexhall.bots.hex.simulating import candidates

    if known.playouts >= _MOST_PLAYOUTS:
        return known
    found = candidates(position, Random(), effort, stops_early=False)
    if (playouts := sum(one.visits for one in found)) < known.playouts and known.candidates:
        return known
    tried = [one for one in found if one.visits >= _LEAST_SHARE * found[0].visits]
    estimates = tuple(Candidate(one.move, _estimate(one.share), False) for one in tried)
    return replace(known, candidates=estimates, playouts=playouts)


def _with_swap(position: Hex, plain: Evaluation) -> Evaluation:
    """Swapping takes the other side of the same position."""
    chance = plain.candidates[0].value or 0.0
    swap = Candidate(SWAP_PIECES, round(1 - chance, 3), plain.proved)
    others = plain.candidates[: MOST_CANDIDATES - 1]
    if chance >= 0.5:
        return replace(plain, candidates=(*others, swap))
    standings, line = standings_of(position, 1 - chance), _line(position, [SWAP_PIECES])
    return replace(plain, standings=standings, candidates=(swap, *others), line=line)


def _opening(position: Hex) -> Evaluation:
    """Under the swap rule the other side takes the better half, so the evenest stone is best."""
    from hexhall.bots.hex.simulating import network_ranking

    is_proved, cells = position.size <= SIZE, position.legal_moves()
    chances = {move: 0.5 - abs(network_ranking(position.play(move))[1] - 0.5) for move in cells}
    best = sorted(cells, key=lambda move: -chances[move])[:MOST_CANDIDATES]
    found = tuple(
        Candidate(m, 0.0 if is_proved else _estimate(chances[m]), is_proved) for m in best
    )
    standings = standings_of(position, found[0].value or 0.0)
    losing = tuple(cells) if is_proved else ()
    return Evaluation(standings, is_proved, found, _line(position, best[:1]), losing=losing)


def _estimate(chance: float) -> float:
    """Only a proof says 0 or 1."""
    return round(min(max(chance, 0.01), 0.99), 3)


def _line(position: Hex, moves: list[str]) -> tuple[LineMove, ...]:
    first = position.colour or 1
    return tuple(LineMove(move, 1 + (first + ply + 1) % 2) for ply, move in enumerate(moves))
