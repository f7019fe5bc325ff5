"""Playing with the server stopped, and from a static site."""

import os
import re
import shutil
import signal

from playwright.sync_api import expect

from hexhall import read_record
from tests.browser import eye
from tests.browser.file_host import FileHost
from tests.browser.test_identity import marks_of
from tests.browser.test_puzzles import solve_hex, solve_prism
from tests.learn.solutions import HEX, PRISM
from tests.live import accepted, eventually

GONE = "Failed to load|WebSocket|fetching the script"
#: For the engines to start and review a game. The limit only keeps a failure from hanging.
THINKING_MS = 180_000
READY = "Ready. This address now opens with no network."
#: Gives each row that the page has stored these fields, and counts the rows.
EACH_ROW = """async (fields) => {
    const done = (asked) => new Promise((come) => (asked.onsuccess = () => come(asked.result)));
    const database = await done(indexedDB.open("hexhall"));
    let count = 0;
    for (const name of database.objectStoreNames) {
        const store = database.transaction(name, "readwrite").objectStore(name);
        for (const row of await done(store.getAll())) {
            await done(store.put({ ...row, ...fields }));
            count++;
        }
    }
    database.close();
    return count;
}"""
KEPT_FILES = """async () => {
    const name = (await caches.keys()).find((one) => one.includes("precache"));
    return (await (await caches.open(name)).keys()).length;
}"""
FAIL = """([kind, method, error]) => {
    window[kind].prototype[method] = () => { throw new DOMException("", error); };
}"""


def keep(phone):
    phone.page.get_by_role("button", name=re.compile(r"Keep on this device \(\d+\.\d MB\)")).tap()
    phone.sees(READY)


def faults(phone):
    return eye.barriers(phone.page) + eye.faults(phone.page)


def stones(phone):
    return sorted(phone.find("[data-stone]").evaluate_all("all => all.map(s => s.dataset.stone)"))


def start(phone, game, *choices):
    phone.follow(f"Play: {game}")
    for choice in choices:
        phone.choose(choice)
    phone.press("Start")
    assert phone.awaits_turn()


def awaits_turn(phone):
    """Or the result. The bots' pauses are skipped."""
    mine = phone.find(".frame_table[data-my-turn=true], [data-outcome]")
    return eventually(lambda: mine.count() or phone.page.clock.fast_forward(900))


def play_to_the_result(phone, move):
    while awaits_turn(phone) and not phone.find("[data-outcome]").count():
        move()
    phone.sees(re.compile("wins?!|tie"))


def play_hex(phone):
    def any_stone():
        free = {f"{column}{row}" for column in "abcdefg" for row in range(1, 8)} - {*stones(phone)}
        phone.place_stone(min(free))

    start(phone, "Hex", "No limit")
    phone.press("Hint")
    phone.find(".HexBoard_preview").wait_for()
    phone.page.keyboard.press("Escape")
    phone.page.reload()
    play_to_the_result(phone, any_stone)
    phone.follow("Home")


def play_prism_hex(phone):
    start(phone, "Prism Hex", "3", "30 s")
    phone.find(".Clock_clock").wait_for()
    phone.page.clock.run_for(30_000)
    phone.sees("Time ran out")
    phone.press("Menu")
    phone.choose("No limit")
    phone.press("Close")
    awaits_turn(phone)
    phone.press("Hint")
    phone.sees("glowing cells")
    phone.find("[data-glowing]").first.wait_for(state="attached")
    before = phone.turn_id
    phone.press("Place")
    phone.moved_on_from(before)
    play_to_the_result(phone, phone.place_piece)


