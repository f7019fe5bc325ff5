import pytest

from tests.rooms.table import Table, friends


def people(table):
    return [seat.person for seat in table.view().seats]


def test_people_pick_and_change_seats_and_bots_take_the_rest():
    table = Table("prism", ["me", "open", "open", "bot:easy"]).do("bob", "sit", seat=2)
    assert table.refused("eve", "sit", seat=2) == "seat_taken"
    assert table.refused("eve", "sit", seat=0) == "no_such_seat"
    table.do("bob", "sit", seat=3).do("ann", "start")
    assert people(table) == ["ann", None, "bob", None]
    assert [seat.level for seat in table.view().seats] == [None, "normal", None, "easy"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("pause", {}),
        ("resume", {}),
        ("rematch", {}),
        ("call_off", {}),
        ("configure", {"locked": True}),
        ("set_seat", {"seat": 1, "to": "open"}),
        ("remove", {"person": "ann"}),
    ],
)
def test_only_the_host_has_the_hosts_powers(kind, fields):
    assert friends().refused("bob", kind, **fields) == "not_host"


def test_nobody_acts_for_another_seat():
    assert friends().refused("bob", "resign", seat=1) == "not_your_seat"
    assert friends().refused("bob", "rename", seat=1, name="x") == "not_your_seat"


def test_a_one_screen_game_does_not_exist_for_others():
    assert Table(seats=["me", "bot:easy"]).refused("eve", "sit", seat=2) == "no_such_room"


def test_a_lock_keeps_out_newcomers_only():
    table = Table(seats=["me", "open"])
    table.arrive("bob")
    table.do("ann", "configure", locked=True).drop("bob")
    assert table.refused("eve", "sit", seat=2) == "locked"
    assert people(table.do("bob", "sit", seat=2)) == ["ann", "bob"]


def test_someone_removed_leaves_a_bot_and_cannot_return():
    table = friends().do("ann", "remove", person="bob")
    assert table.view().seats[1].kind == "bot"
    assert table.refused("bob", "sit", seat=2) == "removed"


def test_a_late_arrival_watches_or_takes_over_a_bot():
    table = friends("prism", ["me", "open", "open"])
    table.arrive("eve")
    assert [watcher.name for watcher in table.view().watchers] == ["eve"]
    assert table.refused("bob", "sit", seat=3) == "already_started"
    table.move("ann").move("bob").do("eve", "sit", seat=3).wait(10)
    assert (table.view().turn, table.view().seconds_left) == (3, 35)


def test_the_room_switches_games_and_keeps_its_people():
    table = friends().do("bob", "resign")
    table.do("ann", "configure", game="prism", options={"players": 4}).do("bob", "sit", seat=4)
    view = table.view()
    assert (view.phase, view.game, view.turn_seconds) == ("lobby", "prism", 45)
    assert people(table.do("ann", "configure", game="hex")) == ["ann", "bob"]
    assert table.view().seats[0].score == 1


def test_a_bot_stands_in_after_20_seconds_and_until_the_return():
    table = friends()
    table.drop("bob")
    table.wait(100).move("ann")
    assert table.view().seats[1].away
    assert (table.wait(19).ply, table.wait(1).ply) == (1, 2)
    assert table.view().seats[1].stand_in == "away"
    assert table.refused("eve", "sit", seat=2) == "seat_taken"
    assert table.move("ann").wait(1).ply == 4
    table.arrive("bob")
    assert table.move("ann").wait(100).ply == 5
    table.drop("bob")
    assert (table.wait(19).ply, table.wait(1).ply) == (5, 6)


def test_the_host_can_turn_stand_ins_off_and_free_a_seat():
    table = friends().do("ann", "configure", stand_ins=False).move("ann")
    table.drop("bob")
    assert table.wait(1000).ply == 1
    table.do("ann", "set_seat", seat=2, to="open").do("eve", "sit", seat=2)
    assert people(table) == ["ann", "eve"]


def test_two_timeouts_in_a_row_bring_the_stand_in_until_im_back():
    table = friends(turn_seconds=30).move("ann").wait(30).move("ann").move("bob")
    assert table.move("ann").wait(30).view().seats[1].stand_in is None
    assert table.move("ann").wait(30).view().seats[1].stand_in == "idle"
    assert table.move("ann").wait(1).ply == 10
    assert table.do("bob", "back").move("ann").wait(29).ply == 11


def test_a_host_who_is_sending_the_link_stays_the_host():
    table = Table(seats=["me", "open"]).do("bob", "sit", seat=2)
    table.drop("ann")
    assert table.wait(330).refused("bob", "start") == "not_host"


def test_in_a_game_the_hosts_powers_pass_on_and_come_back():
    table = friends()
    table.drop("ann")
    table.arrive("eve")
    assert table.wait(20).do("bob", "pause").view("bob").is_host
    assert table.refused("bob", "remove", person="ann") == "is_host"
    table.arrive("ann")
    assert table.refused("bob", "resume") == "not_host"


def test_whoever_acts_for_the_host_can_start_the_next_game_from_the_lobby():
    table = friends().do("ann", "resign")
    table.drop("ann")
    table.wait(21).do("bob", "configure", game="prism").do("bob", "start")
    assert table.view("bob").phase == "playing"


def test_a_result_keeps_its_people_whoever_comes_and_goes():
    table = friends().do("bob", "resign").do("bob", "leave").do("cat", "sit", seat=2)
    view = table.do("ann", "leave").view("cat")
    assert [(seat.name, seat.resigned, seat.score, seat.mine) for seat in view.final_seats] == [
        ("ann", False, 1, False),
        ("bob", True, 0, False),
    ]
    assert table.do("ann", "rematch").view().final_seats == []
