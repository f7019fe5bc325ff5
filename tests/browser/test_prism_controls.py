import re

import pytest
from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.device import NARROW, PHONE, SIDEWAYS, TABLET

START = "f12"


@pytest.fixture
def table(device, site):
    def sit_down(screen=PHONE, seats=("me",) * 4, **plan):
        guest = site.guest()
        code = guest.game("prism", seats, turn_seconds=None, **plan)
        phone = device(f"{site.home}/r/{code}", screen, token=guest.token)
        phone.awaits_turn()
        phone.moves = lambda: guest.view(code)["moves"]
        return phone

    return sit_down


def land(phone, piece, cell):
    phone.find(f"[data-name={piece}]").tap()
    phone.tap(cell)
    phone.find("[data-preview]").wait_for()
    return phone.preview


def test_a_tap_near_an_anchor_snaps_and_a_slow_second_tap_there_confirms(table):
    phone = table()
    move = land(phone, "dot", "g12")
    assert move == START
    assert phone.moves() == []
    phone.page.wait_for_timeout(1200)
    phone.touch("Start", phone.spot("g12"))
    phone.page.wait_for_timeout(900)
    phone.touch("End")
    phone.find(f"[data-piece='{move}']").wait_for()


def test_pinches_drags_and_two_finger_taps_place_nothing(table):
    phone = table()
    land(phone, "triangle", START)
    x, y = phone.spot(START)
    phone.touch("Start", (x, y), (x + 90, y + 90))
    phone.touch("End")
    phone.drag(((x, y), (x + 12, y)))
    cell_size = phone.find(f"[data-cell={START}]").bounding_box()["width"]
    phone.drag(((x, y), (x, y)), ((x + 60, y + 60), (x + 120, y + 120)))
    assert phone.find(f"[data-cell={START}]").bounding_box()["width"] > 1.5 * cell_size
    assert phone.preview
    assert phone.moves() == []


def test_place_works_only_while_the_preview_is_in_sight(table):
    phone = table()
    move = land(phone, "dot", START)
    phone.drag(((330, 330), (60, 130)))
    expect(phone.button("Place")).to_be_disabled()
    phone.sees("out of sight")
    phone.page.keyboard.press("p")
    assert phone.moves() == []
    phone.press("Show the whole board")
    phone.press("Place")
    phone.find(f"[data-piece='{move}']").wait_for()


def test_a_preview_is_dragged_nudged_turned_and_flipped(table):
    phone = table()
    land(phone, "dot", "j14")
    phone.sees("must cover your ★")
    phone.drag((phone.spot("j14"), phone.spot("g13")))
    assert phone.preview == "g13"
    phone.press("Nudge up")
    phone.press("Nudge left")
    assert phone.preview in ("f12", "f13")
    seen = {land(phone, "fork", "k13")}
    for name in ["Turn left"] * 5 + ["Flip"] + ["Turn right"] * 5:
        phone.press(name)
        seen.add(phone.preview)
    assert len(seen) >= 6
    assert phone.page.evaluate("visualViewport.scale") == 1


def carry(phone, piece, cell, up=(0, -1)):
    """Drags a piece from the box until it lies on the cell. Gives how far behind the finger is."""
    (x, y), (u, v) = phone.unshielded(phone.middle(f"[data-name={piece}]")), phone.spot(cell)
    across = (
        (x - 40, y)
        if phone.page.viewport_size["height"] < 400
        else (x + 40 * up[0], y + 40 * up[1])
    )
    phone.touch("Start", (x, y))
    phone.touch("Move", across)
    for behind in range(120, 0, -15):
        phone.touch("Move", (u - behind * up[0], v - behind * up[1]))
        if cell in (phone.preview or "").split(","):
            phone.touch("End")
            return behind
    pytest.fail(f"the piece never came to {cell}")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS])
def test_a_piece_is_dragged_from_the_box_above_the_finger_and_lands_as_the_preview(table, screen):
    phone = table(screen)
    phone.press("1")
    assert carry(phone, "dot", START) >= 45
    assert (phone.preview, phone.moves()) == (START, [])
    expect(phone.find(".Carried_carried")).to_have_count(0)
    phone.tap(START)
    phone.find(f"[data-piece={START}]").wait_for()


def test_a_piece_that_is_let_go_off_the_board_stays_in_the_hand(table):
    phone = table()
    x, y = phone.middle("[data-name=fork]")
    phone.touch("Start", (x, y))
    for finger in ((x, y - 40), (180, 300), (x, 635)):
        phone.touch("Move", finger)
        phone.settle()
        assert phone.find(".Carried_carried").count() + phone.find("[data-preview]").count() == 1
    phone.touch("End")
    assert phone.preview is None
    expect(phone.find("[data-name=fork]")).to_have_attribute("aria-pressed", "true")


def test_a_swipe_along_the_box_scrolls_it_and_leaves_the_preview(table):
    phone = table()
    move = land(phone, "fork", "k13")
    y = phone.middle(".GemBox_box")[1]
    phone.drag(((165, y), (15, y - 8)))
    assert phone.find(".GemBox_box").evaluate("(box) => box.scrollLeft") > 100
    assert phone.preview == move


