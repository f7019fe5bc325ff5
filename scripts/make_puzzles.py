"""Find Hex puzzles in games between weak bots, and prove them with the solver.

A puzzle is a position in which exactly one of Black's moves wins, and the game is not yet nearly
over. They are graded by how many positions the solver examines to refute the other moves.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict
from random import Random
from typing import Literal

from hexhall import Hex
from hexhall.bots import Budget, choose_move
from hexhall.bots.hex.routes import shortest_routes
from hexhall.bots.hex.solving import Solver
from hexhall.games.hex import BLACK, WHITE
from hexhall.learn.hex.puzzles import PATH, Puzzle

Grade = Literal["easy", "medium", "hard"]

#: The board, the range of stones on it, and the range of the solver's work.
GRADES: dict[Grade, tuple[int, range, range]] = {
    "easy": (5, range(6, 13), range(45)),
    "medium": (6, range(6, 15), range(55, 150)),
    "hard": (7, range(4, 15), range(200, 2500)),
}


def positions(size: int, rng: Random) -> Iterator[Hex]:
    position = Hex(size)
    while not position.is_over:
        if position.colour == BLACK:
            yield position
        level = rng.choice(["normal", "normal", "easy", None])
        budget = Budget(seconds=60, playouts=300)
        position = position.play(
            choose_move(position, level, rng, budget) if level else position.random_move(rng)
        )


def work_if_puzzle(position: Hex, most: int) -> int | None:
    solver = Solver.kept(position.size)
    winner, _, work = solver.solve(position, most)
    if winner != BLACK or min(shortest_routes(position, c)[0] for c in (BLACK, WHITE)) < 2:
        return None
    wins = 0
    for move in position.legal_moves():
        winner, _, nodes = solver.solve(position.play(move), max(1, most - work))
        wins, work = wins + (winner == BLACK), work + nodes
        if winner is None or wins > 1:
            return None
    return work


def find(grade: Grade, count: int, rng: Random) -> list[Puzzle]:
    size, stones, works = GRADES[grade]
    found: list[tuple[int, Puzzle]] = []
    while len(found) < count:
        for position in positions(size, rng):
            view = position.view()
            if len(view.black + view.white) not in stones:
                continue
            if (work := work_if_puzzle(position, works.stop)) and work in works:
                found.append((work, Puzzle(grade, size, view.black, view.white)))
                break
    return [puzzle for _, puzzle in sorted(found, key=lambda pair: pair[0])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=12, help="how many of each grade")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = Random(options.seed)
    lines = [json.dumps(asdict(p)) for grade in GRADES for p in find(grade, options.each, rng)]
    PATH.write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
