"""The bodies of answers, other than a room's view."""

from dataclasses import dataclass
from typing import Literal

from fastapi import Response
from msgspec import json

from hexhall.levels import Level
from hexhall.rooms import Phase
from hexhall.storage import Outline


class JsonAnswer(Response):
    """For answers that hold a board. FastAPI would keep only the fields of the base `BoardView`."""

    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return content if isinstance(content, bytes) else json.encode(content)


@dataclass(frozen=True)
class NewGuest:
    """A guest and their token. The server keeps only its hash."""

    token: str
    id: str
    name: str


@dataclass(frozen=True)
class Health:
    """The server is up, and its database can be read and written."""

    status: Literal["ok"]
    version: str
    preparing: list[str]
    """The games whose strong bots are still being compiled."""
    strong_bots: bool
    """False if this machine cannot run them. `normal` then plays for them, with no analysis."""


@dataclass(frozen=True)
class Deleted:
    """It is gone."""

    deleted: Literal[True] = True


@dataclass(frozen=True)
class Link:
    """An address to share."""

    link: str | None
    """Null on a server that other devices cannot reach."""
    qr: str | None
    """The link as a QR code, in a `data:` URL."""


@dataclass(frozen=True)
class KeyLink(Link):
    """A private link, which moves my seats or adds a device."""

    key: str
    """For the `claim` command or `POST /api/devices`. It works once."""


@dataclass(frozen=True)
class ListedSeat:
    """A seat of a listed room."""

    number: int
    kind: Literal["person", "bot", "open"]
    name: str
    level: Level | None
    mine: bool
    score: int
    wants_rematch: bool


@dataclass(frozen=True)
class ListedRoom:
    """One of my rooms."""

    code: str
    game: str
    online: bool
    phase: Phase
    seats: list[ListedSeat]
    ply: int
    my_turn: bool
    idle_seconds: int
    games_played: int


def listed(room: Outline, guest: str, now: float) -> ListedRoom:
    mover = room.seats[room.turn - 1] if room.turn else None
    return ListedRoom(
        code=room.code,
        game=room.game,
        online=room.online,
        phase=room.phase,
        seats=[
            ListedSeat(
                s.number,
                s.kind,
                s.name,
                s.level,
                s.guest == guest,
                s.score,
                s.guest in room.wants_rematch,
            )
            for s in room.seats
        ],
        ply=room.ply,
        my_turn=mover is not None and mover.guest == guest and not mover.resigned,
        idle_seconds=max(0, round(now - room.changed_at)),
        games_played=room.games_played,
    )
