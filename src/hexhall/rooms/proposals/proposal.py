"""One proposal, while it waits."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Proposal:
    #: None while people only wish for what is the host's to ask.
    asker: str | None
    #: The guests who have agreed so far, with the asker.
    agreed: frozenset[str]
    #: The position that it is about.
    ply: int = 0
    asked_at: float = 0.0
