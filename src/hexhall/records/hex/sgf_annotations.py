"""Reading what an SGF holds beside its game: clocks, comments, marks and variations."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from hexhall.games import Hex
from hexhall.games.hex import BLACK, WHITE
from hexhall.records.annotations import Note, Shape, merged
from hexhall.records.hex.sgf_clocks import clock_of
from hexhall.records.hex.sgf_nodes import (
    SHAPES,
    TIME_SPENT,
    Dialect,
    SgfNode,
    cells_of,
    every_node,
    line_of,
)
from hexhall.records.hex.transcript import GIVING_UP, Turn, play_turn, start_of
from hexhall.records.limits import MAX_LABEL
from hexhall.records.move_times import MoveTime, trimmed
from hexhall.records.notices import NoticeKind, Notices
from hexhall.records.record import Record, RecordError
from hexhall.records.tree import GameTree, Node

#: More than the marks and edits of any record that is within its size.
_MOST_CELLS = 40_000
_NOT_SHOWN = {"AR", "LN", "TE", "BM", "DO", "IT", "SL", "DD"}
_SECONDS = re.compile(r"[0-9]{1,9}(\.[0-9]{0,20})?")


def annotated(
    record: Record,
    line: list[SgfNode],
    plies: dict[int, int],
    dialect: Dialect,
    notices: Notices,
) -> Record:
    """`plies` gives, by its place in the main `line`, the ply of each node that is in the record.

    The nodes before those were edited away, and the ones after come after the end.
    """
    reader = _Reader(record, dialect)
    tree, times = reader.tree, [MoveTime()] * len(record.moves)
    main, earlier, later = tree.nodes[:], line[: min(plies)], line[max(plies) + 1 :]
    if any(node.branches or dialect.turns(node) for node in earlier):
        reader.waiting.append((tree.root, earlier, True))
    else:
        plies = dict.fromkeys(range(len(earlier)), 0) | plies
    for place, ply in plies.items():
        node = line[place]
        tree.annotate(main[ply], reader.note_of(node))
        reader.branch(main[ply], node)
        if ply and any(turn.move not in GIVING_UP for turn in dialect.turns(node)):
            times[ply - 1] = _time_of(node)
    # What cannot be played after the end has been counted already.
    reader.follow(main[-1], later, is_blank=False)
    reader.lost = 0
    while reader.waiting:
        reader.follow(*reader.waiting.popleft())

    clock = clock_of(dialect.facts, notices)
    record = tree.annotated(replace(record, clock=clock, times=trimmed(times)))
    if record.variations and any(node.branches for node in line):
        notices.add(NoticeKind.VARIATIONS, len(record.variations))
    if reader.lost:
        notices.add(NoticeKind.VARIATIONS_CUT, reader.lost)
    if reader.left_out:
        notices.add(NoticeKind.ANNOTATIONS, ", ".join(sorted(reader.left_out)))
    return record


class _Reader:
    """Grows a record's tree. A variation is cut where it breaks a rule or a limit."""

    def __init__(self, record: Record, dialect: Dialect) -> None:
        self.tree = GameTree.of(record)
        #: The arguments of `follow` for each line that is still to be read.
        self.waiting: deque[tuple[Node, list[SgfNode], bool]] = deque()
        #: The moves and edits that were cut, and the properties that were not kept.
        self.lost = 0
        self.left_out: set[str] = set()
        self._cells_named = 0
        self._size, self._dialect = start_of(record).size, dialect

    def branch(self, fork: Node, node: SgfNode, is_blank: bool = False) -> None:
        self.waiting += ((fork, line_of(branch), is_blank) for branch in node.branches)

    def follow(self, fork: Node, line: list[SgfNode], is_blank: bool) -> None:
        """If it `is_blank`, the line begins on the empty board, whatever stands at the fork."""
        at, early = fork, list[Note]()
        turns = [self._moves(node) for node in line]
        for place, node in enumerate(line):
            try:
                if _sets_up(node, turns[place]) or (is_blank and turns[place]):
                    at, is_blank = self._edit(at, node, is_blank), False
                for turn in turns[place]:
                    at = play_turn(self.tree, at, [turn, *self._next_turn(line, turns, place)])
            except RecordError:
                cut = every_node(line[place:])
                self.lost += sum(len(self._moves(one)) or one.is_edit for one in cut)
                break
            # What is said before a line's first move goes with that move.
            early.append(self.note_of(node))
            if at is not fork or is_blank:
                self.tree.annotate(at, merged(early))
                early = []
            self.branch(at, node, is_blank)
        self.tree.annotate(at, merged(early))

    def note_of(self, node: SgfNode) -> Note:
        self.left_out |= {name for name in node.keys() & _NOT_SHOWN if any(node[name])}
        comment = "\n\n".join(text for name in ("N", "GC", "C") for text in node.get(name, ()))
        marks: dict[str, Shape] = {}
        for name, shape in SHAPES.items():
            for points in node.get(name, ()):
                marks |= dict.fromkeys(self._cells(name, points), shape)
        labels: dict[str, str] = {}
        for point, _, text in (label.partition(":") for label in node.get("LB", ())):
            labels |= dict.fromkeys(self._cells("LB", point), text[:MAX_LABEL])
            self.left_out |= {"LB"} if len(text) > MAX_LABEL else set()
        return Note.of(comment, marks, labels)

    def _cells(self, name: str, points: str) -> list[str]:
        try:
            self._counted([])
            return self._counted(cells_of(points, self._size)) if points else []
        except RecordError:
            self.left_out.add(name)
            return []

    def _counted(self, cells: list[str]) -> list[str]:
        """A few letters can name a whole board, so the cells that a file names are limited."""
        self._cells_named += len(cells)
        if self._cells_named > _MOST_CELLS:
            raise RecordError("the record names too many cells", "too_large")
        return cells

    def _moves(self, node: SgfNode) -> list[Turn]:
        return [turn for turn in self._dialect.turns(node) if turn.move not in GIVING_UP]

    def _next_turn(self, line: list[SgfNode], turns: list[list[Turn]], place: int) -> list[Turn]:
        """The move after a node's, unless an edit comes between."""
        for later in range(place + 1, len(line)):
            if _sets_up(line[later], turns[later]):
                break
            if turns[later]:
                return turns[later][:1]
        return []

    def _edit(self, at: Node, node: SgfNode, is_blank: bool) -> Node:
        self._counted([])
        position = Hex(self._size) if is_blank else at.position
        assert isinstance(position, Hex)
        stones = {cell: c for c in (BLACK, WHITE) for cell in position.stones(c)}
        for cells, colour in node.edits(self._size):
            stones |= dict.fromkeys(self._counted(cells), colour)
        self._counted(list(stones))
        setup = {str(c): [cell for cell, own in stones.items() if own == c] for c in (BLACK, WHITE)}
        return self.tree.edit(at, setup, node.player or position.colour or BLACK)


def _sets_up(node: SgfNode, turns: Sequence[Turn]) -> bool:
    return node.is_edit or (node.player is not None and not turns)


def _time_of(node: SgfNode) -> MoveTime:
    def seconds(name: str) -> float | None:
        written = node.get(name, [""])[0]
        return float(written) if _SECONDS.fullmatch(written) else None

    return MoveTime(seconds(TIME_SPENT), seconds("BL" if "B" in node else "WL"))
