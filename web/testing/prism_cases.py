"""Prints Prism Hex positions, each with what the rules say of placements in it."""

import hashlib
import json
from pathlib import Path
from random import Random

from hexhall import Prism, codec
from hexhall.geometry import Cell, cell_name, orientations, parse_cell

CHECKED = Path(__file__).parents[2] / "tests/data/prism-games.jsonl"


def attempts(legal, rng):
    """Pieces in hand, thrown down near where they would be legal."""
    forms = {}
    for _ in range(150):
        move = rng.choice(legal)
        if move not in forms:
            cells = [parse_cell(name) for name in move.split(",")]
            forms[move] = cells, orientations(cells)
        cells, ways = forms[move]
        origin = rng.choice(cells).moved(Cell(rng.randint(-2, 2), rng.randint(-2, 2)))
        thrown = [origin.moved(cell) for cell in rng.choice(ways)]
        if all(0 <= line < 29 for cell in thrown for line in cell):
            yield ",".join(map(cell_name, thrown))


def random_game(players, quick):
    """Every third position of a full game, or all of a quick one."""
    position, rng = Prism(players, quick), Random(players)
    while not position.is_over:
        if quick or len(position.placed) % 3 == 0:
            legal = sorted(position.legal_moves())
            yield {
                "view": position.view_for([position.turn]),
                "reasons": {move: position.refusal(move) for move in attempts(legal, rng)},
                "legal_count": len(legal),
                "legal_sha1": hashlib.sha1("\n".join(legal).encode()).hexdigest()[:12],
            }
        position = position.play(position.random_move(rng))


def checked_game(players, turns, **_):
    position = Prism(players)
    for turn in turns:
        reasons = {move: reason for reason, move in turn["refused"].items()} | {turn["move"]: None}
        yield turn | {"view": position.view_for([position.turn]), "reasons": reasons}
        position = position.play(turn["move"])


checked = [json.loads(line) for line in CHECKED.read_text().splitlines()]
cases = {
    "random": [
        {"players": n, "turns": list(random_game(n, quick))}
        for quick in (False, True)
        for n in range(2, 7)
    ],
    "checked": [game | {"turns": list(checked_game(**game))} for game in checked],
}
print(codec.dumps(cases))
