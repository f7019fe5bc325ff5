"""Prove the 7×7 opening book with the solver.

The book holds every first move, and what a fresh solver cannot settle in `--nodes`. That is
sought among all positions of up to two stones, and along every line of the book's own play from the
empty board or any first stone, against every reply. Lines already in the book are kept.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from hexhall import Hex
from hexhall.bots.hex import book
from hexhall.bots.hex.solving import Solver


@cache
def large_solver() -> Solver:
    return Solver(book.SIZE, nodes=1 << 22)


def replies(position: Hex) -> list[Hex]:
    return [position.play(move) for move in position.legal_moves()]


def hard_lines(positions: list[Hex], nodes: int) -> list[str]:
    """The book's lines for those that need one. Siblings come together, to share their proofs."""
    lines = []
    for position in positions:
        is_opening = position.empty.bit_count() == book.SIZE**2 - 1
        if is_opening or Solver.kept(book.SIZE).solve(position, nodes).winner is None:
            winner, move, _ = large_solver().solve(position)
            if winner is None:
                raise SystemExit(f"the solver ran out of memory on\n{position}")
            is_won = winner == position.colour
            lines.append(
                book.line_for(position, (move or position.legal_moves()[0]) if is_won else None)
            )
    return lines


def write(lines: list[str]) -> None:
    book.entries().update(dict(line.rsplit(" ", 1) for line in lines))
    kept = sorted(book.entries().items())
    book.PATH.write_text("".join(f"{key} {move}\n" for key, move in kept))


def open_centrally() -> None:
    """Gives the empty board the winning first move that the lessons teach."""
    empty, centre = Hex(book.SIZE), "d4"
    assert book.look_up(empty.play(centre)) == book.LOST
    write([book.line_for(empty, centre)])


def add(families: list[list[Hex]], nodes: int, jobs: int | None, seen: set[str]) -> None:
    def is_new(position: Hex) -> bool:
        key = book.key_of(position)
        new = key not in seen and key not in book.entries() and not position.is_over
        seen.add(key)
        return new

    work = [list(filter(is_new, family)) for family in families]
    with ProcessPoolExecutor(jobs) as pool:
        for lines in pool.map(partial(hard_lines, nodes=nodes), work):
            write(lines)
    print(f"{sum(map(len, work))} positions tried; the book has {len(book.entries())}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=6000)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    extend = partial(add, nodes=options.nodes, jobs=options.jobs, seen=set())
    openings = replies(Hex(book.SIZE))
    seconds = [replies(opening) for opening in openings]
    extend([[*after, opening] for opening, after in zip(openings, seconds, strict=True)])
    open_centrally()
    wins = [opening for opening in openings if book.look_up(opening) == book.LOST]
    mine = openings + [position for opening in wins for position in replies(opening)]
    while mine:
        moves = {book.key_of(position): (position, book.look_up(position)) for position in mine}
        families = [
            replies(p.play(move)) for p, move in moves.values() if move and move != book.LOST
        ]
        extend(families)
        mine = [position for family in families for position in family]


if __name__ == "__main__":
    main()
