"""A Hex bot, measured against the lower levels: python examples/shortest_path.py [GAMES]

It plays where its own shortest paths cross its rival's, so that one stone both builds and blocks.
"""

import math
import random
import sys
from collections import deque

from hexhall import Hex
from hexhall.arena import round_robin


def distances(position: Hex, colour: int, edge: list[str]) -> dict[str, int]:
    """The stones that a colour needs to join an edge to each cell that it can reach."""
    own, closed = set(position.stones(colour)), set(position.stones(3 - colour))
    found: dict[str, int] = {}
    waiting = deque((cell, 0) for cell in edge)
    while waiting:
        cell, before = waiting.popleft()
        if cell in found or cell in closed:
            continue
        found[cell] = before + (cell not in own)
        # The nearest cells stay at the front.
        add = waiting.extendleft if cell in own else waiting.extend
        add((near, found[cell]) for near in position.neighbours(cell))
    return found


def path_lengths(position: Hex, colour: int) -> dict[str, float]:
    """By legal move, the stones that the colour needs to win through that cell."""
    cells, size = position.cells, position.size
    # Cells go by column. Black joins the first and last rows, and White the columns.
    edges = (
        (cells[::size], cells[size - 1 :: size]) if colour == 1 else (cells[:size], cells[-size:])
    )
    one, other = (distances(position, colour, edge) for edge in edges)
    moves = position.legal_moves()
    return {move: one.get(move, math.inf) + other.get(move, math.inf) - 1 for move in moves}


def shortest_path(position: Hex) -> str:
    """A bot is a function from a position to a move."""
    colour = position.colour or 1
    own, rivals = path_lengths(position, colour), path_lengths(position, 3 - colour)
    moves = position.legal_moves()
    random.shuffle(moves)
    return min(moves, key=lambda move: (own[move] > 1, rivals[move] > 1, own[move] + rivals[move]))


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20
    levels = ["beginner", "easy", "casual", "normal"]
    print(round_robin(Hex(size=7), [shortest_path, *levels], games, opening=2, seed=1))
