"""People choose the hues in which their colours are drawn."""

import pytest

from hexhall.records import to_dict
from hexhall.rooms import RefusalError
from tests.rooms.table import Table


def family(**plan):
    return Table("prism", ["me"] * 3, names=["A", "B", "C"], **plan)


def by_name(table):
    return {seat.name: seat.hues for seat in table.view().seats}


def test_with_no_choice_a_first_game_is_drawn_and_recorded_as_ever():
    table = family()
    assert (table.view().hues, table.view().hue_count) == ((1, 2, 3), 6)
    assert "hues" not in to_dict(table.do("ann", "start").room.record)
    assert Table("prism").view().hues == (1, 2, 3, 4)


def test_they_stay_with_the_person_through_shuffles_rematches_and_other_games():
    table, hues = family(hues=[[5], [], [1]], shuffle=True), {"A": (5,), "B": (2,), "C": (1,)}
    table.do("ann", "start")
    for _ in range(3):
        view = table.view()
        assert by_name(table) == hues
        assert view.hues == tuple(hues[seat.name][0] for seat in view.seats)
        table.play_on(3).do("ann", "stop").do("ann", "rematch")
    table.do("ann", "call_off").do("ann", "configure", game="hex")
    assert (table.view().hues, table.view().hue_count, table.view().seats[0].hues) == ((), 0, ())
    table.do("ann", "configure", game="prism", options={"players": 4})
    assert by_name(table) == hues | {"": (4,)}


def test_two_people_in_the_full_game_have_two_each():
    table = Table("prism", hues=[[6, 2], [3]])
    assert [seat.hues for seat in table.view().seats] == [(6, 2), (3, 1)]
    assert table.view().hues == (6, 3, 2, 1)
    assert table.do("ann", "configure", options={"quick": True}).view().hues == (6, 3)


def test_another_guests_choice_is_safe_and_any_other_hue_can_be_taken():
    table = Table("prism", ["me", "open", "bot:easy"]).do("bob", "sit", seat=2)
    assert table.do("bob", "set_hues", seat=2, hues=[1]).view().hues == (2, 1, 3)
    assert table.refused("ann", "set_hues", seat=1, hues=[1]) == "hue_taken"
    assert table.refused("ann", "set_hues", seat=2, hues=[4]) == "not_your_seat"
    view = table.do("ann", "set_hues", seat=1, hues=[3]).view()
    assert (view.hues, [seat.chose_hues for seat in view.seats]) == ((3, 1, 2), [True, True, False])
    assert family(hues=[[5], [6]]).do("ann", "set_hues", seat=1, hues=[6]).view().hues == (6, 2, 3)


def test_someone_who_comes_back_does_not_take_a_hue_that_was_chosen_meanwhile():
    table = Table("prism", ["open", "me", "open"]).do("bob", "sit", seat=1)
    table.do("bob", "set_hues", seat=1, hues=[5]).do("bob", "leave")
    table.do("ann", "set_hues", seat=2, hues=[5]).do("bob", "sit", seat=1)
    assert table.view().hues == (1, 5, 3)


def test_a_game_keeps_the_hues_that_it_began_with():
    table = Table("prism", ["me", "open", "bot:easy"]).do("bob", "sit", seat=2)
    table.do("bob", "set_hues", seat=2, hues=[6]).do("ann", "start").do("bob", "leave")
    assert table.refused("ann", "set_hues", seat=1, hues=[4]) == "already_started"
    assert table.view().seats[1].hues == (6,)
    view = table.play_on(3).do("ann", "stop").do("ann", "set_hues", seat=1, hues=[4]).view()
    assert (view.hues, view.final_seats[0].hues, view.seats[0].hues) == ((1, 6, 3), (1,), (4,))
    assert to_dict(table.room.record)["hues"] == [1, 6, 3]


@pytest.mark.parametrize(
    ("game", "hues"),
    [("hex", [[1]]), *(("prism", h) for h in ([[0]], [[7]], [[2, 2]], [[2], [2]], [[], [], []]))],
)
def test_a_choice_that_does_not_fit_is_refused(game, hues):
    with pytest.raises(RefusalError) as caught:
        Table(game, hues=hues)
    assert caught.value.code == "bad_hue"
    if len(hues) == 1:
        assert Table(game).refused("ann", "set_hues", seat=1, hues=hues[0]) == "bad_hue"
