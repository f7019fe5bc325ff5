"""A game as another program or a person tells it, and the record that this comes to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hexhall.games import Hex, SetupError
from hexhall.games.hex import BLACK, PASS, SWAP_PIECES, SWAP_SIDES, WHITE, opponent
from hexhall.records.json_format import check_length
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record, RecordError
from hexhall.records.tree import GameTree, Node

GIVING_UP = ("resign", "forfeit")
_SWAPS = (SWAP_PIECES, SWAP_SIDES)


class Turn(NamedTuple):
    #: A move, or one of `GIVING_UP`.
    move: str
    #: None if the text names no colour. The move then belongs to the colour whose turn it is.
    colour: int | None = None


@dataclass
class Transcript:
    size: int
    notices: Notices
    turns: list[Turn] = field(default_factory=list)
    #: By cell, the colour of each stone that is there at the start.
    stones: dict[str, int] = field(default_factory=dict)
    first: int = BLACK
    swap_rule: bool = False
    #: Set by `record`: the ply after each turn, up to the first move that comes after the end.
    plies: list[int] = field(default_factory=list)

    def record(self) -> Record:
        """The game up to its end, on the board or by giving up. Raises RecordError."""
        check_length([turn for turn in self.turns if turn.move not in GIVING_UP])
        record, passes, ignored, self.plies = self._start(), 0, 0, []
        for number, (move, colour) in enumerate(self.turns):
            due = record.position.colour
            if move in GIVING_UP:
                record = self._given_up(record, move, colour or due)
            elif record.is_over:
                ignored += 1
            elif move in _SWAPS:
                record = record.replay([swap_meant(self.turns[number:], due)])
            else:
                passes += colour not in (None, due)
                record = record.replay([move] if colour in (None, due) else [PASS, move])
            if not ignored:
                self.plies.append(len(record.moves))
        check_length(record.moves)
        for kind, count in ((NoticeKind.PASSES, passes), (NoticeKind.AFTER_END, ignored)):
            if count:
                self.notices.add(kind, count)
        return record

    def _start(self) -> Record:
        played = [turn for turn in self.turns if turn.move not in GIVING_UP]
        first = (played[0].colour if played else None) or self.first
        swap = self.swap_rule or has_swap(played)
        setup = {
            str(c): [at for at, own in self.stones.items() if own == c] for c in (BLACK, WHITE)
        }
        try:
            return Record.new(Hex.name, {"size": self.size, "swap": swap}, setup, first)
        except SetupError as error:
            raise RecordError(str(error), detail="start") from error

    def _given_up(self, record: Record, ending: str, colour: int | None) -> Record:
        if colour is None:
            return record
        winner = record.position.owners[opponent(colour) - 1]
        written = f"{record.position.colour_labels[colour - 1]} {ending}s"
        return with_result(record, ending, winner, written, self.notices)


def swap_meant(turns: Sequence[Turn], swapper: int | None) -> str:
    """Who moves after the first turn shows which swap it is. Its name counts if nobody does."""
    later = (turn.colour for turn in turns[1:] if turn.move not in GIVING_UP)
    if colour := next(later, None):
        return SWAP_SIDES if colour == swapper else SWAP_PIECES
    return turns[0].move


def play_turn(tree: GameTree, node: Node, turns: Sequence[Turn]) -> Node:
    """Plays the first of a variation's turns, as `Transcript` would. Raises RecordError."""
    (move, colour), due = turns[0], node.position.colour
    if move in _SWAPS:
        return tree.play(node, swap_meant(turns, due))
    return tree.play(node if colour in (None, due) else tree.play(node, PASS), move)


def has_swap(turns: Iterable[Turn]) -> bool:
    return any(turn.move in _SWAPS for turn in turns)


def with_result(record: Record, ending: str, winner: int, written: str, notices: Notices) -> Record:
    """The game, given to a seat. One that is over already stays as it is."""
    if not record.is_over:
        return replace(record, ending=ending, awarded=(winner,))
    if record.winners != (winner,):
        notices.add(NoticeKind.RESULT_IGNORED, written)
    return record


def loser_of(record: Record) -> int | None:
    """The colour that lost off the board, if one did."""
    if len(record.awarded) != 1:
        return None
    return record.position.owners.index(3 - record.awarded[0]) + 1


def start_of(record: Record) -> Hex:
    assert isinstance(record.start, Hex)
    return record.start


def setup_of(record: Record) -> dict[int, tuple[str, ...]]:
    """By colour, the stones at the start. Other programs know a handicap only as these."""
    if not record.handicap:
        return dict(record.setup)
    start = start_of(record)
    return {c: tuple(start.stones(c)) for c in (BLACK, WHITE) if start.bitboard(c)}
