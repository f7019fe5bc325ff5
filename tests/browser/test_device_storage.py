"""What a browser keeps: through a lost connection, an upgrade, and a move to an installed app."""

import json
import re
from random import Random
from urllib.parse import urljoin

from playwright.sync_api import expect

from hexhall import codec
from hexhall.local.rooms import DeviceRooms
from tests.browser.test_offline import GONE, READY, faults, keep, stones
from tests.live import accepted, eventually
from tests.released.stored import lines_of
from tests.server.test_analyses import with_nodes
from tests.server.test_from_devices import played_on_a_device, send

#: `drop()` closes the page's connections behind its back, and while `isDown` no other opens.
DROPPABLE = """
    const [open, opened] = [IDBFactory.prototype.open, []];
    IDBFactory.prototype.open = function (...given) {
        if (window.isDown) throw new DOMException("Connection lost.", "UnknownError");
        const asked = open.apply(this, given);
        asked.addEventListener("success", () => opened.push(asked.result));
        return asked;
    };
    window.drop = () => opened.splice(0).forEach((database) => database.close());
"""
#: The database and the drafts as version 0.1 lays them out.
FIRST_LAYOUT = """async ([room, game, draft]) => {
    const asked = indexedDB.open("hexhall", 1);
    asked.onupgradeneeded = () => {
        const store = (name, keyPath) => asked.result.createObjectStore(name, { keyPath });
        store("rooms", "code").add(room);
        store("games", "id").add(game);
        store("views", "code");
        store("deletions", "id");
    };
    await new Promise((come) => (asked.onsuccess = come));
    asked.result.close();
    localStorage.setItem(`hexhall.analysis.${"a".repeat(32)}`, JSON.stringify(draft));
    localStorage.setItem("hexhall.database", "true");
    localStorage.setItem("hexhall.progress", '{"marks": ["/learn/hex/bridge"], "removed": []}');
}"""
PUT = """async ([room, view]) => {
    const asked = indexedDB.open("hexhall");
    await new Promise((come) => (asked.onsuccess = come));
    const writing = asked.result.transaction(["rooms", "views"], "readwrite");
    writing.objectStore("rooms").put(room);
    writing.objectStore("views").put(view);
    await new Promise((come) => (writing.oncomplete = come));
}"""
ON_IOS = "navigator.standalone = %s; navigator.storage.persist = async () => false"
LOST = "The browser has lost touch with what is saved on this device."


def with_saved_games(device, home, script, game=None, **options):
    """A browser that holds a room with one move, a finished game, an analysis and a lesson."""
    table = DeviceRooms(Random())
    made = table.create({"game": "hex", "seats": ["me", "me"], "turn_seconds": None}, "", 0)
    started = table.obey(made.state, {"type": "start"}, 0, 0)
    moved = table.obey(started.state, {"type": "move", "ply": 0, "move": "d4"}, 0, 0)
    room = {"code": moved.view.code, "state": moved.state, "changedAt": 1, "build": "older"}
    room |= {"row": json.loads(codec.dumps(moved.row)), "view": codec.dumps(moved.view)}
    game = game or played_on_a_device()
    tree = with_nodes({"id": 1, "parent": 0, "move": "a1", "comment": "Why not here?"})
    # The same origin, with no page of ours.
    phone = device(urljoin(home, "/healthz"), expected="of 40[49]", **options)
    phone.page.evaluate(
        FIRST_LAYOUT,
        [
            room,
            {"id": game["id"], "game": game, "endedAt": 1},
            {"tree": tree, "version": 0, "changedAt": 1},
        ],
    )
    phone.page.add_init_script(script)
    phone.page.goto(home)
    return phone


def test_what_the_release_left_in_a_browser_is_played_on_with_no_server(device, serve):
    saved = next(one for one in lines_of("device-1/rooms.jsonl") if one["view"]["moves"])
    kept = next(view for view in lines_of("device-1/kept-views.jsonl") if view["stake"] == "lunch")
    older = {"changedAt": 1, "build": "older"}
    room = older | {
        "code": saved["view"]["code"],
        "state": saved["state"],
        "view": "{}",
        "row": None,
    }
    server = serve()
    phone = device(server.url, expected=GONE)
    keep(phone)
    server.kill()
    phone.page.evaluate(
        PUT, [room, older | {"code": "12345678", "view": kept | {"code": "12345678"}}]
    )

    phone.page.goto(f"{server.url}/r/{room['code']}")
    phone.sees("Joon")
    assert stones(phone) == sorted(saved["view"]["moves"])
    phone.page.goto(f"{server.url}/r/12345678")
    phone.press("Carry on here")
    phone.page.wait_for_url("**/r/0*")
    assert phone.awaits_turn()
    assert stones(phone) == sorted(kept["board"]["black"] + kept["board"]["white"])
    phone.place_stone("g7")
    assert faults(phone) == []


def test_a_kept_page_does_not_say_that_it_has_no_server(device, serve):
    server = serve()
    phone = device(server.url, expected=GONE)
    keep(phone)
    server.kill()
    phone.page.goto(f"{server.url}/a/{'a' * 32}")
    phone.sees("There is no connection to the server.")
    phone.page.goto(f"{server.url}/groups")
    phone.sees("Groups need a server. It cannot be reached just now.")
    phone.page.goto(f"{server.url}/new/hex")
    phone.choose("Friends on their own devices")
    phone.sees("Playing on separate devices needs a server. It cannot be reached just now.")
    assert faults(phone) == []
    phone.press("Share this screen instead")
    expect(phone.page.get_by_role("radio", name="People here")).to_be_checked()


