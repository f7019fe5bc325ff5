"""What a chat app shows for a link. Its crawler names no language, so each text is in both."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from hexhall.games import GAMES, Game, game_type
from hexhall.levels import Level
from hexhall.records import Record
from hexhall.rooms import Player
from hexhall.rooms.finished.games import ClosedGame
from hexhall.storage import undamaged

_LONGEST_NAME = 40


class Words(NamedTuple):
    ko: str
    en: str

    def __str__(self) -> str:
        return self.ko if self.ko == self.en else f"{self.ko} · {self.en}"


_LEVELS = {
    Level.BEGINNER: Words("아주 쉬움", "Beginner"),
    Level.EASY: Words("쉬움", "Easy"),
    Level.CASUAL: Words("조금 쉬움", "Fairly easy"),
    Level.NORMAL: Words("보통", "Normal"),
    Level.SKILLED: Words("숙련", "Skilled"),
    Level.HARD: Words("어려움", "Hard"),
    Level.EXPERT: Words("고수", "Expert"),
    Level.MASTER: Words("최강", "Master"),
}


class Card(NamedTuple):
    title: Words
    description: Words
    #: The game whose picture it has, or None for the picture of them all.
    game: str | None = None


def _title(game: type[Game]) -> Words:
    return Words(game.korean_title or game.title, game.title)


def _joined(parts: Iterable[Words], between: Words) -> Words:
    ko, en = zip(*parts, strict=True)
    return Words(between.ko.join(ko), between.en.join(en))


PLAIN = Card(
    _joined(map(_title, GAMES.values()), Words(", ", " and ")),
    Words("친구나 봇과 바로 두세요.", "Play with friends or bots, in the browser."),
)
#: The same for every code, so that it tells nothing of any room.
INVITATION = Card(
    Words("같이 한 판 해요!", "Come and play!"),
    Words("가입 없이 링크만 누르면 돼요.", "Open the link to join. No sign-up."),
)
PICTURE = Words("육각형 칸으로 된 게임판", "A board of hexagons")


def review_card(stored: ClosedGame) -> Card:
    """Reads the record's JSON without replaying the game. Raises DamagedError."""
    with undamaged(f"game {stored.id}"):
        data = json.loads(stored.record)
        game = game_type(data["game"])
        names = {player.seat: _player(player) for player in stored.players if player.main}
        if not stored.players:
            names = {seat: _person(name, seat) for seat, name in enumerate(_imported(data), 1)}
        result = _result([names[seat] for seat in data["winners"]])
        title = _joined([_title(game), result], Words(": ", ": "))
        return Card(title, _joined(names.values(), Words(" 대 ", " vs ")), game.name)


def _imported(data: dict[str, Any]) -> list[str]:
    """The names in a record, with an empty one for each seat if it has none."""
    return data.get("names") or [""] * Record.new(data["game"], data["options"]).start.seats


def _result(winners: list[Words]) -> Words:
    if not winners:
        return Words("다시 보기", "review")
    ko, en = _joined(winners, Words(", ", ", "))
    if len(winners) > 1:
        return Words(f"{ko} 공동 승리", f"{en} shared the win")
    return Words(f"{ko} 승리", f"{en} won")


def _player(player: Player) -> Words:
    if player.kind == "bot" and player.level:
        ko, en = _LEVELS[player.level]
        return Words(f"{ko} 봇", f"{en} bot")
    person = _person(player.name, player.number)
    if player.kind == "stand_in":
        return Words(f"{person.ko} 대신 둔 봇", f"{person.en}’s stand-in")
    return person


def _person(name: str, number: int) -> Words:
    name = " ".join(name.split())
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1]}…"
    return Words(name, name) if name else Words(f"플레이어 {number}", f"Player {number}")
