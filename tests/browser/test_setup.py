"""Starting a game: who with, what is remembered, children, head starts and stakes."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline import GONE, THINKING_MS
from tests.browser.test_online import join, make_room
from tests.browser.test_own_engines import NOT_KEPT, choose_master


def started(phone, site):
    phone.press("Start")
    code = phone.code
    return phone.guest(site).view(code)


def test_people_here_start_in_three_taps_and_the_next_table_has_their_names(device, site):
    phone = device(site.home)
    phone.follow("Play: Prism Hex")
    phone.choose("People here")
    assert [seat["kind"] for seat in started(phone, site)["seats"]] == ["person"] * 4
    phone.page.goto(f"{site.home}/new/prism")
    phone.choose("3")
    expect(phone.find("[data-start]")).to_have_count(3)
    for seat, name in ((1, "엄마"), (3, "Joon")):
        phone.page.get_by_label(f"Name for seat {seat}").fill(name)
    phone.unfold()
    phone.choose("Dishes")
    phone.page.get_by_label("Handicap carried by 엄마").select_option("10")
    phone.page.reload()
    phone.sees("Handicap · For the dishes")
    expect(phone.page.get_by_role("radio", name="45 s")).to_be_checked()
    view = started(phone, site)
    assert [(seat["name"], seat["handicap"]) for seat in view["seats"]] == [
        ("엄마", 10),
        ("", 0),
        ("Joon", 0),
    ]
    assert view["stake"] == "dishes"
    phone.page.goto(f"{site.home}/new/hex")
    expect(phone.find(".Fold_fold > summary small")).to_have_text("엄마")
    expect(phone.page.get_by_role("radio", name="No limit")).to_be_checked()
    phone.choose("People here")
    expect(phone.page.get_by_label("Name for seat 1")).to_have_value("엄마")
    for stone, colour in (
        (".hexSkin_side1", "rgb(39, 64, 160)"),
        (".hexSkin_side2", "rgb(239, 143, 48)"),
    ):
        expect(phone.find(f".lists_list .HexBoard_stone{stone}").first).to_have_css("fill", colour)


def test_the_level_is_one_scale_for_fingers_and_keys(device, site):
    phone = device(f"{site.home}/new/prism")
    scale = phone.page.get_by_role("slider", name="How strong?")
    scale.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    names = ["Beginner", "Easy", "Fairly easy", "Normal", "Skilled", "Hard", "Expert", "Master"]
    for number, name in enumerate(names, 1):
        phone.page.touchscreen.tap(*phone.middle(f".Scale_scale li:nth-child({number})"))
        expect(scale).to_have_attribute("aria-valuetext", f"{number}, {name}")
    scale.press("Home")
    phone.page.reload()
    expect(phone.find(".Scale_scale strong")).to_have_text("Beginner")
    phone.unfold()
    phone.page.get_by_label("Seat 3", exact=True).select_option("bot:expert")
    expect(scale).to_have_attribute("aria-valuetext", "Mixed")
    scale.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    x, y = phone.middle(".Scale_scale li:nth-child(8)")
    phone.drag(((x, y), (x, y - 120)))
    expect(scale).to_have_attribute("aria-valuetext", "Mixed")
    scale.press("ArrowRight")
    expect(scale).to_have_attribute("aria-valuetext", "1, Beginner")
    scale.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    phone.drag([phone.middle(f".Scale_scale li:nth-child({number})") for number in (6, 2)])
    assert [seat["level"] for seat in started(phone, site)["seats"]] == [None, *["easy"] * 3]


def test_the_choices_that_the_first_release_kept_are_still_there(device, site):
    kept = {"online": False, "shuffle": False, "turn_seconds": 30, "options": {"undo": True}}
    kept |= {"seats": ["me", "bot:hard", "me"], "names": ["Mina", "", "Joon"]}
    phone = device(site.home)
    phone.page.evaluate("(plan) => { localStorage['hexhall.plan.prism'] = plan }", json.dumps(kept))
    phone.follow("Play: Prism Hex")
    phone.page.get_by_label("Young children").check()
    phone.page.get_by_label("Young children").uncheck()
    phone.page.reload()
    expect(phone.page.get_by_role("radio", name="People here")).to_be_checked()
    view = started(phone, site)
    assert [seat["name"] or seat["level"] for seat in view["seats"]] == ["Mina", "hard", "Joon"]
    assert (view["turn_seconds"], view["options"]["undo"], view["guided"]) == (30, True, False)


def test_damaged_choices_give_way_to_the_usual_ones(device, site):
    phone = device(site.home)
    kept = {"names": "[1]", "plan.hex": '{"seats": "x", "handicaps": null, "options": null}'}
    phone.page.evaluate("(all) => { for (k in all) localStorage['hexhall.' + k] = all[k] }", kept)
    phone.follow("Play: Hex")
    assert [seat["level"] for seat in started(phone, site)["seats"]] == [None, "normal"]


def follow_the_hand(phone):
    """Taps wherever the fingertip is, until the move is made."""
    before = phone.turn_id
    for _ in range(4):
        shown = phone.find(".Pointer_pointer > circle")
        phone.page.touchscreen.tap(*phone.unshielded(phone.middle(".Pointer_pointer > circle")))
        phone.settle()
        if phone.turn_id != before or not shown.count():
            return phone.moved_on_from(before)
    pytest.fail("the hand leads nowhere")


@pytest.mark.parametrize(("game", "title"), [("hex", "Hex"), ("prism", "Prism Hex")])
def test_a_young_child_plays_by_following_the_hand(device, site, game, title):
    phone = device(site.home)
    phone.follow(f"Play: {title}")
    phone.page.get_by_label("Young children").tap()
    view = started(phone, site)
    assert (view["turn_seconds"], view["options"]["undo"]) == (None, True)
    assert {seat["level"] for seat in view["seats"]} == {None, "beginner"}
    for _ in range(4):
        assert phone.awaits_turn()
        follow_the_hand(phone)
    phone.guest(site).do(phone.code, "resign")
    if game == "hex":
        phone.sees("Well played!")
    expect(phone.button("Play again").locator(".Pointer_pointer")).to_have_count(1)
    phone.press("Play again")
    expect(phone.find("[data-outcome]")).to_have_count(0)
    assert phone.awaits_turn()
    follow_the_hand(phone)
    phone.press("Menu")
    phone.page.get_by_label("A hand points the way").uncheck()
    expect(phone.find(".Pointer_pointer")).to_have_count(0)


def test_a_host_gives_a_friend_stones_and_both_see_them_in_the_lobby(device, site):
    host = make_room(device, site, "hex")
    friend = join(device(f"{site.home}/r/{host.code}"), "Joon")
    host.unfold()
    host.page.get_by_label("Handicap carried by Mina").select_option("2")
    host.choose("Coffee")
    friend.sees("Handicap · For coffee")
    expect(friend.find(".BoardCard_picture .HexBoard_stone.hexSkin_side2")).to_have_count(2)
    host.press("Start")
    assert host.awaits_turn()
    host.guest(site).do(host.code, "resign")
    friend.sees("Mina buys the coffee.")


def test_the_swap_rule_is_off_while_a_head_start_puts_stones_down(device, site):
    phone = device(f"{site.home}/new/hex")
    phone.unfold()
    swap, gives = (phone.page.get_by_label(label) for label in ("Swap rule", "Handicap carried by"))
    swap.check()
    gives.first.select_option("1")
    expect(swap).not_to_be_checked()
    expect(phone.find(".Fold_fold small").first).not_to_contain_text("Swap")
    gives.last.select_option("1")
    expect(swap).to_be_checked()


def swaps_on(phone, *sizes):
    """Whether the swap rule is on, after choosing each size in turn."""
    found = []
    for size in sizes:
        phone.page.get_by_label("Board size").select_option(f"{size} × {size}")
        expect(phone.find(".BoardCard_picture [data-cell]")).to_have_count(size**2)
        found.append(phone.page.get_by_label("Swap rule").is_checked())
    return found


def test_the_swap_rule_comes_with_a_large_board_until_someone_sets_it(device, site):
    phone = device(f"{site.home}/new/hex")
    assert swaps_on(phone, 10, 11, 9, 19) == [False, True, False, True]
    expect(phone.find(".Fold_fold small").first).to_contain_text("Swap rule")
    assert started(phone, site)["options"]["swap"]
    phone.page.goto(f"{site.home}/new/hex")
    assert swaps_on(phone, 7, 13) == [False, True]
    phone.unfold()
    phone.page.get_by_label("Swap rule").uncheck()
    assert swaps_on(phone, 7, 11) == [False, False]
    phone.page.get_by_label("Swap rule").check()
    phone.page.reload()
    assert swaps_on(phone, 7, 11, 7) == [True, True, True]


def test_young_children_get_the_swap_rule_only_if_it_is_asked_for(device, site):
    phone = device(f"{site.home}/new/hex")
    children = phone.page.get_by_label("Young children")
    assert swaps_on(phone, 11) == [True]
    children.check()
    assert swaps_on(phone, 13, 7) == [False, False]
    children.uncheck()
    assert swaps_on(phone, 9, 11) == [False, True]
    children.check()
    phone.choose("Friends on their own devices")
    phone.press("Make a room")
    phone.sees("Invite friends")
    assert swaps_on(phone, 7, 13) == [False, False]
    phone.page.goto(f"{site.home}/new/hex")
    phone.choose("Bots")
    phone.unfold()
    phone.page.get_by_label("Swap rule").check()
    assert started(phone, site)["options"]["swap"]


def test_a_set_up_that_was_remembered_with_the_swap_rule_keeps_it(device, site):
    phone = device(site.home)
    plan = json.dumps({"options": {"size": 7, "swap": True}})
    phone.page.evaluate("(plan) => localStorage.setItem('hexhall.plan.hex', plan)", plan)
    phone.follow("Play: Hex")
    assert swaps_on(phone, 9, 11, 7) == [True, True, True]


def test_a_lobby_s_large_board_has_the_swap_rule_unless_there_is_a_head_start(device, site):
    host = make_room(device, site, "hex")
    assert swaps_on(host, 11, 7) == [True, False]
    host.unfold()
    host.page.get_by_label("Handicap carried by").first.select_option("1")
    host.sees("There is no swap in a game with a handicap.")
    assert swaps_on(host, 11) == [False]
    host.page.get_by_label("Handicap carried by").first.select_option("None")
    expect(host.page.get_by_label("Swap rule")).to_be_checked()


def test_a_name_that_is_edited_in_the_lobby_counts_without_save(device, site):
    host = make_room(device, site, "hex")
    friend = join(device(f"{site.home}/r/{host.code}"), "Joon")
    friend.page.get_by_label("Your name").fill("Joonho")
    friend.unfold()
    host.sees("Joonho")
    host.page.get_by_label("Your name").fill("Min")
    host.press("Start")
    expect(friend.find(".Tags_tag bdi")).to_have_text(["Min", "Joonho"])


def test_a_game_does_not_start_without_the_name_that_could_not_be_saved(device, site):
    guest = site.guest()
    code = guest.room(seats=["me", "open"])
    host = device(f"{site.home}/r/{code}", token=guest.token, expected="Failed to load")
    host.page.route("**/api/guests/me", lambda route: route.abort())
    host.page.get_by_label("Your name").fill("Min")
    host.press("Start")
    host.sees("The server cannot be reached.")
    host.page.unroute("**/api/guests/me")
    host.press("Start")
    expect(host.find(".Tags_tag bdi").first).to_have_text("Min")


def test_the_engines_download_error_covers_no_level(device, static_site):
    phone = device("about:blank", expected=GONE)
    phone.page.add_init_script(NOT_KEPT)
    phone.context.route("**/engines-*", lambda route: route.abort())
    phone.page.goto(f"{static_site.home}#/new/hex")
    choose_master(phone)
    trouble = phone.page.get_by_text("The engine could not be downloaded.")
    expect(trouble).to_be_in_viewport(ratio=1, timeout=THINKING_MS)
    levels, line, foot = (
        one.bounding_box()
        for one in (phone.find(".Scale_scale"), trouble, phone.find(".Page_foot"))
    )
    assert 0 <= levels["y"] < levels["y"] + levels["height"] <= line["y"]
    assert line["y"] + line["height"] <= foot["y"]
