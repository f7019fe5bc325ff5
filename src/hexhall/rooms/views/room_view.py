"""The shape of a room's view. Its JSON is flat, and each part here follows one part of the room."""

from dataclasses import dataclass, make_dataclass
from typing import Any

from hexhall.games import BoardView
from hexhall.rooms.game.state import DroppedMove, Mover, Notice, Phase
from hexhall.rooms.proposals.kinds import KINDS
from hexhall.rooms.settings.settings import Stake
from hexhall.rooms.views.against_bots import BotGameView
from hexhall.rooms.views.people import PlayerView, SeatView, SittingOutView, WatcherView
from hexhall.time_rules import ClockRule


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
    """What a device needs to carry a game on by itself."""

    game_id: str
    setup: dict[str, list[str]]
    first: int
    snapshot: str
    """The whole room, in a format that only hexhall reads."""
    resigned: BotGameView | None
    """What the view's `ladder` will be, if I have resigned and only bots play on."""


@dataclass(slots=True)
class PremoveView:
    move: str
    seat: int
    colour: int


@dataclass(slots=True)
class ProposalView:
    seat: int | None
    """Who asks, unless that is a host with no seat."""
    ply: int
    """The position that it is about. An undo would take back the moves from this one on."""
    mine: bool
    awaits_me: bool
    awaited: list[int]
    """The first seat of each guest whose answer is still to come."""


@dataclass
class AccessPart:
    code: str
    version: int
    """It rises with each change, but not with a queued move or a preview."""
    online: bool
    locked: bool
    is_host: bool
    group: ReservationView | None


@dataclass
class SeatsPart:
    seats: list[SeatView]
    watchers: list[WatcherView]
    sitting_out: list[SittingOutView]
    games_played: int
    hues: tuple[int, ...]
    """By colour, the hue in which it is drawn. Empty in a game that has none to choose."""


@dataclass
class SettingsPart:
    game: str
    options: dict[str, int | bool]
    shuffle: bool
    stand_ins: bool
    hints: bool
    stake: Stake
    """In the lobby, the host's choice. It is `none` in a game with fewer than two people."""
    guided: bool
    for_children: bool
    """Whether it has been guided, so that a change of game chooses the options for children."""
    hue_count: int
    """How many hues there are to choose among."""


@dataclass
class GamePart:
    phase: Phase
    moves: tuple[str, ...]
    opening: int
    """How many of the moves were given with the room."""
    turn: int | None
    turn_id: int
    last_mover: Mover | None
    moved_at: list[int]
    """By seat, the number of moves just after the person in it last made one themselves, or 0."""
    hinted: bool
    """Whether a hint has been taken on this turn."""
    can_skip: bool
    last_round: bool
    """Whether the table has agreed to stop and count when this round is complete."""
    notice: Notice | None
    premove: PremoveView | None
    """My queued move. Nobody else's view has it, nor the next three fields."""
    premove_dropped: DroppedMove | None
    """Why it was not played, until I next move, queue or withdraw."""
    preview: str | None
    """What is placed if my time runs out."""
    previews_placed: list[int]
    """The seats of mine whose last move was placed so."""
    so_far: SoFarView | None
    """During a game on one screen, unless it is a group's."""
    board: BoardView


@dataclass
class ClockPart:
    turn_seconds: int | None
    clock: ClockRule | None
    seconds_left: float | None
    """Counted from when the view is sent, so that the client's own clock does not matter."""
    banks: list[float]
    """By seat, the seconds left as the view is sent. Empty until the banks have started."""
    paused: bool
    timer_places_preview: bool
    """Whether a turn that runs out plays the mover's `preview`, if they have one."""


@dataclass
class ResultPart:
    """All of this is empty until the game is over."""

    game_id: str | None
    """Its name under `/api/games`."""
    winners: tuple[int, ...]
    ranks: tuple[int, ...]
    ending: str | None
    final_seats: list[SeatView]
    """Who sat where at its end."""
    players: list[PlayerView]
    payers: tuple[int, ...]
    """The seats that pay the stake."""
    ladder: BotGameView | None
    """What it means for my rating, if I played it alone against bots."""


#: For each kind, whether I may ask for it; and then for each, the one that waits.
ProposalsPart: Any = make_dataclass(
    "ProposalsPart",
    [(f"can_{kind}", bool) for kind in KINDS]
    + [(f"{kind}_request", ProposalView | None) for kind in KINDS],
)


@dataclass
class RoomView(ProposalsPart, ResultPart, ClockPart, GamePart, SettingsPart, SeatsPart, AccessPart):  # type: ignore[misc]
    """A room as one guest sees it."""
