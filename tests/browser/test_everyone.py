"""Whoever they are, and however they read the screen or reach it, they can play."""

import io
import itertools
import re

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from hexhall import Prism, Reason
from tests.browser.device import DESKTOP
from tests.browser.words import WEB, words
from tests.plays import random_record


def test_neither_language_lacks_a_string():
    english, korean = words("en"), words("ko")
    assert english.keys() == korean.keys()
    assert [key for key in english if bool(english[key]) != bool(korean[key])] == []
    untranslated = {key for key, text in korean.items() if text and not re.search("[가-힣]", text)}
    assert {key for key in untranslated if re.search("[a-z]{2}", korean[key])} == set()
    placing = (
        "OFF_BOARD",
        "OCCUPIED",
        "MISSES_START",
        "TOUCHES_OWN",
        "NO_BRIDGE",
        "BRIDGE_BLOCKED",
    )
    explained = {tuple(key.split(".")[-2:]) for key in korean}
    assert {("refusals", Reason[name]) for name in placing} <= explained
    schema = (WEB / "src/backend/schema.ts").read_text()
    kinds = re.findall(r'"(\w+)"', re.search(r"interface Effect \{\s+kind:([^;]+)", schema)[1])
    assert {kind for group, *rest in explained if group == "effects" for kind in rest} == {*kinds}


def reach(desk, name):
    """Tabs to the control with this name, and presses it."""
    has_focus = "(name) => (document.activeElement.ariaLabel ?? document.activeElement.innerText)"
    for _ in range(40):
        desk.page.keyboard.press("Tab")
        if desk.page.evaluate(has_focus) == name:
            return desk.page.keyboard.press("Enter")
    pytest.fail(f"Tab never reaches {name}")


def test_hex_is_played_by_keys_and_announced(device, site):
    desk = device(site.home, DESKTOP)
    keys, said = desk.page.keyboard, desk.find("p[aria-live]")
    reach(desk, "Play: Hex")
    reach(desk, "Start")
    assert desk.awaits_turn()
    keys.press("ArrowUp")
    keys.press("Enter")
    expect(desk.find("[data-stone]")).to_have_count(2)
    expect(said).to_contain_text(f"played {desk.guest(site).view(desk.code)['moves'][1]}.")
    assert desk.awaits_turn()
    keys.press("ArrowUp")
    expect(desk.page.get_by_role("status")).to_contain_text("d3")
    reach(desk, "Pause")
    expect(desk.button("Resume")).to_be_focused()
    keys.press("Enter")
    expect(desk.button("Pause")).to_be_focused()
    desk.find("[data-viewport]").focus()
    assert desk.awaits_turn()
    keys.press("ArrowDown")
    keys.press("ArrowUp")
    keys.press("ArrowDown")
    keys.press("Enter")
    expect(desk.page.get_by_role("status")).to_have_text("d4 is taken by Blue.")
    at = (3, 4)
    while desk.awaits_turn():
        before, goal = desk.turn_id, desk.position(site).legal_moves()[0]
        to = (ord(goal[0]) - ord("a"), int(goal[1]))
        for way, steps in (("Right", to[0] - at[0]), ("Down", to[1] - at[1])):
            for _ in range(abs(steps)):
                keys.press(f"Arrow{way if steps > 0 else {'Right': 'Left', 'Down': 'Up'}[way]}")
        expect(desk.page.get_by_role("status")).to_contain_text(f"{goal}: press Enter")
        keys.press("Enter")
        desk.moved_on_from(before)
        at = to
    expect(said).to_contain_text(re.compile("wins?!"))
    reach(desk, "Play again")
    expect(desk.find("[data-outcome]")).to_have_count(0)
    expect(desk.find("[data-viewport]")).to_be_focused()


