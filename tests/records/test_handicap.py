import json

import pytest

from hexhall import Hex, Prism, Record, RecordError, SetupError, read_record, write_record
from hexhall.games.hex import BLACK, WHITE
from hexhall.learn.replay import positions_of, timeline_of
from hexhall.records import from_dict, to_dict
from tests.plays import random_record

#: Black's stones in the order they are given. Stored records depend on these.
STONES = {
    3: "b2",
    4: "b3",
    5: "c3 d2",
    6: "c4 e2",
    7: "d4 f2 b6",
    8: "d5 g2 b7",
    9: "e5 g3 c7 c3",
    10: "e6 h3 c8 c3",
    11: "f6 i3 c9 c3",
    12: "f7 j3 c10 c3",
    13: "g7 j4 d10 d4",
    14: "g8 k4 d11 d4",
    15: "h8 l4 d12 d4",
    16: "h9 m4 d13 d4",
    17: "i9 m5 e13 e5",
    18: "i10 n5 e14 e5",
    19: "j10 o5 e15 e5",
}


def hex_record(handicap, **options):
    return Record.new("hex", options, handicap=handicap)


def reflected(name):
    return f"{chr(ord('a') + int(name[1:]) - 1)}{ord(name[0]) - ord('a') + 1}"


@pytest.mark.parametrize("size", STONES)
def test_the_stones_stand_where_they_always_have(size):
    cells = STONES[size].split()
    assert len(cells) == min(4, (size - 1) // 2)
    for count in range(1, len(cells) + 1):
        black, white = (hex_record(h, size=size).start.view() for h in ([0, count], [count, 0]))
        assert (set(black.black), black.white) == (set(cells[:count]), [])
        assert (white.black, set(white.white)) == ([], set(map(reflected, cells[:count])))
        assert black.colour == white.colour == BLACK
    with pytest.raises(SetupError, match=f"from 0 to {len(cells)}"):
        hex_record([len(cells) + 1, 0], size=size)


def test_in_hex_the_difference_counts_and_stones_rule_out_the_swap():
    assert hex_record([1, 3]).start == hex_record([0, 2]).start
    assert not hex_record([1, 0], swap=True).play("a1").position.can_swap
    assert hex_record([2, 2], swap=True).play("a1").position.can_swap


def test_in_prism_it_counts_in_the_result_but_not_in_the_hands():
    plain = random_record(Prism(2), 0)
    left = plain.position.cells_left
    gap, winner = max(left) - min(left), plain.winners[0]
    assert 0 < gap < 30
    for given, winners in ((gap - 1, (winner,)), (gap, (1, 2)), (gap + 1, (3 - winner,))):
        handicap = (given, 0) if winner == 1 else (0, given)
        record = Record.new("prism", {"players": 2}, handicap=handicap).replay(plain.moves)
        end = record.position
        assert (record.winners, end.cells_left) == (winners, left)
        assert end.scores[winner - 1] == -min(left) - given
        assert end.view().hands == plain.position.view().hands
        assert end.view_for([1]).handicap == handicap
        assert read_record(write_record(record)) == record
    assert plain.position.view().handicap == (0, 0)


def test_only_a_record_with_a_handicap_is_in_format_2():
    record = hex_record([2, 0]).play("a1")
    data = to_dict(record)
    assert (data["format"], data["handicap"], "setup" in data) == (2, [2, 0], False)
    assert from_dict(data) == from_dict(data | {"format": 1}) == record
    assert from_dict({"game": "hex", "handicap": [2, 0], "moves": ["a1"]}) == record
    assert record.rewind(0) == hex_record([2, 0])
    assert timeline_of(record, positions_of(record)).handicap == (2, 0)
    for none in ([0, 0], [], None):
        plain = from_dict(data | {"handicap": none})
        assert write_record(plain) == write_record(Record.new("hex").play("a1"))
        assert to_dict(plain)["format"] == 1


@pytest.mark.parametrize("form", ["sgf", "hexworld"])
@pytest.mark.parametrize("handicap", [[3, 0], [0, 3], [1, 1]])
def test_other_programs_get_the_stones(form, handicap):
    record = hex_record(handicap).play("a1").play("g7").resign(1)
    back = read_record(write_record(record, form))
    assert (back.position, back.winners) == (record.position, (2,))


def test_sgf_and_pictures_show_the_stones():
    record = hex_record([2, 0])
    assert write_record(record.play("a1"), "sgf").endswith(";AW[b6][d4]PL[B];B[a1])")
    same = Record.new("hex", setup={"white": ["b6", "d4"]})
    assert write_record(record, "svg") == write_record(same, "svg")
    assert record.start == Hex().set_up({WHITE: ["b6", "d4"]})


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"handicap": 2}, "must be a list"),
        ({"handicap": [True, 0]}, "whole numbers"),
        ({"handicap": [1.0, 0]}, "whole numbers"),
        ({"handicap": [-1, 0]}, "from 0 to 3"),
        ({"handicap": [4, 4]}, "from 0 to 3"),
        ({"handicap": [1]}, "each of the 2 seats"),
        ({"handicap": [1, 0, 0]}, "each of the 2 seats"),
        ({"handicap": [1, 0], "setup": {"black": ["a1"]}}, "both a setup and a handicap"),
        ({"handicap": [1, 0], "moves": ["d4"]}, "a cell is taken"),
        ({"game": "prism", "handicap": [31, 0, 0, 0]}, "from 0 to 30"),
    ],
)
def test_a_bad_handicap_is_explained(fields, fault):
    with pytest.raises(RecordError, match=fault):
        read_record(json.dumps({"game": "hex", "moves": []} | fields))
