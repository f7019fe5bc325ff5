"""Banks and days a move."""

import pytest

from hexhall import rooms, write_record
from hexhall.records.move_times import MoveTime
from hexhall.rooms import Phase, RefusalError
from hexhall.rooms.game.clock import LAG_SECONDS
from hexhall.time_rules import Bank, Days
from tests.rooms.table import Table, friends

DAY = 86_400


def under_way(**plan):
    """Both have moved, and `ann` has a minute."""
    return friends(clock=Bank(60, 5), **plan).move("ann", "a1").move("bob", "b1")


def test_banks_start_after_each_sides_first_move_and_gain_their_increment():
    table = friends(clock=Bank(60, 5)).wait(500).move("ann", "a1").wait(400)
    assert (table.view().banks, table.view().seconds_left) == ([], None)
    table.move("bob", "b1").wait(10)
    assert (table.view().banks, table.view().seconds_left) == ([50, 60], 50)
    table.move("ann", "c1").wait(0.25).move("bob", "d1")
    assert table.view().banks == [55 + LAG_SECONDS, 65]
    assert table.room.record.times == (
        *(MoveTime(500, None), MoveTime(400, 60)),
        *(MoveTime(10, 55.5), MoveTime(0.25, 65)),
    )


def test_running_out_loses_with_nobody_there_and_the_sgf_says_so():
    table = under_way()
    table.drop("ann"), table.drop("bob")
    assert table.wait(60).room.phase is Phase.PLAYING
    view = table.wait(1).view()
    assert (view.ending, view.winners, view.banks, table.ply) == ("time", (2,), [0, 60], 2)
    assert [seat.score for seat in view.seats] == [0, 1]
    sgf = write_record(table.room.record, "sgf")
    assert "TM[60]OT[5 fischer]RE[W+Time];B[a1]TS[0];W[b1]WL[60]TS[0]" in sgf
    assert table.do("bob", "ask_rematch").do("ann", "rematch").view().banks == []


@pytest.mark.parametrize("kind", ["move", "resign", "pause", "leave", "undo", "call_off"])
def test_a_little_lag_is_forgiven_and_nothing_later_changes_the_outcome(kind):
    in_time, late = under_way(), under_way(options={"undo": True})
    in_time.now += 60 + LAG_SECONDS - 0.01
    assert in_time.move("ann", "c1").view().banks[0] == 5.01
    late.now += 60 + LAG_SECONDS
    fields = {"ply": 2, "move": "c1"} if kind == "move" else {}
    assert late.refused("ann", kind, **fields) == "out_of_time"
    assert rooms.check_flag(late.room, late.moment).record.ending == "time"


def test_either_player_calls_a_game_off_only_until_the_banks_start():
    table = friends(clock=Bank(60)).move("ann", "a1")
    assert table.view("bob").can_call_off
    assert not table.view("eve").can_call_off
    assert table.do("bob", "call_off").room.phase is Phase.LOBBY
    table = under_way(options={"undo": True})
    table.do("ann", "undo").do("bob", "answer_undo", agree=True)
    assert (table.ply, table.refused("bob", "call_off")) == (0, "not_host")


@pytest.mark.parametrize("clock", [Bank(3600), Days(1)])
def test_nothing_is_done_to_someone_who_is_away(clock):
    table = friends(clock=clock, options={"undo": True}).move("ann", "a1").move("bob", "b1")
    table.move("ann", "c1").drop("bob")
    table.do("ann", "undo").do("ann", "pause").wait(1000)
    assert (table.ply, table.room.paused) == (3, False)
    assert table.refused("ann", "set_seat", seat=2, to="bot:easy") == "on_the_clock"
    assert table.refused("ann", "set_seat", seat=1, to="bot:master") == "on_the_clock"
    assert table.refused("ann", "leave") == "on_the_clock"
    assert table.refused("ann", "remove", person="bob") == "on_the_clock"
    for change in ({"hints": True}, {"clock": None}, {"turn_seconds": 30}):
        assert table.refused("ann", "configure", **change) == "on_the_clock"
    table.drop("ann"), table.arrive("bob")
    assert not table.wait(1000).view("bob").is_host


def test_a_pause_takes_both_and_costs_no_time():
    table = under_way().wait(10).do("bob", "pause")
    assert table.view("ann").pause_request.awaits_me
    assert table.do("ann", "resume").view("bob").notice.kind == "pause_declined"
    table.do("bob", "pause").do("ann", "pause").wait(5000)
    assert (table.room.paused, table.view().seconds_left) == (True, 50)
    assert table.view("bob").notice is None
    assert table.do("bob", "resume").wait(20).view().seconds_left == 30
    assert table.do("ann", "pause").move("ann", "c1").view().pause_request is None
    one_screen = Table(clock=Bank(60)).do("ann", "start")
    assert one_screen.do("ann", "pause").room.paused


