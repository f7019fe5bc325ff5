"""Python in a worker, games in IndexedDB, and the page in a service worker."""

import re

from tests.browser.file_host import FileHost
from tests.browser.test_offline import READY
from tests.other_browsers.playing import (
    awaits_turn,
    pieces,
    place_piece,
    place_stone,
    start,
    stones,
)

KEEP = r"Keep on this device \(.+ MB\)"


def place_any_stone(window):
    assert awaits_turn(window)
    place_stone(window, min({"a1", "a2", "a3", "a4"} - stones(window)))


def plays_on_after_a_reload(window, move, placed):
    move(window)
    window.until(lambda: len(placed(window)) == 2)
    before = placed(window)
    window.reload()
    assert awaits_turn(window)
    assert placed(window) == before
    move(window)
    window.until(lambda: len(placed(window)) == 4)
    assert placed(window) > before


def test_each_game_outlasts_a_reload_and_the_bot_plays_on(visit, static_site):
    tablet = visit(static_site.home)
    start(tablet, "Hex")
    plays_on_after_a_reload(tablet, place_any_stone, stones)
    tablet.press("Home")
    start(tablet, "Prism Hex", "2")
    plays_on_after_a_reload(tablet, place_piece, pieces)


def test_a_kept_site_opens_and_plays_once_its_host_has_gone(visit, static_site):
    with FileHost(static_site.folder) as host:
        tablet = visit(static_site.home.replace(static_site.url, host.url))
        tablet.press(tablet.until(lambda: re.search(KEEP, tablet.text))[0])
        tablet.sees(READY)
    tablet.reload()
    start(tablet, "Hex")
    place_stone(tablet, "d4")
    tablet.until(lambda: len(stones(tablet)) == 2)
