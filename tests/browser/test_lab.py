from statistics import fmean

from playwright.sync_api import expect

from hexhall.geometry import Cell, orientations, polyhexes


def draw(phone, shape):
    lies = (
        way
        for way in orientations(shape)
        if all(abs(q + r - 1) <= 3 and -3 <= r <= 3 for q, r in way)
    )
    for q, r in next(lies):
        phone.find(f"[data-pad='{q - 1},{r}']").tap()


def test_the_lab_draws_finds_browses_and_prints_the_finds(device, site):
    phone = device(f"{site.home}/lab")
    for cell in ("0,0", "0,1", "1,0"):
        phone.find(f"[data-pad='{cell}']").tap()
    for fact in ("2 orientations", "3 mirror lines", "every 120°", "one of the game's 18"):
        phone.sees(fact)
    phone.press("Clear")
    phone.choose("Find all")
    for number, shape in enumerate(polyhexes(4), 1):
        draw(phone, shape)
        phone.press("Add it")
        phone.sees(f"{number} of 7 found")
        if number == 2:
            draw(phone, [type(cell)(cell.r, cell.q) for cell in shape])
            phone.press("Add it")
            phone.sees("That is number 2 again")
    phone.sees("You have found them all!")
    phone.choose("Browse")
    phone.choose("7")
    expect(phone.find(".shapes_shapes button")).to_have_count(333)
    phone.press("Shape 1")
    phone.sees("3 orientations")
    phone.sees("not in the game's set")
    phone.choose("Print")
    phone.page.get_by_label("Sheet").select_option("found")
    phone.sees("4 cells: 7 of 7 found")
    expect(phone.find(".paper_leaf figure")).to_have_count(7)


def fits(shape, gap):
    return any(
        all(cell.moved(place) in gap for cell in way)
        for way in orientations(shape)
        for place in gap
    )


def test_the_lab_states_its_facts_each_with_a_picture(device, site):
    phone = device(f"{site.home}/lab")
    phone.choose("Facts")
    phone.page.reload()
    for fact in (
        "288 of 295 cells: 98%",
        "216 of 241 cells: 90%",
        "432 of 463 cells: 93%",
        "Why 4 people is tightest",
        "only 7 cells to spare",
        "34 shapes, and 18 are ours",
        "5 cells: 8 of 22",
        "A bridge is 3 radii long",
    ):
        phone.sees(fact)
    expect(phone.find(".shapes_shapes > .shapes_ours")).to_have_count(18)
    expect(phone.find("section:has(svg, .FactCards_measure)")).to_have_count(5)
    gaps, means = [set(map(Cell._make, gap)) for gap in polyhexes(7)], []
    for ways in (3, 6, 12):
        alike = [shape for shape in polyhexes(5) if len(orientations(shape)) == ways]
        means.append(fmean(sum(fits(shape, gap) for gap in gaps) for shape in alike))
        phone.sees(f"{ways} orientations: fits {int(means[-1] + 0.5)} gaps")
    assert means == sorted(means)


def pages_of(phone):
    return {phone.page.pdf(format=paper).count(b"/Type /Page\n") for paper in ("A4", "Letter")}


def test_the_lab_prints_a_worksheet_and_a_playable_set(device, site):
    phone = device(f"{site.home}/lab?part=print")
    sheet, key = (phone.find(".paper_leaf").nth(n) for n in (0, 1))
    expect(key.locator(".Worksheet_blank")).to_have_text(
        ["7", "2", "3", "6", "12", "yes", "yes", "no", "no", "4", "3"]
    )
    assert set(sheet.locator(".Worksheet_blank").all_inner_texts()) == {""}
    assert pages_of(phone) == {2}

    phone.page.get_by_label("Sheet").select_option("quick 5")
    expect(phone.find(".GameSet_cutouts > svg")).to_have_count(5 * 9)
    phone.sees("Quick Prism Hex set, 5 players · How to play")
    expect(phone.find(".PrismBoard_star")).to_have_count(5)
    assert pages_of(phone) == {1 + 1 + 3}

    phone.page.get_by_label("Sheet").select_option("prism 6")
    expect(phone.find(".GameSet_cutouts > svg")).to_have_count(6 * 18)
    assert pages_of(phone) == {1 + 4 + 6}
    phone.page.emulate_media(media="print")
    phone.resize((718, 1000))
    scales, fills, star = phone.page.evaluate(
        """() => [
            [...document.querySelectorAll('[data-paper] svg')].map((svg) => svg.getScreenCTM().a),
            [...document.querySelectorAll('.GameSet_cutouts .Gem_body')]
                .map((b) => getComputedStyle(b).fill),
            getComputedStyle(document.querySelector('.PrismBoard_star.prismSkin_colour6')).stroke,
        ]"""
    )
    assert {round(scale * 25.4 / 96, 1) for scale in scales} == {8}
    assert len(set(fills)) == 6
    assert star == "rgb(0, 0, 0)"
