"""A class's lesson and a family's table, from an empty server."""

import csv
import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.device import DESKTOP, HOST, TABLET
from tests.live import eventually, free_port
from tests.plays import position_of

NAMES = ["김민수", "이지아", "=1+1", "Zoë", "박서준", "Ann", "Bob", "Cat"]
CLASS_LIST = "3학년 2반\n\n번호\t이름\t비고\n" + "\n\n".join(
    f"{number}\t{name}\t" for number, name in enumerate(NAMES, 1)
)
#: Sockets fail while the server is down.
EXPECTED = "WebSocket|ERR_CONNECTION"


def make_group(device, name):
    device.page.get_by_role("link", name="Groups").click()
    device.page.get_by_label("The group's name").fill(name)
    device.button("Make the group").click()
    device.page.wait_for_url(re.compile(r"/group/\d{8}"))
    return device.page.url[-8:]


def add_names(device, text, button):
    device.button("Add names").click()
    device.find("dialog textarea").fill(text)
    device.button(button).click()
    expect(device.find("dialog")).to_have_count(0)


def rows(device, selector):
    lines = device.find(f"{selector} tbody tr").all()
    return [[cell.strip() for cell in line.inner_text().split("\t")] for line in lines]


class Lesson:
    """Each game's first move is made on the page, and the others by the same guests' requests."""

    def __init__(self, server, teacher, code):
        self.server, self.teacher, self.code = server, teacher, code
        self.organiser, self.rng = teacher.guest(server), Random(1)
        #: By name.
        self.pupils, self.games = {}, Counter()

    def click(self, name):
        self.teacher.button(name).last.click()

    def tables(self, round_):
        """Each table's room and its pupils' names, once every device has gone there by itself."""
        self.teacher.sees(f"Round {round_} of 2")
        view = self.organiser.group(self.code)
        names = {member["id"]: member["name"] for member in view["members"]}
        tables = {t["room"]: [names.get(m) for m in t["members"]] for t in view["event"]["tables"]}
        for room, seated in tables.items():
            self.games.update(filter(None, seated))
            for pupil in {self.pupils[name] for name in seated if name}:
                pupil.page.wait_for_url(f"**/r/{room}")
        expect(self.teacher.find(".Wall_drawing > svg")).to_have_count(len(tables))
        return tables

    def move_on_the_page(self, room, seated):
        view = self.organiser.view(room)
        pupil = self.pupils[seated[view["turn"] - 1]]
        assert pupil.awaits_turn()
        expect(pupil.button("Pause")).to_have_count(0)
        if view["game"] == "hex":
            pupil.place_stone(position_of(view).legal_moves()[0])
        else:
            pupil.place_piece()

    def play_out(self, room, seated):
        guests = [name and self.pupils[name].guest(self.server) for name in seated]
        view = self.organiser.view(room)
        position = position_of(view)
        while view["turn"]:
            ply = len(view["moves"])
            if guest := guests[view["turn"] - 1]:
                view = guest.do(room, "move", ply=ply, move=position.random_move(self.rng))
            else:
                view = self.organiser.wait_for(room, lambda v, ply=ply: len(v["moves"]) > ply)
            for move in view["moves"][ply:]:
                position = position.play(move)

    def round(self, number):
        tables = self.tables(number)
        for table in tables.items():
            self.play_out(*table)
        return tables


@pytest.fixture
def school(serve):
    port = free_port()
    home = f"http://{HOST}:{port}"
    quick = {"bot_pause_seconds": 0, "commands_per_guest_per_second": 10_000, "bot_workers": 1}
    server = serve(port=port, public_url=home, stand_in_seconds=600, **quick)
    yield server, home
    assert "Traceback" not in server.log


