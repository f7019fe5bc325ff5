import io
import re
from contextlib import closing

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.device import HOST
from tests.browser.relay import Relay
from tests.live import two_friends

FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")
NO_NETWORK = "WebSocket|Failed to load resource"


def make_room(device, site, game):
    host = device(f"{site.home}/new/{game}")
    host.choose("Friends on their own devices")
    host.page.get_by_label("Your name").fill("Mina")
    host.choose("No limit")
    host.press("Make a room")
    host.sees("Invite friends")
    return host


def join(phone, name):
    phone.page.get_by_label("Your name").fill(name)
    phone.press("Join the game")
    phone.button("Just watch").wait_for()
    return phone


def scan(phone):
    picture = Image.open(io.BytesIO(phone.find(".Invite_qr").screenshot()))
    return zxingcpp.read_barcode(picture).text


def type_code(phone, text):
    phone.page.get_by_label("Code or link").fill(text)
    phone.press("Join")
    return phone


def ways_in(device, site, host):
    typed = f"{host.code[:4]}－{host.code[4:]} ".translate(FULL_WIDTH)
    return {
        "link": lambda: device(host.page.get_by_label("Link", exact=True).input_value()),
        "qr": lambda: device(scan(host)),
        "code": lambda: type_code(device(site.home), typed),
    }


@pytest.mark.parametrize("way", [pytest.param("link", marks=pytest.mark.journey), "qr", "code"])
def test_two_phones_play_hex(device, site, way):
    host = make_room(device, site, "hex")
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.press("Copy")
    host.sees("Copied.")
    host.page.get_by_label("Board size").select_option("3")
    friend = join(ways_in(device, site, host)[way](), "<i>Joon")
    host.sees("<i>Joon")
    host.press("Start")
    expect(host.page).to_have_title(re.compile("Your turn"))
    for phone, cell in zip([host, friend] * 3, ["b1", "a1", "b2", "a2", "b3"], strict=False):
        phone.place_stone(cell)
    host.sees("You win!")
    friend.sees("Mina wins!")
    host.press("Change game")
    host.choose("Prism Hex")
    expect(friend.page.get_by_role("heading", level=1)).to_have_text("Prism Hex")


def test_four_phones_play_prism_hex(device, site):
    host = make_room(device, site, "prism")
    friends = [join(way_in(), name) for name, way_in in ways_in(device, site, host).items()]
    host.press("Start")
    host.awaits_turn()
    guest, phones = host.guest(site), [host, *friends]
    while turn := guest.view(host.code)["turn"]:
        assert phones[turn - 1].awaits_turn()
        phones[turn - 1].place_piece()
    for phone in phones:
        expect(phone.find("[data-outcome] li")).to_have_count(4)


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_a_silent_drop_brings_a_stand_in_and_the_seat_is_there_on_return(device, serve, game):
    server = serve(stand_in_seconds=2, bot_pause_seconds=0, bot_workers=1)
    host, friend, code = two_friends(server, game, turn_seconds=None)
    near = device(f"{server.url}/r/{code}", token=host.token)

    def play(phone):
        assert phone.awaits_turn()
        if game == "prism":
            return phone.place_piece()
        return phone.place_stone(near.position(server).legal_moves()[0])

    with closing(Relay(server.port)) as relay:
        address = f"http://{HOST}:{relay.port}/r/{code}"
        far = device(address, token=friend.token, expected=NO_NETWORK)
        play(near)
        play(far)
        relay.cut()
        play(near)
        far.sees("Reconnecting")
        near.sees("Stand-in")
        near.awaits_turn()
        relay.mend()
        expect(far.find(".frame_table")).to_have_attribute("data-turn-id", near.turn_id)
        expect(near.page.get_by_text("Stand-in")).to_have_count(0)
        play(near)
        play(far)
    assert len(host.view(code)["moves"]) == 6


def test_two_timeouts_bring_a_stand_in_and_a_button_sends_it_away(device, site):
    host, friend, code = two_friends(site, turn_seconds=1, options={"size": 19})
    phone = device(f"{site.home}/r/{code}", token=friend.token)
    phone.button("I'm back").wait_for()
    host.do(code, "configure", turn_seconds=None)
    phone.press("I'm back")
    assert phone.awaits_turn()


