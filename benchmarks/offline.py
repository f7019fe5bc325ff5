"""Playing with no server, on a slowed CPU: python -m benchmarks.offline

Chromium's own throttling spares workers, where Python runs. So the whole browser is stopped most
of every few milliseconds, for as long as makes a busy loop in a worker take four times as long.
"""

import os
import signal
import tempfile
import time
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from hexhall import Record
from hexhall.bots import choose_move
from hexhall.server.built_page import FOLDER
from tests.browser.conftest import Profile, find_chromium
from tests.browser.device import PHONE, Device
from tests.live import HEXHALL, Server

RUNS, MOVES, RATE = 2, 8, 4
#: Notes when things first show, and how long each move takes from the tap until it is drawn.
WATCH = """
    window.shown = {};
    window.delays = [];
    let [tapped, turn] = [null, null];
    const drawn = (then) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => then(performance.now());
        channel.port2.postMessage(0);
    });
    addEventListener("pointerup", (event) => { tapped = event.timeStamp; }, true);
    new MutationObserver(() => {
        for (const name of [".game-card", ".table"])
            if (!(name in shown) && document.querySelector(name)) {
                shown[name] = null;
                drawn((now) => { shown[name] = now; });
            }
        const [last, began] = [turn, tapped];
        turn = document.querySelector(".table")?.dataset.turnId;
        if (last && turn && turn !== last)
            drawn((now) => { shown.move ??= now; delays.push(now - began); });
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-turn-id"] });
"""
BUSY_LOOP = """() => new Promise((done) => {
    const work = `const began = performance.now();
        for (let n = 0, sum = 0; n < 2e8; n++) sum += n % 7;
        postMessage(performance.now() - began);`;
    new Worker(URL.createObjectURL(new Blob([work]))).onmessage = ({ data }) => done(data);
})"""


def stop_and_go(group, share):
    try:
        while True:
            os.killpg(group, signal.SIGCONT)
            began = time.perf_counter()
            time.sleep(0.004)
            os.killpg(group, signal.SIGSTOP)
            time.sleep(share * (time.perf_counter() - began))
    except ProcessLookupError:
        pass


@contextmanager
def slowed(phone, share):
    """Stopped for `share` times as long as it runs. Playwright gives it its own process group."""
    found = phone.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    (group,) = (one["id"] for one in found["processInfo"] if one["type"] == "browser")
    brake = get_context("fork").Process(target=stop_and_go, args=(group, share))
    brake.start()
    try:
        yield
    finally:
        brake.kill()
        brake.join()
        os.killpg(group, signal.SIGCONT)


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


def shown(phone, name):
    return phone.page.wait_for_function("(name) => shown[name]", arg=name, polling=100).json_value()


def move(phone, game, turn):
    if game == "prism":
        phone.press("Find the next fit")
    else:
        phone.tap(f"{'abcdefg'[turn % 7]}{1 + 2 * (turn // 7)}")
    before = phone.turn_id
    phone.press("Place")
    phone.moved_on_from(before)


def confirmations(phone, game):
    """The median and the slowest. Each move is taken back, so that every run has the same board."""
    phone.page.evaluate("delays.length = 0")
    taken = []
    for turn in range(MOVES):
        move(phone, game, turn)
        time.sleep(0.5)
        taken.append(phone.page.evaluate("delays.at(-1)"))
        undo(phone)
    return median(taken), max(taken)


def undo(phone):
    before = phone.turn_id
    phone.press("Undo")
    phone.moved_on_from(before)
    time.sleep(0.5)


def late_prism_moves():
    rng, record = Random(1), Record.new("prism", {"players": 6})
    while record.turn:
        record = record.play(choose_move(record.position, "normal", rng))
    return record.moves[:-12]


def calibrated(phone):
    """Waking up costs time too, so stopping for three parts in four would slow it by more."""

    def busy_loop():
        return median(phone.page.evaluate(BUSY_LOOP) for _ in range(5))

    phone.page.goto("data:text/html,")
    usual, share = busy_loop(), RATE - 1
    for _ in range(10):
        with slowed(phone, share):
            rate = busy_loop() / usual
        if RATE <= rate <= 1.1 * RATE:
            break
        share = (share + 1) * 1.05 * RATE / rate - 1
    print(f"The browser is slowed {rate:.1f} times")
    return share


def measure(server, profile):
    plan = {"turn_seconds": None, "options": {"undo": True}}
    with started(profile) as phone:
        share = calibrated(phone)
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
        by_server, saved = {}, {}
        for game, code in codes.items():
            phone.page.goto(f"{server.url}/r/{code}")
            phone.awaits_turn()
            with slowed(phone, share):
                by_server[game] = confirmations(phone, game)[0]
        server.kill()
        for game, code in codes.items():
            phone.page.goto(f"{server.url}/r/{code}")
            phone.press("Carry on here")
            phone.page.wait_for_url("**/r/0*")
            saved[game] = phone.page.url

    homes = []
    for _ in range(RUNS):
        with started(profile) as phone, slowed(phone, share):
            phone.page.goto(server.url)
            homes.append(shown(phone, ".game-card"))
    print(f"The home page opens in {median(homes):.0f} ms, the slowest in {max(homes):.0f}")

    for game, address in saved.items():
        boards, moves = [], []
        for run in range(RUNS):
            with started(profile) as phone, slowed(phone, share):
                phone.page.goto(address)
                boards.append(shown(phone, ".table"))
                move(phone, game, 0)
                moves.append(shown(phone, "move"))
                undo(phone)
                if run == 0:
                    usual, slowest = confirmations(phone, game)
        print(
            f"{game}: the board shows in {median(boards):.0f} ms, and takes a move in "
            f"{median(moves) / 1000:.1f} s, the slowest in {max(moves) / 1000:.1f}. "
            f"A move is confirmed in {usual:.0f} ms, the slowest in {slowest:.0f}: "
            f"{usual / by_server[game]:.1f} times as long as by a server on loopback."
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
