"""A season's results as CSV, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from hexhall.games import GAMES, game_type
from hexhall.groups.group import Group
from hexhall.groups.ranking import Place, ranking
from hexhall.groups.standings import in_order
from hexhall.groups.table import Table
from hexhall.groups.views import GroupViews, MemberView

Language = Literal["en", "ko"]
Rows = Literal["members", "games"]
_Row = list[str | float | None]
#: A title, and cells by member.
_Column = tuple[str, Mapping[int, str | float | None]]

_KOREAN = {
    "Name": "이름",
    "Games": "게임 수",
    "Wins": "승리",
    "games": "게임 수",
    "wins": "승리",
    "rating": "레이팅",
    "provisional": "임시 레이팅",
    "Opponents' points": "상대 승점 합",
    "Beaten opponents' points": "이긴 상대 승점 합",
    "Round": "라운드",
    "Event": "대회",
    "rank": "순위",
    "points": "승점",
    "Table": "판 번호",
    "Game": "게임",
    "Seat": "자리",
    "Rank": "순위",
    "Rated": "레이팅 반영",
    "Void": "무효",
    "yes": "예",
    "no": "아니요",
    "forfeit": "몰수패",
    "Bot": "봇",
}
#: With a number, one of these or its beginning is a date to a spreadsheet in that language.
_CALENDAR = """
    january february march april may june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday
    januar februar märz mrz mai juni juli oktober dezember
    janvier février mars avril juin juillet août septembre octobre novembre décembre
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
""".split()  # noqa: SIM905


class _Event(NamedTuple):
    number: int
    game: str
    rounds: int
    ranking: list[Place]


def results_csv(group: Group, rows: Rows, language: Language) -> bytes:
    """Excel takes a file for UTF-8 only if it begins with a byte order mark.

    Where spreadsheets part cells by semicolons, they heed only the quotes that begin a line. So
    the name comes first.
    """
    text, words = io.StringIO(), _Words(language)
    table = _members(group, words) if rows == "members" else _games(group, words)
    plain, quoted = csv.writer(text), csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in table:
        (quoted if ";" in str(row[0]) else plain).writerow(row)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    is_safe = name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE") and not _is_date(name)
    return name if is_safe or not name else f"'{name}"


def _is_date(name: str) -> bool:
    words = [word for word in re.findall(r"[^\W\d]+", name.lower()) if len(word) > 2]
    is_calendar = all(any(full.startswith(word) for full in _CALENDAR) for word in words)
    return bool(words) and is_calendar and any(map(str.isdigit, name))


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
    members, events = GroupViews(group).members, _events(group)
    order = {place.member: n for event in events[:1] for n, place in enumerate(event.ranking)}
    members.sort(key=lambda member: (order.get(member.id, len(order)), -member.wins))
    columns: list[_Column] = [
        (words("Name"), {id_: as_text(label) for id_, label in group.labels.items()}),
        (words("Games"), {member.id: member.games for member in members}),
        (words("Wins"), {member.id: member.wins for member in members}),
    ]
    for game in GAMES:
        columns += _game_columns(game, members, words)
    for event in events:
        columns += _event_columns(event, event is events[0], words)
    yield [title for title, _ in columns]
    for member in members:
        yield [cells.get(member.id) for _, cells in columns]


def _events(group: Group) -> list[_Event]:
    """The events with a result, the latest first. They are read from the tables of any season."""
    by_event: dict[int, list[Table]] = {}
    for table in group.tables:
        if table.event:
            by_event.setdefault(table.event, []).append(table)
    return [
        _Event(number, tables[0].game, tables[-1].round or 0, ranking(tables, group.by_id))
        for number, tables in reversed(by_event.items())
        if any(table.result for table in tables)
    ]


def _game_columns(game: str, members: list[MemberView], words: _Words) -> Iterator[_Column]:
    records = {member.id: member.records[game] for member in members if game in member.records}
    rated = {member: record for member, record in records.items() if record.rating is not None}
    columns: list[_Column] = [
        ("games", {member: record.games for member, record in records.items()}),
        ("wins", {member: record.wins for member, record in records.items()}),
        ("rating", {member: record.rating for member, record in rated.items()}),
        ("provisional", {member: words.yes_or_no(r.provisional) for member, r in rated.items()}),
    ]
    return ((f"{words.title(game)} {words(title)}", cells) for title, cells in columns if cells)


def _event_columns(event: _Event, in_full: bool, words: _Words) -> Iterator[_Column]:
    name, places = f"{words('Event')} {event.number} ({words.title(event.game)})", event.ranking
    yield f"{name} {words('rank')}", {place.member: place.rank for place in places}
    yield f"{name} {words('points')}", {place.member: _plain(place.points) for place in places}
    if in_full:
        yield words("Opponents' points"), {p.member: _plain(p.buchholz) for p in places}
        yield (
            words("Beaten opponents' points"),
            {p.member: _plain(p.sonneborn_berger) for p in places},
        )
        for n in range(1, event.rounds + 1):
            yield f"{words('Round')} {n}", {p.member: _plain(p.rounds.get(n)) for p in places}


def _games(group: Group, words: _Words) -> Iterator[_Row]:
    """A row for each seat of each game that has a result, the earliest first."""
    yield [*words.all("Name", "Table", "Game", "Event", "Round", "Seat", "Rank", "Rated", "Void")]
    for table in in_order(group.tables):
        ranks, rated = (table.result.ranks, table.result.rated) if table.result else ((), False)
        for seat, (number, rank) in enumerate(zip(table.members, ranks, strict=True), 1):
            name = as_text(group.labels.get(number, "")) if number else words("Bot")
            yield [
                *(name, table.id, words.title(table.game), table.event, table.round, seat),
                *(
                    rank or words("forfeit"),
                    words.yes_or_no(rated and not table.void),
                    words.yes_or_no(table.void),
                ),
            ]


def _plain(points: float | None) -> float | None:
    return int(points) if points is not None and points % 1 == 0 else points
