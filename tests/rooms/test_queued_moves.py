"""A move that is queued out of turn, and a preview that the timer places."""

from random import Random

import pytest

from hexhall import Prism, codec, rooms
from hexhall.local.rooms import DeviceRooms
from hexhall.rooms.game.state import DroppedMove
from hexhall.time_rules import Bank, Days
from tests.plays import random_record
from tests.rooms.table import Table, friends, three_friends

QUICK = {"quick": True}
UNDO = {"undo": True}


def moves(table):
    return list(table.room.record.moves)


def legal(table, colour):
    return table.room.record.position.legal_moves(colour)[-1]


def kinds(table, seat):
    return {one.kind for one in table.room.game.players if one.seat == seat and one.plies}


@pytest.mark.parametrize("time", [{"turn_seconds": 10}, {"clock": Days(1)}, {"clock": Bank(60)}])
def test_it_is_played_as_the_persons_own_move_while_they_are_away(time):
    table = friends(**time).queue("bob", "D4")
    assert (table.view("bob").premove.move, moves(table)) == ("d4", [])
    table.drop("bob")
    view = table.move("ann", "a1").view("bob")
    assert (view.moves, view.turn, view.last_mover) == (("a1", "d4"), 1, "person")
    assert (view.premove, view.premove_dropped, view.moved_at) == (None, None, [1, 2])
    assert kinds(table, 2) == {"person"}


def test_it_takes_nothing_from_a_bank():
    table = friends(clock=Bank(60, 2)).move("ann", "a1").move("bob", "b1").queue("bob", "d4")
    assert table.wait(10.5).move("ann", "a2").view().banks == [52, 62]


def test_it_follows_a_move_of_the_timers_or_a_bots():
    table = friends(turn_seconds=10, options={"size": 19}).queue("bob", "a1")
    assert moves(table.wait(10))[1:] == ["a1"]
    table = Table(seats=["bot:easy", "me"], online=True, options={"size": 19}).do("ann", "start")
    assert moves(table.queue("ann", "a1").wait(1))[1:] == ["a1"]


def test_it_goes_before_a_stand_in_and_sends_it_away():
    table = friends(turn_seconds=10, options={"size": 19})
    table.move("ann").wait(10).move("ann").wait(10)
    assert table.view().seats[1].stand_in == "idle"
    view = table.queue("bob", "a1").move("ann").view()
    assert (view.moves[-1], view.seats[1].stand_in) == ("a1", None)


def test_several_are_played_in_a_chain():
    table = three_friends()
    second, third = legal(table, 2), legal(table, 3)
    table.queue("cat", third).queue("bob", second).move("ann")
    assert (moves(table)[1:], table.room.turn) == ([second, third], 1)


def test_it_waits_for_a_pause_to_end():
    table = friends().move("ann", "a1").do("ann", "pause").queue("bob", "d4").wait(600)
    assert moves(table) == ["a1"]
    assert moves(table.do("ann", "resume")) == ["a1", "d4"]


def test_only_its_owner_is_told_why_it_was_not_played_until_they_move():
    table = friends(turn_seconds=10).queue("bob", "d4").move("ann", "d4")
    view = table.view("bob")
    assert (view.turn, view.premove, view.seconds_left) == (2, None, 10)
    assert view.premove_dropped == DroppedMove("d4", "occupied")
    assert table.view().premove_dropped is table.view("eve").premove_dropped is None
    assert table.wait(10).move("ann").view("bob").premove_dropped
    assert table.move("bob").view("bob").premove_dropped is None


def test_a_new_one_replaces_the_old_and_null_withdraws_it():
    table = friends().queue("bob", "d4").queue("bob", "c3")
    assert table.view("bob").premove.move == "c3"
    assert moves(table.queue("bob", None).move("ann", "a1")) == ["a1"]
    table = friends().queue("bob", "d4").move("ann", "d4").queue("bob", None)
    assert table.view("bob").premove_dropped is None


@pytest.mark.parametrize(
    ("move", "code"),
    [("a1", "occupied"), ("z9", "off_board"), ("?", "malformed_move"), ("pass", "malformed_move")],
)
def test_one_that_is_illegal_already_is_refused_and_the_old_one_stays(move, code):
    table = friends().move("ann", "a1").queue("ann", "d4")
    assert table.refused("ann", "premove", ply=1, move=move) == code
    assert table.view().premove.move == "d4"


