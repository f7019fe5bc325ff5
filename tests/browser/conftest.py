import shutil
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import HOST, PHONE, Device
from tests.browser.file_host import FileHost
from tests.live import Server, free_port, missing, run_forked

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
THRIFTY = [
    *FLAGS,
    # A test is over before optimising Python's WebAssembly would have paid.
    "--js-flags=--liftoff-only",
    # Fewer processes pass fewer messages.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]

expect.set_options(timeout=30_000)


def find_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    candidates = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists()), None)


class Profile:
    """Stands in for a browser. Each context is a new start of Chromium, with the same disk."""

    def __init__(self, playwright, folder, path, flags=FLAGS):
        self.new_context = partial(
            playwright.chromium.launch_persistent_context, folder, executable_path=path, args=flags
        )


@pytest.fixture(scope="package")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def launch(driver):
    usual = find_chromium(driver) or missing("Chromium")
    return lambda path=None: driver.chromium.launch(executable_path=path or usual, args=THRIFTY)


@pytest.fixture
def profile(driver, tmp_path):
    path = shutil.which("chromium-headless-shell") or find_chromium(driver) or missing("Chromium")
    return Profile(driver, tmp_path / "profile", path, THRIFTY)


@pytest.fixture(scope="package")
def browser(launch):
    """Where it is installed, Chromium without its windows, which takes half the CPU."""
    return launch(shutil.which("chromium-headless-shell"))


@pytest.fixture
def device(browser):
    """Opens browsers that share nothing. A console error in any of them fails the test."""
    opened = []

    def open_one(address, screen=PHONE, profile=None, **options):
        opened.append(Device(profile or browser, screen, **options))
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


@pytest.fixture(scope="package")
def static_site(tmp_path_factory):
    """What `hexhall site` writes, two folders down on a host that only serves files."""
    folder = tmp_path_factory.mktemp("host")
    assert run_forked("site", folder / "class 3/games").returncode == 0
    with FileHost(folder) as host:
        host.home = f"{host.url}/class%203/games/"
        yield host
