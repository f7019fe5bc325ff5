"""`analyse` and `solve` for Hex. A move's value is the mover's chance to win."""

from dataclasses import replace
from random import Random

from hexhall.bots.answers import RankedMove, Solution, ranked
from hexhall.bots.effort import Effort
from hexhall.bots.hex.kernels.board import LARGEST_NARROW
from hexhall.bots.hex.search import prove
from hexhall.bots.hex.simulating import candidates, network_ranking
from hexhall.bots.hex.solutions import solution_of
from hexhall.bots.hex.solving import NODES_PER_PLAYOUT, Solver, winners_by_move
from hexhall.games.hex import SWAP_PIECES, Hex

#: The solver's share of an analysis, on the boards that it often finishes and on the others.
_SMALL_SHARE, _LARGE_SHARE = 0.5, 0.15
#: Only a proof gives a chance of 0 or 1.
_LEAST_CHANCE = 0.001


def solve(position: Hex, effort: Effort) -> Solution:
    return solution_of(position, *_proofs(position, effort))


def analyse(position: Hex, rng: Random, effort: Effort) -> list[RankedMove]:
    share = _SMALL_SHARE if position.size <= LARGEST_NARROW else _LARGE_SHARE
    solution = solve(position, effort.part(share))
    effort.playouts = max(1, (1 - share) * effort.playouts)
    found = (_openings if position.is_swap_opening else _searched)(position, rng, effort)
    listed = {one.move for one in found}
    found += [RankedMove(move, 1, 0) for move in solution.winning_moves if move not in listed]

    def judged(one: RankedMove) -> RankedMove:
        wins, chance = solution.verdict(one.move), min(one.value, 1 - _LEAST_CHANCE)
        value = max(chance, _LEAST_CHANCE) if wins is None else float(wins)
        return replace(one, value=value, wins=wins)

    return ranked(map(judged, found))


def _proofs(position: Hex, effort: Effort) -> tuple[dict[str, int | None], int | None]:
    """Ignoring the swap: the colour that wins after each cell, and the one that wins here."""
    solver = Solver.kept(position.size, forgetting=False)
    last_node = solver.examined + effort.playouts * NODES_PER_PLAYOUT
    winner, move, _ = prove(position, effort, 1)
    if winner and (winner != position.colour or move is None):
        return dict.fromkeys(position.board.names(position.empty), winner), winner
    settled: dict[str, int | None] = {move: winner} if winner and move else {}
    others = [cell for cell in network_ranking(position)[0] if cell not in settled]
    found = winners_by_move(
        position, others, lambda: effort.within(1) and solver.examined < last_node, is_strict=True
    )
    return settled | dict(found), winner


def _searched(position: Hex, rng: Random, effort: Effort) -> list[RankedMove]:
    best, *others = candidates(position, rng, effort, stops_early=False)
    tried = [best, *(one for one in others if one.visits)]
    found = [RankedMove(one.move, one.share, one.visits) for one in tried]
    if position.can_swap:
        # Swapping takes the other side of the same position.
        swap = RankedMove(SWAP_PIECES, 1 - best.share, sum(one.visits for one in tried))
        found.insert(sum(one.value > swap.value for one in found), swap)
    return found


def _openings(position: Hex, rng: Random, effort: Effort) -> list[RankedMove]:
    """The other side takes the better half, so the most even first stone is best."""
    moves, found = position.legal_moves(), []
    for move in rng.sample(moves, len(moves)):
        chance = network_ranking(position.play(move))[1]
        found.append(RankedMove(move, min(chance, 1 - chance), 1))
        if len(found) >= effort.playouts or not effort.within(1):
            break
    return sorted(found, key=lambda one: -one.value)
