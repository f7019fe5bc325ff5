"""Building the views of a room."""

from dataclasses import replace
from itertools import chain

from hexhall.games.game import Memo
from hexhall.rooms import snapshot
from hexhall.rooms.access.host import acting_host
from hexhall.rooms.access.reserved import is_unattended
from hexhall.rooms.game import intents, players, timing
from hexhall.rooms.game.hand_over import is_portable
from hexhall.rooms.game.state import Phase
from hexhall.rooms.moment import Moment
from hexhall.rooms.proposals import consent
from hexhall.rooms.proposals.kinds import KINDS, ProposalKind
from hexhall.rooms.refusals import RefusalError
from hexhall.rooms.room import Room
from hexhall.rooms.seats import hues, stand_ins
from hexhall.rooms.settings import stakes
from hexhall.rooms.views import people
from hexhall.rooms.views import room_view as v
from hexhall.rooms.views.against_bots import bot_game_view


class RoomViews:
    """The views of one version of a room, with the same guests present.

    What is the same for everyone is built once, and a guest's view shares those objects.
    The room's `earlier` views pass on what the game can reuse, and must not be used afterwards.
    """

    def __init__(self, room: Room, moment: Moment, earlier: "RoomViews | None" = None) -> None:
        self._room = room = timing.attended(room, moment)
        self._moment, self._presence = moment, _presence(room, moment)
        self._host = host = acting_host(room, moment)
        self._is_playing = room.phase is Phase.PLAYING
        seats = people.as_played(room, room.seats) if self._is_playing else room.seats
        seated = hues.as_played(room) if self._is_playing else hues.for_next_game(room)
        drawn = hues.as_played(room) if room.phase is Phase.OVER else seated
        self._hues = hues.by_colour(room.record.start.owners, drawn)
        self._seats = people.seat_views(room, seats, seated, host, moment)
        finals = people.as_played(room, room.game.final_seats)
        self._final_seats = people.seat_views(room, finals, drawn, host, moment) if finals else []
        #: By guest, the seats as they see them. Few moves change these.
        self._seats_seen: dict[str, list[people.SeatView]] = (
            earlier._seats_seen if earlier and earlier._seats == self._seats else {}
        )
        self._watchers = people.watcher_views(room, host, moment)
        self._sitting_out = people.sitting_out_views(room)
        self._settings = _settings(room)
        # A bot has a bank, but no turn timer.
        is_timed = room.is_clocked or not stand_ins.is_bots_turn(room, moment)
        self._timed_seat = room.turn if is_timed else None
        self._is_skippable = self._is_playing and not (room.game.hurry or room.still_playing)
        self._moved_at = players.moved_at(room.game.players, room.seats)
        position = room.record.position
        self._board = position.guided_view() if room.settings.guided else position.view()
        self._memo: Memo = earlier._memo if earlier and _follows(room, earlier._room) else {}

    def are_current(self, room: Room, moment: Moment) -> bool:
        """Whether these are still the room's views. Only the time left may differ."""
        return room.version == self._room.version and _presence(room, moment) == self._presence

    def are_news_to(self, guest: str, earlier: "RoomViews") -> bool:
        """False if all that has changed since is what others mean to play."""
        room, before = self._room, earlier._room
        if room.public_version != before.public_version or self._presence != earlier._presence:
            return True
        own = [(r.game.intents.get(guest), r.game.dropped.get(guest)) for r in (room, before)]
        return own[0] != own[1]

    def of(self, guest: str, now: float) -> v.RoomView:
        moment = self._moment if now == self._moment.now else replace(self._moment, now=now)
        lasting = (self._access(guest), self._people(guest), self._settings)
        game = (self._game(guest, moment), self._clock(moment), self._result(guest))
        # A view has its parts' fields, in this order.
        parts = (*lasting, *game, self._proposals(guest))
        return v.RoomView(*chain.from_iterable(vars(part).values() for part in parts))

    def _access(self, guest: str) -> v.AccessPart:
        room, access, kept = self._room, self._room.access, self._room.reservation
        group = None
        if kept:
            group = v.ReservationView(kept.group, kept.in_event, kept.held, is_unattended(room))
        is_locked = access.admitted is not None
        return v.AccessPart(
            room.code, room.public_version, access.online, is_locked, guest == self._host, group
        )

    def _people(self, guest: str) -> v.SeatsPart:
        if guest in self._room.people and guest not in self._seats_seen:
            self._seats_seen[guest] = people.as_seen_by(guest, self._seats)
        watchers = [replace(one, me=True) if one.person == guest else one for one in self._watchers]
        seats, played = self._seats_seen.get(guest, self._seats), self._room.games_played
        return v.SeatsPart(seats, watchers, self._sitting_out, played, self._hues)

    def _game(self, guest: str, moment: Moment) -> v.GamePart:
        room, game, board = self._room, self._room.game, self._board
        if self._is_playing and (seats := room.played_by(guest)):
            board = game.record.position.with_guides(board, seats, self._memo)
        queued = intents.queued(room, guest)
        return v.GamePart(
            phase=game.phase,
            moves=game.record.moves,
            opening=game.opening,
            turn=room.turn,
            turn_id=room.turn_id,
            last_mover=game.last_mover,
            moved_at=self._moved_at,
            hinted=game.hinted_turn == room.turn_id,
            can_skip=self._is_skippable and (guest == self._host or guest in room.people),
            last_round=game.last_round_from is not None,
            notice=game.notices.get(guest),
            premove=v.PremoveView(queued.move, queued.seat, queued.colour) if queued else None,
            premove_dropped=game.dropped.get(guest),
            preview=intents.previewed(room, guest),
            previews_placed=[
                n for n, s in enumerate(room.seats, 1) if s.preview_placed and s.guest == guest
            ],
            so_far=_so_far(room, guest, moment),
            board=board,
        )

    def _clock(self, moment: Moment) -> v.ClockPart:
        room, clock, seat = self._room, self._room.game.clock, self._timed_seat
        left = clock.seconds_left(seat, moment) if seat else None
        banks = enumerate(clock.banks, 1)
        return v.ClockPart(
            turn_seconds=room.turn_seconds,
            clock=room.clock_rule,
            seconds_left=None if timing.awaits_device(room) else left,
            banks=[min(bank, left or 0.0) if number == seat else bank for number, bank in banks],
            paused=clock.paused,
            timer_places_preview=room.timer_places_preview,
        )

    def _result(self, guest: str) -> v.ResultPart:
        room, record = self._room, self._room.record
        if room.phase is not Phase.OVER:
            return v.ResultPart(None, (), (), None, [], [], (), None)
        return v.ResultPart(
            game_id=room.game.id,
            winners=record.winners,
            ranks=record.ranks,
            ending=record.ending,
            final_seats=people.as_seen_by(guest, self._final_seats),
            players=people.player_views(room.game.players, guest),
            payers=stakes.payers(room),
            ladder=bot_game_view(room, guest),
        )

    def _proposals(self, guest: str) -> object:
        may_ask = [self._may_ask(kind, guest) for kind in KINDS.values()]
        return v.ProposalsPart(*may_ask, *[self._proposal(kind, guest) for kind in KINDS.values()])

    def _may_ask(self, kind: ProposalKind, guest: str) -> bool:
        try:
            kind.check(self._room, guest, guest == self._host)
        except RefusalError:
            return False
        return True

    def _proposal(self, kind: ProposalKind, guest: str) -> v.ProposalView | None:
        room = self._room
        if (asked := consent.asked(room, kind)) is None:
            return None
        awaited = kind.awaited(room, asked.agreed)
        seats = sorted(seat for other in awaited if (seat := room.first_seat_of(other)))
        asker = room.first_seat_of(asked.asker)
        return v.ProposalView(asker, asked.ply, guest == asked.asker, guest in awaited, seats)


