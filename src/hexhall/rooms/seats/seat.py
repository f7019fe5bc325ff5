"""Guests, and the seats that they and the bots fill."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Self

from hexhall.levels import Level

#: Stands for a guest who has been erased, or for the device that a group's member has yet to get.
NOBODY = "nobody"

#: Who a seat is for: `me`, `open`, or a bot such as `bot:normal`.
Occupant = StrEnum(  # type: ignore[misc]
    "Occupant", {word: word for word in ("me", "open", *(f"bot:{level}" for level in Level))}
)


@dataclass(frozen=True)
class Guest:
    """Someone with a token. The id is public, and proves nothing."""

    id: str
    name: str = ""


@dataclass(frozen=True)
class Seat:
    """A person if it has a guest, a bot if it has a level, and otherwise an open place.

    A bot with a name is that outside engine, and its level plays whenever the engine fails.
    A guest can be several people, as on one screen. A person who stands up keeps all of this.
    """

    #: Tells occupants apart. It goes with them when the seats are shuffled or rotated.
    number: int
    guest: str | None = None
    name: str = ""
    level: Level | None = None
    score: int = 0
    #: The guest's own name when the person was named. If it changes, they next sit down under it.
    guest_name: str | None = None
    #: The head start that the occupant gives when a game begins. An open place keeps it for them.
    handicap: int = 0
    #: The hues that were chosen for its colours. A game uses as many as it needs.
    hues: tuple[int, ...] = ()
    #: On the bench of one screen, whether they come back as soon as a game has room for them.
    sits_out: bool = False

    # The rest lasts for one game.
    resigned: bool = False
    #: The turns in a row that the timer has played.
    timeouts: int = 0
    #: Whether its last move was a preview, placed when the time ran out.
    preview_placed: bool = False
    #: When a bot last moved because the guest was away.
    covered_at: float | None = None
    #: How many hints have been taken.
    hints: int = 0
    #: Whether its engine failed on its last turn.
    failed: bool = False

    @property
    def engine(self) -> str | None:
        return self.name if self.level and self.name else None

    @property
    def kind(self) -> Literal["person", "bot", "open"]:
        return "person" if self.guest else "bot" if self.level else "open"

    @property
    def is_playing_person(self) -> bool:
        return self.guest is not None and not self.resigned

    def between_games(self) -> Self:
        """With only what lasts from one game to the next."""
        lasting = (self.number, self.guest, self.name, self.level, self.score, self.guest_name)
        return type(self)(*lasting, self.handicap, self.hues, self.sits_out)