def test_a_finger_that_goes_all_the_way_to_the_rim_still_lands_its_piece(table):
    phone = table()
    phone.press("1")
    (x, y), star = phone.unshielded(phone.middle("[data-name=dot]")), phone.spot(START)
    phone.touch("Start", (x, y))
    for finger in ((x, y - 40), star):
        phone.touch("Move", finger)
    phone.touch("End")
    assert phone.preview == START


def test_round_a_tablet_the_controls_face_whoever_moves(table):
    tablet = table(TABLET)
    tablet.press("Menu")
    tablet.page.get_by_label("Face whoever moves").check()
    sides = [side.input_value() for side in tablet.find("dialog select").all()]
    assert sides == ["left", "top", "right", "bottom"]
    tablet.page.get_by_label("Side of the tablet: Mina").select_option("bottom")
    tablet.press("Close")
    for start, up, nudge, reached in (
        (START, (0, -1), "Nudge down", "f13"),
        ("x3", (0, 1), "Nudge up", "x4"),
        ("x18", (-1, 0), "Nudge right", "x17"),
    ):
        tablet.awaits_turn()
        (x, y), (u, v) = tablet.middle("[data-panel]"), tablet.middle("[data-viewport]")
        assert (u - x) * up[0] + (v - y) * up[1] > 350
        tablet.press("1")
        carry(tablet, "dot", start, up)
        tablet.press(nudge)
        assert tablet.preview == reached
        tablet.press("Find the next fit")
        tablet.press("Place")
        tablet.find(f"[data-piece={start}]").wait_for()


#: What lies over any part of the board's frame.
COVERING = """() => {
    const frame = document.querySelector("[data-viewport]").getBoundingClientRect();
    return [...document.querySelectorAll("main :is(button, p, .notices_notice, [role=timer])")]
        .filter((thing) => !thing.closest(".prose_spoken"))
        .filter((thing) => {
            const { top, bottom } = thing.getBoundingClientRect();
            return bottom > frame.top + 1 && top < frame.bottom - 1;
        })
        .map((thing) => thing.outerHTML);
}"""
#: The counts that reach out of their name tags.
CUT_COUNTS = """() => [...document.querySelectorAll(".count_count")]
    .filter((count) => count.getBoundingClientRect().right > count.closest(".Tags_tag")
        .getBoundingClientRect().right)
    .map((count) => count.textContent)"""


def test_on_a_small_phone_nothing_covers_the_board_or_a_count(device, site):
    host, friend = site.guest("Bartholomew the Very Great"), site.guest("Joon")
    plan = {"options": {"undo": True}, "handicaps": [30], "turn_seconds": 90}
    code = host.room("prism", ["open", "me", *["bot:easy"] * 4], **plan)
    host.do(code, "configure", stand_ins=False)
    friend.do(code, "sit", seat=1)
    friend.move(code, host.do(code, "start")["board"]["hands"][0]["start"])
    phone = device(f"{site.home}/r/{code}", token=host.token, locale="ko")
    phone.awaits_turn()
    expect(phone.find(".Controls_tabs button")).to_have_text(
        ["전체", "1칸", "2칸", "3칸", "4칸", "5칸"]
    )
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^1:\d\d$"))
    phone.press("놓을 곳 찾기")
    expect(phone.button("위로 한 칸")).to_be_visible()
    assert phone.find("[data-viewport]").bounding_box()["height"] >= PHONE[0]
    phone.sees("자리 비움")
    friend.do(code, "undo")
    phone.sees("물러 달래요")
    for screen in (PHONE, NARROW):
        phone.resize(screen)
        assert phone.page.evaluate(COVERING) == phone.page.evaluate(CUT_COUNTS) == []
    expect(phone.find(".count_count").first).to_contain_text("71+30")
    watcher = device(phone.page.url)
    watcher.sees("Joon asks to take back 1 move.")
    host.do(code, "answer_undo", agree=False)
    expect(watcher.find("[data-asks] .notices_notice")).to_have_count(0)
    expect(watcher.find(".Sideline_sideline button")).to_have_text(["Take a bot's seat"])
    watcher.find(".Sideline_sideline details").evaluate("(help) => { help.open = false }")
    assert watcher.find("[data-viewport]").bounding_box()["height"] >= PHONE[0]


def test_a_refused_preview_marks_what_is_at_fault_and_a_legal_one_its_bridge(table):
    phone = table(TABLET, setup={"1": ["f12,f13"], "2": ["g13,f14"]})
    land(phone, "dot", "k14")
    phone.sees("needs a bridge")
    for start, cell, reason, mark in [
        ("k14", "g12", "touches your own colour", ".PrismBoard_fault"),
        ("g12", "g13", "is taken", ".PrismBoard_fault"),
        ("g13", "g14", "cuts that bridge", ".Preview_blocker"),
        ("g14", "h12", "It fits", ".PrismBoard_bridge:not(.PrismBoard_cut)"),
    ]:
        phone.drag((phone.spot(start), phone.spot(cell)))
        phone.sees(reason)
        assert phone.find(f"[data-preview] {mark}").count() == 1


