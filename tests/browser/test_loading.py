"""Words and screens that are fetched when needed, over a network that may be slow or gone."""

import re

import pytest
from playwright.sync_api import expect

from tests.live import eventually

FAILED = "Failed to load|dynamically imported module|slow to load"
NOT_LOADED = "The page has not loaded"
KOREAN, LAB, LEARN = "**/assets/ko-*.js", "**/assets/Lab-*.js", "**/assets/Learn-*.js"


class Held:
    """Requests that get no answer until they are released."""

    def __init__(self, phone, pattern):
        self.phone, self.routes = phone, []
        phone.page.route(pattern, lambda route: self.routes.append(route))

    def await_requests(self, count=1):
        # Playwright runs its handlers only during a call of its own.
        eventually(lambda: self.phone.page.evaluate("true") and len(self.routes) >= count)

    def release(self, count=1):
        """Returns once the page has run the scripts, and drawn whatever follows from them."""
        self.await_requests(count)
        addresses = [route.request.url for route in self.routes]
        for route in self.routes:
            route.continue_()
        self.phone.page.evaluate("(all) => Promise.all(all.map((one) => import(one)))", addresses)
        self.phone.settle()


def scripts(phone):
    """The scripts fetched so far, without their hashes."""
    names = phone.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return [found[1] for name in names if (found := re.search(r"/(\w+)-\w+\.js$", name))]


def go_offline(phone):
    phone.page.route("**/*", lambda route: route.abort())


@pytest.mark.parametrize(
    ("tag", "play", "start"), [("en", "Play", "Start"), ("ko", "게임하기", "시작")]
)
def test_a_first_game_fetches_one_language_and_no_other_screen(device, site, tag, play, start):
    phone = device(site.home, locale=tag)
    phone.page.get_by_role("link", name=play).first.wait_for()
    later = []
    phone.page.on("request", lambda request: later.append(request))
    phone.page.get_by_role("link", name=play).first.tap()
    phone.press(start)
    assert phone.awaits_turn()
    assert set(scripts(phone)) == {"start", "main", "chunk", tag}
    assert scripts(phone).count("chunk") <= 2
    assert [request.url for request in later if request.resource_type == "script"] == []


def test_words_are_requested_beside_the_page_and_nothing_shows_without_them(device, site):
    phone = device("about:blank", locale="ko-KR")
    code, korean = Held(phone, "**/assets/chunk-*.js"), Held(phone, KOREAN)
    phone.page.goto(site.home, wait_until="commit")
    korean.await_requests(3)
    code.release()
    expect(phone.find("#app")).to_be_empty()
    korean.release(3)
    phone.sees("친구 방이나 모임에 들어가기")


def test_a_screen_and_its_imports_are_requested_together(device, site):
    phone = device(site.home)
    phone.sees("Join a friend")
    held = Held(phone, "**/assets/*.js")
    phone.follow("Learn")
    held.release(2)
    phone.sees("Short answers")
    expect(phone.page).to_have_title("Learn · hexhall")


def test_a_slow_screen_does_not_replace_a_later_one(device, site):
    phone = device(site.home)
    lab = Held(phone, LAB)
    phone.follow("Learn")
    phone.follow("Polyhex lab")
    phone.follow("Home")
    phone.follow("My games")
    phone.find("textarea").focus()
    lab.release()
    expect(phone.page).to_have_title("My games · hexhall")
    expect(phone.find("textarea")).to_be_focused()
    expect(phone.find(".Lab_lab")).to_have_count(0)


def test_a_slow_language_does_not_replace_a_later_one(device, site):
    phone = device(site.home)
    korean = Held(phone, KOREAN)
    phone.press("한국어")
    phone.press("English")
    korean.release(3)
    expect(phone.find("html")).to_have_attribute("lang", "en")
    assert phone.page.evaluate("localStorage['hexhall.language']") == '"en"'
    phone.press("한국어")
    phone.sees("친구 방이나 모임에 들어가기")
    expect(phone.button("English")).to_be_focused()


def test_a_screen_that_fails_to_load_can_be_tried_again(device, site):
    phone = device(site.home, expected=FAILED)
    phone.sees("Join a friend")
    go_offline(phone)
    phone.follow("Learn")
    phone.sees(NOT_LOADED)
    phone.press("Try again")
    phone.sees("cannot be reached")
    phone.page.unroute_all()
    phone.press("Try again")
    phone.sees("Short answers")


def test_a_screen_that_hangs_says_so_and_still_shows_if_it_comes(device, site):
    phone = device("about:blank", expected=FAILED)
    phone.page.clock.install()
    learn = Held(phone, LEARN)
    phone.page.goto(site.home)
    phone.follow("Learn")
    learn.await_requests()
    phone.page.clock.fast_forward(11_000)
    phone.sees(NOT_LOADED)
    learn.release()
    phone.sees("Short answers")


def test_a_screen_whose_file_went_with_an_upgrade_reloads_by_itself(device, site):
    phone = device(site.url, expected=FAILED)
    phone.sees("Join a friend")
    # As after an upgrade: the server's page names another script, and the old chunk is gone.
    phone.page.evaluate("document.querySelector('script').src = '/assets/start-older.js'")
    phone.page.route(LEARN, lambda route: route.fulfill(status=404), times=1)
    phone.follow("Learn")
    phone.sees("Short answers")
    expect(phone.find("script[src$='start-older.js']")).to_have_count(0)


def test_a_language_that_fails_to_load_waits_for_the_network(device, site):
    phone = device(site.home, expected=FAILED)
    phone.sees("Join a friend")
    go_offline(phone)
    phone.press("한국어")
    phone.sees("cannot be reached")
    phone.sees("Join a friend")
    assert phone.page.evaluate("localStorage['hexhall.language']") == '"en"'
    phone.page.unroute_all()
    phone.press("한국어")
    phone.sees("친구 방이나 모임에 들어가기")


def test_a_language_whose_file_is_gone_comes_by_a_reload(device, site):
    phone = device(site.home, expected=FAILED)
    phone.page.route(KOREAN, lambda route: route.fulfill(status=404), times=1)
    phone.press("한국어")
    phone.sees("친구 방이나 모임에 들어가기")


@pytest.mark.parametrize("lost", [KOREAN, "**/assets/chunk-*.js"], ids=["words", "code"])
def test_a_first_load_that_fails_offers_to_try_again(device, site, lost):
    phone = device("about:blank", locale="ko-KR", expected=FAILED)
    phone.page.route(lost, lambda route: route.abort())
    phone.page.goto(site.home)
    phone.sees("페이지를 불러오지 못했어요")
    phone.page.unroute_all()
    phone.press("다시 시도")
    phone.sees("친구 방이나 모임에 들어가기")


def test_a_load_that_fails_before_the_body_is_parsed_still_offers_to_try_again(device, site):
    phone = device(f"{site.url}/healthz", expected=FAILED + "|404")
    head, end, body = site.http.get("/").text.partition("</head>")
    phone.page.route("**/assets/en-*.js", lambda route: route.abort())
    with phone.page.expect_console_message(lambda message: "imported module" in message.text):
        phone.page.evaluate("(head) => { document.open(); document.write(head); }", head)
    assert phone.page.evaluate("document.body === null")
    phone.page.evaluate("(rest) => { document.write(rest); document.close(); }", end + body)
    phone.sees(NOT_LOADED)
