"""Quick Prism Hex from the home page to its result: four colleagues, and one small child."""

from playwright.sync_api import expect

from hexhall import Prism
from tests.browser.seated import says
from tests.browser.test_online import join
from tests.browser.test_setup import follow_the_hand

NAMES = ["Mina", "Joon", "Sam", "Ana"]
#: A preview or a queued move may lose a race with its turn.
TOO_LATE = "status of 409"


def queue_a_piece(phone):
    phone.press("Find the next fit")
    move = phone.preview
    phone.press("Place")
    expect(phone.find("[data-queued]")).to_have_attribute("data-queued", move)
    return move


def test_four_phones_play_for_coffee_with_queued_moves_and_timeouts(device, serve, time):
    server = serve(time=time)
    host = device(server.url, expected=TOO_LATE)
    host.follow("Play: Prism Hex")
    host.choose("Quick")
    host.choose("Friends on their own devices")
    host.page.get_by_label("Your name").fill(NAMES[0])
    host.press("Make a room")
    link = f"{server.url}/r/{host.code}"
    phones = [host, *(join(device(link, expected=TOO_LATE), name) for name in NAMES[1:])]
    host.unfold()
    host.choose("Coffee")
    expect(phones[3].find(".Page_foot")).to_contain_text("For coffee")
    host.press("Start")
    host.find(".frame_table").wait_for()
    guest, code = host.guest(server), host.code

    def at_ply(ply):
        view = guest.wait_for(code, lambda view: len(view["moves"]) >= ply)
        for phone in phones:
            expect(phone.find(".frame_table")).to_have_attribute(
                "data-turn-id", str(view["turn_id"])
            )
        return view

    def run_out(ply):
        time.skip(guest.view(code)["seconds_left"] + 0.1)
        return at_ply(ply)

    # One move brings two more, and the second of those phones is not even on the page.
    queued = [queue_a_piece(phone) for phone in phones[1:3]]
    expect(host.find("[data-queued]")).to_have_count(0)
    phones[2].page.goto("about:blank")
    first = host.place_piece()
    phones[2].page.goto(link)
    view = at_ply(3)
    assert (view["moves"], view["turn_seconds"]) == ([first, *queued], 15)

    # Ana's time runs out on a preview, and Mina's on nothing.
    phones[3].press("Find the next fit")
    tried = phones[3].preview
    phones[3].guest(server).wait_for(code, lambda view: view["preview"] == tried)
    assert run_out(4)["moves"][3] == tried
    expect(says(phones[3])).to_contain_text("your preview was placed")
    view = run_out(5)
    assert view["last_mover"] == "timer"
    expect(says(phones[1])).to_contain_text("Time ran out for Mina")
    expect(phones[1].page.get_by_role("heading", level=1)).to_have_text("For coffee")

    # From here on, the next person always queues a move while they wait.
    while view["phase"] == "playing":
        mover, hands = view["turn"], view["board"]["hands"]
        if not hands[mover % 4]["finished"]:
            queue_a_piece(phones[mover % 4])
        phones[mover - 1].place_piece()
        view = at_ply(len(view["moves"]) + 1)

    end = host.position(server)
    assert (end.is_over, end.quick) == (True, True)
    assert len(view["moves"]) * view["turn_seconds"] <= 9 * 60
    last = [name for name, rank in zip(NAMES, end.ranks, strict=True) if rank == max(end.ranks)]
    for phone in phones:
        expect(phone.find("[data-outcome] li")).to_have_count(4)
        paying = phone.page.get_by_text("the coffee.").first
        for name in last:
            expect(paying).to_contain_text(name)


def test_a_six_year_old_finishes_a_game_by_pointing_alone(device, site):
    """After a parent's three taps, every touch is where the hand points."""
    phone = device(site.home)
    phone.follow("Play: Prism Hex")
    phone.page.get_by_label("Young children").tap()
    phone.press("Start")
    while phone.awaits_turn():
        follow_the_hand(phone)
    phone.find("[data-outcome]").wait_for()
    end = phone.position(site)
    assert (end.is_over, end.options) == (True, Prism(4, quick=True).options)
    assert end.turns_taken(1) >= 4
    expect(phone.page.get_by_text("Last place")).to_have_count(0)
    phone.button("Play again").tap(trial=True)
    phone.page.touchscreen.tap(*phone.unshielded(phone.middle(".Pointer_pointer > circle")))
    expect(phone.find("[data-outcome]")).to_have_count(0)
    assert phone.awaits_turn()
    follow_the_hand(phone)
