"""What a change of game does to the options, the timer and the people at one screen."""

import pytest

from tests.rooms.table import Table


def family():
    table = Table("prism", ["me"] * 4, names=list("ABCD"), hues=[[], [], [6]])
    return table.do("ann", "start").play_on(4).do("ann", "stop")


def names(people):
    return "".join(one.name for one in people)


def test_quick_is_an_option_only_while_it_is_on_and_has_its_own_timer():
    table = Table("prism", options={"quick": False})
    assert (table.view().options, table.view().turn_seconds) == ({"players": 2, "undo": False}, 45)
    view = table.do("ann", "configure", options={"quick": True}).view()
    assert (view.options, view.turn_seconds) == ({"players": 2, "quick": True, "undo": False}, 15)
    assert table.do("ann", "configure", options={"players": 3}).view().options["quick"]
    view = table.do("ann", "configure", options={"quick": False}).view()
    assert ("quick" in view.options, view.turn_seconds) == (False, 45)
    assert Table("prism", options={"quick": True}).view().turn_seconds == 15
    view = Table().do("ann", "configure", game="prism", options={"quick": True}).view()
    assert view.turn_seconds == 15


@pytest.mark.parametrize("seconds", [None, 15, 30])
def test_a_timer_that_was_chosen_stays(seconds):
    table = Table("prism", turn_seconds=seconds).do("ann", "configure", options={"quick": True})
    assert table.view().turn_seconds == seconds


def test_options_that_change_nothing_keep_the_given_moves():
    move = Table("prism").room.record.position.legal_moves()[0]
    table = Table("prism", moves=[move]).do("ann", "configure", options={"quick": False})
    assert table.view().moves == (move,)


def test_for_children_a_change_of_game_chooses_a_small_one_unless_told_otherwise():
    table = Table(guided=True)
    view = table.do("ann", "configure", game="prism").view()
    assert (view.options["quick"], view.turn_seconds, view.for_children) == (True, None, True)
    options = table.do("ann", "configure", game="hex").view().options
    assert options == {"size": 5, "swap": False, "undo": False}
    table.do("ann", "configure", game="prism", options={"quick": False})
    assert "quick" not in table.do("ann", "configure", options={"players": 3}).view().options
    assert table.do("ann", "configure", game="hex", guided=False).view().options["size"] == 7


def test_at_one_screen_the_family_chooses_who_plays_and_all_come_back():
    table = family()
    before = {seat.name: (seat.score, seat.hues) for seat in table.view().seats}
    view = table.do("ann", "configure", game="hex").view()
    assert (names(view.seats), names(view.sitting_out), view.notice) == ("AB", "CD", None)
    view = table.do("ann", "swap_in", number=3, seat=1).view()
    assert (names(view.seats), names(view.sitting_out)) == ("CB", "DA")
    table.do("ann", "start").do("ann", "resign", seat=2)
    before["C"] = (before["C"][0] + 1, (6,))
    assert names(table.do("ann", "swap_in", number=4, seat=2).view().final_seats) == "CB"
    view = table.do("ann", "configure", game="prism").view()
    assert {seat.name: (seat.score, seat.hues) for seat in view.seats} == before
    assert (view.sitting_out, view.notice) == ([], None)


def test_whoever_has_sat_out_longest_gets_the_first_new_seat():
    table = family().do("ann", "configure", game="hex").do("ann", "swap_in", number=3, seat=1)
    view = table.do("ann", "configure", game="prism", options={"players": 3}).view()
    assert (names(view.seats), names(view.sitting_out)) == ("CBD", "A")
    assert len(table.do("ann", "configure", options={"quick": True}).view().seats) == 3
    view = table.do("ann", "configure", options={"players": 5}).view()
    assert [seat.kind for seat in view.seats] == ["person"] * 4 + ["open"]


def test_only_someone_who_sits_out_can_be_swapped_in_and_only_between_games():
    table = family().do("ann", "configure", game="hex")
    assert table.refused("ann", "swap_in", number=2, seat=1) == "no_such_person"
    assert table.refused("ann", "swap_in", number=3, seat=3) == "no_such_seat"
    assert table.do("ann", "start").refused("ann", "swap_in", number=3, seat=1) == "already_started"
