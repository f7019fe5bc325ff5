"""What the home page has in sight, and what stays still on the way to learning."""

import pytest
from playwright.sync_api import expect

from hexhall.learn.puzzles import answer
from tests.browser.device import NARROW, PHONE
from tests.browser.tour import ROOM_ROW
from tests.browser.words import words
from tests.learn.solutions import PRISM, solution_of

TEXT_TOP = """(element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect().top;
}"""


@pytest.mark.parametrize("tag", ["en", "ko"])
@pytest.mark.parametrize("screen", [NARROW, PHONE])
def test_learn_is_on_the_first_screen_whatever_games_are_running(device, site, screen, tag):
    guest = site.guest()
    phone = device(site.home, screen, token=guest.token, locale=tag)
    learn = phone.find("a[href='/learn']")
    for link in (learn, phone.find("a[href='/new/prism']"), phone.find("a[href='/new/hex']")):
        expect(link).to_be_in_viewport(ratio=1)
    for _ in range(4):
        guest.game("hex")
    expect(phone.find(ROOM_ROW)).to_have_count(3)
    expect(learn).to_be_in_viewport(ratio=1)
    expect(learn).to_contain_text(words(tag)["learn.title"])


def test_the_lab_is_inside_learn_and_my_devices_is_on_the_home_page(device, site):
    phone = device(site.home)
    phone.follow("My devices")
    phone.sees("This is not an invitation")
    phone.follow("Home")
    phone.sees("My games")
    expect(phone.find("a[href='/lab']")).to_have_count(0)
    phone.follow("Learn")
    phone.follow("Polyhex lab")
    phone.page.reload()
    phone.follow("Learn")
    expect(phone.page).to_have_title("Learn · hexhall")


@pytest.mark.parametrize("address", ["#/learn", "#/new/hex"])
def test_getting_the_games_ready_covers_no_title(device, static_site, address):
    phone, held = device("about:blank", NARROW), []
    phone.context.route("**/*.bin", lambda route: held.append(route))
    phone.page.goto(static_site.home + address)
    note = phone.page.get_by_text("Getting the games ready…")
    expect(note).to_be_visible()
    box = note.bounding_box()
    assert box["y"] + box["height"] <= phone.find("h1").evaluate(TEXT_TOP)
    phone.follow("Home")
    expect(note).to_be_visible()
    assert box["y"] + box["height"] <= phone.find("h1").evaluate(TEXT_TOP)


def test_a_reload_goes_on_with_a_puzzle(device, site):
    number, puzzle, first = next(
        (number, one, solution_of(one)[0])
        for number, one in enumerate(PRISM, 1)
        if answer(one, solution_of(one)[:1]).state == "going"
    )
    phone = device(f"{site.home}/puzzle/prism/{number}")
    phone.play(first)
    phone.sees("Right so far")
    placed = phone.find("[data-piece]").count()
    assert placed > len(puzzle.start.placed)
    phone.page.reload()
    phone.sees("Right so far")
    expect(phone.find("[data-piece]")).to_have_count(placed)
    phone.page.goto(f"{site.home}/puzzle/prism/{number + 1}")
    assert phone.awaits_turn()
    expect(phone.find("[data-piece]")).to_have_count(len(PRISM[number].start.placed))


def test_play_on_stays_where_it_is_while_a_review_arrives(device, site):
    guest, held = site.guest(), []
    code = guest.game("hex", options={"size": 5})
    guest.move(code, "c3"), guest.move(code, "c2"), guest.do(code, "resign", seat=1)
    phone = device("about:blank", token=guest.token, expected="of 429")
    phone.page.route("**/api/evaluations", lambda route: held.append(route))
    phone.page.goto(f"{site.home}/g/{guest.view(code)['game_id']}?move=0")
    button = phone.button("Play on from here")
    expect(button).to_be_in_viewport(ratio=1)
    phone.settle()
    before = button.bounding_box()
    phone.page.unroute("**/api/evaluations")
    phone.sees("both proved")
    phone.settle()
    assert button.bounding_box() == before
