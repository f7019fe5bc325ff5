"""A room as its guests see it."""

from dataclasses import dataclass, replace
from typing import Literal

from hexhall.games import BoardView
from hexhall.games.game import Memo
from hexhall.levels import Level
from hexhall.records.move_times import MoveTime
from hexhall.records.record import Resignation
from hexhall.rooms import (
    attendance,
    call_off,
    clocked,
    consent,
    duties,
    play,
    reserved,
    stakes,
    undo,
)
from hexhall.rooms.commands import Stake
from hexhall.rooms.hand_over import is_portable
from hexhall.rooms.ladder import LadderView, ladder_view
from hexhall.rooms.players import PlayerKind, Players
from hexhall.rooms.presence import Moment, acting_host
from hexhall.rooms.room import Mover, Notice, Phase, Reaction, Room
from hexhall.rooms.seat import Seat
from hexhall.time_rules import ClockRule

StandIn = Literal["away", "idle", "failed"]


@dataclass(slots=True)
class SeatView:
    kind: Literal["person", "bot", "open"]
    number: int
    """Tells nameless occupants apart, and stays theirs when the seats rotate."""
    name: str
    """A bot has one only if it is an outside engine."""
    person: str | None
    level: Level | None
    mine: bool
    host: bool
    away: bool
    stand_in: StandIn | None
    """Why a bot plays for this person. `idle` lasts until they send `back` or move. An outside
    engine has `failed` if our bot of its `level` had to make its last move."""
    resigned: bool
    finished: bool
    score: int
    hints: int
    timed_out: bool
    """Whether the timer has moved for this person since they last did."""
    wants_rematch: bool
    awaited: bool
    """Whether the next game, being on a clock, waits for them to send `ask_rematch`."""
    handicap: int
    """The head start that the occupant gives. During a game and in `final_seats`, the seat's."""
    reaction: Reaction | None
    """The latest of this game. A guest with several seats says it from the first."""


@dataclass(slots=True)
class PlayerView:
    """Who moved for a seat in a finished game."""

    seat: int
    kind: PlayerKind
    """A `stand_in` and the `timer` have the name of the person they moved for."""
    number: int
    name: str
    level: Level | None
    mine: bool
    resigned: bool
    plies: tuple[int, ...]
    """Its moves, counted from 0."""
    rank: int | None
    main: bool
    """Whether the seat goes by this player, who moved most for it."""
    won: bool
    """Whether it scored a win. A person does so by making most of a winning seat's moves."""


@dataclass(slots=True)
class WatcherView:
    person: str
    name: str
    host: bool
    me: bool
    score: int


@dataclass(slots=True)
class UndoView:
    seat: int
    """Who asks."""
    ply: int
    """The moves from this one on would go."""
    mine: bool
    awaits_me: bool


@dataclass(slots=True)
class CallOffView:
    mine: bool
    awaits_me: bool


@dataclass(slots=True)
class PauseView:
    seat: int | None
    """Who asks, unless that is a host with no seat."""
    mine: bool
    awaits_me: bool


@dataclass(slots=True)
class ReservationView:
    code: str
    """The group's."""
    in_event: bool
    held: bool
    """Whether the group's organiser has paused the table."""
    unattended: bool
    """If so, its game has no result, as someone never came to it."""


@dataclass(slots=True)
class SoFarView:
    """With the rest of the view, all that a device needs to carry a game on by itself."""

    game_id: str
    setup: dict[str, list[str]]
    first: int
    players: list[PlayerView]
    resignations: tuple[Resignation, ...]
    hints: dict[int, str]
    times: tuple[MoveTime, ...] = ()
    undone: bool = False
    """Whether a move has been taken back."""


@dataclass(slots=True)
class RoomView:
    code: str
    version: int
    phase: Phase
    online: bool
    game: str
    options: dict[str, int | bool]
    moves: tuple[str, ...]
    opening: int
    """How many of the moves were given with the room."""
    turn: int | None
    turn_id: int
    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    ending: str | None
    games_played: int
    seats: list[SeatView]
    final_seats: list[SeatView]
    """Once the game is over, who sat where at its end."""
    players: list[PlayerView]
    """Once the game is over, who played it."""
    watchers: list[WatcherView]
    is_host: bool
    turn_seconds: int | None
    seconds_left: float | None
    """Counted from when the view is sent, so that the client's own clock does not matter."""
    clock: ClockRule | None
    banks: list[float]
    """By seat, the seconds left as the view is sent. Empty until the banks have started."""
    paused: bool
    pause_request: PauseView | None
    last_mover: Mover | None
    shuffle: bool
    stand_ins: bool
    locked: bool
    hints: bool
    hinted: bool
    """Whether a hint has been taken on this turn."""
    game_id: str | None
    """Once the game is over, its name under `/api/games`."""
    can_undo: bool
    can_skip: bool
    can_pause: bool
    can_call_off: bool
    undo_request: UndoView | None
    call_off_request: CallOffView | None
    notice: Notice | None
    stake: Stake
    payers: tuple[int, ...]
    """Once a game with a stake is over, the seats that pay it."""
    guided: bool
    group: ReservationView | None
    so_far: SoFarView | None
    """During a game on one screen, unless it is a group's."""
    ladder: LadderView | None
    """Once a game is over that I played alone against bots."""
    board: BoardView


