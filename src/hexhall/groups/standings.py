"""A season's standings, which follow from its results in the order in which they came."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from hexhall.groups.table import Result, Table

#: This model compares every two seats. Plackett-Luce gives third place as much as a tie for first.
_MODEL = BradleyTerryFull()
#: A newcomer's rating, and what one unit of openskill's mean is worth.
_START, _SCALE = 1000, 20
_PROVISIONAL_GAMES = 5


@dataclass(frozen=True, slots=True)
class GameRecord:
    """A member's season in one game."""

    games: int
    wins: int
    rating: int | None
    """Null while no game was rated, and while ratings are hidden."""
    provisional: bool


@dataclass(frozen=True, slots=True)
class Rival:
    """How often a member finished ahead of another, behind them, and level."""

    member: int
    ahead: int
    behind: int
    level: int


@dataclass(slots=True)
class _Tally:
    games: int = 0
    wins: int = 0
    rated: int = 0
    skill: BradleyTerryFullRating | None = None


class Standings:
    """Games, wins and ratings. `update` counts only the new results, unless old ones changed."""

    def __init__(self) -> None:
        self._counted: list[Table] = []
        self._tallies: dict[int, dict[str, _Tally]] = {}

    def update(self, tables: Iterable[Table]) -> None:
        counted = in_order(table for table in tables if table.counted)
        if counted[: len(self._counted)] != self._counted:
            self._counted, self._tallies = [], {}
        for table in counted[len(self._counted) :]:
            if result := table.counted:
                self._count(table, result)
        self._counted = counted

    def of(self, member: int, with_ratings: bool) -> dict[str, GameRecord]:
        """The member's season in each game, by the game's name."""
        return {
            game: GameRecord(
                tally.games,
                tally.wins,
                _shown(tally.skill) if tally.skill and with_ratings else None,
                tally.rated < _PROVISIONAL_GAMES,
            )
            for game, tally in self._tallies.get(member, {}).items()
        }

    def _count(self, table: Table, result: Result) -> None:
        tallies = []
        for member, rank in zip(table.members, result.ranks, strict=True):
            if member is not None:
                tallies.append(
                    self._tallies.setdefault(member, {}).setdefault(table.game, _Tally())
                )
                tallies[-1].games += 1
                tallies[-1].wins += rank == 1
        if result.rated:
            teams = [[tally.skill or _MODEL.rating()] for tally in tallies]
            ranks: list[float] = [rank or len(tallies) for rank in result.ranks]
            for tally, (skill,) in zip(tallies, _MODEL.rate(teams, ranks), strict=True):
                tally.skill, tally.rated = skill, tally.rated + 1


def in_order(tables: Iterable[Table]) -> list[Table]:
    """The tables that have a result, the earliest first."""
    dated = [(result.at, table.id, table) for table in tables if (result := table.result)]
    return [table for *_, table in sorted(dated)]


def head_to_head(tables: Iterable[Table], member: int) -> list[Rival]:
    """The most often met first. Two who both forfeited are level."""
    found: dict[int, Counter[int]] = defaultdict(Counter)
    for table in tables:
        if member in table.members and (result := table.counted):
            seat = table.members.index(member)
            for n, other in enumerate(table.members):
                if other and other != member:
                    found[other][(result.compare(seat, n) - result.compare(n, seat)) // 2] += 1
    often = sorted(found.items(), key=lambda item: (-item[1].total(), item[0]))
    return [Rival(other, counts[1], counts[-1], counts[0]) for other, counts in often]


def _shown(skill: BradleyTerryFullRating) -> int:
    return round(_START + _SCALE * (skill.mu - _MODEL.mu))
