"""Random commands, presence and time find no stuck or inconsistent room."""

from copy import copy, deepcopy
from math import inf

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hexhall import rooms
from hexhall.records import to_json
from hexhall.rooms import Phase, RefusalError, RoomViews, snapshot
from hexhall.rooms.access.host import acting_host
from hexhall.rooms.game import intents, timing
from hexhall.rooms.game.clock import LAG_SECONDS
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.rooms.snapshot import Outline
from hexhall.rooms.views.listing import listed
from hexhall.time_rules import Days
from tests.rooms.table import Table
from tests.tiers import by_tier

pytestmark = pytest.mark.timeout(900)

NAMES = ["ann", "bob", "cat", "eve"]
names = st.sampled_from(NAMES)
seats = st.integers(0, 4)
occupants = st.sampled_from(["me", "open", "bot:easy"])
timers = st.sampled_from([None, 10, 45])
BANKS, DAYS = [{"seconds": 15, "increment": 2}, {"seconds": 100}], [{"days": 1}]
controls = st.sampled_from(
    [{"turn_seconds": timer} for timer in (None, 10, 45)] + [{"clock": c} for c in BANKS + DAYS]
)
HEX = [("hex", {"size": 3, "swap": True}), ("hex", {"size": 4})]
games = st.sampled_from([*HEX, ("prism", {}), ("prism", {"quick": True})])


def command(kind, **fields):
    return st.tuples(st.just(kind), st.fixed_dictionaries(fields))


BARE = ["start", "rematch", "pause", "resume", "undo", "resign", "skip", "back", "leave", "dismiss"]
BARE += ["call_off", "ask_rematch", "stop", "ask_seat"]
commands = st.one_of(
    st.sampled_from(BARE).map(lambda kind: (kind, {})),
    st.sampled_from(["start", "rematch", "undo"]).map(lambda kind: (kind, {})),
    command("sit", seat=seats),
    command("set_seat", seat=seats, to=occupants),
    command("set_handicap", seat=seats, handicap=st.sampled_from([0, 1, 30])),
    command("react", reaction=st.sampled_from(["hello", "oops"])),
    command("configure", stake=st.sampled_from(["none", "coffee"]), guided=st.booleans()),
    command("remove", person=names),
    command("set_hues", seat=seats, hues=st.lists(st.integers(1, 7), max_size=2)),
    command("swap_in", number=seats, seat=seats),
    command("ask_seat", wanted=st.booleans()),
    command("give_seat", person=names, seat=seats),
    command("premove", ply=st.integers(-1, 3), move=st.sampled_from(["a1", "swap-pieces", None])),
    command("preview", ply=st.integers(0, 3), move=st.sampled_from(["a1", "?", None])),
    command("answer_undo", agree=st.booleans()),
    st.sampled_from(list(KINDS)).flatmap(
        lambda kind: command(f"answer_{kind}", agree=st.booleans())
    ),
    command("move", ply=st.integers(0, 3), move=st.sampled_from(["a1", "f12", "?"])),
    command("configure", turn_seconds=timers, locked=st.booleans(), stand_ins=st.booleans()),
    controls.map(lambda control: ("configure", control)),
    games.map(lambda game: ("configure", {"game": game[0], "options": game[1]})),
)


