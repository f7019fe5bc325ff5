"""Which move to make once the solver knows who wins."""

import math
from random import Random

from hexhall.bots.effort import Effort
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.simulating import candidates, network_ranking
from hexhall.bots.hex.solving import NODES_PER_PLAYOUT, Solver, known_winner
from hexhall.games.hex import BLACK, Hex, opponent

#: In a won game, each move that would win sooner gets this many nodes to prove that it wins too.
_QUICK_PROOF_NODES = 40
#: A game's first stone is drawn from this many of the network's likeliest moves.
_FIRST_STONES = 5
_DEFENCES_TRIED = 6


def fastest_win(position: Hex, proved: str | None, rng: Random, effort: Effort) -> str:
    """A move on a shortest route if one is quickly proved to win, and otherwise the proved move."""
    needed, cells = shortest_routes(position, position.colour or BLACK)
    route = position.board.names(cells)
    if position.empty == position.board.all:
        route = network_ranking(position)[0][:_FIRST_STONES]
    elif proved in route and needed > 1:
        return proved
    for move in rng.sample(route, len(route)):
        winner = known_winner(position.play(move), _QUICK_PROOF_NODES, lambda: effort.within(1))
        if proved is None or winner == position.colour:
            return move
        if not effort.within(0.97):
            break
    return proved or route[0]


def longest_defence(position: Hex, rng: Random, effort: Effort) -> str:
    """Of the tree search's best moves and a few blocks, the one that takes most nodes to refute."""
    colour = position.colour or BLACK
    rival_needs, rival_route = shortest_routes(position, opponent(colour))
    blocks = position.board.names(rival_route)
    if rival_needs == 1:
        return blocks[0]
    found = candidates(position, rng, effort.part(0.3))
    crossings = position.board.names(rival_route & shortest_routes(position, colour)[1])
    rng.shuffle(crossings)
    searched = [one.move for one in found[:_DEFENCES_TRIED]]
    moves = list(dict.fromkeys(searched + crossings[:3] + blocks[:3]))

    def work_to_refute(move: str) -> tuple[float, int, bool]:
        if not effort.within(1):
            return 0, 0, False
        after, part = position.play(move), effort.part(1 / (len(moves) - moves.index(move)))
        nodes = max(1, effort.playouts * NODES_PER_PLAYOUT / len(moves))
        answer = Solver.kept(position.size).solve(after, nodes, lambda: part.within(1))
        if answer.winner != opponent(colour):
            return math.inf, 0, True
        race = shortest_routes(after, opponent(colour))[0] - shortest_routes(after, colour)[0]
        return answer.nodes, race, move in blocks

    return max(moves, key=work_to_refute)
