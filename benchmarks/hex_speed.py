"""Evaluations a second on the empty 11×11 board, beside the playouts of OpenSpiel's MCTSBot."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median

import pyspiel
from openspiel_engine import new_bot

from hexhall import Hex
from hexhall.bots import Budget, prepare
from hexhall.bots.effort import Effort
from hexhall.bots.hex.simulating import candidates


def peer(simulations=8000):
    game = pyspiel.load_game("hex", {"board_size": 11})
    began = time.perf_counter()
    new_bot(game, simulations).step(game.new_initial_state())
    return simulations / (time.perf_counter() - began)


def ours(threads):
    """A count of playouts gives it a new tree, and is too high to end it."""
    effort = Effort(Budget(1, 100_000, threads))
    candidates(Hex(11), Random(), effort)
    return effort.done / effort.elapsed


def apart():
    """Two searches that share nothing show what the second core is worth."""
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(ours, (1, 1)))


prepare("hex")
rounds = [(peer(), ours(1), ours(2), apart()) for _ in range(7)]
theirs, one, two, most = map(median, zip(*rounds, strict=True))
print(f"OpenSpiel: {theirs:.0f} a second")
print(f"hexhall: {one:.0f} a second, {one / theirs:.2f} times that; two threads {two / one:.2f}x")
print(f"two separate searches: {most / one:.2f}x")
