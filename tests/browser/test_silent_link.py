"""A kept page on a link that goes silent, with no socket closing."""

import re
import secrets
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.test_offline import GONE, faults, keep, stones
from tests.live import accepted, eventually
from tests.server.test_analyses import save, with_nodes

PLAN = {"options": {"size": 3, "undo": True}, "turn_seconds": None, "names": ["Mina", "Joon"]}
COPIES = """async () => {
    const done = (asked) => new Promise((come) => (asked.onsuccess = () => come(asked.result)));
    const database = await done(indexedDB.open("hexhall"));
    const count = await done(database.transaction("analyses").objectStore("analyses").count());
    database.close();
    return count;
}"""


class Trip:
    """A guest, their phone with the page kept on it, and the link between it and the server."""

    def __init__(self, guest, phone, link):
        self.guest, self.phone, self.link = guest, phone, link

    def open(self, path):
        self.phone.page.goto(f"http://127.0.0.1:{self.link.port}{path}")

    def sit_at(self, **plan):
        code = self.guest.game(**PLAN | plan)
        self.open(f"/r/{code}")
        self.phone.place_stone("a1")
        return code

    def wait(self, condition):
        """The page's timers are skipped meanwhile."""
        return eventually(lambda: condition() or self.phone.page.clock.fast_forward(4000))

    def carry_on(self):
        self.wait(self.phone.button("Carry on here").count)
        self.phone.press("Carry on here")
        self.phone.page.wait_for_url("**/r/0*")
        self.phone.awaits_turn()

    def come_back(self, condition):
        self.link.come_back()
        self.wait(condition)

    def servers_rooms(self):
        return accepted(self.guest.request("GET", "/api/rooms"))

    def servers_analyses(self):
        found = accepted(self.guest.request("GET", "/api/analyses"))
        return sorted((row["summary"]["comment"], row["summary"]["positions"]) for row in found)


@pytest.fixture
def trip(device, serve, time):
    server = serve(time=time)
    guest = server.guest()
    with closing(Relay(server.port)) as link:
        expected = f"{GONE}|ERR_"
        phone = device("about:blank", token=guest.token, expected=expected, clock=True)
        trip = Trip(guest, phone, link)
        trip.open("/")
        keep(phone)
        yield trip


def test_what_was_sent_as_the_link_died_is_carried_on_and_leaves_no_twin(trip, time):
    guest, phone, link = trip.guest, trip.phone, trip.link

    def place(cell):
        phone.tap(cell)
        phone.find(".HexBoard_preview").wait_for()
        phone.tap(cell)

    # The move never arrives.
    trip.sit_at()
    link.go_silent()
    place("b2")
    trip.carry_on()
    assert stones(phone) == ["a1", "b2"]
    trip.come_back(lambda: not trip.servers_rooms())

    # It arrives unanswered, the page is closed, and on the device the move is then taken back.
    code = trip.sit_at()
    link.go_silent(requests_arrive=True)
    place("c3")
    guest.wait_for(code, lambda view: view["moves"] == ["a1", "c3"])
    phone.page.reload()
    trip.carry_on()
    assert stones(phone) == ["a1", "c3"]
    phone.press("Undo")
    expect(phone.find("[data-stone]")).to_have_count(1)
    trip.come_back(lambda: not trip.servers_rooms())

    # An undo arrives unanswered.
    code = trip.sit_at()
    link.go_silent(requests_arrive=True)
    phone.press("Undo")
    guest.wait_for(code, lambda view: view["moves"] == [])
    trip.carry_on()
    assert stones(phone) == []
    trip.come_back(lambda: not trip.servers_rooms())

    # So does a resignation, which ends both copies alike.
    code = trip.sit_at()
    link.go_silent(requests_arrive=True)
    for button in ("Menu", "Resign", "Resign: Joon", "Resign"):
        phone.press(button)
    resigned = guest.wait_for(code, lambda view: view["phase"] == "over")["game_id"]
    trip.carry_on()
    phone.sees("Mina wins!")
    trip.come_back(lambda: not trip.servers_rooms())

    # A device's game is dated by the page's clock, which each wait skips. It must stay the newest.
    time.skip(3600)

    # The server's copy is played to an end with nobody there.
    code = trip.sit_at(turn_seconds=3600)
    link.go_silent()
    trip.carry_on()
    for cell in ("c1", "a2", "c2", "a3"):
        phone.place_stone(cell)
    phone.sees("Mina wins!")
    guest.do(code, "configure", turn_seconds=1)
    eventually(lambda: time.skip(1) or guest.view(code)["phase"] == "over")
    trip.come_back(lambda: [game["offline"] for game in guest.games()] == [True, False])
    assert trip.servers_rooms() == []

    # Its link for others is the server's, and it still opens by that with no server.
    game, earlier = guest.games()
    assert earlier["id"] == resigned
    phone.follow("Review")
    phone.context.route("**/link", lambda route: route.abort())
    phone.press("Share and export")
    shared = phone.page.get_by_role("dialog").get_by_role("textbox").first
    expect(shared).to_have_value("")
    phone.context.unroute_all()
    expect(shared).to_have_value(re.compile(f"/g/{game['id']}"))
    link.go_silent()
    trip.open(f"/g/{game['id']}")
    trip.wait(lambda: stones(phone) == ["a1", "a2", "a3", "c1", "c2"])
    trip.open("/")
    phone.press("Show more")
    expect(phone.find("a[href^='/r/']")).to_have_count(5)
    expect(phone.find("a[href^='/r/0']")).to_have_count(5)


