"""Nothing is played or taken back unseen, and people keep their names and their wins."""

from playwright.sync_api import expect

from hexhall import Prism
from tests.live import two_friends
from tests.plays import random_record

#: The seed of a random game for three.
FIRST_SEAT_ENDS_EARLY = 0


def at_table(device, site, guest, code, **options):
    phone = device(f"{getattr(site, 'home', site.url)}/r/{code}", token=guest.token, **options)
    phone.find(".frame_table, .People_seats").wait_for()
    return phone


def test_going_home_after_a_hint_leaves_the_game_asleep(device, serve, time):
    server = serve(time=time)
    guest = server.guest()
    code = guest.game(turn_seconds=30, options={"size": 3})
    phone = at_table(device, server, guest, code)
    time.skip(14)
    phone.press("Hint")
    phone.find(".HexBoard_preview").wait_for()
    phone.follow("Home")
    phone.sees("Just begun")
    time.skip(60)
    assert guest.view(code)["moves"] == []


def test_the_clock_stops_under_the_menu_and_a_pause_of_my_own_stays(device, site):
    guest = site.guest()
    code = guest.game(turn_seconds=90)
    phone = at_table(device, site, guest, code)
    phone.press("Menu")
    phone.press("How to play")
    guest.wait_for(code, lambda view: view["paused"])
    phone.press("Close")
    guest.wait_for(code, lambda view: not view["paused"])
    phone.press("Pause")
    phone.button("Resume").wait_for()
    version = guest.view(code)["version"]
    phone.press("Menu")
    phone.press("Close")
    phone.press("Resume")
    assert guest.wait_for(code, lambda view: not view["paused"])["version"] == version + 1


def test_time_ran_out_is_shown_until_i_move(device, serve, time):
    server = serve(time=time, bot_pause_seconds=0)
    guest = server.guest()
    code = guest.game(seats=["me", "bot:easy"], turn_seconds=60)
    phone = at_table(device, server, guest, code)
    time.skip(61)
    expect(phone.find("[data-stone]")).to_have_count(2)
    expect(phone.find(".Status_message")).to_contain_text("Time ran out")
    phone.place_stone(phone.position(server).legal_moves()[0])
    expect(phone.find(".Status_message")).not_to_contain_text("Time ran out")


def test_a_swap_is_told_on_the_screen(device, site):
    guest = site.guest()
    code = guest.game(seats=["me", "bot:normal"], options={"swap": True})
    phone = at_table(device, site, guest, code)
    phone.place_stone("d4")
    expect(phone.find(".Status_message")).to_contain_text("Normal bot swapped")


def test_an_undo_says_what_will_go_and_the_asker_hears_the_answer(device, site):
    host, friend, code = two_friends(site, options={"undo": True})
    host.do(code, "configure", stand_ins=False)
    asker, other = (at_table(device, site, guest, code) for guest in (host, friend))
    host.move(code, "d4")
    friend.move(code, "c3")
    expect(asker.find("[data-stone]")).to_have_count(2)
    asker.press("Undo")
    other.sees("Mina asks to take back 2 moves (d4, c3).")
    expect(other.find(".Marks_doomed")).to_have_count(2)
    other.press("No")
    asker.sees("Joon said no to the undo.")


def test_undo_stays_when_my_last_move_has_finished_me(device, site):
    host, friend = site.guest(), site.guest("Joon")
    code = host.room("prism", ["me", "open", "me"], options={"undo": True}, turn_seconds=None)
    host.do(code, "set_seat", seat=1, to="open")
    friend.do(code, "sit", seat=1)
    host.do(code, "set_seat", seat=2, to="me")
    host.do(code, "configure", stand_ins=False)
    view = host.do(code, "start")
    for move in random_record(Prism(3), FIRST_SEAT_ENDS_EARLY).moves:
        if view["seats"][0]["finished"]:
            break
        view = (friend if view["turn"] == 1 else host).move(code, move)
    phone = at_table(device, site, friend, code)
    phone.sees("You have no moves left.")
    expect(phone.button("Undo")).to_be_enabled()


def test_a_game_is_called_off_with_consent(device, site):
    host, friend, code = two_friends(site)
    host.do(code, "configure", stand_ins=False)
    host.move(code, "d4")
    friend.move(code, "c3")
    near, far = (at_table(device, site, guest, code) for guest in (host, friend))
    for button in ("Menu", "Call off the game", "Call it off"):
        near.press(button)
    far.press("Agree")
    far.sees("The game was called off.")
    near.press("Start")
    assert near.awaits_turn()
    assert host.view(code)["games_played"] == 0


def test_someone_who_loses_a_seat_is_told_and_comes_back_with_their_wins(device, site):
    host, friend, code = two_friends(site)
    host.do(code, "resign")
    host.do(code, "configure", options={})
    phone = at_table(device, site, friend, code)
    expect(phone.page.get_by_label("Your name")).to_have_value("Joon")
    host.do(code, "set_seat", seat=2, to="bot:easy")
    phone.sees("you lost one")
    phone.press("Join the game")
    expect(phone.find(".People_seats li").last).to_contain_text("JoonYou · 1 win")


