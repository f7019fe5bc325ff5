"""The strong bots, review and Hex puzzles with no server, and what the page says without them."""

import json
import re
import shutil
from threading import Event

import pytest
from playwright.sync_api import expect

from hexhall.bots.wasm.building import NO_MODULE
from hexhall.learn.syllabus import syllabus
from tests.browser.file_host import FileHost
from tests.browser.test_offline import GONE, READY, THINKING_MS, faults, keep, stones
from tests.browser.test_puzzles import solve_hex, solve_prism
from tests.browser.words import words
from tests.learn.solutions import HEX, PRISM
from tests.live import eventually

pytestmark = pytest.mark.timeout(900)

CELLS = {f"{column}{row}" for column in "abcdefg" for row in range(1, 8)}
BAR = ".Starting_engines"
#: A site keeps itself, engines and all, unless it has been told not to.
NOT_KEPT = """localStorage.setItem(`hexhall.keep ${location.pathname}`, '"no"')"""
PROGRESS = "return localStorage.getItem('hexhall.progress')"
#: While `isHeld`, an evaluation waits until it is stopped, and only then is the device asked.
HOLD = """() => {
    const backend = document.getElementById("app").__k.__k[0].props.value;
    const { call } = backend;
    Object.assign(window, { isHeld: true, held: [] });
    backend.call = async (name, given, wanted) => {
        if (name === "evaluation" && window.isHeld) {
            held.push(wanted);
            await new Promise((stop) => wanted.addEventListener("abort", stop));
        }
        return call(name, given, wanted);
    };
}"""
TODAY = "Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / 86_400_000)"


def is_engines(path):
    return "/engines-" in path


@pytest.fixture
def host(static_site, tmp_path):
    """A copy of the site, on a host that the test may break."""
    with FileHost(shutil.copytree(static_site.folder, tmp_path / "host")) as own:
        own.home = static_site.home.replace(static_site.url, own.url)
        yield own


@pytest.fixture
def visitor(device, host):
    """Opens an address of the site in a browser that has fetched nothing ahead."""

    def visit(path, **options):
        phone = device("about:blank", **options)
        phone.page.set_default_timeout(THINKING_MS)
        phone.page.add_init_script(NOT_KEPT)
        phone.page.goto(f"{host.home}#/{path}")
        return phone

    return visit


def last_rivals(progress):
    """The levels in the latest rated game. One in which a weaker bot stepped in is not rated."""
    *_, rated = (mark for mark in json.loads(progress)["marks"] if mark.startswith("rated "))
    return {rival[:-1] for rival in rated.split()[5:]}


def choose_master(phone):
    phone.page.get_by_role("slider").press("End")
    expect(phone.page.get_by_role("slider")).to_have_value("8")


def bring_in(phone, moves, t):
    phone.find("textarea").fill(moves)
    phone.press(t["review.open"])


def place_any_stone(phone):
    phone.place_stone(min(CELLS - {*stones(phone)}))


def review_and_retry(phone, move):
    """From the result, by way of my weightiest mistake, to a better move."""
    phone.follow("Review")
    phone.find("nav + div [data-mistake]").wait_for()
    phone.follow("Try again")
    phone.sees("Find a better move")
    move(phone)
    if phone.find("[data-outcome]").get_attribute("data-outcome") == "failed":
        phone.press("Show me")
        phone.press("Place")
    phone.find("[data-outcome=done]").wait_for()
    phone.sees("Yes! That")


def test_with_its_host_stopped_a_site_plays_master_reviews_and_retries(device, static_site):
    with FileHost(static_site.folder) as host:
        home = static_site.home.replace(static_site.url, host.url)
        phone = device(home, expected=GONE)
        keep(phone)
    phone.page.set_default_timeout(THINKING_MS)
    phone.page.reload()
    for game, choices, move in [
        ("Hex", [], place_any_stone),
        ("Prism Hex", ["3"], lambda phone: phone.place_piece()),
    ]:
        phone.page.goto(f"{home}#/")
        phone.follow(f"Play: {game}")
        for choice in (*choices, "No limit"):
            phone.choose(choice)
        choose_master(phone)
        phone.press("Start")
        while phone.awaits_turn():
            move(phone)
        phone.find("[data-outcome]").wait_for()
        phone.sees("First rating")
        assert last_rivals(phone.page.evaluate(f"() => {{ {PROGRESS} }}")) == {"master"}
        review_and_retry(phone, move)