def test_a_kept_page_plays_with_no_server_and_its_games_arrive_once(device, serve, profile):
    server = serve()
    phone = device(server.url, profile=profile)
    phone.page.evaluate("navigator.storage.persist = async () => (window.persists = true); 0")
    keep(phone)
    assert phone.page.evaluate("persists")
    assert faults(phone) == []
    phone.press("Remove the download")
    phone.press("Remove")
    eventually(lambda: phone.page.evaluate("caches.keys()") == [])
    keep(phone)
    phone.context.close()
    server.kill()

    phone = device(server.url, profile=profile, expected=GONE, clock=True)
    phone.sees("Playing on separate devices needs a server. It cannot be reached just now.")
    play_hex(phone)
    play_prism_hex(phone)
    phone.press("Play again")
    expect(phone.find("[data-outcome]")).to_have_count(0)
    awaits_turn(phone)
    placed, address = phone.place_piece(), phone.page.url
    phone.context.close()

    phone = device(server.url, profile=profile, expected=GONE)
    phone.page.get_by_role("link", name="Saved here").first.tap()
    assert phone.page.url == address
    phone.find(f"[data-piece='{placed}']").wait_for()
    assert phone.awaits_turn()
    phone.place_piece()

    phone.follow("Home")
    phone.follow("Learn")
    phone.follow("Polyhex lab")
    phone.choose("Browse")
    phone.find(".shapes_shapes svg").first.wait_for()
    phone.follow("Learn")
    phone.follow("Puzzles Level 1")
    phone.follow("Next puzzle")
    puzzle = PRISM[int(phone.page.url.rpartition("/")[2]) - 1]
    solve_prism(phone, puzzle)
    phone.follow("Puzzles")
    phone.follow("Learn")
    phone.choose("Hex")
    phone.follow("Puzzles Level 1")
    phone.follow("Next puzzle")
    solve_hex(phone, HEX[int(phone.page.url.rpartition("/")[2]) - 1])
    phone.follow("Puzzles")
    phone.follow("Learn")
    phone.follow("Home")
    phone.follow("My games")
    expect(phone.page.get_by_text("Played offline")).to_have_count(2)
    phone.find(".ListedGame_games a").last.tap()
    phone.find("nav.Findings_moments").wait_for(timeout=THINKING_MS)
    expect(phone.find("progress")).to_have_count(0)
    phone.page.keyboard.press("Home")
    phone.press("Next move")
    expect(phone.find("[data-stone]")).to_have_count(1)
    phone.press("Share and export")
    expect(phone.page.get_by_label("Record")).to_have_value(re.compile("GM"))
    with phone.page.expect_download() as saved:
        phone.follow("Download")
    assert re.fullmatch(r"hex-\w{8}\.sgf", saved.value.suggested_filename)
    exported = read_record(saved.value.path().read_bytes())
    phone.press("Close")

    # The server takes the first game, but its answer is lost.
    phone.context.route("**/from-device", lambda route: route.fetch() and route.abort(), times=1)
    server.start()
    phone.press("Share and export")
    expect(phone.page.get_by_label("Link to this review")).to_have_value(re.compile("/g/"))
    phone.page.goto(f"{server.url}/games")
    expect(phone.page.get_by_text("Played offline")).to_have_count(2)
    first, prism = sorted(phone.guest(server).games(), key=lambda game: game["game"])
    assert (prism["game"], prism["offline"], first["ply"]) == ("prism", True, len(exported.moves))
    solved = f"/puzzle/prism/{PRISM.index(puzzle) + 1}"
    eventually(lambda: solved in marks_of(phone.guest(server)))


def test_a_site_plays_under_any_path_and_asks_for_nothing_but_its_files(device, static_site):
    phone, asked = device("about:blank", clock=True), []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.page.goto(static_site.home, wait_until="networkidle")
    assert not [address for address in asked if address.endswith(".bin")]
    phone.follow("Play: Hex")
    phone.find(".BoardCard_picture svg").wait_for()
    assert faults(phone) == []
    phone.page.go_back()
    play_hex(phone)
    play_prism_hex(phone)
    assert re.fullmatch(re.escape(static_site.home) + r"#/r/0\d{7}", phone.page.url)
    phone.follow("Review")
    phone.press("Previous move")
    move = phone.page.get_by_label("Move", exact=True)
    expect(move).to_have_value(before_last := str(int(move.get_attribute("max")) - 1))
    phone.page.reload()
    expect(move).to_have_value(before_last)
    phone.page.goto(f"{static_site.home}#/")
    phone.follow("Play: Hex")
    phone.choose("Chess clock"), phone.choose("3 min + 2 s")
    phone.press("Start")
    phone.place_stone("d4")
    assert awaits_turn(phone)
    phone.page.clock.run_for(60_000)
    phone.follow("Home")
    # The room is closed a frame after its screen has gone, and notes when its bank stopped.
    eventually(lambda: "slept." in phone.page.evaluate("Object.keys(localStorage).join()"))
    phone.page.clock.fast_forward(3_600_000)
    phone.page.go_back()
    expect(phone.find(".Clock_running")).to_have_text(re.compile(r"^1:\d\d$|^2:00$"))
    phone.page.clock.run_for(125_000)
    phone.sees("Out of time")
    phone.sees(re.compile(r"First rating: \d+|Rating down \d+"))
    phone.follow("Review")
    phone.press("Previous move")
    phone.tap("a1")
    phone.find("[data-state=here]").wait_for()
    phone.page.reload()
    phone.find("[data-stone=a1]").wait_for()
    expect(phone.find(".MoveTree_branch")).to_have_count(1)
    phone.page.goto(f"{static_site.home}#/")
    phone.sees(READY)
    own = re.escape(static_site.home) + r"(assets/[\w.-]+|service-worker\.js\?site)?"
    # The engines' worker reads a blob of the page's, to learn whether it should stop.
    own += rf"|blob:{re.escape(static_site.url)}/[\w-]+"
    assert [address for address in asked if not re.fullmatch(own, address)] == []