def rename_second_seat(phone, name):
    phone.press("Menu")
    phone.press("Change name")
    phone.page.get_by_label("Name for seat 2").fill(name)
    phone.press("Save")


def test_people_are_renamed_at_the_table_and_two_sams_told_apart(device, site):
    guest = site.guest()
    code = guest.game(names=["Sam", "Joon"])
    phone = at_table(device, site, guest, code)
    rename_second_seat(phone, "Sam")
    expect(phone.find(".Tags_tag bdi")).to_have_text(["Sam (1)", "Sam (2)"])
    guest.do(code, "resign", seat=1)
    phone.sees("Sam (2) wins!")
    rename_second_seat(phone, "Mina")
    phone.sees("Mina wins!")
    expect(phone.find(".Result_first")).to_contain_text("1 win")
    phone.follow("Review")
    expect(phone.find(".Review_legend bdi")).to_have_text(["Sam (1)", "Sam (2)"])


def test_a_family_changes_game_and_keeps_its_names_and_wins(device, site):
    guest = site.guest()
    code = guest.game(names=["Sam", "Joon"])
    phone = at_table(device, site, guest, code)
    phone.press("Menu")
    phone.press("Resign")
    phone.press("Resign: Sam")
    phone.press("Keep playing")
    guest.do(code, "resign", seat=1)
    phone.press("Change game")
    phone.choose("Prism Hex")
    expect(phone.page.get_by_role("heading", name="Prism Hex")).to_be_visible()
    phone.follow("Home")
    phone.follow("Sam: 0 wins, Joon: 1 win")
    phone.press("Start")
    expect(phone.find(".Tags_tag bdi")).to_have_text(["Sam", "Joon"])


def test_a_person_named_like_a_bot_stays_a_person(device, site):
    guest = site.guest()
    code = guest.game(seats=["me", "bot:easy"], names=["master bot"])
    phone = device(f"{site.home}/g/{guest.do(code, 'resign')['game_id']}", locale="ko-KR")
    expect(phone.find(".Review_legend bdi")).to_have_text(["master bot", "쉬움 봇"])


def test_taking_over_a_bots_won_game_is_not_my_win(device, site):
    host, late = site.guest(), site.guest("Joon")
    plan = {"options": {"size": 5}, "setup": {"black": ["c1", "c2"]}, "online": True}
    code = host.game(seats=["bot:normal", "me"], **plan)
    for ply, move in ((1, "a1"), (3, None)):
        view = host.wait_for(code, lambda view, ply=ply: len(view["moves"]) == ply)
        if move:
            host.move(code, move)
    assert view["phase"] == "playing"
    late.do(code, "sit", seat=1)
    phone = at_table(device, site, late, code)
    host.do(code, "resign")
    phone.sees("Normal bot wins!")
    phone.sees("A win counts only for someone who made most")


def test_the_wake_lock_is_asked_for_again_on_a_tap(device, site):
    guest = site.guest()
    phone = device("about:blank", token=guest.token)
    # As in WebKit, which refuses unless the page has just been tapped.
    phone.context.add_init_script(
        """window.granted = 0;
        addEventListener("touchstart", () => { window.tapped = true; }, true);
        Object.defineProperty(navigator, "wakeLock", { value: { async request() {
            if (!window.tapped) throw new DOMException("no tap", "NotAllowedError");
            window.granted++;
            return { released: false, async release() {} };
        } } });"""
    )
    phone.page.goto(f"{site.home}/r/{guest.game()}")
    phone.awaits_turn()
    assert phone.page.evaluate("granted") == 0
    phone.place_stone("d4")
    assert phone.page.evaluate("granted") == 1


def test_the_timer_stops_under_anothers_gem_box_on_one_screen(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me"] * 3)
    phone = at_table(device, site, guest, code)
    phone.find("button.Tags_tag").last.tap()
    phone.press("Gem box")
    guest.wait_for(code, lambda view: view["paused"])
    phone.press("Close")
    guest.wait_for(code, lambda view: not view["paused"])


def test_the_shared_picture_tells_who_resigned(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "bot:beginner", "bot:beginner"])
    guest.do(code, "resign"), guest.do(code, "skip")
    guest.wait_for(code, lambda view: view["phase"] == "over")
    phone = at_table(device, site, guest, code)
    phone.page.evaluate(
        """() => {
            const pen = CanvasRenderingContext2D.prototype, write = pen.fillText;
            window.written = [];
            pen.fillText = function (...given) {
                written.push(given[0]);
                write.apply(this, given);
            };
        }"""
    )
    phone.press("Share")
    phone.find(".Share_poster img").wait_for()
    (line,) = (text for text in phone.page.evaluate("written") if "Resigned" in text)
    assert "left" in line
