"""A record as a tree of positions, in which variations are built and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from hexhall.games import Colour, Game, GameError, quoted
from hexhall.records.annotations import Edit, Note, Notes, Variation, merged
from hexhall.records.limits import MAX_LABEL, MAX_MOVES, MAX_NODES, MAX_SETUP
from hexhall.records.record import Record, RecordError


@dataclass(eq=False, slots=True)
class Node:
    """A position, and the move or the edit that led to it. Its first child is its main line."""

    position: Game
    parent: "Node | None" = None
    move: str | None = None
    edit: Edit | None = None
    #: The moves since the start, or since the last edit.
    ply: int = 0
    #: Merged only when asked for, since a file may give one position thousands.
    notes: list[Note] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    @property
    def note(self) -> Note:
        return merged(self.notes) if self.notes else Note()

    def line(self) -> list["Node"]:
        """This node and its first children, for as long as those are moves."""
        nodes = [self]
        while nodes[-1].children and nodes[-1].children[0].move:
            nodes.append(nodes[-1].children[0])
        return nodes


class GameTree:
    """It begins as the record's start alone. Each method raises RecordError."""

    def __init__(self, record: Record) -> None:
        self.root = Node(record.start)
        #: Each after its parent, and after the siblings that go before it.
        self.nodes = [self.root]
        self._record = record
        self._stones = 0

    @classmethod
    def of(cls, record: Record) -> Self:
        """The record's tree, with its notes and variations. The first nodes are its main line."""
        tree = cls(record)
        lines = [tree._grow(tree.root, record.moves, record.notes)]
        for number, branch in enumerate(record.variations, 1):
            if not (0 <= branch.parent < number and 0 <= branch.ply < len(lines[branch.parent])):
                raise _bad_tree(f"variation {number} leaves no position of an earlier line")
            fork = lines[branch.parent][branch.ply]
            if branch.edit:
                stones = {str(colour): moves for colour, moves in branch.edit.setup}
                fork = tree.edit(fork, stones, branch.edit.first)
            lines.append(tree._grow(fork, branch.moves, branch.notes))
        return tree

    def play(self, parent: Node, move: str) -> Node:
        if parent.ply == MAX_MOVES:
            raise _too_large(f"a line holds at most {MAX_MOVES} moves", "too_long")
        try:
            position = parent.position.replay(move)
        except GameError as error:
            raise _bad_tree(f"in a variation, {error}", move) from error
        return self._add(Node(position, parent, position.spell(move), ply=parent.ply + 1))

    def edit(self, parent: Node, setup: Mapping[str, Sequence[str]], first: Colour) -> Node:
        self._stones += sum(map(len, setup.values()))
        if self._stones > MAX_SETUP:
            raise _too_large(f"a record's edits set up at most {MAX_SETUP:,} stones")
        try:
            start = Record.new(self._record.game, self._record.options, setup, first)
        except GameError as error:
            raise _bad_tree(f"in a variation, {error}") from error
        stones = tuple((colour, tuple(sorted(moves))) for colour, moves in start.setup)
        return self._add(Node(start.start, parent, edit=Edit(stones, start.first)))

    def annotate(self, node: Node, note: Note) -> None:
        for cell, _ in (*note.marks, *note.labels):
            if not node.position.has_cell(cell):
                raise _bad_tree(f"{quoted(cell)} is marked, but is not on the board", cell)
        if any(len(text) > MAX_LABEL for _, text in note.labels):
            raise _too_large(f"a label holds at most {MAX_LABEL} characters")
        node.notes += [note] if note else []

    def annotated(self, record: Record) -> Record:
        """The record with this tree's notes and variations. Its moves must begin the main line."""
        lines, variations = [self.root.line()[: len(record.moves) + 1]], []
        for number, line in enumerate(lines):
            for ply, node in enumerate(line):
                for child in node.children[ply + 1 < len(line) :]:
                    # A line's nodes go by ply, so one that begins with a move has a gap at 0.
                    branch = child.line() if child.edit else [Node(node.position), *child.line()]
                    moves = tuple(str(one.move) for one in branch[1:])
                    variations.append(Variation(number, ply, moves, _notes(branch), child.edit))
                    lines.append(branch)
        return replace(record, notes=_notes(lines[0]), variations=tuple(variations))

    def _grow(self, start: Node, moves: Sequence[str], notes: Notes) -> list[Node]:
        line = [start]
        for move in moves:
            line.append(self.play(line[-1], move))
        for ply, note in notes:
            if not 0 <= ply < len(line):
                raise _bad_tree(f"a note is on ply {ply}, in a line of {len(moves)} moves")
            self.annotate(line[ply], note)
        return line

    def _add(self, node: Node) -> Node:
        if len(self.nodes) == MAX_NODES:
            raise _too_large(f"a record holds at most {MAX_NODES:,} positions")
        assert node.parent is not None
        node.parent.children.append(node)
        self.nodes.append(node)
        return node


def _notes(line: list[Node]) -> Notes:
    return tuple((ply, node.note) for ply, node in enumerate(line) if node.notes)


def _bad_tree(message: str, value: str = "") -> RecordError:
    return RecordError(message, detail="variation", value=value)


def _too_large(message: str, detail: str = "too_complex") -> RecordError:
    return RecordError(message, "too_large", detail=detail)