class RoomViews:
    """The views of one version of a room, with the same guests present.

    What is the same for everyone is built once, and a guest's view shares those objects.
    The room's `earlier` views pass on what the game can reuse, and must not be used afterwards.
    """

    def __init__(self, room: Room, moment: Moment, earlier: "RoomViews | None" = None) -> None:
        room = attendance.followed(room, moment)
        self._room, self._awake_since, self._downtime = room, moment.awake_since, moment.downtime
        self._presence = _presence(room, moment)
        self._host = host = acting_host(room, moment)
        self._people = people = room.people
        seats = _as_played(room, room.seats) if room.phase is Phase.PLAYING else room.seats
        self._seats = _seat_views(room, seats, host, moment)
        self._final_seats = _seat_views(room, _as_played(room, room.final_seats), host, moment)
        self._payers = stakes.payers(room)
        kept = room.reservation
        self._group = (
            ReservationView(kept.group, kept.in_event, kept.held, reserved.is_unattended(room))
            if kept
            else None
        )
        #: By guest, the seats as they see them. Few moves change these.
        self._seats_seen: dict[str, list[SeatView]] = (
            earlier._seats_seen if earlier and earlier._seats == self._seats else {}
        )
        self._watchers = [
            WatcherView(person, name, person == host, False, _benched_score(room, person))
            for person, name in moment.present.items()
            if person not in people and person not in room.access.removed
        ]
        self._is_timed = room.turn is not None and not duties.is_bots_turn(room, moment)
        self._is_playing = room.phase is Phase.PLAYING
        self._is_skippable = self._is_playing and not room.hurry and play.only_bots_remain(room)
        record = room.record
        self._options, self._winners, self._ranks = record.options, record.winners, record.ranks
        self._board = record.position.view()
        self._memo: Memo = earlier._memo if earlier and _follows(room, earlier._room) else {}

    def are_current(self, room: Room, moment: Moment) -> bool:
        """Whether these are still the room's views. Only the time left may differ."""
        return room.version == self._room.version and _presence(room, moment) == self._presence

    def of(self, guest: str, now: float) -> RoomView:
        room, record, board = self._room, self._room.record, self._board
        if self._is_playing and (seats := room.played_by(guest)):
            board = record.position.with_guides(board, seats, self._memo)
        left, clock = self._seconds_left(now), room.game_clock
        banks = enumerate(clock.banks if clock else (), 1)
        is_host, is_player = guest == self._host, clocked.is_player(room, guest)
        if guest in self._people and guest not in self._seats_seen:
            self._seats_seen[guest] = _as_seen_by(guest, self._seats)
        return RoomView(
            code=room.code,
            version=room.version,
            phase=room.phase,
            online=room.access.online,
            game=record.game,
            options=self._options,
            moves=record.moves,
            opening=room.opening,
            turn=room.turn,
            turn_id=room.turn_id,
            winners=self._winners,
            ranks=self._ranks,
            ending=record.ending,
            games_played=room.games_played,
            seats=self._seats_seen.get(guest, self._seats),
            final_seats=_as_seen_by(guest, self._final_seats),
            players=[] if self._is_playing else player_views(room.players, guest),
            watchers=[replace(w, me=True) if w.person == guest else w for w in self._watchers],
            is_host=is_host,
            turn_seconds=room.time_control.turn_seconds,
            seconds_left=None if attendance.awaits_device(room) else left,
            clock=room.clock_rule,
            banks=[left or 0.0 if seat == room.turn else bank for seat, bank in banks],
            paused=room.paused,
            pause_request=_pause_view(room, guest),
            last_mover=room.last_mover,
            shuffle=room.shuffle,
            stand_ins=room.stand_ins,
            locked=room.access.is_locked,
            hints=room.allows_hints,
            hinted=room.hinted_turn == room.turn_id,
            game_id=room.game_id if room.phase is Phase.OVER else None,
            can_undo=room.undo_request is None and undo.last_decision(room, guest) is not None,
            can_skip=self._is_skippable and (guest == self._host or guest in self._people),
            can_pause=self._is_playing and (is_host or is_player),
            can_call_off=self._is_playing and (is_host or (is_player and room.awaits_first_moves)),
            undo_request=_undo_view(room, guest),
            call_off_request=_call_off_view(room, guest),
            notice=room.notices.get(guest),
            stake=room.stake,
            payers=self._payers,
            guided=room.guided,
            group=self._group,
            so_far=_so_far(room, guest),
            ladder=ladder_view(room, guest),
            board=board,
        )

    def _seconds_left(self, now: float) -> float | None:
        room, left = self._room, None
        if room.game_clock and room.turn:
            left = room.game_clock.seconds_left(room.turn, now - self._downtime)
        elif self._is_timed:
            left = room.time_control.seconds_left(now, self._awake_since)
        return None if left is None else round(left, 2)