def test_a_pause_begins_when_the_last_who_was_awaited_resigns():
    table = Table("prism", ("me", "open", "open"), clock=Days(1))
    table.do("bob", "sit", seat=2).do("cat", "sit", seat=3).do("ann", "start")
    assert not table.do("ann", "pause").do("bob", "pause").room.paused
    assert table.do("cat", "resign").room.paused


def test_whoever_takes_over_from_a_slow_bot_has_its_whole_bank():
    table = Table(seats=("me", "open"), clock=Bank(60)).do("ann", "start")
    table.move("ann").wait(1).move("ann").now += 100
    assert table.do("bob", "sit", seat=2).view().seconds_left == 60


def test_each_move_has_its_days():
    table = friends(clock=Days(3)).wait(2 * DAY).move("ann", "a1").wait(DAY)
    assert table.view().seconds_left == 2 * DAY
    assert table.wait(2 * DAY + 1).view().winners == (1,)
    assert table.room.record.times == (MoveTime(2 * DAY),)


def test_in_prism_hex_a_bot_takes_the_seat_and_plays_in_the_empty_room():
    table = friends("prism", ("me", "open", "bot:easy"), clock=Days(1)).move("ann")
    table.drop("ann"), table.drop("bob")
    view = table.wait(DAY + 10).view("bob")
    assert (view.turn_seconds, view.seats[1].kind, view.notice.kind) == (None, "bot", "out_of_time")
    assert (table.ply, view.turn) == (3, 1)
    assert DAY - 10 < view.seconds_left < DAY


def test_a_bot_hurries_as_its_bank_runs_low_and_never_loses_on_time():
    table = Table(seats=("bot:easy", "bot:easy"), options={"size": 11}, clock=Bank(2))
    table.do("ann", "start").wait(2)
    step = rooms.scheduled_step(table.room, table.moment)
    assert step.seconds < 0.1
    table.now += 100
    assert table.wait(100).room.record.ending is None
    assert table.room.phase is Phase.OVER


def test_a_clock_takes_the_turn_timers_place():
    table = Table("prism", ("me", "open"))
    assert table.refused("ann", "configure", clock={"seconds": 60}) == "bad_clock"
    assert table.refused("ann", "configure", clock={"days": 1}, turn_seconds=30) == "bad_clock"

    def after(**change):
        view = table.do("ann", "configure", **change).view()
        return view.clock, view.turn_seconds

    assert after(clock={"days": 2}) == (Days(2), None)
    assert after(game="hex", turn_seconds=None) == (Days(2), None)
    assert after(clock={"seconds": 60}) == (Bank(60), None)
    assert after(turn_seconds=30) == (None, 30)
    assert after(clock={"seconds": 60}, turn_seconds=None) == (Bank(60), None)
    assert after(game="prism") == (None, 45)
    with pytest.raises(RefusalError, match="no bank"):
        Table("prism", clock=Bank(60))


@pytest.mark.parametrize("clock", [Bank(60), Days(1)])
@pytest.mark.parametrize("by_way_of_the_lobby", [False, True])
def test_another_game_on_a_clock_waits_for_everyone_and_is_listed(clock, by_way_of_the_lobby):
    table = friends(clock=clock).do("bob", "resign").do("bob", "ask_rematch").do("bob", "dismiss")
    if by_way_of_the_lobby:
        table.do("ann", "configure", options={})
    table.do("ann", "start" if by_way_of_the_lobby else "rematch").wait(9 * DAY)
    assert (table.room.turn, table.room.games_played, table.room.game.dismissed) == (None, 1, set())
    assert [seat.awaited for seat in table.view().seats] == [False, True]
    assert table.do("bob", "ask_rematch").room.phase is Phase.PLAYING


def test_a_clock_that_is_set_behind_someones_back_needs_their_consent():
    table = Table(seats=("me", "open"), clock=Days(7)).do("bob", "sit", seat=2)
    table.drop("bob")
    assert not table.view().seats[1].awaited
    table.do("ann", "configure", clock={"days": 1})
    assert table.do("ann", "start").room.phase is Phase.LOBBY
    table.drop("ann"), table.arrive("bob")
    assert table.view("bob").seats[1].awaited
    assert table.do("bob", "ask_rematch").room.phase is Phase.PLAYING


