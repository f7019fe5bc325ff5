"""Joining, and what an organiser can do to members."""

from dataclasses import replace

import pytest

from hexhall import groups, rooms
from tests.groups.club import Club


def names(view):
    return [one.name for one in view.members], [one.name for one in view.free_names]


def test_an_outsider_sees_only_the_names_on_offer():
    club = Club(2).do("boss", "add_names", names=["Grandma"])
    club.do("boss", "add_names", names=["민수", "지아"], offered=True)
    club.play_out(club.game(1, 2))
    club.do("boss", "start_event", game="hex").do("boss", "assign", address="/lab")
    view = club.view("eve")
    assert names(view) == ([], ["민수", "지아"])
    assert (view.event, view.recent, view.games, view.task, view.me) == (None, [], [], None, None)
    assert club.refused("eve", "join", member=3) == "name_taken"


def test_a_name_is_picked_once_by_tapping_or_by_typing():
    club = Club().do("boss", "add_names", names=["민수", "Ji A"], offered=True)
    assert club.do("a", "join", member=1).view("a").me == 1
    assert club.refused("b", "join", member=1) == "name_taken"
    assert club.do("b", "join", name=" jia").view("b").me == 2
    assert club.refused("c", "join", name="민수", unique=True) == "name_in_use"
    assert names(club.do("c", "join", name="민수").view("c")) == (["민수", "Ji A", "민수"], [])
    assert names(club.do("c", "release", member=3).view("c")) == ([], ["민수 (3)"])


def test_joining_twice_makes_one_member():
    club = Club(1)
    version = club.group.version
    assert club.do("p1", "join", name="p1").do("p1", "join", member=1).group.version == version
    assert club.refused("p1", "join", name="Other") == "already_member"
    assert club.do("p1", "join", name="Other", share=True).view("p1").mine == [1, 2]
    assert club.refused("p2", "join", name=" ") == "no_name"


def test_a_list_pasted_again_adds_only_what_is_new():
    club = Club().do("boss", "add_names", names=["민수", "민수", "지아"])
    club.do("boss", "add_names", names=["민수", "민수", "지아", "서준"])
    assert names(club.view())[0] == ["민수", "민수", "지아", "서준"]


def test_a_lock_lets_in_only_a_member_released_since():
    club = Club(2).do("boss", "add_names", names=["Listed"], offered=True)
    club.do("boss", "release", member=1).do("boss", "configure", locked=True)
    assert names(club.view("eve")) == ([], [])
    assert club.refused("eve", "join", name="Listed") == "group_locked"
    assert names(club.do("boss", "release", member=2).view("eve")) == ([], ["p2"])
    assert club.do("new", "join", member=2).view("new").me == 2
    assert names(club.do("boss", "configure", locked=False).view("p2")) == ([], ["p1", "Listed"])


def test_a_member_given_to_a_new_device_takes_their_seat_along():
    club = Club(2).do("boss", "start_event", game="hex", options={"size": 3})
    (table,) = club.group.tables
    club.move(table)
    club.move(table)
    club.do("boss", "release", member=1).do("new", "join", member=1)
    club.do("boss", "rename", member=1, name="Mina")
    assert club.refused_at(table, "p1", "resign") == "reserved"
    assert club.view("new").call.room == table.room
    club.at(table, "p2", "resign")
    assert (club.member(1).wins, "Mina" in club.rooms[table.room].record.names) == (1, True)


def test_a_removed_members_seat_goes_to_a_bot_without_their_name():
    club = Club(2).do("boss", "start_event", game="hex", options={"size": 3})
    (table,) = club.group.tables
    club.move(table)
    club.move(table)
    club.do("boss", "remove", member=1).play_out(table)
    assert "p1" not in str(club.rooms[table.room]) + str(club.view())
    assert club.member(2).games == 1


def test_whoever_is_removed_keeps_no_say_in_a_game_that_they_started():
    club = Club(4).do("boss", "set_organiser", member=3, organiser=True)
    online, here = club.game(1, 2, who="p1", online=True), club.game(3, 4, who="p3")
    club.do("boss", "remove", member=1).do("boss", "remove", member=3)
    assert club.refused_at(online, "p1", "pause") == "reserved"
    assert club.rooms[online.room].host == "p2"
    assert (club.group.table(here.id).is_open, club.member(4).games) == (False, 0)


@pytest.mark.parametrize("is_picked", [True, False])
def test_a_freed_seat_waits_for_its_member_though_its_last_device_is_erased(is_picked):
    club = Club(2).do("boss", "start_event", game="hex", options={"size": 3})
    (table,) = club.do("boss", "release", member=1).group.tables
    club.keep(table, rooms.erase_guest(club.rooms[table.room], "p1", club.moment()))
    if is_picked:
        club.do("new", "join", member=1)
    club.play_out(table)
    rank = club.group.table(table.id).result.ranks[table.members.index(1)]
    assert (rank is not None) == is_picked


@pytest.mark.parametrize(
    "command",
    [
        ("start_event", {"game": "hex"}),
        *((kind, {}) for kind in ("next_round", "end_event", "pause", "resume", "new_season")),
        *((kind, {"member": 2}) for kind in ("remove", "release")),
        *((kind, {"table": 1}) for kind in ("end_table", "void")),
        ("rename", {"member": 1, "name": "x"}),
        ("set_absent", {"members": [1, 2], "absent": True}),
        ("set_organiser", {"member": 1, "organiser": True}),
        ("add_names", {"names": ["x"]}),
        ("configure", {"locked": True}),
        ("assign", {"address": "/lab"}),
    ],
    ids=lambda command: command[0],
)
def test_a_member_has_no_organisers_powers(command):
    assert Club(2).refused("p1", command[0], **command[1]) == "not_organiser"