def test_a_game_is_carried_on_once_and_the_servers_copy_is_settled(device, serve):
    server = serve(bot_pause_seconds=600)
    guest = server.guest()
    plan = {"options": {"size": 3}, "turn_seconds": None, "names": ["Mina", "Joon"]}
    untouched, played_on = guest.game(**plan), guest.game(**plan)
    phone = device(server.url, token=guest.token, expected=GONE)
    keep(phone)
    for code in (played_on, untouched):
        phone.page.goto(f"{server.url}/r/{code}")
        phone.place_stone("a1")
    other_tab = phone.context.new_page()
    other_tab.goto(phone.page.url)
    other_tab.locator("[data-stone]").wait_for()
    phone.page.bring_to_front()
    server.kill()
    phone.button("Carry on here").wait_for()
    assert faults(phone) == []
    phone.press("Carry on here")
    phone.page.wait_for_url("**/r/0*")
    other_tab.get_by_role("button", name="Carry on here").tap()
    other_tab.wait_for_url(phone.page.url)
    other_tab.close()
    for cell in ("c1", "a2", "c2", "a3"):
        phone.place_stone(cell)
    phone.sees("Mina wins!")

    # This one was not open when the connection went.
    phone.follow("Home")
    phone.find(f"a[href='/r/{played_on}']").tap()
    phone.press("Carry on here")
    phone.page.wait_for_url("**/r/0*")
    phone.place_stone("b2")
    phone.context.route("**/healthz", lambda route: route.abort())
    server.start()
    guest.move(played_on, "c3")
    phone.context.unroute_all()
    eventually(lambda: phone.page.evaluate("true") and guest.games())
    assert [(game["ply"], game["names"]) for game in guest.games()] == [(5, ["Mina", "Joon"])]
    assert [room["code"] for room in accepted(guest.request("GET", "/api/rooms"))] == [played_on]
    assert (guest.view(played_on)["moves"], stones(phone)) == (["a1", "c3"], ["a1", "b2"])

    # A server that stalls is given no room to make later.
    phone.follow("Home")
    phone.follow("Play: Hex")
    phone.find(".BoardCard_picture svg").wait_for()
    os.kill(server.process.pid, signal.SIGSTOP)
    try:
        phone.press("Start")
        phone.page.wait_for_url("**/r/0*")
    finally:
        os.kill(server.process.pid, signal.SIGCONT)
    phone.follow("Home")
    phone.page.get_by_label("Code or link").wait_for()
    assert len(accepted(guest.request("GET", "/api/rooms"))) == 1

    kept = phone.page.evaluate(KEPT_FILES)
    phone.press("Remove the download")
    phone.press("Remove")
    eventually(lambda: phone.page.evaluate("caches.keys()") == [])
    keep(phone)
    assert phone.page.evaluate(KEPT_FILES) == kept > 30

    phone.follow("Erase my data")
    phone.press("Erase my data")
    phone.press("Erase")
    phone.sees("Your data has been erased.")
    assert phone.page.evaluate(EACH_ROW, {}) == 0


