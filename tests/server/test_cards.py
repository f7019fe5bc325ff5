import json
import re
from html import unescape

import pytest

from hexhall.levels import Level
from hexhall.rooms import Player
from hexhall.rooms.finished.games import ClosedGame
from hexhall.server.api import cards
from hexhall.storage import DamagedError
from tests.live import accepted, sql, two_friends

PLAIN = str(cards.PLAIN.title)


def tags(server, path, **headers):
    page = server.http.get(path, headers=headers)
    assert page.status_code == 200
    head = page.text.partition("</head>")[0]
    assert 'src="/assets/' in head
    found = re.findall(r'<meta \w+="(?:og|twitter):([\w:]+)" content="([^"<>]*)">', head)
    return {tag: unescape(content) for tag, content in found}


def test_every_page_has_a_card_and_an_invitations_tells_nothing(sqlite_server):
    server, code = sqlite_server, sqlite_server.guest().room()
    home = tags(server, "/")
    assert set(home) == {
        *("title", "description", "type", "site_name", "url", "card"),
        *("image", "image:width", "image:height", "image:alt"),
    }
    assert (home["title"], home["url"]) == (PLAIN, f"{server.url}/")
    assert home["image"].startswith(f"{server.url}/assets/card-all-")
    assert server.http.get(home["image"]).headers["content-type"] == "image/png"
    real, other = tags(server, f"/r/{code}"), tags(server, '/r/"><b>')
    assert real.pop("url") == f"{server.url}/r/{code}"
    assert other.pop("url") == f"{server.url}/r/%22%3E%3Cb%3E"
    assert real == other
    assert real["title"] != PLAIN
    for odd in ('"><b>', "["):
        assert tags(server, "/", host=odd)["url"].startswith("http://")


def test_a_reviews_card_says_who_played_until_they_are_erased(server):
    host, friend, code = two_friends(server)
    host.do(code, "rename", name='"><b>&미나')
    path = f"/g/{friend.do(code, 'resign')['game_id']}"
    card = tags(server, path)
    assert card["title"] == '헥스: "><b>&미나 승리 · Hex: "><b>&미나 won'
    assert card["description"].endswith('"><b>&미나 vs Joon')
    assert "/assets/card-hex-" in card["image"]
    accepted(host.request("DELETE", "/api/guests/me"))
    assert tags(server, path)["description"] == "플레이어 1 대 Joon · Player 1 vs Joon"


def test_without_its_game_a_review_has_the_plain_card(serve, time):
    def title(game):
        return tags(server, f"/g/{game}")["title"]

    public = "https://games.example.org"
    server = serve(time=time, studies_per_address_per_second=3, public_url=public)
    game, url = accepted(server.guest().upload("d4"))["id"], server.settings["database"]
    card = tags(server, f"/g/{game}")
    assert (card["title"], card["url"]) == ("헥스: 다시 보기 · Hex: review", f"{public}/g/{game}")
    assert card["image"].startswith(f"{public}/assets/")
    assert PLAIN in [title(game) for _ in range(10)]
    for damage in ("UPDATE games SET record = '{'", "DROP TABLE results"):
        time.skip(1)
        assert title("0" * 32) == title("%00") == PLAIN
        sql(url, damage)
        assert title(game) == PLAIN
    assert "Traceback" not in server.log


def card_of(players=(), **record):
    data = {"game": "prism", "options": {"players": 3}, "winners": [1]} | record
    return cards.review_card(ClosedGame("id", json.dumps(data), players, "{}", 0))


def test_bots_stand_ins_and_the_nameless_have_words():
    players = (
        Player(1, "bot", 1, None, "", Level.MASTER, main=True),
        Player(2, "person", 2, "ann", "Ann", None),
        Player(2, "stand_in", 2, "ann", "Ann", Level.NORMAL, main=True),
        Player(3, "person", 5, "bob", "", None, main=True),
    )
    card = card_of(players, winners=[1, 3])
    assert card.title.en == "Prism Hex: Master bot, Player 5 shared the win"
    assert card.description.ko == "최강 봇 대 Ann 대신 둔 봇 대 플레이어 5"
    assert card_of().description.en == "Player 1 vs Player 2 vs Player 3"
    assert card_of(names=["x" * 100, "", "C"]).description.en == f"{'x' * 39}… vs Player 2 vs C"


@pytest.mark.parametrize("record", [{"game": "go"}, {"winners": [7]}, {"names": [1, 2, 3]}])
def test_a_damaged_record_has_no_card(record):
    with pytest.raises(DamagedError):
        card_of(**record)


def test_a_browser_that_is_shown_a_plain_answer_gets_the_icon_that_it_asks_for(sqlite_server):
    assert sqlite_server.http.get("/favicon.ico").content.startswith(b"\x89PNG")
