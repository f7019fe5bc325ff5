"""Draws the README's picture and the cards for chat apps: python -m tests.browser.pictures"""

import io
import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from hexhall import Record
from hexhall.bots import choose_move
from tests.browser.conftest import FLAGS, find_chromium
from tests.live import HEXHALL, Guest, Server

ROOT = Path(__file__).parents[2]
GAP = 24

#: Turns the home page into a card of 1200 by 630, with the covers that a selector finds.
CARD = """([selector, caption]) => {
    const covers = [...document.querySelectorAll(selector)];
    const name = document.querySelector("h1");
    const line = Object.assign(document.createElement("p"), { textContent: caption });
    const [card, row] = [document.createElement("div"), document.createElement("div")];
    card.style.cssText = `position: fixed; inset: 0; display: grid; place-content: center;
        text-align: center; background: radial-gradient(#2a2f5c, #101326 80%)`;
    row.style.cssText = "display: flex; gap: 48px; justify-content: center; margin-bottom: 16px";
    name.style.cssText = "font-size: 84px; font-weight: 800; letter-spacing: -0.04em";
    name.lastChild.style.color = "var(--warm)";
    line.style.cssText = "font-size: 34px; color: var(--soft)";
    for (const cover of covers) {
        cover.replaceChildren(cover.firstChild);
        cover.style.cssText = "display: block; height: 380px; border: 0; padding: 0; " +
            "background: none; box-shadow: none";
        cover.firstChild.style.width = "auto";
    }
    row.append(...covers);
    card.append(row, name, line);
    document.querySelector("main").replaceChildren(card);
}"""
CARDS = {
    "all": (".Home_gameCard", "프리즘 헥스와 헥스 · Prism Hex and Hex"),
    "hex": (".Home_gameCard.hexSkin_theme", "헥스 · Hex"),
    "prism": (".Home_gameCard.prismSkin_theme", "프리즘 헥스 · Prism Hex"),
}


def photograph(page: Page) -> Image.Image:
    page.wait_for_timeout(500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(picture: Image.Image, path: str) -> None:
    picture.quantize(method=Image.Quantize.MEDIANCUT, kmeans=2).save(ROOT / path, optimize=True)


def draw_cards(browser: Browser, server: Server) -> None:
    page = browser.new_page(viewport={"width": 1200, "height": 630}, color_scheme="dark")
    for name, contents in CARDS.items():
        page.goto(server.url)
        page.locator(".Home_gameCard").first.wait_for()
        page.evaluate(CARD, contents)
        save(photograph(page), f"web/static/card-{name}.png")


def table(browser: Browser, guest: Guest, record: Record, plies: int, width: int) -> Page:
    """A game between `normal` bots, under a family's names, after so many moves."""
    names = ["Mum", "Dad", "Gran", "Kid"][: record.start.seats]
    code = guest.game(record.game, ["me"] * len(names), names=names, options=record.options)
    rng = Random(3)
    while record.turn and len(record.moves) < plies:
        record = record.play(choose_move(record.position, "normal", rng))
        guest.move(code, record.moves[-1])
    page = browser.new_page(viewport={"width": width, "height": 844}, reduced_motion="reduce")
    page.add_init_script(f"localStorage['hexhall.tokens'] = '[\"{guest.token}\"]'")
    page.goto(f"{guest.server.url}/r/{code}")
    page.locator("[data-viewport]").wait_for()
    return page


def draw_screens(browser: Browser, guest: Guest) -> None:
    prism = table(browser, guest, Record.new("prism"), 28, 1180)
    prism.get_by_role("button", name="Find the next fit").click()
    hex_ = table(browser, guest, Record.new("hex", {"size": 9}), 17, 390)
    won = table(browser, guest, Record.new("prism", {"players": 3}), 99, 390)
    parts = [photograph(page) for page in (prism, hex_, won)]
    sheet = Image.new("RGB", (sum(part.width + GAP for part in parts) - GAP, 844), "white")
    for index, part in enumerate(parts):
        sheet.paste(part, (sum(earlier.width + GAP for earlier in parts[:index]), 0))
    save(sheet, "docs/screens.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder), command=HEXHALL, commands_per_guest_per_second=10_000).start()
        try:
            chromium = find_chromium(playwright)
            browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
            draw_cards(browser, server)
            draw_screens(browser, server.guest())
        finally:
            server.stop()


if __name__ == "__main__":
    main()
