import pytest

from hexhall import rooms
from hexhall.records import to_dict
from hexhall.rooms import Guest, RefusalError
from tests.rooms.table import Table, friends


def test_each_game_has_its_own_default_timer():
    assert Table("hex").view().turn_seconds is None
    assert Table("prism").view().turn_seconds == 45
    assert Table("prism", turn_seconds=None).view().turn_seconds is None


@pytest.mark.parametrize(
    "plan",
    [
        {"seats": ["me"] * 3},
        {"options": {"size": 2}},
        {"moves": ["d4", "d4"]},
        {"game": "prism", "options": {"players": 3}},
        {"options": {"size": 3}, "setup": {"black": ["a1", "a2", "a3"]}},
    ],
)
def test_a_game_that_cannot_be_played_is_refused(plan):
    with pytest.raises(RefusalError) as caught:
        Table(**plan)
    assert caught.value.code == "bad_setup"


def test_each_bad_move_has_its_own_refusal():
    table = friends().move("ann", "d4")
    assert table.refused("eve", "move", ply=1, move="a1") == "not_seated"
    assert table.refused("ann", "move", ply=0, move="d4") == "stale"
    assert table.refused("ann", "move", ply=1, move="a1") == "not_your_turn"
    assert table.refused("bob", "move", ply=1, move="d4") == "occupied"
    assert table.refused("bob", "move", ply=1, move="dance") == "malformed_move"


def test_a_repeated_last_move_is_stale_rather_than_late_for_the_game():
    table = Table(options={"size": 3}, setup={"black": ["a1", "a2"]}).do("ann", "start")
    assert table.move("ann", "a3").view().winners == (1,)
    assert table.refused("ann", "move", ply=0, move="a3") == "stale"
    assert table.refused("ann", "move", ply=1, move="b1") == "game_over"


def test_the_timer_moves_when_the_time_is_up():
    table = Table(turn_seconds=30).do("ann", "start").wait(29)
    assert (table.ply, table.view().seconds_left) == (0, 1)
    view = table.wait(1).view()
    assert (table.ply, view.last_mover, view.seconds_left) == (1, "timer", 30)


def test_a_timeout_that_a_move_has_overtaken_changes_nothing():
    table = Table(turn_seconds=30).do("ann", "start")
    step = rooms.scheduled_step(table.room, table.moment)
    table.now += 30
    room = table.move("ann", "d4").room
    assert rooms.take_scheduled(room, step, "a1", table.moment) is room


def test_a_pause_keeps_the_time_left_and_stops_all_moves():
    table = Table(turn_seconds=30).do("ann", "start").wait(10).do("ann", "pause").wait(500)
    assert table.refused("ann", "move", ply=0, move="d4") == "paused"
    table.drop("ann")
    assert table.wait(500).do("ann", "resume").view().seconds_left == 20
    assert (table.wait(19).ply, table.wait(1).ply) == (0, 1)


def test_bots_pause_before_each_move():
    table = Table("prism", ["me", *["bot:easy"] * 5]).do("ann", "start").move("ann")
    assert [table.wait(0.91).ply for _ in range(6)] == [2, 3, 4, 5, 6, 6]


def test_a_room_that_nobody_has_open_sleeps_and_wakes_with_a_whole_turn():
    table = Table("prism", ["bot:easy", "me"]).do("ann", "start")
    table.drop("ann")
    assert table.wait(3600).ply == 0
    table.arrive("ann")
    table.wait(40).drop("ann")
    table.wait(3600).arrive("ann")
    assert (table.ply, table.view().seconds_left) == (1, 45)


def test_a_reload_wins_no_time():
    table = Table(turn_seconds=30).do("ann", "start").wait(10)
    table.drop("ann")
    table.wait(1).arrive("ann")
    assert table.view().seconds_left == 19


def test_undo_is_off_by_default():
    assert Table().do("ann", "start").move("ann").refused("ann", "undo") == "undo_off"


