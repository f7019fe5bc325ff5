"""The controls that lean most on the browser: the camera, the slider, and dialogs."""

from math import dist

from selenium.webdriver import ActionChains, Keys

from tests.browser.device import PHONE
from tests.other_browsers.playing import place_stone, start, stones

SLIDER = "input[type=range]"


def test_the_board_is_zoomed_and_dragged_and_then_takes_a_stone_where_it_is_aimed(visit, site):
    phone = visit(site.home, PHONE)
    start(phone, "Hex", "People here")
    apart = dist(phone.cell("d4"), phone.cell("e4"))
    phone.zoom_in(phone.cell("d4"))
    phone.until(lambda: dist(phone.cell("d4"), phone.cell("e4")) > 1.5 * apart)
    x, y = phone.cell("d4")
    phone.drag((x, y), (x - 60, y - 40))
    phone.until(lambda: dist(phone.cell("d4"), (x - 60, y - 40)) < 3)
    place_stone(phone, "e4")
    assert stones(phone) == {"e4"}
    assert phone.view(site)["moves"] == ["e4"]


def test_a_level_is_chosen_on_its_bars_and_a_dialog_closes_in_each_way(visit, site):
    phone = visit(f"{site.home}/new/hex", PHONE)
    _, y = phone.spot(SLIDER)
    box = phone.box(SLIDER)
    bars = [(round(box["x"] + box["width"] * (n + 0.5) / 8), y) for n in range(8)]
    phone.stroke(bars[0])
    phone.until(lambda: phone.values("aria-valuetext") == ["1, Beginner"])
    phone.drag(bars[0], bars[5])
    phone.until(lambda: phone.values("aria-valuetext") == ["6, Hard"])

    for close in (
        lambda: phone.press("Close"),
        lambda: phone.stroke((2, 2)),
        lambda: ActionChains(phone.driver).send_keys(Keys.ESCAPE).perform(),
        lambda: phone.run("history.back()"),
    ):
        phone.press("How to play")
        phone.until(lambda: phone.has("dialog[open]"))
        close()
        phone.until(lambda: not phone.has("dialog"))
        assert phone.driver.current_url == f"{site.home}/new/hex"