@pytest.mark.journey
def test_a_class_plays_both_games_from_one_code(device, school):
    server, home = school
    teacher = device(home, DESKTOP, expected=EXPECTED)
    assert not teacher.page.evaluate("isSecureContext")
    code = make_group(teacher, "3학년 2반")
    add_names(teacher, CLASS_LIST, "Add 8 names")
    teacher.page.get_by_role("link", name="Wall for a projector").click()
    lesson = Lesson(server, teacher, code)
    pupils = lesson.pupils

    # The first types the code, and the others come by the QR's link.
    pupils[NAMES[0]] = device(home, expected=EXPECTED)
    pupils[NAMES[0]].page.get_by_label("Code or link").fill(
        teacher.find(".Invite_code").inner_text()
    )
    pupils[NAMES[0]].page.keyboard.press("Enter")
    link = teacher.page.get_by_label("Link", exact=True).input_value()
    for name in NAMES[:-1]:
        pupils[name] = pupils.get(name) or device(link, expected=EXPECTED)
        pupils[name].press(name)
    pupils["Cat"] = pupils["Bob"]
    pupils["Bob"].press("Share this device")
    pupils["Bob"].find("dialog").get_by_role("button", name="Cat").tap()
    teacher.sees("Joined: 8")

    lesson.click("Start an event")
    teacher.page.get_by_role("radio", name="Hex", exact=True).click()
    teacher.page.get_by_label("Board size").select_option("3")
    teacher.page.get_by_label("Rounds").select_option("2")
    lesson.click("Start")
    tables = lesson.tables(1)
    shared = next(room for room, seated in tables.items() if {*seated} == {"Bob", "Cat"})
    for _ in range(2):
        lesson.move_on_the_page(shared, tables[shared])
    expect(teacher.find(".Wall_boards [data-stone]")).to_have_count(2)

    pupils["Late"] = device(link, expected=EXPECTED)
    pupils["Late"].page.get_by_label("Your name").fill("Late")
    pupils["Late"].press("Join")
    teacher.sees("Playing from the next round: Late")

    lesson.click("Pause all")
    pupils["Bob"].sees("The organiser has paused every table.")
    server.kill()
    server.start()
    lesson.click("Resume all")
    expect(pupils["Bob"].find("[data-curtain]")).to_have_count(0)
    expect(pupils["Bob"].find("[data-stone]")).to_have_count(2)

    # Ann's device dies, and her table is given to her opponent.
    pupils["Ann"].page.close()
    stuck = next(room for room, seated in tables.items() if "Ann" in seated)
    (opponent,) = set(tables.pop(stuck)) - {"Ann"}
    teacher.find(".Wall_boards > button").filter(has_text="Ann").filter(has_text="Away").click()
    lesson.click(f"Give {opponent} the win")
    lesson.click("End the table")
    pupils[opponent].page.wait_for_url(f"**/group/{code}")
    for table in tables.items():
        lesson.play_out(*table)
    pupils["Bob"].find("[data-outcome]").wait_for()
    teacher.find(".Wall_boards > button").filter(has_text="Bob").click()
    teacher.page.get_by_role("link", name="Review").click()
    teacher.find(".Review_review [data-cell]").first.wait_for()
    teacher.page.get_by_role("link", name="Back to the group").click()
    teacher.sees("Away: Ann")
    lesson.click("Leave out")
    pupils["Bob"].page.wait_for_url(f"**/group/{code}")
    lesson.click("Next round")
    second = lesson.round(2)
    met = [frozenset(seated) for seated in (*tables.values(), *second.values())]
    assert [two for two, times in Counter(met).items() if times > 1] == [{"Bob", "Cat"}]
    teacher.sees("Final ranking")
    lesson.click("End the event")

    # She is given to a new device, and plays again.
    teacher.page.get_by_role("link", name="Back to the group").click()
    teacher.find(".flow_stack + .flow_stack table").get_by_role("button", name="Ann").click()
    teacher.find("dialog summary").click()
    lesson.click("Give to a new device")
    lesson.click("Free the name")
    pupils["Ann"] = device(link, expected=EXPECTED)
    pupils["Ann"].press("Ann")
    pupils["Ann"].sees("Playing here: Ann")
    teacher.page.get_by_role("link", name="Wall for a projector").click()
    lesson.click("Start an event")
    for choice in ("Prism Hex", "5", "No limit"):
        teacher.page.get_by_role("radio", name=choice, exact=True).click()
    teacher.page.get_by_label("Rounds").select_option("2")
    lesson.click("Start")
    tables = lesson.tables(1)
    assert sorted(map(len, tables.values())) == [4, 5]
    lesson.move_on_the_page(*next(iter(tables.items())))
    expect(teacher.find(".Wall_boards [data-piece]")).to_have_count(1)
    for table in tables.items():
        lesson.play_out(*table)
    lesson.click("Next round")
    lesson.round(2)
    teacher.sees("Final ranking")
    ranking = rows(teacher, ".Wall_ranks")

    teacher.page.get_by_role("link", name="Back to the group").click()
    teacher.find(".Fold_fold > summary").click()
    lesson.click("Save results")
    with teacher.page.expect_download() as download:
        lesson.click("Download the ranking (CSV)")
    assert download.value.suggested_filename == "3학년 2반 - ranking.csv"
    saved = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert "'=1+1" in [row["Name"] for row in saved]
    assert {row["Name"].lstrip("'"): int(row["Games"]) for row in saved} == lesson.games
    assert [lesson.games[name] for name in ("김민수", "Ann", "Late")] == [4, 3, 3]
    assert [
        [
            row["Event 2 (Prism Hex) rank"],
            row["Name"].lstrip("'"),
            row["Event 2 (Prism Hex) points"],
        ]
        for row in saved
    ] == [line[:3] for line in ranking]
    teacher.page.get_by_role("link", name="Ranking to print").click()
    teacher.page.get_by_label("Event", exact=True).select_option(label="1. Hex")
    expect(teacher.find(".Printout_printout [role=status]")).to_have_text("Hex · Final ranking")
    teacher.page.emulate_media(media="print")
    expect(teacher.find(".Printout_printout .Ledger_ledger")).to_have_count(3)
    expect(teacher.button("Print")).to_be_hidden()


