import pytest
from playwright.sync_api import expect

from tests.browser.device import DESKTOP, PHONE, SIDEWAYS, TABLET
from tests.plays import position_of


def two_people_at_hex(device, site, **options):
    phone = device(f"{site.home}/new/hex", **options)
    phone.page.get_by_role("radio", name="People here").click()
    return phone


@pytest.mark.journey
def test_a_game_starts_in_two_taps_and_a_bot_answers(device, site):
    phone = device(site.home)
    phone.follow("Play: Hex")
    phone.press("Start")
    phone.place_stone("d4")
    expect(phone.find("[data-stone]")).to_have_count(2)


@pytest.mark.journey
def test_hex_is_played_to_its_end_and_the_rematch_passes_the_first_move(device, site):
    phone = two_people_at_hex(device, site)
    phone.page.get_by_label("Name for seat 1").fill("<b>Mina</b>")
    phone.page.get_by_label("Name for seat 2").fill("Joon")
    phone.press("Start")
    for cell in [f"{column}{row}" for row in range(1, 8) for column in "da"][:-1]:
        phone.place_stone(cell)
    phone.sees("<b>Mina</b> wins!")
    expect(phone.page.get_by_text("Last place")).to_have_count(0)
    expect(phone.find("[data-viewport] .HexBoard_chain")).to_have_count(2)
    expect(phone.find(".Result_first")).to_contain_text("1 win")
    phone.press("Play again")
    phone.sees("Joon to move.")
    expect(phone.find("[data-stone]")).to_have_count(0)


@pytest.mark.parametrize(
    ("players", "screen"),
    [
        (2, TABLET),
        pytest.param(3, SIDEWAYS, marks=pytest.mark.journey),
        (4, PHONE),
        (5, TABLET),
        (6, PHONE),
    ],
)
def test_prism_hex_is_played_to_its_result(device, site, players, screen):
    table = device(f"{site.home}/new/prism", screen)
    table.choose(str(players))
    table.choose("No limit")
    table.press("Start")
    mine = []
    while table.awaits_turn():
        mine.append(table.place_piece())
    expect(table.find("[data-outcome] li")).to_have_count(players)
    view = table.guest(site).view(table.code)
    assert len(mine) > 5
    assert set(mine) <= set(view["moves"])
    shown = table.find("[data-outcome] li").all_inner_texts()
    for row, left in zip(shown, sorted(position_of(view).cells_left), strict=True):
        assert f"{left} left" in row
        assert ("Tied" in row) == (position_of(view).cells_left.count(left) > 1)
    expect(table.page.get_by_text("Last place")).to_have_count(0)
    hands = view["board"]["hands"]
    assert table.find(".Result_leftovers > svg").count() == sum(
        len(hand["pieces"]) for hand in hands
    )


def test_the_timer_places_a_piece(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "me"], turn_seconds=2)
    phone = device(f"{site.home}/r/{code}", token=guest.token)
    expect(phone.page.get_by_role("timer")).to_have_text("0:01")
    phone.sees("Time ran out")
    assert phone.find("[data-piece]").count() >= 1


def test_a_game_resumes_after_a_reload_and_from_the_home_page(device, site):
    phone = two_people_at_hex(device, site)
    phone.press("Start")
    phone.place_stone("c3")
    phone.page.reload()
    phone.place_stone("e5")
    phone.follow("Home")
    phone.follow("2 moves")
    expect(phone.find("[data-stone]")).to_have_count(2)
    phone.follow("Home")
    phone.press("Remove from this list")
    phone.press("Remove")
    expect(phone.page.get_by_text("Carry on")).to_have_count(0)


def test_swap_undo_pause_and_resigning(device, site):
    phone = two_people_at_hex(device, site)
    phone.unfold()
    phone.page.get_by_label("Swap rule").check()
    phone.page.get_by_label("Allow undo").check()
    phone.press("Start")
    phone.place_stone("b3")
    phone.press("Swap")
    expect(phone.find("[data-stone=c2]")).to_be_visible()
    phone.press("Undo")
    expect(phone.find("[data-stone=b3]")).to_be_visible()
    phone.press("Pause")
    expect(phone.button("Place")).to_be_disabled()
    phone.press("Resume")
    phone.press("Menu")
    phone.press("Resign")
    phone.press("Resign: Player 1")
    phone.press("Resign")
    phone.sees("Player 2 wins!")


def test_the_rest_can_be_skipped_once_every_person_is_done(device, serve):
    slow = serve(bot_pause_seconds=600)
    phone = device(f"{slow.url}/new/prism")
    phone.press("Start")
    phone.press("Menu")
    phone.press("Resign")
    phone.press("Resign")
    phone.press("Skip to the result")
    expect(phone.find("[data-outcome] li")).to_have_count(4)


def test_a_mouse_places_a_stone_with_one_click(device, site):
    desk = two_people_at_hex(device, site, screen=DESKTOP)
    desk.button("Start").click()
    desk.awaits_turn()
    desk.page.mouse.click(*desk.spot("g7"))
    expect(desk.find("[data-stone=g7]")).to_be_visible()


def test_the_language_comes_from_the_browser_and_can_be_switched(device, site):
    phone = device(site.home, locale="ko-KR")
    phone.sees("프리즘 헥스")
    expect(phone.find("html")).to_have_attribute("lang", "ko")
    phone.press("English")
    phone.page.reload()
    phone.sees("Join a friend")


def test_a_browser_that_forbids_storage_still_plays(device, site):
    phone = device("about:blank")
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    phone.page.goto(f"{site.home}/new/hex")
    phone.press("Start")
    phone.place_stone("a1")
    expect(phone.find("[data-stone]")).to_have_count(2)


def test_one_choice_seats_a_whole_family(device, site):
    tablet = device(f"{site.home}/new/prism", TABLET)
    tablet.choose("People here")
    tablet.choose("6")
    tablet.page.get_by_label("Seat 3", exact=True).select_option("bot:easy")
    tablet.press("Start")
    code = tablet.code
    levels = [seat["level"] for seat in tablet.guest(site).view(code)["seats"]]
    assert levels == [None, None, "easy", None, None, None]
