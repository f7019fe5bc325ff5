"""An analysis board's tree, as plain data that a page edits, to and from a record."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from operator import eq
from typing import Annotated, Any

from annotated_types import Interval, Len, MaxLen

from hexhall.games import BoardView
from hexhall.records import Format, Record, RecordError, from_dict, to_dict, write_record
from hexhall.records.annotations import Edit, Note, Shape, Variation
from hexhall.records.formats import check_exportable
from hexhall.records.limits import MAX_NODES
from hexhall.records.names import MAX_NAME, with_plain_names
from hexhall.records.notices import Notices, brief
from hexhall.records.tree import GameTree, Node

NodeId = Annotated[int, Interval(ge=0, le=10**9)]


@dataclass(frozen=True)
class EditedPosition:
    setup: dict[str, list[str]]
    """By colour's number, all that is on the board."""
    first: int


@dataclass(frozen=True)
class TreeNode:
    """A position. Each but the first has a `parent`, and a `move` or an `edit`."""

    id: NodeId
    parent: NodeId | None = None
    move: str | None = None
    colour: int | None = None
    """Who made the move. The rules decide this."""
    edit: EditedPosition | None = None
    comment: str = ""
    marks: dict[str, Shape] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class AnalysisTree:
    """Variations on a game."""

    game: dict[str, Any]
    """The JSON record that it began from. Its result counts while its moves are the main line."""
    nodes: Annotated[list[TreeNode], Len(1, MAX_NODES)]
    """Each after its parent. The first of a node's children is its main line."""
    ends: bool = False
    """Whether what follows that record's last move is a variation, and not more of the game."""
    source: Annotated[str, MaxLen(32)] | None = None
    """The id of the game, if people here played it. Their names are then kept with it alone."""
    next_id: NodeId = 0
    """No new node may take a lower id, so that a link to a deleted one finds no other."""


@dataclass(frozen=True)
class Summary:
    """What a list shows of a tree."""

    board: BoardView
    """At the end of its main line."""
    positions: int
    comment: str
    """The start of the first."""


def tree_of(record: Record, source: str | None = None) -> AnalysisTree:
    """The ids of the main line are its plies."""
    nodes = GameTree.of(record).nodes
    ids = {node: number for number, node in enumerate(nodes)}
    ends = record.ending is not None or bool(nodes[len(record.moves)].children)
    game = to_dict(replace(record, notes=(), variations=()))
    return AnalysisTree(game, [_plain(node, ids) for node in nodes], ends, source)


def tree_from(record: dict[str, Any]) -> AnalysisTree:
    """The tree of a parsed JSON record. Raises RecordError."""
    return tree_of(from_dict(record))


def checked(given: AnalysisTree) -> tuple[AnalysisTree, Summary]:
    """The tree as it will be stored. Raises RecordError."""
    game, tree, ids = _grown(given)
    record = _record(game, tree, given.ends)
    check_exportable(record)
    kept = replace(game, names=()) if given.source else game
    nodes = [_plain(node, ids) for node in tree.nodes]
    comment = next((node.comment for node in nodes if node.comment), "")
    summary = Summary(record.position.view(), len(nodes), brief(comment))
    return replace(given, game=to_dict(kept), nodes=nodes), summary


def exported(given: AnalysisTree, form: Format, shown: int | None) -> tuple[Record, str]:
    """A picture is of the node that is `shown`, and a link opens there. Raises RecordError.

    It may be larger than a record that can be saved, since a file is then the only way to keep it.
    """
    game, tree, ids = _grown(given)
    record = _record(game, tree, given.ends)
    node = next((node for node in ids if ids[node] == shown), None)
    if node and form == "svg":
        record = replace(record, position=node.position)
    elif node and form == "hexworld" and node is not tree.root.line()[-1]:
        record = _line_through(node, game)
    return record, write_record(record, form)


def _line_through(node: Node, game: Record) -> Record:
    """The record from the start or last edit to the node. Later moves become one variation."""
    later, moves = tuple(str(step.move) for step in node.line()[1:]), list[str]()
    while node.parent and node.move:
        moves.insert(0, node.move)
        node = node.parent
    record = (_begun_at(node.edit, game) if node.edit else game.rewind(0)).replay(moves)
    return replace(record, variations=(Variation(0, len(moves), later),) if later else ())


def _begun_at(edit: Edit, game: Record) -> Record:
    stones = {str(colour): moves for colour, moves in edit.setup}
    return Record.new(game.game, game.options, stones, edit.first)


def _grown(given: AnalysisTree) -> tuple[Record, GameTree, dict[Node, int]]:
    game = with_plain_names(from_dict(given.game), MAX_NAME, Notices())
    game = replace(game, notes=(), variations=())
    tree, by_id = GameTree(game), dict[int | None, Node]()
    for one in given.nodes:
        parent = by_id.get(one.parent)
        if not by_id:
            node = tree.root
        elif parent is None or one.id in by_id or (one.move is None) == (one.edit is None):
            message = f"node {one.id} needs its own id, an earlier parent, and a move or an edit"
            raise RecordError(message, detail="variation")
        elif one.edit:
            node = tree.edit(parent, one.edit.setup, one.edit.first)
        else:
            node = tree.play(parent, str(one.move))
        tree.annotate(node, Note.of(one.comment, one.marks, one.labels))
        by_id[one.id] = node
    return game, tree, {node: number or 0 for number, node in by_id.items()}


def _record(game: Record, tree: GameTree, ends: bool) -> Record:
    root = tree.root
    is_blank = not (game.moves or game.setup or game.handicap or game.names or game.ending)
    if is_blank and len(root.children) == 1 and (edit := root.children[0].edit):
        # The whole tree follows one edit of the empty board, so the record begins there.
        game, ends = _begun_at(edit, game), False
        tree, (edited,) = GameTree(game), root.children
        tree.root.children, tree.root.notes = edited.children, root.notes + edited.notes
    moves = tuple(str(node.move) for node in tree.root.line()[1:])
    shared = len(list(takewhile(bool, map(eq, game.moves, moves))))
    if shared < len(game.moves) or not (ends or moves == game.moves):
        game = game.rewind(shared).replay(moves[shared:])
    return tree.annotated(game)


def _plain(node: Node, ids: dict[Node, int]) -> TreeNode:
    parent, edit, note = node.parent, node.edit, node.note
    stones = {str(colour): list(moves) for colour, moves in edit.setup} if edit else {}
    return TreeNode(
        id=ids[node],
        parent=ids[parent] if parent else None,
        move=node.move,
        colour=parent.position.colour if parent and node.move else None,
        edit=EditedPosition(stones, edit.first) if edit else None,
        comment=note.comment,
        marks=dict(note.marks),
        labels=dict(note.labels),
    )
