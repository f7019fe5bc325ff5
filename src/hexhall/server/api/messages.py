"""The bodies of answers, other than a room's view."""

from dataclasses import dataclass
from typing import Literal

from fastapi import Response
from msgspec import json

from hexhall.games import BoardView
from hexhall.learn.evaluations import Evaluation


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
    engines: dict[str, list[str]]
    """By name, the games that each outside engine plays."""


@dataclass(frozen=True)
class Deleted:
    """The answer to a deletion."""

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
    """A private link, which adds a device."""

    key: str
    """For `POST /api/devices`. It works once."""


@dataclass(frozen=True)
class Retry:
    """A position of a game, with another move tried in it."""

    board: BoardView
    """The board after that move. With no move, the position itself, with its mover's guide."""
    before: Evaluation | None = None
    after: Evaluation | None = None
    """The evaluations before and after that move. `before` has its `judgement`."""