def test_it_needs_a_seat_in_a_running_online_game():
    queue = {"ply": 0, "move": "d4"}
    assert friends().refused("eve", "premove", **queue) == "not_seated"
    assert Table(seats=["me", "open"]).refused("ann", "premove", **queue) == "not_started"
    assert friends().do("ann", "resign").refused("bob", "premove", **queue) == "game_over"
    assert Table().do("ann", "start").refused("ann", "premove", **queue) == "not_online"
    table = three_friends().do("bob", "resign")
    assert table.refused("bob", "premove", ply=0, move=legal(table, 2)) == "finished"


@pytest.mark.parametrize("names_turn", [True, False])
def test_one_that_the_others_moves_overtook_still_counts_but_only_once(names_turn):
    table = three_friends()
    sent = {
        "ply": 0,
        "move": legal(table, 3),
        "turn_id": table.room.turn_id if names_turn else None,
    }
    table.move("ann").do("cat", "premove", **sent)
    room = table.room
    assert table.do("cat", "premove", **sent).room is room
    assert moves(table.move("bob"))[2:] == [sent["move"]]
    assert table.refused("cat", "premove", **sent) == "stale"
    assert table.refused("cat", "premove", ply=0, move=None) == "stale"


def test_one_that_arrives_when_the_turn_has_come_is_played_at_once():
    table = friends().move("ann", "a1")
    assert table.refused("bob", "premove", ply=0, move="a1") == "occupied"
    assert table.refused("bob", "premove", ply=0, move="swap-pieces") == "no_swap"
    assert moves(table.queue("bob", "d4", ply=0)) == ["a1", "d4"]


@pytest.mark.parametrize("ply", [-1, 1])
def test_a_ply_that_the_game_never_had_is_stale(ply):
    assert friends().refused("bob", "premove", ply=ply, move="d4") == "stale"


def test_an_undo_drops_it_and_refuses_one_that_was_on_its_way():
    table = three_friends(options=UNDO).move("ann")
    sent = {"ply": 1, "move": legal(table, 3), "turn_id": table.room.turn_id}
    table.do("cat", "premove", **sent).do("ann", "undo")
    table.do("bob", "answer_undo", agree=True).do("cat", "answer_undo", agree=True)
    assert (table.ply, table.view("cat").premove) == (0, None)
    assert table.refused("cat", "premove", **sent) == "stale"
    assert table.move("ann").refused("cat", "premove", **sent) == "stale"
    assert table.move("bob").refused("cat", "premove", ply=1, move=sent["move"]) == "stale"


def erased(table):
    table.room = rooms.erase_guest(table.room, "bob", table.moment)


@pytest.mark.parametrize(
    "end",
    [
        lambda table: table.do("bob", "resign"),
        lambda table: table.do("bob", "leave").do("bob", "sit", seat=2),
        lambda table: table.do("ann", "set_seat", seat=2, to="bot:easy").do("eve", "sit", seat=2),
        lambda table: table.do("ann", "remove", person="bob"),
        lambda table: table.do("ann", "call_off").do("ann", "start"),
        erased,
    ],
)
def test_it_goes_with_its_owners_seat_and_game(end):
    table = three_friends()
    end(table.queue("bob", legal(table, 2)))
    assert table.room.game.intents == {}
    assert table.move("ann").ply == 1


def test_the_games_end_drops_it():
    view = friends().queue("bob", "d4").do("ann", "resign").view("bob")
    assert (view.premove, view.premove_dropped) == (None, None)


def test_the_swap_can_be_queued_and_a_queued_move_outlasts_it():
    table = friends(options={"swap": True}).queue("bob", "swap-pieces").move("ann", "b1")
    assert moves(table) == ["b1", "swap-pieces"]
    table = friends(options={"swap": True}).move("ann", "b1").queue("ann", "a2")
    assert table.move("bob", "swap-pieces").view().premove_dropped.reason == "occupied"
    table = friends().queue("bob", "swap-pieces").move("ann", "b1")
    assert table.view("bob").premove_dropped.reason == "no_swap"


def test_with_two_colours_it_is_for_the_next_one():
    table = friends("prism").move("ann")
    assert table.refused("ann", "premove", ply=1, move=legal(table, 1)) == "misses_start"
    queued = table.queue("ann", legal(table, 3)).view().premove
    assert (queued.seat, queued.colour) == (1, 3)
    assert moves(table.move("bob"))[2:] == [queued.move]


