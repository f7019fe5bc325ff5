from random import Random

import pytest

from hexhall.rooms import RefusalError
from tests.rooms.table import Table, friends


def given(table):
    return [seat.handicap for seat in table.view().seats]


def stones(table):
    board = table.view().board
    return len(board.black), len(board.white)


def test_the_lobby_shows_it_and_only_the_host_sets_it_there():
    table = Table(seats=["me", "open"], handicaps=[2]).do("bob", "sit", seat=2)
    assert (given(table), stones(table)) == ([2, 0], (0, 2))
    assert table.refused("bob", "set_handicap", seat=2, handicap=1) == "not_host"
    assert table.refused("ann", "set_handicap", seat=3, handicap=1) == "no_such_seat"
    for bad in (-1, 4):
        assert table.refused("ann", "set_handicap", seat=1, handicap=bad) == "bad_handicap"
    table.do("ann", "set_handicap", seat=2, handicap=3).do("ann", "start")
    assert (table.room.record.handicap, stones(table)) == ((2, 3), (1, 0))
    assert table.refused("ann", "set_handicap", seat=1, handicap=0) == "already_started"


@pytest.mark.parametrize(
    "plan",
    [
        {"handicaps": [4]},
        {"handicaps": [0, 0, 1]},
        {"handicaps": [1], "moves": ["a1"]},
        {"handicaps": [1], "setup": {"black": ["a1"]}},
        {"game": "prism", "handicaps": [31]},
    ],
)
def test_a_room_is_not_made_with_a_bad_one(plan):
    with pytest.raises(RefusalError, match="handicap") as caught:
        Table(**plan)
    assert caught.value.code == "bad_handicap"


def test_a_room_with_an_opening_takes_none():
    table = Table(moves=["a1"], handicaps=[0, 0])
    assert table.refused("ann", "set_handicap", seat=1, handicap=1) == "bad_handicap"
    assert table.ply == 1


def test_it_follows_its_giver_through_trades_rematches_and_shuffles():
    table = Table(seats=["me", "open"], handicaps=[2, 0]).do("ann", "sit", seat=2)
    assert (given(table), stones(table)) == ([0, 2], (2, 0))
    table.do("ann", "start").do("ann", "resign").do("ann", "rematch")
    assert (table.room.record.handicap, stones(table)) == ((2, 0), (0, 2))
    places = set()
    for seed in range(5):
        table = Table("prism", ["me", "open", "open"], handicaps=[9], shuffle=True)
        table.rng = Random(seed)
        (place,) = table.do("ann", "start").room.seats_of("ann")
        assert table.view().board.handicap == tuple(9 * (n == place) for n in (1, 2, 3))
        places.add(place)
    assert len(places) > 1


def test_an_open_seat_keeps_it_for_whoever_comes():
    table = Table("prism", ["me", "open", "open", "open"], handicaps=[0, 5, 6, 7])
    table.do("bob", "sit", seat=2).do("ann", "set_seat", seat=3, to="bot:easy")
    table.do("ann", "set_seat", seat=3, to="bot:hard").do("ann", "start")
    assert table.room.record.handicap == (0, 5, 6, 7)


def test_it_leaves_and_comes_back_with_its_giver():
    table = Table("prism", ["me", "open", "bot:easy"], handicaps=[0, 5, 6]).do("bob", "sit", seat=2)
    assert given(table.do("bob", "leave")) == [0, 0, 6]
    assert given(table.do("bob", "sit", seat=3)) == [0, 0, 5]


def test_another_game_resets_it_and_a_smaller_board_caps_it():
    table = Table(seats=["me", "open"], handicaps=[3, 3]).do("bob", "sit", seat=2)
    table.do("bob", "leave").do("ann", "configure", options={"size": 5}).do("bob", "sit", seat=2)
    assert given(table) == [2, 2]
    table.do("bob", "leave").do("ann", "configure", game="prism").do("bob", "sit", seat=2)
    assert (given(table), table.room.record.handicap) == ([0, 0], ())
    table.do("ann", "set_handicap", seat=2, handicap=30)
    assert table.do("ann", "configure", options={"players": 3}).view().board.handicap == (0, 30, 0)


def test_a_running_game_keeps_it_whoever_takes_the_seat():
    table = friends(handicaps=[0, 2], options={"undo": True})
    start = table.room.record
    table.move("ann").do("bob", "leave").do("ann", "undo").do("cat", "sit", seat=2)
    assert (table.room.record, given(table)) == (start, [0, 2])
    table.do("cat", "resign")
    assert ([seat.handicap for seat in table.view().final_seats], given(table)) == ([0, 2], [0, 0])
    assert table.do("ann", "rematch").room.record.handicap == ()