def _settings(room: Room) -> v.SettingsPart:
    record, settings = room.record, room.settings
    return v.SettingsPart(
        game=record.game,
        options=record.options,
        shuffle=settings.shuffle,
        stand_ins=settings.stand_ins,
        hints=room.allows_hints,
        stake=stakes.at_stake(room),
        guided=settings.guided,
        for_children=settings.for_children,
        hue_count=record.start.hue_count,
    )


def _so_far(room: Room, guest: str, moment: Moment) -> v.SoFarView | None:
    if not is_portable(room):
        return None
    record = room.record
    setup = {str(record.start.colour_labels[n - 1]): list(moves) for n, moves in record.setup}
    # The clock is stopped, since a device's time is not the server's. A turn timer starts afresh.
    clock = room.game.clock
    spent = clock.elapsed(moment) if room.is_clocked and not clock.awaits_first_moves else 0.0
    stopped = replace(clock, since=None, spent=spent)
    text = snapshot.write(intents.hidden(room).with_game(clock=stopped))
    return v.SoFarView(str(room.game.id), setup, record.first, text, bot_game_view(room, guest))


def _follows(room: Room, earlier: Room) -> bool:
    """Whether it is the same game, with no move taken back."""
    moves = earlier.record.moves
    return room.game.id == earlier.game.id and room.record.moves[: len(moves)] == moves


def _presence(room: Room, moment: Moment) -> object:
    """All that views take from the moment, but for the time."""
    covered = [stand_ins.is_covered(room, seat, moment) for seat in room.seats if seat.covered_at]
    return moment.present, moment.awake_since, moment.downtime, acting_host(room, moment), covered