def player_views(players: Players, guest: str | None) -> list[PlayerView]:
    return [
        PlayerView(
            seat=player.seat,
            kind=player.kind,
            number=player.number,
            name=player.name,
            level=player.level,
            mine=guest is not None and player.guest == guest,
            resigned=player.resigned,
            plies=player.plies,
            rank=player.rank,
            main=player.main,
            won=player.won,
        )
        for player in players
    ]


def _so_far(room: Room, guest: str) -> SoFarView | None:
    if not is_portable(room):
        return None
    record = room.record
    setup = {str(record.start.colour_labels[n - 1]): list(moves) for n, moves in record.setup}
    players = player_views(room.players, guest)
    rest = (record.resignations, room.hints_given, record.times, room.undone)
    return SoFarView(str(room.game_id), setup, record.first, players, *rest)


def _benched_score(room: Room, guest: str) -> int:
    return next((seat.score for seat in room.bench if seat.guest == guest), 0)


def _follows(room: Room, earlier: Room) -> bool:
    """Whether it is the same game, with no move taken back."""
    moves = earlier.record.moves
    return room.game_id == earlier.game_id and room.record.moves[: len(moves)] == moves


def _presence(room: Room, moment: Moment) -> object:
    """All that views take from the moment, but for the time."""
    covered = [duties.is_covered(room, seat, moment) for seat in room.seats if seat.covered_at]
    return moment.present, moment.awake_since, moment.downtime, acting_host(room, moment), covered


def _as_played(room: Room, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """With the record's handicaps, since whoever takes a seat over plays on with its head start."""
    given = room.record.handicap or (0,) * len(seats)
    return tuple(
        seat if seat.handicap == handicap else replace(seat, handicap=handicap)
        for seat, handicap in zip(seats, given, strict=False)
    )


def _seat_views(room: Room, seats: tuple[Seat, ...], host: str, moment: Moment) -> list[SeatView]:
    """As someone with no seat sees them."""
    guests, awaited = [seat.guest for seat in seats], consent.awaited(room)
    said = {guests.index(g) + 1: one for g, one in room.reactions.items() if g in guests}
    return [
        SeatView(
            kind=seat.kind,
            number=seat.number,
            name=seat.name,
            person=seat.guest,
            level=seat.level,
            mine=False,
            host=seat.guest == host,
            away=seat.guest is not None and seat.guest not in moment.present,
            stand_in=_stand_in(room, seat, moment),
            resigned=seat.resigned,
            finished=room.record.position.is_finished(place),
            score=seat.score,
            hints=seat.hints,
            timed_out=seat.timeouts > 0,
            wants_rematch=seat.guest in room.wants_rematch,
            awaited=seat.guest in awaited,
            handicap=seat.handicap,
            reaction=said.get(place),
        )
        for place, seat in enumerate(seats, 1)
    ]


def _as_seen_by(guest: str, seats: list[SeatView]) -> list[SeatView]:
    return [replace(s, mine=True, away=False) if s.person == guest else s for s in seats]


def _stand_in(room: Room, seat: Seat, moment: Moment) -> StandIn | None:
    if room.phase is not Phase.PLAYING or seat.resigned:
        return None
    if seat.failed:
        return "failed"
    if duties.is_idle(room, seat):
        return "idle"
    return "away" if duties.is_covered(room, seat, moment) else None


def _undo_view(room: Room, guest: str) -> UndoView | None:
    asked = room.undo_request
    if asked is None:
        return None
    seat = room.played_by(asked.guest)[0]
    awaits_me = bool(room.played_by(guest)) and guest not in asked.agreed
    return UndoView(seat, asked.ply, asked.guest == guest, awaits_me)


def _pause_view(room: Room, guest: str) -> PauseView | None:
    if not room.wants_pause:
        return None
    askers = (n for n, seat in enumerate(room.seats, 1) if seat.guest in room.wants_pause)
    awaits_me = guest in clocked.awaited_for_pause(room)
    return PauseView(next(askers, None), guest in room.wants_pause, awaits_me)


def _call_off_view(room: Room, guest: str) -> CallOffView | None:
    asked = room.call_off_request
    if asked is None:
        return None
    return CallOffView(asked.guest == guest, guest in call_off.awaited(room))
