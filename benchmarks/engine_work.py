"""The work that `device.py` times, natively and in a browser. It imports only what both have."""

import json
import time
from random import Random

from hexhall import Hex, Prism
from hexhall.bots import Budget, choose_move, prepare
from hexhall.bots.effort import Effort
from hexhall.bots.hex import network
from hexhall.bots.hex.simulating import candidates
from hexhall.bots.hex.solving import Solver
from hexhall.bots.hex.views import views_of
from hexhall.bots.prism import search
from hexhall.local.thinking import think

#: The solver's nodes, which are a device's on both sides.
SOLVER = 1 << 16


def _after(start, moves):
    prepare(start.name)
    for move in moves:
        start = start.play(move)
    return start


def _rate(work):
    began = time.perf_counter()
    return work() / (time.perf_counter() - began)


def prism_simulations(players, moves):
    position, effort = _after(Prism(players), moves), Effort(Budget(seconds=1))
    return _rate(lambda: search.candidates(position, Random(0), effort) and effort.done)


def solver_nodes(size, moves):
    position, solver = _after(Hex(size), moves), Solver(size, SOLVER)

    def nodes():
        found = solver.solve(position, 3000)
        assert found.nodes > 1000, "the position is too easy to time"
        return found.nodes

    return _rate(nodes)


def network_evaluations(size, moves):
    planes, _ = network.encoded(views_of(*[_after(Hex(size), moves)] * 8))
    return _rate(lambda: sum(len(network.shipped().run(planes)[1]) for _ in range(200)))


def hex_playouts(size, moves):
    position, effort = _after(Hex(size), moves), Effort(Budget(playouts=2000))
    return _rate(lambda: candidates(position, Random(0), effort) and effort.done)


def review_seconds(record):
    """Every question of a review, as the page's second worker is asked them."""
    began = time.perf_counter()
    for ply in range(len(record["moves"]) + 1):
        question = {"record": record, "ply": ply, "deepen": False}
        assert "answer" in json.loads(think("evaluation", json.dumps(question)))
    return time.perf_counter() - began


def masters_move(moves):
    return choose_move(_after(Hex(), moves), "master", Random(), Budget(seconds=1))
