"""`analyse` and `solve` for Hex. A move's value is the mover's chance to win."""

from dataclasses import replace
from random import Random

from hexhall.bots.answers import RankedMove, Solution, ranked
from hexhall.bots.effort import Effort
from hexhall.bots.hex.kernels.board import LARGEST_NARROW
from hexhall.bots.hex.search import prove
from hexhall.bots.hex.simulating import at_a_glance, candidates
from hexhall.bots.hex.solving import NODES_PER_PLAYOUT, Solver, winners_by_move
from hexhall.games.hex import BLACK, SWAP_PIECES, Hex, opponent

#: The solver's share of an analysis, on the boards that it often finishes and on the others.
_SMALL_SHARE, _LARGE_SHARE = 0.5, 0.15
#: Only a proof gives a chance of 0 or 1.
_LEAST_CHANCE = 0.001


def solve(position: Hex, effort: Effort) -> Solution:
    colour, wins = position.colour or BLACK, dict.fromkeys(position.legal_moves())
    mover, other = (position.owners[side - 1] for side in (colour, opponent(colour)))
    winner, settled = _proofs(position, effort)
    if position.is_swap_opening:
        # Whoever wins after a first stone, the other side can choose to be that colour.
        wins |= dict.fromkeys(settled, False)
        return Solution.of([] if None in wins.values() else [other], wins)
    wins |= settled
    if position.can_swap and winner:
        wins[SWAP_PIECES] = winner != colour
    if any(wins.values()):
        return Solution.of([mover], wins)
    return Solution.of([other] if winner else [], wins)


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


def _proofs(position: Hex, effort: Effort) -> tuple[int | None, dict[str, bool]]:
    """With no swap: the colour that wins, and whether each cell that has been settled wins."""
    colour, cells = position.colour, position.board.names(position.empty)
    solver = Solver.kept(position.size, forgetting=False)
    last_node = solver.examined + effort.playouts * NODES_PER_PLAYOUT
    answer = prove(position, effort, 1)
    if answer.winner and (answer.winner != colour or answer.move is None):
        return answer.winner, dict.fromkeys(cells, answer.winner == colour)
    settled = {answer.move: True} if answer.winner and answer.move else {}
    others = [cell for cell in at_a_glance(position)[0] if cell not in settled]
    found = winners_by_move(
        position, others, lambda: effort.within(1) and solver.examined < last_node, is_strict=True
    )
    settled |= {move: winner == colour for move, winner in found if winner}
    if any(settled.values()):
        return colour, settled
    return opponent(colour or BLACK) if len(settled) == len(cells) else None, settled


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
        chance = at_a_glance(position.play(move))[1]
        found.append(RankedMove(move, min(chance, 1 - chance), 1))
        if len(found) >= effort.playouts or not effort.within(1):
            break
    return sorted(found, key=lambda one: -one.value)