def test_tabs_filter_the_box_misfits_are_dimmed_and_tags_open_boxes(table):
    phone = table(setup={"2": ["g12"], "3": ["f13"]})
    expect(phone.find(".GemBox_box button:not(.GemBox_dimmed)")).to_have_count(1)
    expect(phone.find(".GemBox_box button").first).to_have_attribute("data-name", "dot")
    phone.press("4")
    expect(phone.find(".GemBox_box button")).to_have_count(5)
    phone.find(".Tags_tag").nth(1).tap()
    phone.press("Gem box")
    expect(phone.find("dialog .Boxes_held li")).to_have_count(17)


def glowing(phone):
    return phone.find("[data-glowing]").evaluate_all("all => all.map(one => one.dataset.glowing)")


def test_a_name_tag_shows_and_hides_the_glowing_cells_of_both_its_colours(table):
    phone = table(seats=("me", "bot:easy"), setup={"2": ["o15,o16"], "4": ["m12"]})
    position = Prism(2).set_up({2: ["o15,o16"], 4: ["m12"]})
    cells, tag = position.anchors(2) + position.anchors(4), phone.find(".Tags_tag").nth(1)
    tag.tap()
    expect(tag).to_have_attribute("aria-pressed", "true")
    expect(phone.find(".Tags_note")).to_contain_text(
        f"{len(cells)} glowing cells {' '.join(cells)}"
    )
    assert glowing(phone) == cells
    tag.press("Enter")
    expect(phone.find("[data-glowing], .Tags_note")).to_have_count(0)


def test_a_hint_draws_what_it_mentions_while_it_is_the_preview(table):
    phone = table(seats=("me", "bot:easy"), setup={"1": ["m14"], "2": ["o15,o16"]})
    with phone.page.expect_response("**/hint") as answer:
        phone.press("Hint")
    phone.sees("glowing cells")
    drawn = [cell for one in answer.value.json()["drawing"]["anchors"] for cell in one["cells"]]
    assert glowing(phone) == drawn != []
    phone.find("[data-name=pair]").tap()
    expect(phone.find("[data-glowing]")).to_have_count(0)


def test_a_piece_tried_during_anothers_turn_waits_for_my_confirmation(device, site):
    host, friend = site.guest(), site.guest("Joon")
    code = host.room("prism", ["open", "me", "bot:easy"], turn_seconds=None)
    host.do(code, "configure", stand_ins=False)
    friend.do(code, "sit", seat=1)
    first, mine = (hand["start"] for hand in host.do(code, "start")["board"]["hands"][:2])
    phone = device(f"{site.home}/r/{code}", TABLET, token=host.token)
    land(phone, "dot", mine)
    phone.sees("Place queues it")
    phone.touch("Start", phone.spot(mine))
    friend.move(code, first)
    phone.awaits_turn()
    phone.touch("End")
    phone.settle()
    assert (host.view(code)["moves"], host.view(code)["premove"]) == ([first], None)
    phone.press("Place")
    phone.find(f"[data-piece={mine}]").wait_for()


def test_my_turn_brings_my_area_into_sight(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 6, turn_seconds=None)
    phone = device(f"{site.home}/r/{code}", token=guest.token, reduced_motion="no-preference")
    frame = phone.find("[data-viewport]").bounding_box()
    for hand in guest.view(code)["board"]["hands"]:
        phone.awaits_turn()
        cell = phone.find(f"[data-cell={hand['start']}]").bounding_box()
        assert cell["width"] > 30
        assert 0 < cell["x"] < frame["width"] - cell["width"]
        assert 0 < cell["y"] - frame["y"] < frame["height"] - cell["height"]
        assert hand["start"] in phone.place_piece().split(",")


def test_on_a_tablet_the_whole_board_stays_in_sight(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 6, turn_seconds=None)
    tablet = device(f"{site.home}/r/{code}", TABLET, token=guest.token)
    starts = [hand["start"] for hand in guest.view(code)["board"]["hands"]]
    tablet.awaits_turn()
    tablet.place_piece()
    tablet.awaits_turn()
    frame = tablet.find("[data-viewport]").bounding_box()
    for x, y in map(tablet.spot, starts):
        assert 0 < x < frame["width"]
        assert 0 < y - frame["y"] < frame["height"]


def test_a_second_tap_keeps_a_piece_for_which_the_board_has_moved(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "me"], turn_seconds=None)
    start = guest.view(code)["board"]["hands"][0]["start"]
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.find("[data-name=bar5]").tap()
    spot = phone.spot(start)
    phone.page.evaluate("{ const now = performance.now(); performance.now = () => now; }")
    phone.page.emulate_media(reduced_motion="reduce")
    phone.page.touchscreen.tap(*spot)
    shown = phone.find("[data-preview]").get_attribute("data-preview")
    assert phone.spot(start) != spot
    phone.page.touchscreen.tap(*spot)
    phone.settle()
    expect(phone.find("[data-preview]")).to_have_attribute("data-preview", shown)
