"""Python in a worker, games in IndexedDB, and the page in a service worker."""

import re

import pytest

from tests.browser.file_host import FileHost
from tests.browser.test_offline import READY
from tests.browser.test_own_engines import CELLS, PROGRESS, last_rivals
from tests.browser.test_thinking import HIDE_ONCE, THOUGHTS, WATCH
from tests.other_browsers.playing import (
    RESULT,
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
    place_stone(window, min(CELLS - stones(window)))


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


def kept_with_its_host_gone(visit, static_site):
    with FileHost(static_site.folder) as host:
        tablet = visit(static_site.home.replace(static_site.url, host.url))
        tablet.press(tablet.until(lambda: re.search(KEEP, tablet.text))[0])
        tablet.sees(READY)
    tablet.reload()
    return tablet


def test_a_kept_site_opens_and_plays_once_its_host_has_gone(visit, static_site):
    tablet = kept_with_its_host_gone(visit, static_site)
    start(tablet, "Hex")
    place_stone(tablet, "d4")
    tablet.until(lambda: len(stones(tablet)) == 2)


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("choices", "move"),
    [(["Hex"], place_any_stone), (["Prism Hex", "3"], place_piece)],
    ids=["hex", "prism"],
)
def test_with_its_host_stopped_a_site_plays_master_reviews_and_retries(
    visit, static_site, choices, move
):
    tablet = kept_with_its_host_gone(visit, static_site)
    start(tablet, *choices, against_master=True)
    while awaits_turn(tablet):
        move(tablet)
    tablet.sees("First rating")
    assert last_rivals(tablet.run(PROGRESS)) == {"master"}
    tablet.tap(RESULT)
    tablet.until(lambda: tablet.has("nav + div [data-mistake]"))
    tablet.press("Try again")
    tablet.sees("Find a better move")
    move(tablet)
    if tablet.until(lambda: tablet.values("data-outcome")) == ["failed"]:
        tablet.press("Show me")
        tablet.press("Place")
    tablet.sees("Yes! That")


def test_a_search_stops_when_the_page_is_hidden(visit, static_site):
    tablet = visit(static_site.home)
    tablet.run(f"{WATCH}; ({HIDE_ONCE})()")
    start(tablet, "Prism Hex", "2", against_master=True)
    place_piece(tablet)
    assert tablet.until(lambda: tablet.run(f"return {THOUGHTS}")) == ["stopped"]
    tablet.run("setHidden(false)")
    tablet.until(lambda: len(pieces(tablet)) == 2)
