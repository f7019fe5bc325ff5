"""The Hex bots that search: how a move is shared out among the book, the solver and the tree."""

import math
from random import Random

from hexhall.bots.budget import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.hex import book
from hexhall.bots.hex.kernels.board import LARGEST_NARROW, LARGEST_WIDE
from hexhall.bots.hex.opening import swap_rule_move
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.simulating import candidates
from hexhall.bots.hex.solving import Answer, Solver
from hexhall.games.hex import BLACK, SWAP_PIECES, Hex, opponent

_HARD_PLAYOUTS = 1500
#: The solver looks at one position in about the time of this many simulations.
_PLAYOUTS_PER_NODE = 10
#: In a won game, each move that would win sooner gets this many nodes to prove that it wins too.
_QUICK_PROOF_NODES = 40
_DEFENCES_TRIED = 6
#: On 7×7, an unfinished proof of more nodes than this picks a better move than simulations do.
_TRUSTED_NODES = 500


def hard(position: Hex, rng: Random, budget: Budget) -> str:
    """A short tree search. It has no book, and its solver examines only the position itself."""
    effort = Effort(budget)
    effort.playouts = min(effort.playouts, _HARD_PLAYOUTS)
    if move := swap_rule_move(position, rng):
        return move
    answer = Solver.kept(position.size).solve(position, nodes=1)
    return _choose(position, answer, rng, effort)


def master(position: Hex, rng: Random, budget: Budget) -> str:
    """The book or the solver if they settle the position, and otherwise the tree search."""
    effort = Effort(budget)
    by_rule = swap_rule_move(position, rng)
    if by_rule and not (position.can_swap and position.size <= book.SIZE):
        return by_rule
    answer = prove(position, effort)
    if position.can_swap and (answer.winner != position.colour if answer.winner else by_rule):
        return SWAP_PIECES
    return _choose(position, answer, rng, effort)


def warm_up() -> None:
    """Runs every kernel that a move needs, which compiles it or loads it."""
    for size in (LARGEST_WIDE, book.SIZE):
        Solver(size, nodes=16).solve(Hex(size), nodes=1)
    candidates(Hex(), Random(0), Effort(Budget(playouts=1)))
    book.entries()


def prove(position: Hex, effort: Effort) -> Answer:
    """What the book says, or what the solver finds in its share of the effort."""
    if known := book.look_up(position):
        return Answer(book.winner_of(position), None if known == book.LOST else known, 0)
    share = _solvers_share(position)
    # The last move's proofs mostly settle this one. A counted search drops them, so as to repeat.
    solver = Solver.kept(position.size, forgetting=effort.counted)
    nodes = max(1, share * effort.playouts / _PLAYOUTS_PER_NODE) if share else 1
    return solver.solve(position, nodes, lambda: effort.within(share))


def _solvers_share(position: Hex) -> float:
    """The solver's share of a move's effort, which is larger where it is likelier to finish."""
    if position.size <= book.SIZE:
        return 0.96
    if position.size <= LARGEST_NARROW:
        return 0.3
    return 0.1 if position.empty.bit_count() < 0.8 * position.size**2 else 0


def _choose(position: Hex, answer: Answer, rng: Random, effort: Effort) -> str:
    """The move to make, given the solver's answer."""
    own_route = _route(position, position.colour or BLACK, rng)
    if shortest_routes(position, position.colour or BLACK)[0] == 1:
        return own_route[0]
    if answer.winner == position.colour:
        return _fastest_win(position, answer.move, own_route, effort)
    if answer.winner:
        return _longest_defence(position, own_route, rng, effort)
    if answer.move and answer.nodes > _TRUSTED_NODES and position.size <= book.SIZE:
        return answer.move
    found = candidates(position, rng, effort)
    if position.size > LARGEST_WIDE and not 0.02 < found[0].share < 0.98:
        # Simulations cannot tell the moves of a decided game apart.
        return _move_when_decided(position, found[0].move, found[0].share > 0.5, rng)
    return found[0].move


def _route(position: Hex, colour: int, rng: Random) -> list[str]:
    """The cells on the colour's shortest routes, shuffled."""
    cells = position.board.names(shortest_routes(position, colour)[1])
    return rng.sample(cells, len(cells))


def _move_when_decided(position: Hex, searched: str, is_winning: bool, rng: Random) -> str:
    """The search's move; but in a lost game, one that blocks a shortest route."""
    rival = opponent(position.colour or BLACK)
    if is_winning or searched in (route := _route(position, rival, rng)):
        return searched
    return route[0]


def _fastest_win(position: Hex, proved: str | None, route: list[str], effort: Effort) -> str:
    """A move on a shortest route if one is quickly proved to win, and otherwise the proved move."""
    if proved is None or proved in route:
        return proved or route[0]
    solver = Solver.kept(position.size, forgetting=False)
    for move in route:
        after = solver.solve(position.play(move), _QUICK_PROOF_NODES, lambda: effort.within(1))
        if after.winner == position.colour:
            return move
        if not effort.within(0.97):
            break
    return proved


def _longest_defence(position: Hex, own_route: list[str], rng: Random, effort: Effort) -> str:
    """Of the tree search's best moves and a few blocks, the one that takes most nodes to refute."""
    colour = position.colour or BLACK
    rival_needs, rival_route = shortest_routes(position, opponent(colour))
    blocks = position.board.names(rival_route)
    if rival_needs == 1:
        return blocks[0]
    searched = [
        found.move for found in candidates(position, rng, effort.part(0.3))[:_DEFENCES_TRIED]
    ]
    moves = list(
        dict.fromkeys(searched + [move for move in own_route if move in blocks][:3] + blocks[:3])
    )

    def work_to_refute(move: str) -> tuple[float, int, bool]:
        if not effort.within(1):
            return 0, 0, False
        after, part = position.play(move), effort.part(1 / (len(moves) - moves.index(move)))
        nodes = max(1, effort.playouts / _PLAYOUTS_PER_NODE / len(moves))
        answer = Solver.kept(position.size).solve(after, nodes, lambda: part.within(1))
        if answer.winner != opponent(colour):
            return math.inf, 0, True
        race = shortest_routes(after, opponent(colour))[0] - shortest_routes(after, colour)[0]
        return answer.nodes, race, move in blocks

    return max(moves, key=work_to_refute)
