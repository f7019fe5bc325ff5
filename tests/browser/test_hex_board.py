"""Hex fills the screen, and its moves can be looked back through."""

from playwright.sync_api import expect

from tests.browser.device import SIDEWAYS, TALL
from tests.live import two_friends


def open_board(phone, site, guest, size):
    phone.page.goto(f"{site.home}/r/{guest.game(options={'size': size})}")
    phone.awaits_turn()


def is_upright(phone):
    """Rows slope down when upright. Either way, row 1 is above row 2."""
    phone.settle()
    (_, a1), (_, b1), (_, a2) = map(phone.spot, ("a1", "b1", "a2"))
    assert a2 > b1
    return b1 > a1 + 1


def across_a_cell(phone):
    """From one flat side of an upright cell to the other."""
    return phone.spot("a2")[1] - phone.spot("a1")[1]


def is_in_sight(phone, cell):
    return phone.page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y)?.matches('[data-viewport]')", phone.spot(cell)
    )


def test_boards_open_as_suits_them_and_a_turn_is_remembered(device, site):
    guest = site.guest()
    phone = device("about:blank", TALL, token=guest.token)
    open_board(phone, site, guest, 11)
    assert is_upright(phone)
    assert across_a_cell(phone) >= 33
    open_board(phone, site, guest, 7)
    assert not is_upright(phone)
    phone.press("Turn the board")
    phone.page.reload()
    phone.place_stone("g1")
    assert is_upright(phone)
    assert across_a_cell(phone) >= 50
    assert guest.view(phone.code)["moves"] == ["g1"]
    phone.resize(SIDEWAYS)
    assert not is_upright(phone)
    phone.resize(TALL)
    phone.page.goto(f"{site.home}/learn/hex/openings")
    assert not is_upright(phone)


def test_the_result_shows_the_whole_chain_however_the_board_was_zoomed(device, site):
    chain = [f"d{row}" for row in range(1, 8)]
    plan = {"setup": {"black": chain[:3] + chain[4:]}, "first": 2, "options": {"undo": True}}
    host, friend, code = two_friends(site, **plan)
    host.do(code, "configure", stand_ins=False)
    friend.move(code, "a1")
    phone = device(f"{site.home}/r/{code}", token=host.token)
    # An undo that is asked for ends the looking back, and is still unanswered at the win.
    phone.press("Previous move")
    friend.do(code, "undo")
    expect(phone.find(".Marks_doomed")).to_have_count(1)
    for _ in range(4):
        phone.page.keyboard.press("Equal")
    assert not is_in_sight(phone, "d1")
    phone.place_stone("d4")
    phone.sees("You win!")
    phone.settle()
    assert all(is_in_sight(phone, cell) for cell in chain)


def stones(phone):
    return sorted(stone.get_attribute("data-stone") for stone in phone.find("[data-stone]").all())


def test_the_moves_are_stepped_through_during_play_and_nothing_is_placed_meanwhile(device, site):
    host, friend, code = two_friends(site, options={"swap": True})
    host.do(code, "configure", stand_ins=False)
    for guest, move in zip([host, friend] * 2, ["b3", "swap-pieces", "d4", "e5"], strict=True):
        guest.move(code, move)
    phone = device(f"{site.home}/r/{code}", TALL, token=host.token)
    expect(phone.find(".MoveList_moves li")).to_have_text(["1 b3", "2 swap", "3 d4", "4 e5"])
    phone.press("Move numbers")
    expect(phone.find(".HexBoard_moveNumber")).to_have_text(["2", "3", "4"])
    phone.press("1 b3")
    phone.sees("Looking back: move 1 of 4.")
    assert stones(phone) == ["b3"]
    phone.press("Next move")
    expect(phone.find("[data-stone]")).to_have_attribute("data-stone", "c2")
    phone.page.mouse.click(*phone.spot("a1"))
    phone.sees("Your turn.")
    assert len(host.view(code)["moves"]) == 4
    phone.place_stone("a1")
    phone.press("Previous move")
    phone.button("Back to the game").wait_for()
    friend.move(code, "g7")
    phone.sees("Your turn.")
    assert stones(phone) == ["a1", "c2", "d4", "e5", "g7"]
