"""Fit the chances with which Hex playouts answer a move close by.

Playouts play each other. A reply gets a higher chance when those who chose it won more often than
all who faced the same pattern. The plainest thing that this learns is to save a bridge.
"""

import json
from random import Random
from typing import Any

import numba
import numpy as np

from hexhall.bots.hex.kernels import mailbox, playout
from hexhall.bots.hex.replies import COLOURS, NEIGHBOURS, PATH, table_of
from hexhall.bots.native.pointers import raw
from hexhall.bots.native.prng import new_prng

SIZE, ROUNDS, GAMES = 9, 12, 250_000
#: A gain of this much in the chance of winning makes a reply e times as likely. In matches between
#: searches, half of this and twice this both did worse.
TEMPERATURE = 0.005
#: The seventh choice is a move anywhere.
ELSEWHERE = 6
PRIOR_WEIGHTS = np.c_[0.03 * (NEIGHBOURS == mailbox.EMPTY), np.ones(playout.PATTERNS)]


def play(start: Any, board: Any, replies: Any, prng: Any, tally: Any) -> None:
    """Counts, by pattern and choice, the times that it was made and the times that it won."""
    for game in range(GAMES):
        colour, last = game % 2, mailbox.NO_POINT
        board.stones[: len(start)] = start
        winner = playout.play_out(raw(board), raw(replies), colour, last, raw(prng))
        board.stones[: len(start)] = start
        for point in board.empties[: SIZE * SIZE][::-1]:
            if last:
                direction = 0
                while direction < ELSEWHERE and mailbox.neighbour(SIZE, last, direction) != point:
                    direction += 1
                counts = tally[playout.pattern_at(raw(board), last, colour), direction]
                counts[0] += 1
                counts[1] += winner == colour
            board.stones[point], colour, last = mailbox.stone_of(colour), 1 - colour, point


def symmetrised(tally: Any) -> Any:
    """Adds to each count those of its images: a half turn, and the mirror that swaps colours."""
    for directions, swaps in (([3, 4, 5, 0, 1, 2], 0), ([1, 0, 5, 4, 3, 2], 1)):
        stones = np.array([0, 1 + swaps, 2 - swaps, 3])[NEIGHBOURS[:, directions]]
        images = playout.colour_bits(COLOURS ^ swaps)
        images += sum(playout.neighbour_bits(stones[:, n], n) for n in range(6))
        tally = tally + tally[images][:, [*directions, ELSEWHERE]]
    return tally


def chances_of(weights: Any) -> Any:
    return (weights / weights.sum(axis=1, keepdims=True))[:, :ELSEWHERE]


def main() -> None:
    start, games, prng = mailbox.stones_of(SIZE, 0, 0), numba.njit(play), new_prng(Random(1))
    chances, history = chances_of(PRIOR_WEIGHTS), np.zeros((*PRIOR_WEIGHTS.shape, 2))
    for _ in range(ROUNDS):
        tally = np.zeros_like(history)
        exploring = table_of(0.9 * chances + 0.1 * chances_of(PRIOR_WEIGHTS))
        games(start, mailbox.new_mailbox(SIZE), exploring, prng, tally)
        history = 0.75 * history + symmetrised(tally)
        made, won = history[..., 0], history[..., 1]
        win_rate = (won.sum(axis=1, keepdims=True) + 1) / (made.sum(axis=1, keepdims=True) + 2)
        # The 1000 shrinks the gain of a rare choice towards zero.
        gain = (won - win_rate * made) / (made + 1000)
        chances = chances_of(PRIOR_WEIGHTS * np.exp(gain / TEMPERATURE))
    live = chances[(NEIGHBOURS != mailbox.DEAD).all(axis=1)].reshape(2, -1, 6)
    PATH.write_text(json.dumps((1000 * live).astype(int).tolist(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
