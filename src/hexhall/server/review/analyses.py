"""Saved analysis boards. Whoever has an id may read one, and only its owner may change it."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, cast

from annotated_types import Interval
from msgspec import Raw
from msgspec.json import encode
from pydantic import TypeAdapter

from hexhall.learn.trees import AnalysisTree, Summary, checked
from hexhall.server.errors import ApiError
from hexhall.server.ops.system_clock import SystemClock
from hexhall.server.settings import Settings
from hexhall.server.workers.throttled_thread import ThrottledThread
from hexhall.storage import (
    DamagedError,
    Store,
    TooManyKeptError,
    VersionConflictError,
    undamaged,
)
from hexhall.storage.analyses import SavedAnalysis

_ID = re.compile("[0-9a-f]{32}")
_TREE = TypeAdapter(AnalysisTree)


@dataclass(frozen=True)
class AnalysisChange:
    """A whole tree, to take the place of the one that is saved."""

    version: Annotated[int, Interval(ge=0, le=10**9)]
    """The saved version that it builds on, or 0 for a new analysis."""
    tree: AnalysisTree


@dataclass(frozen=True)
class AnalysisVersion:
    """The version under which an analysis was saved."""

    version: int


@dataclass(frozen=True)
class AnalysisView:
    """A saved analysis."""

    version: int
    mine: bool
    tree: AnalysisTree


@dataclass(frozen=True)
class ListedAnalysis:
    """One of my analyses."""

    id: str
    version: int
    age_seconds: int
    summary: Summary


@dataclass
class Analyses:
    """Lists, reads, saves and deletes analyses. Each method raises ApiError to refuse."""

    _settings: Settings
    _store: Store
    _throttled: ThrottledThread
    _clock: SystemClock

    async def listed(self, guest: str) -> bytes:
        """The JSON of each `ListedAnalysis`. A summary holds any game's board, so it stays text."""
        found, now = await self._store.analyses.listed(guest), self._clock.now()
        rows = [
            ListedAnalysis(id_, version, max(0, round(now - at)), cast(Summary, Raw(summary)))
            for id_, version, summary, at in found
        ]
        return encode(rows)

    async def view(self, analysis: str, guest: str | None, address: str) -> AnalysisView:
        saved = await self.find(analysis)
        tree = await self._throttled.run(address, _read, saved)
        source = await self._store.find_game(tree.source) if tree.source else None
        if source:
            with suppress(DamagedError), undamaged(f"game {source.id}"):
                played = json.loads(source.record)
                if all(played[key] == tree.game[key] for key in ("game", "options")):
                    tree = replace(tree, game=tree.game | {"names": played.get("names", [])})
        return AnalysisView(saved.version, saved.guest_id == guest, tree)

    async def find(self, analysis: str) -> SavedAnalysis:
        saved = await self._store.analyses.find(analysis) if _ID.fullmatch(analysis) else None
        if saved is None:
            raise _not_found()
        return saved

    async def save(self, analysis: str, change: AnalysisChange, guest: str, address: str) -> int:
        """Returns its version. Sent again, as after a lost answer, it changes nothing."""
        if not _ID.fullmatch(analysis) or not _ID.fullmatch(change.tree.source or analysis):
            raise ApiError(422, "malformed", "An id is 32 hexadecimal digits, in lower case.")
        texts = await self._throttled.run(address, _written, change.tree)
        saved = SavedAnalysis(analysis, guest, change.version + 1, *texts, self._clock.now())
        most = self._settings.saved_analyses_per_guest
        try:
            await self._store.analyses.save(saved, most)
        except TooManyKeptError:
            message = f"A guest keeps at most {most} analyses. Delete some first."
            raise ApiError(429, "too_many_analyses", message) from None
        except VersionConflictError:
            held = await self.find(analysis)
            if held.guest_id != guest:
                message = "Only its owner can change an analysis. Save a copy under a new id."
                raise ApiError(403, "not_owner", message) from None
            if held.tree != saved.tree:
                raise ApiError(
                    409, "stale", f"The analysis is at version {held.version}."
                ) from None
            return held.version
        return saved.version

    async def delete(self, analysis: str, guest: str) -> None:
        if not (_ID.fullmatch(analysis) and await self._store.analyses.delete(analysis, guest)):
            raise _not_found()


def _written(given: AnalysisTree) -> tuple[str, str]:
    tree, summary = checked(given)
    return encode(tree).decode(), encode(summary).decode()


def _read(saved: SavedAnalysis) -> AnalysisTree:
    with undamaged(f"analysis {saved.id}"):
        return _TREE.validate_json(saved.tree)


def _not_found() -> ApiError:
    return ApiError(404, "no_such_analysis", "There is no such analysis.")
