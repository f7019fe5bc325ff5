"""Names and wins stay with people, and a result goes to whoever played for it."""

import pytest

from hexhall import rooms
from hexhall.rooms import Guest, erase_guest, snapshot
from hexhall.rooms.commands import Sit
from hexhall.rooms.game.state import Notice
from tests.rooms.table import Table, friends

#: Black needs three stones in the first column, and White cannot be quicker.
SMALL = {"options": {"size": 3}}


def standing(table):
    return [(seat.name, seat.score) for seat in table.view().seats]


def played(table):
    return [(p.seat, p.kind, p.name, p.plies, p.main, p.won) for p in table.view().players]


def bot_plays(table, move):
    step = rooms.scheduled_step(table.room, table.moment)
    table.now = max(table.now, step.at)
    table.room = rooms.take_scheduled(table.room, step, move, table.moment)
    return table


@pytest.fixture
def table():
    """A lobby for three, in which `cat`, renamed Kit, has won a game."""
    table = Table("hex", ["me", "open"]).do("cat", "sit", seat=2).do("cat", "rename", name="Kit")
    table.do("ann", "start").do("ann", "resign")
    table.do("ann", "configure", game="prism", options={"players": 3}).do("cat", "sit", seat=3)
    return table.do("bob", "sit", seat=2)


@pytest.mark.parametrize(
    "change",
    [
        ("configure", {"game": "hex"}),
        ("configure", {"options": {"players": 2}}),
        ("set_seat", {"seat": 3, "to": "bot:easy"}),
        ("set_seat", {"seat": 3, "to": "open"}),
    ],
    ids=str,
)
def test_someone_who_loses_a_seat_is_told_and_keeps_their_name_and_wins(table, change):
    view = table.do("ann", change[0], **change[1]).view("cat")
    assert (view.notice, view.watchers[0].score) == (Notice("seat_lost"), 1)
    table.do("ann", "configure", game="prism", options={"players": 4}).do("cat", "sit", seat=4)
    assert (standing(table)[3], table.view("cat").notice) == (("Kit", 1), None)


def test_watching_for_a_while_costs_nothing(table):
    assert table.do("cat", "leave").view("cat").notice is None
    assert standing(table.do("cat", "sit", seat=3))[2] == ("Kit", 1)


def test_a_guest_who_has_taken_a_new_name_sits_down_under_it(table):
    table.do("cat", "leave")
    sitting = Guest("cat", "Kate"), Sit("sit", 3)
    table.room = rooms.obey(table.room, *sitting, table.moment)
    assert standing(table)[2] == ("Kate", 1)


def test_people_on_one_screen_come_back_from_being_bots():
    table = Table(names=["Mina", "Joon"]).do("ann", "start").do("ann", "resign", seat=1)
    for to in ("bot:easy", "me"):
        table.do("ann", "set_seat", seat=2, to=to).do("ann", "set_seat", seat=1, to=to)
    assert standing(table) == [("Mina", 0), ("Joon", 1)]


def test_standing_up_in_a_game_wins_no_time_and_erases_no_hint():
    table = friends(turn_seconds=30).do("ann", "configure", hints=True).move("ann").wait(20)
    table.room = rooms.take_hint(table.room, Guest("bob"), table.moment)
    view = table.do("bob", "leave").wait(0.5).do("bob", "sit", seat=2).view()
    assert (view.seconds_left, view.seats[1].hints) == (9.5, 1)


def test_nothing_else_winds_the_clock_back():
    table = friends(turn_seconds=30).wait(30).move("bob").wait(20)
    table.do("ann", "back").do("ann", "configure", stand_ins=False)
    assert table.view().seconds_left == 10


def test_a_resignation_outlasts_standing_up():
    table = friends("prism", ["me", "open", "open"]).do("bob", "resign").do("bob", "leave")
    assert table.refused("bob", "sit", seat=3) == "finished"
    assert table.do("bob", "sit", seat=2).view().seats[1].resigned


def test_a_removed_players_game_is_still_theirs():
    table = friends(**SMALL).move("ann", "a1").move("bob", "c1").move("ann", "a2")
    table.move("bob", "c2").do("ann", "remove", person="bob").move("ann", "a3")
    assert table.room.record.names == ("ann", "bob")
    assert played(table)[1:] == [
        (2, "person", "bob", (1, 3), True, False),
        (2, "bot", "", (), False, False),
    ]


def test_a_stand_ins_win_is_not_the_absent_persons():
    table = friends(**SMALL)
    table.drop("ann")
    bot_plays(bot_plays(table, "a1").move("bob", "c1"), "a2").move("bob", "c2")
    assert standing(bot_plays(table, "a3")) == [("ann", 0), ("bob", 0)]
    assert table.room.record.names == ("normal bot", "bob")


def test_a_win_on_the_timers_moves_keeps_the_name_but_scores_nothing():
    table = Table(turn_seconds=30, names=["Mina", "Joon"], **SMALL).do("ann", "start")
    bot_plays(bot_plays(table, "a1").move("ann", "c1"), "a2").move("ann", "c2").move("ann", "a3")
    assert (table.room.record.names, standing(table)[0]) == (("Mina", "Joon"), ("Mina", 0))


def test_playing_a_bots_last_move_wins_nothing():
    table = Table(seats=["bot:easy", "me"], online=True, **SMALL).do("ann", "start")
    bot_plays(bot_plays(table, "a1").move("ann", "c1"), "a2").move("ann", "c2")
    table.do("eve", "sit", seat=1).move("eve", "a3")
    assert (table.room.record.names[0], standing(table)[0]) == ("easy bot", ("eve", 0))
    assert played(table)[:2] == [
        (1, "bot", "", (0, 2), True, True),
        (1, "person", "eve", (4,), False, False),
    ]


def test_a_win_follows_whoever_made_most_moves_to_the_bench():
    table = friends(**SMALL).move("ann", "a1").move("bob", "c1").move("ann", "a2")
    bot_plays(table.move("bob", "c2").do("ann", "leave"), "a3")
    assert standing(table) == [("", 0), ("bob", 0)]
    assert standing(table.do("ann", "sit", seat=1))[0] == ("ann", 1)


def test_moves_that_were_taken_back_count_for_nobody():
    table = Table(options={"undo": True}).do("ann", "start").move("ann").move("ann")
    table.do("ann", "undo").do("ann", "resign")
    assert [player.plies for player in table.view().players] == [(0,), ()]


def test_a_person_can_be_renamed_in_a_game_and_a_result_is_written_once():
    table = friends().move("ann").do("ann", "rename", name="Annie").do("bob", "resign")
    assert table.do("ann", "rename", name="Later").room.record.names == ("Annie", "bob")


def test_an_erased_hosts_room_goes_to_whoever_sits_next_and_no_bot_gets_their_win():
    table = friends(options={"size": 3})
    for name, move in [("ann", "b1"), ("bob", "a1"), ("ann", "b2"), ("bob", "a2")]:
        table.move(name, move)
    table.do("bob", "leave")
    table.room = erase_guest(table.room, "ann", table.moment)
    assert "ann" not in snapshot.write(table.room)
    view = table.do("bob", "sit", seat=2).do("bob", "resign").view("bob")
    assert (view.is_host, view.winners, [seat.score for seat in view.seats]) == (True, (1,), [0, 0])
