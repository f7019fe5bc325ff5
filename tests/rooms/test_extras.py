"""Stakes, reactions and guided games."""

import pytest
from pydantic import ValidationError

from hexhall import Prism, rooms
from hexhall.rooms import snapshot
from tests.plays import random_record
from tests.rooms.table import Table, friends

GAME = random_record(Prism(3), 0)
FIRST, SECOND, LAST = (GAME.ranks.index(rank) + 1 for rank in (1, 2, 3))


def played_out(people, resigning=(), handicaps=()):
    """`GAME` for a coffee, with `ann` in the seats of `people`."""
    seats = ["me" if seat in people else "bot:easy" for seat in (1, 2, 3)]
    table = Table("prism", seats, stake="coffee", handicaps=handicaps).do("ann", "start")
    for seat in resigning:
        table.do("ann", "resign", seat=seat)
    for move in GAME.moves:
        assert table.view().payers == ()
        if table.room.seat(table.room.turn).is_playing_person:
            table.move("ann", move)
        else:
            step = rooms.scheduled_step(table.room, table.moment)
            table.now = step.at
            table.room = rooms.take_scheduled(table.room, step, move, table.moment)
    return table


@pytest.mark.parametrize(
    ("people", "resigning", "payers"),
    [
        ({1, 2, 3}, [], {LAST}),
        ({FIRST, SECOND}, [], {SECOND}),
        ({FIRST}, [], set()),
        ({LAST}, [], set()),
        ((), [], set()),
        ({1, 2, 3}, [FIRST], {FIRST}),
        ({1, 2, 3}, [FIRST, SECOND], {FIRST, SECOND}),
    ],
)
def test_the_worst_placed_person_pays(people, resigning, payers):
    assert set(played_out(people, resigning).view().payers) == payers


def test_all_who_tie_pay():
    left = GAME.position.cells_left
    table = played_out({1, 2, 3}, handicaps=[max(left) - own for own in left])
    assert table.view().payers == table.view().winners == (1, 2, 3)


def test_a_stake_is_chosen_beforehand_and_stays_for_a_rematch():
    assert friends().do("bob", "resign").view().payers == ()
    table = Table(seats=["me", "open"]).do("bob", "sit", seat=2)
    table.do("ann", "configure", stake="lunch").do("ann", "start")
    assert table.refused("ann", "configure", stake="none") == "already_started"
    table.do("ann", "configure", stake="lunch").do("bob", "resign").do("bob", "leave")
    assert table.view().payers == (2,)
    assert table.refused("ann", "configure", stake="dishes") == "game_over"
    view = table.do("bob", "sit", seat=2).do("ann", "rematch").view()
    assert (view.stake, view.payers) == ("lunch", ())


def test_nothing_is_at_stake_against_bots_alone_until_a_second_person_sits_down():
    table = Table(seats=["me", "open"], stake="coffee")
    assert table.view().stake == "coffee"
    assert table.do("ann", "start").view().stake == "none"
    view = table.do("ann", "resign").view()
    assert (view.stake, view.payers) == ("none", ())
    assert table.do("bob", "sit", seat=2).do("ann", "rematch").view().stake == "coffee"


def test_a_bot_that_took_a_persons_seat_does_not_pay():
    table = friends(stake="coffee").do("bob", "leave")
    while table.room.turn:
        table.move("ann") if table.room.turn == 1 else table.wait(1)
    assert (table.view().stake, table.view().payers) == ("none", ())


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("configure", {"stake": "money"}),
        ("configure", {"guided": 1}),
        ("react", {"reaction": "any words"}),
        ("react", {"reaction": "nice", "text": "any words"}),
        ("set_handicap", {"seat": 1, "handicap": True}),
    ],
)
def test_only_the_listed_values_are_taken(kind, fields):
    with pytest.raises(ValidationError):
        friends().do("ann", kind, **fields)


def said(table):
    return [seat.reaction and seat.reaction.kind for seat in table.view("eve").seats]


