"""Stopping a game at the end of a round, and counting."""

import pytest

from hexhall import Prism
from hexhall.records import from_json, to_json
from tests.plays import random_record
from tests.rooms.table import Table, friends, three_friends


def one_screen(players=3, **plan):
    return Table("prism", ["me"] * players, **plan).do("ann", "start")


def by_count(table):
    scores = table.room.record.position.scores
    return tuple(sorted(scores, reverse=True).index(own) + 1 for own in scores)


def test_once_all_agree_the_round_is_finished_and_the_count_stands():
    table = three_friends(stake="coffee").play_on(3).do("cat", "stop").play_on(1)
    table.do("ann", "answer_stop", agree=True)
    assert (table.view("bob").stop_request.awaits_me, table.view().last_round) == (True, False)
    view = table.do("bob", "stop").view()
    assert (view.last_round, view.can_stop, view.stop_request) == (True, False, None)
    view, ranks = table.play_on().view(), by_count(table)
    assert (len(view.moves), view.ending, view.last_round, view.turn) == (6, "stopped", False, None)
    assert view.ranks == ranks == tuple(player.rank for player in view.players)
    assert view.winners == tuple(seat for seat in (1, 2, 3) if ranks[seat - 1] == 1)
    assert view.payers == tuple(seat for seat in (1, 2, 3) if ranks[seat - 1] == max(ranks))
    assert [seat.score for seat in view.seats] == [int(rank == 1) for rank in ranks]
    assert from_json(to_json(table.room.record)) == table.room.record
    assert table.do("ann", "rematch").play_on(7).view().phase == "playing"


@pytest.mark.parametrize("first", [1, 2, 3])
@pytest.mark.parametrize(("asked_at", "ends_at"), [(1, 3), (2, 3), (3, 3), (4, 6)])
def test_everyone_has_the_same_turns_whoever_began(first, asked_at, ends_at):
    table = one_screen(first=first).play_on(asked_at).do("ann", "stop")
    assert (table.room.phase == "over") == (asked_at == ends_at)
    assert table.play_on().ply == ends_at


def test_with_two_colours_a_seat_each_colour_has_the_same_turns():
    assert one_screen(2).play_on(2).do("ann", "stop").play_on().ply == 4


def test_a_finished_colour_is_not_waited_for():
    record = random_record(Prism(4), 0)
    ends = [
        one_screen(4, moves=list(record.moves[: ply - 1])).move("ann", record.moves[ply - 1])
        for ply in range(len(record.moves) - 12, len(record.moves))
    ]
    assert any(seat.finished for seat in ends[-1].view().seats)
    for table in ends:
        ply, last = table.ply, table.room.record.movers[-1]
        later = table.do("ann", "stop").play_on().room.record.movers[ply:]
        assert [last, *later] == sorted({last, *later})
        assert (table.room.record.position.turn or 0) <= [last, *later][-1]


def test_a_head_start_is_counted():
    table = one_screen(handicaps=[30, 0, 0]).play_on(3).do("ann", "stop")
    assert table.view().ranks[0] == 3


def test_a_queued_move_finishes_the_round_and_no_more():
    table = three_friends().play_on(1)
    for name in ("ann", "bob", "cat"):
        table.do(name, "stop")
    for name, colour in (("ann", 1), ("cat", 3)):
        table.queue(name, table.room.record.position.legal_moves(colour)[0])
    assert (table.move("bob").ply, table.view().ending) == (3, "stopped")


def test_an_undo_to_before_the_agreement_takes_it_back():
    table = one_screen(4, options={"undo": True}).play_on(5).do("ann", "stop").play_on(1)
    assert table.do("ann", "undo").view().last_round
    assert not table.do("ann", "undo").view().last_round
    assert table.play_on(5).view().phase == "playing"


def test_against_bots_it_needs_no_answer_and_is_not_rated():
    table = Table("prism", ["me", "bot:easy", "bot:easy"]).do("ann", "start").move("ann")
    view = table.do("ann", "stop").wait(5).view()
    assert (len(view.moves), view.ending, view.ladder.void) == (3, "stopped", "stopped")


def test_someone_who_is_away_is_waited_for_until_a_stand_in_plays_for_them():
    table = friends("prism", turn_seconds=None).move("ann").do("ann", "stop")
    table.drop("bob")
    assert not table.wait(19).view().last_round
    assert table.wait(2).view().last_round


def test_it_lapses_if_whoever_asked_resigns():
    table = three_friends().play_on(1).do("bob", "stop").do("bob", "resign")
    assert table.view().stop_request is None
    assert table.refused("bob", "stop") == "cannot_stop"


def test_it_needs_a_game_with_scores_and_a_move():
    assert friends().play_on(2).refused("ann", "stop") == "cannot_stop"
    assert three_friends().refused("ann", "stop") == "cannot_stop"


def test_a_game_that_a_device_stopped_in_the_same_round_keeps_its_result():
    table = Table("prism", ["me", "bot:easy", "bot:easy"]).do("ann", "start").move("ann")
    view = table.do("ann", "stop").view()
    taken = {"game_id": view.so_far.game_id, "turn_id": view.turn_id, "ply": 1}
    later = list(table.wait(5).room.record.moves[1:])
    assert table.do("ann", "hand_over", **taken, later=later).view().ending == "stopped"
    assert table.do("ann", "hand_over", **taken, later=[]).view().phase == "lobby"