def test_a_phone_with_a_wrong_clock_shows_the_right_time(device, site):
    host, _, code = two_friends(site, turn_seconds=90)
    phone = device("about:blank", token=host.token)
    phone.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 3e7; }")
    phone.page.goto(f"{site.home}/r/{code}")
    minutes, seconds = map(int, phone.page.get_by_role("timer").inner_text().split(":"))
    assert 0 <= 60 * minutes + seconds - host.view(code)["seconds_left"] < 10


def test_enter_in_mid_syllable_gives_one_intact_name(device, site):
    host = site.guest()
    code = host.room("prism", ["me", "open", "open"])
    phone = device(f"{site.home}/r/{code}", locale="ko-KR")
    phone.page.get_by_label("내 이름").tap()
    phone.protocol.send("Input.insertText", {"text": "민"})
    composing = {"text": "준", "selectionStart": 1, "selectionEnd": 1}
    phone.protocol.send("Input.imeSetComposition", composing)
    host.do(code, "configure", shuffle=True)
    expect(phone.page.get_by_label("순서 섞기")).to_be_checked()
    phone.protocol.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    phone.protocol.send("Input.insertText", {"text": "준"})
    phone.page.keyboard.press("Enter")
    phone.page.keyboard.press("Enter")
    phone.button("구경만 하기").wait_for()
    assert [seat["name"] for seat in host.view(code)["seats"]] == ["Mina", "민준", ""]


def test_undo_needs_consent_and_two_tabs_both_work(device, site):
    host, friend, code = two_friends(site, options={"undo": True})
    host.do(code, "configure", stand_ins=False)
    first, second, other = (
        device(f"{site.home}/r/{code}", token=guest.token) for guest in (host, host, friend)
    )
    first.place_stone("d4")
    second.press("Undo")
    other.press("No")
    first.press("Undo")
    other.press("Agree")
    second.place_stone("a1")
    expect(first.find("[data-stone]")).to_have_attribute("data-stone", "a1")


def test_a_late_arrival_watches_takes_over_a_bot_and_can_be_removed(device, site):
    host = make_room(device, site, "hex")
    host.press("Start")
    late = type_code(device(site.home), f"Come at 7! {site.home}/r/{host.code} (2026-12-25)")
    late.sees("You are watching.")
    late.press("Take a bot's seat")
    late.page.get_by_label("Your name").fill("Joon")
    late.press("Take over from Normal bot")
    host.place_stone("d4")
    late.place_stone("c3")
    host.press("Menu")
    host.press("People and seats")
    host.page.get_by_label("Lock the room").tap()
    host.press("Remove Joon")
    host.press("Remove")
    late.sees("The host has removed you")
    device(f"{site.home}/r/{host.code}").sees("The host has locked this room.")


def test_a_loopback_server_says_how_to_let_friends_in_and_survives_a_crash(device, serve):
    server = serve()
    host, friend, code = two_friends(server, options={"size": 11})
    phone = device(f"{server.url}/r/{code}", token=host.token, expected=NO_NETWORK)
    phone.press("Menu")
    phone.press("Invite friends")
    phone.sees("./run --lan")
    phone.press("Close")
    phone.place_stone("d4")
    server.kill()
    phone.sees("Reconnecting")
    # The players' tags let taps through, and would be missed by a look at what is on top.
    phone.find(".Tags_tag").evaluate_all(
        "(tags) => tags.map((t) => (t.style.pointerEvents = 'auto'))"
    )
    x, y = phone.middle(".notices_trouble")
    assert phone.page.evaluate(
        f"document.elementFromPoint({x + 40}, {y}).matches('.notices_trouble')"
    )
    server.start()
    friend.move(code, "c3")
    phone.place_stone("e5")
    assert host.view(code)["moves"] == ["d4", "c3", "e5"]


def test_the_result_stays_when_the_winner_leaves(device, site):
    host, friend, code = two_friends(site)
    host.do(code, "resign")
    friend.do(code, "leave")
    device(f"{site.home}/r/{code}", token=host.token).sees("Joon wins!")
