"""A device's bots think beside the game: nothing waits for them, and they stop when they should."""

import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from hexhall.bots.native.cache import folder_for, folder_named
from hexhall.bots.wasm import file_name
from hexhall.games import GAMES
from tests.browser.test_offline import GONE, READY, THINKING_MS, keep, stones
from tests.browser.test_own_engines import NOT_KEPT, choose_master
from tests.live import eventually

pytestmark = pytest.mark.timeout(900)

#: Lists what each worker answered to `bots_move`. `meanwhile` is given each such call's `send`.
WATCH = """
    window.answers = [];
    window.meanwhile = (send) => send();
    let workers = 0;
    window.Worker = class extends Worker {
        number = workers++;
        postMessage(call) {
            const send = () => super.postMessage(call);
            if (call.name !== "bots_move") return send();
            this.addEventListener("message", ({ data }) => {
                if (data.id !== call.id) return;
                answers.push([this.number, JSON.parse(data.json).refusal?.error ?? "move"]);
            });
            meanwhile(send, this.number);
        }
    };
    window.setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""
#: The answers of the workers after the first.
THOUGHTS = "answers.flatMap(([worker, answer]) => (worker ? answer : []))"
HIDE_ONCE = """() => {
    meanwhile = (send, worker) => {
        send();
        if (!worker) return;
        meanwhile = (send) => send();
        setHidden(true);
    };
}"""
HOLD = "() => { meanwhile = (send, worker) => (worker ? (window.release = send) : send()) }"


def thoughts(phone):
    return phone.page.evaluate(THOUGHTS)


def watched(device, address):
    phone = device("about:blank", expected=GONE)
    phone.page.set_default_timeout(THINKING_MS)
    phone.page.add_init_script(WATCH)
    phone.page.add_init_script(NOT_KEPT)
    phone.page.goto(address)
    return phone


def start_hex(phone, against_master=True):
    """On this board `master` takes its whole second."""
    phone.follow("Play: Hex")
    phone.page.get_by_label("Board size").select_option(label="10 × 10")
    if against_master:
        choose_master(phone)
    phone.unfold()
    phone.page.get_by_label("Allow undo").check()
    phone.press("Start")


def test_a_page_kept_from_a_server_has_master_who_stops_while_it_is_hidden(device, serve):
    """The server's content security policy holds in its workers too."""
    server = serve()
    phone = watched(device, server.url)
    keep(phone)
    server.kill()
    phone.page.reload()
    phone.find("[data-needs]").first.wait_for()
    start_hex(phone)
    phone.page.evaluate(HIDE_ONCE)
    phone.place_stone("a5")
    eventually(lambda: thoughts(phone), THINKING_MS / 1000)
    phone.settle()
    assert (thoughts(phone), stones(phone)) == (["stopped"], ["a5"])
    phone.page.evaluate("setHidden(false)")
    assert phone.awaits_turn()
    assert (thoughts(phone), len(stones(phone))) == (["stopped", "move"], 2)


def test_an_undo_does_not_wait_for_master_and_stops_it(device, static_site):
    first = len(static_site.asked)
    phone = watched(device, static_site.home)
    start_hex(phone)
    phone.page.evaluate(HOLD)
    phone.place_stone("a5")
    eventually(lambda: phone.page.evaluate("'release' in window"), THINKING_MS / 1000)
    phone.press("Undo")
    expect(phone.find("[data-stone]")).to_have_count(0)
    phone.page.evaluate("() => { meanwhile = (send) => send(); release(); }")
    phone.place_stone("b6")
    assert phone.awaits_turn()
    assert (thoughts(phone), len(stones(phone))) == (["stopped", "move"], 2)
    parts = [path for path in static_site.asked[first:] if path.endswith(".bin")]
    assert len(parts) == len(set(parts)), "the second worker fetched Python again"


def test_a_slow_bot_that_needs_no_engines_leaves_the_rooms_worker(device, static_site):
    first = len(static_site.asked)
    phone = watched(device, static_site.home)
    start_hex(phone, against_master=False)
    phone.page.evaluate("() => { meanwhile = (send) => setTimeout(send, 300) }")

    def after_a_move():
        assert phone.awaits_turn()
        phone.place_stone(min({"a1", "a2", "a3"} - {*stones(phone)}))
        assert phone.awaits_turn()
        found = thoughts(phone)
        phone.press("Undo")
        expect(phone.find("[data-stone]")).to_have_count(0)
        return found

    assert eventually(after_a_move, THINKING_MS / 1000) == ["move"]
    assert [path for path in static_site.asked[first:] if "/engines-" in path] == []


def test_keeping_waits_for_a_server_that_is_still_compiling_for_browsers(device, serve, tmp_path):
    for folder in map(folder_for, GAMES):
        shutil.copytree(folder, tmp_path / "cache" / folder.name)
    compiled = folder_named(Path(file_name()).stem)
    (own := tmp_path / "cache" / compiled.name).mkdir()
    with FileLock(own / "lock"):
        phone = watched(device, serve(cache=tmp_path / "cache").url)
        phone.page.get_by_role("button", name="Keep on this device").tap()
        phone.page.get_by_text("Only the engine is still to come.").wait_for()
        shutil.copy(compiled / "module.gz", own)
    phone.sees(READY)
