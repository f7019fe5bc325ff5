"""Reading SGF, as HexGui, Benzene, Little Golem and PlayHex write it."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate

from sgfmill import sgf_grammar

from hexhall.games import Hex, quoted
from hexhall.games.hex import BLACK, PASS, SWAP_PIECES, SWAP_SIDES, SWAP_WORDS, WHITE, opponent
from hexhall.geometry import Cell, cell_name, parse_cell
from hexhall.records.hex.sizes import DEFAULT_SIZE, SIZE, size_named, square_size
from hexhall.records.hex.transcript import Transcript, Turn, with_result
from hexhall.records.notation import SGF_START
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record, RecordError

MAX_NESTING = 1000
#: The stones that a file may set up, counting the whole board again at each edit in mid-game.
MAX_SETUP = 10_000

Node = dict[str, list[str]]

_COLOURS = {"B": BLACK, "W": WHITE}
_EDITS = {"AE": 0, "AB": BLACK, "AW": WHITE}
_ANNOTATIONS = {"C", "N", "LB", "CR", "SQ", "TR", "MA", "AR", "LN", "TE", "BM", "BL", "WL"}
#: These programs write `swap-pieces` and mean that the players trade sides.
_OLD_SWAP = re.compile(r"HexGui:(0\.\d(?!\d)|1\.0\.)|benzene", re.IGNORECASE)
_RAW_NAME = re.compile(r"(P[BW]\[)([^\n]{0,100}?)(?=\]\s*(?:[A-Z]{1,2}\[|[;()]))")
_RESULT = re.compile(r"(b|w|black|white)(?:\s*\+\s*|\s+(?:wins|won)(?:\s+(?:by|on)\s+)?|$)(.?)")
_NO_RESULT = ("", "?", "void", "0", "draw")
_ENDINGS = {"r": "resign", "t": "time", "f": "forfeit"}


def from_sgf(text: str, size: int | None, notices: Notices) -> Record | None:
    """The main line, if the text holds SGF. Raises RecordError."""
    start = SGF_START.search(text)
    if start is None:
        return None
    prose, text = text[: start.start()], text[start.start() :]
    if not re.search(r"GM\s*\[", text):
        # Little Golem, which writes no GM, does not escape names either.
        text = _RAW_NAME.sub(lambda name: name[1] + re.sub(r"([\]\\])", r"\\\1", name[2]), text)
    nodes, after = _main_line(text.encode(errors="replace"), notices)
    notices.skip_prose(SIZE.sub("", f"{prose}\n{after}"))
    # Facts about the whole game may stand in any node.
    facts = {name: values[0] for node in nodes[::-1] for name, values in node.items() if values[0]}
    is_golem = _is_little_golem(facts, nodes)
    size = _size(facts["SZ"]) if "SZ" in facts else size_named(prose, None, notices)
    transcript = Transcript(size or DEFAULT_SIZE, notices, swap_rule=facts.get("RU") == "swap")
    game = _Game(transcript, facts, is_golem)
    for node in nodes:
        game.read(node)
    if any(any(node[name]) for node in nodes for name in node.keys() & _ANNOTATIONS):
        notices.add(NoticeKind.ANNOTATIONS)
    return game.record()


def _size(written: str) -> int:
    size = re.fullmatch(r"([0-9]+)(?:\s*[:x]\s*([0-9]+))?", written)
    if size is None:
        raise RecordError(f"{quoted(written)} is not a board size", "board_size", value=written)
    return square_size(*size.groups())


def _main_line(data: bytes, notices: Notices) -> tuple[list[Node], str]:
    """With the text that follows the game."""
    tokens, end = sgf_grammar.tokenise(data)
    brackets = [token for kind, token in tokens if kind == "D" and token != b";"]
    if max(accumulate(1 if token == b"(" else -1 for token in brackets), default=0) > MAX_NESTING:
        message = f"variations are nested more than {MAX_NESTING} deep"
        raise RecordError(message, "too_large", detail="too_complex")
    try:
        tree, *others = sgf_grammar.parse_sgf_collection(data)
    except ValueError as error:
        message = f"the SGF is broken: {str(error).rpartition(': ')[2]}"
        raise RecordError(message, detail="sgf_syntax") from error
    if others:
        raise RecordError(
            f"the SGF holds {len(others) + 1} games; give one at a time", "many_games"
        )
    if variations := b"".join(brackets).count(b")("):
        notices.add(NoticeKind.VARIATIONS, variations)
    nodes = [
        {
            name: [sgf_grammar.simpletext_value(value).decode().strip() for value in values]
            for name, values in node.items()
        }
        for node in sgf_grammar.main_sequence_iter(tree)
    ]
    return nodes, data[end:].decode()


def _is_little_golem(facts: dict[str, str], nodes: list[Node]) -> bool:
    """Raises RecordError for another game. Without GM that is told from the moves."""
    if "GM" in facts:
        if facts["GM"] != "11":
            message = f"the SGF is of another game: GM is {quoted(facts['GM'])}, not 11"
            raise RecordError(message, "other_game")
        return False
    points = [(name, node[name][0]) for node in nodes for name in _COLOURS if name in node]
    stones = [point for node in nodes for name in ("AB", "AW") for point in node.get(name, ())]
    lettered = any(re.fullmatch("[a-z]{2}", point) for point in stones + [p for _, p in points])
    is_golem = "littlegolem" in facts.get("SO", "").lower() or lettered
    event = re.match(r"([a-z]+)\d*\.", facts.get("EV", ""))
    foreign = any("" in node for node in nodes) or "KM" in facts or (event and event[1] != "hex")
    if is_golem and (foreign or stones or (points and points[0][0] == "B")):
        raise RecordError("the SGF is of another game: Hex has GM[11]", "other_game")
    return is_golem


@dataclass
class _Game:
    """Follows the nodes of a main line."""

    transcript: Transcript
    facts: dict[str, str]
    is_golem: bool
    #: Whether the players traded sides before the edit from which the record begins.
    has_traded: bool = False
    has_ended: bool = False
    #: Whether the file says `swap-sides` in so many words.
    names_sides: bool = False
    moves_edited: int = 0
    stones_set: int = 0

    def read(self, node: Node) -> None:
        turns = self.transcript.turns
        if any(any(node[name]) for name in node.keys() & _EDITS):
            self._edit(node)
        if "PL" in node and not turns:
            self.transcript.first = WHITE if node["PL"][0].upper() in ("W", "WHITE", "2") else BLACK
        moves = [(_COLOURS[name], move.lower()) for name in _COLOURS for move in node.get(name, ())]
        if len(moves) > 1:
            raise RecordError("one node holds two moves", move=len(turns) + 1, detail="two_moves")
        for written, move in moves:
            self.names_sides |= move == SWAP_SIDES
            move = self._swap_meant(move) if move in SWAP_WORDS else _point(move) or PASS
            turns.append(Turn(move, opponent(written) if self.is_golem else written))

    def record(self) -> Record:
        record, notices = self.transcript.record(), self.transcript.notices
        if self.moves_edited:
            notices.add(NoticeKind.EDITED, self.moves_edited)
        if record.moves[-1:] == (SWAP_SIDES,) and not self.names_sides:
            notices.add(NoticeKind.SWAP_GUESSED)
        # Names and the result go by the colours that the players began with.
        order = "WB" if self.has_traded else "BW"
        written = self.facts.get("RE", "")
        if result := _RESULT.match(written.lower()):
            ending, winner = _ENDINGS.get(result[2], "decision"), order.index(written[0].upper())
            record = with_result(record, ending, winner + 1, written, notices)
        elif written.lower() not in _NO_RESULT:
            notices.add(NoticeKind.RESULT_IGNORED, written)
        names = tuple(self.facts.get(f"P{colour}", "") for colour in order)
        return replace(record, names=names if any(names) else ())

    def _swap_meant(self, written: str) -> str:
        """By its name alone. A move after it tells better."""
        is_true = written == SWAP_PIECES and not _OLD_SWAP.search(self.facts.get("AP", ""))
        return SWAP_PIECES if self.is_golem or is_true else SWAP_SIDES

    def _edit(self, node: Node) -> None:
        """A record has one setup, so an edit in mid-game turns the moves before it into stones."""
        transcript = self.transcript
        if transcript.turns and not self.has_ended:
            self._turn_moves_into_stones()
        if self.has_ended:
            # It is counted with the moves that come after the end.
            transcript.turns.append(Turn(PASS))
            return
        for name, colour in _EDITS.items():
            for points in filter(None, node.get(name, ())):
                cells = self._cells(points.lower())
                self._count_stones(len(cells))
                transcript.stones |= dict.fromkeys(cells, colour)

    def _turn_moves_into_stones(self) -> None:
        transcript = self.transcript
        record = replace(transcript, notices=Notices()).record()
        position, self.has_ended = record.position, record.is_over
        if self.has_ended:
            return
        assert isinstance(position, Hex)
        names = position.board.names
        transcript.stones = {cell: c for c in (BLACK, WHITE) for cell in names(position.stones(c))}
        self._count_stones(len(transcript.stones) + len(record.moves))
        self.has_traded ^= position.owners != record.start.owners
        self.moves_edited += len(record.moves)
        transcript.first = position.colour or BLACK
        transcript.turns.clear()

    def _count_stones(self, count: int) -> None:
        self.stones_set += count
        if self.stones_set > MAX_SETUP:
            message = f"a record sets up at most {MAX_SETUP:,} stones"
            raise RecordError(message, "too_large", detail="too_complex")

    def _cells(self, points: str) -> list[str]:
        """One point, or the rectangle between two."""
        corners, size = [parse_cell(_point(p)) for p in points.split(":", 1)], self.transcript.size
        inside = [cell for cell in corners if cell and min(cell) >= 0 and max(cell) < size]
        if len(inside) < len(corners):
            message = f"in the setup, {quoted(points)} is not on the board"
            raise RecordError(message, detail="start", value=points)
        columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(*inside, strict=True))
        return [cell_name(Cell(q, r)) for q in columns for r in rows]


def _point(written: str) -> str:
    """Two letters are a column and a row."""
    if re.fullmatch("[a-z]{2}", written):
        return f"{written[0]}{ord(written[1]) - ord('a') + 1}"
    return written
