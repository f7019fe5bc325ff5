"""Both games on a server that is reached by name over plain http, as on a home network."""

from tests.browser.device import PHONE
from tests.live import accepted
from tests.other_browsers.playing import (
    awaits_turn,
    confirm_piece,
    pieces,
    place_piece,
    place_stone,
    start,
    stones,
)
from tests.plays import position_of


def test_hex_is_played_from_the_home_page_to_its_result(visit, site):
    phone = visit(site.home, PHONE)
    start(phone, "Hex", "People here")
    moves = [f"{column}{row}" for row in range(1, 8) for column in "da"][:-1]
    for cell in moves:
        place_stone(phone, cell)
    phone.sees("Player 1 wins!")
    assert phone.view(site)["moves"] == moves


def test_prism_hex_is_played_from_the_home_page_to_its_result(visit, site):
    tablet = visit(site.home)
    start(tablet, "Prism Hex", "3")
    mine = set()
    while awaits_turn(tablet):
        mine.add(place_piece(tablet))
    view = tablet.view(site)
    assert len(mine) > 5
    assert mine < pieces(tablet) == set(view["moves"])
    for left in position_of(view).cells_left:
        tablet.sees(f"{left} left")


def test_a_friends_room_is_joined_by_its_link(visit, site):
    host = site.guest("Mina")
    code = host.room("hex", ["me", "open"], options={"size": 3}, turn_seconds=None)
    phone = visit(accepted(host.request("GET", f"/api/rooms/{code}/invitation"))["link"], PHONE)
    phone.fill("Your name", "Joon")
    phone.press("Join the game")
    host.wait_for(code, lambda view: view["seats"][1]["name"] == "Joon")
    host.do(code, "start")
    for theirs, mine in [("a1", "a2"), ("b1", "b2"), ("c1", "c2")]:
        host.move(code, theirs)
        phone.until(lambda theirs=theirs: theirs in stones(phone))
        place_stone(phone, mine)
    phone.sees("You win!")
    assert host.view(code)["ranks"] == [2, 1]


def test_a_piece_is_dragged_from_the_hand_and_along_the_board_and_placed(visit, site):
    tablet = visit(site.home)
    start(tablet, "Prism Hex", "People here", "4")
    tablet.press("1")
    tablet.drag(tablet.spot("[data-name=dot]"), tablet.cell("k13"))
    (landed,) = tablet.until(lambda: tablet.values("data-preview"))
    # A finger carries the piece above itself, and a mouse beneath its tip.
    (_, y), (_, pointed) = tablet.cell(landed), tablet.cell("k13")
    assert y < pointed if tablet.has_touch else landed == "k13"
    tablet.drag(tablet.cell(landed), tablet.cell("f12"))
    tablet.until(lambda: tablet.values("data-preview") == ["f12"])
    assert tablet.view(site)["moves"] == []
    confirm_piece(tablet)
    assert tablet.view(site)["moves"] == ["f12"]