def test_a_family_keeps_its_table_on_one_tablet(device, site):
    tablet = device(site.home, TABLET)
    code = make_group(tablet, "The Kims")
    add_names(tablet, "Mum\nDad\nMina", "Add 3 names")

    def begin(*names):
        tablet.press("Play a game")
        tablet.choose("Hex")
        tablet.page.get_by_label("Board size").select_option("3")
        for name in names:
            tablet.find("dialog").get_by_role("button", name=name).tap()
        tablet.press("Start")

    def first_to_move_wins(winner):
        for cell in ("b2", "a1", "b1", "a2", "b3"):
            tablet.place_stone(cell)
        tablet.sees(f"{winner} wins!")

    begin("Mina", "Dad")
    first_to_move_wins("Mina")
    first = tablet.code
    tablet.press("Play again")
    eventually(lambda: tablet.settle() or tablet.code != first)
    first_to_move_wins("Dad")
    expect(tablet.find(".Result_first")).not_to_contain_text("1 win")
    tablet.follow("Standings")
    begin("Mina", "Mum")
    assert tablet.awaits_turn()
    tablet.press("Hint")
    tablet.find(".HexBoard_preview").wait_for()
    tablet.page.reload()
    first_to_move_wins("Mina")

    tablet.page.goto(site.home)
    tablet.follow("Groups")
    tablet.follow("The Kims")
    tablet.sees("Finished, unrated")
    mina, dad, mum = rows(tablet, ".flow_stack + .flow_stack table")
    assert [line[1:4] for line in (dad, mina, mum)] == [
        ["Dad", "2", "1"],
        ["Mina", "3", "2"],
        ["Mum", "1", "0"],
    ]
    assert (dad[4][-1], mina[4][-1], mum[4]) == ("?", "?", "–")
    tablet.find(".flow_stack + .flow_stack table").get_by_role("button", name="Mina").tap()
    tablet.sees("Head to head")
    assert rows(tablet, "dialog") == [["Dad", "1", "0", "1"], ["Mum", "1", "0", "0"]]
    tablet.press("Close")
    tablet.press("Manage the game of Dad and Mina")
    tablet.page.get_by_role("checkbox", name="This game counts").tap()
    tablet.press("Close")
    eventually(
        lambda: rows(tablet, ".flow_stack + .flow_stack table")[0][1:4] == ["Mina", "2", "2"]
    )
    tablet.follow("Finished, unrated")
    tablet.find(".Review_review [data-cell]").first.wait_for()
    tablet.follow("Back to the group")
    tablet.page.wait_for_url(f"**/group/{code}")


