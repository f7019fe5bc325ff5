"""Writing SGF as the specification and HexGui 0.10 have it."""

from sgfmill import sgf_grammar

from hexhall.games.hex import SWAP_SIDES, opponent
from hexhall.records.hex.transcript import loser_of, setup_of, start_of
from hexhall.records.names import plain_name
from hexhall.records.record import Record

_LETTERS = " BW"
_RESULTS = {"resign": "Resign", "time": "Time", "forfeit": "Forfeit"}


def to_sgf(record: Record) -> str:
    start, setup = start_of(record), setup_of(record)
    root = f"FF[4]GM[11]CA[UTF-8]AP[hexhall:1]SZ[{start.size}]" + "RU[swap]" * start.swap
    for tag, name in zip(("PB", "PW"), record.names, strict=False):
        root += f"{tag}[{sgf_grammar.escape_text(plain_name(name).encode()).decode()}]"
    if len(record.winners) == 1:
        root += f"RE[{_LETTERS[record.winners[0]]}+{_RESULTS.get(record.ending or '', '')}]"
    nodes, colour = [root], record.first
    if setup or colour != 1:
        stones = (f"A{_LETTERS[own]}[{']['.join(cells)}]" for own, cells in setup.items())
        nodes.append(f"{''.join(stones)}PL[{_LETTERS[colour]}]")
    for move in record.moves:
        nodes.append(f"{_LETTERS[colour]}[{move}]")
        colour = colour if move == SWAP_SIDES else opponent(colour)
    if record.ending in ("resign", "forfeit") and (loser := loser_of(record)):
        nodes.append(f"{_LETTERS[loser]}[{record.ending}]")
    return f"(;{';'.join(nodes)})"
