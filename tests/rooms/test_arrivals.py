"""A watcher asks for a seat in the next game."""

from hexhall import rooms
from hexhall.time_rules import Days
from tests.rooms.table import Table, friends, three_friends


def finished(table):
    table.play_on(1)
    for name in table.room.people:
        table.do(name, "stop")
    return table.play_on()


def asking(table, name="ann"):
    return {one.name: one.gets_seat for one in table.view(name).watchers if one.wants_seat}


def people(table):
    return [seat.person for seat in table.view().seats]


def test_everyone_sees_it_and_the_next_game_gives_a_bots_seat():
    table = finished(friends("prism", ["me", "open", "bot:easy"])).do("eve", "ask_seat")
    assert asking(table) == asking(table, "bob") == asking(table, "eve") == {"eve": True}
    assert people(table) == ["ann", "bob", None]
    assert people(table.do("ann", "rematch")) == ["bob", "eve", "ann"]
    assert (table.view().seats[1].name, table.room.asking) == ("eve", ())


def test_an_open_seat_goes_before_a_bots():
    table = Table("prism", ["me", "bot:easy", "open"]).do("eve", "ask_seat").do("ann", "start")
    assert people(table) == ["ann", None, "eve"]


def test_a_table_of_people_grows_as_far_as_its_game_allows():
    table = three_friends(options={"quick": True}, handicaps=[2], stake="coffee")
    for name in ("dan", "eve", "fay", "gus"):
        table.do(name, "ask_seat")
    scores = [seat.score for seat in finished(table).view().seats]
    assert asking(table) == {"dan": True, "eve": True, "fay": True, "gus": False}
    view = table.do("ann", "rematch").view()
    assert people(table) == ["bob", "cat", "dan", "eve", "fay", "ann"]
    assert view.options == {"players": 6, "quick": True, "undo": False}
    assert (view.board.handicap, view.stake) == ((0, 0, 0, 0, 0, 2), "coffee")
    assert [view.seats[place].score for place in (5, 0, 1)] == scores
    assert asking(table) == {"gus": False}


def test_at_a_full_table_the_host_chooses():
    table = friends().do("eve", "ask_seat")
    assert table.refused("ann", "give_seat", person="eve", seat=2) == "already_started"
    assert asking(table.do("bob", "resign")) == {"eve": False}
    assert table.refused("bob", "give_seat", person="eve", seat=1) == "not_host"
    assert table.refused("ann", "give_seat", person="bob", seat=1) == "no_such_person"
    table.do("ann", "give_seat", person="eve", seat=2)
    assert (people(table), table.view("bob").notice.kind) == (["ann", "eve"], "seat_lost")
    assert [seat.person for seat in table.view().final_seats] == ["ann", "bob"]


def test_under_a_clock_asking_is_agreeing():
    table = friends(clock=Days(1)).do("bob", "resign").do("eve", "ask_seat")
    table.do("ann", "give_seat", person="eve", seat=2).do("ann", "rematch")
    assert (table.room.phase, people(table)) == ("playing", ["eve", "ann"])


def test_nobody_is_seated_who_has_taken_it_back_is_away_or_is_gone():
    table = finished(three_friends())
    for name in ("dan", "eve", "fay", "gus", "bob"):
        table.do(name, "ask_seat")
    table.do("dan", "ask_seat", wanted=False).do("ann", "remove", person="fay").drop("eve")
    table.room = rooms.erase_guest(table.room, "gus", table.moment)
    assert (len(people(table.do("ann", "rematch"))), table.room.asking) == (3, ("eve",))


def test_it_is_for_online_rooms():
    assert Table().refused("ann", "ask_seat") == "not_online"