def test_a_hex_puzzle_and_both_dailies_are_solved(visitor):
    phone = visitor("puzzle/1")
    solve_hex(phone, HEX[0])
    for game, name, puzzles, solve in [
        ("hex", "Hex", HEX, solve_hex),
        ("prism", "Prism Hex", PRISM, solve_prism),
    ]:
        phone.page.evaluate("location.hash = '/'")
        phone.find(f"a[href='#/daily/{game}']").tap()
        dailies = syllabus().courses[game].dailies
        solve(phone, puzzles[dailies[phone.page.evaluate(TODAY) % len(dailies)] - 1])
        phone.sees("Streak: 1 day")
        phone.page.evaluate("location.hash = '/'")
        phone.page.get_by_label(
            f"{name} daily puzzle: Solved today, Streak: 1 day", exact=True
        ).wait_for()


def test_the_analysis_board_proves_a_position_and_follows_a_move(visitor):
    phone = visitor("games")
    bring_in(phone, "5x5 a1 c3", words("en"))
    phone.find("nav + div [data-mistake]").wait_for()
    phone.follow("Analysis")
    outlook = phone.find(".Workspace_outlook")
    outlook.wait_for()
    phone.settle()
    phone.page.keyboard.press("Home")
    expect(outlook).to_contain_text(re.compile("Blue.*Proved"), timeout=THINKING_MS)
    phone.tap("a2")
    expect(outlook).to_contain_text(re.compile("Orange.*Proved"), timeout=THINKING_MS)
    phone.press("Engine")
    phone.find(".EnginePanel_candidates button").first.wait_for()


def test_a_question_is_stopped_when_its_position_goes_and_is_asked_again_later(visitor):
    def held():
        return phone.page.evaluate("held.map((wanted) => wanted.aborted)")

    phone = visitor("games")
    phone.find("textarea").wait_for()
    phone.page.evaluate(HOLD)
    bring_in(phone, "5x5 a1 c3 b2", words("en"))
    eventually(lambda: held() == [False])
    phone.follow("Analysis")
    eventually(lambda: held() == [True, False])
    phone.press("Previous move")
    eventually(lambda: held() == [True, True, False])
    phone.page.evaluate("isHeld = false")
    phone.press("Next move")
    expect(phone.find(".Workspace_outlook")).to_contain_text("Proved", timeout=THINKING_MS)

    # In a review only the question about the position that is showing goes with it.
    phone.page.go_back()
    phone.find("nav + div [data-mistake]").wait_for()
    phone.page.evaluate("isHeld = true; held.length = 0")
    phone.page.keyboard.press("Home")
    eventually(lambda: held() and not held()[-1])
    stopped = len(held())
    phone.page.evaluate("isHeld = false")
    phone.page.keyboard.press("End")
    eventually(lambda: held() == [True] * stopped)
    phone.page.keyboard.press("Home")
    phone.sees("choices now")
    expect(phone.find(".prose_refused")).to_have_count(0)


def test_the_ladder_offers_every_level_and_a_hint_is_masters(visitor):
    phone = visitor("rating/hex")
    expect(phone.find("[data-level] button")).to_have_count(8)
    phone.press("Play Master")
    phone.place_stone("d4")
    assert phone.awaits_turn()
    assert len(stones(phone)) == 2
    phone.page.evaluate("location.hash = '/new/hex'")
    phone.page.get_by_label("Board size").select_option(label="5 × 5")
    phone.press("Start")
    assert phone.awaits_turn()
    phone.press("Hint")
    # Only the solver proves anything.
    phone.page.get_by_text("a proved win").wait_for()


def test_a_first_game_and_a_childs_fetch_no_engines(visitor, host):
    phone = visitor("new/hex")
    for is_for_children in (False, True):
        phone.page.evaluate("location.hash = '/new/hex'")
        phone.page.get_by_label("Young children").set_checked(is_for_children)
        phone.press("Start")
        phone.place_stone("d4")
        expect(phone.find("[data-stone]")).to_have_count(2)
    assert [path for path in host.asked if path.endswith(".bin")]
    assert [path for path in host.asked if is_engines(path)] == []


