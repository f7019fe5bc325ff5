from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexhall import GameError, Prism, Record, RecordError, read_record, write_record
from tests.plays import random_record
from tests.tiers import by_tier

HEADER = "(;FF[4]GM[11]SZ[5]"
GOLEM = "(;FF[4]EV[hex.ch.1]PB[Ann]]PW[Bo\\]SZ[13]RE[B]SO[http://www.littlegolem.com]"


@pytest.mark.parametrize(
    ("text", "moves", "winners"),
    [
        (f"{HEADER};B[b1];W[swap-pieces];B[c3])", "b1 swap-pieces c3", ()),
        (f"{HEADER};B[b1];W[swap-pieces];W[c3])", "b1 swap-sides c3", ()),
        (f"{HEADER};B[B1];W[SWAP];W[c3];B[resign])", "b1 swap-sides c3", (1,)),
        (f"{HEADER}AP[HexGui:0.9.GIT];B[b1];W[swap-pieces])", "b1 swap-sides", ()),
        (f"{HEADER}AP[HexGui:0.10.GIT];B[b1];W[swap-pieces])", "b1 swap-pieces", ()),
        (f"{HEADER};B[a1](;W[b2];B[c3])(;W[e5]))", "a1 b2 c3", ()),
        (f"{HEADER};B[a1];;B[b2];W[])", "a1 pass b2 pass", ()),
        (f"{HEADER}RE[W+Time]HA[0.5];B[a1])", "a1", (2,)),
        (f"{HEADER}RE[Void];B[a1])", "a1", ()),
        (f"{HEADER};B[ab];W[forfeit])", "a2", (1,)),
        (f"{GOLEM};W[bd];B[swap];W[ii];B[resign])", "b4 swap-pieces i9", (1,)),
        ("(;FF[4]SZ[13]RE[B];W[bd];B[swap])", "b4 swap-pieces", (1,)),
        (f"{GOLEM})", "", (1,)),
        ("https://hexworld.org/board/#7c1,d4:sc3,e2", "d4 swap-pieces c3", ()),
        ("see hexworld.org/board/#9r3mn,a1%3AS:pb2:rb now", "a1 swap-sides pass b2", (1,)),
        ("#7c1,", "", ()),
        ("1. D4, 2. c3\n3) e5; 4 b2", "d4 c3 e5 b2", ()),
        ("b2 swap c3 pass resign", "b2 swap-pieces c3 pass", (2,)),
        ("1.b2c3 Ｄ４", "b2 c3 d4", ()),
    ],
)
def test_each_dialect_is_read(text, moves, winners):
    record = read_record(text)
    assert (" ".join(record.moves), record.winners) == (moves, winners)


def test_names_sizes_and_setups():
    assert read_record(f"{GOLEM};W[aa])").names == ("Ann]", "Bo\\")
    sizes = [
        read_record(text).options["size"]
        for text in ("a1", "a1 k3", "(;GM[11])", "hexworld.org/#,a1")
    ]
    assert sizes == [7, 11, 11, 11]
    assert read_record("a1", size=4).options["size"] == 4
    record = read_record(f"{HEADER};AB[a1:b1][c3]AW[d4];AE[b1]PL[W])")
    assert (record.setup, record.turn) == (((1, ("a1", "c3")), (2, ("d4",))), 2)
    edited = read_record(f"{HEADER};B[a1];W[b2];AE[a1]AB[e5];B[c3])")
    assert (edited.setup, edited.moves) == (((1, ("e5",)), (2, ("b2",))), ("c3",))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(
            ("민준", code)
            for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp949")
        ),
        *((name, "latin-1") for name in ("José", "Ángel Müller")),
    ],
)
@pytest.mark.parametrize("form", ["json", "sgf", "hexworld", "list"])
def test_encodings_line_ends_and_titles_change_nothing(form, name, encoding):
    record = replace(read_record("d4 c3 e5"), names=(name, "Bo"))
    text = "d4\nc3\n\ne5" if form == "list" else write_record(record, form)
    dressed = f"\nGame 2: {name} vs Bo\n\n{text}\n\n".replace("\n", "\r\n").encode(encoding)
    assert read_record(dressed) == read_record(text)


