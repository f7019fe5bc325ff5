import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import HOST, PHONE, Device
from tests.live import Server, free_port, missing

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

expect.set_options(timeout=30_000)


def find_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    candidates = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


@pytest.fixture(scope="package")
def launch():
    with sync_playwright() as playwright:
        usual = find_chromium(playwright) or missing("Chromium")
        yield lambda path=None: playwright.chromium.launch(
            executable_path=path or usual, args=FLAGS
        )


@pytest.fixture(scope="package")
def browser(launch):
    """Where it is installed, Chromium without its windows, which takes half the CPU."""
    return launch(shutil.which("chromium-headless-shell"))


@pytest.fixture
def device(browser):
    """Opens browsers that share nothing. A console error in any of them fails the test."""
    opened = []

    def open_one(address, screen=PHONE, **options):
        opened.append(Device(browser, screen, **options))
        opened[-1].page.goto(address)
        return opened[-1]

    yield open_one
    errors = [error for each in opened for error in each.errors]
    for each in opened:
        # A request that a test's route is still handling would fail the next test.
        for page in each.context.pages:
            page.unroute_all(behavior="ignoreErrors")
        each.context.close()
    assert not errors


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """A server that is reached by name over plain http, as on a home network."""
    port = free_port()
    shared = Server(
        tmp_path_factory.mktemp("site"),
        port=port,
        public_url=f"http://{HOST}:{port}",
        bot_workers=1,
        bot_pause_seconds=0.05,
        # A guest who plays only by requests is soon away, and no stand-in may race the test.
        stand_in_seconds=600,
        presence_seconds=1,
    )
    shared.home = f"http://{HOST}:{port}"
    yield shared.start()
    shared.stop()
    assert "Traceback" not in shared.log
