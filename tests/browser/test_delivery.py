"""How the page reaches a phone, stays on it, and is replaced."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import hexhall
from tests.browser.device import PHONE, Device
from tests.live import HEXHALL, WITHOUT_NUMBA, two_friends


def test_the_first_load_is_small_and_the_second_is_only_the_frame(device, site):
    phone, sizes = device("about:blank"), []
    phone.page.on("requestfinished", sizes.append)
    phone.page.goto(site.home, wait_until="networkidle")
    assert 20_000 < sum(request.sizes()["responseBodySize"] for request in sizes) < 150_000
    assets = [request for request in sizes if "/assets/" in request.url]
    assert {request.resource_type for request in assets} >= {"script", "stylesheet"}
    for request in assets:
        assert request.response().headers["cache-control"] == "public, max-age=31536000, immutable"
    phone.page.goto(f"{site.home}/new/hex")
    phone.sees("Board size")
    fetched = phone.page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({ name }) => /\\.(js|css)$/.test(name))
            .map(({ transferSize }) => transferSize)"""
    )
    assert set(fetched) == {0}


def test_it_can_be_added_to_a_home_screen(launch, site):
    def objections(path):
        phone.page.goto(site.url + path)
        found = phone.protocol.send("Page.getInstallabilityErrors")["installabilityErrors"]
        return {objection["errorId"] for objection in found} - {"in-incognito"}

    # The headless shell objects to nothing.
    with launch() as whole_browser:
        phone = Device(whole_browser, PHONE)
        assert objections("/healthz") == {"no-manifest"}
        assert objections("/") == set()
        manifest = phone.protocol.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")


def test_a_page_left_open_across_an_upgrade_reloads_and_keeps_its_seat(device, serve, tmp_path):
    newer = tmp_path / "newer/hexhall"
    shutil.copytree(Path(hexhall.__file__).parent, newer)
    (script,) = (newer / "server/page").glob("start-*.js")
    script.rename(script.with_name("start-newer.js"))
    index = script.with_name("index.html")
    index.write_text(index.read_text().replace(script.name, "start-newer.js"))

    server = serve()
    host, friend, code = two_friends(server)
    phone = device(f"{server.url}/r/{code}", token=host.token, expected="WebSocket|Failed to load")
    phone.place_stone("d4")
    server.kill()
    # Without Numba, the copy compiles no kernels.
    server.command = ["env", f"{WITHOUT_NUMBA[1]}:{newer.parent}", *HEXHALL]
    server.start()
    expect(phone.find("script[src$='start-newer.js']")).to_have_count(1)
    friend.move(code, "c3")
    phone.place_stone("e5")
    assert friend.view(code)["moves"] == ["d4", "c3", "e5"]
