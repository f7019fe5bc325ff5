"""A group's rooms, and where its devices are called."""

import pytest

from hexhall import groups, rooms
from hexhall.rooms import Phase, RoomViews
from tests.groups.club import Club


@pytest.fixture
def club():
    return Club(3).do("boss", "start_event", game="hex", rounds=2, turn_seconds=30)


def test_seats_are_reserved_and_nobody_is_host(club):
    table = next(table for table in club.group.tables if None in table.members)
    room = club.rooms[table.room]
    (player,), club.now = room.people, club.now + 1000
    assert not RoomViews(room, club.moment([player])).of(player, club.now).is_host
    for guest in ("boss", player):
        for kind in ("leave", "start", "rematch", "ask_rematch", "configure"):
            assert club.refused_at(table, guest, kind) == "reserved"
        for kind in ("pause", "resume", "call_off"):
            assert club.refused_at(table, guest, kind) == "not_host"
        assert (
            club.refused_at(table, guest, "sit", seat=table.members.index(None) + 1) == "reserved"
        )
    assert club.refused_at(table, "eve", "skip") == "reserved"
    assert not room.allows_hints


def test_a_pause_stops_every_table_and_costs_no_time(club):
    club.now += 500
    club.do("boss", "pause")
    assert all(room.paused for room in club.rooms.values())
    club.now += 500
    for room in club.do("boss", "resume").rooms.values():
        assert (room.paused, room.game.clock.seconds_left(1, club.moment())) == (False, 30)


def test_a_server_that_is_behind_cannot_undo_a_pause(club):
    stale, table = club.group, club.group.tables[0]
    room = club.do("boss", "pause").rooms[table.room]
    assert rooms.follow(room, groups.orders_for(stale, table), club.moment()) is room


def test_rounds_wait_for_their_tables_and_an_ended_event_closes_them(club):
    assert club.refused("boss", "next_round") == "tables_open"
    assert club.refused("boss", "start_event", game="hex") == "event_running"
    club.decide().do("boss", "next_round").do("boss", "end_event")
    view = club.view()
    assert (view.event, view.last_event.round, len(view.recent)) == (None, 2, 2)
    assert {room.phase for room in club.rooms.values()} == {Phase.LOBBY}
    assert club.refused("boss", "next_round") == "no_event"


def test_a_result_that_is_given_as_the_game_ends_counts_once():
    club = Club(2)
    table = club.game(1, 2)
    club.store("boss", "end_table", table=table.id, winners=[1])
    club.at(table, "boss", "resign", seat=1)
    assert [(member.games, member.wins) for member in club.view().members] == [(1, 1), (1, 0)]
    assert club.refused("boss", "end_table", table=table.id, winners=[2]) == "table_over"


def test_a_game_outside_an_event_has_a_host_who_cannot_undo_a_pause():
    club = Club(3)
    assert club.refused("p3", "play", game="hex", members=[1, 2]) == "not_playing"
    assert club.refused("p1", "play", game="hex", members=[1, 2]) == "not_organiser"
    table = club.game(1, 2, who="p1", game="prism", online=True)
    assert [club.view(f"p{n}").call.room for n in (1, 2, 3)] == [table.room, table.room, None]
    assert club.refused("p3", "play", game="hex", members=[3, 2], online=True) == "still_playing"
    club.at(table, "p1", "pause")
    assert club.do("boss", "rename", member=2, name="Gran").rooms[table.room].paused
    assert club.do("boss", "pause").refused_at(table, "p1", "resume") == "paused"
    club.at(table, "p1", "call_off")
    assert (club.view().games, club.member(1).games) == ([], 0)


def test_someone_with_no_device_stays_on_the_organisers_screen_whoever_asks_again():
    club = Club(2).do("boss", "add_names", names=["Mum"])
    club.do("boss", "add_names", names=["Not here yet"], offered=True)
    assert club.refused("p1", "play", game="hex", members=[1, 4], online=True) == "not_organiser"
    first = club.game(1, 3, who="p1", online=True)
    assert club.rooms[first.room].people == ("p1", "boss")
    club.at(first, "p1", "resign")
    club.do("boss", "set_organiser", member=1, organiser=True)
    again = [club.game(3, 1, who=guest, online=True, after=first.id) for guest in ("p1", "boss")]
    assert (again[0], club.rooms[again[0].room].people) == (again[1], ("boss", "p1"))


def test_a_task_waits_for_a_game_unless_it_is_set_during_a_pause():
    club = Club(2).do("boss", "start_event", game="hex").do("late", "join", name="Late")

    def called():
        calls = [club.view(guest).call for guest in ("p1", "late", "boss")]
        return [call.address or bool(call.room) for call in calls]

    club.do("boss", "assign", address="/puzzle/3").do("boss", "pause")
    assert called() == [True, "/puzzle/3", False]
    earlier = club.group.task.id
    club.do("boss", "assign", address="/lab")
    assert called() == ["/lab", "/lab", False]
    club.do("p1", "finish_task", task=earlier).do("late", "finish_task", task=club.group.task.id)
    assert club.view().task.finished == [3]
    club.do("boss", "resume")
    assert called() == [True, False, False]
    club.do("boss", "pause").do("boss", "assign", address="/lab").do("boss", "end_event")
    club.game(1, 2, online=True)
    assert called()[0] is True


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_nobody_loses_days_in_a_game_that_another_member_began_unasked(game):
    club = Club(2)
    table = club.game(1, 2, who="p1", game=game, online=True, clock={"days": 1})
    club.move(table)
    room = club.rooms[table.room]
    assert (rooms.wake_at(room), rooms.scheduled_step(room, club.moment())) == (None, None)
    assert RoomViews(room, club.moment()).of("p2", club.now).can_call_off
    club.move(table)
    assert rooms.wake_at(club.rooms[table.room]) > 86_400
