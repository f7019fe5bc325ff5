"""Variations, comments, marks and clocks, through each format that holds them."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexhall import Hex, Prism, Record, RecordError, read_record, write_record
from hexhall.learn.trees import EditedPosition, TreeNode, checked, exported, tree_of
from hexhall.records import read, to_dict
from hexhall.records.annotations import Note
from hexhall.records.limits import MAX_NODES
from hexhall.records.move_times import MoveTime, trimmed
from hexhall.records.tree import GameTree
from hexhall.time_rules import Bank, Days

SGF = "(;FF[4]GM[11]SZ[5]"
AWKWARD = [
    "]",
    "\\",
    ":",
    "\n",
    "\r\n",
    "\n> ",
    "\n```\n",
    "(;B[a1])",
    '\n{"',
    "CA[big5]",
    "민",
    "<b>",
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=4).map("".join)
seconds = st.none() | st.integers(0, 10**6).map(lambda hundredths: hundredths / 100)
clocks = st.sampled_from([None, Bank(300, 5), Bank(60), Days(1), Days(3)])


@st.composite
def records(draw, starts):
    """A game that may be open, resigned or lost on time, with anything at all beside it."""
    start = draw(st.sampled_from(starts))
    is_hex = start.name == "hex"
    cells = st.sampled_from(["a1", "b2", "c1", "c3"] if is_hex else ["o15", "n15", "o16"])
    setup = {"white": ["a1"]} if is_hex and draw(st.booleans()) else {}
    record = Record.new(start.name, start.options, setup)

    def a_move(position):
        others = ["pass", *["swap-sides"] * position.can_swap] if is_hex else []
        return draw(st.sampled_from(position.legal_moves()[-5:] + others))

    for _ in range(draw(st.integers(0, 5))):
        record = record if record.is_over else record.replay([a_move(record.position)])
    if is_hex and not record.is_over and (end := draw(st.sampled_from([None, "resign", "time"]))):
        record = replace(record.resign(draw(st.integers(1, 2))), ending=end)
    times = trimmed([MoveTime(draw(seconds), draw(seconds)) for _ in record.moves])
    tree = GameTree.of(record := replace(record, clock=draw(clocks), times=times))
    for _ in range(draw(st.integers(0, 14))):
        node, kind = draw(st.sampled_from(tree.nodes)), draw(st.integers(0, 5))
        if kind < 2:
            marks = draw(st.dictionaries(cells, st.sampled_from(["circle", "cross", "square"])))
            labels = draw(st.dictionaries(cells, texts.map(lambda text: text[:30]), max_size=2))
            tree.annotate(node, Note.of(draw(texts), marks, labels))
        elif kind == 2 and is_hex:
            stones = draw(st.dictionaries(cells, st.sampled_from("12")))
            setup = {c: [cell for cell in stones if stones[cell] == c] for c in "12"}
            tree.edit(node, setup, draw(st.integers(1, 2)))
        elif not node.position.is_over:
            tree.play(node, a_move(node.position))
    return tree.annotated(record)


@given(records([Hex(3), Hex(5, swap=True)]))
def test_hex_comes_back_the_same_from_sgf_and_json(record):
    for form in ("sgf", "json"):
        text = write_record(record, form)
        assert read_record(text) == read_record(text.encode()) == record


@given(records([Hex(3), Hex(5, swap=True), Prism(2), Prism(5)]))
def test_any_game_comes_back_the_same_from_json_and_from_an_analysis_board(record):
    assert read_record(write_record(record)) == record
    tree, summary = checked(tree_of(record))
    assert summary.positions == len(GameTree.of(record).nodes)
    if not (tree.nodes[1:] and tree.nodes[1].edit):
        assert exported(tree, "json", None)[0] == record


def test_an_sgf_keeps_its_comments_marks_variations_and_clocks():
    text = (
        f"{SGF}TM[300]OT[5 fischer]C[Two \nlines \\] here];B[c3]BL[298.5]TR[a1:a2]LB[b2:A]"
        "(;W[b4]WL[290];C[Said later])(;C[Or];W[d2]N[Best];B[b4](;W[a5])(;AB[e1]PL[B];B[e2])))"
    )
    record, notices = read(text)
    assert to_dict(record) == {
        "format": 3,
        "game": "hex",
        "options": {"size": 5, "swap": False, "undo": False},
        "moves": ["c3", "b4"],
        "winners": [],
        "clock": {"seconds": 300, "increment": 5},
        "time_left": [298.5, 290],
        "notes": [
            {"ply": 0, "comment": "Two\nlines ] here"},
            {"ply": 1, "marks": {"a1": "triangle", "a2": "triangle"}, "labels": {"b2": "A"}},
            {"ply": 2, "comment": "Said later"},
        ],
        "variations": [
            {
                "from": 0,
                "ply": 1,
                "moves": ["d2", "b4", "a5"],
                "notes": [{"ply": 1, "comment": "Or\n\nBest"}],
            },
            {
                "from": 1,
                "ply": 2,
                "moves": ["e2"],
                "first": "black",
                "setup": {"black": ["b4", "c3", "e1"], "white": ["d2"]},
            },
        ],
    }
    assert [(notice.kind, notice.value) for notice in notices] == [("variations", "2")]


@pytest.mark.parametrize(
    ("text", "moves", "lines", "said"),
    [
        (f"{SGF};B[a1](;W[b1])(;W[c1];B[c1];W[d1]))", "a1 b1", ["c1"], "variations variations_cut"),
        (f"{SGF};B[a1](;W[b1])(;B[c1]))", "a1 b1", ["pass c1"], "variations"),
        (f"{SGF};B[a2](;W[b1])(;W[swap];W[c1]))", "a2 b1", ["swap-sides c1"], "variations"),
        (f"{SGF};B[a1];W[resign];W[b1];B[c1])", "a1", ["b1 c1"], "after_end"),
        (f"{SGF};B[a1];W[b1];AB[c1];B[d1])", "d1", ["a1 b1"], "edited"),
        (f"{SGF}(;AB[a1];W[b1])(;B[a1]))", "b1", ["a1"], "variations"),
        (f"{SGF};AB[a1:a5]W[b1])", "", [], "after_end"),
        (f"Mina wrote: {SGF};B[a1]\n> ;W[b2])", "a1 b2", [], ""),
        (f"{SGF};B[a1]CR[z9])", "a1", [], "annotations"),
        ("https://hexworld.org/board/#5c1,a2,:sc3", "a2", ["swap-pieces c3"], "undone"),
        ("https://hexworld.org/board/#5c1,a2,b1a2", "a2", ["b1"], "undone variations_cut"),
    ],
)
def test_what_is_beside_the_game_is_kept_as_far_as_it_can_be_played(text, moves, lines, said):
    record, notices = read(text)
    assert record.moves == tuple(moves.split())
    assert [" ".join(variation.moves) for variation in record.variations] == lines
    assert " ".join(notice.kind for notice in notices) == said
    assert read_record(write_record(record, "sgf")) == record
    assert exported(tree_of(record), "json", None)[0] == record


@pytest.mark.parametrize("moves", ["d4c3,e2f2", ",d4", "d4:rw,c3", "b2,:Sc3:p"])
def test_a_hexworld_link_keeps_its_undone_moves(moves):
    link = f"https://hexworld.org/board/#7c1,{moves}"
    record = read_record(link)
    for form in ("json", "sgf"):
        assert write_record(read_record(write_record(record, form)), "hexworld") == link


@pytest.mark.parametrize(
    ("shown", "moves"),
    [(0, ",a1b2"), (1, "a1,b2"), (2, "a1b2:rb"), (3, "a1c3,d4"), (5, "e5:p,e1"), (6, "e5:pe1")],
)
def test_an_analysis_gives_a_link_that_opens_at_the_position_that_is_shown(shown, moves):
    tree = tree_of(read_record(f"{SGF}RE[W+R];B[a1](;W[b2])(;W[c3];B[d4]))"))
    edit = TreeNode(5, 4, edit=EditedPosition({"1": ["e5"]}, 1))
    tree = replace(tree, nodes=[*tree.nodes, edit, TreeNode(6, 5, "e1")])
    assert exported(tree, "hexworld", shown)[1] == f"https://hexworld.org/board/#5c1,{moves}"


def test_past_a_limit_the_game_still_opens_and_the_loss_is_said():
    record, notices = read(f"{SGF};B[a1]{'(;W[b1];B[c1])' * 1100})")
    assert (record.moves, len(GameTree.of(record).nodes)) == (("a1", "b1", "c1"), MAX_NODES)
    assert (notices[-1].kind, notices[-1].value) == ("variations_cut", "202")
    record, notices = read(f"{SGF};B[a1]C[{chr(34) * 60_000}])")
    assert (record.moves, record.notes, notices[-1].kind) == (("a1",), (), "tree_too_large")


def test_a_few_letters_cannot_name_cells_without_end():
    _, notices = read(f"(;GM[11]SZ[19];B[a1]{';CR[aa:ss]' * 200}(;W[b1])(;AE[aa:ss]))")
    assert [notice.kind for notice in notices] == ["variations_cut", "annotations"]


def test_an_edit_of_the_empty_board_is_where_its_record_begins():
    tree = tree_of(Record.new("hex"))
    edit = TreeNode(1, 0, edit=EditedPosition({"2": ["a1"]}, 2), comment="White to win")
    record, _ = exported(replace(tree, nodes=[*tree.nodes, edit, TreeNode(2, 1, "b2")]), "sgf", 0)
    assert write_record(record, "sgf").endswith("SZ[7];AW[a1]PL[W]C[White to win];W[b2])")


def test_a_line_that_forks_at_every_move_is_written():
    record = Record.new("hex", {"size": 3}).replay(["pass"] * 700)
    tree = GameTree.of(record)
    for node in tree.nodes[:700]:
        tree.play(node, "a1")
    record = tree.annotated(record)
    assert read_record(write_record(record, "sgf")) == record


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"variations": [{"from": 0, "ply": 1, "moves": ["d4"]}]}, "in a variation, 'd4' is ill"),
        ({"variations": [{"from": 1, "ply": 0, "moves": ["a1"]}]}, "leaves no position"),
        ({"variations": [{"ply": 2, "moves": ["a1"]}]}, "leaves no position"),
        ({"variations": [{"setup": {"red": ["a1"]}}]}, "not a colour"),
        ({"variations": [{"moves": ["a1"]}] * MAX_NODES}, "at most 2,000 positions"),
        ({"notes": [{"ply": 2, "comment": "x"}]}, "a note is on ply 2"),
        ({"notes": [{"marks": {"h8": "circle"}}]}, "'h8' is marked, but is not on the board"),
        ({"notes": [{"marks": {"a1": ["star"]}}]}, "a mark is one of"),
        ({"notes": [{"labels": {"a1": "x" * 31}}]}, "at most 30 characters"),
        ({"notes": [{"comment": 5}]}, "must be text"),
        ({"clock": {"seconds": 0}}, '"clock" is none that hexhall has'),
        ({"clock": {"days": "3"}}, '"clock" is none that hexhall has'),
        ({"times": [1, 2]}, "one number for each move"),
        ({"time_left": [float("nan")]}, "one number for each move"),
        ({"times": [10**400]}, "one number for each move"),
    ],
)
def test_a_broken_tree_names_its_fault(fields, said):
    with pytest.raises(RecordError, match=said):
        read_record(json.dumps({"format": 3, "game": "hex", "moves": ["d4"], **fields}))
    record, (notice,) = read(json.dumps({"format": 1, "game": "hex", "moves": ["d4"], **fields}))
    assert (record.moves, notice.kind, notice.value) == (("d4",), "skipped", *fields)


def test_a_boards_result_counts_only_while_the_game_is_its_main_line():
    tree = tree_of(read_record(f"{SGF}PB[Mina];B[a1]BL[9];W[b1]WL[8];B[resign])"))
    root, first, second = tree.nodes

    def record_with(*nodes):
        record = exported(replace(tree, nodes=[root, first, *nodes]), "json", None)[0]
        return " ".join(record.moves), record.ending, len(record.times), len(record.variations)

    assert record_with(second, TreeNode(9, 2, "c1")) == ("a1 b1", "resign", 2, 1)
    assert record_with(TreeNode(9, 1, "c1"), second) == ("a1 c1", None, 1, 1)
    assert record_with() == ("a1", None, 1, 0)