class AnyRoom(RuleBasedStateMachine):
    @initialize(
        game=games,
        control=controls,
        online=st.booleans(),
        start=st.booleans(),
        given=st.integers(0, 1),
        others=st.sampled_from(["open", "me"]),
    )
    def make(self, game, control, online, start, given, others):
        name, options = game
        plan = {"options": options | {"undo": True}, "online": online}
        plan |= {"handicaps": [given], "stake": "coffee"}
        self.table = Table(name, ["me", "open", *[others] * (name != "hex")], **plan)
        self.send("ann", ("configure", control))
        if online:
            self.table.do("bob", "sit", seat=2)
        if start:
            self.table.do("ann", "start")
        self.seen, self.wins = self.table.room, 0
        self.views = RoomViews(self.table.room, self.table.moment)

    @rule(name=names, command=commands)
    def send(self, name, command):
        table, (kind, fields) = self.table, command
        table.arrive(name)
        before, host = table.room, acting_host(table.room, table.moment)
        try:
            table.do(name, kind, **fields)
        except RefusalError:
            return
        if name != host:
            for other in set(before.people) - {name}:
                assert table.room.seats_of(other) == before.seats_of(other)
        if len(table.room.record.moves) > len(before.record.moves):
            mover = before.seat(before.turn).guest
            assert mover == name or (before.paused and intents.queued(before, mover))

    @rule(command=commands)
    def send_as_the_host(self, command):
        self.send(self.table.room.host, command)

    @rule()
    def play_a_legal_move(self):
        room = self.table.room
        if room.turn and not room.paused and room.seat(room.turn).is_playing_person:
            assert self.table.move(room.seat(room.turn).guest).ply > len(room.record.moves)
            later = self.table.room.record.moves[len(room.record.moves) + 1 :]
            assert set(later) <= {one.move for one in room.game.intents.values()}

    @rule(name=names, kind=st.sampled_from(["premove", "preview"]), withdraws=st.booleans())
    def mean_to_move_and_nobody_else_can_tell(self, name, kind, withdraws):
        table = self.table
        # Coming back can start a clock, which is no secret.
        table.arrive(name)
        table.room = room = rooms.check_flag(table.room, table.moment)
        if not (room.turn and room.played_by(name)):
            return
        position = room.record.position
        own = position.with_turn(position.owners.index(room.played_by(name)[0]) + 1)
        seen, ply = self.seen_by_all_but(name), table.ply
        move = None if withdraws else own.random_move(table.rng)
        self.send(name, (kind, {"ply": ply, "move": move}))
        assert table.ply > ply or self.seen_by_all_but(name) == seen

    def seen_by_all_but(self, name):
        table, others = self.table, [other for other in NAMES if other != name]
        outline = Outline(table.room, table.ply, table.room.turn)
        rows = [listed(outline, 0, other, table.moment) for other in others]
        return rows, list(map(table.view, others)), table.view(name).so_far

    @rule()
    def agree_to_stop(self):
        for name in self.table.room.people:
            self.send(name, ("stop", {}))

    @rule(name=names)
    def ask_for_a_seat(self, name):
        self.send(name, ("ask_seat", {}))

    @rule(name=names)
    def erase_one_of_several(self, name):
        table, before = self.table, self.table.room
        if set(before.people) - {name}:
            table.room = rooms.erase_guest(before, name, table.moment)
            assert table.room.mentioned == before.mentioned - {name}
            self.wins -= sum(s.score for s in (*before.seats, *before.bench) if s.guest == name)

    @rule(name=names, comes=st.booleans())
    def come_or_go(self, name, comes):
        (self.table.arrive if comes else self.table.drop)(name)

    @rule(seconds=st.sampled_from([1, 10, 21, 60, 700, 90_000]))
    def wait(self, seconds):
        table = self.table
        before, left = table.room, table.view().seconds_left
        asleep = not (table.moment.present or before.clock_rule) or before.paused
        table.wait(seconds)
        assert not asleep or table.room is before
        if before.is_clocked and before.seat(before.turn).is_playing_person:
            has_run_out = not before.paused and left is not None and seconds > left + LAG_SECONDS
            assert (table.room.turn_id > before.turn_id) == has_run_out

    @rule(seconds=st.sampled_from([5, 200_000]))
    def be_down(self, seconds):
        table = self.table
        if table.room.is_clocked:
            before = table.view()
            table.now, table.downtime = table.now + seconds, table.downtime + seconds
            assert table.view().seconds_left == pytest.approx(before.seconds_left, abs=0.011)

    @invariant()
    def only_people_and_bots_move_on_a_clock_and_each_move_has_its_time(self):
        room, view = self.table.room, self.table.view()
        assert view.clock is None or view.turn_seconds is None
        assert all(bank >= 0 for bank in view.banks)
        if room.record.clock:
            assert len(room.record.times) == len(room.record.moves)
            assert all(
                p.kind != "timer" and (p.kind != "stand_in" or p.resigned)
                for p in room.game.players
            )
        if room.is_clocked and timing.needs_people(room):
            assert rooms.wake_at(room) is None
        elif room.is_clocked and (step := rooms.scheduled_step(room, self.table.moment)):
            assert rooms.wake_at(room) + self.table.downtime <= max(step.at, self.table.now)

    @invariant()
    def nobody_can_lose_on_time_in_a_room_that_they_do_not_have_listed(self):
        room = self.table.room
        assert room.on_the_clock <= room.followers - room.game.dismissed

    @invariant()
    def counters_only_rise(self):
        before, room = self.seen, self.table.room
        assert room.version > before.version or room == before
        assert room.public_version >= before.public_version + (room.turn_id > before.turn_id)
        assert room.turn_id >= before.turn_id
        if room.phase is Phase.PLAYING and room.record.moves != before.record.moves:
            assert room.turn_id > before.turn_id
        if room.game.id and room.game.id == before.game.id:
            assert room.record.start == before.record.start
        self.seen = room

    @invariant()
    def the_parts_agree(self):
        room = self.table.room
        assert len({seat.number for seat in room.seats}) == room.record.start.seats
        assert not any(seat.guest and seat.level for seat in room.seats)
        assert (room.phase is Phase.OVER) == room.record.is_over
        assert (room.phase is Phase.LOBBY) == (room.game.id is None)
        assert not room.access.removed & room.members
        assert room.access.online or room.members == {room.host}
        if room.phase is Phase.PLAYING:
            assert all(seat.guest or seat.level for seat in room.seats)
        else:
            assert not room.paused
            assert room.proposals.keys() <= {"rematch"}

    @invariant()
    def every_move_has_one_player_and_every_result_one_name(self):
        room = self.table.room
        made = sorted((ply, player.seat) for player in room.game.players for ply in player.plies)
        assert made == list(enumerate(room.record.movers))
        if room.phase is Phase.OVER:
            assert (
                tuple(player.rank for player in room.game.players if player.main)
                == room.record.ranks
            )

    @invariant()
    def head_starts_are_those_shown_and_someone_pays_a_stake(self):
        room, view = self.table.room, self.table.view()
        given = tuple(seat.handicap for seat in view.final_seats or view.seats)
        assert room.record.handicap == (given if any(given) else ())
        most = room.record.start.max_handicap
        assert all(seat.handicap <= most for seat in (*room.seats, *room.bench))
        people = {one.seat for one in view.players if one.main and one.kind == "person"}
        assert bool(view.payers) == (len(people) > 1 and room.settings.stake != "none")
        assert set(view.payers) <= people

    @invariant()
    def only_someone_who_is_playing_means_to_move_and_none_is_kept_waiting(self):
        room = self.table.room
        assert room.phase is Phase.PLAYING or not (room.game.intents or room.game.dropped)
        assert all(room.played_by(guest) for guest in room.game.dropped)
        for guest, intent in room.game.intents.items():
            assert intent.seat in room.played_by(guest)
            if intent.previewed_on is None:
                assert room.access.online
                assert room.paused or room.turn != intent.seat
            else:
                assert room.record.position.refusal(intent.move) is None

    @invariant()
    def a_stopped_game_gave_everyone_the_same_turns(self):
        room = self.table.room
        record, seats = room.record, range(1, len(room.seats) + 1)
        if record.counted:
            turns = {record.movers.count(n) for n in seats if not record.position.is_finished(n)}
            assert len(turns) == 1
        elif room.game.last_round_from is not None:
            assert 0 <= len(record.moves) - room.game.last_round_from < len(record.start.owners)

    @invariant()
    def no_two_colours_look_alike(self):
        view, game = self.table.view(), self.table.room.record.start
        assert len(set(view.hues)) == (len(game.owners) if game.hue_count else 0)
        for seats in (view.seats, view.final_seats):
            hues = [hue for seat in seats for hue in seat.hues]
            assert len(set(hues)) == len(hues)

    @invariant()
    def only_watchers_ask_for_a_seat_and_only_one_screen_sits_out(self):
        room = self.table.room
        assert not set(room.asking) & {*room.people, *room.access.removed}
        assert not (room.access.online and room.sitting_out)
        assert not any(seat.sits_out for seat in room.seats)
        numbers = [seat.number for seat in (*room.seats, *room.sitting_out)]
        assert len(set(numbers)) == len(numbers)

    @invariant()
    def no_person_loses_a_win(self):
        room = self.table.room
        wins = sum(seat.score for seat in (*room.seats, *room.bench) if seat.guest)
        assert wins >= self.wins
        self.wins = wins

    @invariant()
    def everyone_gets_a_view_and_one_of_them_is_host(self):
        views = [self.table.view(name) for name in NAMES]
        assert sum(view.is_host for view in views) == 1
        most = inf if views[0].clock else views[0].turn_seconds or 0
        assert all(0 <= (view.seconds_left or 0) <= most for view in views)

    @invariant()
    def views_are_kept_only_while_they_are_true(self):
        table = self.table
        if not self.views.are_current(table.room, table.moment):
            self.views = RoomViews(table.room, table.moment, self.views)
        assert [self.views.of(name, table.now) for name in NAMES] == list(map(table.view, NAMES))

    @invariant()
    def it_reads_back_from_storage(self):
        room = self.table.room
        assert snapshot.read(snapshot.write(room)) == room
        assert snapshot.read(snapshot.write(room, with_record=False), to_json(room.record)) == room

    def teardown(self):
        """From here, any one player who stays can bring a game to its end.

        With days a move it takes the host, whose powers do not pass on.
        """
        if not hasattr(self, "table"):
            return
        room = self.table.room
        heirs = [] if isinstance(room.clock_rule, Days) else room.people[-1:]
        for name in heirs or [room.host]:
            table = copy(self.table)
            table.presence = deepcopy(table.presence)
            for other in NAMES:
                (table.arrive if other == name else table.drop)(other)
            if table.room.is_clocked:
                self.sit_out_the_clock(table)
                return
            table.wait(700).do(name, "resume").do(name, "configure", turn_seconds=1)
            if table.room.phase is Phase.LOBBY:
                table.do(name, "start")
            assert table.wait(200).room.phase is Phase.OVER

    def sit_out_the_clock(self, table):
        """Once its clocks run a game ends by itself, and on one screen once someone is there."""
        for name in table.room.people:
            table.arrive(name)
        table.do(table.room.host, "resume")
        while table.wait(5).room.game.clock.awaits_first_moves:
            table.move(table.room.seat(table.room.turn).guest)
        for name in NAMES:
            table.drop(name)
        if timing.needs_people(table.room):
            banks = table.view().banks
            assert table.wait(86_400).view().banks == banks
            table.arrive(table.room.host)
        assert table.wait(7 * 86_400).room.phase is Phase.OVER


TestAnyRoom = AnyRoom.TestCase
TestAnyRoom.settings = settings(
    max_examples=by_tier(120, 1000), stateful_step_count=by_tier(40, 60)
)
