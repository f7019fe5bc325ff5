import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hexhall import GameError, Record, RecordError, read_record, write_record
from hexhall.records import from_json, to_json
from tests.plays import STARTS, label, random_record

HEX = {"format": 1, "game": "hex", "options": {"size": 7}, "moves": ["d4", "c3"], "winners": []}


@pytest.mark.parametrize("start", STARTS, ids=label)
def test_a_game_reads_back_whole_at_any_point(start):
    whole = random_record(start, 1)
    for record in (whole, whole.rewind(3), whole.rewind(3).resign(1)):
        assert from_json(to_json(record)) == record


def test_a_set_up_record_keeps_its_position_names_and_ending():
    data = HEX | {
        "options": {"size": 5, "swap": False, "undo": True},
        "setup": {"black": ["a1", "b2"], "white": ["e5"]},
        "first": "white",
        "winners": [2],
        "ending": "resign",
        "names": ["민아", "<b>"],
    }
    record = from_json(json.dumps(data))
    assert record.position.view().white == ["d4", "e5"]
    assert json.loads(to_json(record)) == data


def test_a_resignation_is_kept_from_its_ply_on():
    data = {"game": "prism", "moves": ["f12", "x3"], "resigned": [{"seat": 1, "ply": 2}]}
    record = from_json(json.dumps(data))
    assert json.loads(to_json(record))["resigned"] == data["resigned"]
    assert "resigned" not in to_json(record.rewind(1))


def test_rewinding_keeps_the_setup():
    start = Record.new("prism", {"players": 3}, {"2": ["o15"]}, first=3)
    assert start.turn == 3
    assert start.play(start.position.legal_moves()[0]).rewind(0) == start


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_any_unicode_encoding_is_read(encoding):
    text = json.dumps(HEX | {"names": ["민아", "준"]}, ensure_ascii=False, indent=1)
    assert from_json(text.replace("\n", "\r\n").encode(encoding)).names == ("민아", "준")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("{", "not JSON"),
        ("[" * 50_000, "nested"),
        (" " * 100_001, "at most"),
        (b'{"a": "\xff"}', "UTF-8"),
        ("[]", "object"),
        (json.dumps(HEX | {"format": 5}), "formats 1 to 4, not 5"),
        (json.dumps(HEX | {"game": "go"}), "not a game"),
        (json.dumps(HEX | {"moves": ["d4", "d4"]}), "move 2: 'd4' is illegal"),
        (json.dumps(HEX | {"moves": [4]}), "must list text"),
        (json.dumps(HEX | {"winners": [1]}), "still open"),
        (json.dumps(HEX | {"names": ["\ud800", ""]}), "not valid Unicode"),
        (json.dumps(HEX | {"setup": {"red": ["a1"]}}), "not a colour"),
        (json.dumps(HEX | {"resigned": [{"seat": 1, "ply": 3}]}), '"seat" and a "ply"'),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_broken_record_names_its_fault(text, cause):
    with pytest.raises(RecordError, match=cause):
        from_json(text)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("key", [*HEX, "setup", "first", "ending", "names", "resigned"])
@given(anything)
def test_any_value_in_any_field_is_read_or_refused(key, value):
    try:
        record = from_json(json.dumps(HEX | {key: value}))
    except RecordError:
        return
    assert from_json(to_json(record)) == record


def test_an_unknown_format_or_ply_is_explained():
    record = read_record("d4 c3")
    with pytest.raises(RecordError, match="choose json, sgf"):
        write_record(record, "pdf")
    for ply in (-1, 3):
        with pytest.raises(GameError, match="plies 0 to 2"):
            record.rewind(ply)
