"""Prints whole games of Hex, each with its board before and after every move."""

from random import Random

from hexhall import Record, codec

SWAPPING = {"size": 4, "swap": True}
STARTS = {
    "a swap of pieces": (Record.new("hex", SWAPPING), ["b1", "swap-pieces"]),
    "a swap of sides": (Record.new("hex", SWAPPING), ["b1", "swap-sides", "c2", "pass"]),
    "White passing first": (Record.new("hex", SWAPPING, first="white"), ["pass", "b2"]),
    "a head start": (Record.new("hex", {"size": 5}, handicap=[2, 0]), []),
}

games, rng = [], Random(1)
for name, (start, opening) in STARTS.items():
    record = start.replay(opening)
    while not record.is_over:
        record = record.play(rng.choice(record.position.legal_moves()))
    boards = [record.rewind(ply).position.view() for ply in range(len(record.moves) + 1)]
    games.append({"name": name, "moves": record.moves, "boards": boards})
print(codec.dumps(games))
