"""Random commands, moves and crashes find no inconsistent group."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hexhall.groups import GroupViews, result_of
from hexhall.rooms import Phase, RefusalError
from hexhall.rooms.seats.seat import NOBODY
from hexhall.storage.groups.state import read_outline, write_group
from tests.groups.club import Club
from tests.tiers import by_tier

pytestmark = pytest.mark.timeout(900)

GUESTS = ["boss", "p1", "p2", "p3", "p4", "eve"]
ids, switches = st.integers(1, 6), st.booleans()
some = st.lists(ids, min_size=2, max_size=3, unique=True)


def command(kind, **fields):
    return st.tuples(st.just(kind), st.fixed_dictionaries(fields))


def of_game(name, **options):
    return {"game": st.just(name), "options": st.just(options)}


for_members = st.one_of(
    command("join", name=st.sampled_from(["Ann", "Bob", "p1"]), share=switches),
    command("join", member=ids, share=switches),
    command("release", member=ids),
    command("remove", member=ids),
    command("set_absent", members=some, absent=switches),
    command("play", members=some, online=switches, shuffle=switches, **of_game("hex", size=3)),
)
for_organisers = st.one_of(
    st.sampled_from(["pause", "resume", "end_event", "new_season"]).map(lambda kind: (kind, {})),
    command("next_round"),
    command("start_event", rounds=st.integers(1, 4), **of_game("hex", size=3)),
    command("start_event", **of_game("prism", players=3)),
    command("end_table", table=ids, winners=st.lists(st.integers(1, 3), max_size=2)),
    command("void", table=ids, void=switches),
    command("add_names", names=st.just(["Ann", "Cat"]), offered=switches),
    command("rename", member=ids, name=st.just("Dan")),
    command("set_organiser", member=ids, organiser=switches),
    command("configure", locked=switches, ratings_hidden=switches),
    command("assign", address=st.sampled_from([None, "/lab"])),
)


def awaits_a_device(room):
    """Only a table on several devices has stand-ins. Any other waits for a member who has none."""
    seat = room.seat(room.turn)
    return seat.guest == NOBODY and not seat.resigned and not room.access.online


class AnyGroup(RuleBasedStateMachine):
    @initialize(members=st.integers(2, 4), begun=switches)
    def make(self, members, begun):
        self.club = Club(members)
        if begun:
            self.club.do("boss", "start_event", game="hex", rounds=4, options={"size": 3})
        self.views, self.version, self.is_followed = None, 0, True

    @rule(guest=st.sampled_from(GUESTS), command=for_members | for_organisers, crash=switches)
    def send(self, guest, command, crash):
        club, before = self.club, self.club.group
        try:
            club.store(guest, command[0], **command[1])
        except RefusalError:
            assert club.group is before
            return
        assert guest in before.insiders or command[0] == "join"
        if guest not in before.organisers:
            deleted = before.by_id.keys() - club.group.by_id.keys()
            assert all(before.member(one).typed_by == guest for one in deleted)
            assert not (before.locked and set(club.group.on_offer) - set(before.on_offer))
        assert club.group.version == before.version + (club.group is not before)
        if command[0] in ("start_event", "next_round"):
            seated = [member for seating in club.seatings for member in seating if member]
            assert sorted(seated) == [m.id for m in before.members if m.guest and not m.absent]
        self.is_followed = False
        if not crash:
            self.recover()

    @rule(command=for_organisers | for_members, crash=switches)
    def organise(self, command, crash):
        self.send("boss", command, crash)

    @rule()
    def recover(self):
        self.club.follow()
        self.is_followed = True

    @rule(which=st.integers(0, 3), moves=st.sampled_from([1, 9]))
    def play(self, which, moves):
        for table in self.club.group.unsettled[which:]:
            for _ in range(moves):
                room = self.club.rooms[table.room]
                if room.turn and not room.paused and not awaits_a_device(room):
                    self.club.move(table)

    @rule(which=st.integers(0, 3), guest=st.sampled_from(GUESTS))
    def resign(self, which, guest):
        for table in self.club.group.unsettled[which : which + 1]:
            with suppress(RefusalError):
                self.club.at(table, guest, "resign")

    @invariant()
    def a_result_that_is_heard_again_changes_nothing(self):
        group, rooms = self.club.group, self.club.rooms
        ended = [table for table in group.tables if rooms[table.room].phase is not Phase.PLAYING]
        assert group.with_played({t.game_id: result_of(rooms[t.room], 0) for t in ended}) is group

    @invariant()
    def standings_come_out_the_same_when_worked_out_again(self):
        group = self.club.group
        self.views = GroupViews(group, earlier=self.views)
        stored = replace(read_outline("", write_group(group)), tables=group.tables)
        view = self.views.of("boss")
        assert view == GroupViews(stored).of("boss")
        games = Counter(member for t in group.tables if t.counted for member in t.members)
        assert all(member.wins <= member.games == games[member.id] for member in view.members)
        assert view.version >= self.version
        self.version = view.version

    @invariant()
    def outsiders_see_no_results_and_no_name_that_is_not_on_offer(self):
        group = self.club.group
        view = GroupViews(group).of("stranger")
        assert not any([view.members, view.event, view.last_event, view.recent, view.games])
        assert all(group.member(one.id).offer for one in view.free_names)
        assert not any(member.guest and member.offer for member in group.members)

    @invariant()
    def rooms_are_as_the_group_wants_them(self):
        group = self.club.group
        for table in group.unsettled if self.is_followed else ():
            room = self.club.rooms[table.room]
            assert (table.is_open, room.phase, room.paused) == (True, Phase.PLAYING, group.paused)
            for seat, number in zip(room.seats, table.members, strict=True):
                member = group.by_id.get(number)
                if member and not (member.guest or member.offer or table.host in group.organisers):
                    member = None
                assert seat.name == (member.name if member else "")
                if member and member.guest and not table.one_screen:
                    assert seat.guest == member.guest
                if member and seat.guest not in group.organisers:
                    assert seat.guest == (member.guest or NOBODY)

    def teardown(self):
        """No group is stuck: its organiser can always close every table and begin again."""
        if club := getattr(self, "club", None):
            for table in club.group.open_tables:
                club.store("boss", "end_table", table=table.id)
            club.follow()
            if club.group.event:
                club.do("boss", "end_event")
            assert club.do("boss", "new_season").group.tables == ()


TestAnyGroup = AnyGroup.TestCase
TestAnyGroup.settings = settings(
    max_examples=by_tier(120, 1000), stateful_step_count=by_tier(40, 60)
)
