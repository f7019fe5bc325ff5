"""Playing with no server, on a slowed CPU: python -m benchmarks.offline"""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.brakes import calibrated, throttled
from hexhall import Record
from hexhall.bots import choose_move
from hexhall.server.site.built_page import FOLDER
from tests.browser.conftest import Profile, find_chromium
from tests.browser.device import PHONE, Device
from tests.live import HEXHALL, Server

RUNS, MOVES = 3, 12
#: Notes when things first show, and how long each move takes from the tap until the page
#: holds it, and until it is drawn.
WATCH = """
    window.shown = {};
    window.delays = [];
    let [tapped, turn] = [null, null];
    const drawn = (then) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => then(performance.now());
        channel.port2.postMessage(0);
    });
    window.Worker = class extends Worker {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({ data }) => {
                if (data.json === "ready") shown.python ??= performance.now();
            });
        }
    };
    addEventListener("pointerup", (event) => { tapped = event.timeStamp; }, true);
    new MutationObserver(() => {
        for (const name of [".Home_gameCard", ".frame_table"])
            if (!(name in shown) && document.querySelector(name)) {
                shown[name] = null;
                drawn((now) => { shown[name] = now; });
            }
        const [last, began] = [turn, tapped];
        turn = document.querySelector(".frame_table")?.dataset.turnId;
        if (last && turn && turn !== last) {
            const changed = performance.now() - began;
            drawn((now) => { shown.move ??= now; delays.push([changed, now - began]); });
        }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-turn-id"] });
"""


@contextmanager
def started(profile):
    phone = Device(profile, PHONE, reduced_motion="no-preference")
    phone.context.add_init_script(WATCH)
    try:
        # Chromium's own start is not the page's.
        time.sleep(3)
        yield phone
    finally:
        phone.context.close()


def opened(phone, address, name):
    """Playwright's own scripts would slow the page, so it is left alone until it has loaded."""
    phone.page.goto(address, wait_until="commit")
    time.sleep(3)
    return shown(phone, name)


def shown(phone, name):
    return phone.page.wait_for_function("(name) => shown[name]", arg=name, polling=100).json_value()


def move(phone, game, turn):
    """By a second tap on its preview. Then it is taken back, so that the board stays the same."""
    before = phone.turn_id
    if game == "prism":
        phone.press("Find the next fit")
        cell = phone.preview.split(",")[0]
    else:
        phone.tap(cell := f"{'abcdefg'[turn % 7]}{1 + 2 * (turn // 7)}")
        phone.settle()
    spot = phone.spot(cell)
    time.sleep(0.5)
    phone.page.touchscreen.tap(*spot)
    time.sleep(1)
    phone.moved_on_from(before)
    phone.settle()
    delays, before = phone.page.evaluate("delays.at(-1)"), phone.turn_id
    phone.press("Undo")
    phone.moved_on_from(before)
    phone.settle()
    return delays


def confirmations(phone, game):
    """The medians until the page holds a move, and until it is drawn."""
    return [*map(median, zip(*(move(phone, game, turn) for turn in range(MOVES)), strict=True))]


def late_prism_moves():
    rng, record = Random(1), Record.new("prism", {"players": 6})
    while record.turn:
        record = record.play(choose_move(record.position, "normal", rng))
    return record.moves[:-12]


def python_start(profile, address, keeps_snapshot):
    """Until the worker is ready, not slowed. The next start may then find no snapshot."""
    with started(profile) as phone:
        ready = opened(phone, address, "python")
        if not keeps_snapshot:
            assert phone.page.evaluate("caches.delete(`hexhall-snapshot-${location.origin}/`)")
        return ready


def measure(server, profile):
    plan = {"turn_seconds": None, "options": {"undo": True}}
    by_server, saved = {}, {}
    with started(profile) as phone:
        brakes = {"Chromium's throttling": throttled, "The whole browser slowed": calibrated(phone)}
        phone.page.goto(server.url)
        phone.page.get_by_role("button", name="Keep on this device").tap()
        phone.sees("Ready.")
        phone.follow("Play: Hex")
        phone.press("Start")
        phone.awaits_turn()
        guest = phone.guest(server)
        codes = {
            "hex": guest.game("hex", **plan),
            "prism": guest.game("prism", ["me"] * 6, moves=late_prism_moves(), **plan),
        }
        for game, code in codes.items():
            phone.page.goto(f"{server.url}/r/{code}")
            phone.awaits_turn()
            for name, slowed in brakes.items():
                with slowed(phone):
                    by_server[name, game] = confirmations(phone, game)[1]
        server.kill()
        for game, code in codes.items():
            phone.page.goto(f"{server.url}/r/{code}")
            phone.press("Carry on here")
            phone.page.wait_for_url("**/r/0*")
            saved[game] = phone.page.url

    # After the first, the starts are in turn without a snapshot and with one.
    _, *starts = (python_start(profile, saved["prism"], run % 2) for run in range(2 * RUNS))
    starts.append(python_start(profile, saved["prism"], keeps_snapshot=True))
    without, with_one = (median(starts[first::2]) / 1000 for first in (0, 1))
    print(f"Python is ready in {with_one:.1f} s, and with no snapshot in {without:.1f} s")
    for name, slowed in brakes.items():
        homes = []
        for _ in range(RUNS):
            with started(profile) as phone, slowed(phone):
                homes.append(opened(phone, server.url, ".Home_gameCard"))
        print(f"{name}: the home page opens in {median(homes):.0f} ms")
        for game, address in saved.items():
            boards, moves = [], []
            for run in range(RUNS):
                with started(profile) as phone, slowed(phone):
                    boards.append(opened(phone, address, ".frame_table"))
                    move(phone, game, 0)
                    moves.append(shown(phone, "move"))
                    if run == 0:
                        held, drawn = confirmations(phone, game)
            print(
                f"  {game}: its board shows in {median(boards):.0f} ms, and its first move is made "
                f"by {median(moves) / 1000:.1f} s. A move is confirmed in {held:.0f} ms and drawn "
                f"in {drawn:.0f}, {drawn / by_server[name, game]:.1f} times a server's on loopback."
            )


def download(server):
    """As the server sends it."""
    files = [file for file in FOLDER.glob("*-*") if not file.name.startswith(("card", "site"))]
    return sum(server.http.get(f"/assets/{file.name}").num_bytes_downloaded for file in files)


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    server = Server(Path(folder), command=HEXHALL).start()
    try:
        print(f"The download is {download(server) / 1e6:.2f} MB")
        measure(server, Profile(playwright, Path(folder, "profile"), find_chromium(playwright)))
    finally:
        server.stop()
