"""Taps and panning on a nearly full board, with a slowed CPU: python -m benchmarks.page"""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from hexhall import Record
from hexhall.bots import choose_move
from tests.browser.conftest import FLAGS, find_chromium
from tests.browser.device import PHONE, Device
from tests.live import HEXHALL, Server

#: From the finger lifting until the frame that shows the preview has been drawn.
WATCH = """() => {
    window.delays = [];
    let lifted = null;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp; }, true);
    new MutationObserver(() => {
        if (lifted === null) return;
        const [began, channel] = [lifted, new MessageChannel()];
        lifted = null;
        channel.port1.onmessage = () => delays.push(performance.now() - began);
        requestAnimationFrame(() => channel.port2.postMessage(0));
    }).observe(document.querySelector(".Viewport_above"), { subtree: true, attributes: true });
}"""
#: The frames a second in which a finger moves the board. Touches sent from outside would each wait
#: for two frames, so the page makes its own.
PAN = """async () => {
    const target = document.querySelector("[data-viewport]");
    const { top, height } = target.getBoundingClientRect();
    function touch(kind, step) {
        const at = { clientX: 180 + 80 * Math.sin(step / 15), clientY: top + height / 2 };
        const fingers = [new Touch({ identifier: 0, target, ...at })];
        const touches = kind === "end" ? [] : fingers;
        const event = { touches, changedTouches: fingers, bubbles: true, cancelable: true };
        target.dispatchEvent(new TouchEvent(`touch${kind}`, event));
    }
    let [moved, last] = [0, ""];
    const began = await new Promise(requestAnimationFrame);
    touch("start", 0);
    for (let step = 1; step <= 180; step++) {
        touch("move", step);
        const { transform } = target.firstChild.style;
        [moved, last] = [moved + (transform !== last), transform];
        await new Promise(requestAnimationFrame);
    }
    touch("end", 180);
    return 1000 * moved / (performance.now() - began);
}"""


def taps(phone, rng):
    phone.press("Find the next fit")
    phone.settle()
    box = phone.find("[data-viewport]").bounding_box()
    phone.page.evaluate("delays.length = 0")
    for number in range(30):
        # On alternate sides, since a tap on the preview would place it.
        x = box["x"] + box["width"] * (0.1 + 0.7 * (number % 2) + rng.random() / 10)
        phone.page.touchscreen.tap(x, box["y"] + box["height"] * rng.uniform(0.25, 0.75))
        time.sleep(0.3)
    return sorted(phone.page.evaluate("delays"))


rng, record = Random(1), Record.new("prism", {"players": 6})
while record.turn:
    record = record.play(choose_move(record.position, "normal", rng))
moves = record.moves[:-6]
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    server = Server(Path(folder), command=HEXHALL, commands_per_guest_per_second=10_000).start()
    try:
        guest = server.guest()
        code = guest.game("prism", ["me"] * 6, turn_seconds=None)
        for move in moves:
            guest.move(code, move)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=FLAGS)
        phone = Device(browser, PHONE, guest.token, reduced_motion="no-preference")
        phone.page.goto(f"{server.url}/r/{code}")
        phone.awaits_turn()
        loaded = "performance.getEntries().reduce((sum, file) => sum + (file.transferSize ?? 0), 0)"
        print(f"First load: {phone.page.evaluate(loaded) / 1000:.0f} kB")
        print(f"{sum(move.count(',') + 1 for move in moves)} of 463 cells are covered")
        phone.page.evaluate(WATCH)
        for rate in (1, 4):
            phone.protocol.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            delays = taps(phone, rng)
            phone.page.keyboard.press("Escape")
            phone.page.keyboard.press("Equal")
            phone.settle()
            frames = phone.page.evaluate(PAN)
            print(
                f"CPU slowed {rate} times: {len(delays)} previews in {median(delays):.0f} ms, the "
                f"slowest in {delays[-1]:.0f} ms; panning at {frames:.0f} frames a second"
            )
    finally:
        server.stop()
