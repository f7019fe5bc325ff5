"""Sounds, reactions, and the end of a game as an event."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from hexhall import Prism
from tests.live import two_friends
from tests.plays import random_record

#: Notes the pitch of each tone that the page starts.
LISTEN = """window.heard = [];
window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
};
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 20) heard.push(value);
    return setValueAtTime.call(this, value, time);
};"""
#: The seed of a random game for three, in which two tie for last.
TIE_FOR_LAST = 7


def listening(device, site, guest, code, **options):
    phone = device("about:blank", token=guest.token, audio=True, **options)
    phone.context.add_init_script(LISTEN)
    phone.page.goto(f"{site.home}/r/{code}")
    phone.awaits_turn()
    phone.find(".Page_bar h1").tap()
    phone.page.wait_for_function("() => audio.state === 'running'")
    return phone


def next_sound(phone):
    phone.page.wait_for_function("() => heard.length")
    return tuple(phone.page.evaluate("heard.splice(0)"))


def test_each_thing_has_its_own_sound_and_one_switch_mutes_them_all(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 4, turn_seconds=None)
    phone, sounds = listening(device, site, guest, code), {}
    for name, act in {
        "choose": lambda: phone.find("[data-name=dot]").tap(),
        "turn": lambda: phone.press("Turn left"),
        "refuse": lambda: phone.tap("j14"),
        "place": lambda: guest.move(code, "f12"),
        "last seconds": lambda: guest.do(code, "configure", turn_seconds=7),
    }.items():
        act()
        sounds[name] = next_sound(phone)
    assert len(set(sounds.values())) == len(sounds)
    guest.do(code, "configure", turn_seconds=None)
    phone.press("Menu")
    phone.page.get_by_label("Sound").uncheck()
    phone.page.reload()
    phone.awaits_turn()
    phone.place_piece()
    phone.settle()
    assert phone.page.evaluate("heard") == []


def test_the_end_is_counted_and_celebrated_once_and_can_be_shared(device, site):
    guest, record = site.guest(), random_record(Prism(3), TIE_FOR_LAST)
    names = ["Mina", "<b>Joon", "민수"]
    plan = {"names": names, "stake": "coffee", "turn_seconds": None, "moves": record.moves[:-1]}
    code = guest.game("prism", ["me"] * 3, **plan)
    phone = listening(device, site, guest, code, reduced_motion="no-preference", clock=True)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 1"))
    guest.move(code, record.moves[-1])
    phone.sees("Counting…")
    phone.page.clock.run_for(600)
    expect(phone.find("[data-outcome] li:visible")).to_have_count(2)
    expect(phone.find(".Confetti_confetti")).to_have_count(0)
    phone.page.clock.resume()
    phone.sees(f"{names[record.winners[0] - 1]} wins!")
    expect(phone.find(".Confetti_confetti")).to_have_count(1)
    phone.page.wait_for_function("() => heard.includes(1047)")
    last = [name for name, rank in zip(names, record.ranks, strict=True) if rank == 2]
    for place in (".Result_paying", "p[aria-live]"):
        expect(phone.find(place)).to_contain_text(f"{' and '.join(last)} buy the coffee.")

    phone.page.reload()
    phone.press("Share")
    expect(phone.find(".Confetti_confetti")).to_have_count(0)
    shown = phone.page.get_by_alt_text("The final board").get_attribute("src")
    with phone.page.expect_download() as saved:
        phone.follow("Save the picture")
    png = saved.value.path().read_bytes()
    assert png == base64.b64decode(shown.split(",")[1])
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    board, ranking = (
        picture.crop((0, 230, 1080, 1000)),
        picture.crop((0, 1100, 1080, picture.height)),
    )
    for part in (board, ranking):
        colours = {colour for _, colour in part.getcolors(10**6)}
        for gem in ((229, 48, 79), (47, 98, 232), (255, 181, 32)):
            assert any(sum(abs(a - b) for a, b in zip(gem, c, strict=True)) < 40 for c in colours)


def test_a_reaction_reaches_the_others_unless_they_have_muted_them(device, serve, time):
    server = serve(time=time)
    host, friend, code = two_friends(server)
    host.do(code, "configure", stand_ins=False)
    friend.do(code, "react", reaction="hello")
    phone = device(f"{server.url}/r/{code}", token=host.token, expected="429")
    phone.awaits_turn()
    expect(phone.find(".Reactions_reaction")).to_have_count(0)
    for _ in range(6):
        time.skip(2)
        host.do(code, "react", reaction="wow")
    phone.press("React")
    phone.press("Oops!")
    phone.sees("That is enough reactions")
    friend.do(code, "react", reaction="nice")
    expect(phone.find(".Reactions_reaction").last).to_have_text("JoonNice move!")
    phone.press("React")
    phone.page.get_by_label("Show others' reactions").uncheck()
    time.skip(2)
    friend.do(code, "react", reaction="good_game")
    host.move(code, "d4")
    phone.find("[data-stone]").wait_for()
    phone.settle()
    assert phone.find(".Reactions_reaction").filter(has_text="Good game!").count() == 0
