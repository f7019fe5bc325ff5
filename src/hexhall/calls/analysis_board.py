"""Positions, trees of variations, and what an engine makes of them."""

from typing import Annotated, Any

from annotated_types import MaxLen

from hexhall.calls.declaring import Bots, call
from hexhall.games import BoardView
from hexhall.learn.evaluations import Evaluation, Question
from hexhall.learn.trees import MAX_TREE_BYTES, AnalysisTree, exported, tree_of
from hexhall.records import MAX_RECORD_BYTES, Format, from_dict
from hexhall.records.formats import ExportedFile, file_of


@call("POST /api/positions", body="record", max_bytes=MAX_RECORD_BYTES)
def position(record: dict[str, Any]) -> BoardView:
    """The board at the end of a JSON record, with the guide for whoever is to move."""
    end = from_dict(record).position
    return end.view_for([end.turn] if end.turn else [])


@call("POST /api/analyses/tree", body="record", max_bytes=MAX_RECORD_BYTES)
def tree(record: dict[str, Any]) -> AnalysisTree:
    """The tree of a JSON record."""
    return tree_of(from_dict(record))


@call("POST /api/analyses/export", body="tree", max_bytes=MAX_TREE_BYTES)
def export_tree(
    tree: AnalysisTree,
    format: Format = "json",  # noqa: A002
    node: int | None = None,
) -> ExportedFile:
    """Any tree as a record. A picture shows that `node`, and a link opens there."""
    record, text = exported(tree, format, node)
    return file_of(record, "analysis", format, text)


@call("POST /api/evaluations", max_bytes=MAX_RECORD_BYTES)
async def evaluation(
    bots: Bots,
    record: dict[str, Any],
    ply: int | None = None,
    engine: Annotated[str, MaxLen(40)] | None = None,
    deepen: bool = True,
    hint: Annotated[str, MaxLen(40)] | None = None,
    drawn: bool = False,
) -> Evaluation:
    """The best moves at the end of a JSON `record`, by our engine or the outside `engine` named.

    With `ply`, it is the position after that many moves, and the record's next move is judged.
    Each request goes deeper, until no rounds are left. With `deepen` off the depth is review's,
    and the answer is always the same. `hint` is a move to take for the best, and `drawn` asks
    for a drawing of what the position turns on.
    """
    return await bots.evaluate(record, Question(ply, engine, deepen, hint, drawn))
