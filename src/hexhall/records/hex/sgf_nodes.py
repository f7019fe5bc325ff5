"""SGF's syntax, and what the properties of one node say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from sgfmill import sgf_grammar

from hexhall.games import quoted
from hexhall.games.hex import BLACK, PASS, SWAP_PIECES, SWAP_SIDES, SWAP_WORDS, WHITE, opponent
from hexhall.geometry import Cell, cell_name, parse_cell
from hexhall.records.annotations import Shape
from hexhall.records.hex.sgf_faults import ended_early, fault_in
from hexhall.records.hex.transcript import Turn
from hexhall.records.record import RecordError

MAX_NESTING = 1000

COLOURS = {"B": BLACK, "W": WHITE}
EDITS = {"AE": 0, "AB": BLACK, "AW": WHITE}
SHAPES: dict[str, Shape] = {"CR": "circle", "SQ": "square", "TR": "triangle", "MA": "cross"}
#: Ours, for the seconds that a move took. The specification has only the time left.
TIME_SPENT = "TS"

#: These programs write `swap-pieces` and mean that the players trade sides.
_OLD_SWAP = re.compile(r"HexGui:(0\.\d(?!\d)|1\.0\.)|benzene", re.IGNORECASE)
_WITH_LINES = ("C", "GC")


class SgfNode(dict[str, list[str]]):
    """One node: the values of each of its properties."""

    #: The lines that go on from this node, other than its own.
    branches: tuple[sgf_grammar.Coarse_game_tree, ...] = ()

    @property
    def is_edit(self) -> bool:
        return any(any(self[name]) for name in self.keys() & EDITS)

    @property
    def player(self) -> int | None:
        """The colour that it gives the turn to."""
        if "PL" not in self:
            return None
        return WHITE if self["PL"][0].upper() in ("W", "WHITE", "2") else BLACK

    def edits(self, size: int) -> Iterator[tuple[list[str], int]]:
        """Cells, with their new colour or 0. Raises RecordError."""
        for name, colour in EDITS.items():
            for points in filter(None, self.get(name, ())):
                yield cells_of(points, size), colour


@dataclass(frozen=True)
class Dialect:
    """How one file writes its moves."""

    is_golem: bool
    facts: dict[str, str] = field(default_factory=dict)

    def turns(self, node: SgfNode) -> list[Turn]:
        return [
            Turn(self._move(written.lower()), opponent(colour) if self.is_golem else colour)
            for name, colour in COLOURS.items()
            for written in node.get(name, ())
        ]

    def _move(self, written: str) -> str:
        """A swap's kind is guessed from its name here. `swap_meant` then checks the next mover."""
        if written not in SWAP_WORDS:
            return _point(written) or PASS
        is_true = written == SWAP_PIECES and not _OLD_SWAP.search(self.facts.get("AP", ""))
        return SWAP_PIECES if self.is_golem or is_true else SWAP_SIDES


def parse(text: str, first_line: int) -> tuple[list[SgfNode], str]:
    """The main line, and the text that follows the game. Raises RecordError."""
    data = text.encode(errors="replace")
    tokens, end = sgf_grammar.tokenise(data)
    brackets = [token for kind, token in tokens if kind == "D" and token != b";"]
    if max(accumulate(1 if token == b"(" else -1 for token in brackets), default=0) > MAX_NESTING:
        message = f"variations are nested more than {MAX_NESTING} deep"
        raise RecordError(message, "too_large", detail="too_complex")
    try:
        tree, *others = sgf_grammar.parse_sgf_collection(data)
    except ValueError as error:
        raise fault_in(text, first_line, str(error).rpartition(": ")[2]) from error
    after = data[end:].decode()
    if ended_early(after):
        raise fault_in(text, first_line, "it goes on after its end")
    if others:
        raise RecordError(
            f"the SGF holds {len(others) + 1} games; give one at a time", "many_games"
        )
    return line_of(tree), after


def line_of(tree: sgf_grammar.Coarse_game_tree) -> list[SgfNode]:
    """The nodes of a line, which takes the first branch at each fork."""
    nodes: list[SgfNode] = []
    while True:
        for raw in tree.sequence:
            nodes.append(SgfNode({name: [_text(name, v) for v in raw[name]] for name in raw}))
        if not tree.children:
            return nodes
        tree, nodes[-1].branches = tree.children[0], tuple(tree.children[1:])


def every_node(line: list[SgfNode]) -> list[SgfNode]:
    """The nodes of a line, and of all that branches from it."""
    nodes = list(line)
    for node in nodes:
        for branch in node.branches:
            nodes += line_of(branch)
    return nodes


def cells_of(points: str, size: int) -> list[str]:
    """One point, or the rectangle between two. Raises RecordError."""
    corners = [parse_cell(_point(point)) for point in points.lower().split(":", 1)]
    inside = [cell for cell in corners if cell and min(cell) >= 0 and max(cell) < size]
    if len(inside) < len(corners):
        message = f"in the setup, {quoted(points.lower())} is not on the board"
        raise RecordError(message, detail="start", value=points.lower())
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*inside, strict=True))
    return [cell_name(Cell(q, r)) for q in columns for r in rows]


def _text(name: str, value: bytes) -> str:
    read = sgf_grammar.text_value if name in _WITH_LINES else sgf_grammar.simpletext_value
    return str(read(value).decode().strip())


def _point(written: str) -> str:
    """Two letters are a column and a row."""
    if re.fullmatch("[a-z]{2}", written):
        return f"{written[0]}{ord(written[1]) - ord('a') + 1}"
    return written
