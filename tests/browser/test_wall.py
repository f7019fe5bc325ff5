"""The wall on a classroom's projector, where nobody scrolls."""

import pytest
from playwright.sync_api import expect

from tests.browser import eye
from tests.browser.classroom import BOARD, CLASS, Classroom
from tests.browser.device import PROJECTOR
from tests.browser.tour import Tour

LEAST_BOARD_PIXELS, LEAST_TYPE_PIXELS = 220, 12
WIDTHS_IN_SIGHT = """() => sight.survey().boards.map((board) => {
    const drawn = sight.drawnBy(board);
    return sight.holds(sight.inSight(board, drawn), drawn) ? Math.floor(sight.width(drawn)) : 0;
})"""
#: The size of each text at the tables that is wholly in sight. An ellipsis leaves one out.
WHOLE_TEXTS = """() => sight.survey().texts
    .filter(({ element }) => element.closest("button")?.querySelector("[data-cell]"))
    .filter(({ element, lines }) =>
        lines.every((line) => sight.holds(sight.inSight(element, line), line, 0.1)))
    .map(({ element, node }) => [node.data.trim(), parseFloat(sight.styleOf(element).fontSize)])"""
GAMES = {"hex": {}, "prism": {"players": 4}}


@pytest.fixture(params=["en", "ko"])
def tour(request, device, site):
    with Tour(device, site, PROJECTOR, request.param) as tour:
        yield tour


def wall_of(tour, names, game):
    room = Classroom(tour, names)
    room.open_wall()
    room.start(game, **GAMES[game])
    tour.me.settle()
    eye.teach(tour.me.page)
    return room


@pytest.mark.parametrize(("game", "pupils"), [("hex", 12), ("prism", 24)])
def test_six_boards_are_each_large_enough_to_follow(tour, game, pupils):
    wall_of(tour, CLASS[:pupils], game)
    widths = tour.me.page.evaluate(WIDTHS_IN_SIGHT)
    assert len(widths) == 6
    assert min(widths) >= LEAST_BOARD_PIXELS, f"the six boards are {widths} px wide"


@pytest.mark.parametrize("game", GAMES)
def test_a_class_of_26_reads_every_name_and_away_hides_none(tour, game):
    room = wall_of(tour, CLASS, game)
    texts = tour.me.page.evaluate(WHOLE_TEXTS)
    legible = [text for text, pixels in texts if pixels >= LEAST_TYPE_PIXELS]
    clashes = [fault for fault in eye.faults(tour.me.page) if fault.startswith("overlapped")]
    lost = [n for n in CLASS if n not in legible or any(f'"{n}"' in clash for clash in clashes)]
    assert not lost, (
        f"{len(lost)} of {len(CLASS)} names cannot be read, "
        f"and {len(room.away & {*lost})} of the {len(room.away)} that are marked Away"
    )
    assert [text for text, _ in texts].count(tour.t["lobby.away"]) == len(room.away)


def test_the_final_ranking_shows_a_whole_class(tour):
    wall_of(tour, CLASS, "hex").finish_round()
    tour.me.sees(tour.t["groups.event.final"])
    for name in CLASS:
        row = tour.me.page.get_by_role("rowheader", name=name, exact=True)
        expect(row).to_be_in_viewport(ratio=1)


def test_a_list_of_all_who_are_away_leaves_the_tables_on_the_screen(tour):
    room = wall_of(tour, CLASS, "prism")
    for table in room.tables:
        room.tell("end_table", table=table["id"], winners=[1])
    tour.close()
    away = tour.me.page.get_by_role("paragraph").filter(has_text=CLASS[0]).filter(has_text="Emma")
    expect(away).to_be_attached()
    for board in tour.me.find(f"button:has({BOARD})").all():
        expect(board).to_be_in_viewport(ratio=0.99)
