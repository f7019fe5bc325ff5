"""Undo, calling a game off, and asking for a rematch."""

from hexhall.rooms.game.state import Notice
from tests.rooms.table import Table, friends

UNDO = {"undo": True}


def test_undo_needs_everyones_consent():
    table = Table("prism", ["me", "open", "open"], options={"undo": True})
    table.do("bob", "sit", seat=2).do("cat", "sit", seat=3).do("ann", "start").move("ann")
    table.do("ann", "undo").do("bob", "answer_undo", agree=True)
    assert table.refused("eve", "answer_undo", agree=True) == "no_say"
    assert (table.ply, table.view("cat").undo_request.awaits_me) == (1, True)
    assert table.do("cat", "answer_undo", agree=False).view().undo_request is None
    table.do("ann", "undo").do("bob", "answer_undo", agree=True)
    assert table.do("cat", "answer_undo", agree=True).ply == 0


def test_playing_on_declines_an_undo():
    table = friends(options={"undo": True}).move("ann").do("ann", "undo").move("bob")
    assert table.refused("bob", "answer_undo", agree=True) == "no_undo_asked"


def test_an_undo_lapses_when_the_timer_or_a_bot_moves():
    timed = friends(options=UNDO, turn_seconds=30).move("ann").do("ann", "undo").wait(30)
    with_bot = friends("prism", ["me", "open", "open"], options=UNDO).move("ann").move("bob")
    with_bot.do("ann", "undo").wait(1)
    for table, ply in ((timed, 2), (with_bot, 3)):
        assert table.refused("bob", "answer_undo", agree=True) == "no_undo_asked"
        assert (table.ply, table.view().notice) == (ply, Notice("undo_lapsed"))


def test_an_answer_to_an_earlier_undo_does_not_count_for_a_later_one():
    table = friends(options=UNDO).move("ann").do("ann", "undo")
    earlier = table.room.turn_id
    table.move("bob").do("ann", "undo")
    assert table.refused("bob", "answer_undo", agree=True, turn_id=earlier) == "stale"


def test_the_asker_is_told_of_a_refusal_until_they_act():
    table = friends(options=UNDO).move("ann").do("ann", "undo")
    table.do("bob", "answer_undo", agree=False).move("bob")
    assert (table.view().notice, table.view("bob").notice) == (Notice("undo_declined", 2), None)
    assert table.move("ann").view().notice is None
    assert table.do("ann", "undo").do("ann", "answer_undo", agree=False).view().notice is None


def test_an_undo_does_not_wait_for_someone_who_is_away_and_they_are_told():
    table = friends(options=UNDO).move("ann")
    table.drop("bob")
    assert table.wait(1).do("ann", "undo").ply == 0
    assert table.view("bob").notice == Notice("undone", 1)


def test_a_reload_is_no_consent_to_an_undo_but_leaving_ends_the_wait():
    table = friends(options=UNDO).move("ann").do("ann", "undo").wait(1)
    table.drop("bob")
    table.wait(2).arrive("bob")
    assert table.wait(100).view("bob").undo_request.awaits_me
    table.drop("bob")
    assert (table.wait(19).ply, table.wait(1).ply) == (1, 0)


def test_a_game_that_nobody_else_has_moved_in_is_called_off_at_once():
    table = friends().move("ann").do("ann", "call_off")
    view = table.view("bob")
    assert (view.phase, view.moves, view.games_played) == ("lobby", (), 0)
    assert [(seat.person, seat.score) for seat in view.seats] == [("ann", 0), ("bob", 0)]
    assert view.notice == Notice("called_off")
    assert table.do("ann", "start").view("bob").notice is None


def test_calling_off_needs_those_who_have_moved_even_if_they_are_away():
    table = Table("prism", ["me", "open", "open"], turn_seconds=None)
    table.do("bob", "sit", seat=2).do("cat", "sit", seat=3).do("ann", "start")
    table.move("ann").move("bob").drop("bob")
    table.wait(100).do("ann", "call_off")
    assert table.refused("cat", "answer_call_off", agree=False) == "no_say"
    view = table.do("bob", "answer_call_off", agree=False).view()
    assert (view.phase, view.notice) == ("playing", Notice("call_off_declined", 2))
    table.do("ann", "call_off").move("cat").do("bob", "answer_call_off", agree=True)
    assert table.view("cat").call_off_request.awaits_me
    assert table.do("cat", "answer_call_off", agree=True).view().phase == "lobby"


def test_any_player_can_ask_for_a_rematch():
    table = friends()
    assert table.refused("bob", "ask_rematch") == "already_started"
    table.do("bob", "resign").do("bob", "ask_rematch")
    assert table.refused("eve", "ask_rematch") == "not_seated"
    assert [seat.wants_rematch for seat in table.view().seats] == [False, True]
    assert not any(seat.wants_rematch for seat in table.do("ann", "rematch").view().seats)
