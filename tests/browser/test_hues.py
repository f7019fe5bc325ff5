"""People choose their colour in Prism Hex, and it holds wherever the game is drawn."""

import base64
import io
import re
from math import dist

from PIL import Image
from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.test_online import join, make_room
from tests.browser.test_setup import started
from tests.plays import random_record

RUBY, SAPPHIRE, EMERALD, AMETHYST = (229, 48, 79), (47, 98, 232), (20, 182, 115), (169, 95, 240)
#: How the paths of Amethyst's ring and Emerald's cross begin.
RING, CROSS = "M.34 0A", "M-.1-.33H"


def is_drawn(phone, place, hue, mark=None):
    """The first gem in that place has the hue, and the mark."""
    expect(phone.find(f"{place} .Gem_body").first).to_have_css("fill", f"rgb{hue}")
    if mark:
        assert phone.find(f"{place} .Gem_mark").first.get_attribute("d").startswith(mark)


def test_a_colour_that_is_chosen_against_bots_is_remembered_and_played(device, site):
    phone = device(f"{site.home}/new/prism")
    phone.press("Emerald")
    phone.page.reload()
    phone.sees("Your colour: Emerald")
    is_drawn(phone, "[data-start]", EMERALD, CROSS)
    assert started(phone, site)["hues"] == [4, 2, 3, 1]
    assert phone.awaits_turn()
    phone.place_piece()
    for place in ("[data-piece]", "[data-name]", ".Tags_tag"):
        is_drawn(phone, place, EMERALD, CROSS)
    is_drawn(phone, ".Tags_tag:last-child", RUBY)
    phone.find(".Tags_tag").first.tap()
    assert phone.find("[data-glowing]").first.get_attribute("d").startswith(CROSS)
    phone.press("Gem box")
    expect(phone.find("dialog h3")).to_contain_text("Emerald")
    phone.page.goto(f"{site.home}/new/hex")
    phone.sees("How strong?")
    expect(phone.page.get_by_text("Your colour")).to_have_count(0)


def test_two_at_one_screen_who_want_the_same_colour_trade(device, site):
    phone = device(f"{site.home}/new/prism")
    for choice in ("People here", "2", "Quick"):
        phone.choose(choice)
    for opener in ("Player 1: Ruby", "Player 2: Sapphire"):
        phone.press(f"Colour for {opener}")
        phone.sees(
            "In use: " + ("Sapphire (Player 2)" if "Ruby" in opener else "Amethyst (Player 1)")
        )
        phone.press("Amethyst")
    expect(phone.button("Colour for Player 1: Sapphire")).to_be_visible()
    assert started(phone, site)["hues"] == [2, 5]


def test_in_a_lobby_a_colour_goes_to_whoever_chooses_it_first(device, site):
    host = make_room(device, site, "prism")
    friend = join(device(f"{site.home}/r/{host.code}"), "Joon")
    friend.press("Ruby")
    expect(host.button("Ruby")).to_be_disabled()
    host.press("Amethyst")
    expect(friend.button("Amethyst")).to_be_disabled()
    host.press("Start")
    is_drawn(friend, ".Tags_tag", AMETHYST, RING)
    is_drawn(friend, "[data-name]", RUBY)


def test_the_result_its_picture_the_list_and_review_keep_the_colours(device, site):
    guest = site.guest()
    plan = {"options": {"quick": True}, "hues": [[5], [4]], "turn_seconds": None}
    code = guest.game("prism", ["me", "me"], names=["Mina", "Joon"], **plan)
    for move in random_record(Prism(2, quick=True), 1).moves:
        guest.move(code, move)
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    is_drawn(phone, "[data-outcome] li:has-text('Mina')", AMETHYST, RING)
    phone.press("Share")
    address = phone.page.get_by_alt_text("The final board").get_attribute("src")
    picture = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")
    # A gem's top is a little lighter than its body.
    areas = {
        hue: sum(n for n, seen in picture.getcolors(1 << 24) if dist(seen, hue) < 30)
        for hue in (AMETHYST, EMERALD, RUBY, SAPPHIRE)
    }
    assert min(areas[AMETHYST], areas[EMERALD]) > 5000 > 10 * (areas[RUBY] + areas[SAPPHIRE])
    phone.page.goto(f"{site.home}/games")
    is_drawn(phone, "[data-piece]", AMETHYST, RING)
    phone.page.get_by_role("link", name="Mina (Amethyst)").tap()
    is_drawn(phone, ".Review_legend", AMETHYST, RING)
    phone.find("[data-mistake]").wait_for(timeout=120_000)
    assert not re.search("Ruby|Sapphire", phone.find("main").text_content())
    assert re.search("Amethyst|Emerald", phone.find("main").text_content())