@pytest.mark.parametrize("is_there", [False, True])
@pytest.mark.parametrize(
    ("kind", "change"),
    [
        *(
            ("configure", c)
            for c in ({"game": "prism"}, {"options": {"size": 9}}, {"stake": "lunch"})
        ),
        ("set_handicap", {"seat": 2, "handicap": 3}),
    ],
)
def test_a_change_of_terms_is_asked_of_whoever_is_not_there_to_see_it(is_there, kind, change):
    table = Table(seats=("me", "open"), clock=Days(7)).do("bob", "sit", seat=2)
    if not is_there:
        table.drop("bob")
    assert bool(table.do("ann", kind, **change).do("ann", "start").room.turn) == is_there


def test_someone_who_lost_a_seat_has_the_room_listed_while_they_may_come_back():
    table = friends().do("ann", "set_seat", seat=2, to="open")
    table.drop("bob")
    assert table.room.followers == {"ann", "bob"}
    assert table.do("ann", "configure", locked=True).room.followers == {"ann"}


def test_agreeing_begins_nothing_that_the_host_has_not_asked_for_or_has_taken_back():
    table = friends(clock=Days(1)).do("bob", "resign").do("ann", "rematch").do("ann", "dismiss")
    assert table.do("bob", "ask_rematch").room.phase is Phase.OVER


def test_any_new_game_is_listed_and_one_on_a_clock_stays_so():
    table = friends().do("bob", "resign").do("bob", "dismiss").do("ann", "rematch")
    assert (table.room.phase, table.room.game.dismissed) == (Phase.PLAYING, set())
    assert friends(clock=Days(1)).refused("bob", "dismiss") == "on_the_clock"


@pytest.mark.parametrize("asker", ["ann", "bob"])
def test_an_undo_takes_the_increment_back_and_costs_only_the_asker(asker):
    table = friends(clock=Bank(60, 10), options={"undo": True}).move("ann").move("bob")
    table.move("ann").move("bob")
    if asker == "bob":
        table.move("ann")
    other, seat = ("bob", 0) if asker == "ann" else ("ann", 1)
    before = table.view().banks
    for _ in range(3):
        table.wait(2 + LAG_SECONDS).move(asker).do(asker, "undo").wait(20)
        table.do(other, "answer_undo", agree=True)
    before[seat] -= 6
    assert table.view().banks == before


def test_an_undo_of_the_first_moves_gains_nothing_and_none_loses_on_the_spot():
    table = under_way(options={"undo": True}).do("ann", "undo").do("bob", "answer_undo", agree=True)
    assert table.move("ann").move("bob").view().banks == [60, 60]
    table.wait(59).move("ann").move("bob").wait(6).do("ann", "undo")
    assert table.do("bob", "answer_undo", agree=True).view().banks == [1, 60]


def test_on_one_screen_a_bank_stops_while_nobody_is_there():
    table = Table(clock=Bank(60)).do("ann", "start").move("ann").move("ann").wait(10)
    table.drop("ann")
    assert (rooms.wake_at(table.wait(DAY).room), table.room.phase) == (None, Phase.PLAYING)
    table.arrive("ann")
    assert table.wait(5).view().banks == [45, 60]
    assert table.wait(46).view().ending == "time"


def test_a_one_screen_turn_that_could_not_be_stopped_begins_again():
    table = Table(clock=Bank(60)).do("ann", "start").move("ann").move("ann").wait(10)
    table.drop("ann")
    table.now += DAY
    table.arrive("ann")
    assert table.view().banks == [60, 60]
    assert table.move("ann").view().banks == [60, 60]


def test_nobody_loses_by_a_pause_that_ends_while_they_are_away():
    table = under_way().do("ann", "pause").do("bob", "pause").do("ann", "dismiss")
    table.drop("ann")
    assert table.refused("bob", "resume") == "someone_away"
    table.arrive("ann")
    assert (table.do("bob", "resume").room.paused, table.room.game.dismissed) == (False, set())
    table = friends(clock=Days(1)).wait(DAY - 60).do("ann", "pause").do("bob", "pause")
    table.drop("ann")
    assert table.do("bob", "resume").view().seconds_left == DAY


def test_between_games_over_days_the_host_stays_the_host():
    table = friends(clock=Days(1)).do("bob", "resign")
    table.drop("ann")
    assert table.wait(1000).refused("bob", "set_seat", seat=1, to="open") == "not_host"


@pytest.mark.parametrize("kind", ["call_off", "undo"])
def test_a_request_finds_someone_who_put_the_game_away(kind):
    table = under_way(options={"undo": True}).do("ann", "pause").do("bob", "pause")
    assert table.do("bob", "dismiss").do("ann", kind).room.game.dismissed == set()


def test_over_days_a_request_to_pause_outlasts_the_askers_move():
    table = friends(clock=Days(1)).do("ann", "pause").move("ann")
    assert table.do("bob", "pause").room.paused