def test_the_download_starts_with_the_choice_shows_its_progress_and_covers_nothing(visitor, host):
    released = Event()

    def holds_the_last_parts(path):
        parts = [one for one in host.asked if is_engines(one) and one.endswith(".bin")]
        return path in parts[2:] and not released.wait(300)

    host.breaks = holds_the_last_parts
    try:
        phone = visitor("new/hex")
        choose_master(phone)
        bar = phone.page.get_by_role("progressbar", name="Getting the engine ready")
        phone.page.wait_for_function(f"document.querySelector('{BAR}')?.value > 0")
        assert bar.evaluate("(bar) => bar.value") < 1
        phone.press("Start")
        phone.place_stone("d4")
        expect(phone.find(".Status_message")).to_have_text("Getting the engine ready…")
        assert bar.bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 4}
        assert faults(phone) == []
    finally:
        released.set()
    assert phone.awaits_turn()
    assert len(stones(phone)) == 2
    expect(bar).to_have_count(0)


@pytest.mark.parametrize("tag", ["en", "ko"])
def test_engines_that_cannot_be_fetched_are_waited_for_and_come_later(visitor, host, tag):
    host.breaks, t = is_engines, words(tag)
    phone = visitor("new/hex", expected=GONE, locale=tag)
    choose_master(phone)
    phone.sees(t["offline.engines.notFetched"])
    assert faults(phone) == []
    phone.press(t["setup.start"])
    phone.place_stone("d4")
    phone.sees(t["offline.engines.botWaits.not_fetched"])
    assert (faults(phone), stones(phone)) == ([], ["d4"])
    table = phone.page.url
    for path in ("rating/hex", "puzzle/1"):
        phone.page.goto(f"{host.home}#/{path}")
        phone.sees(t["offline.engines.notFetched"])
        assert faults(phone) == []
    phone.page.goto(f"{host.home}#/games")
    bring_in(phone, "5x5 a1 c3", t)
    phone.find(".Review_stepper").wait_for()
    phone.sees(t["offline.engines.notFetched"])

    host.breaks = lambda path: False
    phone.find("nav + div [data-mistake]").wait_for()
    expect(phone.page.get_by_text(t["offline.engines.notFetched"])).to_have_count(0)
    phone.page.goto(table)
    assert phone.awaits_turn()
    assert len(stones(phone)) == 2
    phone.sees(t["names.levelBot"].replace("2", t["levels.master"]))
    expect(phone.button(t["offline.engines.seatNormal"])).to_have_count(0)


def test_set_up_fetches_them_once_it_can_and_stops_saying_that_it_cannot(visitor, host):
    host.breaks = is_engines
    phone = visitor("new/hex", expected=GONE)
    choose_master(phone)
    trouble = phone.page.get_by_text("The engine could not be downloaded.")
    expect(trouble).to_be_in_viewport(ratio=1)
    host.breaks = lambda path: False
    expect(trouble).to_have_count(0, timeout=THINKING_MS)
    assert [path for path in host.asked if "/kernels-" in path]


@pytest.mark.parametrize("tag", ["en", "ko"])
def test_where_the_engines_cannot_run_the_page_says_so_and_the_rest_works(visitor, host, tag):
    (kernels,) = host.folder.rglob("kernels-*")
    kernels.write_bytes(NO_MODULE)
    # The game begins before the page can know.
    host.breaks, t = is_engines, words(tag)
    phone = visitor("new/prism", expected=f"{GONE}|without its engines", locale=tag)
    cannot = t["refusals.no_engines"]
    phone.choose(t["clocks.none.title"])
    choose_master(phone)
    phone.press(t["setup.start"])
    phone.find("[data-my-turn=true]").wait_for()
    host.breaks = lambda path: False
    phone.press(t["prism.nextFit"])
    phone.press(t["play.place"])
    phone.sees(t["offline.engines.botWaits.no_engines"])
    assert faults(phone) == []
    expect(phone.find("[data-piece]")).to_have_count(1)
    phone.press(t["offline.engines.seatNormal"])
    expect(phone.find("[data-piece]")).to_have_count(4)
    expect(phone.button(t["offline.engines.seatNormal"])).to_have_count(0)
    phone.press(t["hint.take"])
    phone.find("[data-preview]").wait_for(state="attached")

    def says_so_at(path):
        phone.page.goto(f"{host.home}#/")
        expect(phone.page.get_by_text(cannot)).to_have_count(0)
        phone.page.goto(f"{host.home}#/{path}")
        phone.sees(cannot)
        assert faults(phone) == []

    says_so_at("new/prism")
    expect(phone.page.get_by_role("slider")).to_have_attribute("max", "4")
    expect(phone.page.get_by_role("slider")).to_have_value("4")
    says_so_at("rating/hex")
    expect(phone.find("[data-level] button")).to_have_count(4)
    for path in ("puzzles/hex", "puzzle/1", "daily/hex"):
        says_so_at(path)
    phone.page.goto(f"{host.home}#/games")
    bring_in(phone, "5x5 a1 c3", t)
    phone.sees(cannot)
    expect(phone.find("progress")).to_have_count(0)
    expect(phone.page.get_by_text(t["review.noMoments"])).to_have_count(0)
    assert faults(phone) == []
    phone.follow(t["analysis.title"])
    phone.tap("b2")
    phone.find("[data-stone=b2]").wait_for()
    phone.sees(cannot)
    assert faults(phone) == []