def test_prism_hex_is_played_by_keys_and_announced(device, site):
    desk = device(site.home, DESKTOP)
    keys, status = desk.page.keyboard, desk.page.get_by_role("status")
    reach(desk, "Play: Prism Hex")
    reach(desk, "Start")
    assert desk.awaits_turn()
    expect(status).to_contain_text("with the [ and ] keys")
    for key in ("n", *["ArrowRight"] * 6):
        keys.press(key)
        desk.settle()
    expect(status).to_contain_text("Your first piece must cover your ★.")
    while desk.awaits_turn():
        before = desk.turn_id
        keys.press("n")
        expect(status).to_contain_text(f"{desk.preview}. It fits. Press Enter")
        keys.press("Enter")
        desk.moved_on_from(before)
    expect(desk.find("p[aria-live]")).to_contain_text(re.compile(r"played .*(wins?!|tie)"))


def grey(target):
    return Image.open(io.BytesIO(target.screenshot())).convert("L")


def unlike(one, other):
    """The share of pixels whose greys differ by an eighth of the range or more."""
    counts = ImageChops.difference(one, other.resize(one.size)).histogram()
    return sum(counts[32:]) / sum(counts)


def test_colours_edges_and_previews_differ_in_greyscale(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 6, turn_seconds=None)
    desk = device(f"{site.home}/r/{code}", DESKTOP, token=guest.token, device_scale_factor=2)
    assert desk.awaits_turn()
    gems = [grey(token) for token in desk.find(".Tags_tag .Tokens_tokens").all()]
    assert len(gems) == 6
    assert min(itertools.starmap(unlike, itertools.combinations(gems, 2))) > 0.03
    desk.find("[data-name=dot]").click()
    desk.page.keyboard.press("n")
    legal = grey(desk.find(".Preview_legal .Preview_trial"))
    desk.page.keyboard.press("ArrowDown")
    assert unlike(legal, grey(desk.find(".Preview_refused .Preview_trial"))) > 0.3

    desk.page.goto(f"{site.home}/r/{guest.game('hex')}")
    assert desk.awaits_turn()
    picture = grey(desk.page)
    (x, top), (left, y), below = desk.spot("d1"), desk.spot("a4"), desk.spot("d2")[1]
    rim = 0.76 * (below - top)
    blue, orange = (
        picture.getpixel(at) for at in ((2 * x, 2 * (top - rim)), (2 * (left - rim), 2 * y))
    )
    assert blue + 64 < orange < picture.getpixel((2 * x, 2 * top)) - 64


def test_menus_and_hex_follow_the_systems_dark_mode(device, site):
    guest = site.guest()
    phone = device(site.home, token=guest.token)
    for path, ready in (("/new/hex", ".Grid_cell"), (f"/r/{guest.game()}", "[data-viewport]")):
        phone.page.goto(site.home + path)
        phone.find(ready).first.wait_for()
        for scheme, (darkest, lightest) in {"light": (170, 255), "dark": (0, 85)}.items():
            phone.page.emulate_media(color_scheme=scheme)
            assert darkest < ImageStat.Stat(grey(phone.page)).mean[0] < lightest


@pytest.mark.parametrize("wish", ["reduce", "no-preference"])
def test_things_move_only_for_those_who_do_not_mind(device, site, wish):
    guest, moves = site.guest(), random_record(Prism(4), 1).moves
    code = guest.game("prism", ["me"] * 4, turn_seconds=None)
    phone = device(f"{site.home}/r/{code}", token=guest.token, reduced_motion=wish)
    assert phone.awaits_turn()
    phone.page.evaluate(
        """() => {
            window.moved = new Set();
            const look = () => {
                if (document.querySelector("[data-moving]")) moved.add("board");
                if (document.getAnimations().length) moved.add("piece");
            };
            const all = { subtree: true, childList: true, attributes: true };
            new MutationObserver(look).observe(document, all);
        }"""
    )
    guest.move(code, moves[0])
    phone.find("[data-piece]").wait_for()
    phone.settle()
    assert phone.page.evaluate("[...moved].sort()") == (
        [] if wish == "reduce" else ["board", "piece"]
    )
