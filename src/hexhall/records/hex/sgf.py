"""Reading SGF, as HexGui, Benzene, Little Golem and PlayHex write it."""

import re
from dataclasses import dataclass, field, replace

from hexhall.games import Hex, quoted
from hexhall.games.hex import BLACK, PASS, SWAP_SIDES, WHITE
from hexhall.records.hex.list_words import names_swap_rule
from hexhall.records.hex.sgf_annotations import annotated
from hexhall.records.hex.sgf_faults import note_slips
from hexhall.records.hex.sgf_games import check_game, is_little_golem
from hexhall.records.hex.sgf_nodes import COLOURS, Dialect, SgfNode, every_node, parse
from hexhall.records.hex.sizes import DEFAULT_SIZE, SIZE, size_named, square_size
from hexhall.records.hex.transcript import Transcript, Turn, has_swap, with_result
from hexhall.records.limits import MAX_SETUP
from hexhall.records.notation import SGF_START
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record, RecordError

_RAW_NAME = re.compile(r"(P[BW]\[)([^\n]{0,100}?)(?=\]\s*(?:[A-Z]{1,2}\[|[;()]))")
_RESULT = re.compile(r"(b|w|black|white)(?:\s*\+\s*|\s+(?:wins|won)(?:\s+(?:by|on)\s+)?|$)(.?)")
_NO_RESULT = ("", "?", "void", "0", "draw")
_ENDINGS = {"r": "resign", "t": "time", "f": "forfeit"}


def from_sgf(text: str, size: int | None, notices: Notices) -> Record | None:
    """None unless the text holds SGF. Raises RecordError."""
    start = SGF_START.search(text)
    if start is None:
        return None
    prose, text = text[: start.start()], text[start.start() :]
    if not re.search(r"GM\s*\[", text):
        # Little Golem, which writes no GM, does not escape names either.
        text = _RAW_NAME.sub(lambda name: name[1] + re.sub(r"([\]\\])", r"\\\1", name[2]), text)
    check_game(text)
    nodes, after = parse(text, first_line=1 + prose.count("\n"))
    note_slips(text[: len(text) - len(after)], notices)
    notices.skip_prose(SIZE.sub("", f"{prose}\n{after}"))
    # Facts about the whole game may stand in any node.
    facts = {name: values[0] for node in nodes[::-1] for name, values in node.items() if values[0]}
    dialect = Dialect(is_little_golem(facts, nodes), facts)
    size = _size(facts["SZ"]) if "SZ" in facts else size_named(prose, None, notices)
    is_ruled = facts.get("RU", "").lower() == "swap" or names_swap_rule(facts.get("RU", ""))
    swaps = is_ruled or any(has_swap(dialect.turns(node)) for node in every_node(nodes))
    game = _Game(Transcript(size or DEFAULT_SIZE, notices, swap_rule=swaps), dialect)
    for place, node in enumerate(nodes):
        game.read(place, node)
    record = game.record()
    return annotated(record, nodes, game.plies(), dialect, notices)


def _size(written: str) -> int:
    size = re.fullmatch(r"([0-9]+)(?:\s*[:x]\s*([0-9]+))?", written)
    if size is None:
        raise RecordError(f"{quoted(written)} is not a board size", "board_size", value=written)
    return square_size(*size.groups())


@dataclass
class _Game:
    """Follows the nodes of a main line."""

    transcript: Transcript
    dialect: Dialect
    #: Whether the players traded sides before the edit from which the record begins.
    has_traded: bool = False
    has_ended: bool = False
    #: Whether the file spells out `swap-sides`.
    names_sides: bool = False
    moves_edited: int = 0
    stones_set: int = 0
    #: By their places in the line, the nodes since the last edit, each with the turns up to it.
    turns_at: dict[int, int] = field(default_factory=dict)

    def read(self, place: int, node: SgfNode) -> None:
        turns = self.transcript.turns
        if node.is_edit:
            self._edit(node)
        if node.player and not turns:
            self.transcript.first = node.player
        played = self.dialect.turns(node)
        if len(played) > 1:
            raise RecordError("one node holds two moves", move=len(turns) + 1, detail="two_moves")
        self.names_sides |= any(node.get(c, [""])[0].lower() == SWAP_SIDES for c in COLOURS)
        turns += played
        self.turns_at[place] = len(turns)

    def plies(self) -> dict[int, int]:
        """By place, the ply of each node that the record holds, once that has been made."""
        plies = [0, *self.transcript.plies]
        held = {place: plies[n] for place, n in self.turns_at.items() if n < len(plies)}
        # An edit may end the game before its own node's move.
        return held or {min(self.turns_at): 0}

    def record(self) -> Record:
        record, notices = self.transcript.record(), self.transcript.notices
        if self.moves_edited:
            notices.add(NoticeKind.EDITED, self.moves_edited)
        if record.moves[-1:] == (SWAP_SIDES,) and not self.names_sides:
            notices.add(NoticeKind.SWAP_GUESSED)
        # Names and the result go by the colours that the players began with.
        order = "WB" if self.has_traded else "BW"
        written = self.dialect.facts.get("RE", "")
        if result := _RESULT.match(written.lower()):
            ending, winner = _ENDINGS.get(result[2], "decision"), order.index(written[0].upper())
            record = with_result(record, ending, winner + 1, written, notices)
        elif written.lower() not in _NO_RESULT:
            notices.add(NoticeKind.RESULT_IGNORED, written)
        names = tuple(self.dialect.facts.get(f"P{colour}", "") for colour in order)
        return replace(record, names=names if any(names) else ())

    def _edit(self, node: SgfNode) -> None:
        """A record has one setup, so an edit in mid-game turns the moves before it into stones."""
        transcript = self.transcript
        if transcript.turns and not self.has_ended:
            self._turn_moves_into_stones()
        if self.has_ended:
            # An edit after the end counts as one more move that is left out.
            transcript.turns.append(Turn(PASS))
            return
        self.turns_at.clear()
        for cells, colour in node.edits(transcript.size):
            self._count_stones(len(cells))
            transcript.stones |= dict.fromkeys(cells, colour)

    def _turn_moves_into_stones(self) -> None:
        transcript = self.transcript
        record = replace(transcript, notices=Notices()).record()
        position, self.has_ended = record.position, record.is_over
        if self.has_ended:
            return
        assert isinstance(position, Hex)
        transcript.stones = {cell: c for c in (BLACK, WHITE) for cell in position.stones(c)}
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
