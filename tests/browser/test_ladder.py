from playwright.sync_api import expect

from hexhall.bots import Budget, choose_move
from tests.live import accepted, eventually
from tests.plays import position_of


def play_out(guest, code, level):
    """By requests, which is quicker than by touch."""
    while True:
        eventually(lambda: guest.view(code)["turn"] in (1, None))
        if (view := guest.view(code))["phase"] == "over":
            return view
        guest.move(code, choose_move(position_of(view), level, budget=Budget(playouts=300)))


def test_a_win_climbs_the_ladder_unless_a_hint_or_the_analysis_board_helped(device, site):
    guest = site.guest()
    phone = device(f"{site.home}/learn/hex", token=guest.token, expected="of 429")
    phone.follow("Ladder Next: Beginner")
    expect(phone.find(".Face_face")).to_have_count(8)
    phone.press("Play Beginner")
    assert play_out(guest, phone.code, "master")["winners"] == [1]
    phone.sees("You beat Beginner!")
    first = phone.code
    phone.press("Play Easy")
    expect(phone.find("[data-outcome]")).to_have_count(0)
    assert phone.code != first
    accepted(guest.request("POST", f"/api/rooms/{phone.code}/hint"))
    assert play_out(guest, phone.code, "master")["winners"] == [1]
    phone.sees("Now win without a hint")
    phone.follow("Ladder")
    phone.press("Play Easy")
    phone.press("Menu")
    code = phone.code
    phone.press("Analysis")
    phone.page.wait_for_url("**/a/new*")
    phone.page.goto(f"{site.home}/r/{code}")
    assert play_out(guest, code, "master")["winners"] == [1]
    phone.sees("Now win without the analysis board")
    phone.follow("Ladder")
    phone.sees("1 of 8 beaten")
    expect(phone.find("[data-level=beginner]")).to_contain_text("Beaten")
    expect(phone.find("[data-level=easy]")).to_contain_text("Try next")


def test_the_fewest_cells_left_are_kept_for_each_number_of_players(device, site):
    guest = site.guest()
    kept = {"add": ["fewest prism 3 71", "fewest prism 4 9"]}
    accepted(guest.request("PATCH", "/api/guests/me/progress", kept))
    phone = device(f"{site.home}/ladder/prism", token=guest.token)
    expect(phone.find(".Ladder_records dd")).to_have_text(["–", "71", "9", "–", "–"])
    phone.choose("3")
    phone.press("Play Beginner")
    code = phone.code
    phone.page.goto("about:blank")
    left = position_of(play_out(guest, code, "normal")).cells_left[0]
    phone.page.goto(f"{site.home}/r/{code}")
    phone.sees("Your best count of cells left")
    phone.page.goto(f"{site.home}/ladder/prism")
    expect(phone.find(".Ladder_records dd")).to_have_text(["–", str(left), "9", "–", "–"])
