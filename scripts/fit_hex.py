"""Fit the chances with which Hex playouts answer a move close by.

Playouts play each other. A reply then becomes the likelier, the more often those who chose it won
than others who faced the same six neighbours. Saving a bridge is the plainest thing that it learns.
"""

import json
from random import Random
from typing import Any

import numba
import numpy as np

from hexhall.bots.hex.kernels import playout
from hexhall.bots.hex.replies import COLOURS, NEIGHBOURS, PATH, table_of
from hexhall.bots.native.luck import new_dice
from hexhall.bots.native.machine import raw

SIZE, ROUNDS, GAMES = 9, 12, 250_000
#: A gain of this much in the chance of winning makes a reply e times as likely. In matches between
#: searches, half of this and twice this both did worse.
TEMPERATURE = 0.005
#: The seventh choice is a move anywhere.
ELSEWHERE = 6
UNINFORMED = np.c_[0.03 * (NEIGHBOURS == playout.EMPTY), np.ones(playout.PATTERNS)]


def play(start: Any, field: Any, dice: Any, tally: Any) -> None:
    """Counts, by pattern and choice, the times that it was made and the times that it won."""
    for game in range(GAMES):
        colour, last = game & 1, 0
        field.stones[: len(start)] = start
        winner = playout.play_out(raw(field), colour, last, raw(dice))
        field.stones[: len(start)] = start
        for place in field.empties[: SIZE * SIZE][::-1]:
            if last:
                way = 0
                while way < ELSEWHERE and last + playout.step_to(SIZE, way) != place:
                    way += 1
                counts = tally[playout.pattern_at(raw(field), last, colour), way]
                counts[0] += 1
                counts[1] += winner == colour
            field.stones[place], colour, last = colour + 1, 1 - colour, place


def pooled(tally: Any) -> Any:
    """With its images under a half turn, and under the mirror that trades the colours."""
    for ways, trades in (([3, 4, 5, 0, 1, 2], 0), ([1, 0, 5, 4, 3, 2], 1)):
        stones = np.array([0, 1 + trades, 2 - trades, 3])[NEIGHBOURS[:, ways]]
        images = stones @ 4 ** np.arange(6) + ((COLOURS ^ trades) << 12)
        tally = tally + tally[images][:, [*ways, ELSEWHERE]]
    return tally


def chances_of(weights: Any) -> Any:
    return (weights / weights.sum(axis=1, keepdims=True))[:, :ELSEWHERE]


def main() -> None:
    start, games, dice = playout.stones_of(SIZE, 0, 0), numba.njit(play), new_dice(Random(1))
    chances, memory = chances_of(UNINFORMED), np.zeros((*UNINFORMED.shape, 2))
    for _ in range(ROUNDS):
        tally = np.zeros_like(memory)
        exploring = table_of(0.9 * chances + 0.1 * chances_of(UNINFORMED))
        games(start, playout.new_field(SIZE, exploring), dice, tally)
        memory = 0.75 * memory + pooled(tally)
        made, won = memory[..., 0], memory[..., 1]
        usual = (won.sum(axis=1, keepdims=True) + 1) / (made.sum(axis=1, keepdims=True) + 2)
        # A rare choice is believed the less.
        gain = (won - usual * made) / (made + 1000)
        chances = chances_of(UNINFORMED * np.exp(gain / TEMPERATURE))
    live = chances[(NEIGHBOURS != playout.DEAD).all(axis=1)].reshape(2, -1, 6)
    PATH.write_text(json.dumps((1000 * live).astype(int).tolist(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
