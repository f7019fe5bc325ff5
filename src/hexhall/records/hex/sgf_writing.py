"""Writing SGF as the specification and HexGui 0.10 have it."""

from collections.abc import Iterable

from sgfmill import sgf_grammar

from hexhall.games import Game, Hex
from hexhall.games.hex import BLACK, WHITE
from hexhall.records.annotations import Note
from hexhall.records.hex.sgf_nodes import EDITS, SHAPES, TIME_SPENT
from hexhall.records.hex.transcript import loser_of, setup_of, start_of
from hexhall.records.move_times import MoveTime
from hexhall.records.names import plain_name
from hexhall.records.record import Record
from hexhall.records.tree import GameTree, Node

_LETTERS = " BW"
_RESULTS = {"resign": "Resign", "time": "Time", "forfeit": "Forfeit"}


def to_sgf(record: Record) -> str:
    tree, setup = GameTree.of(record), setup_of(record)
    main = tree.nodes[: len(record.moves) + 1]
    times = dict(zip(main[1:], record.times, strict=False))
    opening = f";{_facts(record)}"
    if setup or record.first != 1:
        stones = "".join(_property(f"A{_LETTERS[own]}", cells) for own, cells in setup.items())
        opening += f";{stones}PL[{_LETTERS[record.first]}]"
    # A node with no move keeps what follows the game's end out of its main line.
    ending = ";" if main[-1].children else ""
    if record.ending in ("resign", "forfeit") and (loser := loser_of(record)):
        ending = f";{_LETTERS[loser]}[{record.ending}]"

    # A stack, since a line can fork more often than Python may recurse.
    parts: list[str] = []
    waiting: list[Node | str] = [")", tree.root, "("]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str):
            parts.append(node)
            continue
        parts += [_step(node, times.get(node)) if node.parent else opening, _note(node.note)]
        lines: list[Node | str] = [ending] if ending and node is main[-1] else []
        lines += node.children
        if len(lines) > 1:
            lines = [part for line in lines for part in ("(", line, ")")]
        waiting += reversed(lines)
    return "".join(parts)


def _facts(record: Record) -> str:
    start = start_of(record)
    facts = f"FF[4]GM[11]CA[UTF-8]AP[hexhall:1]SZ[{start.size}]" + "RU[swap]" * start.swap
    for tag, name in zip(("PB", "PW"), record.names, strict=False):
        facts += _property(tag, [plain_name(name)])
    if clock := record.clock:
        facts += f"TM[{clock.first_bank:.0f}]" if clock.first_bank else ""
        facts += f"OT[{clock.overtime}]" if clock.overtime else ""
    if len(record.winners) == 1:
        facts += f"RE[{_LETTERS[record.winners[0]]}+{_RESULTS.get(record.ending or '', '')}]"
    return facts


def _step(node: Node, time: MoveTime | None) -> str:
    assert node.parent is not None
    if node.edit:
        before, after = _stones(node.parent.position), _stones(node.position)
        changed = {cell: colour for cell, colour in after.items() if before[cell] != colour}
        edits = (
            _property(name, [cell for cell, colour in changed.items() if colour == new])
            for name, new in EDITS.items()
        )
        return f";{''.join(edits)}PL[{_LETTERS[node.edit.first]}]"
    letter = _LETTERS[node.parent.position.colour or BLACK]
    seconds = {f"{letter}L": time.left, TIME_SPENT: time.spent} if time else {}
    clocks = (f"{name}[{_number(n)}]" for name, n in seconds.items() if n is not None)
    return f";{letter}[{node.move}]{''.join(clocks)}"


def _note(note: Note) -> str:
    marks = (
        _property(name, [cell for cell, own in note.marks if own == shape])
        for name, shape in SHAPES.items()
    )
    labels = _property("LB", note.labels)
    return "".join(marks) + labels + _property("C", filter(None, [note.comment]))


def _stones(position: Game) -> dict[str, int]:
    """By cell, its colour or 0."""
    assert isinstance(position, Hex)
    sets = {0: position.empty, BLACK: position.bitboard(BLACK), WHITE: position.bitboard(WHITE)}
    return {cell: colour for colour, cells in sets.items() for cell in position.board.names(cells)}


def _property(name: str, values: Iterable[str | tuple[str, str]]) -> str:
    """The property as text, which is empty if it has no values."""
    written = "".join(f"[{_escaped(value)}]" for value in values)
    return name + written if written else ""


def _escaped(value: str | tuple[str, str]) -> str:
    """A colon parts the halves of a composed value, so those escape their own."""
    if isinstance(value, str):
        return str(sgf_grammar.escape_text(value.encode()).decode())
    return ":".join(_escaped(half).replace(":", "\\:") for half in value)


def _number(seconds: float) -> str:
    return f"{seconds:f}".rstrip("0").rstrip(".")
