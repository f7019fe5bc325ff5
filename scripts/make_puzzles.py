"""Add puzzles to a game's file until it has enough, or prove all that it has again.

Each comes from its own game between bots, and is written as it is found, so a run can be stopped
and started again. Puzzles keep their numbers. No theme or difficulty may take over the set.
"""

import argparse
import json
from collections import Counter
from dataclasses import asdict, replace
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

import hex_puzzles
import prism_puzzles

import hexhall.learn
from hexhall.bots import Budget, Level, choose_move
from hexhall.learn.puzzles import FILE, TRIES, Puzzle

FINDERS: dict[str, Any] = {"hex": hex_puzzles, "prism": prism_puzzles}

#: The largest share of a set that one difficulty may have, and one theme against an even share.
_DIFFICULTY_SHARE, _THEME_SURPLUS = 0.2, 1.3
#: A large board has few puzzles of some kinds, so there both limits are this many times as high.
_LARGE_BOARD_SLACK = 2
#: Playouts make a try repeat from its seed. No level but `master` can use this many.
_BUDGET = Budget(seconds=600, playouts=130_000)
_MASTERS_BUDGET = Budget(playouts=3000)


def measured(puzzle: Puzzle[Any]) -> Puzzle[Any]:
    """Each level plays the puzzle to its end, against the replies that a person gets."""
    referee = puzzle.referee()
    reply, holds = cache(referee.best_move), cache(referee.holds)

    def solves(level: Level, rng: Random) -> bool:
        position, budget = puzzle.start, _MASTERS_BUDGET if level is Level.MASTER else _BUDGET
        while holds(position) and not referee.is_settled(position):
            is_mine = position.turn == puzzle.start.turn
            move = choose_move(position, level, rng, budget) if is_mine else reply(position)
            position = position.play(move)
        return holds(position)

    rng = Random(str(puzzle.line))
    return replace(
        puzzle, solved=[sum(solves(level, rng) for _ in range(TRIES)) for level in Level]
    )


def fill(game: str, total: int, size: int | None) -> None:
    """With a `size`, the puzzles on that Hex board are a set of their own."""
    finder, path = FINDERS[game], Path(hexhall.learn.__file__).with_name(game) / FILE
    known: list[Puzzle[Any]] = [one for one in finder.puzzles() if not size or one.size == size]
    candidates = partial(finder.candidates, size=size) if size else finder.candidates
    keys = {finder.symmetry_key(puzzle) for puzzle in known}
    room = total * (_LARGE_BOARD_SLACK if size else 1)
    for seed in count(1000 * len(known)):
        if len(known) >= total:
            return
        themes = Counter(puzzle.theme for puzzle in known)
        most = _THEME_SURPLUS * room / len(finder.THEMES)
        wanted = [theme for theme in finder.THEMES if themes[theme] < most]
        found = candidates(Random(seed), wanted)
        puzzle = min(found, key=lambda one: themes[one.theme], default=None)
        if puzzle is None or finder.symmetry_key(puzzle) in keys:
            continue
        puzzle = measured(puzzle)
        alike = sum(other.difficulty == puzzle.difficulty for other in known)
        # Where `master` misses the goal, the goal is at odds with winning the game.
        if 2 * puzzle.solved[-1] >= TRIES and alike < _DIFFICULTY_SHARE * room:
            known.append(puzzle)
            keys.add(finder.symmetry_key(puzzle))
            with path.open("a") as file:
                file.write(json.dumps(asdict(puzzle), separators=(",", ":")) + "\n")


def check(game: str) -> None:
    finder = FINDERS[game]
    for number, puzzle in enumerate(finder.puzzles(), 1):
        referee, start = puzzle.referee(), puzzle.start
        solutions = [move for move in start.legal_moves() if referee.holds(start.play(move))]
        if solutions != puzzle.solutions:
            raise SystemExit(f"puzzle {number} is solved by {solutions}, not {puzzle.solutions}")
    print(f"All {len(finder.puzzles())} are proved.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=FINDERS)
    parser.add_argument("--total", type=int, help="how many there should be; without it, check")
    parser.add_argument("--size", type=int, choices=(9, 11), help="a large Hex board to fill")
    options = parser.parse_args()
    if options.size and options.game != "hex":
        parser.error("only Hex has sizes")
    if options.total:
        fill(options.game, options.total, options.size)
    else:
        check(options.game)


if __name__ == "__main__":
    main()
