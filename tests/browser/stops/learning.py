"""Lessons, puzzles, the rating and the lab."""

from hexhall.learn.lessons import follow, judged
from tests.learn.solutions import HEX, LESSONS, piece_of, way_to

REMEMBER = """(marks) => {
    localStorage.setItem("hexhall.progress", JSON.stringify({ marks }));
    dispatchEvent(new StorageEvent("storage"));
}"""


def lessons(tour):
    tour.open("/learn/hex", "li summary")
    tour.me.find("li summary").first.click()
    yield "learn"
    tour.open("/learn/prism/cut", "[data-piece]")
    yield "lesson-prism"
    tour.open("/learn/prism/blocking", "[data-piece]")
    yield "lesson-blocking"
    tour.open("/learn/hex/openings", "[data-cell]")
    yield "lesson-hex"
    tour.open("/puzzle/30", "[data-stone]")
    yield "puzzle"
    tour.open("/puzzles/hex", tour.text("hex.puzzles.themes.mend.0"))
    yield "puzzles"
    tour.open("/daily/prism", "[data-piece]")
    yield "daily"
    tour.open("/puzzle/3", "[data-stone]")
    tour.me.settle()
    tour.me.page.mouse.click(*tour.me.spot("a1"))
    tour.button("learn.again").wait_for(timeout=90_000)
    yield "puzzle-failed"


def further_lessons(tour):
    """The middle game of Prism Hex, and Hex on large boards."""
    for name in ("reserve", "keep", "block-next", "split"):
        tour.open(f"/learn/prism/{name}", "[data-piece]")
        yield f"lesson-{name}"
    tour.open("/first-moves?size=19", tour.me.find("[data-kind=even] > :nth-child(9)"))
    yield "first-moves"
    tour.open(f"/puzzle/{[one.size for one in HEX].index(11) + 1}", "[data-stone]")
    yield "puzzle-large"


def near_miss(lesson):
    """A wrong move that counts a cell which the right move, shown with ticks, covers too."""

    def is_near(move):
        told = follow(lesson, [move])
        return told.missed and {*told.drawing.counted} & {*told.missed.split(",")}

    return next(filter(is_near, judged(lesson, [])[1].legal_moves()))


def progress(tour):
    """A lesson that counts is failed and then done, and what has been done has its tick."""

    def try_out(move):
        tour.me.find(f"[data-name={piece_of(move)}]").click()
        tour.me.step_to(move)

    tour.open("/learn/prism/cover", "[data-name]")
    try_out(near_miss(LESSONS["prism/cover"]))
    tour.press("play.place")
    tour.awaits(tour.button("learn.showMe"))
    yield "lesson-failed"
    tour.press("learn.again")
    try_out(*way_to("done", LESSONS["prism/cover"]))
    tour.me.find("output svg").wait_for()
    yield "lesson-counted"
    tour.press("play.place")
    tour.awaits("[data-my-turn=false] p[role=alert]")
    yield "lesson-done"
    done = [f"/learn/{name}" for name in LESSONS if name.startswith("hex/")][:9]
    tour.me.page.evaluate(REMEMBER, done)
    tour.open("/learn/hex", "li summary")
    tour.me.find("li summary").first.click()
    yield "chapter-done"


def rating(tour):
    """With no game, with one and its result, and with sixty."""
    tour.open("/rating/prism", "[data-level]")
    yield "rating-none"
    code = tour.guest.game("hex", ["me", "bot:normal"])
    tour.guest.send(code, "resign")
    tour.open(f"/r/{code}", ".NextStep_nextStep")
    yield "rating-result"
    tour.open("/rating/hex", tour.text("rating.settling"))
    yield "rating-first"
    levels = ["easy", "casual", "normal", "skilled"]
    games = [f"rated hex 11 {n} even {levels[n // 15]}{'++-+-'[n % 5]}" for n in range(60)]
    tour.me.page.evaluate(REMEMBER, [*games, "beat hex normal"])
    tour.awaits(".History_curve")
    yield "rating-graph"
    tour.me.find(".Fold_fold > summary").click()
    yield "rating-games"


def learners(tour):
    """One learner becomes two, and then the longest name is on each kind of screen."""
    page = tour.me.page
    tour.open("/learners", "input[name=first]")
    yield "learners-one"
    page.locator("input[name=name]").fill("Alexandra Konstantinopoulos")
    tour.press("learners.add")
    tour.awaits("li + li")
    yield "learners-two"
    page.locator("li > button").first.click()
    yield from tour.dialog("learners-rename")
    page.locator("li > button").last.click()
    yield from tour.dialog("learners-remove")
    tour.open("/", ".LearnerButton_chosen")
    yield "home-learners"
    tour.me.find(".LearnerButton_chosen").click()
    yield from tour.dialog("learners-choice")
    tour.open("/learn/hex", "li summary")
    yield "learn-learners"
    tour.open("/daily/prism", "[data-piece]")
    yield "daily-learners"
    code = tour.guest.game("hex", ["me", "bot:normal"], names=["Alexandra Konstantinopoulos", ""])
    tour.guest.send(code, "resign")
    tour.open(f"/r/{code}", ".NextStep_nextStep")
    yield "result-learners"


def lab(tour):
    tour.open("/lab", "[data-pad]")
    for cell in ("0,0", "0,1", "1,-1", "-1,0"):
        tour.me.find(f"[data-pad='{cell}']").click()
    yield "lab-draw"
    tour.choose("prism.lab.parts.find")
    tour.press("prism.lab.add")
    yield "lab-find"
    for part, ready in (
        ("browse", "[role=status] + * button svg"),
        ("facts", "section h2"),
        ("print", "main:has(select) section svg"),
    ):
        tour.choose(f"prism.lab.parts.{part}")
        tour.awaits(ready)
        yield f"lab-{part}"