def shut_out(players):
    """A game's first moves, its next one, and the seat's next colour, which that move finishes."""
    for seed in range(100):
        record = random_record(Prism(players), seed)
        before = record.start
        for ply, move in enumerate(record.moves):
            after, colour = before.play(move), before.colour % len(before.owners) + 1
            is_other = before.owners[colour - 1] != before.turn
            is_telling = is_other and (players > 2 or after.turn == before.owners[colour - 1])
            if is_telling and after.colour not in (None, colour) and before.legal_moves(colour):
                return list(record.moves[:ply]), move, colour
            before = after
    raise AssertionError("no game has such a move")


@pytest.mark.parametrize("players", [2, 3])
def test_its_owner_is_told_if_that_colour_never_moves_again(players):
    opening, move, colour = shut_out(players)
    table = friends("prism", moves=opening) if players == 2 else three_friends(moves=opening)
    owner = table.room.seat(table.room.record.start.owners[colour - 1]).guest
    queued = legal(table, colour)
    table.queue(owner, queued).move(table.room.seat(table.room.turn).guest, move)
    assert table.view(owner).premove_dropped == DroppedMove(queued, "finished")
    assert table.ply == len(opening) + 1


def test_nobody_else_can_tell():
    quiet, table = friends(), friends()
    table.queue("bob", "c3").queue("bob", None).queue("bob", "d4")
    for step in (lambda t: t, lambda t: t.do("ann", "react", reaction="wow").move("ann", "d4")):
        step(quiet), step(table)
        assert [table.view(name) for name in ("ann", "eve")] == [quiet.view(), quiet.view("eve")]


@pytest.mark.parametrize("online", [True, False])
def test_in_a_quick_game_the_timer_places_the_preview_as_the_persons_move(online):
    table = Table("prism", ["me", "bot:easy"], online=online, options=QUICK).do("ann", "start")
    for _ in range(2):
        move = legal(table, 1)
        view = table.preview("ann", move).wait(14).view()
        assert (view.timer_places_preview, view.preview, view.turn) == (True, move, 1)
        view = table.wait(1).view()
        assert (view.moves[-1], view.last_mover, view.preview) == (move, "person", None)
        assert (view.previews_placed, table.view("eve").previews_placed) == ([1], [])
        assert (view.seats[0].timed_out, kinds(table, 1)) == (False, {"person"})
        table.wait(1)
    assert table.move("ann").view().previews_placed == []


@pytest.mark.parametrize("later", [None, "a1"])
def test_with_no_legal_preview_the_timer_is_random(later):
    table = friends("prism", options=QUICK)
    view = table.preview("ann", legal(table, 1)).preview("ann", later).wait(15).view()
    assert (view.last_mover, view.seats[0].timed_out, view.moved_at) == ("timer", True, [0, 0])


def test_in_the_full_game_the_timer_stays_random():
    table = friends("prism")
    view = table.preview("ann", legal(table, 1)).view()
    assert (view.timer_places_preview, view.preview) == (False, None)
    assert table.wait(45).view().last_mover == "timer"


def test_a_preview_is_private_and_lasts_one_turn():
    table = friends("prism", options=QUICK)
    seen, move = table.view("bob"), legal(table, 1)
    assert table.preview("ann", move).view("bob") == seen
    room = table.room
    assert table.preview("bob", legal(table, 1)).room is room
    assert table.do("ann", "preview", ply=0, move=None, turn_id=0).room is room
    assert table.refused("eve", "preview", ply=0, move=move) == "not_seated"
    assert table.refused("ann", "preview", ply=0, move="?") == "malformed_move"
    room = table.move("ann").move("bob").room
    assert table.do("ann", "preview", ply=0, move=legal(table, 1)).room is room
    assert room.game.intents == {}


def test_a_preview_goes_before_a_stand_in_too():
    table = friends("prism", options=QUICK, turn_seconds=60)
    move = legal(table, 1)
    table.preview("ann", move).drop("ann")
    assert (moves(table.wait(21)), kinds(table, 1)) == ([move], {"person"})


def test_a_device_places_its_own_preview_and_is_handed_none():
    table = Table("prism", options=QUICK).do("ann", "start")
    move, device = legal(table, 1), DeviceRooms(Random(1))
    view = table.preview("ann", move).view()
    assert move not in view.so_far.snapshot
    state = device.take_over(codec.plain(view), 0).state
    sent = device.obey(state, {"type": "preview", "ply": 0, "move": move}, 1, 0)
    view = DeviceRooms(Random(1)).attend(sent.state, sent.due, 0).view
    assert (sent.due, view.moves, view.last_mover) == (15, (move,), "person")
