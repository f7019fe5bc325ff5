"""Reading SGF, as HexGui, Benzene, Little Golem and PlayHex write it."""

import re
from dataclasses import dataclass, field, replace
from itertools import accumulate

from sgfmill import sgf_grammar

from hexhall.games import Hex, quoted
from hexhall.games.hex import BLACK, PASS, SWAP_PIECES, SWAP_SIDES, SWAP_WORDS, WHITE, opponent
from hexhall.geometry import Cell, cell_name, parse_cell
from hexhall.records.hex.building import ended, given_up, hex_record, square_size
from hexhall.records.notation import SGF_START
from hexhall.records.record import Record, RecordError

MAX_NESTING = 1000

Node = dict[str, list[str]]

_COLOURS = {"B": BLACK, "W": WHITE}
_GIVING_UP = ("resign", "forfeit")
#: These programs write `swap-pieces` and mean that the players trade sides.
_OLD_SWAP = re.compile(r"HexGui:(0\.\d(?!\d)|1\.0\.)|benzene", re.IGNORECASE)
_RAW_NAME = re.compile(r"(P[BW]\[)([^\n]{0,100}?)(?=\]\s*(?:[A-Z]{1,2}\[|[;()]))")
_ENDINGS = {"r": "resign", "t": "time", "f": "forfeit"}


def from_sgf(text: str) -> Record | None:
    """The main line, if the text holds SGF. Raises RecordError."""
    start = SGF_START.search(text)
    if start is None:
        return None
    text = text[start.start() :]
    if not re.search(r"GM\s*\[", text):
        # Little Golem, which writes no GM, does not escape names either.
        text = _RAW_NAME.sub(lambda name: name[1] + re.sub(r"([\]\\])", r"\\\1", name[2]), text)
    nodes = _main_line(text.encode(errors="replace"))
    root = {name: values[0] for name, values in nodes[0].items()}
    size = re.fullmatch(r"([0-9]+)(?:\s*:\s*([0-9]+))?", root.get("SZ", "11"))
    is_golem = _is_little_golem(root, nodes)
    if size is None:
        raise RecordError(f"{quoted(root['SZ'])} is not a board size", "board_size")
    game = _Game(square_size(*size.groups()), root, is_golem)
    for node in nodes:
        game.read(node)
    record = game.record()
    names = (root.get("PB", ""), root.get("PW", ""))
    # The result names the players by the colours that they began with.
    result = re.match(r"([BW])(?:\+(.?)|$)", root.get("RE", ""), re.IGNORECASE)
    if result:
        how = _ENDINGS.get((result[2] or "").lower(), "decision")
        record = ended(record, how, _COLOURS[result[1].upper()])
    return replace(record, names=names if any(names) else ())


def _main_line(data: bytes) -> list[Node]:
    tokens, _ = sgf_grammar.tokenise(data)
    steps = ((token == b"(") - (token == b")") for kind, token in tokens if kind == "D")
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise RecordError(f"variations are nested more than {MAX_NESTING} deep", "too_large")
    try:
        tree, *others = sgf_grammar.parse_sgf_collection(data)
    except ValueError as error:
        raise RecordError(f"the SGF is broken: {str(error).rpartition(': ')[2]}") from error
    if others:
        raise RecordError(
            f"the SGF holds {len(others) + 1} games; give one at a time", "many_games"
        )
    return [
        {
            name: [sgf_grammar.simpletext_value(value).decode().strip() for value in values]
            for name, values in node.items()
        }
        for node in sgf_grammar.main_sequence_iter(tree)
    ]


def _is_little_golem(root: dict[str, str], nodes: list[Node]) -> bool:
    """Raises RecordError for another game. Without GM that is told from the moves."""
    if "GM" in root:
        if root["GM"] != "11":
            message = f"the SGF is of another game: GM is {quoted(root['GM'])}, not 11"
            raise RecordError(message, "other_game")
        return False
    points = [(name, node[name][0]) for node in nodes for name in _COLOURS if name in node]
    stones = [point for node in nodes for name in ("AB", "AW") for point in node.get(name, ())]
    lettered = any(re.fullmatch("[a-z]{2}", point) for point in stones + [p for _, p in points])
    is_golem = "littlegolem" in root.get("SO", "").lower() or lettered
    event = re.match(r"([a-z]+)\d*\.", root.get("EV", ""))
    foreign = any("" in node for node in nodes) or "KM" in root or (event and event[1] != "hex")
    if is_golem and (foreign or stones or (points and points[0][0] == "B")):
        raise RecordError("the SGF is of another game: Hex has GM[11]", "other_game")
    return is_golem