def test_a_lost_connection_is_opened_again(device, static_site):
    phone = with_saved_games(device, static_site.home, DROPPABLE)
    phone.follow("1 move")
    assert phone.awaits_turn()
    phone.page.evaluate("drop()")
    phone.place_stone("c3")
    phone.page.evaluate("drop()")
    phone.follow("Home")
    phone.page.get_by_role("link", name="2 moves").wait_for()
    phone.page.evaluate("drop()")
    phone.follow("My games")
    phone.sees("민아 wins")
    phone.follow("Home")

    phone.page.evaluate("isDown = true; drop()")
    phone.follow("My games")
    phone.sees(LOST)
    expect(phone.page.get_by_text("Games that you finish appear here.")).to_have_count(0)
    phone.page.evaluate("isDown = false")
    phone.sees("민아 wins")
    expect(phone.page.get_by_text(LOST)).to_have_count(0)


def test_saved_games_move_to_an_app_that_starts_empty(device, static_site, tmp_path):
    safari = with_saved_games(device, static_site.home, ON_IOS % "false")
    safari.sees("An app on the home screen guards against that, but starts empty")
    safari.press("Back up or move")
    with safari.page.expect_download() as download:
        safari.find("dialog a[href]").tap()
    packed = json.loads(download.value.path().read_text())
    packed["rooms"].append({"state": "{", "changedAt": 1})
    (file := tmp_path / "games.json").write_text(json.dumps(packed))
    (other := tmp_path / "other.json").write_text('{"game": "hex"}')
    safari.context.close()

    app = device("about:blank")
    app.page.add_init_script(ON_IOS % "true")
    app.page.goto(static_site.home)
    # It keeps itself, though `display-mode` does not match.
    app.sees(READY)
    expect(app.page.get_by_text("home screen")).to_have_count(0)
    app.button("Back up or move").first.tap()
    for given, answer in [
        (other, "That is not a hexhall backup"),
        (file, "Added 3 items, with your progress and settings. 1 item could not be read."),
        (file, "No game was new."),
    ]:
        app.find("input[type=file]").set_input_files(given)
        app.sees(answer)
    assert faults(app) == []
    app.press("Close")
    expect(app.page.get_by_text("have not come along")).to_have_count(0)
    app.follow("1 move")
    app.place_stone("c3")
    assert stones(app) == ["c3", "d4"]
    app.follow("Home")
    app.follow("My games")
    app.sees("민아 wins")
    app.sees("Why not here?")
    assert "/learn/hex/bridge" in app.page.evaluate("localStorage.getItem('hexhall.progress')")


def test_a_game_that_two_browsers_played_to_different_ends_is_sent_by_both(device, site):
    guest, game = site.guest(), played_on_a_device()
    accepted(send(guest, played_on_a_device(["b1", "c1", "b2", "c2", "b3"]), id=game["id"]))
    code = guest.game()
    phone = with_saved_games(device, site.home, DROPPABLE, game, token=guest.token)
    phone.follow("My games")
    eventually(lambda: phone.page.evaluate("true") and len(guest.games()) == 2)
    # What the server has is listed even while the device's storage is out of reach.
    phone.page.evaluate("isDown = true; drop()")
    phone.follow("Home")
    phone.sees(LOST)
    phone.find(f"a[href='/r/{code}']").wait_for()


def test_an_old_browser_is_told_before_the_download_and_can_remove_what_it_has(device, static_site):
    too_old = re.compile("That takes Safari 16.4, Chrome 112")
    chrome = device(static_site.home, user_agent="Mozilla/5.0 Chrome/111.0.0.0 Safari/537.36")
    chrome.sees(too_old)

    safari, asked = device("about:blank"), []
    safari.page.add_init_script("delete window.DecompressionStream")
    safari.context.on("request", lambda request: asked.append(request.url))
    safari.page.goto(static_site.home)
    safari.sees(too_old)
    expect(safari.page.get_by_role("button", name=re.compile("Keep|Remove"))).to_have_count(0)
    safari.follow("Play: Hex")
    safari.press("Start")
    safari.sees(too_old)
    assert [address for address in asked if address.endswith(".bin")] == []

    safari.page.evaluate("(home) => caches.open(`workbox-precache-v2-${home}`)", static_site.home)
    safari.page.goto(static_site.home)
    safari.press("Remove the download")
    safari.press("Remove")
    eventually(lambda: safari.page.evaluate("caches.keys()") == [])
    safari.sees(too_old)


def test_a_moved_game_that_another_guest_had_sent_joins_my_games(device, site, tmp_path):
    guest, game = site.guest(), played_on_a_device()
    saved = {"id": game["id"], "game": game, "endedAt": 1}
    saved["sentAs"] = accepted(send(site.guest(), game))["id"]
    packed = {"hexhall_device": 1, "rooms": [], "games": [saved], "analyses": [], "marks": []}
    (file := tmp_path / "games.json").write_text(json.dumps(packed))
    app = device("about:blank", token=guest.token)
    app.page.add_init_script(ON_IOS % "true")
    app.page.goto(site.url)
    app.sees(READY)
    app.button("Back up or move").first.tap()
    app.find("input[type=file]").set_input_files(file)
    app.sees("Added 1 item")
    eventually(lambda: app.page.evaluate("true") and guest.games())
