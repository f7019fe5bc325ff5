"""The analysis board."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from hexhall import Prism, read_record, write_record
from hexhall.records.annotations import Note
from tests.browser.device import DESKTOP
from tests.live import accepted, eventually
from tests.plays import random_record
from tests.server.test_analyses import with_nodes

COMMENT = "좋은 수 <b>&]\\\n> 둘째 줄"
#: The page asks again while the site's one worker is starting, or has other work.
BUSY = "of 429"


def at_rest(phone):
    """Once the board shows the chosen node, and all is saved."""
    phone.find("[data-node]:not([data-node=''])").wait_for()
    phone.find("[data-state=saved]").wait_for()


def moves_of(phone):
    """Each row of the tree, with its depth."""
    return phone.find("ul.MoveTree_tree > li").evaluate_all(
        """(rows) => rows.map((row) => [Number(row.style.getPropertyValue("--depth")),
            [...row.children].map((part) => part.lastChild.textContent).join(" ")])"""
    )


def open_empty(device, site, game, expected=BUSY, **options):
    phone = device(f"{site.home}/games", expected=expected, **options)
    phone.press("Empty board")
    phone.choose(game)
    phone.press("Open the board")
    phone.find("[data-node='0']").wait_for()
    phone.page.get_by_role("button", name="Show the engine").tap()
    return phone


@pytest.mark.parametrize("game", ["Hex", "Prism Hex"])
def test_a_tree_with_comments_is_built_reloaded_exported_and_imported(device, site, game):
    phone, played = open_empty(device, site, game), []

    def play(cell, tries=1):
        if game == "Hex":
            phone.tap(cell)
        else:
            for _ in range(tries):
                phone.press("Find the next fit")
            cell = phone.preview
            phone.press("Place")
        played.append(cell)
        phone.find(f"[data-node='{len(played)}']").wait_for()

    play("d4"), play("c5")
    phone.press("Previous move")
    phone.find("[data-node='1']").wait_for()
    play("e3", tries=2), play("b2")
    phone.press("Notes")
    phone.page.get_by_label("Comment", exact=True).fill(COMMENT)
    phone.press("Triangle")
    phone.tap(marked := "f6" if game == "Hex" else "o15")
    phone.find(f"[data-mark='{marked} triangle']").wait_for()
    # At once, so that the last change has not been sent.
    phone.page.reload()
    at_rest(phone)
    assert phone.page.url.endswith("?node=4")
    phone.press("Moves")
    phone.press("Make main line")
    expect(phone.button("Make main line")).to_be_disabled()
    built = moves_of(phone)
    assert [depth for depth, _ in built] == [0, 1, 0]
    assert built[2][1].endswith(COMMENT)

    phone.press("Share and export")
    with phone.page.expect_download() as download:
        phone.find("a[download][href]").tap()
    record = read_record(download.value.path().read_bytes())
    assert record.moves == (played[0], played[2], played[3])
    assert [variation.moves for variation in record.variations] == [(played[1],)]
    assert [(ply, note.comment, note.marks) for ply, note in record.notes] == [
        (3, COMMENT, ((marked, "triangle"),))
    ]
    phone.page.goto(f"{site.home}/games")
    expect(phone.find("li:has(a[href*='/a/'])")).to_have_count(1)
    phone.find("input[type=file]").set_input_files(download.value.path())
    phone.page.get_by_role("link", name=re.compile("^(Analysis|See the comments.*)$")).first.tap()
    phone.press("Moves")
    expect(phone.find("ul.MoveTree_tree .MoveTree_comment")).to_have_count(1)
    assert moves_of(phone) == built


def test_a_review_goes_on_by_keys_with_proofs_and_a_link_gives_a_copy(device, site):
    guest = site.guest()
    game = accepted(guest.upload("(;GM[11]SZ[4];B[a1];W[b3])"))["id"]
    desk = device(f"{site.home}/g/{game}?move=0", DESKTOP, token=guest.token, expected=BUSY)
    keys = desk.page.keyboard
    desk.find(".Review_findings .Badge_badge").first.wait_for()
    desk.page.mouse.click(*desk.spot("c2"))
    at_rest(desk)
    assert moves_of(desk) == [[0, "Start a1"], [1, "c2"], [0, "b3"]]
    keys.press("ArrowLeft")
    expect(desk.find("[data-sign=winning]")).to_have_count(4)
    expect(desk.find(".Workspace_outlook")).to_contain_text("Blue: a win with perfect play.Proved")
    for key in ("ArrowRight", "ArrowDown", "Enter", "ArrowDown", "Enter", "Escape", "u"):
        keys.press(key)
        desk.find("[data-node]:not([data-node=''])").wait_for()
        if key == "Escape":
            desk.find("[data-node='4']").wait_for()
    expect(desk.find("ul.MoveTree_tree > li").first).to_contain_text("c2")
    keys.press("ArrowLeft"), keys.press("ArrowDown"), keys.press("Delete")
    desk.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(desk.find("ul.MoveTree_tree > li")).to_have_count(1)

    desk.button("Edit").click()
    desk.page.get_by_role("radio", name="Orange").first.click()
    for cell in ("a1", "d4"):
        desk.page.mouse.click(*desk.spot(cell))
        desk.find(f"[data-stone={cell}] .hexSkin_side2").wait_for()
    at_rest(desk)
    assert moves_of(desk)[1] == [1, "Edited position"]

    address = desk.page.url
    other = device(address, expected=BUSY)
    expect(other.find("[data-stone]")).to_have_count(2)
    other.press("Take a copy")
    at_rest(other)
    other.tap("b2")
    expect(other.find("[data-stone]")).to_have_count(3)
    at_rest(other)
    assert other.page.url.split("?")[0] != address.split("?")[0]
    # The review leads to the same analysis again.
    desk.page.goto(f"{site.home}/a/game/{game}?node=0")
    desk.page.wait_for_url(address.split("?")[0] + "?node=0")
    (row,) = accepted(guest.request("GET", "/api/analyses"))
    assert row["summary"]["positions"] == 4


def test_changes_wait_out_a_lost_connection_and_one_made_elsewhere_is_not_lost(device, site):
    guest = site.guest()
    phone = open_empty(device, site, "Hex", token=guest.token, expected="ERR_FAILED|of 409|of 429")
    saves = re.compile(r"/api/analyses/\w{32}$")
    # The server takes it, and its answer is lost.
    phone.page.route(saves, lambda route: (route.fetch(url=local(route)), route.abort()))

    def local(route):
        return route.request.url.replace(site.home, site.url)

    phone.tap("a1")
    phone.find("[data-state=here]").wait_for()
    other_tab = phone.context.new_page()
    other_tab.goto(phone.page.url)
    other_tab.locator("[data-state=saved]").wait_for()
    for key in ("Enter", "Enter"):
        other_tab.keyboard.press(key)
        other_tab.locator(".Marks_cursor").wait_for(state="attached")
    expect(phone.find(".MoveTree_tree button")).to_have_count(3)
    other_tab.close()
    phone.page.bring_to_front()
    phone.page.unroute(saves)
    phone.page.reload()
    at_rest(phone)
    (row,) = accepted(guest.request("GET", "/api/analyses"))
    path = f"/api/analyses/{row['id']}"
    saved = accepted(guest.request("GET", path))
    saved["tree"]["nodes"][0]["comment"] = "From the tablet"
    accepted(guest.request("PUT", path, {"version": saved["version"], "tree": saved["tree"]}))
    phone.tap("c1")
    phone.sees("your version is saved as a copy")
    at_rest(phone)
    summaries = [one["summary"] for one in accepted(guest.request("GET", "/api/analyses"))]
    assert [(s["positions"], s["comment"]) for s in summaries] == [(4, ""), (3, "From the tablet")]


def test_a_draft_is_sent_from_any_screen_and_its_row_says_that_it_waits(device, site):
    guest = site.guest()
    phone = open_empty(device, site, "Hex", token=guest.token, expected="ERR_FAILED|of 429")
    phone.tap("a1")
    at_rest(phone)
    phone.page.route(re.compile(r"/api/analyses/\w{32}$"), lambda route: route.abort())
    phone.tap("b2")
    phone.find("[data-state=here]").wait_for()
    phone.page.goto(f"{site.home}/games")
    expect(phone.find("li:has(a[href*='/a/'])")).to_have_text(re.compile("Saved here.*2 moves"))
    phone.page.goto("about:blank")
    phone.page.unroute_all()
    phone.page.goto(site.home)
    positions = lambda: accepted(guest.request("GET", "/api/analyses"))[0]["summary"]["positions"]  # noqa: E731
    eventually(lambda: phone.page.evaluate("true") and positions() == 3)


def test_any_change_can_be_undone_and_redone(device, site):
    phone = open_empty(device, site, "Hex")
    phone.press("Edit")
    for cell in ("a1", "b2"):
        phone.tap(cell)
        phone.find(f"[data-stone={cell}]").wait_for()
    phone.press("Clear the board")
    expect(phone.find("[data-stone]")).to_have_count(0)
    phone.press("Undo the last change")
    expect(phone.find("[data-stone]")).to_have_count(2)
    phone.press("Notes")
    comment = phone.page.get_by_label("Comment", exact=True)
    comment.press_sequentially("Good")
    phone.press("Undo the last change")
    expect(comment).to_have_value("")
    phone.press("How it works")
    phone.press("Redo")
    phone.press("Close")
    expect(comment).to_have_value("Good")
    phone.press("Moves")
    phone.press("Delete from here")
    phone.press("Delete")
    expect(phone.find("[data-stone]")).to_have_count(0)
    phone.page.keyboard.press("z")
    expect(phone.find("[data-stone]")).to_have_count(2)
    at_rest(phone)
    phone.page.reload()
    expect(phone.find("[data-stone]")).to_have_count(2)


def test_a_tree_past_every_limit_of_the_servers_is_exported_whole(device, site):
    phone, analysis = device(site.home, expected="of 413|of 429"), "b" * 32
    stones = [f"{column}{row}" for column in "abcde" for row in range(1, 6)]
    edit = {"setup": {"1": stones[:20]}, "first": 2}
    edits = [{"id": n, "parent": 0, "edit": edit, "comment": "긴" * 300} for n in range(1, 501)]
    draft = {"tree": with_nodes(*edits), "version": 0, "changedAt": 1}
    phone.page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"hexhall.analysis.{analysis}", json.dumps(draft)],
    )
    phone.page.goto(f"{site.home}/games")
    expect(phone.find("li:has(a[href*='/a/'])")).to_contain_text("Not saved. It is too large")
    phone.find("li a[href*='/a/']").tap()
    # One more stone in an edit would make a tree that no record can hold.
    phone.press("Edit")
    phone.tap("e5")
    phone.sees("10,000 stones in edits")
    phone.press("Share and export")
    phone.sees("you can download all of it")
    with phone.page.expect_download() as download:
        phone.find("a[download][href]").tap()
    assert download.value.path().read_text().count("긴" * 300) == 500


def test_a_prism_analysis_shows_its_comment_at_once_and_one_suggestion_at_a_time(device, site):
    guest = site.guest()
    noted = replace(
        random_record(Prism(4), 1).rewind(12), notes=((12, Note("Ruby is walled in.")),)
    )
    game = accepted(guest.upload(write_record(noted)))["id"]
    phone = device(f"{site.home}/a/game/{game}?node=12", token=guest.token, expected=BUSY)
    expect(phone.button("Ruby is walled in.")).to_be_in_viewport(ratio=1)
    phone.press("Engine")
    phone.page.get_by_role("button", name="#2").wait_for()
    expect(phone.find("[data-candidate]")).to_have_count(1)
    expect(phone.find("[data-viewport] text")).to_have_count(0)
    # In one go, since the list changes as the search goes deeper.
    first, second = phone.find(".EnginePanel_candidates li:nth-child(2) button").evaluate(
        """async (button) => {
            const drawn = () => document.querySelector("[data-candidate]").dataset.candidate;
            const first = drawn();
            await button.click();
            const second = drawn();
            button.click();
            return [first, second];
        }"""
    )
    assert first != second
    expect(phone.find(f"[data-piece='{second}']")).to_have_count(1)
    expect(phone.find("[data-piece]")).to_have_count(13)
