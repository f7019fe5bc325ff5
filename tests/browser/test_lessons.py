import pytest
from playwright.sync_api import expect

from hexhall.learn.hex.first_moves import first_moves
from hexhall.learn.lessons import drawing_after, follow
from tests.learn.solutions import LESSONS, way_to


def follow_the_pointer(phone):
    """Taps only where the hand points, as someone would who has read nothing."""
    pressed = []
    while phone.awaits_turn():
        before = phone.turn_id
        button = phone.find("button:has(.Pointer_overButton)")
        if button.count():
            pressed.append(button.get_attribute("aria-label"))
            button.tap()
        else:
            confirms = phone.find(".Preview_legal").count()
            phone.page.touchscreen.tap(
                *phone.unshielded(phone.middle(".Viewport_above .Pointer_pointer > circle"))
            )
            if confirms:
                phone.moved_on_from(before)
        assert len(pressed) < 4
    return pressed[1:]


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_every_lesson_is_completed_in_order(device, site, game):
    names = [name for name in LESSONS if name.startswith(game)]
    phone = device(f"{site.home}/learn/{game}")
    phone.sees(f"0 of {len(names)} lessons")
    phone.follow("Continue")
    for name in names:
        lesson = LESSONS[name]
        phone.page.wait_for_url(f"**/learn/{name}")
        if lesson.control:
            taught = {"turn": ["Turn right"], "flip": ["Flip"], "fit": ["Find the next fit"]}
            assert follow_the_pointer(phone) == taught.get(lesson.control, [])
        else:
            for move in way_to("done", lesson):
                phone.play(move)
        phone.find("[data-outcome=done]").wait_for()
        if name == "hex/no-draws":
            phone.press("Fill the board at random")
            phone.sees("Draws: 0")
            phone.follow("Learn")
            phone.sees("6 of 6 lessons")
            phone.follow("Continue")
        else:
            phone.follow("Next")
    phone.sees("Every lesson is done")
    expect(phone.find(".Entry_done")).to_have_count(len(names))
    phone.follow("Continue")
    phone.page.wait_for_url("**/puzzle/**")


def test_a_lesson_keeps_its_task_counts_a_preview_and_shows_what_was_missed(device, site):
    lesson, phone = LESSONS["prism/cover"], device(f"{site.home}/learn/prism/cover")
    wrong = "n12"
    assert drawing_after(lesson, [wrong]).tally.count == 1
    assert phone.awaits_turn()
    stage = phone.find(".frame_stage").bounding_box()
    phone.try_exactly(wrong)
    expect(phone.find(".Exercise_task")).to_contain_text("Cover two of Sapphire's glowing cells")
    expect(phone.find(".Exercise_tally")).to_have_text("1 of 2")
    expect(phone.find(".Drawn_counted")).to_have_count(1)
    expect(phone.find(".PrismBoard_anchors.prismSkin_colour2")).to_have_count(1)
    phone.press("Place")
    phone.sees("That covers fewer than two")
    expect(phone.find(".Marks_missed")).to_have_count(1)
    ticked = follow(lesson, [wrong]).missed.split(",")
    expect(phone.find(", ".join(f"[data-glowing={cell}]" for cell in ticked))).to_have_count(0)
    phone.press("Show me")
    expect(phone.find(".Exercise_full")).to_have_text("2 of 2")
    assert phone.find(".frame_stage").bounding_box() == stage
    phone.press("Place")
    phone.find("[data-outcome=done]").wait_for()

    phone.page.goto(f"{site.home}/learn/prism/blocking")
    expect(phone.find(".PrismBoard_bridge:not(.PrismBoard_cut)")).to_have_count(1)
    assert phone.find(".PrismBoard_bridge.PrismBoard_cut").count() > 1


def test_a_lesson_counts_though_its_screen_is_left_before_the_answer_comes(device, site):
    phone, held = device(f"{site.home}/learn/hex/centre"), []
    assert phone.awaits_turn()
    phone.page.route("**/lessons/hex/centre", lambda route: held.append(route))
    phone.tap("d4")
    phone.press("Place")
    phone.follow("Learn")
    phone.sees("0 of 5 lessons")
    held[0].continue_()
    phone.sees("1 of 5 lessons")


@pytest.mark.parametrize("has_server", [True, False])
def test_the_map_of_first_moves_is_in_the_chapter_on_openings(device, request, has_server):
    home = request.getfixturevalue("site" if has_server else "static_site").home
    phone = device(f"{home}/learn/hex" if has_server else f"{home}#/learn/hex")
    phone.page.get_by_text("3. Openings and the swap").tap()
    phone.follow("Map of first moves")
    phone.sees("Estimated by our engine")
    for size, basis in ((7, "Proved."), (19, "A rough guess")):
        phone.page.get_by_label("Board size").select_option(f"{size} × {size}")
        phone.sees(basis)
        for kind in ("strong", "even", "weak"):
            signs = phone.find(f".FirstMoves_map [data-kind={kind}] .FirstMoves_sign")
            expect(signs).to_have_count(len(getattr(first_moves(size), kind)))
    phone.page.wait_for_url(lambda address: address.endswith("?size=19"))
    phone.page.reload()
    phone.sees("A rough guess")