def test_everyone_is_sent_to_a_lesson_and_called_back(device, site):
    teacher = site.guest()
    code = teacher.found()
    wall = device(f"{site.home}/group/{code}/wall", DESKTOP, token=teacher.token)
    pupil = device(f"{site.home}/group/{code}")
    pupil.page.get_by_label("Your name").fill("Mina")
    pupil.press("Join")
    pupil.sees("Playing here: Mina")

    def send_to(address):
        wall.button("Send to a lesson").click()
        wall.page.get_by_label("Where to").select_option(address)
        wall.button("Send everyone").click()
        pupil.page.wait_for_url(f"**{address}")
        wall.sees("Not yet: Mina")

    send_to("/learn/prism/start")
    assert pupil.awaits_turn()
    pupil.place_piece()
    wall.sees("Finished: 1 of 1")
    # A call fetches a device once, and does not hold it.
    pupil.page.go_back()
    pupil.page.wait_for_url(f"**/group/{code}")
    pupil.page.reload()
    pupil.sees("You have finished it.")
    send_to("/lab")
    pupil.press("I have finished")
    wall.sees("Finished: 1 of 1")
    send_to("/puzzle/1")
    wall.button("Call everyone back").click()
    pupil.page.wait_for_url(f"**/group/{code}")


def test_two_phones_play_again_and_a_known_name_is_not_taken_twice(device, site):
    mum = site.guest()
    code = mum.found("The Kims")
    mum.tell_group(code, "add_names", names=["Mum", "Dad"])
    hers = device(f"{site.home}/group/{code}", token=mum.token)
    his = device(f"{site.home}/group/{code}", expected="409")
    his.page.get_by_label("Your name").fill("dad")
    his.press("Join")
    his.sees("The group has the name dad already.")
    mum.tell_group(code, "release", member=2)
    his.press("Dad")
    his.press("Play a game")
    his.choose("Hex")
    his.find("dialog").get_by_role("button", name="Mum").tap()
    his.press("Start")
    played = set()
    for asker in (his, hers, None):
        room = eventually(
            lambda: {table["room"] for table in mum.group(code)["games"]} - played
        ).pop()
        played.add(room)
        for phone in (hers, his):
            phone.page.wait_for_url(f"**/r/{room}")
        assert [seat["name"] for seat in mum.view(room)["seats"] if seat["mine"]] == ["Mum"]
        if asker:
            mum.do(room, "resign")
            asker.press("Play again")
    expect(his.button("Play again")).to_have_count(0)
    his.find("[data-turn-id]").wait_for()
    mum.request("DELETE", f"/api/groups/{code}")
    his.sees("It may have been deleted.")


def test_a_groups_game_over_days_is_played_on_separate_devices(device, site):
    mum = site.guest()
    code = mum.found("The Kims")
    for guest, name in ((mum, "Mum"), (site.guest(), "Gran")):
        guest.tell_group(code, "join", name=name)
    phone = device(f"{site.home}/group/{code}", token=mum.token)
    phone.press("Play a game")
    phone.choose("Hex")
    phone.find(".names_names").get_by_role("button", name="Mum").tap()
    phone.find(".names_names").get_by_role("button", name="Gran").tap()
    phone.choose("All on this screen")
    phone.choose("Days a move")
    expect(phone.page.get_by_text("All on this screen")).to_have_count(0)
    phone.press("Start")
    view = mum.view(phone.code)
    assert (view["clock"], [seat["mine"] for seat in view["seats"]]) == ({"days": 3}, [True, False])


def test_a_child_who_picked_the_wrong_name_leaves_and_the_name_is_back(device, site):
    teacher = site.guest()
    code = teacher.found()
    teacher.tell_group(code, "add_names", names=["Ann", "Bob"], offered=True)
    phone = device(f"{site.home}/group/{code}")
    phone.press("Ann")
    phone.press("Wrong name, or leaving?")
    phone.press("Leave the group")
    phone.sees("The name goes back on the organiser's list")
    phone.press("Leave the group")
    expect(phone.find(".names_names button")).to_have_text(["Ann", "Bob"])
