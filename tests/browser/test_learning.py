import pytest
from playwright.sync_api import expect

from hexhall import read_record
from hexhall.bots.hex.solving import Solver
from hexhall.games.prism.kit import PIECE_OF_SHAPE
from hexhall.geometry import normalise, orientations, parse_cell, polyhexes
from hexhall.learn.hex.puzzles import puzzles
from tests.browser.device import TABLET
from tests.learn.solutions import LESSONS, way_to


def place_exactly(phone, move):
    """Chooses the piece, and steps through its fits until this one shows."""
    piece, before = PIECE_OF_SHAPE[normalise(map(parse_cell, move.split(",")))], phone.turn_id
    phone.find(f"[data-name={piece}]").tap()
    for _ in range(400):
        phone.page.keyboard.press("n")
        if phone.find("[data-preview]").get_attribute("data-preview") == move:
            break
    assert phone.preview == move
    phone.press("Place")
    phone.moved_on_from(before)


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_every_lesson_is_completed_in_order(device, site, game):
    names = [name for name in LESSONS if name.startswith(game)]
    phone = device(site.home)
    phone.follow("Learn")
    phone.find(f"a[href='/learn/{names[0]}']").tap()
    for name in names:
        phone.page.wait_for_url(f"**/learn/{name}")
        for move in way_to("done", LESSONS[name]):
            assert phone.awaits_turn()
            phone.place_stone(move) if game == "hex" else place_exactly(phone, move)
        phone.find(".result.done").wait_for()
        if name == "hex/no-draws":
            phone.press("Fill the board at random")
            phone.sees("Draws: 0")
        phone.follow("Next")
    expect(phone.find(".entries .done")).to_have_count(len(names))


def test_a_puzzle_is_failed_and_then_solved(device, site):
    puzzle, phone = puzzles()[0], device(f"{site.home}/puzzle/1")
    solver = Solver(puzzle.size)
    right = solver.solve(puzzle.start).move
    phone.place_stone(next(move for move in puzzle.start.legal_moves() if move != right))
    phone.sees("That loses to")
    assert phone.find(".refutation").count() >= 1
    phone.press("Try again")
    phone.find(".table[data-my-turn=true]").wait_for()
    position = puzzle.start
    while phone.awaits_turn():
        stones = {stone.get_attribute("data-stone") for stone in phone.find("[data-stone]").all()}
        for reply in stones.intersection(position.legal_moves()):
            position = position.play(reply)
        move = solver.solve(position).move or position.legal_moves()[0]
        phone.place_stone(move)
        position = position.play(move)
    phone.sees("Solved!")


def draw(phone, shape):
    lies = (
        way
        for way in orientations(shape)
        if all(abs(q + r - 1) <= 3 and -3 <= r <= 3 for q, r in way)
    )
    for q, r in next(lies):
        phone.find(f"[data-pad='{q - 1},{r}']").tap()


def test_the_lab_draws_finds_browses_and_prints(device, site):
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
    expect(phone.find(".shapes button")).to_have_count(333)
    phone.press("Shape 1")
    phone.sees("3 orientations")
    phone.sees("not in the game's set")
    phone.choose("Print")
    expect(phone.find(".paper > svg")).to_have_count(18)
    phone.page.get_by_label("Sheet").select_option("prism 6")
    expect(phone.find(".paper .star")).to_have_count(6)
    assert phone.page.pdf(format="A4").count(b"/Type /Page\n") == 1


@pytest.mark.parametrize("game", ["hex", "prism"])
def test_a_hint_becomes_the_preview_and_says_why(device, site, game):
    phone = device(f"{site.home}/new/{game}")
    phone.press("Start")
    before = phone.turn_id
    phone.press("Hint")
    phone.sees("a proved win" if game == "hex" else "opens")
    phone.press("Place")
    phone.moved_on_from(before)


def test_a_played_game_is_reviewed_and_played_on(device, site):
    guest = site.guest()
    code = guest.game("prism", ["me", "bot:easy", "bot:normal"])
    guest.move(code, "j10")
    guest.do(code, "resign")
    phone = device(f"{site.home}/r/{code}", TABLET, token=guest.token)
    phone.follow("Review")
    phone.press("To the start")
    expect(phone.find("[data-piece]")).to_have_count(0)
    phone.sees("Mina plays here next. j10")
    phone.sees("Estimated")
    expect(phone.find(".outlined.better")).to_have_count(1)
    expect(phone.find(".gem.ghost")).to_have_class("gem colour-1 ghost")
    expect(phone.find(".course")).to_have_count(3)
    for _ in range(3):
        phone.press("Next move")
    phone.press("Play on from here")
    assert phone.awaits_turn()
    expect(phone.find("[data-piece]")).to_have_count(3)
    phone.place_piece()
    phone.follow("Home")
    phone.follow("My games")
    expect(phone.find(".links li")).to_have_count(1)


def test_an_imported_game_names_the_move_that_threw_it_away(device, site, tmp_path):
    phone = device(f"{site.home}/games", expected="status of 422")
    phone.page.get_by_label("Record", exact=True).fill("d4 c3 d4")
    phone.press("Import")
    phone.sees("Move 3: That place is taken.")
    phone.sees("Move 3: That place is taken.")
    path = tmp_path / "game.hsgf"
    path.write_text("(;FF[4]SZ[7]PB[<b>Ann]PW[Bo];W[dd];B[cc];W[aa];B[de];W[ag];B[ce])", "utf-16")
    phone.find("input[type=file]").set_input_files(path)
    thrown = phone.find(".point").filter(has_text="<b>Ann threw away the win with")
    expect(thrown.first).to_contain_text("Proved")
    thrown.first.tap()
    ply = int(phone.page.get_by_label("Move", exact=True).input_value())
    expect(phone.find(".sign")).to_have_count(49 - ply, timeout=90_000)
    assert phone.find(".sign.winning").count() >= 1
    phone.press("Share and export")
    with phone.page.expect_download() as saved:
        phone.follow("Download")
    assert read_record(saved.value.path().read_bytes()).moves[:3] == ("d4", "c3", "a1")
    expect(phone.page.get_by_label("Record", exact=True)).to_have_value(
        saved.value.path().read_text()
    )
    device(phone.page.url).sees(f"Move {ply} of 6")