def test_shared_organising_stays_with_the_device_and_not_the_name():
    club = Club(2).do("boss", "set_organiser", member=1, organiser=True).do("p1", "pause")
    club.do("boss", "release", member=1).do("new", "join", member=1)
    assert [club.view(guest).is_organiser for guest in ("p1", "new")] == [False, False]


def test_a_group_outlives_an_erased_founder_only_if_another_organises():
    club = Club(2)
    assert [m.id for m in groups.erase_guest(club.group, "p1").members] == [2]
    assert groups.erase_guest(club.group, "boss") is None
    club.do("boss", "set_organiser", member=2, organiser=True)
    assert groups.erase_guest(club.group, "boss").organisers == {"p2"}


def listed(*names):
    return Club().do("boss", "add_names", names=names, offered=True)


@pytest.mark.parametrize("kind", ["remove", "release"])
def test_leaving_puts_a_listed_name_back_with_its_results(kind):
    club = listed("Ann", "Bob").do("ann", "join", member=1).do("bob", "join", name="bob")
    club.at(club.game(1, 2, online=True), "bob", "resign")
    club.do("boss", "release", member=1).do("eve", "join", member=1).do("eve", kind, member=1)
    club.do("bob", kind, member=2)
    assert names(club.view("eve")) == ([], ["Ann", "Bob"])
    assert (club.member(1).wins, club.member(2).games) == (1, 1)
    assert names(club.do("boss", "remove", member=1).view())[0] == ["Bob"]


def test_only_whoever_typed_a_name_takes_it_along_and_only_while_it_is_theirs():
    club = Club(4).do("p1", "remove", member=1)
    club.do("p2", "release", member=2).do("eve", "join", member=2).do("eve", "remove", member=2)
    club.do("boss", "release", member=3).do("p3", "join", member=3).do("p3", "remove", member=3)
    club.do("boss", "add_names", names=["P4"], offered=True).do("p4", "remove", member=4)
    assert names(club.view("eve")) == ([], ["p2", "p3", "p4"])


def test_erasing_oneself_deletes_no_listed_name_and_offers_none_that_has_played():
    club = listed("Ann", "Bob", "Cat").do("ann", "join", member=1).do("bob", "join", member=2)
    club.at(club.game(1, 2, online=True), "bob", "resign")
    club.at(club.game(2, 3), "boss", "resign")
    club.do("eve", "join", member=3)
    for guest in ("eve", "ann"):
        club.group = groups.erase_guest(club.group, guest)
    assert (names(club.view("eve")), club.member(1).wins) == (([], ["Cat"]), 1)


@pytest.mark.parametrize("kind", ["remove", "release"])
def test_a_member_cannot_open_a_locked_group(kind):
    club = listed("Ann").do("ann", "join", member=1).do("boss", "configure", locked=True)
    assert names(club.do("ann", kind, member=1).view("eve")) == ([], [])
    assert club.refused("eve", "join", member=1) == "group_locked"


@pytest.mark.parametrize("shares", [True, False])
def test_a_device_has_no_say_for_a_name_that_was_released(shares):
    club = Club(1).do("p1" if shares else "p2", "join", name="Other", share=True)
    table = club.game(1, 2, who="p1", online=not shares)
    club.do("boss", "release", member=1)
    assert club.refused_at(table, "p1", "resign", seat=1) in ("reserved", "not_your_seat")
    club.do("new", "join", member=1).at(table, "new", "move", ply=0, move="a1")


def test_someone_who_no_longer_organises_seats_nobody_else_at_their_screen():
    club = Club(3).do("boss", "set_organiser", member=3, organiser=True)
    table = club.game(1, 2, who="p3")
    club.do("boss", "set_organiser", member=3, organiser=False)
    assert [club.refused_at(table, "p3", kind) for kind in ("resign", "pause")] == ["reserved"] * 2
    assert (club.rooms[table.room].people, club.view("p2").call.room) == (("p1", "p2"), table.room)


def test_a_name_of_unknown_origin_is_neither_deleted_nor_offered_when_it_is_left():
    club = Club(1)
    club.group = club.group.with_members([replace(club.group.member(1), typed_by=None)])
    assert names(club.do("p1", "remove", member=1).view("eve")) == ([], [])
    assert names(club.view())[0] == ["p1"]


def test_a_freed_names_clock_stands_still_until_it_is_picked():
    club = Club(2).do("boss", "start_event", game="hex", clock={"seconds": 60})
    (table,) = club.group.tables
    club.move(table), club.move(table)
    club.do("boss", "release", member=table.members[0]).now += 1000
    assert rooms.scheduled_step(club.rooms[table.room], club.moment(["boss"])) is None
    club.do("new", "join", member=table.members[0]).move(table)
    assert 50 < club.rooms[table.room].game.clock.banks[0] < 60


def test_a_one_screen_bank_is_paused_when_its_game_moves_to_two_devices():
    club = Club(1).do("p1", "join", name="Other", share=True)
    table = club.game(1, 2, who="p1", clock={"seconds": 60})
    club.move(table), club.move(table)
    assert rooms.wake_at(club.do("boss", "release", member=2).rooms[table.room]) is None
    assert club.do("new", "join", member=2).rooms[table.room].paused


def test_a_list_pasted_again_for_own_devices_offers_the_names_that_have_none():
    club = Club(1).do("boss", "add_names", names=["Ann", "Mum"])
    club.do("boss", "add_names", names=["p1", "Ann", "Bob"], offered=True)
    assert names(club.view("eve")) == ([], ["Ann", "Bob"])