def test_two_tabs_cannot_fork_a_game_and_a_move_that_is_not_saved_is_not_made(device, static_site):
    phone, origin = device(static_site.home), {"origin": static_site.url}
    phone.protocol.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    phone.follow("Play: Hex")
    phone.choose("People here")
    phone.press("Start")
    phone.sees("storage is full, so that was not saved")
    phone.follow("Home")
    phone.sees("This device has too little room for it.")
    phone.protocol.send("Storage.overrideQuotaForOrigin", origin)
    phone.follow("Play: Hex")
    phone.press("Start")
    phone.place_stone("d4")
    first, second = phone.page, phone.context.new_page()
    # This tab hears nothing from the other, as if it had been frozen.
    second.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    second.goto(first.url)
    phone.page = second
    phone.place_stone("c3")
    phone.page = first
    expect(phone.find("[data-stone]")).to_have_count(2)
    phone.place_stone("e5")
    phone.page = second
    phone.tap("a1")
    phone.tap("a1")
    phone.sees("Too late")
    expect(phone.find("[data-stone]")).to_have_count(3)
    second.close()

    phone.page = first
    # Chromium looks at the quota again only after half a minute.
    first.evaluate(FAIL, ["IDBObjectStore", "put", "QuotaExceededError"])
    phone.tap("b2")
    phone.tap("b2")
    phone.sees("storage is full, so that was not saved")
    assert stones(phone) == ["c3", "d4", "e5"]
    first.evaluate(FAIL, ["IDBFactory", "open", "SecurityError"])
    phone.tap("b2")
    phone.sees("will not let hexhall save")
    first.reload()
    phone.place_stone("b2")
    assert stones(phone) == ["b2", "c3", "d4", "e5"]


def upgrade(folder):
    """Renames the start script and so the index, as any change to the page does."""
    (script,) = folder.glob("assets/start-*.js")
    (index,) = folder.glob("assets/site-*.html")
    for file in (index, folder / "index.html", folder / "service-worker.js"):
        text = file.read_text().replace(script.name, "start-newer.js")
        file.write_text(text.replace(index.name, "site-newer.html"))
    script.rename(script.with_name("start-newer.js"))
    index.rename(index.with_name("site-newer.html"))


def test_a_download_resumes_and_an_upgrade_comes_whole_or_not_at_all(device, static_site, tmp_path):
    folder = shutil.copytree(static_site.folder / "class 3/games", tmp_path / "site")
    with FileHost(folder) as host:
        parts = lambda: [path for path in host.asked if path.endswith(".bin")]  # noqa: E731
        host.breaks = lambda path: len(parts()) > 5
        # An installed app keeps itself.
        phone = device("about:blank", expected=GONE)
        phone.page.add_init_script(
            """const match = matchMedia;
            matchMedia = (query) => match(query.includes("standalone") ? "all" : query);"""
        )
        phone.page.goto(host.url)
        phone.sees("The download has stopped.")
        phone.sees(re.compile(r"2\.5 MB / \d+\.\d MB"))
        assert faults(phone) == []
        fetched = parts()[:5]
        host.breaks = lambda path: False
        phone.sees(READY)
        assert [parts().count(part) for part in fetched] == [1] * 5
        start(phone, "Hex")
        phone.place_stone("d4")
        expect(phone.find("[data-stone]")).to_have_count(2)
        before = stones(phone)

        upgrade(folder)
        host.breaks = lambda path: "site-newer" in path
        phone.page.reload()
        eventually(lambda: "/assets/site-newer.html" in host.asked)
        phone.page.reload()
        assert phone.awaits_turn()
        expect(phone.find("script[src$='start-newer.js']")).to_have_count(0)

        host.breaks, host.asked = lambda path: False, []
        phone.page.evaluate(EACH_ROW, {"build": "older", "view": "{}", "row": {}})
        phone.follow("Home")
        eventually(
            lambda: (
                phone.page.evaluate("dispatchEvent(new Event('online'))")
                and "/assets/site-newer.html" in host.asked
            )
        )
        newer = phone.find("script[src$='start-newer.js']")
        try:
            expect(newer).to_have_count(1, timeout=15_000)
        except AssertionError:
            # Now and then Chromium holds the newer service worker back until the old one has
            # stopped, which under a debugger takes minutes.
            phone.protocol.send("ServiceWorker.enable")
            phone.protocol.send("ServiceWorker.stopAllWorkers")
            expect(newer).to_have_count(1)
        assert parts() == []
    phone.page.get_by_role("link", name="2 moves").tap()
    assert phone.awaits_turn()
    assert stones(phone) == before


def test_a_plain_http_address_says_why_it_cannot_be_kept(device, site):
    phone = device(site.home)
    phone.sees("Ask whoever runs this hexhall for an https address")
    expect(phone.find(".Keep_keep button")).to_have_count(0)
