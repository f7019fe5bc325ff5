"""The links, clocks, slips and charsets of other programs, and what we write for them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from hexhall import RecordError, read_record, write_record
from hexhall.records import read
from hexhall.records.annotations import Note
from hexhall.time_rules import Bank, Days
from tests.live import run

SGF = "(;FF[4]GM[11]SZ[7]"
GOLEM = "SO[http://www.littlegolem.com]"


def said(notices):
    return {notice.kind: notice.value for notice in notices}


def refusal(text):
    with pytest.raises(RecordError) as caught:
        read(text)
    return caught.value


@pytest.mark.parametrize(
    "address",
    [
        *("https://playhex.org/hexplorer", "playhex.org/hexplorer/", "PlayHex.org/Hexplorer"),
        *("https://www.playhex.org/hexplorer?utm_source=chat", "http://localhost:3000/hexplorer"),
        *("https://hexworld.org", "https://hexworld.org/board/index.html"),
        *("https://club.example/games/hexboard/", "https://example.org/a/hex.html"),
    ],
)
@pytest.mark.parametrize("form", ["{}", "Look: [our game]({}).", "여기 {}에서"])
@pytest.mark.parametrize("board", ["9c1", "9r11c1", "9x9n"])
def test_a_link_of_hexworlds_kind_is_read_on_any_site(address, form, board):
    record, notices = read(form.format(f"{address}#{board},e5:sd7:pf3:rw"))
    assert (record.options["size"], record.winners, notices) == (9, (1,), [])
    assert record.moves == ("e5", "swap-pieces", "d7", "pass", "f3")


def test_a_hexplorer_link_keeps_its_cursor_and_may_be_an_empty_board():
    record, notices = read("https://playhex.org/hexplorer%239c1%2Ce5d7,f3c4")
    assert (record.moves, record.variations[0].moves) == (("e5", "d7"), ("f3", "c4"))
    assert said(notices) == {"undone": "2"}
    assert read_record("playhex.org/hexplorer#13c1,").position == read_record("#13").position


@pytest.mark.parametrize(
    "link",
    [
        "https://playhex.org/hexplorer",
        "https://playhex.org/games/0d1f8e8c-3000-49ff-831a-84c20e514528#chat",
        "https://example.org/y#9,e5d7",
    ],
)
def test_other_links_hold_no_moves(link):
    assert refusal(link).cause == "link_without_moves"


@pytest.mark.parametrize(
    ("text", "end", "winners"),
    [
        *((text, "", ()) for text in ("d4 c3 Black wins", "d4 c3 0-1", "d4 c3 흑 승")),
        (f"{SGF}RE[W+];B[d4];W[c3])", "", ()),
        ('{"game": "hex", "moves": ["d4", "c3"], "ending": "agreed", "winners": [1]}', "", ()),
        ("d4 c3 White resigns", ":rw", (1,)),
        ("d4 c3 Black forfeits", ":fb", (2,)),
        ("d4 c3 Black wins on time", ":fw", (1,)),
    ],
)
def test_no_export_makes_up_a_forfeit(text, end, winners):
    record = read_record(text)
    link = write_record(record, "hexworld")
    assert (link.partition("c1,")[2], read_record(link).winners) == (f"d4c3{end}", winners)
    sgf = write_record(record, "sgf")
    assert ("forfeit" in sgf.lower()) == ("forfeits" in text)
    assert read_record(sgf).winners == record.winners


def test_the_command_says_when_a_link_loses_the_result():
    assert "winner is left out" in run("show", "d4 c3 Black wins", "--format", "hexworld").stderr


@pytest.mark.parametrize(
    ("text", "swap"),
    [
        *((f"{title}\nd4", True) for title in ("Swap: on", "With the swap rule", "스왑 있음")),
        *((f"{title}\nd4", False) for title in ("Swap: off", "No swap rule", "Swap rule: off")),
        ("스왑 규칙 없음\nd4", False),
        *((f"{SGF}RU[{rule}];B[d4])", True) for rule in ("Swap", "swap rule")),
        (f"{SGF}RU[no swap];B[d4])", False),
    ],
)
def test_a_swap_rule_that_is_named_holds(text, swap):
    assert read_record(text).position.can_swap == swap


@pytest.mark.parametrize(
    ("written", "clock", "lost"),
    [
        *(
            (f"TM[{main}]", Bank(5400), None)
            for main in ("5400", "5400.0", "5400s", "90 min", "1h30m", "1.5 hours", "1:30:00")
        ),
        *((f"TM[{main}]", Bank(600), None) for main in ("10:00", "10 Minutes each", "10분")),
        *((f"TM[{main}]", Bank(600, 5), None) for main in ("600+5", "10m + 5s")),
        *(
            (f"TM[600]OT[{overtime}]", Bank(600, 5), None)
            for overtime in (
                *("5 fischer", "fischer 5", "Fischer +5s", "Fischer: 5 sec", "5 seconds Fischer"),
                *("+5", "+5s per move", "5s increment", "Fischer increment 5.0", "Fischer 600+5"),
            )
        ),
        *(
            (f"TM[600]OT[{overtime}]", Bank(600), None)
            for overtime in ("none", "Sudden death", "0x0 byo-yomi", "fischer 0 capped")
        ),
        ("TM[600]OT[fischer 5 capped]", Bank(600, 5), "capped"),
        ("TM[600]OT[fischer 5 capped 900]", Bank(600, 5), "capped 900"),
        ("TM[600]OT[5 fischer, max 15 min]", Bank(600, 5), "max 15 min"),
        *(
            (f"TM[600]OT[{overtime}]", Bank(600), overtime)
            for overtime in ("5x30 byo-yomi", "25/600 canadian", "25 moves / 10 min", "30 simple")
        ),
        ("TM[600]LC[5]LT[30]", Bank(600), "5x30 byo-yomi"),
        ("TM[259200]OT[fischer 259200 capped]", Days(3), None),
        *((f"OT[{one}]", Days(3), None) for one in ("3 days a move", "3d/move", "259200 simple")),
        *((none, None, None) for none in ("", "TM[0]", "TM[0.0]OT[none]", "TM[unlimited]")),
    ],
)
def test_a_clock_is_kept_as_far_as_ours_hold_it(written, clock, lost):
    record, notices = read(f"{SGF}{written};B[d4])")
    assert (record.clock, said(notices)) == (clock, {"clock_cut": lost} if lost else {})
    assert read_record(write_record(record, "sgf")).clock == clock


@pytest.mark.parametrize(
    "written",
    [
        *("TM[0]OT[5x30 byo-yomi]", "TM[259200]OT[fischer 86400 capped 604800]", "TM[a while]"),
        *("OT[fischer 5]", "TM[-5]", "OT[45 days a move]"),
    ],
)
def test_a_clock_that_we_do_not_have_is_named(written):
    record, notices = read(f"{SGF}{written};B[d4])")
    assert (record.clock, said(notices)) == (None, {"clock_ignored": written})


CLOCKS = st.lists(st.sampled_from([*"05.:+x/mh ", "fischer", "capped", "days"])).map("".join)


@given(CLOCKS, CLOCKS)
def test_no_clock_crashes_the_reader(main, overtime):
    assert read_record(f"{SGF}TM[{main}]OT[{overtime}];B[d4])").moves == ("d4",)


@pytest.mark.parametrize(
    ("written", "place"),
    [
        ("C[Sam [2k]: hello]", "C[Sam [2k]"),
        ("C[Sam [2k]]", "C[Sam [2k]"),
        ("C[Sam [2k] Bo [3k] met]", "C[Sam [2k]"),
        ("C[[1][2] say so]", "C[[1]"),
        ("C[nice :] and [x] too]", "C[nice :]"),
        ("C[a \\] is fine, a ] is not]", "C[a \\] is fine, a ]"),
        ("C[see [1]; then resign]", "C[see [1]"),
        # Here the game would end at the parenthesis, and lose its last move.
        ("C[weak (see [1]) I think]", "C[weak (see [1]"),
        ("C[(as in [1])]", "C[(as in [1]"),
        ("PW[Ann [bot]]", "PW[Ann [bot]"),
        ("GN[Cup [A] final]", "GN[Cup [A]"),
        ("LB[a1:[x]]", "LB[a1:[x]"),
        (f"C[{'long ' * 20}[1] text]", f"…ng {'long ' * 5}[1]"),
    ],
)
@pytest.mark.parametrize("form", ["{};W[c3])", "(;W[c3]{})(;W[e5]))"])
def test_a_bracket_that_ends_a_text_early_is_pointed_at(written, place, form):
    error = refusal(f"Our game\n{SGF}PB[Bo [1k\\]]\n;B[d4]{form.format(written)}")
    assert (error.cause, error.detail, error.value) == ("broken", "sgf_bracket", place)
    assert f"line 3: the bracket that ends {place!r}" in str(error)


@pytest.mark.parametrize(("version", "detail"), [("5", "newer_format"), ('"3"', "field")])
def test_only_a_later_format_is_said_to_need_a_newer_hexhall(version, detail):
    assert refusal(f'{{"format": {version}, "game": "hex", "moves": []}}').detail == detail


def test_other_slips_are_placed_or_said():
    assert "line 2, at 'B[d4]?;W'" in str(refusal(f"{SGF}\n;B[d4]?;W[c3])"))
    assert read(f"{SGF};B[d4]) good game :]")[1] == []
    for written, notices in {
        "C[in C:\\];W[c3]": {"unclosed": "W[c3]"},
        "C[no end;W[c3]": {"unclosed": "W[c3]"},
        "PB[Bo\\]PW[Ann]": {"unclosed": "PW[Ann]"},
        ";w[c3]": {"skipped": "w[c3]"},
    }.items():
        assert said(read(f"{SGF};B[d4]{written})").notices) == notices


@pytest.mark.parametrize(
    "text",
    [
        *("(;GM[Blokus];1[a20,b20];2[t20])", "(;GM[Blokus Duo];B[e10,e11])", "(;GaMe[1];B[dd])"),
        *("(;GM[1]C[Sam [2k]: hi];B[dd])", "(;GM[1];B[dd])(;GM[1];B[pp])", "(;GM[2];B[f5]"),
        '(; GM[27]VV[1] P0[id "Ann"] ; P0[0 Start P0])',
        *("(;1[a20,b20];2[t20])", "(;FF[4]; 1[a1])", "(;FF[4];B[e10,e11];W[j5,j6])"),
        *("(;FF[4];W[e2e4];B[e7e5])", "(;SZ[19]KM[6.5])", "(;SZ[9]RU[Japanese];W[dd];B[ee])"),
        f"(;FF[4]EV[null]SZ[4]{GOLEM};W[E1];B[swap];W[C2])",
        f"(;FF[4]EV[connect6.ch.1]{GOLEM};B[j10];W[j9l11])",
        f"(;FF[4]EV[null]SZ[24]{GOLEM};b[ll];r[swap])",
    ],
)
def test_another_games_sgf_is_called_that(text):
    assert refusal(text).cause == "other_game"


@pytest.mark.parametrize("facts", ["GM[ 11 ]", "GM[Hex]", "GaMe[11]", "GM[]", "", "KM[0]"])
def test_hex_is_not_taken_for_another_game(facts):
    assert read_record(f"(;FF[4]{facts};B[d4]C[1[a\\]];W[c3])").moves == ("d4", "c3")
    assert refusal(f"(;FF[4]{facts};B[d4];W[c-3])").cause == "malformed_move"


TEXTS = [
    ("cp932", "佐藤", "この手は悪い。中央に打つべきでした。"),
    ("euc_jp", "田中", "この手は悪い。中央に打つべきでした。"),
    ("gbk", "王伟", "这步棋不好，应该下在中间。"),
    ("big5", "張三", "這步棋不好，應該下在中間。"),
    ("cp1251", "Иван", "Это плохой ход, надо было играть в центр."),
    ("koi8_r", "Ольга", "Это плохой ход, надо было играть в центр."),
    ("cp949", "김철수", "이 수는 나쁘다. 가운데에 두어야 했다."),
    ("cp1252", "Søren", "Très mauvais coup, il fallait jouer à côté."),
    ("cp1252", "O’Neil", "Très mauvais coup, il fallait jouer à côté."),
]


@pytest.mark.parametrize("has_comment", [False, True])
@pytest.mark.parametrize(("charset", "name", "comment"), TEXTS)
def test_an_undeclared_charset_is_said_to_be_a_guess(charset, name, comment, has_comment):
    rest = f"PB[{name}]PW[Bo];B[d4]{f'C[{comment}]' * has_comment};W[c3])"
    record, notices = read(f"{SGF}{rest}".encode(charset))
    assert (record.moves, list(said(notices))) == (("d4", "c3"), ["charset_guessed"])
    assert read(f"{SGF}CA[{charset}]{rest}".encode(charset)) == (read_record(f"{SGF}{rest}"), [])


def test_a_letter_that_ends_in_a_bracket_is_put_down_to_the_charset():
    data = f"{SGF}PB[江戸]PW[Bo];B[d4];W[c3])".encode("cp932")
    with pytest.raises(RecordError, match="save the file as UTF-8"):
        read(data)


@pytest.mark.parametrize(
    ("charset", "names"),
    [
        ("cp1252", "Noël João Ève Maïté Inês René O’Neil"),
        ("cp949", "민준 지우 하은 엄마 이서연 똠방"),
    ],
)
def test_a_western_or_korean_name_is_enough(charset, names):
    for name in names.split():
        assert read_record(f"{SGF}PB[{name}]PW[Bo];B[d4])".encode(charset)).names == (name, "Bo")


@pytest.mark.parametrize(
    ("text", "charset"),
    [
        ("(;GM[11]PB[Ольга];B[d4];W[c3])", "koi8_r"),
        ("Zoë\nd4 c3 ", "cp1252"),
        ("연습\nd4c3\n", "cp949"),
    ],
)
def test_no_guess_at_a_charset_swallows_the_moves(text, charset):
    assert read_record(text.encode(charset)).moves == ("d4", "c3")


@given(*[st.text("a:]\\[;)B", min_size=1, max_size=6)] * 3)
def test_every_text_is_written_as_the_specification_escapes_it(name, comment, label):
    note = Note.of(comment, {}, {"b2": label})
    record = replace(read_record("d4"), names=(name, "Bo"), notes=((1, note),))
    written = write_record(record, "sgf")
    root, move = sgf_grammar.parse_sgf_game(written.encode()).sequence
    point, text = sgf_grammar.parse_compose(move["LB"][0])
    assert (point, sgf_grammar.parse_compose(text)[1]) == (b"b2", None)
    values = [sgf_grammar.text_value(raw).decode() for raw in (*root["PB"], *move["C"], text)]
    assert values == [name, comment, label]
    assert read_record(written) == record