@pytest.mark.parametrize(
    ("name", "declared", "saved_as"),
    [
        ("Один", "windows-1251", "cp1251"),
        ("Один", "KOI8-R", "koi8_r"),
        ("先手", "EUC-JP", "euc_jp"),
        ("先手", "ISO-2022-JP", "iso2022_jp"),
        ("①表", "Shift_JIS", "cp932"),
        ("黑方", "GB2312", "gb2312"),
        ("똠방", "EUC-KR", "cp949"),
        ("Łukasz", "ISO-8859-2", "iso8859_2"),
        ("Ελένη", "ISO-8859-7", "iso8859_7"),
        ("민준", "ISO-8859-1", "utf-8"),
        ("민준", "no-such-charset", "cp949"),
        ("O’Neil", "UTF-8", "cp1252"),
    ],
)
def test_an_sgf_opens_in_the_charset_that_it_names_or_was_saved_in_again(name, declared, saved_as):
    data = f"{HEADER}CA[{declared}]PB[{name}]PW[Bo];B[c3])".encode(saved_as)
    assert read_record(data).names == (name, "Bo")


@pytest.mark.parametrize(
    "data", ["d4 c3".encode("utf-16")[:-1], f"{HEADER}CA[EUC-JP]PB[".encode() + b"\x80])"]
)
def test_bytes_that_cannot_be_read_are_refused_and_not_garbled(data):
    with pytest.raises(RecordError, match="cut off, or is not in the charset"):
        read_record(data)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("hello there", "not JSON, SGF"),
        ("d4 c3 d4", "move 3: 'd4' is illegal"),
        ("d4 zz c3\ne5", "move 2"),
        ("4d c3\ne5", "move 1"),
        ("d4 c3 swap", "move 3"),
        ("z1", "move 1"),
        ("a1 " * 723, "at most 722 moves"),
        ("a" * 100_001, "at most 100,000 bytes"),
        (f"{HEADER};B[a1]", "broken"),
        (f"{HEADER};B[a1];W[f1])", "move 2"),
        (f"{HEADER};B[a1]W[b1])", "two moves"),
        (HEADER + ";AB[a1:e5]" * 401 + ")", "at most 10,000 stones"),
        ('{"game": "hex", "moves": [], "ending": "' + "x" * 101 + '"}', "at most 100 characters"),
        (f"{HEADER};AB[z9])", "not on the board"),
        (f"{HEADER}){HEADER})", "2 games"),
        (HEADER + "(;" * 1001 + ")" * 1002, "nested"),
        ("(;GM[1]SZ[19];B[dd])", "another game"),
        ("(;FF[4]SZ[19];B[dd];W[pp])", "another game"),
        ("(;GM[11]SZ[5:7])", "5x7"),
        ("(;GM[11]SZ[25])", "from 3 to 19"),
        ("(;GM[11]SZ[big])", "not a board size"),
        ("hexworld.org/board/#7x9,a1", "7x9"),
        ("hexworld.org/board/#7,a1:x", "move 2"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(text)


@st.composite
def hex_records(draw, with_setup):
    size = draw(st.integers(3, 19))
    cells = draw(st.permutations(Record.new("hex", {"size": size}).position.legal_moves()))
    black, white = (draw(st.integers(0, 2)) * with_setup for _ in range(2))
    setup = {"black": cells[:black], "white": cells[2 : 2 + white]}
    swap = draw(
        st.sampled_from([None, "swap-pieces", "swap-sides"] if not black + white else [None])
    )
    first = draw(st.sampled_from([1, 2] if with_setup else [1]))
    record = Record.new("hex", {"size": size, "swap": bool(swap)}, setup, first)
    for cell in cells[4 : draw(st.integers(5, 60))]:
        move = swap if swap and record.position.can_swap else cell
        move = "pass" if record.moves and move == cell and not draw(st.integers(0, 9)) else move
        if not record.is_over and move in ("pass", swap, *record.position.legal_moves()):
            record = record.replay([move])
    return (
        record.resign(draw(st.integers(1, 2)))
        if not record.is_over and draw(st.booleans())
        else record
    )


NAMES = st.text('ab[]\\:;()<&"민é', min_size=1, max_size=8)


@settings(max_examples=by_tier(150, 1000))
@given(hex_records(with_setup=True), NAMES, NAMES)
def test_sgf_gives_back_the_game_and_names_stay_text(record, first, second):
    record = replace(record, names=(first, second))
    for form in ("sgf", "json"):
        assert read_record(write_record(record, form).encode()) == record
    picture = ElementTree.fromstring(write_record(record, "svg"))
    assert picture.find("{*}title").text == f"{first}, {second}"
    linked = read_record(write_record(record, "hexworld"))
    assert (str(linked.position), linked.turn) == (str(record.position), record.turn)


@given(hex_records(with_setup=False))
def test_a_link_gives_back_the_game(record):
    linked = read_record(write_record(record, "hexworld"))
    assert (linked.moves, linked.winners, linked.ending) == (
        record.moves,
        record.winners,
        record.ending,
    )


def test_prism_hex_is_written_as_json_and_svg_only():
    record = random_record(Prism(3), 1)
    assert read_record(write_record(record)) == record
    assert len(ElementTree.fromstring(write_record(record, "svg")).findall("{*}text")) > len(
        record.moves
    )
    for form in ("sgf", "hexworld"):
        with pytest.raises(RecordError, match="only Hex"):
            write_record(record, form)


SCRAPS = "(; ( ) ; GM[11] SZ[ ] [ B[ W[ AB[ AE[ PL[ RE[ PB["
SCRAPS += ' a1 bd c3 swap resign : \\ 0 99 # , { " ² \n hexworld.org/# :s :rb'


@settings(max_examples=by_tier(1500, 10_000))
@given(
    st.lists(st.sampled_from(SCRAPS.split(" ")), max_size=25).map("".join) | st.binary() | st.text()
)
def test_no_input_crashes_a_parser(source):
    for given_ in (source, f"{HEADER};{source})"):
        try:
            record = read_record(given_)
        except GameError as error:
            assert isinstance(error, RecordError)  # noqa: PT017 (either outcome is right)
        else:
            assert read_record(write_record(record)) == record


@pytest.mark.parametrize("form", ["json", "sgf", "hexworld"])
def test_a_markdown_fence_changes_nothing(form):
    fenced = f"```text\n{write_record(read_record('d4 c3'), form)}\n```\n"
    assert read_record(fenced).moves == read_record("```\nd4 c3\n```").moves == ("d4", "c3")


@pytest.mark.parametrize(
    ("text", "cause", "move"),
    [
        (" ", "empty", None),
        ("d4 c3 d4", "occupied", 3),
        ("d4 c3 swap", "no_swap", 3),
        ("d4 what c3", "malformed_move", 2),
        ("(;GM[1]SZ[19])", "other_game", None),
        ("(;GM[11]SZ[5:7])", "board_size", None),
        ("(;GM[11];B[a1]", "broken", None),
        ("Dear reader", "unknown_format", None),
    ],
)
def test_a_refusal_names_its_cause_for_a_page_to_translate(text, cause, move):
    with pytest.raises(RecordError) as caught:
        read_record(text)
    assert (caught.value.cause, caught.value.move) == (cause, move)


@pytest.mark.parametrize(
    "text", ["#7, final\n1. d4 2. c3", "Mina vs Joon: d4\nc3", "Game 3: d4 c3"]
)
def test_a_title_is_not_taken_for_a_link_and_takes_no_move_with_it(text):
    assert read_record(text).moves == ("d4", "c3")