def test_analyses_stay_with_no_server_and_are_sent_without_being_opened(trip):
    guest, phone = trip.guest, trip.phone
    ids = {name: secrets.token_hex(16) for name in ("Changed", "Deleted", "Parted")}

    def tree(comment):
        return with_nodes({"id": 1, "parent": 0, "move": "a1", "comment": comment})

    for name, analysis in ids.items():
        accepted(save(guest, analysis, 0, tree(name)))
    trip.open("/")
    eventually(lambda: phone.page.evaluate(COPIES) == 3)
    trip.link.go_silent()
    accepted(save(guest, ids["Parted"], 1, tree("From the tablet")))
    trip.open("/games")
    rows = phone.find("li:has(a[href*='/a/'])")
    trip.wait(lambda: rows.count() == 3)

    def play_and_leave():
        phone.find("[data-node='0']").wait_for()
        phone.tap("b2")
        phone.find("[data-state=here]").wait_for()
        phone.follow("My games")

    for name in ("Changed", "Parted"):
        phone.follow(name)
        play_and_leave()
    rows.filter(has_text="Deleted").get_by_role("button").tap()
    phone.press("Delete")
    expect(rows).to_have_count(2)
    phone.press("Empty board")
    phone.press("Open the board")
    play_and_leave()
    expect(rows.filter(has_text="Saved here")).to_have_count(3)
    assert faults(phone) == []

    sent = [("", 2), ("Changed", 3), ("From the tablet", 2), ("Parted", 3)]
    trip.come_back(lambda: trip.servers_analyses() == sent)
    phone.press("Show all")
    expect(rows).to_have_count(4)
    expect(rows.filter(has_text="Saved here")).to_have_count(0)


def test_an_import_whose_answer_is_lost_opens_on_the_device_and_is_listed_once(trip):
    guest, phone, link = trip.guest, trip.phone, trip.link
    phone.follow("My games")
    phone.page.get_by_label("Record").fill("g1 g2 g3")
    link.go_silent(requests_arrive=True)
    phone.press("Import")
    eventually(lambda: phone.page.evaluate("true") and guest.games())
    trip.wait(lambda: "/g/" in phone.page.url)
    link.come_back()
    trip.open("/games")
    # The list is read again, and is empty meanwhile, when the page finds that its server is back.
    listed = trip.wait(phone.find(".lists_links li").count)
    assert (listed, len(guest.games())) == (1, 1)
