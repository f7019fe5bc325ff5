"""Whole four-person playouts a second, beside the sparring program's random games."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import spar

from hexhall import Prism
from hexhall.bots import Budget
from hexhall.bots.effort import Effort
from hexhall.bots.native.prng import new_prng
from hexhall.bots.prism import search
from hexhall.bots.prism.kernels import board, playout, workspace

rng = random.Random(1)


def random_games(count=25):
    began = time.perf_counter()
    for _ in range(count):
        game, active = spar.Game(4), [0, 1, 2, 3]
        while active:
            for colour in list(active):
                if moves := game.moves(colour):
                    game.play(colour, *spar.random_move(game, colour, moves, rng))
                else:
                    active.remove(colour)
    return count / (time.perf_counter() - began)


def playouts(threads, count=5000):
    start, policy = board.state_of(Prism(4)), search.fitted_params().policy

    def run(work):
        playout.play_outs(start, work.state, policy, new_prng(rng), work.scratch, count)

    began = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(run, [workspace.new_workspace() for _ in range(threads)]))
    return threads * count / (time.perf_counter() - began)


def searched(threads):
    effort = Effort(Budget(0.5, threads=threads))
    search.candidates(Prism(4), rng, effort)
    return effort.done / effort.elapsed


search.warm_up()
playouts(1, 1)
rounds = [(random_games(), playouts(1), playouts(2), searched(1), searched(2)) for _ in range(7)]
peer, one, two, tree_one, tree_two = map(median, zip(*rounds, strict=True))
print(f"random games: {peer:.0f} a second")
print(f"playouts: {one:.0f} a second, {one / peer:.0f} times that; two threads {two / one:.2f}x")
print(f"with the tree: {tree_one:.0f} a second; two threads {tree_two / tree_one:.2f}x")
