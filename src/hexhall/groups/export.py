"""A season's results as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Literal

from hexhall.games import GAMES, game_type
from hexhall.groups.group import Group
from hexhall.groups.standings import in_order
from hexhall.groups.views import GroupViews

Language = Literal["en", "ko"]
Rows = Literal["members", "games"]
_Row = list[str | float | None]

_KOREAN = {
    "Name": "이름",
    "Games": "대국",
    "Wins": "승리",
    "games": "대국",
    "wins": "승리",
    "rating": "레이팅",
    "provisional": "임시 레이팅",
    "Event rank": "대회 순위",
    "Event points": "대회 승점",
    "Opponents' points": "상대 승점 합",
    "Beaten opponents' points": "이긴 상대 승점 합",
    "Round": "라운드",
    "Table": "판 번호",
    "Game": "게임",
    "Seat": "자리",
    "Rank": "순위",
    "Rated": "레이팅 반영",
    "Void": "무효",
    "yes": "예",
    "no": "아니요",
    "forfeit": "기권",
    "Bot": "봇",
}


def results_csv(group: Group, rows: Rows, language: Language) -> bytes:
    """Excel takes a file for UTF-8 only if it begins with a byte order mark."""
    text, words = io.StringIO(), _Words(language)
    table = _members(group, words) if rows == "members" else _games(group, words)
    csv.writer(text).writerows(table)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    is_safe = name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE")
    return name if is_safe or not name else f"'{name}"


class _Words:
    def __init__(self, language: Language) -> None:
        self._is_korean = language == "ko"

    def __call__(self, english: str) -> str:
        return _KOREAN[english] if self._is_korean else english

    def all(self, *english: str) -> Iterable[str]:
        return map(self, english)

    def title(self, game: str) -> str:
        kind = game_type(game)
        return kind.korean_title or kind.title if self._is_korean else kind.title

    def yes_or_no(self, answer: bool) -> str:
        return self("yes" if answer else "no")


def _members(group: Group, words: _Words) -> Iterator[_Row]:
    """In the order of the latest event's ranking, and then of wins."""
    views = GroupViews(group)
    games = [game for game in GAMES if any(game in member.records for member in views.members)]
    columns = (
        ("games", "wins") if group.ratings_hidden else ("games", "wins", "rating", "provisional")
    )
    places = {place.member: place for place in views.event.ranking} if views.event else {}
    rounds = range(1, views.event.round + 1) if views.event else ()
    header: _Row = [*words.all("Name", "Games", "Wins")]
    header += [f"{words.title(game)} {words(column)}" for game in games for column in columns]
    if views.event:
        header += words.all("Event rank", "Event points")
        header += words.all("Opponents' points", "Beaten opponents' points")
        header += [f"{words('Round')} {number}" for number in rounds]
    yield header
    order = {member: n for n, member in enumerate(places)}
    for member in sorted(views.members, key=lambda m: (order.get(m.id, len(order)), -m.wins)):
        row: _Row = [as_text(member.name), member.games, member.wins]
        for game in games:
            cells: _Row = [0, 0, None, None]
            if record := member.records.get(game):
                provisional = words.yes_or_no(record.provisional) if record.rating else None
                cells = [record.games, record.wins, record.rating, provisional]
            row += cells[: len(columns)]
        if place := places.get(member.id):
            figures = (place.points, place.buchholz, place.sonneborn_berger)
            row += [place.rank, *map(_plain, (*figures, *map(place.rounds.get, rounds)))]
        yield row + [None] * (len(header) - len(row))


def _games(group: Group, words: _Words) -> Iterator[_Row]:
    """A row for each seat of each game that has a result, the earliest first."""
    yield [*words.all("Table", "Game", "Round", "Seat", "Name", "Rank", "Rated", "Void")]
    for table in in_order(group.tables):
        ranks, rated = (table.result.ranks, table.result.rated) if table.result else ((), False)
        for seat, (number, rank) in enumerate(zip(table.members, ranks, strict=True), 1):
            member = group.by_id.get(number or 0)
            name = as_text(member.name) if member else None if number else words("Bot")
            yield [
                *(table.id, words.title(table.game), table.round, seat, name),
                *(rank or words("forfeit"), words.yes_or_no(rated), words.yes_or_no(table.void)),
            ]


def _plain(points: float | None) -> str | None:
    return None if points is None else f"{points:g}"