def test_undo_goes_back_over_the_bots_to_my_last_decision():
    table = Table("prism", ["bot:easy", "me", "bot:easy"], options={"undo": True})
    assert table.do("ann", "start").wait(5).refused("ann", "undo") == "nothing_to_undo"
    old_turn = table.room.turn_id
    assert table.move("ann").wait(5).ply == 4
    assert (table.do("ann", "undo").ply, table.view().turn) == (1, 2)
    move = table.room.record.position.legal_moves()[0]
    assert table.refused("ann", "move", ply=1, move=move, turn_id=old_turn) == "stale"


def test_resigning_ends_hex():
    view = friends().do("bob", "resign").view()
    assert (view.phase, view.winners, view.ending) == ("over", (1,), "resign")


def test_in_prism_hex_a_bot_plays_on_for_whoever_resigns_and_the_rest_can_be_skipped():
    table = Table("prism", ["me", "bot:easy"]).do("ann", "start")
    assert table.refused("ann", "skip") == "people_playing"
    assert table.do("ann", "resign").wait(2).ply == 2
    assert table.view().can_skip
    view = table.do("ann", "skip").wait(0).view()
    assert (view.phase, view.seats[0].resigned, view.seats[0].score) == ("over", True, 0)


def test_a_rematch_passes_the_first_move_on_and_keeps_the_score():
    table = Table(names=["Mina", "Joon"]).do("ann", "start")
    first_game = table.room.game.id
    for _ in range(3):
        table.do("ann", "resign", seat=2).do("ann", "rematch")
    assert [(seat.name, seat.score) for seat in table.view().seats] == [("Joon", 1), ("Mina", 2)]
    assert table.room.game.id != first_game
    assert table.do("ann", "resign").room.record.names == ("Joon", "Mina")


def test_seats_are_shuffled_only_if_wanted():
    def order(**plan):
        table = Table("prism", ["me"] * 6, **plan).do("ann", "start")
        return [seat.number for seat in table.view().seats]

    assert order() == sorted(order(shuffle=True)) != order(shuffle=True)


def test_the_nameless_keep_their_numbers_in_the_record_of_a_rematch():
    table = Table(seats=["me", "bot:easy"], names=[""]).do("ann", "start").do("ann", "resign")
    assert table.room.record.names == ("", "easy bot")
    table.do("ann", "rematch").do("ann", "resign")
    assert table.room.record.names == ("easy bot 2", "Player 1")


def test_a_request_counts_for_nothing_once_its_guest_has_closed_the_room():
    table = Table(turn_seconds=30).do("ann", "start").wait(14)
    table.presence.requested(Guest("ann"), table.now)
    table.drop("ann")
    assert table.wait(3600).ply == 0


def test_a_timeout_is_shown_until_that_person_moves():
    table = Table(turn_seconds=30).do("ann", "start").wait(30).move("ann")
    assert [seat.timed_out for seat in table.view().seats] == [True, False]
    assert [seat.timed_out for seat in table.move("ann").view().seats] == [False, False]


def test_a_repeated_resignation_does_not_reach_a_second_seat():
    table = Table("prism", ["me"] * 3).do("ann", "start").move("ann").do("ann", "resign")
    assert table.refused("ann", "resign") == "finished"
    assert [seat.resigned for seat in table.view().seats] == [False, True, False]
    assert table.do("ann", "resign", seat=1).view().seats[0].resigned


def test_a_record_says_when_a_seat_resigned_and_an_undo_leaves_that_standing():
    table = Table("prism", ["me"] * 3, options={"undo": True}).do("ann", "start")
    table.move("ann").move("ann").do("ann", "resign", seat=2)
    assert to_dict(table.room.record)["resigned"] == [{"seat": 2, "ply": 2}]
    assert to_dict(table.do("ann", "undo").room.record)["resigned"] == [{"seat": 2, "ply": 0}]
    assert "resigned" not in to_dict(table.do("ann", "call_off").room.record)


def test_every_game_of_a_room_begins_after_its_opening():
    table = Table(options={"swap": True, "undo": True}, moves=["d4"]).do("ann", "start")
    assert table.view().board.can_swap
    assert table.refused("ann", "undo") == "nothing_to_undo"
    table.move("ann", "swap-pieces").do("ann", "resign").do("ann", "rematch")
    assert table.view().moves == ("d4",)
