"""The box and the board, in the full game and in Quick, and a child who only follows the hand."""

import pytest
from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.device import NARROW, PHONE, SIDEWAYS, TABLET, TALL
from tests.browser.seated import open_table, says
from tests.live import eventually

FINGERTIP = ".Pointer_pointer > circle"


@pytest.fixture
def table(device, site):
    def sit_down(screen=PHONE, seats=("me",) * 4, quick=False, **plan):
        guest = site.guest()
        code = guest.game("prism", seats, turn_seconds=None, options={"quick": quick}, **plan)
        phone = open_table(device, site, guest, code, screen)
        phone.view = lambda: guest.view(code)
        return phone

    return sit_down


def all_in_sight(found):
    assert found.count()
    for one in found.all():
        expect(one).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [NARROW, TALL, SIDEWAYS])
def test_tabs_and_arrows_are_both_in_reach_and_a_preview_leaves_the_board_its_size(table, screen):
    phone = table(screen)
    frame = phone.find("[data-viewport]").bounding_box()
    phone.press("Find the next fit")
    tried = phone.preview
    all_in_sight(phone.find(".Controls_tabs button, .Controls_nudges button"))
    assert phone.find("[data-viewport]").bounding_box() == frame
    phone.press("1")
    assert phone.preview == tried
    phone.press("Nudge down")
    assert phone.preview != tried
    phone.find("[data-name=dot]").tap()
    expect(phone.find("[data-name=dot]")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("screen", [NARROW, TALL, SIDEWAYS, TABLET])
def test_quick_shows_every_piece_and_the_whole_board_with_no_tabs_or_zoom(table, screen):
    phone = table(screen, ["me"] * 6, quick=True)
    hand = phone.view()["board"]["hands"][0]
    expect(phone.find("[data-name]")).to_have_count(len(hand["pieces"]))
    for _ in range(2):
        phone.press("Find the next fit")
        all_in_sight(phone.find("[data-name], .Controls_nudges button"))
        phone.place_piece()
        phone.awaits_turn()
        all_in_sight(phone.find(".PrismBoard_tray"))
    expect(phone.find(".Controls_tabs")).to_have_count(0)
    expect(phone.button("Go to my area").or_(phone.button("Show the whole board"))).to_have_count(0)
    phone.page.keyboard.press("Equal")
    phone.press("Show the whole board")
    all_in_sight(phone.find(".PrismBoard_tray"))


def test_a_piece_off_the_board_is_told_to_turn(table):
    phone = table()
    phone.press("Find the next fit")
    for _ in range(2):
        phone.press("Nudge up")
    expect(says(phone)).to_contain_text("off the board. Turn it")


def test_a_preview_stays_put_while_its_move_is_on_its_way(table):
    phone, held = table(), []
    phone.press("Find the next fit")
    move = phone.preview
    phone.page.route("**/commands", lambda route: held.append(route), times=1)
    phone.press("Place")
    eventually(lambda: phone.page.title() and held)
    for button in ("Turn left", "Find the next fit", "Nudge down"):
        phone.press(button)
    phone.page.keyboard.press("]")
    phone.page.keyboard.press("Escape")
    x, y = phone.spot(move.split(",")[0])
    phone.drag(((x, y), (x + 60, y + 60)))
    phone.tap("j14")
    assert phone.preview == move
    held[0].continue_()
    phone.find(f"[data-piece='{move}']").wait_for()


def follow(phone):
    phone.settle()
    phone.page.touchscreen.tap(*phone.unshielded(phone.middle(FINGERTIP)))
    phone.settle()


def test_the_hand_carries_two_children_through_a_whole_quick_game(table):
    phone = table(NARROW, ["me", "me"], quick=True, guided=True)
    while phone.awaits_turn():
        before = phone.turn_id
        for _ in range(4):
            if phone.turn_id == before and phone.find(FINGERTIP).count():
                follow(phone)
        phone.moved_on_from(before)
    view = phone.view()
    assert view["phase"] == "over"
    assert len(view["moves"]) > len(Prism(2, quick=True).view().hands[0].pieces) / 2


def test_the_hand_leads_back_from_the_past_and_from_a_zoom(table):
    phone = table(PHONE, ["me", "me"], quick=True, guided=True)
    phone.place_piece()
    phone.press("Look back through the moves")
    follow(phone)
    expect(phone.button("Place")).to_be_visible()
    follow(phone)
    for _ in range(6):
        phone.page.keyboard.press("Equal")
    phone.settle()
    hand = phone.button("Show the whole board").locator(FINGERTIP)
    expect(hand).to_have_count(1)
    hand.locator("xpath=ancestor::button").tap()
    follow(phone)
    phone.find(".Preview_legal").wait_for()