def test_everyone_sees_a_reaction_until_the_next_game():
    table = friends().do("bob", "react", reaction="hello")
    first = table.view().seats[1].reaction
    table.wait(2).do("bob", "react", reaction="hello")
    assert table.view().seats[1].reaction.id != first.id
    table.do("bob", "resign").do("ann", "react", reaction="good_game")
    assert said(table) == ["good_game", "hello"]
    assert table.view().final_seats[0].reaction.kind == "good_game"
    assert said(table.do("ann", "rematch")) == [None, None]


def test_only_seated_people_react_and_only_in_an_online_game():
    assert friends().refused("eve", "react", reaction="wow") == "not_seated"
    assert Table(seats=["me", "open"]).refused("ann", "react", reaction="wow") == "not_started"
    assert Table().do("ann", "start").refused("ann", "react", reaction="wow") == "not_online"


def test_reactions_are_limited_by_guest_wherever_they_sit():
    def is_refused():
        return table.refused("bob", "react", reaction="wow") == "too_many_reactions"

    table = friends()
    for _ in range(6):
        table.do("bob", "react", reaction="wow").wait(1.5)
        assert is_refused()
        table.wait(0.5)
    table.do("ann", "react", reaction="oops").do("bob", "leave").do("bob", "sit", seat=2)
    assert said(table) == ["oops", None]
    table.do("bob", "resign").do("ann", "rematch").wait(47.5)
    assert is_refused()
    table.wait(0.5).do("bob", "react", reaction="wow").wait(1.5)
    assert is_refused()


def test_a_reaction_changes_nothing_else():
    table = friends("prism", ["me", "open", "bot:easy"], options={"undo": True})
    table.move("ann").move("bob").do("ann", "call_off").do("bob", "answer_call_off", agree=False)
    table.do("bob", "undo").wait(0.5)
    before, step = table.view(), rooms.scheduled_step(table.room, table.moment)
    after = table.do("ann", "react", reaction="thinking").view()
    assert rooms.scheduled_step(table.room, table.moment) == step
    assert before.notice
    assert before.undo_request
    after.version, after.seats[0].reaction = before.version, None
    assert after == before


def test_an_erased_guest_leaves_no_reaction_behind():
    table = friends().do("bob", "react", reaction="nice")
    assert "bob" not in snapshot.write(rooms.erase_guest(table.room, "bob", table.moment))


def test_a_guided_game_has_the_gentlest_bots_and_comes_once():
    table = Table("prism", ["me", "open", "bot:hard"], guided=True).do("ann", "start")
    assert [seat.level for seat in table.view().seats] == [None, "beginner", "hard"]
    assert table.do("ann", "call_off").view().guided
    table = Table(seats=["me", "open"]).do("ann", "configure", guided=True).do("ann", "start")
    assert table.view().guided
    assert not table.do("ann", "resign").view().guided
    table = Table(seats=["me", "open"], guided=True).do("ann", "configure", guided=False)
    assert table.do("ann", "start").view().seats[1].level == "normal"


def test_a_childs_next_game_of_the_other_kind_is_a_childs_too():
    table = Table(seats=["me", "bot:beginner"], guided=True).do("ann", "start")
    table.do("ann", "configure", guided=False).do("ann", "resign").do(
        "ann", "configure", options={}
    )
    table.do("ann", "configure", game="prism").do("ann", "configure", options={"players": 3})
    view = table.do("ann", "start").view()
    assert (view.turn_seconds, view.guided) == (None, True)
    assert [seat.level for seat in view.seats] == [None, "beginner", "beginner"]


def test_a_timers_move_that_is_undone_is_no_longer_told():
    table = Table(turn_seconds=10, options={"undo": True}).do("ann", "start").wait(21)
    assert [seat.timed_out for seat in table.view().seats] == [True, True]
    assert [seat.timed_out for seat in table.do("ann", "undo").view().seats] == [True, False]