def test_a_game_against_master_is_carried_on_against_master(device, serve):
    server = serve(bot_pause_seconds=600)
    guest = server.guest()
    code = guest.game("hex", ["me", "bot:master"], turn_seconds=None)
    phone = device(server.url, token=guest.token, expected=GONE)
    phone.page.set_default_timeout(THINKING_MS)
    keep(phone)
    phone.page.goto(f"{server.url}/r/{code}")
    phone.place_stone("d4")
    server.kill()
    phone.press("Carry on here")
    phone.page.wait_for_url("**/r/0*")
    assert phone.awaits_turn()
    assert len(stones(phone)) == 2
    phone.press("Menu"), phone.press("People and seats")
    seat = phone.page.get_by_label("Seat 2")
    expect(seat.locator(":checked")).to_have_text("Master bot (8)")
    expect(seat.locator("option", has_text="bot")).to_have_count(8)


def test_keeping_waits_for_engines_that_the_server_is_still_compiling(device, serve):
    phone = device(serve().url, expected=GONE)
    phone.context.route("**/kernels-*", lambda route: route.fulfill(status=503))
    phone.page.get_by_role("button", name="Keep on this device").tap()
    phone.sees("Only the engine is still to come.")
    expect(phone.page.get_by_role("progressbar", name="Download")).to_be_visible()
    expect(phone.button("Stop")).to_be_visible()
    assert faults(phone) == []
    phone.context.unroute_all()
    phone.page.get_by_text(READY).wait_for(timeout=THINKING_MS)


def test_a_silent_download_is_given_up_and_costs_no_turn(visitor, host):
    released = Event()
    host.breaks = lambda path: is_engines(path) and not released.wait(300)
    try:
        phone = visitor("new/prism", expected=GONE)
        choose_master(phone)
        phone.press("Start")
        phone.press("Hint")
        phone.find("[data-preview]").wait_for(state="attached")
        expect(phone.find("[data-piece]")).to_have_count(0)
        phone.sees("This bot will move once its engine has come.")
        phone.page.goto(f"{host.home}#/games")
        bring_in(phone, "5x5 a1 c3", words("en"))
        phone.find(".Review_stepper").wait_for()
        expect(phone.page.get_by_text("The engine could not be downloaded.")).to_have_count(1)
        # The requests that hang are left hanging.
        host.breaks = lambda path: False
        phone.find("nav + div [data-mistake]").wait_for()
    finally:
        released.set()


def test_a_stone_that_awaits_the_engines_stays_where_it_was_placed(visitor, host):
    host.breaks = is_engines
    phone = visitor("puzzle/1", expected=GONE)
    right = HEX[0].solutions[0]
    other = next(move for move in HEX[0].start.legal_moves() if move != right)
    assert phone.awaits_turn()
    phone.tap(right), phone.press("Place")
    placed = phone.middle(".HexBoard_preview")
    phone.tap(other), phone.settle()
    assert phone.middle(".HexBoard_preview") == placed
    host.breaks = lambda path: False
    phone.find(f"[data-stone={right}]").wait_for()
