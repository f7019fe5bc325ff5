from playwright.sync_api import expect

from hexhall.bots import Budget, choose_move
from tests.live import accepted, eventually
from tests.plays import position_of


def my_seat(guest, code):
    return next(place for place, seat in enumerate(guest.view(code)["seats"], 1) if seat["mine"])


def play_out(guest, code, level):
    """By requests, which is quicker than by touch."""
    while True:
        eventually(lambda: guest.view(code)["turn"] in (my_seat(guest, code), None))
        if (view := guest.view(code))["phase"] == "over":
            return view
        guest.move(code, choose_move(position_of(view), level, budget=Budget(playouts=300)))


def rated(guest):
    marks = accepted(guest.request("PATCH", "/api/guests/me/progress", {}))
    return [mark.split()[4:] for mark in marks if mark.startswith("rated ")]


def test_a_win_raises_the_rating_unless_a_hint_or_the_analysis_board_helped(device, site):
    guest = site.guest()
    phone = device(f"{site.home}/learn/hex", token=guest.token, expected="of 429")
    phone.follow("Rating No rating yet · Next: Beginner")
    expect(phone.find("[data-level] .Face_face")).to_have_count(8)
    phone.button("Play Beginner").first.tap()
    assert play_out(guest, phone.code, "master")["winners"] == [1]
    phone.sees("First rating: 1")
    first = phone.code
    phone.press("Play Easy")
    expect(phone.find("[data-outcome]")).to_have_count(0)
    assert phone.code != first
    assert my_seat(guest, phone.code) == 2
    eventually(lambda: guest.view(phone.code)["turn"] == 2)
    accepted(guest.request("POST", f"/api/rooms/{phone.code}/hint"))
    play_out(guest, phone.code, "master")
    phone.sees("Not rated You took a hint.")
    phone.page.goto(f"{site.home}/rating/hex")
    phone.sees("You move first.")
    phone.button("Play Easy").first.tap()
    phone.press("Menu")
    code = phone.code
    phone.press("Analysis")
    phone.page.wait_for_url("**/a/new*")
    phone.page.goto(f"{site.home}/r/{code}")
    assert play_out(guest, code, "master")["winners"] == [1]
    phone.sees("Not rated You opened the analysis board.")
    phone.page.goto(f"{site.home}/rating/hex")
    expect(phone.find("[data-level=beginner]")).to_contain_text("Beaten")
    expect(phone.find("[data-level=easy]")).not_to_contain_text("Beaten")
    assert rated(guest) == [["first", "beginner+"]]


def test_a_loss_to_expert_offers_the_level_below_and_the_other_side(device, site):
    guest = site.guest()
    code = guest.game("hex", ["me", "bot:expert"], options={"size": 11, "swap": True})
    guest.send(code, "resign")
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.sees("First rating: 19")
    phone.page.reload()
    phone.press("Play Hard")
    expect(phone.find("[data-outcome]")).to_have_count(0)
    view = guest.view(phone.code)
    assert [seat["level"] for seat in view["seats"]] == ["hard", None]
    assert (view["options"]["size"], view["options"]["swap"]) == (11, True)
    guest.send(phone.code, "resign")
    phone.sees("Rating down")

    other = device(f"{site.home}/learn/hex", token=guest.token)
    other.follow("(11 × 11) · Next: Skilled")
    other.sees("You move first.")
    graph = other.page.get_by_role("img", name="Over 2 games, your rating went from 19")
    expect(graph).to_be_visible()
    other.unfold()
    expect(other.find("td:not(:last-child)")).to_have_text(["Hard", "Lost", "Expert", "Lost"])
    other.page.get_by_label("Board").select_option("13")
    other.sees("No rating yet")


def test_resigning_counts_though_i_leave_before_the_bots_have_finished(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "bot:master", "bot:master"])
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.awaits_turn()
    guest.send(code, "resign")
    eventually(lambda: rated(guest) == [["even", "master-", "master-"]])
    assert guest.view(code)["phase"] == "playing"


def test_a_guided_game_says_nothing_of_a_rating(device, site):
    guest = site.guest()
    code = guest.game("hex", ["me", "bot:beginner"], guided=True)
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    phone.awaits_turn()
    guest.send(code, "resign")
    expect(phone.button("Play again")).to_be_visible()
    expect(phone.find(".Result_next")).to_have_count(0)


def test_the_fewest_cells_left_are_kept_for_each_number_of_players(device, site):
    guest = site.guest()
    kept = {"add": ["fewest prism 3 71", "fewest prism 4 9", "beat prism easy"]}
    accepted(guest.request("PATCH", "/api/guests/me/progress", kept))
    phone = device(f"{site.home}/rating/prism", token=guest.token)
    expect(phone.find(".Rating_records dd")).to_have_text(["–", "71", "9", "–", "–"])
    expect(phone.find(".Rating_next")).to_contain_text("Play Fairly easy")
    phone.choose("3")
    phone.press("Play Beginner")
    code = phone.code
    phone.page.goto("about:blank")
    end = position_of(play_out(guest, code, "normal"))
    left = end.cells_left[0]
    phone.page.goto(f"{site.home}/r/{code}")
    # A first game that is lost is not praised.
    phone.sees("Your best count of cells left" if end.ranks[0] == 1 else "First rating")
    phone.page.goto(f"{site.home}/rating/prism")
    expect(phone.find(".Rating_records dd")).to_have_text(["–", str(left), "9", "–", "–"])
