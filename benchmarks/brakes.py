"""Two ways to slow a browser's CPU four times.

Chromium's own throttling spares workers, where Python runs, and the threads that draw. Stopping
the whole browser for most of every few milliseconds spares nothing, not even waits for the disk.
"""

import os
import signal
import time
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from statistics import median

RATE = 4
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
def stuttering(phone, share):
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


def calibrated(phone):
    """Waking up costs time too, so stopping for three parts in four would slow it by more."""

    def busy_loop():
        return median(phone.page.evaluate(BUSY_LOOP) for _ in range(5))

    phone.page.goto("data:text/html,")
    usual, share = busy_loop(), RATE - 1
    for _ in range(10):
        with stuttering(phone, share):
            rate = busy_loop() / usual
        if RATE <= rate <= 1.1 * RATE:
            break
        share = (share + 1) * 1.05 * RATE / rate - 1
    print(f"Stopping the browser slows a busy worker {rate:.1f} times")
    return partial(stuttering, share=share)


@contextmanager
def throttled(phone):
    phone.protocol.send("Emulation.setCPUThrottlingRate", {"rate": RATE})
    yield
    phone.protocol.send("Emulation.setCPUThrottlingRate", {"rate": 1})