@dataclass
class _Game:
    size: int
    root: dict[str, str]
    is_golem: bool
    stones: dict[str, int] = field(default_factory=dict)
    first: int = BLACK
    turns: list[tuple[int, str]] = field(default_factory=list)
    #: The colour that gave up, and how.
    end: tuple[int, str] | None = None

    def read(self, node: Node) -> None:
        if node.keys() & {"AB", "AW", "AE"}:
            self._edit(node)
        if "PL" in node and not self.turns:
            self.first = WHITE if node["PL"][0].upper() in ("W", "WHITE", "2") else BLACK
        moves = [(_COLOURS[name], move.lower()) for name in _COLOURS for move in node.get(name, ())]
        number = len(self.turns) + 1
        if len(moves) > 1:
            raise RecordError("one node holds two moves", move=number)
        for written, move in moves:
            colour = opponent(written) if self.is_golem else written
            if move in _GIVING_UP:
                self.end = self.end or (colour, move)
            elif self.end:
                message = f"{quoted(move)} comes after the game was given up"
                raise RecordError(message, "game_over", number)
            else:
                self.turns.append((colour, _point(move) or PASS))

    def record(self) -> Record:
        first = due = self.turns[0][0] if self.turns else self.first
        moves = []
        for number, (colour, move) in enumerate(self.turns):
            if move in SWAP_WORDS:
                move, colour = self._swap(number, due), due
            moves += [move] if colour == due else [PASS, move]
            due = colour if move == SWAP_SIDES else opponent(colour)
        setup = {str(c): [cell for cell, own in self.stones.items() if own == c] for c in (1, 2)}
        record = hex_record(self.size, moves, setup, first, self.root.get("RU") == "swap")
        return given_up(record, self.end[1], self.end[0]) if self.end else record

    def _swap(self, number: int, swapper: int) -> str:
        """Who moves next shows which kind a swap was. Its name is trusted only if nobody does."""
        if number + 1 < len(self.turns):
            return SWAP_SIDES if self.turns[number + 1][0] == swapper else SWAP_PIECES
        written = self.turns[number][1]
        if self.is_golem or (
            written == SWAP_PIECES and not _OLD_SWAP.search(self.root.get("AP", ""))
        ):
            return SWAP_PIECES
        return SWAP_SIDES

    def _edit(self, node: Node) -> None:
        """A record has one setup, so an edit in mid-game turns the moves before it into stones."""
        if self.turns:
            position = self.record().position
            assert isinstance(position, Hex)
            board = position.board
            self.stones = {cell: c for c in (1, 2) for cell in board.names(position.stones(c))}
            self.first, self.turns = position.colour or BLACK, []
        for name, colour in (("AE", 0), ("AB", BLACK), ("AW", WHITE)):
            for points in filter(None, node.get(name, ())):
                self.stones |= dict.fromkeys(self._cells(points.lower()), colour)

    def _cells(self, points: str) -> list[str]:
        """One point, or the rectangle between two."""
        corners = [parse_cell(_point(point)) for point in points.split(":", 1)]
        inside = [cell for cell in corners if cell and min(cell) >= 0 and max(cell) < self.size]
        if len(inside) < len(corners):
            raise RecordError(f"in the setup, {quoted(points)} is not on the board")
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*inside, strict=True))
        return [cell_name(Cell(q, r)) for q in columns for r in rows]


def _point(written: str) -> str:
    """Two letters are a column and a row."""
    if re.fullmatch("[a-z]{2}", written):
        return f"{written[0]}{ord(written[1]) - ord('a') + 1}"
    return written
