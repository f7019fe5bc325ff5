"""The record of a game that was stopped and counted, and the hues in which a game was drawn."""

import json

import pytest

from hexhall import Prism, read_record
from hexhall.learn.trees import checked, tree_of
from hexhall.records import RecordError, from_dict, read, to_dict, to_json
from tests.plays import random_record

GAME = random_record(Prism(3), 0)
#: The head starts part the seats whatever they placed.
OPEN = to_dict(GAME.rewind(6)) | {"format": 2, "handicap": [15, 30, 0]}
STOPPED = OPEN | {"format": 4, "ending": "stopped", "winners": [3]}


def test_it_is_ranked_by_the_count_and_written_in_format_4():
    record = from_dict(OPEN).stop()
    assert (record.ranks, record.winners, record.turn) == ((2, 3, 1), (3,), None)
    assert to_dict(record) == STOPPED
    assert read_record(to_json(record)) == record
    assert to_dict(record.rewind(6)) == OPEN


def test_it_keeps_its_result_on_the_analysis_board():
    assert checked(tree_of(from_dict(STOPPED)))[0].game == STOPPED


@pytest.mark.parametrize(
    ("change", "detail"),
    [
        ({"winners": [1]}, "wrong_winner"),
        ({"moves": list(GAME.moves[:5])}, "field"),
        ({"moves": list(GAME.moves)}, "field"),
        ({"game": "hex", "options": {}, "moves": [], "handicap": [], "winners": []}, "field"),
    ],
)
def test_one_that_cannot_have_been_stopped_so_is_refused(change, detail):
    with pytest.raises(RecordError) as caught:
        from_dict(STOPPED | change)
    assert caught.value.detail == detail


def test_in_an_earlier_format_the_word_is_free_text():
    earlier = STOPPED | {"format": 2, "winners": [2]}
    assert (from_dict(earlier).ranks, to_dict(from_dict(earlier))) == ((2, 1, 2), earlier)


def test_hues_need_no_new_format():
    assert to_dict(from_dict(OPEN | {"hues": [6, 1, 2]})) == OPEN | {"hues": [6, 1, 2]}


@pytest.mark.parametrize("hues", [[1, 1, 2], [1, 2], [0, 1, 2], [1, 2, 7], "red", [[1]]])
def test_hues_that_do_not_fit_are_left_out_with_a_notice(hues):
    record, (notice,) = read(json.dumps(OPEN | {"hues": hues}))
    assert (to_dict(record), notice.value) == (OPEN, "hues")
