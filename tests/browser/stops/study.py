"""Finished games, their reviews, and the analysis board."""

from dataclasses import replace

from hexhall import Prism, write_record
from hexhall.records.annotations import Note
from tests.browser.tour import HEX_GAME
from tests.live import accepted
from tests.plays import random_record


def reviews(tour):
    game = accepted(tour.guest.upload(HEX_GAME))["id"]
    six = replace(
        random_record(Prism(6), 1), names=("Mina", "Joon " * 9, "", "민수", "A", "Joon" * 9)
    )
    accepted(tour.guest.upload(write_record(six)))
    tour.open("/games", "li a[href*='/g/']")
    tour.me.find("textarea").fill("d4 d4")
    tour.press("review.open")
    tour.awaits("main [role=alert]")
    yield "my-games"
    tour.me.find("textarea").fill("B f6 W e7 B h8 (too far), W resigns, B a1")
    tour.press("review.open")
    tour.awaits(tour.text("review.importedWithNotes"))
    tour.me.find("li svg [data-cell]").first.wait_for(state="attached")
    yield "imported-with-notes"
    tour.open(f"/g/{game}", "[data-mistake]")
    yield "hex-review"
    tour.press("review.previous")
    tour.awaits(tour.text("review.legend"))
    yield "hex-review-proofs"
    tour.press("review.export")
    yield from tour.dialog("export")
    game = accepted(tour.guest.upload("7x7 d2 a1 c4 a2 b7 g7"))["id"]
    tour.open(f"/g/{game}?move=6", "[data-mistake=outside]")
    yield "hex-review-mustplay"
    lost = accepted(tour.guest.upload(write_record(random_record(Prism(4), 1).rewind(24))))["id"]
    tour.open(f"/g/{lost}", "nav + div [data-mistake]")
    yield "prism-mistake"
    tour.me.find("figure button").last.click()
    yield "prism-mistake-alone"


def analysis(tour):
    text = "(;GM[11]SZ[5];B[b1]C[Too near the edge.]TR[a1](;W[c3];B[a4])(;W[d2]LB[e5:A]))"
    tour.open(f"/a/game/{accepted(tour.guest.upload(text))['id']}?node=1", "[data-candidate]")
    tabs = tour.me.find("[data-repeats] > button[aria-pressed]")
    assert tabs.count() > 1
    for number in range(tabs.count()):
        tabs.nth(number).click()
        yield f"analysis-{number}"
    tour.press("analysis.help")
    yield from tour.dialog("analysis-help")
    tour.press("review.export")
    yield from tour.dialog("analysis-share", "[data-state=saved]")
    tour.open("/games", "li a[href*='/a/']")
    tour.press("analysis.empty")
    tour.me.page.get_by_role("radio", name=tour.t["prism.name"], exact=True).click()
    yield "new-board"
    tour.press("analysis.open")
    tour.me.find("[data-candidate]").first.wait_for()
    yield "analysis-prism"
    noted = replace(
        random_record(Prism(4), 1).rewind(12), notes=((12, Note("Ruby is walled in. " * 9)),)
    )
    game = accepted(tour.guest.upload(write_record(noted)))["id"]
    tour.open(f"/a/game/{game}?node=12", "[data-candidate]")
    yield "analysis-prism-comment"
