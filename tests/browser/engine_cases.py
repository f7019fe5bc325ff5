"""Work that is done natively and in a browser. It imports only what both have, and answers JSON."""

import json
from random import Random

from hexhall import Hex, Prism
from hexhall.bots import Budget, choose_move, solve
from hexhall.bots.hex import network, safety
from hexhall.bots.hex.solving import Solver
from hexhall.bots.hex.views import views_of
from hexhall.local import thinking


def start_of(game, option):
    return Hex(option) if game == "hex" else Prism(option, quick=game == "quick")


def after(game, option, moves):
    position = start_of(game, option)
    for move in moves:
        position = position.play(move)
    return position


def solver_answer(size, moves):
    return list(Solver(size, 1 << 12).solve(after("hex", size, moves), 1500))


def connections(size, moves):
    position = after("hex", size, moves)
    return repr(safety.connections(position, position.colour))


def solution(game, option, moves):
    found = solve(after(game, option, moves), Budget(playouts=20_000))
    return [list(found.winners), sorted(found.winning_moves), sorted(found.unknown_moves)]


def evaluation(size, moves):
    logits, values = network.shipped().run(network.encoded(views_of(after("hex", size, moves)))[0])
    return [*logits[0].tolist(), *values.tolist()]


def move_of(game, option, moves, level):
    return choose_move(after(game, option, moves), level, Random(1), Budget(playouts=700))


def thought(name, given):
    return json.loads(thinking.think(name, json.dumps(given)))


def timed_move(game, option, moves):
    """Unlike a counted search, it keeps its tree for the next move."""
    position, budget = after(game, option, moves), Budget(seconds=0.1)
    return thinking._SEARCHES.afresh(choose_move, position, "master", Random(1), budget)
