"""A group's pages, and its wall."""

from hexhall import Hex, Prism
from tests.browser.classroom import BOARD, CLASS, Classroom
from tests.plays import random_record


def groups(tour):
    tour.open("/groups", "form")
    yield "my-groups"
    me, code = tour.guest, tour.guest.found()
    tour.open(f"/group/{code}", tour.qr)
    tour.press("groups.names.title")
    tour.me.find("dialog textarea").fill("번호\t이름\t비고\n1\t김민수\t전학\n2\t이지아\n3\tJoon")
    yield from tour.dialog("add-names", "dialog [role=status] p")
    me.tell_group(code, "add_names", names=["김민수", "이지아"], offered=True)
    names = ["박서준", "Joon", "Alexandra Konstantinopoulos", "Joon", "최하은"]
    pupils = {
        p.tell_group(code, "join", name=n)["me"]: p for n in names for p in [tour.site.guest()]
    }
    for pupil in pupils.values():
        tour.stays(pupil, code, "groups")
    tour.press("groups.event.start")
    yield from tour.dialog("event-setup")
    tour.open(f"/group/{code}/wall", tour.qr)
    yield "wall-waiting"
    for game in ("prism", "hex"):
        view = me.tell_group(
            code,
            "start_event",
            game=game,
            rounds=2,
            turn_seconds=None,
            options={"players": 3} if game == "prism" else {},
        )
        table = next(t for t in view["event"]["tables"] if None not in t["members"])
        seated = [pupils[member] for member in table["members"]]
        record = random_record(Prism(len(seated)) if game == "prism" else Hex(), 1)
        for mover, move in zip(record.movers[:9], record.moves, strict=False):
            seated[mover - 1].move(table["room"], move)
        if game == "prism":
            me.tell_group(code, "end_table", table=table["id"], winners=[1])
            me.tell_group(code, "end_event")
    seated[0].do(table["room"], "resign")
    tour.awaits(tour.text("groups.table.finished"))
    tour.awaits(f"{BOARD} [data-stone]")
    yield "wall"
    tour.me.find(f"button:has({BOARD})").last.click()
    yield from tour.dialog("wall-board")
    me.tell_group(code, "assign", address="/puzzle/1")
    tour.open(f"/group/{code}", tour.text("puzzles.puzzle"))
    yield "group"
    tour.me.find("table").last.get_by_role("button").first.click()
    yield from tour.dialog("member", "dialog table")
    me.tell_group(code, "end_event")
    tour.me.find("summary").filter(has_text=tour.t["groups.more"]).click()
    for part in ("game", "task", "results", "settings"):
        tour.press(f"groups.{part}.title")
        yield from tour.dialog(f"group-{part}")
    tour.open(f"/group/{code}/print", "article table")
    yield "printout"
    teacher = tour.site.guest()
    other = teacher.found()
    teacher.tell_group(other, "add_names", names=names, offered=True)
    tour.open(f"/group/{other}", tour.text("groups.join.pick"))
    yield "join-group"


def pupil(tour):
    """A class's event, as one of its players sees it."""
    teacher, other = tour.site.guest(), tour.site.guest()
    code = teacher.found()
    tour.guest.tell_group(code, "join", name="남궁하늘")
    other.tell_group(code, "join", name="Alexandra Konstantinopoulos")
    tour.stays(other, code, "groups")
    tour.open(f"/group/{code}", tour.button("groups.wrongName"))
    yield "pupil-waiting"
    view = teacher.tell_group(code, "start_event", game="hex", rounds=1, turn_seconds=None)
    (table,) = view["event"]["tables"]
    tour.stays(other, table["room"])
    tour.awaits("[data-seats]")
    yield "pupil-table"
    teacher.tell_group(code, "pause")
    tour.awaits(tour.text("groups.pausedByOrganiser"))
    yield "pupil-paused"
    teacher.tell_group(code, "end_table", table=table["id"], winners=[1])
    tour.awaits(tour.text("groups.event.final"))
    yield "pupil-ranking"


def walls(tour):
    """Whole classes, some of whom are away."""
    room = Classroom(tour, CLASS)
    room.open_wall()
    yield "wall-26-waiting"
    room.start("hex")
    yield "wall-26-hex"
    room.finish_round()
    tour.me.sees(tour.t["groups.event.final"])
    yield "wall-26-final"
    tour.awaits(tour.button("groups.event.start"))
    yield "wall-26-final"
    tour.open(f"/group/{room.code}", "table button")
    yield "group-26"
    room.open_wall()
    room.start("prism", players=4)
    yield "wall-26-prism"
    room = Classroom(tour, CLASS[:12])
    room.open_wall()
    room.start("hex")
    yield "wall-six-boards"
